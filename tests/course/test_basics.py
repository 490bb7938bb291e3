"""What the lessons say of blocks, HLFIR, CHECK lines, memrefs, the pipeline and patterns is so."""

import re
import subprocess

import nbformat
import pytest

import acclab
from acclab.course.lit import lit
from acclab.driver.bundled import DATA, NOTEBOOKS
from acclab.ir import print_ir

LIVE_IN = "offload-livein-value-canonicalization"


def source(lesson, cell_id):
    [path] = NOTEBOOKS.glob(f"{lesson}_*.ipynb")
    return next(cell.source for cell in nbformat.read(path, 4).cells if cell.id == cell_id)


def ir_in(lesson, cell_id):
    return source(lesson, cell_id).split('"""')[1]


def names(op):
    return [each.name for each in op.walk()]


def live_ins(program):
    [region] = [op for op in program.walk() if op.name in ("acc.kernels", "acc.serial")]
    return [value.op.name for value in region.live_ins()]


def clauses(text):
    return re.findall(r"= acc\.(copyin|firstprivate) varPtr", text)


def test_only_a_block_on_every_path_dominates():
    text = ir_in("00", "blocks-try")
    assert acclab.simulate(acclab.parse(text), "magnitude", [-2.0, True]).result == 2
    wrong = acclab.parse(text.replace("return %result", "return %x"))
    assert acclab.simulate(wrong, "magnitude", [-2.0, True]).result == -2
    with pytest.raises(acclab.Error, match="must dominate"):
        acclab.parse(text.replace("return %result", "return %flipped"))


def test_the_constant_is_a_live_in_only_in_fir():
    assert live_ins(acclab.parse(ir_in("00", "hlfir"))) == ["hlfir.declare"] * 2
    assert sorted(live_ins(acclab.load("add_one"))) == ["arith.constant", *["fir.declare"] * 2]


def test_the_hlfir_is_flangs(flang):
    command = [flang, "-fc1", "-fopenacc", "-emit-hlfir", DATA / "add_one.f90", "-o", "-"]
    real = acclab.parse(subprocess.check_output(command, text=True))
    shown = acclab.parse(ir_in("00", "hlfir"))
    assert print_ir(real).splitlines()[2:] == print_ir(shown).splitlines()[2:]


def test_only_check_not_tells_a_move_from_a_clone():
    test = ir_in("01", "check-lines-try")
    assert lit(test).passed
    assert lit(test.replace("%one = arith.constant 1", "%one = arith.constant 17")).passed
    assert "arith.constant" in lit(test.replace(f"--{LIVE_IN} ", "")).complaint
    cloned = test.replace("  return", "  fir.store %one to %out : !fir.ref<i32>\n  return")
    assert not lit(cloned).passed
    assert lit(cloned.replace("// CHECK-NOT: arith.constant\n", "")).passed


@pytest.mark.parametrize(
    ("construct", "end", "wanted"),
    [
        ("acc.serial", "acc.yield", ["copyin", "firstprivate"]),
        ("acc.kernels", "acc.terminator", ["copyin", "copyin"]),
    ],
)
def test_memrefs_get_the_clauses_that_mlir_gives(construct, end, wanted, mlir_opt):
    text = ir_in("02", "memref-try").replace("acc.serial", construct).replace("acc.yield", end)
    ours = print_ir(acclab.apply(acclab.parse(text), "acc-implicit-data").result)
    real = subprocess.check_output([mlir_opt, "--acc-implicit-data"], input=text, text=True)
    assert clauses(ours) == clauses(real) == wanted


def test_flang_runs_the_passes_in_the_tables_order(flang, tmp_path):
    flags = (
        "-fc1 -fopenacc -O2 -emit-llvm -mmlir --enable-fir-licm -mmlir --mlir-print-ir-before-all"
    )
    command = [flang, *flags.split(), DATA / "add_one.f90", "-o", tmp_path / "add_one.ll"]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    assert "unsupported OpenACC operation: acc.kernels" in log
    ran = re.findall(r"IR Dump Before .*\(([\w-]+)\)", log)
    assert not [name for name in ran if name.startswith(("acc-", "offload-"))]
    cells = re.findall(r"(?m)^\| \d\. [^|]*\|([^|]*)\|", source("05", "pipeline"))
    listed = re.findall(r"`(\w[\w-]*)`", "".join(cells))
    assert len(listed) == 10
    remaining = iter(ran)
    assert all(name in remaining for name in listed)


def test_cse_undoes_the_live_in_pass():
    cloned = acclab.apply(acclab.load("set_first"), LIVE_IN).result
    assert "fir.shape" not in live_ins(cloned)
    assert "fir.shape" in live_ins(acclab.apply(cloned, "cse").result)


@pytest.mark.parametrize("fold", [True, False])
def test_the_driver_repeats_the_pattern_and_folds(fold):
    cell = source("07", "patterns-try").replace("neighbour])", f"neighbour], fold={fold})")
    exec(cell.rpartition("\n")[0], namespace := {"acclab": acclab})
    result = acclab.apply(namespace["doubled"], namespace["forward_neighbours"]).result
    assert "fir.load" not in names(result)
    assert ("arith.addi" in names(result)) != fold
    assert acclab.simulate(result, "doubled", [0]).result == 42
