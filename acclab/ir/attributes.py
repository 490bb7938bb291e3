"""Attributes: the constant data on an op. Like a type, an attribute is its text as MLIR prints it."""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Iterable, Mapping
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cached_property

from .equality import normal_form
from .text import STRING, Malformed, bare_or_quoted, split, unquote
from .types import Type, type_named

FLOAT_CODES = {"f16": "<e", "f32": "<f", "f64": "<d"}
WIDE_FLOATS = {"f80": (80, 64), "f128": (128, 113)}  # bits in all, and of precision


class Attribute(str):
    """Such as `"x"`, `4 : i32`, `@main`, `[1, 2]` or `#fir.var_attrs<optional>`.

    Two attributes are equal if they have the same value, however they were typed. A plain string
    is compared with the text.
    """

    def __eq__(self, other: object) -> bool:
        if str.__eq__(self, other) is True:
            return True
        return isinstance(other, Attribute) and self._normal_form == other._normal_form

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._normal_form)

    @cached_property
    def _normal_form(self) -> str:
        return normal_form(str(self))

    @cached_property
    def bytes(self) -> bytes:
        """The contents of the first string in this attribute, or a symbol's name."""
        if self.startswith("@") and not self.endswith('"'):
            return self.rpartition("@")[2].encode()
        return unquote(match[0]) if (match := re.search(STRING, self)) else b""

    @cached_property
    def string(self) -> str:
        return self.bytes.decode(errors="surrogateescape")

    @cached_property
    def type(self) -> Type:
        """The type of a constant; or the type itself, where the attribute is one."""
        if self in ("true", "false"):
            return type_named("i1")
        typed = re.match(r"[-\d]|dense|sparse", self)
        return type_named(self.rpartition(" : ")[2] if typed else str(self))

    @cached_property
    def number(self) -> int | float:
        if self in ("true", "false"):
            return int(self == "true")
        literal, _, type = self.partition(" : ")
        if type_named(type).is_float or "." in literal:
            return float_value(literal, type or "f64")
        return int(literal)

    @cached_property
    def items(self) -> list[Attribute]:
        """The elements of `[a, b]` or of `array<i32: a, b>`."""
        if not self.startswith(("[", "array<")):
            raise Malformed(f"{self} is not an array")
        inside = self[1:-1] if self[0] == "[" else self[:-1].partition(": ")[2]
        return [Attribute(part) for part in split(inside)]

    @cached_property
    def entries(self) -> dict[str, Attribute]:
        """The entries of `{a = 1, b}`."""
        pairs = (
            re.split(r"(?:^(" + STRING + r"|[^ ]+))(?: = )?", e, maxsplit=1)
            for e in split(self[1:-1])
        )
        return {
            Attribute(key).string if key[0] == '"' else key: Attribute(value or "unit")
            for _, key, value in pairs
        }

    @cached_property
    def words(self) -> list[str]:
        """The keywords in the angle brackets of a dialect's attribute; the last is often its value."""
        return re.findall(r"[\w.]+", self.partition("<")[2])


UNIT = Attribute("unit")


def array(items: Iterable[object], dense: str = "") -> Attribute:
    """`[a, b]`, or with `dense="i32"`, `array<i32: a, b>`."""
    text = ", ".join(str(item).lower() if isinstance(item, bool) else str(item) for item in items)
    if not dense:
        return Attribute(f"[{text}]")
    return Attribute(f"array<{dense}: {text}>" if text else f"array<{dense}>")


def dictionary(entries: Mapping[str, str]) -> Attribute:
    parts = (
        bare_or_quoted(key) + ("" if value == "unit" else f" = {value}")
        for key, value in sorted(entries.items())
    )
    return Attribute("{" + ", ".join(parts) + "}")


