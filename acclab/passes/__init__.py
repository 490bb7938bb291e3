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
from .pipeline import PASSES, Pass, Run, Stage, apply
from .rewriter import Remark, Rewriter

__all__ = ["PASSES", "Pass", "Remark", "Rewriter", "Run", "Stage", "apply"]
