"""How fast `acclab opt --cse` is beside fir-opt and xDSL, and how its time and memory grow.

    python benchmarks/reading.py

Each figure is a ratio of whole-process CPU times from this one run. A peer that is not installed
is left out (`pip install xdsl`).
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import acclab
from acclab.ir import print_ir
from acclab.llvm.toolchain import find_tool

ACCLAB = [sys.executable, "-m", "acclab", "opt", "--cse"]
XDSL = ["xdsl-opt", "--allow-unregistered-dialect", "--disable-verify", "-p", "cse"]


def many_functions(copies: int) -> str:
    """Flang's FIR for one program, with its functions repeated under new names."""
    module = acclab.load("jacobi_data_region")
    main = print_ir(module.functions()[0])
    others = [print_ir(op) for op in module.children() if op not in module.functions()]
    return "\n".join(
        [*others, *(re.sub(r"@\w+", f"@copy{n}", main, count=1) for n in range(copies))]
    )


def long_lines(count: int) -> str:
    """Lines of a megabyte, as nested derived types make them."""
    type = "f32"
    for level in range(14):
        type = f"!fir.type<level{level}{{left_component:{type},right_component:{type}}}>"
    return "\n".join(f'%v{n} = fir.alloca {type} {{bindc_name = "v{n}"}}' for n in range(count))


def measure(command: list[str], text: str) -> tuple[float, int]:
    """The CPU seconds and the peak memory of one run."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "input.mlir")).write_text(text)
        process = subprocess.Popen([*command, str(path)], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss


def main() -> None:
    for name, make, size in (("functions", many_functions, 30), ("long lines", long_lines, 4)):
        small, large = measure(ACCLAB, make(size)), measure(ACCLAB, text := make(10 * size))
        print(
            f"{name}: {text.count(chr(10)) + 1} lines, {len(text) / 2**20:.0f} MB; ten times the input takes "
            f"{large[0] / small[0]:.1f}x the time and {large[1] / small[1]:.1f}x the memory"
        )
    generic = print_ir(acclab.parse(many_functions(100)), generic=True, renumber=True)
    ours = measure(ACCLAB, generic)[0]
    if fir_opt := find_tool("fir-opt"):
        print(f"{ours / measure([fir_opt, '--cse'], generic)[0]:.1f}x the time of fir-opt")
    if shutil.which(XDSL[0]):
        print(f"{measure(XDSL, generic)[0] / ours:.1f}x the speed of xDSL")


if __name__ == "__main__":
    main()
