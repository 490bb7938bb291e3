"""FileCheck, after LLVM's command guide. `acclab lit` and the lessons always use this one.

`directives` finds the check lines, `check_pattern` reads what each asks for, and `matcher` looks
for that in the input. What it lacks, it refuses by name.
"""

from .directives import BadCheck, CheckOptions, UnsupportedCheck, read_directives
from .matcher import Mismatch, file_check

__all__ = [
    "BadCheck",
    "CheckOptions",
    "Mismatch",
    "UnsupportedCheck",
    "file_check",
    "read_directives",
]
