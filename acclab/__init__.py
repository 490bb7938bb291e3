"""acclab teaches how MLIR and Flang compile OpenACC. These names are its public interface."""

from .ir import LLVM_22, RULES, Error
from .ir.interfaces import OperationMove
from .loading import examples, load, parse
from .notebook import apply, ask_llvm, compare, explore, load_log, show, simulate

__all__ = [
    "LLVM_22",
    "RULES",
    "Error",
    "OperationMove",
    "apply",
    "ask_llvm",
    "compare",
    "examples",
    "explore",
    "load",
    "load_log",
    "parse",
    "show",
    "simulate",
]
