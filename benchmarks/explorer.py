"""How fast the explorer redraws beside fir-opt and dot, and how that grows with the module.

    python benchmarks/explorer.py

Each figure is a ratio of median CPU times from this one run, child processes included. It ends
with the data that the browser is sent, so painting is not counted.
"""

import gc
import json
import resource
import shutil
import subprocess
from collections.abc import Callable
from itertools import cycle
from statistics import median

from reading import many_functions

import acclab
from acclab.llvm.toolchain import find_tool
from acclab.passes import Run
from acclab.widgets import Explorer

LIVE_IN = "offload-livein-value-canonicalization"
PASSES = ["cse", LIVE_IN, "acc-implicit-data"]


def seconds(work: Callable[[], object], times: int = 9) -> float:
    def clock() -> float:
        usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(usage.ru_utime + usage.ru_stime for usage in usages)

    def once() -> float:
        gc.collect()
        start = clock()
        work()
        return clock() - start

    return median(once() for _ in range(times))


def rule_switch(fir_opt: str, view: str) -> float:
    program = acclab.load("pointer_cast")
    explorer = acclab.explore(acclab.apply(program, PASSES), view=view)
    box, dot = explorer.rules["convert-remat"], explorer.export(".dot")
    text = str(program)

    def switch() -> None:
        box.value = not box.value
        json.dumps([explorer.picture, explorer.panes.history])

    def tools() -> None:
        for command, given in (([fir_opt, "--cse"], text), (["dot", "-Tsvg"], dot)):
            subprocess.run(command, input=given, text=True, capture_output=True, check=True)

    return seconds(switch) / seconds(tools)


def growth(copies: int) -> dict[str, float]:
    text = many_functions(copies)

    def first_picture() -> Explorer:
        return acclab.explore(acclab.apply(acclab.parse(text), PASSES))

    explorer = first_picture()
    stages, edits = cycle(range(len(PASSES))), cycle(explorer.panes.history["stages"][2]["edits"])
    return {
        "the first picture": seconds(first_picture, 3),
        "a step to the next pass": seconds(lambda: explorer.compare(n := next(stages), n + 1)),
        "a step to the next edit": seconds(lambda: explorer.compare(1, 2, next(edits))),
    }


def one_large_function(kernels: int, ops: int = 5000) -> str:
    """A function of about this many ops, half of them in `acc.parallel` regions."""
    lines = [f'%a{n} = fir.alloca f32 {{bindc_name = "a{n}"}}' for n in range(8)]
    steps = (ops // kernels - 6) // 2
    for n in range(kernels):
        load = f"fir.load %a{n % 8} : !fir.ref<f32>"
        lines += [f"%c{n} = arith.constant {n}.0 : f32", f"%h{n}_0 = {load}"]
        lines += [f"%h{n}_{i + 1} = arith.addf %h{n}_{i}, %c{n} : f32" for i in range(steps)]
        lines += ["acc.parallel {", f"%d0 = {load}"]
        lines += [f"%d{i + 1} = arith.mulf %d{i}, %c{n} : f32" for i in range(steps)]
        lines += [f"fir.store %d{steps} to %a{(n + 1) % 8} : !fir.ref<f32>", "acc.yield", "}"]
    return "\n".join(["func.func @large() {", *lines, "return", "}"])


def first_graph(kernels: int) -> float:
    """From the finished run to the first graph, against reading the text and running the passes."""
    text = one_large_function(kernels)

    def read_and_run() -> Run:
        return acclab.apply(acclab.parse(text), [LIVE_IN, "acc-implicit-data"])

    run = read_and_run()
    return seconds(lambda: acclab.explore(run), 5) / seconds(read_and_run, 5)


def main() -> None:
    if (fir_opt := find_tool("fir-opt")) and shutil.which("dot"):
        for view in ("listing", "graph"):
            print(f"a rule switch, {view}: {rule_switch(fir_opt, view):.2f}x fir-opt plus dot")
    for kernels in (5, 50, 250):
        ratio = first_graph(kernels)
        print(f"5,000 ops, {kernels} kernels, the first graph: {ratio:.2f}x reading plus passes")
    small, large = growth(3), growth(30)
    for name in small:
        print(f"ten times the functions, {name}: {large[name] / small[name]:.1f}x the time")


if __name__ == "__main__":
    main()
