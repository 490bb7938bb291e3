"""LLVM's passes as steps of a run."""

import subprocess
import sys
from pathlib import Path

import pytest

import acclab
from acclab.cli import main
from acclab.driver.flags import FlagParser, Pipeline, read_pass_flags
from acclab.ir import Error, print_ir
from acclab.llvm.opt_steps import ToolFailed, llvm_pass_names
from acclab.passes.pipeline import find_pass
from acclab.passes.stepping import one_edit

LIVE_IN = "offload-livein-value-canonicalization"
PROGRAMS = sorted((Path(__file__).parents[2] / "data/programs").glob("*.fir"))

TWO_REGIONS = """
func.func @f(%out: memref<i32>) {
  %shared = arith.constant 1 : i32
  %inner = arith.constant 2 : i32 loc("mine.f90":7:3)
  memref.store %shared, %out[] : memref<i32>
  acc.serial {
    %sum = arith.addi %shared, %inner : i32
    memref.store %sum, %out[] : memref<i32>
    acc.yield
  }
  return
}"""

TWO_LOOPS = """
func.func @f(%a: i32, %n: index, %out: memref<i32>) {
  scf.for %i = %n to %n step %n {
    %x = arith.addi %a, %a : i32
    memref.store %x, %out[] : memref<i32>
  }
  scf.for %i = %n to %n step %n {
    %x = arith.addi %a, %a : i32
    memref.store %x, %out[] : memref<i32>
  }
  return
}"""


@pytest.fixture
def build(tmp_path, fir_opt):
    """Makes a build of fir-opt out of a line of shell, in which $REAL is the real one."""

    def make(line):
        path = tmp_path / "my build"
        path.write_text(
            f'#!/bin/sh\nREAL={fir_opt}\n[ "$1" = --help ] && exec $REAL --help\n{line}\n'
        )
        path.chmod(0o755)
        return str(path)

    return make


def edits(run):
    return [(edit.action, edit.subject) for edit in run.stages[-1].edits]


def read_flags(*words):
    return read_pass_flags(FlagParser("test"), words).pipeline.passes


def test_flags_keep_their_order_and_can_be_written_again():
    passes = read_flags(
        "--cse", "--llvm-pass", "canonicalize=max-iterations=1", "-cse", "-llvm-pass=func.func(cse)"
    )
    assert [each.text for each in passes] == [
        "cse",
        "llvm:canonicalize{max-iterations=1}",
        "cse",
        "llvm:func.func(cse)",
    ]
    assert read_flags(*Pipeline(passes).flags()) == passes
    assert [find_pass(each.text) for each in passes] == passes


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--llvm-pass="], "needs a name"),
        (["--llvm-pass=cse", "--llvm-tool=nowhere/fir-opt"], "cannot run 'nowhere/fir-opt'"),
        (["--llvm-pass=cse", "--load-pass-plugin=lost.so"], "cannot read the plugin lost.so"),
        (["--cse", f"--llvm-tool={sys.executable}"], "runs only LLVM's passes"),
        (["--cse", "--load-pass-plugin=mine.so"], "name its pass with --llvm-pass"),
    ],
)
def test_bad_flags_are_refused(words, message):
    with pytest.raises(Error, match=message):
        read_flags(*words)


def test_without_llvm_a_step_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Error, match="neither fir-opt nor mlir-opt"):
        acclab.apply(acclab.parse(TWO_REGIONS), "llvm:cse")


@pytest.mark.slow
@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_a_mixed_pipeline_equals_fir_opt(path, fir_opt, capsys):
    flags = ["--cse", "--llvm-pass=canonicalize", f"--{LIVE_IN}"]
    assert main(["opt", "--llvm", "22", str(path), *flags]) == 0
    real = [fir_opt, path, "--cse", "--canonicalize", f"--{LIVE_IN}"]
    assert capsys.readouterr().out == subprocess.check_output(real, text=True)


def test_moves_and_clones_are_those_of_acclabs_own_pass(fir_opt):
    program = acclab.parse(TWO_REGIONS)
    ours, theirs = (acclab.apply(program, each) for each in (LIVE_IN, f"llvm:{LIVE_IN}"))

    def identities(run):
        return [(op.name, op.id, op.origin, op.place, op.loc) for op in run.result.walk()]

    assert identities(theirs) == identities(ours)
    assert sorted(edits(theirs)) == [
        ("changed", "%sum = arith.addi"),
        ("cloned", "%c1_i32_0 = arith.constant"),
        ("moved", "%inner = arith.constant"),
    ]
    assert str(program) == str(acclab.parse(TWO_REGIONS))


