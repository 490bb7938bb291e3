"""Runs tests in the form of LLVM's lit tests. A test file is data: no shell ever reads it."""

from .lesson import Result, file_check, lit, passes_of
from .runner import SectionResult, find_tests, run_file, run_tests, run_text

__all__ = [
    "Result",
    "SectionResult",
    "file_check",
    "find_tests",
    "lit",
    "passes_of",
    "run_file",
    "run_tests",
    "run_text",
]
