"""The passes, one to a file, and the rewriter and pipeline that they run in."""

from . import (  # noqa: F401
    cse,
    firstprivate_map,
    implicit_data,
    implicit_declare,
    licm,
    live_in,
    live_in_drafts,
    outline,
    recipes,
    to_llvm,
)
from .alias import Aliases
from .pipeline import PASSES, Pass, Run, Stage, apply
from .rewriter import Remark, Rewriter, after, before, end_of, start_of

__all__ = [
    "PASSES", "Aliases", "Pass", "Remark", "Rewriter", "Run", "Stage", "after", "apply", "before",
    "end_of", "start_of",
]  # fmt: skip
