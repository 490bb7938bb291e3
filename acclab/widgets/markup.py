"""The one place where text becomes HTML or SVG. Whatever a text holds, it stays text."""

from functools import cache, lru_cache
from html import escape

# The class that keeps MathJax out, which would take two `!$acc` for a formula.
NO_MATH = "mathjax_ignore"


def printable(text: str) -> str:
    """Names in IR may hold any character, but neither XML nor DOT allows them all."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\xa0" else "�" for char in text)


def escaped(text: str) -> str:
    return escape(printable(text))


def escaped_lines(text: str) -> str:
    """For an element that shows white space as it is, so line ends and tabs stay."""
    return escape(text)


def tag(name: str, *children: str, **values: object) -> str:
    """An element around other markup. Write `data_op` for `data-op`, and `class_` for `class`."""
    return f"<{name}{attributes(**values)}>{''.join(children)}</{name}>"


def text_tag(name: str, text: str, **values: object) -> str:
    """An element around one line of text."""
    return tag(name, escaped(text), **values)


@lru_cache(maxsize=4096, typed=True)
def attributes(**values: object) -> str:
    pairs = [f' {attribute_name(key)}="{quoted(value)}"' for key, value in values.items()]
    return "".join(pairs)


@cache
def attribute_name(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


def quoted(value: object) -> object:
    if isinstance(value, (int, float)):
        return value
    return escaped(str(value))


def offline_page(title: str, *children: str) -> str:
    head = tag("head", '<meta charset="utf-8">', text_tag("title", title))
    style = "font-family:sans-serif;max-width:1100px;margin:2em auto"
    body = tag("body", text_tag("h1", title), *children, style=style)
    return "<!DOCTYPE html>\n" + tag("html", head, body, lang="en")


def count(number: int, noun: str) -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"
