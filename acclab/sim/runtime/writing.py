"""The text of one output statement, list-directed or formatted, as Flang's runtime lays it out."""

import math
import re
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any

from ...ir import Type, type_named
from ..data_layout import codec, size_of
from ..recorder import Unsupported
from .edit_descriptors import BAD_FORMAT, EditDescriptor, Formatted, IoError

EXACT = Context(prec=2000)  # room for every digit of an f64


def fewest_digits(value: float, type: Type) -> Decimal:
    """The numbers that round to this one form a range. Flang aims at its middle, and stops early."""
    encode, decode = codec(type := type if type.width <= 64 else type_named("f64"))
    bits = int.from_bytes(encode(abs(value)), "little")
    size = size_of(type)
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
    def __init__(self, column: int, width: int) -> None:
        self.lines = [" " * column]
        self.after_string = False
        self.width = width
        self.advances = True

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
        if len(self.lines[-1]) + space + len(text) > self.width:
            self.lines.append(indent + text)
        else:
            self.lines[-1] += " " * space + text

    def end(self) -> list[str]:
        return self.lines


class FormattedOutput(Formatted):
    def __init__(self, format: str, column: int) -> None:
        super().__init__(format, column)
        self.lines = [" " * column]

    def literal(self, text: str) -> None:
        line = self.lines[-1].ljust(self.column)
        self.lines[-1] = line[: self.column] + text + line[self.column + len(text) :]
        self.column += len(text)

    def next_line(self) -> None:
        self.lines.append("")

    def put(self, value: Any, type: Type) -> None:
        if type.kind == "complex":
            self.put(value.real, type.element)
            self.put(value.imag, type.element)
            return
        edit = self.next_data_edit()
        text = self.edited(value, type, edit)
        room = edit.width or 0
        self.literal("*" * room if 0 < room < len(text) else text.rjust(room))

    def end(self) -> list[str]:
        self.next_data_edit(has_data=False)
        if not self.advances:
            self.literal("")
        return self.lines

    def edited(self, value: Any, type: Type, edit: EditDescriptor) -> str:
        """One value under a data edit such as `f8.3`, not yet fitted to its width."""
        is_logical = type.kind == "!fir.logical"
        if isinstance(value, bytes) and edit.name in ("a", "g"):
            return value.decode("latin-1")[: edit.width or None]
        if is_logical and edit.name in ("l", "g"):
            return "T" if value else "F"
        if type.width and edit.name in ("b", "o", "z"):
            bits = int.from_bytes(codec(type).encode(value), "little")
            return padded(format(bits, edit.name.replace("z", "X")), edit.digits)
        if isinstance(value, int) and not is_logical and edit.name in ("i", "g"):
            digits = padded(str(abs(value)), edit.digits if edit.name == "i" else None)
            sign = "-" if value < 0 else self.plus
            return digits if digits == " " else sign + digits
        if isinstance(value, float) and edit.name in ("f", "e", "d", "es", "en", "g"):
            return self.real(value, type, edit)
        if edit.name in ("a", "l", "ex") or isinstance(value, bytes) or is_logical:
            raise Unsupported(f"the edit descriptor `{edit.text}` on a value of type {type}")
        raise IoError(
            BAD_FORMAT, f"the edit descriptor `{edit.text}` is given a value of type {type}"
        )

    def real(self, value: float, type: Type, edit: EditDescriptor) -> str:
        if math.isnan(value):
            return "NaN"
        sign = "-" if math.copysign(1, value) < 0 else self.plus
        if math.isinf(value):
            return sign + "Inf"
        number = Decimal(abs(value))
        if edit.digits is None and value and not (edit.name == "f" and value.is_integer()):
            number = fewest_digits(abs(value), type).normalize()
        if edit.name == "g":
            text = general(number, edit, self.scale, 6 if type == "f32" else 15)
        elif edit.name == "f":
            text = fixed(EXACT.scaleb(number, self.scale), edit.digits)
        else:
            text = scientific(number, edit, self.scale)
        if len(sign + text) > (edit.width or 0) and edit.name not in ("es", "en"):
            text = without_zero(text)
        return sign + text


def padded(digits: str, least: int | None) -> str:
    return " " if (digits, least) == ("0", 0) else digits.zfill(least or 0)


def fixed(number: Decimal, places: int | None) -> str:
    text = f"{number:f}" if places is None else f"{number:.{places}f}"
    return text if "." in text else f"{text}."


def rounded(number: Decimal, digits: int | None) -> Decimal:
    return Context(prec=digits).plus(number) if digits else number


def general(number: Decimal, edit: EditDescriptor, scale: int, precision: int) -> str:
    """`g` is `f` for a number of a moderate size, with blanks where `e` has its exponent."""
    whole_digits = rounded(number, edit.digits).adjusted() + 1
    if edit.digits == 0 or not 0 <= whole_digits <= (edit.digits or precision):
        if not edit.width and edit.exponent is None:
            edit = edit._replace(exponent=0)
        return scientific(number, edit, scale)
    blanks = (edit.exponent or 2) + 2 if edit.width else 0
    return fixed(number, edit.digits and edit.digits - whole_digits) + " " * blanks


def scientific(number: Decimal, edit: EditDescriptor, scale: int) -> str:
    """`es` has one digit before the point, `en` up to three, and `e` as many as the scale says."""
    places = edit.digits
    if edit.name == "es":
        scale = 1
    elif edit.name == "en":
        scale = number.adjusted() % 3 + 1
    elif places is not None:
        if not -places < scale < places + 2:
            raise Unsupported(f"the edit descriptor `{edit.text}` with a scale factor of {scale}")
        places -= max(0, scale - 1)
    number = rounded(number, None if places is None else places + scale)
    if edit.name == "en":  # rounding may have carried it into the next thousand
        scale = number.adjusted() % 3 + 1
    power = number.adjusted() + 1 - scale if number else 0
    mantissa = fixed(EXACT.scaleb(number, -power), places).zfill(scale + 1 + (places or 0))
    digits = str(abs(power)).zfill(2 if edit.exponent is None else edit.exponent)
    if edit.exponent and edit.width and len(digits) > edit.exponent:
        return "*" * (edit.width + 1)
    letter = "D" if edit.name == "d" else "E"
    if edit.exponent is None and len(digits) > 2:
        letter = ""
    return mantissa + letter + ("-" if power < 0 else "+") + digits