@pytest.mark.parametrize("name", ["cse", "flang-licm", LIVE_IN])
def test_real_ir_keeps_the_ids_that_acclabs_own_pass_keeps(name, fir_opt):
    program = acclab.apply(
        acclab.load("relax_loop_invariants"), [] if name == "cse" else "cse"
    ).result

    def old_ids(each):
        ops = acclab.apply(program, each, acclab.LLVM_22).result.walk()
        return [op.id if op.id < program.next_id else ("clone", op.origin) for op in ops]

    assert old_ids(f"llvm:{name}") == old_ids(name)


def test_a_pass_that_does_nothing_has_no_edits(fir_opt):
    run = acclab.apply(acclab.parse(TWO_REGIONS), "llvm:cse")
    assert run.remarks == []
    assert str(run.result) == str(run.input)


def test_equal_ops_are_told_apart_and_get_names_of_their_own(fir_opt):
    run = acclab.apply(acclab.parse(TWO_LOOPS), "llvm:loop-invariant-code-motion")
    sums = [op.id for op in run.input.walk() if op.name == "arith.addi"]
    assert [(edit.outcome, edit.op) for edit in run.remarks] == [
        ("moved out of scf.for", id) for id in sums
    ]
    again = acclab.parse(str(run.result))
    assert print_ir(again, renumber=True) == print_ir(run.result, renumber=True)


def test_cse_replaces_a_whole_chain(fir_opt):
    program = acclab.parse("""
    func.func @f(%a: i32) -> (i32, i32) {
      %x = arith.addi %a, %a : i32
      %y = arith.muli %x, %x : i32
      %x2 = arith.addi %a, %a : i32
      %y2 = arith.muli %x2, %x2 : i32
      %dead = arith.subi %a, %a : i32
      return %y, %y2 : i32, i32
    }""")
    outcomes = [edit.outcome for edit in acclab.apply(program, "llvm:cse").remarks]
    assert outcomes == ["replaced by %x", "replaced by %y", "erased"]


def test_an_inlined_op_is_a_clone_with_llvms_own_location(fir_opt, mlir_opt):
    program = acclab.parse("""
    func.func @twice(%a: i32) -> i32 {
      %sum = arith.addi %a, %a : i32 loc("a.f90":2:3)
      return %sum : i32
    }
    func.func @f(%b: i32) -> i32 {
      %r = call @twice(%b) : (i32) -> i32 loc("a.f90":9:1)
      return %r : i32
    }""")
    run = acclab.apply(program, acclab.llvm_pass("inline", mlir_opt))
    model, copy = (op for op in run.result.walk() if op.name == "arith.addi")
    assert copy.origin == model.id
    assert repr(copy.loc) == 'callsite("a.f90":2:3 at "a.f90":9:1)'


def test_an_op_with_a_fused_location_stays_itself(fir_opt):
    program = acclab.parse("""
    func.func @f(%a: i32) -> i32 {
      %one = arith.constant 1 : i32
      %two = arith.constant 2 : i32
      %x = arith.addi %a, %one : i32
      %y = arith.addi %x, %two : i32
      return %y : i32
    }""")
    run = acclab.apply(program, "llvm:canonicalize")
    (left,) = (op for op in run.result.walk() if op.name == "arith.addi")
    assert repr(left.loc).startswith("fused")
    assert left.result.name == "%y"


def test_a_step_cannot_be_stopped_at_an_edit(fir_opt):
    run = acclab.apply(acclab.parse(TWO_REGIONS), f"llvm:{LIVE_IN}")
    assert not acclab.explore(run).panes.history["live"]
    with pytest.raises(Error, match="not between its edits"):
        one_edit(run, 1, 1)


