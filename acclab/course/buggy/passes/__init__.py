"""The compiler's own three passes. `compiler.source` shows each file as it is, to paste into a cell."""
