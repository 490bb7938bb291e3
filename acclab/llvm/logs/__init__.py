"""Reads the log of `--mlir-print-ir-after-all` as a run, so that any LLVM pass can be looked at.

A log has only the IR around each pass. `dumps` finds it, `placing` says which op of the program a
dump shows, `visits` puts the passes in order, `stages` makes the run, `renames` follows symbols
from one stage to the next, and `matching` infers the edits between them.
"""

from .dumps import is_log
from .stages import read_log

__all__ = ["is_log", "read_log"]
