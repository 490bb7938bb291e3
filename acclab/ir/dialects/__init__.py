"""One table of ops for each dialect. See `definitions.py`, and `asm/formats.py` for the formats."""

from . import acc, acc_codegen, affine, arith, builtin, control, fir, gpu, hlfir, llvm, memref, omp

__all__ = [
    "acc",
    "acc_codegen",
    "affine",
    "arith",
    "builtin",
    "control",
    "fir",
    "gpu",
    "hlfir",
    "llvm",
    "memref",
    "omp",
]
