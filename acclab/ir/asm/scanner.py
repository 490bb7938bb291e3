"""Reads the small things in a stretch of IR text: words, types, attributes and locations."""

import re
from collections.abc import Callable
from functools import cache
from typing import NoReturn, TypeVar

from ..attributes import UNIT, Attribute, array, dictionary, float_text, number
from ..errors import Error, Place, Source, shorten, unknown_name
from ..locations import Location
from ..text import (
    MAX_BYTES,
    MAX_DEPTH,
    STRING,
    WORD,
    Malformed,
    bare_or_quoted,
    closing,
    quote,
    unquote,
)
from ..types import Type, function_type, respace, type_named

T = TypeVar("T")

NUMBER = r"-?(?:0x[0-9a-fA-F]+|[0-9]+(?:\.[0-9]*(?:[eE][-+]?[0-9]+)?)?)"
SYMBOL = rf"@(?:[\w$.-]+|{STRING})"
TYPE_NAME = (
    r"![\w$.-]*[\w$]|(?:[su]?i[0-9]{1,5}|[bt]?f(?:16|32|64|80|128)|f[468]E\w+|index|none)\b"
    r"|(?:complex|tuple|memref|tensor|vector)(?=\s*<)"
)
# MLIR prints these under an alias, so their aliases are kept. All others are expanded, as it does.
KEPT_ALIAS = re.compile(r"\s*(#llvm\.(loop_|access_|tbaa_|alias_|di_)|affine_(map|set)<)")
ALIAS_USE = re.compile(rf"{STRING}?|[!#][\w$-]++(?![.<])")  # a string is matched only to skip it
# How much longer than the whole text one alias may become. Aliases of aliases double at each step.
ALIAS_GROWTH = 2**19

_NESTED = rf'(?:[^"<>()\[\]{{}}-]++|{STRING}|->?)*+'
for _ in range(3):
    _NESTED = rf'(?:[^"<>()\[\]{{}}-]++|{STRING}|->?|[<(\[{{]{_NESTED}[>)\]}}])*+'
# A dictionary's entry up to its comma, if its brackets nest no more than a few levels.
ENTRY = re.compile(rf'(?:[^",<>()\[\]{{}}-]++|{STRING}|->?|[<(\[{{]{_NESTED}[>)\]}}])++(?=[,}}])')
PLAIN_STRING = re.compile(r'"[ !#-\[\]-~]*+"')  # needs no escapes


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\s*+({pattern})")


@cache
def _literal(text: str) -> re.Pattern[str]:
    is_word = text[-1].isalnum() or text[-1] == "_"
    return _compiled(re.escape(text) + (r"(?![\w$])" if is_word else ""))


class SourceText:
    """What all the scanners of one text share: its aliases, and what has been read so far."""

    def __init__(self, source: Source, text: str, kept: re.Pattern[str] = KEPT_ALIAS) -> None:
        self.source, self.text = source, text  # `text` is the source without its comments
        self.kept = kept  # matches the value of an alias that is not expanded
        self.aliases: dict[str, tuple[int, int]] = {}  # where the value of each alias stands
        self.meanings: dict[str, object] = {}
        self.types: dict[str, Type] = {}
        self.entries: dict[str, tuple[str, Attribute]] = {}
        self.signatures: dict[str, tuple[list[Type], list[Type]]] = {}
        self.alias_sizes: dict[str, int] = {}
        self.depth = 0
        self.expanded = 0  # how much text aliases have made


