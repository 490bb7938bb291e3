"""Does acclab read, transform and print Flang's IR as fir-opt 22 does, byte for byte?

    python benchmarks/agreement.py data/programs
    python benchmarks/agreement.py OpenACCV-V/Tests

Each Fortran file of the folder is lowered to FIR and to HLFIR. It names each difference, and then
gives the totals. It needs flang and fir-opt of LLVM 22.
"""

import argparse
import subprocess
import sys
from collections import Counter
from pathlib import Path

import acclab
from acclab.ir import print_ir
from acclab.llvm.flang import lower
from acclab.llvm.toolchain import find_tool

PASSES = [
    "cse",
    "flang-licm",
    "acc-implicit-declare",
    "offload-livein-value-canonicalization",
    "acc-initialize-fir-analyses",
    "acc-implicit-data",
]


def agreements(text: str, fir_opt: str) -> dict[str, bool] | None:
    """None if fir-opt itself fails, so that there is nothing to compare with."""
    flags = {
        "custom form": [],
        "generic form": ["--mlir-print-op-generic"],
        "after the passes": [f"--{name}" for name in PASSES],
    }
    theirs = {}
    for measure, words in flags.items():
        done = subprocess.run([fir_opt, *words], input=text, capture_output=True, text=True)
        if done.returncode:
            return None
        theirs[measure] = done.stdout.strip()
    try:
        program = acclab.parse(text, "<stdin>")
        result = acclab.apply(program, PASSES, acclab.LLVM_22).result
        from_generic = acclab.parse(theirs["generic form"])
    except acclab.Error as error:
        print(error)
        return dict.fromkeys(flags, False)
    ours = {
        "custom form": print_ir(from_generic, renumber=True),
        "generic form": print_ir(program, generic=True, renumber=True),
        "after the passes": print_ir(result, renumber=True),
    }
    return {measure: ours[measure] == theirs[measure] for measure in flags}


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare acclab's IR with that of fir-opt 22.")
    parser.add_argument("path", type=Path, help="a folder of Fortran programs")
    sources = sorted(parser.parse_args().path.glob("*.[fF]90"))
    fir_opt = find_tool("fir-opt")
    if not fir_opt or not sources:
        parser.error("it needs fir-opt, and a folder with .f90 or .F90 files")

    compared: Counter[str] = Counter()
    same: Counter[str] = Counter()
    left_out: Counter[str] = Counter()
    for source in sources:
        for form in ("fir", "hlfir"):
            try:
                found = agreements(lower(source, form), fir_opt)
            except acclab.Error:
                left_out[f"{form}: flang does not lower it"] += 1
                continue
            if found is None:
                left_out[f"{form}: fir-opt fails"] += 1
                continue
            for measure, agrees in found.items():
                compared[f"{form}, {measure}"] += 1
                same[f"{form}, {measure}"] += agrees
                if not agrees:
                    print(f"{source.name} differs: {form}, {measure}", flush=True)

    for measure, count in compared.items():
        print(f"{same[measure]} of {count} the same: {measure}")
    for cause, count in left_out.items():
        print(f"{count} left out, {cause}")
    return int(not compared or same != compared)


if __name__ == "__main__":
    sys.exit(main())
