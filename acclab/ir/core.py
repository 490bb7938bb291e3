"""Values, ops, blocks and regions.

An op holds regions, a region holds blocks and a block holds ops. There is one `Op` class: what
makes a `fir.load` differ from an `acc.loop` is its definition in a table under `dialects/`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from .attributes import Attribute
from .errors import Error, Place
from .locations import Location
from .types import Type

if TYPE_CHECKING:  # an op has a definition, which in turn speaks of ops
    from .definitions import OpDefinition


class Value:
    """A result of an op or an argument of a block. It is defined once and knows who uses it."""

    __slots__ = ("loc", "name", "op", "owner", "type", "uses")

    def __init__(self, type: Type, owner: Op | Block, name: str = "") -> None:
        self.type = type
        self.name = name
        self.owner = owner
        self.op = owner if isinstance(owner, Op) else None  # None for an argument of a block
        self.uses: dict[Op, int] = {}  # each user, and how many of its operands are this value
        self.loc: Location | Place | None = None  # only a block's argument has its own

    def __repr__(self) -> str:
        return self.name or "%?"

    @property
    def block(self) -> Block:
        if isinstance(self.owner, Block):
            return self.owner
        return self.owner.block

    def replace_with(self, other: Value, users: Iterable[Op] | None = None) -> None:
        """Make the given users, or all of them, use `other` instead."""
        for user in list(self.uses if users is None else users):
            user.set_operands([other if value is self else value for value in user.operands])


class Op:
    """One operation. `id` stays the same from pass to pass; a clone's `origin` is its model's id."""

    __slots__ = (
        "attrs", "block", "clause", "definition", "id", "loc", "name", "next", "operands",
        "origin", "place", "previous", "regions", "results", "sizes", "successors",
    )  # fmt: skip

    def __init__(
        self,
        definition: OpDefinition,
        operands: Sequence[Value],
        sizes: tuple[int, ...],
        types: Sequence[Type],
        attrs: dict[str, Attribute],
    ) -> None:
        self.definition = definition
        self.name = definition.name
        self.attrs = attrs
        self.sizes = sizes  # how many operands each of the definition's groups has
        self.operands = list(operands)
        for value in operands:
            value.uses[self] = value.uses.get(self, 0) + 1
        self.results = [Value(type, self) for type in types]
        self.regions: list[Region] = []
        self.successors: list[Block] = []
        self.block = NOWHERE
        self.previous: Op | None = None
        self.next: Op | None = None
        self.id = -1
        self.origin: int | None = None
        self.clause: int | None = None  # the id of the clause whose recipe it was inlined from
        self.place: Place | None = None  # where its text was read
        self.loc: Location | None = None  # what its `loc(...)` said, often a Fortran line

    def __repr__(self) -> str:
        """A short label, such as `%5 = fir.load` or `func.func @main`."""
        if self.results:
            return f"{self.results[0].name.partition('#')[0] or '%?'} = {self.name}"
        if self.symbol:
            return f"{self.name} @{self.symbol}"
        return self.name

    def error(self, message: str, code: str = "") -> Error:
        return Error(f"'{self.name}' {message}", self.place, code)

    def has(self, trait: str) -> bool:
        return trait in self.definition.traits

    @property
    def result(self) -> Value:
        return self.results[0]

    @property
    def symbol(self) -> str | None:
        """The name that this op defines, without the `@`."""
        if "sym_name" in self.attrs:
            return self.attrs["sym_name"].string
        return None

    # Operands

    def group(self, name: str) -> list[Value]:
        """The operands of one named group; none if only other kinds of op have that group."""
        index = self.definition.groups.get(name)
        if index is None:
            self.definition.refuse_unknown_group(name)
            return []
        start = sum(self.sizes[:index])
        return self.operands[start : start + self.sizes[index]]

    def named(self, name: str) -> list[Value]:
        """What a definition means by a name: a group, all "operands", or each "result"."""
        if name == "result":
            return self.results
        if name == "operands":
            return self.operands
        return self.group(name)

    def operand(self, name: str) -> Value | None:
        """The operand of a group that holds at most one."""
        return next(iter(self.group(name)), None)

    def set_group(self, name: str, values: Sequence[Value]) -> None:
        if name not in self.definition.groups:
            self.definition.refuse_unknown_group(name)
        groups = [values if each == name else self.group(each) for each in self.definition.groups]
        self.sizes = tuple(map(len, groups))
        self.set_operands([value for group in groups for value in group])

    def set_operands(self, operands: Sequence[Value]) -> None:
        for value in self.operands:
            value.uses.pop(self, None)
        self.operands = list(operands)
        for value in operands:
            value.uses[self] = value.uses.get(self, 0) + 1

    def branches(self) -> list[tuple[Block, list[Value]]]:
        """Each block that this op may jump to, with the operands that become its arguments."""
        count = sum(len(block.args) for block in self.successors)
        passed = iter(self.operands[len(self.operands) - count :])
        return [(block, [next(passed) for _ in block.args]) for block in self.successors]

    # Nesting

    @property
    def parent(self) -> Op | None:
        return self.block.parent

    @property
    def body(self) -> Block:
        """The first block of the first region."""
        return self.regions[0].blocks[0]

    def ancestors(self) -> Iterator[Op]:
        """The ops around this one, from the inside out."""
        op = self.parent
        while op is not None:
            yield op
            op = op.parent

    def encloses(self, other: Op | Value) -> bool:
        """Is that op, or the definition of that value, inside one of this op's regions?"""
        op = other.block.parent
        while op is not None and op is not self:
            op = op.parent
        return op is self

    def children(self) -> list[Op]:
        return [op for region in self.regions for block in region.blocks for op in block]

    def walk(self, inner_first: bool = False) -> list[Op]:
        """This op and all inside it, in program order. The list is safe to edit by."""
        found = []
        stack = [self]
        while stack:
            op = stack.pop()
            found.append(op)
            if op.regions:
                stack += op.children() if inner_first else reversed(op.children())
        if inner_first:
            found.reverse()
        return found

    def live_ins(self) -> list[Value]:
        """The values used inside this op's regions but defined outside, in order of first use."""
        inside = self.walk(inner_first=True)
        blocks = {block for op in inside for region in op.regions for block in region.blocks}
        used = (value for op in inside[:-1] for value in op.operands)
        return list(dict.fromkeys(value for value in used if value.block not in blocks))

    def add_region(self) -> Region:
        region = Region(self)
        self.regions.append(region)
        return region

    # Editing. A pass does these through its rewriter, which keeps the record.

    def detach(self) -> None:
        block = self.block
        if block is NOWHERE:
            return
        if self.previous:
            self.previous.next = self.next
        else:
            block.first = self.next
        if self.next:
            self.next.previous = self.previous
        else:
            block.last = self.previous
        self.block = NOWHERE
        self.previous = None
        self.next = None

    def erase(self) -> None:
        self.detach()
        for op in self.walk():
            op.set_operands([])


