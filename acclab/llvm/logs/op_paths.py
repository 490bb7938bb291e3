"""Names an op by the symbols that lead to it, which is how one dump's op is found in another."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import cast

from ...ir import Module, Op, build
from ...ir.cloning import clone
from ...passes.edits import comparable_attrs
from ...passes.value_names import defined_by
from .renames import first_name

Key = tuple[str, str | None]  # an op's name and its symbol
OpPath = tuple[
    tuple[Key, int], ...
]  # from the outermost module in; the number tells namesakes apart


def within(path: OpPath, outer: OpPath) -> bool:
    return path[: len(outer)] == outer


def key_of(op: Op) -> Key:
    return op.name, op.symbol


def members(op: Op, path: OpPath = ()) -> Iterator[tuple[OpPath, Op]]:
    """The ops of a module and of the modules inside it, each with its path."""
    seen: Counter[Key] = Counter()
    for child in op.children():
        key = key_of(child)
        inner = (*path, (key, seen[key]))
        yield inner, child
        seen[key] += 1
        if child.has("symbol-table"):
            yield from members(child, inner)


def find(module: Op, path: OpPath) -> Op | None:
    for (name, symbol), number in path:
        namesakes = [op for op in module.children() if op.name == name and op.symbol == symbol]
        if number >= len(namesakes):
            return None
        module = namesakes[number]
    return module


def put(module: Module, path: OpPath, op: Op) -> Module:
    """The module, changed to hold a copy of the op at that path."""
    if not path:
        return cast(Module, op).copy()
    copy = clone(op)
    if isinstance(copy, Module):
        copy = as_inner_module(copy)
    around = find(module, path[:-1]) or module
    old = find(module, path) or under_other_name(around, op)
    around.body.insert(copy, old)
    if old:
        old.erase()
    return module


def under_other_name(module: Op, op: Op) -> Op | None:
    """That function of the module, before or after Flang renamed it."""
    for other in module.children():
        if other.symbol != op.symbol and first_name(other) == first_name(op):
            return other
    return None


def as_inner_module(module: Module) -> Op:
    inner = build("builtin.module")
    inner.attrs = module.attrs
    inner.regions = module.regions
    inner.place = module.place
    inner.loc = module.loc
    for region in inner.regions:
        region.op = inner
    return inner


def content(root: Op) -> Hashable:
    """What an op is and holds, whatever the names and locations."""
    ops = root.walk()
    numbers = {value: n for n, value in enumerate(v for op in ops for v in defined_by(op))}
    return tuple(
        (
            op.name,
            frozenset(comparable_attrs(op).items()),
            tuple(numbers.get(value) for value in op.operands),
            tuple(value.type for value in defined_by(op)),
            len(op.children()),
        )
        for op in ops
    )
