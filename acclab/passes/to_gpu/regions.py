"""Moving code from one region to another, which each pass on the way to a kernel does."""

from ...ir import Region
from ..remarks import Reason
from ..rewriter import Rewriter, end_of


def move_code(source: Region, target: Region, why: Reason, rewriter: Rewriter) -> None:
    """The entry block's ops join the target's entry block. The other blocks move whole."""
    entry, *others = source.blocks
    for op in entry:
        rewriter.move(op, end_of(target.blocks[0]), why)
    for block in others:
        rewriter.move_block(block, target, why)
