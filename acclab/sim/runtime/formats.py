"""The text of one output statement, list-directed or formatted, as Flang's runtime lays it out."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

from ...ir import Type, type_named
from ..layout import codec, size_of
from ..record import Unsupported

WIDTH = 79  # of a line of list-directed output
TOKEN = re.compile(
    r"""(?:'[^']*')+|(?:"[^"]*")+|[\d*]*[(/]|[):]|\d*[a-z]+[\d.]*(?:e\d+)?|[^\s,]""", re.I
)
EDIT = re.compile(r"(\d*)([a-z]+)(\d*)(?:\.(\d+))?(?:e(\d+))?")


def fewest_digits(value: float, type: Type) -> Decimal:
    """The numbers that round to this one form a range. Flang aims at its middle, and stops early."""
    encode, decode = codec(type := type if type.width <= 64 else type_named("f64"))
    bits, size = int.from_bytes(encode(abs(value)), "little"), size_of(type)
    below, above = (decode((bits + step).to_bytes(size, "little")) for step in (-1, 1))
    ends = (below, above if math.isfinite(above) else abs(value))
    low, high = ((Fraction(abs(value)) + Fraction(end)) / 2 for end in ends)
    power = Decimal(value).adjusted() + 1
    while (least := low // Fraction(10) ** power) == (most := high // Fraction(10) ** power):
        power -= 1
    return Decimal(most - (most - least) // 2).scaleb(power).copy_sign(Decimal(value))


def real_text(value: float, type: Type) -> str:
    if math.isnan(value):
        return "NaN"
    if math.isinf(value):
        return "Inf" if value > 0 else "-Inf"
    shortest = (fewest_digits(value, type) if value else Decimal(value)).normalize()
    magnitude = Decimal(f"{value:.0e}").adjusted()  # the form is chosen after rounding to one digit
    if value and not -1 <= magnitude < (6 if type == "f32" else 15):
        digits, _, exponent = f"{shortest:E}".partition("E")
        point = "" if "." in digits else "."
        return f"{digits}{point}E{int(exponent):+03}"
    text = f"{shortest:f}"
    return without_zero(text) if "." in text else f"{text}."


def without_zero(text: str) -> str:
    return re.sub(r"^(-?)0(?=\.\d)", r"\1", text)


class ListOutput:
    def __init__(self) -> None:
        self.lines, self.after_string = [""], False

    def put(self, value: Any, type: Type) -> None:
        """Items are set apart by a space, except two strings. A string may go on over several lines."""
        if isinstance(value, bytes):
            self.add("", space=not self.after_string)
            for letter in value.decode("latin-1"):
                self.add(letter, space=False)
        elif type.kind == "complex":
            self.add(f"({real_text(value.real, type.element)},")
            self.add(f"{real_text(value.imag, type.element)})", space=False, indent="")
        elif type.kind == "!fir.logical":
            self.add("T" if value else "F")
        else:
            self.add(real_text(value, type) if type.is_float else str(value))
        self.after_string = isinstance(value, bytes)

    def add(self, text: str, space: bool = True, indent: str = " ") -> None:
        if len(self.lines[-1]) + space + len(text) > WIDTH:
            self.lines.append(indent + text)
        else:
            self.lines[-1] += " " * space + text

    def end(self) -> list[str]:
        return self.lines


class FormattedOutput:
    def __init__(self, format: str) -> None:
        self.lines, self.column = [""], 0
        self.edits = self.repeated(grouped(iter(TOKEN.findall(format)[1:])))

    def repeated(self, items: list[Any]) -> Iterator[str]:
        """While there is data, a format starts again on a new line, from its last group."""
        yield from unrolled(items)
        last = max((i for i, item in enumerate(items) if isinstance(item, tuple)), default=0)
        while True:
            yield from (":", "/")
            yield from unrolled(items[last:])

    def advance(self, has_data: bool) -> str:
        """Write what the format has before its next data edit, and return that edit."""
        for _, edit in zip(range(100_000), self.edits, strict=False):
            if edit[0] in "'\"":
                self.write(edit[1:-1].replace(edit[0] * 2, edit[0]))
            elif edit == "/":
                self.lines, self.column = [*self.lines, ""], 0
            elif move := re.fullmatch(r"(x|t|tl|tr)(\d*)", edit):
                n = int(move[2] or 1)
                places = {"t": n - 1, "tl": max(0, self.column - n)}
                self.column = places.get(move[1], self.column + n)
            elif edit != ":" or not has_data:
                return edit
        raise Unsupported("a format that takes no data")

    def write(self, text: str) -> None:
        line = self.lines[-1].ljust(self.column)
        self.lines[-1] = line[: self.column] + text + line[self.column + len(text) :]
        self.column += len(text)

    def put(self, value: Any, type: Type) -> None:
        for part in (value.real, value.imag) if type.kind == "complex" else (value,):
            self.write(edited(part, type, self.advance(has_data=True)))

    def end(self) -> list[str]:
        self.advance(has_data=False)
        return self.lines


def grouped(tokens: Iterator[str]) -> list[Any]:
    """The edits up to a closing bracket. A group is a pair: how often, and its own edits."""
    items: list[Any] = []
    while (token := next(tokens, ")")) != ")":
        if token[0] in "'\"":
            items.append(token)
            continue
        edit = token.lstrip("*0123456789").lower()
        times = 2**62 if token[0] == "*" else int(token[: -len(edit)] or 1)
        items += [(times, grouped(tokens))] if edit == "(" else [edit] * times
    return items


def unrolled(items: list[Any]) -> Iterator[str]:
    for item in items:
        if isinstance(item, str):
            yield item
        else:
            for _ in range(item[0]):
                yield from unrolled(item[1])


def edited(value: Any, type: Type, edit: str) -> str:
    """One value under a data edit such as `f8.3`. What does not fit its width becomes stars."""
    parts = EDIT.fullmatch(edit)
    letter, width, digits, exponent = parts.groups("")[1:] if parts else ("", "", "", "")
    room, places = int(width or 0), int(digits or 0)
    if isinstance(value, bytes) and letter in ("a", "g"):
        text = value.decode("latin-1")[: room or None]
    elif type.kind == "!fir.logical" and letter in ("l", "g"):
        text = "T" if value else "F"
    elif isinstance(value, int) and letter in ("i", "g"):
        sign = "-" if value < 0 else ""
        text = sign + str(abs(value)).zfill(places if letter == "i" else 0)
    elif isinstance(value, float) and letter in ("f", "e", "d", "es"):
        if not math.isfinite(value):
            text = real_text(value, type)
        elif letter == "f":
            text = f"{value:#.{places}f}"
        else:
            text = scientific(value, letter, places, int(exponent or 0))
        text = without_zero(text) if len(text) > room and letter != "es" else text
    else:
        raise Unsupported(f"the edit descriptor {edit} on a value of type {type}")
    return "*" * room if 0 < room < len(text) else text.rjust(room)


def scientific(value: float, letter: str, places: int, exponent_digits: int) -> str:
    """`es` has one digit before the point; `e` and `d` have none."""
    shift = letter != "es"
    mantissa, _, power = f"{abs(value):#.{places - shift}e}".partition("e")
    mantissa = "0." + mantissa.replace(".", "") if shift else mantissa
    exponent = f"{int(power) + (shift and value != 0):+0{(exponent_digits or 2) + 1}}"
    mark = letter[0].upper() if exponent_digits or len(exponent) == 3 else ""
    sign = "-" if math.copysign(1, value) < 0 else ""
    return sign + mantissa + mark + exponent
