"""Keeps the names of a function's values distinct while a pass creates and moves ops."""

import re
from collections import defaultdict
from collections.abc import Container

from ..ir import Block, Op, Region, Value

MANY_NAMESAKES = 64  # with more, a moved value is renamed without looking where each one is

Names = dict[str, list[Value]]  # for each name, the values that have it or were named after it


def scope_of(op: Op) -> Op:
    """The function, global or recipe that holds this op: value names are local to it."""
    while op.parent and not op.parent.has("symbol-table"):
        op = op.parent
    return op


def arguments_of(op: Op) -> list[Value]:
    return [arg for region in op.regions for block in region.blocks for arg in block.args]


def defined_by(op: Op) -> list[Value]:
    return op.results + arguments_of(op)


class ValueNames:
    def __init__(self) -> None:
        self.by_scope: dict[Op, Names] = {}
        self.by_block: dict[Block, Names] = {}  # saves the walk out to the scope

    def name_ops(self, ops: list[Op]) -> None:
        """Give the values of new ops names that their function lacks. The first op is outermost."""
        names = self.around(ops[0], skip=set(ops))
        for op in ops:
            if op.results:
                suggested = op.definition.result_name(op) or op.name.rpartition(".")[2]
                rename(op.results, op.result.name or f"%{suggested}", names)
            for arg in arguments_of(op):
                rename([arg], arg.name or "%arg", names)

    def name_arguments(self, block: Block) -> None:
        assert block.parent
        names = self.around(block.parent)
        for arg in block.args:
            rename([arg], "%arg", names)

    def after_move(self, op: Op) -> None:
        """Sibling regions reuse names, so a moved value may meet its namesake."""
        if op.regions:
            self.by_block.clear()  # its blocks may be in another function now
        if not op.results:
            return
        names = self.around(op)
        namesakes = names[stem_of(op.result.name)]
        if len(namesakes) > MANY_NAMESAKES or meets(op, namesakes):
            rename(op.results, op.result.name, names)
        else:
            namesakes.append(op.result)

    def around(self, op: Op, skip: Container[Op] = ()) -> Names:
        if op.block in self.by_block:
            return self.by_block[op.block]
        scope = scope_of(op)
        if scope not in self.by_scope:
            names: Names = defaultdict(list)
            self.by_scope[scope] = names
            for inner in scope.walk():
                if inner not in skip:
                    for value in defined_by(inner):
                        names[stem_of(value.name)].append(value)
        if scope is not op:
            self.by_block[op.block] = self.by_scope[scope]
        return self.by_scope[scope]


def meets(op: Op, namesakes: list[Value]) -> bool:
    """Is one of those values defined in a region around the op, or anywhere beside it?"""
    rivals = [value for value in namesakes if value.owner is not op]
    if not rivals or not op.parent:
        return False
    around = set(op.ancestors())
    return any(op.parent.encloses(rival) or rival.block.parent in around for rival in rivals)


def stem_of(name: str) -> str:
    """`%5` for `%5#1`, one of several results."""
    return name.partition("#")[0]


def rename(values: list[Value], like: str, names: Names) -> None:
    """Name the results of one op, or one argument, `like` if that is free, else with a suffix."""
    name = stem = stem_of(like)
    if stem in names:
        stem = re.sub(r"^%(?=\d)", "%v", stem)  # MLIR allows no suffix on a bare number
        count = len(names.get(stem, ())) or 1
        while (name := f"{stem}_{count}") in names:
            count += 1
        names[stem].append(values[0])  # counts the copies, so the next suffix is found at once
    names[name].append(values[0])
    for index, value in enumerate(values):
        value.name = name if len(values) == 1 else f"{name}#{index}"


def free_block_name(region: Region, like: str) -> str:
    taken = {block.name for block in region.blocks}
    name = like
    count = 0
    while name in taken:
        count += 1
        name = f"{like}_{count}"
    return name
