"""The passes, one to a file, and the rewriter and pipeline that they run in."""

from . import cse, live_in, outline
from .pipeline import PASSES, Pass, Run, Stage, apply
from .rewriter import Remark, Rewriter

__all__ = ["PASSES", "Pass", "Remark", "Rewriter", "Run", "Stage", "apply", "cse", "live_in", "outline"]
