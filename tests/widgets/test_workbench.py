"""Each control of the workbench, driven from code."""

import subprocess
import sys
from datetime import UTC, datetime

import pytest

import acclab
from acclab.ir import print_ir
from acclab.llvm import flang
from acclab.llvm import tools as real

LIVE_IN = "offload-livein-value-canonicalization"
REMAT = "OutlineRematerializationOpInterface"
IR = """func.func @f(%x: !fir.ref<i32>) {
  %one = arith.constant 1 : i32
  acc.serial {
    fir.store %one to %x : !fir.ref<i32>
    acc.yield
  }
  return
}"""
ODD = IR.replace("@f", r"""@"<script>$(false) `x` \\n \22 """ + "'''" + ' END"') + "\n// it's \\"
FORTRAN = "program p\n  integer :: i\n  i = 7\n  print *, i\nend program\n"
LOG = "".join(
    f"// -----// IR Dump {when} CSE (cse) //----- //\nmodule {{\n{text}\n}}\n"
    for when, text in [
        ("Before", IR.replace("  return", "  %c = arith.constant 2 : i32\n  return")),
        ("After", IR),
    ]
)


@pytest.fixture
def bench():
    return acclab.workbench("set_first", ["cse", LIVE_IN])


def paste(bench, text):
    bench.programs.new.click()
    bench.programs.editor.text = text
    bench.go.click()


def upload(bench, name, content):
    file = {"name": name, "type": "", "size": len(content), "last_modified": datetime.now(UTC)}
    bench.programs.upload.value = [file | {"content": memoryview(content)}]


def change(bench, button, subject, interface=REMAT):
    bench.panel.interface.value, bench.panel.subject.value = interface, subject
    button.click()


def passes(bench):
    return [stage.name for stage in bench.explorer.run.stages[1:]]


def inside(bench):
    region = next(op for op in bench.explorer.run.result.walk() if op.name == "acc.serial")
    return {op.name for op in region.walk()}


def test_passes_are_added_moved_and_removed(bench):
    bench.passes.adder.value = "flang-licm"
    assert passes(bench) == ["cse", LIVE_IN, "flang-licm"]
    bench.passes.rows.children[2].children[0].click()
    bench.passes.rows.children[0].children[1].click()
    assert passes(bench) == ["flang-licm", "cse", LIVE_IN]
    for _ in range(3):
        bench.passes.rows.children[0].children[2].click()
    assert (passes(bench), bench.problem) == ([], "")


def test_a_rule_is_switched_in_one_place_and_the_view_stays(bench):
    bench.explorer.view.value = "text"
    assert "fir.shape" in inside(bench)
    bench.panel.boxes["shape-remat"].value = False
    assert "fir.shape" not in inside(bench)
    assert bench.explorer.view.value == "text"
    assert not any(each.rules for each in bench.explorer.run.passes)


def test_an_interface_is_detached_and_that_is_undone(bench):
    change(bench, bench.panel.detach, "fir.shape")
    assert "fir.shape" not in inside(bench)
    bench.panel.changes.children[0].click()
    assert "fir.shape" in inside(bench)
    change(bench, bench.panel.attach, "fir.shap")
    assert "did you mean 'fir.shape'" in bench.problem


def test_a_parse_error_keeps_the_text_and_the_picture(bench):
    explorer, broken = bench.explorer, IR.replace("%one to", "%two to")
    paste(bench, broken)
    assert (bench.programs.editor.error_line, bench.programs.editor.text) == (4, broken)
    assert "%two" in bench.message.value and "last good run" in bench.status.value
    assert bench.explorer is explorer
    bench.programs.editor.text = IR
    bench.go.click()
    assert (bench.problem, bench.programs.editor.error_line) == ("", None)
    assert "arith.constant" in inside(bench)


def test_typed_text_outlives_examples_and_uploads(bench):
    bench.programs.editor.text = "one"
    bench.programs.choice.value = "set_first"
    assert "set_first" in bench.programs.editor.text
    bench.programs.editor.text = "two"
    upload(bench, "set_first edited", IR.encode())
    assert bench.run.input.functions()[0].symbol == "f"
    for label, text in [("set_first edited", "one"), ("set_first edited 2", "two")]:
        bench.programs.choice.value = label
        assert bench.programs.editor.text == text


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"ML\xefR", "bytecode"), (b"\xff", "UTF-8"), (b"}", "a.mlir:1:"), (b"", "empty")],
)
def test_a_bad_upload_is_explained(bench, content, words):
    upload(bench, "a.mlir", content)
    assert words in bench.problem
    assert bench.run.input.title == "set_first"


