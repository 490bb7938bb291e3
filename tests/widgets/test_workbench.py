"""Each control of the workbench, driven from code."""

import subprocess
import sys
from pathlib import Path

import pytest

import acclab
from acclab.ir import print_ir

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


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "acclab-workbench"


@pytest.fixture
def bench():
    return acclab.workbench("set_first", ["cse", LIVE_IN])


def paste(bench, text):
    bench.programs.new.click()
    bench.programs.editor.text = text
    bench.go.click()


def upload(bench, name, content):
    for offset in (0, half := len(content) // 2):
        last = offset == half
        header = {"name": name, "size": len(content), "offset": offset, "last": last}
        piece = content[offset:] if last else content[:half]
        bench.programs.upload.take_piece(None, header, [memoryview(piece)])


def reproduce(bench):
    """Run the Python and the command under Reproduce, and check that both give the run on show."""
    exec(bench.python, names := {})
    assert str(names["run"].result) == str(bench.run.result)
    assert names["run"].rules == bench.run.rules
    script = f'acclab() {{ "$0" -m acclab "$@"; }}\n{bench.command}'
    printed = subprocess.check_output(["sh", "-c", script, sys.executable], text=True)
    assert printed.strip() == print_ir(bench.run.result, renumber=True)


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


def test_a_log_brings_its_own_passes(bench):
    upload(bench, "a.log", LOG.encode())
    assert [edit.action for edit in bench.run.remarks] == ["erased"]
    assert bench.ask.disabled and "inferred" in bench.status.value
    exec(bench.python, names := {})
    assert (
        names["run"].remarks
        == bench.run.remarks
        == acclab.workbench("acclab-workbench/uploads/a.log").run.remarks
    )
    bench.programs.new.click()
    assert bench.passes.layout.display is None and not bench.ask.disabled
    bench.programs.editor.text = LOG
    bench.go.click()
    exec(bench.python, names := {})
    assert names["run"].remarks == bench.run.remarks


def test_fortran_is_compiled_simulated_and_edited_as_ir(bench, flang):
    paste(bench, FORTRAN.replace("i = 7", "i = = 7"))
    assert bench.programs.editor.error_line == 3 and "input.f90" not in bench.problem
    bench.programs.editor.text = FORTRAN
    bench.simulate.click()
    assert bench.simulation.output.split() == ["7"]
    bench.edit_ir.click()
    assert "func.func @_QQmain" in bench.programs.editor.text and not bench.problem


def test_missing_tools_are_named(bench, monkeypatch):
    monkeypatch.setenv("PATH", "")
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
@pytest.mark.slow
def test_the_python_and_the_command_reproduce_the_state(bench, origin, request):
    if origin == "file":
        upload(bench, "-it's $a.mlir", ODD.encode())
    elif origin != "example":
        paste(bench, ODD if origin == "typed" else request.getfixturevalue("flang") and FORTRAN)
    bench.panel.boxes["constant-remat"].value = False
    bench.panel.boxes["speculate-addresses"].value = True
    change(bench, bench.panel.detach, "fir.shape")
    change(bench, bench.panel.attach, "!fir.llvm_ptr", "MappableType")
    assert bench.problem == "" and len(bench.run.rules.changes) == 2

    reproduce(bench)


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


def texts(folder):
    return {path.name: path.read_text() for path in folder.glob("texts/*")}


def test_texts_and_uploads_outlive_their_workbench(bench, folder):
    bench.programs.new.click()
    assert not folder.exists()
    paste(bench, IR)
    upload(bench, "a.mlir", ODD.encode())
    later = acclab.workbench()
    for label, text in [("text 2", IR), ("a.mlir", ODD)]:
        later.programs.choice.value = label
        assert (later.programs.editor.text, later.problem) == (text, "")
    assert (folder / "version").read_text() == "2\n"


def test_two_workbenches_never_overwrite_each_other(bench, folder):
    other = acclab.workbench()
    paste(bench, "one")
    paste(other, "two")
    third = acclab.workbench()
    third.programs.choice.value = "text"
    third.programs.editor.text = "one, by the third"
    bench.programs.editor.text = "one, by the first"
    bench.programs.editor.text += " again"
    assert texts(folder) == {
        "text.txt": "one, by the third",
        "text 2.txt": "two",
        "text 3.txt": "one, by the first again",
    }


def test_an_upload_is_kept_once_and_replaces_no_other(bench, folder):
    for text in (IR, ODD, IR):
        bench.programs.choice.value = "set_first"
        upload(bench, "a.mlir", text.encode())
        assert bench.document.text == text
    assert list(bench.programs.own) == ["a.mlir", "a 2.mlir"]
    upload(bench, "../../b.mlir", IR.encode())
    assert len(list(folder.glob("uploads/[!.]*"))) == 3


@pytest.mark.parametrize("obstacle", ["acclab-workbench", "acclab-workbench/version"])
def test_a_folder_that_will_not_do_is_left_alone_and_the_user_is_told(obstacle):
    Path(obstacle).parent.mkdir(exist_ok=True)
    Path(obstacle).write_text("3\n")
    paste(bench := acclab.workbench(), IR)
    assert "Not saved" in bench.programs.note.value and bench.document.text == IR
    assert [str(path) for path in Path().rglob("*") if path.is_file()] == [obstacle]


def test_what_was_typed_in_another_document_does_not_land_in_this_one(bench, folder):
    header = {"serial": bench.programs.editor.serial, "author": "a", "number": 1}
    paste(bench, IR)
    bench.programs.receive_text(header, b"late")
    assert texts(folder) == {"text.txt": IR, "unsent text.txt": "late"}


def test_fortran_under_another_suffix_is_reproduced(bench, flang):
    upload(bench, "p.txt", FORTRAN.encode())
    reproduce(bench)


def test_a_lone_function_is_fortran_and_what_flang_lacks_is_marked(bench, flang):
    paste(bench, "integer function f() ! one\n  f = 1\nend function ! f\n")
    assert (bench.problem, bench.document.kind) == ("", "Fortran")
    paste(bench, "subroutine s(a)\n  real :: a[*]\n  a[2] = 1\nend\n")
    assert "not yet implemented" in bench.problem and bench.programs.editor.error_line == 1


def test_an_edit_dims_the_picture_until_it_is_run(bench):
    bench.programs.editor.text += "\n"
    assert "last good run" in bench.status.value and bench.picture._dom_classes
    bench.go.click()
    assert "in all" in bench.status.value and not bench.picture._dom_classes


def test_the_followed_op_stays_when_a_pass_is_added(bench):
    old = {op.id for op in bench.run.input.walk()}
    clone = next(op.id for op in bench.run.result.walk() if op.id not in old)
    bench.explorer.panes.selected = clone
    bench.passes.adder.value = "flang-licm"
    assert bench.explorer.panes.selected == clone
    bench.passes.move(1, None)
    assert bench.explorer.panes.selected is None


def test_a_page_and_a_test_are_written(bench, folder):
    bench.page.click()
    assert "pages/set_first.html" in bench.written.value
    assert (folder / "pages/set_first.html").read_text() == bench.explorer.export(".html")
    bench.test.click()
    assert "RUN:" in (folder / "tests/set_first.mlir").read_text()
    assert LIVE_IN in bench.written.value


def test_llvm_passes_mix_with_the_others_in_the_users_build(bench, fir_opt):
    bench.llvm.name.value = "canonicalize{top-down=0}"
    bench.llvm.add.click()
    bench.passes.move(2, 1)
    assert passes(bench) == ["cse", "llvm:canonicalize{top-down=0}", LIVE_IN]
    bench.llvm.tool.value = "./my-opt"
    assert "cannot run './my-opt'" in bench.problem
    Path("my-opt").symlink_to(fir_opt)
    bench.go.click()
    assert "my-opt" in bench.python and "my-opt" in bench.command and not bench.problem
    reproduce(bench)
    assert acclab.workbench("set_first", bench.run.passes[1]).llvm.tool.value.endswith("my-opt")
    bench.llvm.plugins.value = "missing.so"
    assert "missing.so" in bench.problem
