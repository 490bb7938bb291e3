"""Logs of the real tools, each stage against the same pipeline stopped there."""

import subprocess
import warnings
from functools import cache
from itertools import product

import pytest

import acclab
from acclab.ir import Source, print_ir
from acclab.llvm.logs import read_log

pytestmark = pytest.mark.slow


def function(name, number):
    return f"""func.func @{name}(%a: i32) -> i32 {{
      %c = arith.constant {number} : i32
      %d = arith.constant {number} : i32
      %r = arith.muli %c, %d : i32
      %s = arith.addi %r, %a : i32
      return %s : i32
    }}
    """


UNUSED = "func.func private @unused()\n"
FLAT = function("f", 2) + function("g", 3) + function("h", 4) + UNUSED
GPU = f"gpu.module @k {{\n{function('f', 2)}}}\n{function('g', 3)}{UNUSED}"
NESTED = f"module @a {{\n{function('f', 2)}}}\nmodule @b {{\n{function('g', 3)}}}\n{UNUSED}"
NAMELESS = NESTED.replace("module @a", "module").replace("module @b", "module")
NAMESAKES = NESTED.replace("@g", "@f")
INNER = "builtin.module"
# A program, and its passes, each with the ops that it is nested in.
CASES = {
    "module": (FLAT, ["cse", "symbol-dce", "canonicalize"]),
    "functions first": (FLAT, ["func.func/cse", "func.func/canonicalize", "symbol-dce"]),
    "functions last": (FLAT, ["symbol-dce", "func.func/cse", "func.func/canonicalize"]),
    "gpu": (GPU, ["symbol-dce", "gpu.module/func.func/cse", "gpu.module/canonicalize"]),
    "nested": (NESTED, [f"{INNER}/cse", f"{INNER}/func.func/canonicalize", "symbol-dce"]),
    "nameless": (NAMELESS, ["symbol-dce", f"{INNER}/cse", f"{INNER}/canonicalize"]),
    "namesakes": (NAMESAKES, ["symbol-dce", f"{INNER}/func.func/cse", f"{INNER}/canonicalize"]),
}
BEFORE, AFTER = "--mlir-print-ir-before-all", "--mlir-print-ir-after-all"
CHANGE, SERIAL = "--mlir-print-ir-after-change", "--mlir-disable-threading"
MOMENTS = [[BEFORE, AFTER], [AFTER], [BEFORE], [BEFORE, AFTER, CHANGE], [AFTER, CHANGE]]
THREADS = [[], [SERIAL], [SERIAL, "--mlir-print-ir-module-scope"]]
STYLES = [
    [],
    ["--mlir-print-debuginfo"],
    ["--mlir-print-op-generic", "--mlir-timing"],
    ["--mlir-print-local-scope"],
]


def pipeline(passes):
    nested = [each.replace("/", "(") + ")" * each.count("/") for each in passes]
    return f"--pass-pipeline=builtin.module({','.join(nested)})"


def output(command, text=None, stdout=subprocess.PIPE):
    done = subprocess.run(
        command, input=text, stdout=stdout, stderr=subprocess.STDOUT, text=True, timeout=60
    )
    return done.stdout


@cache
def stopped(tool, text, passes):
    return print_ir(acclab.parse(output([tool, pipeline(passes)], text)), renumber=True)


def read(log, first=None):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return read_log(Source("passes.log", log), first), [str(each.message) for each in caught]


@pytest.mark.parametrize("case", CASES)
def test_each_stage_is_the_pipeline_stopped_there(case, mlir_opt):
    text, passes = CASES[case]
    names = ["input", *(each.rpartition("/")[2] for each in passes)]
    states = [stopped(mlir_opt, text, tuple(passes[:n])) for n in range(len(names))]
    # The styles take turns, so that any four cases in a row have each combination between them.
    for turn, (moments, threads) in enumerate(product(MOMENTS, THREADS), list(CASES).index(case)):
        flags = moments + threads + STYLES[turn % len(STYLES)]
        if BEFORE in flags and AFTER in flags:  # the log is enough by itself
            flags, first = [*flags, "-o", "/dev/null"], None
        else:
            first = acclab.parse(states[0]) if AFTER in flags else None
        log = output([mlir_opt, pipeline(passes), *flags], text)
        try:
            run, _ = read(log, first)
        except acclab.Error as error:
            assert case == "namesakes" and "several modules have a func.func @f" in str(error), (
                flags
            )
            assert not {BEFORE, AFTER, SERIAL} <= set(flags)
            continue
        assert [stage.name for stage in run.stages] == names, flags
        assert [print_ir(stage.module, renumber=True) for stage in run.stages] == states, flags
        assert all(stage.edits for stage in run.stages[1:]), flags


def test_a_first_pass_on_functions_adds_nothing_to_a_fortran_program(fir_opt):
    text = acclab.examples()["eos_routine_select_case"].read_text()
    passes = ("func.func/offload-livein-value-canonicalization", "cse", "acc-implicit-data")
    run, notes = read(output([fir_opt, pipeline(passes), BEFORE, AFTER], text))
    assert not notes
    assert [print_ir(stage.module, renumber=True) for stage in run.stages] == [
        stopped(fir_opt, text, passes[:n]) for n in range(4)
    ]


def test_flangs_log_reads_the_same_with_threads_and_can_be_compared(flang, tmp_path):
    (source := tmp_path / "p.f90").write_text(
        "real, save :: a(4) = 1\n!$acc parallel loop\ndo i = 1, 4\na(i) = a(i) + i\nend do\n"
        "print *, a\nend\n"
    )
    command = [flang, "-fc1", "-fopenacc", "-emit-llvm", source, "-o", tmp_path / "p.ll"]
    command += ["-mmlir", BEFORE, "-mmlir", AFTER]
    threaded, _ = read(output(command))
    serial, _ = read(output([*command, "-mmlir", SERIAL]))
    assert [(s.name, str(s.module)) for s in threaded.stages] == [
        (s.name, str(s.module)) for s in serial.stages
    ]
    comparison = acclab.compare(threaded)
    assert comparison.same and comparison.before.output.split() == ["2.", "3.", "4.", "5."]
    assert "HLFIR" in repr(comparison) and "fir-to-llvm-ir" in repr(comparison)
