"""The passes, one to a file, and the rewriter and pipeline that they run in."""

from .analysis.alias import Aliases
from .generic import cse, licm  # noqa: F401
from .openacc import (  # noqa: F401
    firstprivate_map,
    implicit_data,
    implicit_declare,
    live_in,
    live_in_drafts,
    recipes,
)
from .options import options_of
from .pipeline import PASSES, Pass, Run, Stage, apply, find_pass, register
from .plugins import load_plugin, plugin_errors
from .remarks import Reason, Remark
from .rewriter import Rewriter, after, before, end_of, start_of
from .to_gpu import outline  # noqa: F401
from .to_llvm import directives  # noqa: F401

__all__ = [
    "PASSES", "Aliases", "Pass", "Reason", "Remark", "Rewriter", "Run", "Stage", "after", "apply", "before",
    "end_of", "find_pass", "load_plugin", "options_of", "plugin_errors", "register", "start_of",
]  # fmt: skip
