"""Reads the log of `--mlir-print-ir-after-all` as a run, so that any LLVM pass can be looked at.

A log has only the IR around each pass. `dumps` finds it, `placing` says which op of the program a
dump shows, `stages` puts the run together, `renames` follows symbols from one to the next,
and `matching` infers the edits between them.
"""

from .dumps import is_log
from .stages import read_log

__all__ = ["is_log", "read_log"]
