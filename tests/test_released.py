"""What commit d570883 offered still works: its notebooks' cells, its docs' examples and its names."""

import json
import shlex
from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name

import nbformat
import pytest
from nbclient import NotebookClient

import acclab
from acclab.cli import main
from acclab.course.buggy import compiler
from acclab.passes import Rewriter

RELEASE = json.loads((Path(__file__).parent / "saved/d570883.json").read_text())
NAMES = """
    load parse examples apply explore show workbench load_log ask_llvm simulate compare exercise
    RULES LLVM_22 OperationMove Error RULES.without RULES.including RULES.detach RULES.attach
    passes.before passes.after passes.start_of passes.end_of passes.Aliases.alias
    passes.Aliases.modifier course.trial.trial course.lit.lit course.buggy.compiler
    course.buggy.clauses course.buggy.retire ir.rows.dialect ir.print_ir
    passes.recipe_inlining.Recipe passes.recipes.reduce widgets.DeviceNumber widgets.Explorer
    widgets.InterfaceGrid widgets.WaitArguments
"""


def run_cells(cells, folder):
    """A cell that raises fails the test."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    NotebookClient(notebook, kernel_name="python3").execute(cwd=folder)
    return notebook.cells


@pytest.mark.slow
@pytest.mark.parametrize("name", RELEASE["notebooks"])
def test_a_notebook_runs(name, tmp_path):
    cells = run_cells(RELEASE["notebooks"][name], tmp_path)
    assert "cannot run" not in json.dumps([cell.outputs for cell in cells])


@pytest.mark.slow
@pytest.mark.parametrize("page", RELEASE["pages"])
def test_the_python_of_a_page_runs(page, tmp_path, request):
    if "ask_llvm" in "".join(RELEASE["pages"][page]):
        request.getfixturevalue("fir_opt")
    assert all(cell.execution_count for cell in run_cells(RELEASE["pages"][page], tmp_path))


@pytest.mark.parametrize("line", RELEASE["commands"])
def test_a_command_runs(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(line, comments=True)[1:]) == 0


@pytest.mark.parametrize("name", RELEASE["sources"])
def test_a_pass_that_lesson_8_gave_to_paste_does_what_it_does_today(name):
    cell = {}
    exec(RELEASE["sources"][name], cell)
    pasted, edits = compiler.with_pass(cell[name.replace("-", "_")]), 0
    for program in map(acclab.load, ["spare_row", "bonus", "two_steps"]):
        run = pasted.compile(program)
        assert str(run.result) == str(compiler.compile(program).result)
        edits += sum(len(stage.edits) for stage in run.stages if stage.name == name)
    assert edits


@pytest.mark.parametrize("name", NAMES.split())
def test_a_name_is_there(name):
    assert resolve_name(f"acclab.{name}")


def test_a_run_and_a_rewriter_have_their_members():
    run = acclab.apply(acclab.load("pointer_cast"), "cse")
    assert all(attrgetter("input", "result", "remarks", "save", "why")(run))
    assert all(attrgetter("name", "module", "remarks", "edits")(run.stages[1]))
    edits = ["move", "clone", "create", "replace", "redirect", "update", "erase"]
    assert all(attrgetter(*edits, "blocks", "refuse", "fail", "note")(Rewriter))
