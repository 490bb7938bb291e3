"""One table of ops for each dialect. `rows.py` explains a row, and `syntax.py` its template."""

from . import acc, arith, builtin, control, fir, gpu, hlfir, llvm, memref, omp

__all__ = ["acc", "arith", "builtin", "control", "fir", "gpu", "hlfir", "llvm", "memref", "omp"]
