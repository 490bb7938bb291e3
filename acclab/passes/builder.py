"""A builder creates ops one after another at an insertion point, as MLIR's `OpBuilder` does.

    builder = Builder(rewriter, before(op), "a shift is cheaper")
    one = builder.constant(1, "i32")
    shift = builder.create("arith.shli", [op.operands[0], one], ["i32"])

Every edit goes through the rewriter, with the builder's reason unless the call gives another.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from ..ir import Attribute, Block, Error, Op, Region, Value, build
from ..ir.attributes import number
from .generic.fold import InPlace, fold
from .remarks import Why
from .rewriter import Point, Rewriter, end_of

Operands = Sequence[Value] | Mapping[str, Sequence[Value]]


class Builder:
    def __init__(
        self, rewriter: Rewriter, at: Point, why: Why = "", location: Op | None = None
    ) -> None:
        """`location` is the op whose place in the source the new ops get; else a neighbour's."""
        if not isinstance(at, Point):
            raise Error("a builder starts at a point, such as before(op) or end_of(block)")
        self.rewriter = rewriter
        self.at = at
        self.why = why
        self.location = location

    @contextmanager
    def insertion_guard(self, at: Point | None = None) -> Iterator[None]:
        """Build elsewhere for a while, and then come back."""
        saved = self.at
        self.at = at or saved
        try:
            yield
        finally:
            self.at = saved

    # Ops

    def insert(self, op: Op, why: Why = "", name: str = "", at: Point | None = None) -> Op:
        """Put in an op that `build` made. `name` is what to call its result, without the `%`."""
        if self.location:
            for inner in op.walk():
                inner.place = self.location.place
                inner.loc = self.location.loc
        if name and op.results:
            op.result.name = f"%{name.removeprefix('%')}"
        return self.rewriter.insert(op, at or self.at, why or self.why)

    def create(
        self,
        op_name: str,
        operands: Operands = (),
        types: Sequence[str] = (),
        attrs: Mapping[str, str] | None = None,
        successors: Sequence[Block] = (),
        why: Why = "",
        name: str = "",
    ) -> Op:
        """Make an op. Its regions are empty until `create_block` fills them."""
        op = build(op_name, operands, types, attrs)
        op.successors = list(successors)
        return self.insert(op, why, name)

    def create_or_fold(
        self,
        op_name: str,
        operands: Operands,
        type: str,
        attrs: Mapping[str, str] | None = None,
        why: Why = "",
    ) -> Value:
        """The result of an op that has one. If it folds, as `x + 0` does, the op is not made."""
        op = build(op_name, operands, [type], attrs)
        while isinstance(folded := fold(op), InPlace):
            op.set_operands(folded.operands)
            op.attrs |= folded.attrs
        if folded is None:
            return self.insert(op, why).result
        op.erase()
        if isinstance(folded, Value):
            return folded
        return self.constant(folded, type, why)

    def constant(self, value: int | float | Attribute, type: str, why: Why = "") -> Value:
        """An `arith.constant`."""
        if isinstance(value, int):
            value = float(value) if type.startswith(("f", "bf")) else int(value)
        try:
            text = value if isinstance(value, Attribute) else number(value, type)
        except ValueError as error:
            raise Error(f"cannot make this constant: {error}") from None
        return self.create("arith.constant", [], [type], {"value": text}, why=why).result

    def clone(self, op: Op, mapping: dict[Value, Value] | None = None, why: Why = "") -> Op:
        return self.rewriter.clone(op, self.at, why or self.why, mapping)

    # Blocks and regions

    def create_block(self, region: Region, types: Sequence[str] = (), why: Why = "") -> Block:
        """Add a block with arguments of these types to a region, and go on building in it."""
        block = self.rewriter.add_block(region, types, why or self.why)
        self.at = end_of(block)
        return block

    def inline_block(self, block: Block, arguments: Sequence[Value] = (), why: Why = "") -> None:
        """Move a block's ops here, but for its terminator. They use `arguments` for the block's."""
        why = why or self.why
        if len(arguments) != len(block.args):
            raise Error(f"this block takes {len(block.args)} arguments, not {len(arguments)}")
        for old, new in zip(block.args, arguments, strict=True):
            self.rewriter.redirect(old, new, why)
        for op in block:
            if not op.has("terminator"):
                self.rewriter.move(op, self.at, why)

    def inline_region(self, region: Region, into: Region, why: Why = "") -> None:
        """Move all blocks of a region to the end of another."""
        for block in list(region.blocks):
            self.rewriter.move_block(block, into, why or self.why)
