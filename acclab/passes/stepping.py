"""Looks inside a run: the IR between two edits of one pass."""

import itertools
from contextlib import suppress
from functools import lru_cache

from ..ir import Error, Module
from .pipeline import Run, Stage
from .remarks import Remark
from .rewriter import Rewriter


class _Reached(BaseException):
    """Stops a pass. It is no `Exception`, so that a pass which catches those does not catch it."""


def one_edit(run: Run, stage: int, edit: int) -> Run:
    """A run of two stages: just before and just after one edit of a pass, both counted from 1.

    The pass is run again and stopped there. Halfway through a pass, the IR need not verify.
    """
    if run.inferred:
        raise Error("a log holds the IR only between passes, not between their edits")
    edits = run.stages[stage].edits
    a_pass = run.passes[stage - 1]
    if a_pass.is_external or a_pass.anchors:
        raise Error(f"{a_pass.name} gives the IR only when it is done, not between its edits")
    if not 1 <= edit <= len(edits):
        raise Error(f"{a_pass.name} made {len(edits)} edits, so there is no edit {edit}")
    before, after = (_after_edits(run, stage, count) for count in (edit - 1, edit))
    step = Stage(f"edit {edit} of {a_pass.name}", after, [edits[edit - 1]])
    return Run([a_pass], run.rules, [Stage("input", before, []), step])


@lru_cache(maxsize=4)  # one step's "after" is the next one's "before"
def _after_edits(run: Run, stage: int, count: int) -> Module:
    def watch(remark: Remark) -> None:
        if remark.kind == "Passed" and next(done) == count:
            raise _Reached

    module = run.stages[stage - 1].module
    a_pass = run.passes[stage - 1]
    done = itertools.count(1)
    if not count:
        return module
    rewriter = Rewriter(module.copy(), run.rules, a_pass.name)
    rewriter.watch = watch
    with suppress(_Reached):
        a_pass.run(rewriter)
    return rewriter.module
