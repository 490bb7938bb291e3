"""The rewriter: a pass edits the IR through it and says why. It keeps the record."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..ir import Block, Module, Op, Region, Rules, Symbols, Value, build, type_named
from ..ir.cloning import clone
from .analysis.users import users_inside
from .remarks import Action, Kind, Remark, Why, make_remark
from .value_names import ValueNames, free_block_name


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


class Rewriter:
    """What a pass is handed: the module to edit, the rules to ask, and the means to edit."""

    def __init__(self, module: Module, rules: Rules, pass_name: str) -> None:
        self.module = module
        self.rules = rules
        self.pass_name = pass_name
        self.remarks: list[Remark] = []
        self.symbols = Symbols()
        self.names = ValueNames()
        self.watch: Callable[[Remark], None] | None = None  # is told each remark as it is made
        self.listeners: list[Callable[[Op], None]] = []  # are told each op that an edit touches

    def blocks(self) -> list[Block]:
        """Every block of the module, outer ones first."""
        regions = [region for op in self.module.walk() for region in op.regions]
        return [block for region in regions for block in region.blocks]

    # Edits

    def move(self, op: Op, to: Point, why: Why) -> None:
        source = op.parent
        target = to.block.parent
        if target is source:
            way = f"within {_name(source)}"
        elif source and target and target in source.ancestors():
            way = f"out of {source.name}"
        else:
            way = f"into {_name(target)}"
        to.block.insert(op, to.op)
        self.record("Passed", "moved", op, f"moved {way}", why)
        self.names.after_move(op)

    def move_block(self, block: Block, to: Region, why: Why) -> None:
        """Move a whole block to the end of another region."""
        if block.region:
            block.region.blocks.remove(block)
        block.region = to
        to.blocks.append(block)
        for op in block:
            self.record("Passed", "moved", op, f"moved into {to.op.name}", why)
            self.names.after_move(op)

    def clone(self, op: Op, to: Point, why: Why, mapping: dict[Value, Value] | None = None) -> Op:
        """Copy an op, with its regions. `mapping` swaps operands, and gains the copied values."""
        copy = to.block.insert(clone(op, mapping), to.op)
        for inner in copy.walk():
            inner.origin = inner.id
            inner.id = -1
        self.adopt(copy)
        self.record("Passed", "cloned", copy, f"cloned into {_name(copy.parent)}", why, op)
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
            for inner in op.walk():
                inner.place = inner.place or near.place
                inner.loc = inner.loc or near.loc
        self.adopt(op)
        if op.symbol:
            self.symbols.table(op.parent or op)[op.symbol] = op
        self.record("Passed", "created", op, "created", why)
        return op

    def replace(self, op: Op, values: Sequence[Value], why: Why) -> None:
        """Make every user of the op's results use `values`, and erase the op."""
        if len(values) != len(op.results):
            raise op.error(f"needs one value for each result: {len(op.results)}, not {len(values)}")
        self._notify(op)
        for result, value in zip(op.results, values, strict=True):
            result.replace_with(value)
        names = ", ".join(value.name for value in values)
        successor = values[0].op if values else None
        op.erase()
        self.record("Passed", "replaced", op, f"replaced by {names}", why, successor)

    def replace_op(self, op: Op, new: Op, why: Why) -> None:
        """Erase an op whose work a new one has taken over, with any results that it has."""
        if op.results and len(new.results) != len(op.results):
            raise op.error(f"has {len(op.results)} results, but {new.name} has {len(new.results)}")
        self._notify(op)
        for result, value in zip(op.results, new.results, strict=False):
            result.replace_with(value)
        op.erase()
        self.record("Passed", "replaced", op, f"became {new.name}", why, new, became=True)

    def redirect(self, old: Value, new: Value, why: Why, inside: Op | None = None) -> None:
        """Make the users of `old`, or only those inside an op, use `new`."""
        outcome = f"now uses {new} for {old}"
        swapped = (old.name, new.name)
        users = users_inside(inside, old) if inside else list(old.uses)
        for user in users:
            old.replace_with(new, [user])
            self.record("Passed", "changed", user, outcome, why, new.op, swapped)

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
        self.record("Passed", "changed", op, "changed", why)

    def become(self, op: Op, name: str, why: Why, attrs: Mapping[str, str] | None = None) -> None:
        """Turn an op into another kind with the same operands, results and regions."""
        model = build(name, {}, attrs=attrs)
        self.record("Passed", "changed", op, f"became {name}", why)
        op.definition = model.definition
        op.name = name
        op.attrs = model.attrs
        if op.definition.segmented:  # the first group takes them all
            op.sizes = (len(op.operands), *model.sizes[1:])
        else:
            op.sizes = op.definition.sizes_for(len(op.operands))

    def retype(self, value: Value, type: str, why: Why) -> None:
        self.record("Passed", "changed", value, f"is now {type}, not {value.type}", why)
        value.type = type_named(type)

    def add_block(self, region: Region, types: Sequence[str], why: Why) -> Block:
        """Add an empty block, with arguments of these types, at the end of a region."""
        block = region.add_block(map(type_named, types), free_block_name(region, "^bb"))
        self.names.name_arguments(block)
        self.record("Passed", "changed", region.op, "has a new block", why)
        return block

    def split_block(self, at: Point, name: str) -> Block:
        """Start a new block at a point. The branch that the caller then creates gives the reason."""
        region = at.block.region
        op = at.op
        assert region
        new = Block(region, free_block_name(region, name))
        region.blocks.insert(region.blocks.index(at.block) + 1, new)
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
        self._notify(op)
        op.erase()
        self.record("Passed", "erased", op, "erased", why)

    # Remarks that change nothing

    def refuse(self, subject: Op | Value, outcome: Why, why: Why = "") -> None:
        """Record an edit that was considered and not made, such as "stays in fir.do_loop", and why."""
        self.record("Missed", "kept", subject, outcome, why)

    def fail(self, subject: Op | Value, outcome: Why, why: Why = "") -> None:
        """Record work that had to be done and could not be."""
        self.record("Failure", "kept", subject, outcome, why)

    def note(self, subject: Op | Value, outcome: Why, why: Why = "") -> None:
        self.record("Analysis", "noted", subject, outcome, why)

    # Bookkeeping

    def record(
        self,
        kind: Kind,
        action: Action,
        subject: Op | Value,
        outcome: Why,
        why: Why,
        other: Op | None = None,
        swapped: tuple[str, str] | None = None,
        became: bool = False,
    ) -> None:
        other_id = other.id if other else None
        remark = make_remark(
            kind, action, self.pass_name, subject, outcome, why, other_id, swapped, became
        )
        self.remarks.append(remark)
        if kind == "Passed":
            if isinstance(subject, Op):
                self._notify(subject)
            else:
                self._notify(subject.op or subject.block.parent)
        if self.watch:
            self.watch(remark)

    def _notify(self, op: Op | None) -> None:
        if op:
            for listener in self.listeners:
                listener(op)

    def adopt(self, root: Op) -> None:
        """Give each new op an id, and each of its values a name that its function lacks."""
        new = [op for op in root.walk() if op.id < 0]
        for op in new:
            op.id = self.module.next_id
            self.module.next_id += 1
        if new:
            self.names.name_ops(new)


def _name(op: Op | None) -> str:
    if op:
        return op.name
    return "the module"
