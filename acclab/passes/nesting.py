"""Keeps a nested pass, as in `builtin.module(func.func(cse))`, to the ops that it is nested on.

acclab's passes take a whole module. So the pass runs on all of it, and what lies outside its
anchors is then put back as it was.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..ir import Op
from ..ir.cloning import clone
from .rewriter import Rewriter


@contextmanager
def only_on(anchors: Sequence[str], rewriter: Rewriter) -> Iterator[None]:
    """`anchors` are the names of the ops on the way in from the module, such as `["func.func"]`."""
    saved = [(op, clone(op), op.block, op.next) for op in outside(rewriter.module, anchors)]
    yield
    undone: set[int] = set()
    restored: dict[Op | None, Op] = {}
    for op, original, block, following in reversed(saved):
        undone.update(inner.id for inner in op.walk() + original.walk())
        place = op if op.block is block else restored.get(following, following)
        block.insert(original, place if place and place.block is block else None)
        op.erase()
        restored[op] = original
    rewriter.remarks[:] = [remark for remark in rewriter.remarks if remark.op not in undone]


def outside(parent: Op, anchors: Sequence[str]) -> list[Op]:
    """An op that defines a value has to stay the one that its users know."""
    found = []
    for op in parent.children() if anchors else []:
        if op.name == anchors[0] or (anchors[0] == "any" and op.has("isolated")):
            found += outside(op, anchors[1:])
        elif op.results or op.operands or op.live_ins():
            raise op.error(f"has values, so acclab cannot nest a pass on a {anchors[0]} beside it")
        else:
            found.append(op)
    return found
