"""A whole program: the outermost op, with what is known about where it came from."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, cast

from .asm.printer import print_ir
from .cloning import clone
from .core import Op
from .errors import Place

FUNCTIONS = ("func.func", "gpu.func", "llvm.func")


class SourceLine(NamedTuple):
    """A line of Fortran, and the name by which the user knows its file."""

    file: str
    number: int
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.number}"


class Module(Op):
    """What `load` returns and passes work on. It prints with the value names that it was read with."""

    next_id = 0  # the id that the next new op gets
    title = ""  # the example's name, or the file's
    fortran: str | None = None  # the source that flang made it from, where that is at hand
    # The name and the text of each Fortran file, by the name that locations give it.
    sources: Mapping[str, tuple[str, str]] = {}
    # For IR that was printed without locations: the Fortran file and line of each op's place.
    positions: Mapping[Place | None, tuple[str, int]] = {}
    # For a program that was read as Fortran: a new module as flang made it, with `serial=` or not.
    as_lowered: "Callable[..., Module] | None" = None
    aliases: dict[str, str]  # the `#name = ...` lines that MLIR prints above a module
    resources: Mapping[tuple[str, str, str], str] = {}  # those of the `{-# ... #-}` below it

    def __repr__(self) -> str:
        return print_ir(self)

    def copy(self) -> "Module":
        copy = cast(Module, clone(self))
        vars(copy).update(vars(self))
        return copy

    def position(self, op: Op) -> tuple[str, int] | None:
        """The file and the line that an op's location gives. To show one, ask `fortran_line`."""
        if op.loc is None:
            return self.positions.get(op.place)
        position = op.loc.position
        return position[:2] if position and position[1] else None

    def number_ops(self) -> None:
        """Give every op an id of its own, after ops from several modules were put together."""
        for id, op in enumerate(ops := self.walk()):
            op.id = id
        self.next_id = len(ops)

    def functions(self) -> list[Op]:
        """The functions that have a body."""
        found, stack = [], self.children()[::-1]
        while stack:
            if (op := stack.pop()).name not in FUNCTIONS:
                stack += op.children()[::-1]
            elif op.regions[0].blocks:
                found.append(op)
        return found


class Symbols:
    """Finds the op that an `@name` stands for, in the nearest module around its user."""

    def __init__(self) -> None:
        self.tables: dict[Op, dict[str | None, Op]] = {}

    def table(self, user: Op) -> dict[str | None, Op]:
        scope = next(op for op in (user, *user.ancestors()) if op.has("symbol-table"))
        if scope not in self.tables:
            self.tables[scope] = {op.symbol: op for op in scope.children() if op.symbol}
        return self.tables[scope]

    def find(self, user: Op, name: str) -> Op | None:
        return self.table(user).get(name)
