"""acclab teaches how MLIR and Flang compile OpenACC. These names are its public interface."""

from .ir import LLVM_22, RULES, Error
from .ir.interfaces import OperationMove
from .loading import examples, load, parse
from .notebook import apply, compare, explore, show, simulate

__all__ = [
    "LLVM_22",
    "RULES",
    "Error",
    "OperationMove",
    "apply",
    "compare",
    "examples",
    "explore",
    "load",
    "parse",
    "show",
    "simulate",
]