def number(literal: str | int | float, type: str) -> Attribute:
    """A typed number as MLIR prints it. Raises ValueError if the type cannot hold it."""
    literal, type = str(literal), type_named(type)
    if type.is_float:
        return Attribute(f"{float_text(literal, type)} : {type}")
    if not type.is_integer or not re.fullmatch(r"-?(\d+|0x[\da-fA-F]+)", literal):
        raise ValueError(f"{literal} is not a value of type {type}")
    if len(literal) > 1000:
        raise ValueError(f"this number does not fit in {type}")
    value, size = int(literal, 16 if "x" in literal else 10), 1 << min(type.width, 4096)
    low, high = (0 if type[0] == "u" else -size // 2), (size // 2 if type[0] == "s" else size)
    if not low <= value < high:
        raise ValueError(f"{literal} does not fit in {type}")
    if type == "i1":
        return Attribute("true" if value else "false")
    return Attribute(f"{value - size if type[0] == 'i' and value >= size // 2 else value} : {type}")


def float_value(literal: str, type: str) -> float:
    code = FLOAT_CODES.get(type, "<d")
    try:
        if "x" in literal:
            return float(
                struct.unpack(code, int(literal, 16).to_bytes(struct.calcsize(code), "little"))[0]
            )
        return float(struct.unpack(code, struct.pack(code, float(literal)))[0])
    except OverflowError:
        return -math.inf if literal[0] == "-" else math.inf


def float_text(literal: str, type: str) -> str:
    """Six digits if they give the same number back, else all that the type needs, else hex."""
    if not re.search(r"[.x]|inf|nan|\de", literal):
        raise ValueError(f"a value of type {type} needs a decimal point, as in {literal}.0")
    if type not in FLOAT_CODES:
        return (
            _wide_float_text(literal, type)
            if type in WIDE_FLOATS and "x" not in literal
            else literal
        )
    value = float_value(literal, type)
    bits = "0x" + struct.pack(FLOAT_CODES[type], value)[::-1].hex().upper()
    if not math.isfinite(value):
        return "0x" + literal[2:].upper() if "x" in literal else bits
    if float_value(f"{_rounded(value, 6):.6e}", type) == value:
        return _six_digits(value)
    return _all_digits(value, {"f16": 5, "f32": 9, "f64": 17}[type]) or bits


def _wide_float_text(literal: str, type: str) -> str:
    """MLIR reads a decimal as an f64 first, so a wider type loses digits and range on the way in."""
    value, (width, precision) = float(literal), WIDE_FLOATS[type]
    top, fraction = 0x7FFF, 0.5  # of infinity
    if math.isfinite(value):
        error = abs(Fraction(_rounded(value, 6)) - Fraction(value))
        if error <= Fraction(math.ulp(value)) / 2 ** (precision - 52):
            return _six_digits(value)
        if text := _all_digits(value, 2 + precision * 59 // 196):
            return text
        fraction, exponent = math.frexp(abs(value))
        top = exponent + 0x3FFE
    low = int(fraction * 2**precision) % 2 ** (width - 16)  # only an f80 stores the leading 1
    return f"0x{(top | (value < 0) << 15) << width - 16 | low:X}"


def _six_digits(value: float) -> str:
    digits, _, exponent = f"{_rounded(value, 6):.6e}".partition("e")
    return f"{digits}e{int(exponent):+03}" if value else f"{value:.6e}"


def _all_digits(value: float, precision: int) -> str | None:
    """None for a whole number that would be written without a point."""
    exact = _rounded(value, precision).normalize(Context(precision))
    if not -4 < exact.adjusted() < precision or int(exact.as_tuple().exponent) > 3:
        return re.sub(r"^(-?\d)E", r"\1.0E", f"{exact:E}")
    return f"{exact:f}" if "." in f"{exact:f}" else None


def _rounded(value: float, digits: int) -> Decimal:
    """LLVM first cuts a number to about the bits that the digits need, and only then rounds."""
    sign, figures, exponent = Decimal(value).as_tuple()
    whole = int("".join(map(str, figures)))
    cut = max(0, (whole.bit_length() - (digits * 196 + 58) // 59) * 59 // 196)
    text = f"{'-' if sign else ''}{whole // 10**cut}e{int(exponent) + cut}"
    return Context(digits, ROUND_HALF_UP).create_decimal(text)
