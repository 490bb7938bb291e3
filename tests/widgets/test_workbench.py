"""Each control of the workbench, driven from code."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import acclab
from acclab.ir import print_ir
from acclab.passes import PASSES, Pass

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
    monkeypatch.setenv("ACCLAB_PROGRESS", "on")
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
    report = bench.outcome.children[0].report.value
    assert "Stopped:" in report and "you stopped the run" in report
    assert "fault" not in (report + repr(bench.simulation)).lower()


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
    later = acclab.workbench("set_first")
    for label, text in [("text 2", IR), ("a.mlir", ODD)]:
        later.programs.choice.value = label
        assert (later.programs.editor.text, later.problem) == (text, "")
    assert (folder / "version").read_text() == "2\n"


def test_two_workbenches_never_overwrite_each_other(bench, folder):
    other = acclab.workbench()
    paste(bench, "one")
    paste(other, "two")
    third = acclab.workbench("set_first")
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


# No slip loses a text


@pytest.mark.parametrize("slip", ["", "x", FORTRAN, IR[:30]])
def test_a_text_that_an_edit_wipes_out_is_kept(bench, folder, slip):
    paste(bench, IR)
    bench.programs.editor.text = slip
    assert texts(folder) == {"text.txt": slip, "text earlier.txt": IR}
    later = acclab.workbench()
    later.programs.choice.value = "text earlier"
    assert later.document.text == IR


def test_ordinary_edits_make_no_copies(bench, folder):
    paste(bench, IR)
    for text in (IR.replace("  ", "    "), IR.replace("    acc.yield\n", ""), f"// a\n{IR}"):
        bench.programs.editor.text = text
        bench.programs.editor.text = IR
    assert texts(folder) == {"text.txt": IR}


def test_a_draft_from_the_browser_is_kept_unless_a_file_has_it(bench, folder):
    paste(bench, IR)
    for draft in (IR, FORTRAN, FORTRAN):
        bench.programs.receive_text({"serial": None, "author": "a", "number": 1}, draft.encode())
    assert texts(folder) == {"text.txt": IR, "unsent text.txt": FORTRAN}
    assert "unsent text" in bench.programs.note.value and bench.document.text == IR


# Coming back


@pytest.mark.parametrize("origin", ["example", "typed", "upload", "file"])
def test_it_comes_back_with_its_program_passes_and_rules(bench, origin, tmp_path, monkeypatch):
    if origin == "typed":
        paste(bench, IR)
    elif origin == "upload":
        upload(bench, "a.mlir", IR.encode())
    elif origin == "file":
        Path("b.mlir").write_text(IR)
        bench = acclab.workbench("b.mlir")
    bench.passes.adder.value = "flang-licm"
    bench.panel.boxes["constant-remat"].value = False
    bench.panel.boxes["speculate-addresses"].value = True
    change(bench, bench.panel.detach, "fir.shape")
    change(bench, bench.panel.attach, "!fir.llvm_ptr", "MappableType")
    moved = shutil.copytree(tmp_path, tmp_path.with_name(f"{tmp_path.name}-moved"))
    monkeypatch.chdir(moved)

    later = acclab.workbench()
    assert (later.document[:3], later.command) == (bench.document[:3], bench.command)
    assert later.run.rules == bench.run.rules and not later.panel.boxes["constant-remat"].value
    assert "as you left them" in later.written.value


def test_arguments_and_reset_start_afresh(bench, folder):
    first = acclab.workbench().command
    paste(bench, IR)
    bench.panel.boxes["constant-remat"].value = False
    assert acclab.workbench("fill", "cse").command == "acclab opt fill --cse"
    later = acclab.workbench()
    assert later.command == bench.command
    later.reset.click()
    assert later.command == first == acclab.workbench().command
    assert texts(folder) == {"text.txt": IR}


def test_stored_outputs_never_show_an_authors_own_setup(bench, monkeypatch):
    paste(bench, IR)
    monkeypatch.setenv("ACCLAB_PROGRESS", "off")
    assert acclab.workbench().document.name == "pointer_cast"


def store_setup(folder, **changes):
    path = folder / "setup.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_what_is_gone_is_named_and_the_rest_comes_back(bench, folder):
    paste(bench, IR)
    (folder / "texts/text.txt").unlink()
    store_setup(folder, passes=["my-pass", "cse"], rules={"my-rule": True, "shape-remat": False})
    later = acclab.workbench()
    assert later.command == "acclab opt pointer_cast --cse --without=shape-remat"
    assert all(name in later.written.value for name in ("text.txt", "my-pass", "my-rule"))


@pytest.mark.parametrize(
    "content", ["", "[]", "{}", '{"file": 1}', '{"example": "fill", "passes": 1}']
)
def test_a_damaged_setup_is_named(folder, content):
    folder.mkdir()
    (folder / "setup.json").write_text(content)
    later = acclab.workbench()
    assert "setup.json is damaged" in later.programs.note.value and later.is_current()


def test_a_stored_build_runs_only_on_a_click(bench, folder, fir_opt):
    paste(bench, IR)
    store_setup(folder, passes=["llvm:canonicalize"], tool=fir_opt)
    later = acclab.workbench()
    assert later.explorer is None and fir_opt in later.written.value
    later.go.click()
    assert passes(later) == ["llvm:canonicalize"] and fir_opt in later.command


def test_a_folder_of_version_1_opens_whole(folder):
    """Commit 8174db5 wrote the stored one."""
    shutil.copytree(Path(__file__).parents[1] / "saved/8174db5/workbench", folder)
    old = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    bench = acclab.workbench()
    assert old[folder / "version"] == (folder / "version").read_bytes() == b"1\n"
    files = {
        "set_first edited": "texts/set_first edited.txt",
        "seven.txt.f90": "uploads/seven.txt.f90",
        "sent.mlir": "uploads/sent.mlir",
        "text": "texts/text.txt",
    }
    assert set(bench.programs.own) == set(files)
    for label, name in files.items():
        bench.programs.choice.value = label
        assert bench.programs.editor.text == (folder / name).read_text()
    assert acclab.workbench().document.text == IR
    assert {path: path.read_bytes() for path in old} == old | {folder / "version": b"2\n"}


# Fortran that is preprocessed

BRANCHES = "program p\n#ifdef _OPENACC\nprint *, 1\n#else\nprint *, 2\n#endif\nend\n"
INCLUDING = "program p\n  {}\n  print *, n\nend\n"


def printed(bench):
    bench.simulate.click()
    assert bench.problem == ""
    return bench.simulation.output.split()


def test_openacc_is_on_for_pasted_uploaded_and_edited_fortran(bench, flang):
    paste(bench, BRANCHES)
    assert printed(bench) == ["1"]
    upload(bench, "p.f90", BRANCHES.encode())
    assert printed(bench) == ["1"]
    bench.programs.editor.text += "\n"
    assert printed(bench) == ["1"]


@pytest.mark.parametrize(
    ("line", "name"), [('include "n.inc"', "n.inc"), ('#include "size.f90"', "size.f90")]
)
def test_an_edited_upload_has_the_include_file_that_came_last(bench, flang, line, name):
    upload(bench, "p.f90", INCLUDING.format(line).encode())
    assert name in bench.problem
    upload(bench, name, b"integer, parameter :: n = 3\n")
    assert printed(bench) == ["3"]
    bench.programs.editor.text = INCLUDING.format(line).replace("*, n", "*, 2 * n")
    assert printed(bench) == ["6"]
    upload(bench, name, b"integer, parameter :: n = 4\n")
    assert printed(bench) == ["8"]
    assert len(bench.programs.own) == 4


def test_an_edited_file_keeps_the_includes_beside_it(flang):
    Path("src").mkdir()
    Path("src/p.f90").write_text(INCLUDING.format('include "n.inc"'))
    Path("src/n.inc").write_text("n = 3\n")
    acclab.workbench("src/p.f90").programs.editor.text += "! edited\n"
    later = acclab.workbench()
    assert (later.document.name, printed(later)) == ("p.f90 edited", ["3"])
    assert ("src/n.inc", "n = 3\n") in later.run.input.sources.values()
    Path("src/n.inc").write_text("n = 5\n")
    later.go.click()
    assert printed(later) == ["5"]


# Nothing old looks current


def test_a_simulation_goes_with_its_arguments(bench):
    paste(bench, COUNTING)
    bench.simulator.arguments.value = "21"
    bench.simulate.click()
    assert bench.simulation.result == 42
    bench.simulator.arguments.value = "1, 2"
    assert bench.simulation is None and not bench.outcome.children


def test_an_error_takes_the_last_outcome_away(monkeypatch):
    bench = acclab.workbench()
    bench.simulate.click()
    monkeypatch.setenv("PATH", "")
    bench.ask.click()
    assert bench.problem and bench.simulation is None and not bench.outcome.children


def test_a_tool_that_now_fails_leaves_the_picture_outdated(fir_opt):
    Path("my-opt").symlink_to(fir_opt)
    bench = acclab.workbench("set_first", acclab.llvm_pass("cse", "./my-opt"))
    Path("my-opt").unlink()
    bench.go.click()
    assert "last good run" in bench.status.value
    assert all("acclab-outdated" in part._dom_classes for part in (bench.picture, bench.code))


def test_a_pass_that_gives_up_is_an_error_and_has_no_result(monkeypatch):
    def gives_up(rewriter):
        rewriter.fail(rewriter.module.functions()[0], "it is too hard")

    monkeypatch.setitem(PASSES, "gives-up", Pass("gives-up", gives_up))
    bench = acclab.workbench("pointer_cast", "gives-up")
    assert "A pass failed" in bench.status.value and "too hard" in bench.message.value
    bench.simulate.click()
    assert "no result to simulate" in bench.problem and bench.simulation is None
