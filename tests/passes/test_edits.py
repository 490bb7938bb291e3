"""One account of the edits, whoever ran the pass."""

import subprocess

import acclab
from acclab.passes.edits import edits_between, ops_by_id, successors_in

TWINS = """
func.func @f(%n: i32) -> i32 {
  %a = arith.addi %n, %n : i32
  %b = arith.addi %n, %n : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
}
"""


def edits(run):
    old, new = ops_by_id(run.input), ops_by_id(run.result)
    found = edits_between(old, new, successors_in(run.remarks))
    return [(edit.action, edit.op.name) for edit in found if not edit.implied]


def test_cse_is_one_replacement_as_a_pass_a_step_and_a_log(mlir_opt, tmp_path):
    flags = ["--cse", "--mlir-print-ir-before-all", "--mlir-print-ir-after-all"]
    done = subprocess.run([mlir_opt, *flags], input=TWINS, text=True, capture_output=True)
    (tmp_path / "cse.log").write_text(done.stderr)
    runs = [
        acclab.apply(acclab.parse(TWINS), "cse"),
        acclab.apply(acclab.parse(TWINS), acclab.llvm_pass("cse", tool=mlir_opt)),
        acclab.load_log(tmp_path / "cse.log"),
    ]
    for run in runs:
        assert edits(run) == [("replaced", "arith.addi")]
        assert [remark.action for remark in run.stages[1].edits] == ["replaced"]


def test_a_construct_and_its_loops_are_each_one_edit():
    run = acclab.apply(acclab.load("fill"), ["acc-recipe-materialization", "acc-compute-lowering"])
    old, new = ops_by_id(run.input), ops_by_id(run.result)
    found = edits_between(old, new, successors_in(run.remarks))
    became = [(edit.op.name, edit.other.name) for edit in found if edit.became]
    assert became == [("acc.parallel", "acc.kernel_environment"), ("acc.loop", "scf.parallel")]


def test_a_function_that_flang_renames_is_one_edit(flang, tmp_path):
    (tmp_path / "twice.f90").write_text("subroutine twice(x)\n  x = 2 * x\nend\n")
    flags = ["-fc1", "-emit-llvm", "-mmlir", "--mlir-print-ir-after-all", "twice.f90"]
    done = subprocess.run([flang, *flags], cwd=tmp_path, text=True, capture_output=True)
    (tmp_path / "twice.log").write_text(done.stderr)
    run = acclab.load_log(tmp_path / "twice.log")
    [stage] = [stage for stage in run.stages if "external-name-interop" in stage.name]
    assert [(edit.action, edit.op_name) for edit in stage.edits] == [("changed", "func.func")]
    assert stage.module.functions()[0].id == run.input.functions()[0].id
