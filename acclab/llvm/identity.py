"""Which op of LLVM's result is which op of its input, and so what the pass did.

MLIR keeps an op's location when it moves or clones the op, and gives it to the ops that replace
it. So a tag in the location says where an op came from. The tag stands in for the column, since
some passes put the file and the line into the IR.
"""

import re
from collections import defaultdict
from collections.abc import Hashable
from difflib import SequenceMatcher

from ..ir import Block, Module, Op, Value
from ..ir.locations import Location, location_of
from ..ir.text import quote
from ..passes import Rewriter
from ..passes.edits import edits_between, ops_by_id, region_number
from ..passes.remarks import Reason
from ..passes.value_names import ValueNames, arguments_of, defined_by, meets, rename, scope_of
from .successors import find_successors

FIRST_TAG = 1_000_000_000  # beyond any real column


def with_tags(module: Module) -> Module:
    tagged = module.copy()
    for op in tagged.walk():
        file, line, _ = location_of(op.loc, op.place).position or ("", 0, 0)
        op.loc = Location(f"{quote(file)}:{line}:{FIRST_TAG + op.id}")
    return tagged


def tags_in(location: Location | None) -> list[int]:
    """The ids of the ops that a location names. A fused one, or a call site, names several."""
    if location is None:
        return []
    if location.inner:
        return [tag for inner in location.inner for tag in tags_in(inner)]
    column = re.search(r'":\d+:(\d+)$', repr(location))
    return [int(column[1]) - FIRST_TAG] if column else []


def sources_of(old: Module, new: Module, tagged: Module) -> dict[Op, list[Op]]:
    """For the ops of `new`, the old ops that their twins in the tagged result came from."""
    by_id = {op.id: op for op in old.walk()}
    ops = new.walk()
    twins = tagged.walk()
    names = [op.name for op in ops]
    twin_names = [op.name for op in twins]
    pairs = list(zip(ops, twins, strict=False))
    if names != twin_names:  # the pass did something else, because of the tags
        runs = SequenceMatcher(None, names, twin_names).get_matching_blocks()
        pairs = [(ops[a + n], twins[b + n]) for a, b, size in runs for n in range(size)]
    sources: dict[Op, list[Op]] = {op: [] for op in ops}
    for op, twin in pairs:
        sources[op] = [by_id[tag] for tag in tags_in(twin.loc) if tag in by_id]
        if twin.parent and twin.name == twin.parent.definition.implicit:
            sources[op] = [
                implied_end(source, region_number(twin), twin.name) for source in sources[op]
            ]
    return sources


def implied_end(source: Op, region: int, name: str) -> Op:
    """A terminator that custom syntax leaves out is read back with its parent's location."""
    ends = [block.last for body in source.regions[region : region + 1] for block in body.blocks]
    return next((end for end in ends if end and end.name == name), source)


def look(op: Op) -> Hashable:
    types = tuple(value.type for value in op.results)
    return op.name, frozenset(op.attrs.items()), types, len(op.operands)


