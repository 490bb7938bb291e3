"""One text for all the ways to write the same attribute, so that attributes compare by value."""

import re

from .text import STRING, split

# As in MLIR, the attribute of any other dialect is opaque: only the same text is the same value.
DIALECT = re.compile(r"#(?:acc|arith|complex|cuf|dlti|fir|gpu|hlfir|llvm|nvvm|omp|vector)\b")
BUILTIN = re.compile(r"[-\d]|(?:array|dense|sparse|strided|affine_map|affine_set)\b")
# The attributes that are sets of flags, whose order does not matter.
FLAG_SET = re.compile(
    r"(#\w+\.(?:fastmath|overflow|var_attrs|proc_attrs)<|"
    r"#\w+<(?:data_clause_modifier|map_flags|clause_map_flags) )(.*)>"
)
FAST = {"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"}
TOKEN = re.compile(rf"{STRING}|[\w.$]+|->|\S")
SPACED = {",": ", ", ":": " : ", "=": " = ", "->": " -> "}


def normal_form(text: str) -> str:
    text = text.strip()
    if text.startswith("[") and text.endswith("]"):
        items = (normal_form(item) for item in split(text[1:-1]))
        return f"[{', '.join(item.removesuffix(' : i64') for item in items)}]"
    if text.startswith("{") and text.endswith("}"):
        return "{" + ", ".join(sorted(map(_entry, split(text[1:-1])))) + "}"
    if DIALECT.match(text):
        return _in_order(_respaced(text))
    if text.startswith(("array", "dense")) and '"' not in text:
        return _elements(_respaced(text))
    return _respaced(text) if BUILTIN.match(text) else text


def _entry(text: str) -> str:
    """`name = value`, or a name alone."""
    match = re.fullmatch(rf"({STRING}|[\w.$]+)\s*=(.*)", text, re.S)
    return f"{match[1]} = {normal_form(match[2])}".removesuffix(" = unit") if match else text


def _respaced(text: str) -> str:
    parts, after_word = [], False
    for token in TOKEN.findall(text):
        is_word = token[0].isalnum() or token[0] == "_"
        parts.append(f" {token}" if is_word and after_word else SPACED.get(token, token))
        after_word = is_word
    return "".join(parts)


def _in_order(text: str) -> str:
    """Sort the flags of a set, and parameters that are given by name."""
    if match := FLAG_SET.fullmatch(text):
        flags = set(re.findall(r"\w+", match[2])) - {"none"}
        if "fast" in flags:
            flags = FAST
        return f"{match[1]}{', '.join(sorted(flags)) or 'none'}>"
    if match := re.fullmatch(r"(#[\w.]+<)(\w+ = .*)>", text):
        return f"{match[1]}{', '.join(sorted(split(match[2])))}>"
    return text


def _elements(text: str) -> str:
    """Write integers in decimal, and a dense list of equal elements as that one element."""
    if not re.search(r"f\d+\b", text):  # a float in hex gives its bits, not its value
        text = re.sub(r"\b0x[\da-fA-F]{1,32}\b(?=[,\]>])", lambda m: str(int(m[0], 16)), text)
    if match := re.fullmatch(r"dense<(\[[^()]*\])>( : .*)", text):
        elements = set(re.findall(r"[^\[\], ]+", match[1]))
        if len(elements) == 1:
            return f"dense<{elements.pop()}>{match[2]}"
    return text
