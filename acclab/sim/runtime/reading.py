"""The values of one input statement, list-directed or formatted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...ir import Type
from ..data_layout import fitter
from ..recorder import Unsupported
from .edit_descriptors import BAD_FORMAT, QUOTED, EditDescriptor, Formatted, IoError

END_OF_FILE = -1
END_OF_LINE = -2
BAD_INPUT = 1001
BAD_REAL = 1030
OVERFLOW = 1035
REAL = re.compile(r"([-+]?\d*\.?\d*)(?:[edq]([-+]?\d+)|([-+]\d+))?", re.IGNORECASE)
BASES = {"i": 10, "g": 10, "b": 2, "o": 8, "z": 16}


@dataclass
class InputFile:
    """Lines to read. One that was read only in part is kept for the next statement."""

    lines: Iterator[str]
    rest: str | None = None

    def take(self) -> str:
        line = self.rest
        self.rest = None
        if line is None and (line := next(self.lines, None)) is None:
            raise IoError(END_OF_FILE, "End of file during input")
        return line


def integer_from(text: str, type: Type, base: int = 10) -> int:
    digits = "0123456789abcdef"[:base]
    if not re.fullmatch(rf"[-+]?[{digits}]*", text, re.IGNORECASE):
        raise IoError(BAD_INPUT, f"{text!r} is not an integer")
    value = int(text, base) if text.strip("+-") else 0
    fitted = fitter(type)(value)
    if fitted != value and (base == 10 or value >> type.width):
        raise IoError(OVERFLOW, f"{text} does not fit an integer of {type.width} bits")
    return int(fitted)


def real_from(text: str, type: Type, places: int = 0, scale: int = 0) -> Any:
    """`places` counts where the text has no point, and `scale` where it has no exponent."""
    if re.fullmatch(r"[-+]?(inf|infinity|nan)", text, re.IGNORECASE):
        return float(text)
    if not (parts := REAL.fullmatch(text)):
        raise IoError(BAD_REAL, f"{text!r} is not a real number")
    mantissa = parts[1] if parts[1].strip("+-.") else "0"
    power = int(parts[2] or parts[3] or -scale) - (0 if "." in text else places)
    return fitter(type)(float(f"{mantissa}e{power}"))


def logical_from(text: str) -> int:
    if not (parts := re.match(r"\.?([tf])", text.lower())):
        raise IoError(BAD_INPUT, f"{text!r} is not a logical value")
    return int(parts[1] == "t")


class ListInput:
    def __init__(self, source: InputFile) -> None:
        self.source = source
        self.advances = True
        self.line = ""
        self.started = False
        self.type_is_text = False
        self.fields = self.split()

    def split(self) -> Iterator[str]:
        """The text of each value. An empty one leaves its variable as it is."""
        while self.first_letter() != "/":
            times = 1
            if repeat := re.match(r"(\d+)\*", self.line):
                times = int(repeat[1])
                self.line = self.line[repeat.end() :]
            field = self.field()
            for _ in range(times):
                yield field
            if self.first_letter() == ",":
                self.line = self.line[1:]

    def first_letter(self) -> str:
        while not (line := self.line.lstrip(" \t")):
            self.line = self.source.take()
            self.started = True
        self.line = line
        return line[0]

    def field(self) -> str:
        """A string in quotes and a complex number may go on over several lines."""
        pattern = r"[^\s,/]*"
        if self.line.startswith(("'", '"')):
            pattern = QUOTED
        elif self.line.startswith("(") and not self.type_is_text:
            pattern = r"\([^)]*\)"
        while not (found := re.match(pattern, self.line)):
            self.line += self.source.take()
        self.line = self.line[found.end() :]
        return found[0]

    def get(self, type: Type, size: int) -> Any:
        self.type_is_text = type.kind == "!fir.char"
        if not (text := next(self.fields, "")):
            return None
        if self.type_is_text:
            if text[0] in "'\"":
                text = text[1:-1].replace(text[0] * 2, text[0])
            return text[:size].ljust(size).encode("latin-1")
        if type.kind == "complex":
            if not (parts := re.fullmatch(r"\(\s*(\S+?)\s*,\s*(\S+?)\s*\)", text)):
                raise IoError(BAD_REAL, f"{text!r} is not a complex number")
            return complex(*(real_from(part, type.element) for part in parts.groups()))
        if type.kind == "!fir.logical":
            return logical_from(text)
        return real_from(text, type) if type.is_float else integer_from(text, type)

    def end(self) -> None:
        if not self.started:
            self.source.take()


class FormattedInput(Formatted):
    def __init__(self, format: str, source: InputFile) -> None:
        super().__init__(format, 0)
        self.source = source
        self.line: str | None = None  # it is taken when first needed
        self.count = 0  # of the characters read, for `size=`
        self.ran_out = False

    def current_line(self) -> str:
        if self.line is None:
            self.line = self.source.take()
        return self.line

    def next_line(self) -> None:
        self.current_line()
        self.line = None

    def literal(self, text: str) -> None:
        raise Unsupported("a string in a format for input")

    def field(self, width: int, ends_at_comma: bool) -> str:
        text = self.current_line()[self.column : self.column + width]
        if ends_at_comma and "," in text:
            text = text.partition(",")[0]
            width = len(text) + 1
        elif len(text) < width and not self.advances:
            self.ran_out = True
        self.column += width
        self.count += len(text)
        return text

    def get(self, type: Type, size: int) -> Any:
        if type.kind == "complex":
            return complex(self.get(type.element, 0), self.get(type.element, 0))
        self.check_line()
        edit = self.next_data_edit()
        if type.kind == "!fir.char" and edit.name in ("a", "g"):
            width = edit.width or size
            text = self.field(width, ends_at_comma=False).ljust(width)
            return text[max(0, width - size) :].ljust(size).encode("latin-1")
        if not edit.width or edit.name == "a" or type.kind == "!fir.char":
            raise Unsupported(f"input of a value of type {type} with `{edit.text}`")
        text = self.field(edit.width, ends_at_comma=True).lstrip(" ").replace(" ", self.blank)
        return self.value(text, type, edit)

    def value(self, text: str, type: Type, edit: EditDescriptor) -> Any:
        if type.kind == "!fir.logical":
            if edit.name in ("l", "g"):
                return logical_from(text)
        elif type.is_float:
            if edit.name in ("b", "o", "z"):
                raise Unsupported(f"input of a real with `{edit.text}`")
            if edit.name not in ("i", "l"):
                return real_from(text, type, edit.digits or 0, self.scale)
        elif edit.name in BASES:
            return integer_from(text, type, BASES[edit.name])
        raise IoError(
            BAD_FORMAT, f"the edit descriptor `{edit.text}` is given a variable of type {type}"
        )

    def check_line(self) -> None:
        if self.ran_out:
            raise IoError(END_OF_LINE, "End of record during non-advancing input")

    def end(self) -> None:
        self.check_line()
        self.next_data_edit(has_data=False)
        line = self.current_line()
        if not self.advances:
            self.source.rest = line[self.column :]
