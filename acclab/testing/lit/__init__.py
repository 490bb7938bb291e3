"""Runs tests in the form of LLVM's lit tests. A test file is data: no shell ever reads it."""

from .checking import check_output
from .commands import pass_names
from .runner import SectionResult, find_tests, run_file, run_tests, run_text

__all__ = [
    "SectionResult",
    "check_output",
    "find_tests",
    "pass_names",
    "run_file",
    "run_tests",
    "run_text",
]
