"""The rewriter: a pass edits the IR through it and says why. It keeps the record."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ..ir import Block, Module, Op, Region, Rules, Symbols, Value, build, type_named
from .remarks import Action, Kind, Remark, Why, make_remark


class Point(NamedTuple):
    """A place for ops: before `op`, or at the end of `block`."""

    block: Block
    op: Op | None = None


def before(op: Op) -> Point:
    return Point(op.block, op)


def after(op: Op) -> Point:
    return Point(op.block, op.next)


def start_of(block: Block) -> Point:
    return Point(block, block.first)


def end_of(block: Block) -> Point:
    return Point(block)


def scope_of(op: Op) -> Op:
    """The function, global or recipe that holds this op: value names are local to it."""
    while op.parent and not op.parent.has("symbol-table"):
        op = op.parent
    return op


def defined_by(op: Op) -> list[Value]:
    args = [arg for region in op.regions for block in region.blocks for arg in block.args]
    return op.results + args


class Rewriter:
    """What a pass is handed: the module to edit, the rules to ask, and the means to edit."""

    def __init__(self, module: Module, rules: Rules, pass_name: str) -> None:
        self.module, self.rules, self.pass_name = module, rules, pass_name
        self.remarks: list[Remark] = []
        self.symbols = Symbols()
        self.watch: Callable[[Remark], None] | None = None  # is told each remark as it is made
        self._names: dict[Op, dict[str, list[Value]]] = {}

    def blocks(self) -> list[Block]:
        """Every block of the module, outer ones first."""
        return [b for op in self.module.walk() for region in op.regions for b in region.blocks]

    # Edits

    def move(self, op: Op, to: Point, why: Why) -> None:
        source = op.parent
        to.block.insert(op, to.op)
        inward = source is None or all(each is not op.parent for each in source.ancestors())
        way = f"into {_name(op.parent)}" if inward else f"out of {_name(source)}"
        if source is op.parent:
            way = f"within {_name(source)}"
        self._record("Passed", "moved", op, f"moved {way}", why)
        self._avoid_name_clash(op)

    def move_block(self, block: Block, to: Region, why: Why) -> None:
        """Move a whole block to the end of another region."""
        if block.region:
            block.region.blocks.remove(block)
        block.region = to
        to.blocks.append(block)
        for op in block:
            self._record("Passed", "moved", op, f"moved into {to.op.name}", why)

    def clone(self, op: Op, to: Point, why: Why, mapping: dict[Value, Value] | None = None) -> Op:
        """Copy an op, with its regions. `mapping` swaps operands, and gains the copied values."""
        copy = to.block.insert(op.clone(mapping), to.op)
        for each in copy.walk():
            each.origin, each.id = each.id, -1
        self._adopt(copy)
        self._record("Passed", "cloned", copy, f"cloned into {_name(copy.parent)}", why, op)
        return copy

    def create(
        self,
        name: str,
        to: Point,
        why: Why,
        operands: Sequence[Value] | Mapping[str, Sequence[Value]] = (),
        types: Sequence[str] = (),
        attrs: Mapping[str, str] | None = None,
    ) -> Op:
        """Make a new op. Operands are a list, or lists by the names of the op's groups."""
        return self.insert(build(name, operands, types, attrs), to, why)

    def insert(self, op: Op, to: Point, why: Why) -> Op:
        """Put in an op that `build` made, with all that it holds."""
        to.block.insert(op, to.op)
        if near := to.op or to.block.parent:
            for each in op.walk():
                each.place, each.loc = each.place or near.place, each.loc or near.loc
        self._adopt(op)
        if op.symbol:
            self.symbols.table(op.parent or op)[op.symbol] = op
        self._record("Passed", "created", op, "created", why)
        return op

    def replace(self, op: Op, values: Sequence[Value], why: Why) -> None:
        """Make every user of the op's results use `values`, and erase the op."""
        for result, value in zip(op.results, values, strict=True):
            result.replace_with(value)
        names = ", ".join(value.name for value in values)
        successor = values[0].op if values else None
        op.erase()
        self._record("Passed", "replaced", op, f"replaced by {names}", why, successor)

    def redirect(self, old: Value, new: Value, why: Why, inside: Op | None = None) -> None:
        """Make the users of `old`, or only those inside an op, use `new`."""
        for user in [user for user in old.uses if inside is None or inside.encloses(user)]:
            old.replace_with(new, [user])
            self._record(
                "Passed",
                "changed",
                user,
                f"now uses {new} for {old}",
                why,
                new.op,
                (old.name, new.name),
            )

    def update(
        self,
        op: Op,
        why: Why,
        operands: Mapping[str, Sequence[Value]] | None = None,
        attrs: Mapping[str, str | None] | None = None,
    ) -> None:
        """Set groups of operands, and attributes. An attribute set to None is removed."""
        for group, values in (operands or {}).items():
            op.set_group(group, values)
        merged = {**op.attrs, **(attrs or {})}
        op.attrs = op.definition.complete(
            {key: text for key, text in merged.items() if text is not None}
        )
        self._record("Passed", "changed", op, "changed", why)

    def become(self, op: Op, name: str, why: Why, attrs: Mapping[str, str] | None = None) -> None:
        """Turn an op into another kind with the same operands, results and regions."""
        model = build(name, {}, attrs=attrs)
        self._record("Passed", "changed", op, f"became {name}", why)
        op.definition, op.name, op.attrs = model.definition, name, model.attrs
        if op.definition.segmented:  # the first group takes them all
            op.sizes = (len(op.operands), *model.sizes[1:])
        else:
            op.sizes = op.definition.sizes_for(len(op.operands))

    def retype(self, value: Value, type: str, why: Why) -> None:
        self._record("Passed", "changed", value, f"is now {type}, not {value.type}", why)
        value.type = type_named(type)

    def split_block(self, at: Point, name: str) -> Block:
        """Start a new block at a point. The branch that the caller then creates gives the reason."""
        assert at.block.region
        blocks, op = at.block.region.blocks, at.op
        taken = {block.name for block in blocks}
        names = (f"{name}_{number}" if number else name for number in range(len(blocks) + 1))
        new = Block(at.block.region, next(each for each in names if each not in taken))
        blocks.insert(blocks.index(at.block) + 1, new)
        while op:
            following = op.next
            new.insert(op)
            op = following
        return new

    def erase(self, op: Op, why: Why) -> None:
        for result in op.results:
            if user := next(iter(result.uses), None):
                raise op.error(f"cannot be erased by {self.pass_name}: {user} still uses {result}")
        if op.symbol:
            self.symbols.table(op.parent or op).pop(op.symbol, None)
        op.erase()
        self._record("Passed", "erased", op, "erased", why)

    # Remarks that change nothing

    def refuse(self, subject: Op | Value, outcome: Why, why: Why = "") -> None:
        """Record an edit that was considered and not made, such as "stays in fir.do_loop", and why."""
        self._record("Missed", "kept", subject, outcome, why)

    def fail(self, subject: Op | Value, outcome: Why, why: Why = "") -> None:
        """Record work that had to be done and could not be."""
        self._record("Failure", "kept", subject, outcome, why)

    def note(self, subject: Op | Value, outcome: Why, why: Why = "") -> None:
        self._record("Analysis", "noted", subject, outcome, why)

    def _record(
        self,
        kind: Kind,
        action: Action,
        subject: Op | Value,
        outcome: Why,
        why: Why,
        other: Op | None = None,
        swapped: tuple[str, str] | None = None,
    ) -> None:
        other_id = other.id if other else None
        self.remarks.append(
            make_remark(kind, action, self.pass_name, subject, outcome, why, other_id, swapped)
        )
        if self.watch:
            self.watch(self.remarks[-1])

    # Ids and names

    def _adopt(self, root: Op) -> None:
        """Give each new op an id, and each of its values a name that its function lacks."""
        fresh = [op for op in root.walk() if op.id < 0]
        names = self._names_around(root, but=set(fresh))
        for op in fresh:
            op.id = self.module.next_id
            self.module.next_id += 1
            if op.results:
                self._rename(op.results, op.result.name or _stem(op), names)
            for arg in defined_by(op)[len(op.results) :]:
                self._rename([arg], arg.name or "%arg", names)

    def _avoid_name_clash(self, op: Op) -> None:
        """Sibling regions reuse names, so a moved value may meet its namesake."""
        if op.results and (parent := op.parent):
            names = self._names_around(op)
            rivals = [v for v in names[op.result.name.partition("#")[0]] if v.owner is not op]
            scopes = {parent, *parent.ancestors()}
            if any(parent.encloses(rival) or rival.block.parent in scopes for rival in rivals):
                self._rename(op.results, op.result.name, names)
            else:
                names[op.result.name.partition("#")[0]].append(op.result)

    def _names_around(self, op: Op, but: Iterable[Op] = ()) -> dict[str, list[Value]]:
        scope = scope_of(op)
        if scope not in self._names:
            self._names[scope] = defaultdict(list)
            for each in scope.walk():
                for value in () if each in but else defined_by(each):
                    self._names[scope][value.name.partition("#")[0]].append(value)
        return self._names[scope]

    @staticmethod
    def _rename(values: list[Value], like: str, names: dict[str, list[Value]]) -> None:
        stem = like.partition("#")[0]
        if stem in names:
            stem = re.sub(r"^%(?=\d)", "%v", stem)  # MLIR allows no suffix on a bare number
        name, count = stem, len(names.get(stem, ())) or int(like != stem and stem[1] == "v")
        while count and (name == stem or name in names):
            name, count = f"{stem}_{count}", count + 1
        for index, value in enumerate(values):
            value.name = name if len(values) == 1 else f"{name}#{index}"
        names[name].append(values[0])
        if name != stem:
            names[stem].append(values[0])  # counts the copies, so the next suffix is found at once


def _name(op: Op | None) -> str:
    return op.name if op else "the module"


def _stem(op: Op) -> str:
    return "%" + (op.definition.result_name(op) or op.name.rpartition(".")[2])
