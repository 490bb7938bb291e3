"""acclab teaches how MLIR and Flang compile OpenACC. These names are its public interface."""

import sys

from . import browser
from .course import find_lesson as lesson
from .course.converts import drafts  # noqa: F401  (registers lesson 2's passes)
from .driver.loading import examples, load, parse
from .ir import LLVM_22, RULES, Error
from .ir.interfaces import OperationMove
from .jupyter.notebook import (
    apply,
    ask_llvm,
    compare,
    exercise,
    experiment,
    explore,
    load_log,
    progress,
    review,
    show,
    simulate,
    workbench,
)
from .llvm.builds import compare_builds
from .llvm.opt_steps import llvm_pass
from .passes.borders import borders

__all__ = [
    "LLVM_22",
    "RULES",
    "Error",
    "OperationMove",
    "apply",
    "ask_llvm",
    "borders",
    "compare",
    "compare_builds",
    "examples",
    "exercise",
    "experiment",
    "explore",
    "lesson",
    "llvm_pass",
    "load",
    "load_log",
    "parse",
    "progress",
    "review",
    "show",
    "simulate",
    "workbench",
]


def load_ipython_extension(shell: object) -> None:
    """Add `%%mlir`, `%%fortran` and coloured IR. Importing acclab inside IPython does this too."""
    from .jupyter.magics import register

    register(shell)
    if browser.IN_BROWSER:
        from .cli import main
        from .jupyter.site_kernel import adapt

        adapt(shell, main)


if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    load_ipython_extension(_shell)