def test_a_log_brings_its_own_passes(bench, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.log").write_text(LOG)
    upload(bench, "a.log", LOG.encode())
    assert [edit.action for edit in bench.run.remarks] == ["erased"]
    assert bench.ask.disabled and "inferred" in bench.status.value
    exec(bench.python, names := {})
    assert names["run"].remarks == bench.run.remarks == acclab.workbench("a.log").run.remarks


def test_fortran_is_compiled_simulated_and_edited_as_ir(bench, flang):
    paste(bench, FORTRAN.replace("i = 7", "i = = 7"))
    assert bench.programs.editor.error_line == 3 and "input.f90" not in bench.problem
    bench.programs.editor.text = FORTRAN
    bench.simulate.click()
    assert bench.simulation.output.split() == ["7"]
    bench.edit_ir.click()
    assert "func.func @_QQmain" in bench.programs.editor.text and not bench.problem


def test_missing_tools_are_named(bench, monkeypatch):
    for module in (flang, real):
        monkeypatch.setattr(module, "find_tool", lambda name: None)
    bench.ask.click()
    assert "fir-opt" in bench.problem
    paste(bench, FORTRAN)
    assert "needs flang" in bench.problem


def test_the_simulator_runs_under_the_rules_as_ticked():
    bench = acclab.workbench()
    bench.simulate.click()
    assert bench.simulation.output.split() == ["42", "42"]
    bench.panel.boxes["convert-remat"].value = False
    assert bench.simulation is None
    bench.simulate.click()
    assert bench.simulation.fault


def test_a_subroutine_cannot_be_simulated_without_arguments(bench):
    bench.simulate.click()
    assert "type their values" in bench.problem


COUNTING = """func.func @twice(%n: i32) -> i32 {
  %r = arith.addi %n, %n : i32
  return %r : i32
}
func.func @forever() {
  cf.br ^again
^again:
  cf.br ^again
}"""


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("21", ""),
        ("1, 2", "2 are given"),
        ("open('x')", "as Python does"),
        ("1.5", "no such value"),
    ],
)
def test_simulate_takes_a_function_and_arguments(bench, typed, problem):
    paste(bench, COUNTING)
    bench.simulator.function.value, bench.simulator.arguments.value = "twice", typed
    bench.simulate.click()
    if problem:
        assert problem in bench.problem and bench.simulation is None
    else:
        assert (bench.simulation.result, bench.problem) == (42, "")


def test_a_long_simulation_shows_progress_and_can_be_stopped(bench):
    paste(bench, COUNTING)
    bench.simulator.function.value = "forever"
    bench.simulate.click()
    assert "Running" in bench.simulator.progress.value and bench.simulation is None
    bench.simulator.stop.click()
    bench.simulator.wait()
    assert "you stopped the run" in bench.simulation.fault.message


def test_another_program_ends_the_simulation_of_the_last(bench):
    paste(bench, COUNTING)
    bench.simulator.function.value = "forever"
    bench.simulate.click()
    bench.programs.choice.value = "two_devices"
    assert not bench.simulator.thread.is_alive()
    assert bench.simulation is None and not bench.outcome.children


def test_llvm_is_asked(fir_opt):
    bench = acclab.workbench("pointer_cast", ["cse", LIVE_IN])
    bench.ask.click()
    assert bench.answer.rules == ["convert-remat"]
    bench.panel.boxes["convert-remat"].value = False
    bench.ask.click()
    assert bench.answer.agrees


@pytest.mark.parametrize("origin", ["example", "typed", "file", "fortran"])
def test_the_python_and_the_command_reproduce_the_state(
    bench, origin, tmp_path, monkeypatch, request
):
    monkeypatch.chdir(tmp_path)
    if origin == "file":
        (tmp_path / "-it's $a.mlir").write_text(ODD)
        upload(bench, "-it's $a.mlir", ODD.encode())
    elif origin != "example":
        paste(bench, ODD if origin == "typed" else request.getfixturevalue("flang") and FORTRAN)
    bench.panel.boxes["constant-remat"].value = False
    bench.panel.boxes["speculate-addresses"].value = True
    change(bench, bench.panel.detach, "fir.shape")
    change(bench, bench.panel.attach, "!fir.llvm_ptr", "MappableType")
    assert bench.problem == "" and len(bench.run.rules.changes) == 2

    exec(bench.python, names := {})
    assert (str(names["run"].result), names["run"].rules) == (
        str(bench.run.result),
        bench.run.rules,
    )
    script = f'acclab() {{ "$0" -m acclab "$@"; }}\n{bench.command}'
    printed = subprocess.check_output(["sh", "-c", script, sys.executable], text=True)
    assert printed.strip() == print_ir(bench.run.result, renumber=True)


def test_markup_in_a_text_stays_text(bench):
    paste(bench, ODD)
    still = bench._repr_mimebundle_()["text/html"]
    upload(bench, "<script>.mlir", b"<script>")
    assert "<img" in still
    for html in (still, bench.code.value, bench.message.value):
        assert "<script" not in html and "&lt;script" in html


@pytest.mark.parametrize(
    "arguments", [["nope"], ["no/file.fir"], [3], ["fill", ["cs"]], ["fill", [print]]]
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(acclab.Error):
        acclab.workbench(*arguments)