@pytest.mark.parametrize("text", ["acc-implicit-data", "func.func(cse),acc-implicit-data"])
def test_implicit_data_gets_its_analyses(text, fir_opt):
    run = acclab.apply(acclab.load("saxpy_implicit_data"), f"llvm:{text}")
    assert "acc.copyin" in {edit.op_name for edit in run.remarks if edit.action == "created"}
    assert acclab.ask_llvm(run).agrees


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("canonicalise", "did you mean 'canonicalize'"),
        ("canonicalize{speed=1}", "no such option speed"),
        ("o=file", "unknown .* pass 'o'"),  # a flag of the tool is no pass
    ],
)
def test_a_wrong_pass_is_refused(text, message, fir_opt):
    with pytest.raises(Error, match=message):
        acclab.apply(acclab.parse(TWO_REGIONS), acclab.llvm_pass(text))
    assert "canonicalize" in llvm_pass_names()


@pytest.mark.parametrize(("end", "crashed"), [("kill -SEGV $$", True), ("exit 1", False)])
def test_a_failure_names_the_step_and_the_cause(end, crashed, build):
    step = acclab.llvm_pass("cse", build(f"echo 'the cause' >&2; {end}"))
    with pytest.raises(ToolFailed, match=r"(?s)in llvm:cse, my build.*the cause") as caught:
        acclab.apply(acclab.parse(TWO_REGIONS), step)
    assert caught.value.crashed == crashed


def test_the_tools_warnings_are_passed_on(build):
    step = acclab.llvm_pass("cse", build('echo careful >&2; exec $REAL "$@"'))
    with pytest.warns(UserWarning, match="careful"):
        acclab.apply(acclab.parse(TWO_REGIONS), step)


def test_compare_blames_the_real_pass(build):
    step = acclab.llvm_pass("cse", build('$REAL "$@" | sed s/arith.mulf/arith.addf/'))
    run = acclab.apply(acclab.load("saxpy_implicit_data"), ["cse", step, "cse"])
    assert str(acclab.compare(run)).startswith("llvm:cse changed what the program does")


def test_two_builds_are_compared(build, fir_opt, capsys):
    patched = build('$REAL "$@" | sed s/arith.addi/arith.subi/')
    program, passes = acclab.parse(TWO_REGIONS), ["cse", "llvm:cse", "cse"]
    assert acclab.compare_builds(program, passes, fir_opt, fir_opt).agrees
    found = acclab.compare_builds(program, passes, fir_opt, patched)
    assert found.step == 2
    assert "-      %sum = arith.addi %shared, %inner" in found.diff
    acclab.explore(found.before, against=found.after, titles=["before", "after"])
    with pytest.raises(Error, match="none of the passes is LLVM's"):
        acclab.compare_builds(program, "cse", fir_opt, patched)

    command = ["diff-builds", "saxpy_implicit_data", "--llvm-pass=cse", "--before", fir_opt]
    assert main([*command, "--after", fir_opt]) == 0
    assert main([*command, "--after", build('$REAL "$@" | sed s/mulf/addf/')]) == 1
    assert "first differ after pass 1, llvm:cse" in capsys.readouterr().out


def test_a_plugin_that_does_not_load_is_an_error(fir_opt, tmp_path):
    (plugin := tmp_path / "broken.so").write_text("not a library")
    with pytest.raises(Error, match="cannot load the plugin"):
        acclab.apply(acclab.parse(TWO_REGIONS), acclab.llvm_pass("cse", plugins=[plugin]))


@pytest.mark.slow
def test_a_compiled_plugin_runs(mlir_headers, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    source = Path(__file__).with_name("drop_stores.cpp")
    flags = ["-std=c++17", "-shared", "-fPIC", f"-I{mlir_headers}"]
    subprocess.run(["g++", *flags, source, "-o", "drop.so"], check=True)
    words = ["--load-pass-plugin=drop.so", "--llvm-pass=drop-stores", "--remarks"]
    assert main(["opt", "pointer_cast", *words]) == 0
    assert "llvm:drop-stores: fir.store erased" in capsys.readouterr().err


def test_a_build_that_fails_is_a_result_too(fir_opt, tmp_path):
    broken = tmp_path / "fir-opt"
    broken.write_text(
        f'#!/bin/sh\ncase "$*" in *cse*) echo no >&2; exit 1;; esac\nexec {fir_opt} "$@"\n'
    )
    broken.chmod(0o755)
    found = acclab.compare_builds(acclab.load("pointer_cast"), "llvm:cse", broken, fir_opt)
    assert (found.agrees, found.step, found.failed) == (False, 1, "before")
    assert "-      %9 = fir.convert" in found.diff
