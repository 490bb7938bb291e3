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


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\s*+({pattern})")


@cache
def _literal(text: str) -> re.Pattern[str]:
    return _compiled(re.escape(text) + r"(?![\w$])" * (text[-1].isalnum() or text[-1] == "_"))


class SourceText:
    """What all the scanners of one text share: its aliases, and the types read so far."""

    def __init__(self, source: Source, text: str) -> None:
        self.source, self.text = source, text  # `text` is the source without its comments
        self.aliases: dict[str, tuple[int, int]] = {}  # where the value of each alias stands
        self.meanings: dict[str, object] = {}
        self.types: dict[str, Type] = {}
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
        return self._consume(_compiled(pattern))

    def take(self, literal: str) -> bool:
        return self._consume(_literal(literal)) is not None

    def _consume(self, pattern: re.Pattern[str]) -> str | None:
        if found := pattern.match(self.text, self.at, self.end):
            self.at = found.end()
            return found[1]
        return None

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
        return re.sub(rf"{STRING}?|[!#][\w$-]++(?![.<])", lambda m: self.expand(m[0], start), text)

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
        if span is None or KEPT_ALIAS.match(self.text, span[0]):
            return name
        return self._counted(self._alias(name, Scanner.attribute), at)

    def _counted(self, text: str, at: int) -> str:
        self.document.expanded += len(text)
        if self.document.expanded > MAX_BYTES:
            self.fail(f"aliases expand to more than {MAX_BYTES >> 20} MB", at)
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
            return type_named(self._counted(self._alias(text, Scanner.type), self.at))
        if self.text.startswith("<", self.at) or (text != "!llvm.ptr" and text[0] in "!ctmv"):
            text += self.bracketed()
        if text not in self.document.types:
            self.document.types[text] = type_named(respace(text))
        return self.document.types[text]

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
            return Attribute(f"loc({self.location()!r})")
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
        key = (
            Attribute(self.string()).string
            if self.sees('"')
            else self.need(WORD, "an attribute's name")
        )
        return key, self.attribute() if self.take("=") else UNIT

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
                parts += [", " * (len(parts) > 1), inner]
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