class Scanner:
    def __init__(self, document: SourceText, start: int, end: int) -> None:
        self.document, self.text, self.at, self.end = document, document.text, start, end

    def fail(self, message: str, at: int | None = None) -> NoReturn:
        if at is None:  # point at the next token, or just past the last one
            found = _compiled(r"\S").match(self.text, self.at, self.end)
            at = found.start(1) if found else self.at
        raise Error(message, Place(self.document.source, at))

    def expected(self, what: str) -> NoReturn:
        found = _compiled(r"[\w%@#!^$.]+|\S").match(self.text, self.at, self.end)
        self.fail(f"expected {what}" + (f", found '{shorten(found[1], 40)}'" if found else " here"))

    # Tokens

    def sees(self, pattern: str) -> bool:
        return _compiled(pattern).match(self.text, self.at, self.end) is not None

    def match(self, pattern: str) -> str | None:
        if found := _compiled(pattern).match(self.text, self.at, self.end):
            self.at = found.end()
            return found[1]
        return None

    def take(self, literal: str) -> bool:
        if found := _literal(literal).match(self.text, self.at, self.end):
            self.at = found.end()
        return found is not None

    def need(self, pattern: str, what: str) -> str:
        return self.match(pattern) or self.expected(what)

    def expect(self, *literals: str) -> None:
        for literal in literals:
            if not self.take(literal):
                self.expected(f"'{literal}'")

    def word(self) -> str:
        return self.need(WORD, "a name")

    def integer(self) -> int:
        return int(self.need(r"-?[0-9]{1,40}", "an integer"))

    def string(self) -> str:
        literal = self.need(STRING, "a string")
        if PLAIN_STRING.fullmatch(literal):
            return literal
        try:
            return quote(unquote(literal))
        except Malformed as error:
            self.fail(str(error), self.at - len(literal))

    def several(self, read: Callable[[], T]) -> list[T]:
        """One or more, with commas between."""
        found = [read()]
        while self.take(","):
            found.append(read())
        return found

    def enclosed(self, brackets: str, read: Callable[[], T]) -> list[T]:
        """None or more, in brackets."""
        self.expect(brackets[0])
        self._descend()
        found: list[T] = []
        while not self.take(brackets[1]):
            if found and not self.take(","):
                self.expected(f"',' or '{brackets[1]}'")
            found.append(read())
        self.document.depth -= 1
        return found

    def _descend(self, levels: int = 1) -> None:
        self.document.depth += levels
        if self.document.depth > MAX_DEPTH:
            self.fail(f"more than {MAX_DEPTH} levels of nesting", self.at - 1)

    def bracketed(self, opener: str = "<") -> str:
        """The text from an opening bracket to its partner, with aliases expanded; or nothing."""
        if not self.take(opener):
            return ""
        start = self.at - 1
        self.at = closing(self.text, start)
        text = self.text[start : self.at]
        if not self.document.aliases:
            return text
        return ALIAS_USE.sub(lambda m: self.expand(m[0], start), text)

    # Aliases

    def _alias(self, name: str, read: Callable[["Scanner"], T]) -> T:
        document = self.document
        if name not in document.aliases:
            self.fail(
                f"the alias {name} is not defined; copy its `{name} = ...` line too",
                self.at - len(name),
            )
        if (key := read.__name__ + name) not in document.meanings:
            scanner = Scanner(document, *document.aliases[name])
            scanner._descend(2)  # also stops an alias that names itself
            document.meanings[key] = read(scanner)
            document.depth -= 2
            scanner.finish()
        return document.meanings[key]  # type: ignore[return-value]

    def expand(self, name: str, at: int) -> str:
        span = self.document.aliases.get(name)
        if span is None or self.document.kept.match(self.text, span[0]):
            return name
        self._check_size(name, at)
        return self._counted(self._alias(name, Scanner.attribute), at)

    def _check_size(self, name: str, at: int) -> None:
        """Refuse an alias that would grow out of all proportion, before any of it is expanded."""
        size = self._size(name)
        if size > MAX_BYTES:
            self.fail(f"the alias {name} expands to more than {MAX_BYTES >> 20} MB", at)
        if size > len(self.text) + ALIAS_GROWTH:
            self.fail(f"the alias {name} expands to {size:,} characters, which is too many", at)

    def _size(self, name: str) -> int:
        """The length of an alias's value, with the aliases in it expanded."""
        span, sizes = self.document.aliases.get(name), self.document.alias_sizes
        if span is None or self.document.kept.match(self.text, span[0]):
            return 0
        if name not in sizes:
            self._descend()  # also stops an alias that names itself
            size = span[1] - span[0]
            for inner in ALIAS_USE.findall(self.text, *span):
                size += self._size(inner)
            self.document.depth -= 1
            sizes[name] = size
        return sizes[name]

    def _counted(self, text: str, at: int) -> str:
        self.document.expanded += len(text)
        limit = min(MAX_BYTES, 8 * ALIAS_GROWTH + 200 * len(self.text))
        if self.document.expanded > limit:
            self.fail(f"aliases expand to more than {limit >> 20} MB", at)
        return text

    def finish(self) -> None:
        if self.sees(r"\S"):
            self.expected("the end of the op")

    # Types

    def type(self) -> Type:
        if self.sees(r"\("):
            inputs = self.enclosed("()", self.type)
            self.expect("->")
            return function_type(inputs, self.result_types())
        text = self.need(TYPE_NAME, "a type")
        if text[0] == "!" and "." not in text and not self.sees("<"):
            self._check_size(text, self.at - len(text))
            return type_named(self._counted(self._alias(text, Scanner.type), self.at))
        if self.text.startswith("<", self.at) or (text != "!llvm.ptr" and text[0] in "!ctmv"):
            text += self.bracketed()
        if text not in self.document.types:
            self.document.types[text] = type_named(respace(text))
        return self.document.types[text]

    def signature(self) -> tuple[list[Type], list[Type]]:
        """Read `(a, b) -> c`. Where it ends the op, as it mostly does, it is read only once."""
        rest, seen = self.text[self.at : min(self.end, self.at + 1000)], self.document.signatures
        text = rest.partition(" loc(")[0]
        if text in seen:
            self.at += len(text)
            inputs, results = seen[text]
        else:
            start, inputs = self.at, self.enclosed("()", self.type)
            self.expect("->")
            results = self.result_types()
            if self.at == start + len(text) and len(text) < 1000:
                seen[text] = inputs, results
        return list(inputs), list(results)

    def result_types(self) -> list[Type]:
        return self.enclosed("()", self.type) if self.sees(r"\(") else [self.type()]

    # Attributes

    def attribute(self) -> Attribute:
        if self.sees('"'):
            return Attribute(self.string())
        if literal := self.match(NUMBER):
            at = self.at - len(literal)
            type = self.type() if self.take(":") else "f64" if "." in literal else "i64"
            try:
                return number(literal, type)
            except ValueError as error:
                self.fail(shorten(str(error)), at)
        if self.sees(r"\["):  # in an array, MLIR leaves out the default types
            items = self.enclosed("[]", self.attribute)
            return array(
                re.sub(r"^(-?\d+) : i64$|^([^x ]+) : f64$", r"\1\2", item) for item in items
            )
        if self.sees(r"\{"):
            return dictionary(dict(self.enclosed("{}", self._entry)))
        if self.sees("@"):
            names = [self.symbol()]
            while self.take("::"):
                names.append(self.symbol())
            return Attribute("::".join("@" + bare_or_quoted(name) for name in names))
        if self.sees(rf"\(|{TYPE_NAME}"):
            return Attribute(self.type())
        if self.sees(r"loc\("):
            start, location = self.at, self.location()
            for name in ALIAS_USE.findall(self.text, start, self.at):
                self._check_size(name, start)
            return Attribute(f"loc({location!r})")
        return self.dense() if self.sees("dense|sparse") else self._keyword_attribute()

    def _keyword_attribute(self) -> Attribute:
        names = r"#[\w$.-]+|(?:true|false|unit)\b|(?:array|affine_\w+|strided)(?=\s*<)"
        name = self.match(r"distinct\[\d+\]") or self.need(names, "an attribute")
        body = self.bracketed() if name[0] != "#" or self.text.startswith("<", self.at) else ""
        if name[0] == "#" and "." not in name and not body:
            if name not in self.document.aliases:
                self._alias(name, Scanner.attribute)
            return Attribute(self.expand(name, self.at))
        body = re.sub(rf"({STRING})|(?<=<)\s+|\s+(?=[>,])|(?<=\s)\s+", lambda m: m[1] or "", body)
        body = re.sub(rf"({STRING})|\s", lambda m: m[1] or " ", body)
        if name == "array":
            body = re.sub(r"\s*([,:])\s*", r"\1 ", body)
        if name == "#acc.declare":  # LLVM's printer puts two spaces there
            body = re.sub(r"dataClause ?= ?", "dataClause =  ", body)
        if name.endswith(("fastmath", "overflow")):
            body = body.replace(" ", "").replace(",", "," if name == "#arith.fastmath" else ", ")
        return Attribute(name + body)

    def dense(self, type: Type | None = None) -> Attribute:
        """Read `dense<[1, 2]>`, and its type unless that is given."""
        name, body = self.need(r"dense\w*|sparse", "`dense<...>`"), self.bracketed()
        if type is None:
            self.expect(":")
            type = self.type()
        if '"' not in body:
            body, element = re.sub(r"\s+", "", body), type.element
            body = re.sub(r"(\([^)]*\))|,", lambda m: m[1] or ", ", body)
            if element.is_float:
                body = re.sub(
                    r"-?\d+\.\d*(?:[eE][-+]?\d+)?", lambda m: float_text(m[0], element), body
                )
        return Attribute(f"{name}{body} : {type}")

    def symbol(self) -> str:
        if self.match('@(?=")'):
            return Attribute(self.string()).string
        return self.need(SYMBOL, "a symbol, such as @name")[1:]

    def dictionary(self) -> dict[str, Attribute]:
        start = self.at
        entries = self.enclosed("{}", self._entry)
        if len(found := dict(entries)) < len(entries):
            self.at = start
            self.fail("this dictionary has the same key twice")
        return found

    def _entry(self) -> tuple[str, Attribute]:
        """Read `key = value`. Most entries come again and again, so each is read only once."""
        found, seen = ENTRY.match(self.text, self.at, self.end), self.document.entries
        if found and found[0] in seen:
            self.at = found.end()
            return seen[found[0]]
        key = self.match(WORD)
        if key is None:
            if not self.sees('"'):
                self.expected("an attribute's name")
            key = Attribute(self.string()).string
        entry = key, self.attribute() if self.take("=") else UNIT
        if found and self.at == found.end():
            seen[found[0]] = entry
        return entry

    def keyword(self, choices: list[str], what: str) -> int:
        word = self.need(rf"{WORD}|{STRING}", what)
        if word not in choices:
            self.fail(unknown_name(what, word, choices).message, self.at - len(word))
        return choices.index(word)

    # Locations

    def location(self) -> Location | None:
        if not self.match(r"loc\s*\("):
            return None
        location = self._inner_location()
        self.expect(")")
        return location

    def _inner_location(self) -> Location:
        if name := self.match(r"#[\w$-]+"):
            return self._alias(name, Scanner.location) or self.fail(f"{name} is not a location")
        parts: list[str | Location]
        self._descend()
        if self.take("unknown"):
            parts = ["unknown"]
        elif self.match(r"callsite\s*\("):
            parts = ["callsite(", self._inner_location()]
            self.expect("at")
            parts += [" at ", self._inner_location(), ")"]
            self.expect(")")
        elif self.take("fused"):
            parts = [f"fused{self.bracketed()}["]
            for inner in self.enclosed("[]", self._inner_location):
                parts += [", ", inner] if len(parts) > 1 else [inner]
            parts.append("]")
        else:
            parts = [self.string() + (self.match(r":\d+(?::\d+(?: to \d*:\d+)?)?") or "")]
            if self.take("("):
                parts += ["(", self._inner_location(), ")"]
                self.expect(")")
        self.document.depth -= 1
        if (location := Location(*parts)).depth > MAX_DEPTH:
            self.fail(f"more than {MAX_DEPTH} levels of nesting", self.at - 1)
        return location
