"""Types. A type is its text, as MLIR prints it; its parts are worked out when first asked for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from .text import STRING, Malformed, closing, split

ADDRESSES = ("!fir.ref", "!fir.ptr", "!fir.heap", "!fir.llvm_ptr")
BOXES = ("!fir.box", "!fir.class")
SHAPED = ("!fir.array", "!hlfir.expr", "memref", "tensor", "vector", "!llvm.array")


class Type(str):
    """For `!fir.ref<!fir.array<3x?xf32>>`, `kind` is `!fir.ref` and `element.shape` is (3, None)."""

    @cached_property
    def kind(self) -> str:
        return "function" if self.startswith("(") else self.partition("<")[0]

    @cached_property
    def parameters(self) -> list[str]:
        return split(self[len(self.kind) + 1 : -1]) if self.endswith(">") else []

    @cached_property
    def _dimensions(self) -> str:
        match = re.match(r"(?:(?:\d+|\?) ?x ?)*+(?:\*[:x])?", "".join(self.parameters[:1]))
        return match[0] if match and self.kind in SHAPED else ""

    @cached_property
    def shape(self) -> tuple[int | None, ...]:
        """The extents of an array; None where one is known only at run time."""
        return tuple(
            int(n) if n.isdigit() else None for n in re.findall(r"\d+|[?*]", self._dimensions)
        )

    @cached_property
    def element(self) -> Type:
        """What an address, box, array or complex number holds. Any other type is its own element."""
        if (
            self.kind in (*ADDRESSES, *BOXES, *SHAPED, "complex", "!fir.boxproc")
            and self.parameters
        ):
            return type_named(self.parameters[0][len(self._dimensions) :].removesuffix("?"))
        return self

    @property
    def pointee(self) -> Type:
        """What an address or a memref points to. Any other type is its own."""
        return self.element if self.is_address or self.kind == "memref" else self

    @cached_property
    def data(self) -> Type:
        """What is left once all addresses and boxes around it are taken off."""
        type = self
        while (type.is_address or type.is_box) and type.element is not type:
            type = type.element
        return type

    @cached_property
    def scalar(self) -> Type:
        """The type of one element of `data`."""
        return self.data.element if self.data.kind in SHAPED else self.data

    @cached_property
    def fields(self) -> dict[str, Type]:
        """The components of a derived type, by name, or of a tuple or struct, by number."""
        if self.kind == "!fir.type":
            parts = (
                split(self[self.index("{") + 1 :].removesuffix(">").removesuffix(">")[:-1])
                if "{" in self
                else []
            )
            return {name: type_named(type) for name, _, type in (p.partition(":") for p in parts)}
        parts = self.parameters if self.kind == "tuple" else []
        if self.kind == "!llvm.struct" and self.parameters:
            parts = split(self.parameters[-1].partition("(")[2][:-1])
        return {str(index): llvm_type(part) for index, part in enumerate(parts)}

    @cached_property
    def signature(self) -> tuple[list[Type], list[Type]]:
        """The inputs and the results of a function type."""
        if self.kind == "!llvm.func" and self.parameters:
            spelled = self.parameters[0]
            end = closing(spelled, spelled.index("<")) if re.match(r"[\w!.]+<", spelled) else 0
            rest, _, inputs = spelled[end:].partition(" (")
            output = spelled[:end] + rest
            outputs = [] if output == "void" else [llvm_type(output)]
            return [llvm_type(each) for each in split(inputs[:-1])], outputs
        if self.kind != "function":
            raise Malformed(f"{self} is not a function type")
        end = closing(self, 0)
        results = self[end + len(" -> ") :]
        results = results[1:-1] if results.startswith("(") else results
        return [*map(type_named, split(self[1 : end - 1]))], [*map(type_named, split(results))]

    @cached_property
    def width(self) -> int:
        """The bits of an integer, a float or a logical; 0 for other types."""
        if match := re.fullmatch(r"(?:[su]?i|b?f)(\d+)|!fir\.(?:logical|int)<(\d+)>", self):
            return int(match[1] or 8 * int(match[2]))
        return 64 if self == "index" else 0

    @cached_property
    def is_integer(self) -> bool:
        return bool(re.fullmatch(r"[su]?i\d+|index", self))

    @cached_property
    def is_float(self) -> bool:
        return bool(re.fullmatch(r"b?f\d+", self))

    @cached_property
    def is_address(self) -> bool:
        return self.kind in ADDRESSES

    @cached_property
    def is_box(self) -> bool:
        return self.kind in BOXES

    @cached_property
    def is_in_memory(self) -> bool:
        """An address, or a descriptor that holds one."""
        return self.is_address or self.is_box or self.kind == "!fir.boxchar"

    @cached_property
    def is_trivial(self) -> bool:
        """A number or a logical: what fits in a register."""
        return bool(self.width) or self.kind in ("complex", "vector", "!fir.vector")

    @cached_property
    def is_volatile(self) -> bool:
        return self.endswith(", volatile>")


@lru_cache(maxsize=2**14)
def type_named(text: str) -> Type:
    """The one `Type` for this text, so that its parts are worked out once."""
    return Type(text)


UNKNOWN = type_named("<unknown>")  # a result of an unknown op, until some user states its type


def function_type(inputs: Iterable[str], results: Iterable[str]) -> Type:
    return type_named(f"({', '.join(inputs)}) -> {result_list(results)}")


def result_list(types: Iterable[str]) -> str:
    types = list(types)
    return types[0] if len(types) == 1 and types[0][:1] != "(" else f"({', '.join(types)})"


def llvm_type(text: str) -> Type:
    """Inside an LLVM type, the other LLVM types go without their `!llvm.`."""
    return type_named(f"!llvm.{text}" if re.match(r"ptr|struct|array|func", text) else text)


_TIGHT = ("!fir.char<", "{", "!fir.type<")  # FIR puts no space after a comma directly inside these
_TOKEN = re.compile(rf"{STRING}|->|!llvm\.(?=\w)|!fir\.(?:char|type)<|[<>(){{}},]|\s+")


def respace(text: str) -> str:
    """Space a type as MLIR does, however it was typed."""
    opened: list[str] = []
    llvm = text.startswith("!llvm.")

    def fix(match: re.Match[str]) -> str:
        token = match[0]
        if token[-1] in "<({":
            opened.append(token)
        elif token in (">", ")", "}"):
            del opened[-1:]
        elif token == ",":
            return "," if opened and opened[-1] in _TIGHT else ", "
        elif token == "->":
            return " -> "
        elif token == "!llvm." and llvm and opened:
            return ""
        elif token.isspace():
            before, after = text[match.start() - 1], text[match.end() : match.end() + 1]
            loose = before in "<({,-" or after in ">)},<-" or text.endswith("->", 0, match.start())
            packed = not llvm and text.startswith(
                ("!fir.", "!hlfir.", "memref", "tensor", "vector")
            )
            offset = text.endswith("offset:", 0, match.start())
            return "" if loose or (packed and not offset) else " "
        return token

    return _TOKEN.sub(fix, text)