class Matching:
    """The ops, blocks and values of a result, each with what it was before the pass."""

    def __init__(self, old: Module, new: Module, sources: dict[Op, list[Op]]) -> None:
        self.old = old
        self.new = new
        self.sources = sources
        self.was: dict[Op, Op] = {new: old}
        self.value_was: dict[Value, Value] = {}
        self.match_by_tags()
        self.match_untagged()
        for op, before in self.was.items():
            self.match_values(op, before)

    def stays(self, op: Op, before: Op) -> bool:
        """Is the op in the same region of the same op?"""
        return self.was.get(op.parent or op) is before.parent and region_number(
            op
        ) == region_number(before)

    def match_by_tags(self) -> None:
        """Of several ops with one tag, the one that stayed put is the op, and the rest are clones."""
        tagged = defaultdict(list)
        for op, sources in self.sources.items():
            # An op that was folded out of several is the one that it looks like. A constant that
            # looks like none of them is new.
            alike = [source for source in sources if look(source) == look(op)]
            if alike or (len(sources) > 1 and op.has("constant")):
                sources = alike
            for source in sources:
                if source.name == op.name:
                    tagged[source].append(op)
        for before in self.old.walk()[1:]:
            # If none stayed, the last: a pass clones for each user until one is left, and then moves.
            if free := [op for op in reversed(tagged[before]) if op not in self.was]:
                ranks = [(look(op) == look(before), self.stays(op, before)) for op in free]
                self.was[free[ranks.index(max(ranks))]] = before

    def match_untagged(self) -> None:
        """MLIR drops the location of a constant that it hoists. Such ops are paired by their looks."""
        kept = set(self.was.values())
        lost = defaultdict(list)
        for before in self.old.walk():
            if before not in kept:
                lost[scope_of(before).symbol, look(before)].append(before)
        for op in self.new.walk():
            if op in self.was or self.sources[op]:
                continue
            scope = self.was.get(scope_of(op), scope_of(op))  # which may have had another name
            if equals := lost[scope.symbol, look(op)]:
                self.was[op] = next((equal for equal in equals if self.stays(op, equal)), equals[0])
                equals.remove(self.was[op])

    def match_values(self, op: Op, before: Op) -> None:
        if len(op.results) == len(before.results):
            self.value_was.update(zip(op.results, before.results, strict=True))
        for region, old_region in zip(op.regions, before.regions, strict=False):
            if len(region.blocks) == len(old_region.blocks):
                for block, old_block in zip(region.blocks, old_region.blocks, strict=True):
                    block.name = old_block.name
                    self.match_arguments(block, old_block)
            elif region.blocks and old_region.blocks:
                self.match_arguments(region.blocks[0], old_region.blocks[0])

    def match_arguments(self, block: Block, before: Block) -> None:
        """Those that line up, unless one was dropped: then any of them may be the missing one."""
        if len(block.args) >= len(before.args):
            self.value_was.update(zip(block.args, before.args, strict=False))

    def model(self, op: Op) -> Op | None:
        """The op that a new op is a clone of."""
        return next((source for source in self.sources[op] if look(source) == look(op)), None)

    def source(self, op: Op) -> Op | None:
        """The one old op that an op came from. An old op is its own."""
        sources = self.sources.get(op, [op])
        return sources[0] if len(sources) == 1 else None


def take_over(rewriter: Rewriter, new: Module, tagged: Module, tool: str) -> None:
    """Put LLVM's result in place of the rewriter's module, with the old ids and names and a record."""
    module = rewriter.module
    matching = Matching(module, new, sources_of(module, new, tagged))
    carry_over_ids(matching)
    old_ops = ops_by_id(module)
    new_ops = ops_by_id(new)
    successors = find_successors(old_ops, new_ops, matching.source)
    edits = edits_between(old_ops, new_ops, successors)
    carry_over_names(matching, {edit.op for edit in edits if edit.action == "moved"})
    why = Reason("from-llvm", "{tool} did this, and gives no reasons", tool=tool)
    for edit in edits_between(old_ops, new_ops, successors):  # again, to word them with those names
        if not edit.implied:
            rewriter.remarks.append(edit.as_remark(rewriter.pass_name, why))
    module.regions = new.regions
    module.attrs = new.attrs
    module.aliases = new.aliases
    module.resources = new.resources
    module.loc = new.loc
    for region in module.regions:
        region.op = module


def carry_over_ids(matching: Matching) -> None:
    old = matching.old
    for op in matching.new.walk():
        if before := matching.was.get(op):
            op.id = before.id
            op.origin = before.origin
            op.clause = before.clause
        else:
            op.id = old.next_id
            old.next_id += 1
            if model := matching.model(op):
                op.origin = model.id
                op.clause = model.clause
        source = before or next(iter(matching.sources[op]), op.parent or old)
        op.place = source.place
        if op.loc is location_of(None, op.place):  # the user's text had no `loc(...)` there
            op.loc = None


def carry_over_names(matching: Matching, moved: set[Op]) -> None:
    """LLVM numbers values afresh. With the old names, only what changed looks changed."""
    ops = matching.new.walk()
    printed = {value: value.name for op in ops for value in defined_by(op)}
    for value in printed:
        value.name = matching.value_was[value].name if value in matching.value_was else ""
    names = ValueNames()
    for op in ops:
        if op.results and not op.result.name:
            like = printed[op.result]
            if like[1].isdigit():
                like = "%" + re.sub(r"\W", "", op.name.rpartition(".")[2])
            rename(op.results, like, names.around(op))
        for argument in arguments_of(op):
            if not argument.name:
                rename([argument], "%arg", names.around(op))
    for op in ops:
        if op in moved or not moved.isdisjoint(op.ancestors()):
            keep_apart(op, names)


def keep_apart(op: Op, names: ValueNames) -> None:
    """Sibling regions reuse names, so the values of a moved op may meet their namesakes."""
    names.after_move(op)
    around = names.around(op)
    for argument in arguments_of(op):
        namesakes = [value for value in around[argument.name] if value.name == argument.name]
        if meets(op, namesakes):
            rename([argument], argument.name, around)
