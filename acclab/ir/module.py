"""A whole program: the outermost op, with what is known about where it came from."""

import re
from typing import cast

from .asm.printer import print_ir
from .core import Op, Value

FUNCTIONS = ("func.func", "gpu.func", "llvm.func")


class Module(Op):
    """What `load` returns and passes work on. It prints with the value names that it was read with."""

    next_id = 0  # the id that the next new op gets
    title = ""  # the example's name, or the file's
    fortran: str | None = None  # the source that flang made it from, where that is at hand
    aliases: dict[str, str]  # the `#name = ...` lines that MLIR prints above a module

    def __repr__(self) -> str:
        return print_ir(self)

    def copy(self) -> "Module":
        copy = cast(Module, self.clone())
        vars(copy).update(vars(self))
        return copy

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


def variable_name(value: Value) -> str | None:
    """The Fortran name of the variable that a value stands for, if the IR records one."""
    op = value.op
    if op is None:
        parent = value.block.parent
        if parent is None or "arg_attrs" not in parent.attrs or value.block is not parent.body:
            return None
        attrs = parent.attrs["arg_attrs"].items[value.block.args.index(value)].entries
    else:
        attrs = op.attrs
    for key in ("bindc_name", "fir.bindc_name", "acc.var_name"):
        if key in attrs:
            return attrs[key].string
    if op and op.name.startswith(("acc.", "omp.")) and "name" in attrs:
        return attrs["name"].string or None
    mangled = attrs.get("uniq_name") or attrs.get("symbol")
    return demangled(mangled.string) if mangled else None


def demangled(name: str) -> str | None:
    """Flang mangles `x` of subroutine `s` as `_QFsEx`: capitals are tags, and names are lower case."""
    if name.startswith("_Q"):
        return match[1] if (match := re.fullmatch(r"_Q(?!Q).*EC?([a-z_][^A-Z]*)", name)) else None
    return name if name and "." not in name else None