class Block:
    """A list of ops that run in order, linked so that an edit costs O(1)."""

    __slots__ = ("args", "first", "last", "name", "region")

    def __init__(self, region: Region | None = None, name: str = "") -> None:
        self.region = region
        self.name = name
        self.args: list[Value] = []
        self.first: Op | None = None
        self.last: Op | None = None

    def __iter__(self) -> Iterator[Op]:
        ops = []
        op = self.first
        while op is not None:
            ops.append(op)
            op = op.next
        return iter(ops)

    @property
    def parent(self) -> Op | None:
        if self.region:
            return self.region.op
        return None

    @property
    def successors(self) -> list[Block]:
        if self.last:
            return self.last.successors
        return []

    def add_arg(self, type: Type, name: str = "") -> Value:
        arg = Value(type, self, name)
        self.args.append(arg)
        return arg

    def insert(self, op: Op, before: Op | None = None) -> Op:
        """Put `op` before another op of this block, or at the end."""
        if op is before:
            return op
        op.detach()
        op.block = self
        op.next = before
        op.previous = before.previous if before else self.last
        if op.previous:
            op.previous.next = op
        else:
            self.first = op
        if before:
            before.previous = op
        else:
            self.last = op
        return op


class Region:
    """The blocks inside one pair of braces. Control enters at the first."""

    __slots__ = ("blocks", "op")

    def __init__(self, op: Op) -> None:
        self.op = op
        self.blocks: list[Block] = []

    def add_block(self, types: Iterable[Type] = (), name: str = "") -> Block:
        block = Block(self, name)
        self.blocks.append(block)
        for type in types:
            block.add_arg(type)
        return block


NOWHERE = Block()  # the block of an op that is in none
