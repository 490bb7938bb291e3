"""The passes, one to a file, and the rewriter and pipeline that they run in."""

from .analysis.alias import Aliases
from .builder import Builder
from .generic import cse, licm  # noqa: F401
from .generic.fold import constant_of, fold
from .openacc import firstprivate_map, implicit_data, implicit_declare, live_in, recipes  # noqa: F401
from .options import options_of
from .patterns import Pattern, apply_patterns_greedily, pattern
from .pipeline import PASSES, Pass, Run, Stage, apply, find_pass, register
from .plugins import load_plugin, plugin_errors
from .remarks import Reason, Remark
from .rewriter import Point, Rewriter, after, before, end_of, start_of
from .to_gpu import compute_lowering, kernel_outlining, outline  # noqa: F401
from .to_llvm import directives  # noqa: F401

__all__ = [
    "PASSES",
    "Aliases",
    "Builder",
    "Pass",
    "Pattern",
    "Point",
    "Reason",
    "Remark",
    "Rewriter",
    "Run",
    "Stage",
    "after",
    "apply",
    "apply_patterns_greedily",
    "before",
    "constant_of",
    "end_of",
    "find_pass",
    "fold",
    "load_plugin",
    "options_of",
    "pattern",
    "plugin_errors",
    "register",
    "start_of",
]
