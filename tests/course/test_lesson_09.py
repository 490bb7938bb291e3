"""Lesson 9: its five mistakes, their stored files, and the picture of valid copies."""

import subprocess

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell

import acclab
from acclab.course import mistakes
from acclab.course.mistakes import FOLDER, letters, listing, program, source
from acclab.course.mistakes.exercises import EXERCISES
from acclab.driver.bundled import NOTEBOOKS
from acclab.driver.loading import read_source
from acclab.passes.analysis.statements import fortran_line
from acclab.widgets import ValidCopies

# Each program's finding, as kind, variable and line, and the one stored fix that is right.
MISTAKES = {
    "cooling": (("stale", "heat", 11), "c"),
    "prices": (("stale", "price", 8), "b"),
    "smoothing": (("uninitialized", "smooth", 9), "d"),
    "votes": (("race", "tally", 7), "b"),
    "rainfall": (("race", "total", 11), "a"),
}


@pytest.fixture
def without_flang(monkeypatch):
    monkeypatch.setenv("PATH", "")


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_one_finding_at_its_fortran_line(without_flang, name):
    done = acclab.simulate(program(name))
    found = [
        (each.kind, each.variable, fortran_line(each.op, done.module).number)
        for each in done.findings
    ]
    assert found == [MISTAKES[name][0]]


@pytest.mark.parametrize("name", MISTAKES)
def test_one_stored_fix_is_right(without_flang, name):
    right = [each for each in letters(name) if EXERCISES[name].check(each).state == "right"]
    assert right == [MISTAKES[name][1]]
    assert letters(name) == list("abcd")


def test_a_fix_of_ones_own_needs_flang(without_flang):
    assert EXERCISES["votes"].check("print *, 5, 3\nend").code == "error"


def test_the_choices_are_read_from_the_stored_fixes():
    assert "(b) delete line 4 and delete line 14" in EXERCISES["cooling"].task
    assert "(c) add `!$acc update self(heat)` after line 10" in EXERCISES["cooling"].task
    assert listing("cooling").splitlines()[9] == "10      if (step == 3) then"


def test_edit_puts_the_program_in_the_place_of_its_call(monkeypatch, without_flang):
    shell = InteractiveShell()
    monkeypatch.setattr(mistakes, "get_ipython", lambda: shell)
    asked = []
    monkeypatch.setattr(shell, "set_next_input", lambda *text, **how: asked.append((*text, how)))
    shell.user_ns["edit"] = mistakes.edit
    shell.run_cell('note = "mine"\nedit("votes")  # once', store_history=True)
    [(cell, how)] = asked
    assert how == {"replace": True}
    assert "edit(" not in cell
    shown = []
    names = {"acclab": acclab, "program": program, "ValidCopies": ValidCopies}
    exec(cell, names := names | {"display": shown.append})
    assert (names["answer"], names["note"]) == (source("votes"), "mine")
    assert "tally" in shown[0].variables


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.f90")), ids=lambda path: path.stem)
def test_stored_ir_is_what_flang_makes(flang, path):
    def portable(text):
        return [line for line in text.splitlines() if not line.startswith("module attributes")]

    stored = path.with_suffix(".fir").read_text(encoding="utf-8")
    assert portable(stored) == portable(read_source(path).text), "run `make examples`"


@pytest.mark.parametrize("name", MISTAKES)
def test_the_wanted_output_is_that_of_a_native_run(flang, tmp_path, name):
    subprocess.run([flang, FOLDER / f"{name}.f90", "-o", "native"], cwd=tmp_path, check=True)
    printed = subprocess.check_output([tmp_path / "native"], text=True)
    assert printed == acclab.simulate(program(name), on_host=True).output


def test_a_run_that_gives_a_prediction_away_is_folded():
    cells = nbformat.read(NOTEBOOKS / "09_where_the_data_is.ipynb", 4).cells
    runs = [each for each in cells if each.cell_type == "code" and "simulate(" in each.source]
    assert len(runs) > len(MISTAKES)
    assert all(each.metadata["jupyter"]["outputs_hidden"] for each in runs)


# The picture


def picture(name, fix=None):
    return ValidCopies(acclab.simulate(program(name, fix)))


def test_the_picture_follows_the_valid_copy():
    assert [(step.action, *step.copies["a"]) for step in picture("doubling").steps] == [
        ("make room for a", "valid", "stale or unset", 1),
        ("copy a to the device", "valid", "valid", 1),
        ("raise the count of a", "valid", "valid", 2),
        ("run the kernel", "stale or unset", "valid", 2),
        ("lower the count of a", "stale or unset", "valid", 1),
        ("copy a to the host", "valid", "valid", 1),
        ("print 2 2 2 2", "valid", "valid", 1),
        ("copy a to the host", "valid", "valid", 0),
        ("free a", "valid", "no copy", 0),
    ]


def test_the_picture_shows_the_write_and_then_the_finding():
    steps = picture("prices").steps
    [write] = (step for step in steps if step.action == "write price")
    [finding] = (step for step in steps if step.is_finding)
    assert write.copies["price"] == ("valid", "stale or unset", 1)
    assert steps.index(write) < steps.index(finding)
    assert not any(step.is_finding for step in picture("prices", "b").steps)


def test_the_picture_keeps_text_as_text():
    module = program("doubling")
    module.sources = {
        file: (name, text.replace("print *", "<b>"))
        for file, (name, text) in module.sources.items()
    }
    html = ValidCopies(acclab.simulate(module))._repr_html_()
    assert "&lt;b&gt;" in html
    assert "<b>" not in html
    assert "\ufffd" not in html


def test_a_long_run_without_fortran_lines_is_cut():
    without_lines = acclab.parse(repr(acclab.load("heat_enter_exit_update")))
    shown = ValidCopies(acclab.simulate(without_lines))
    assert "acc.parallel | run the kernel" in repr(shown)
    assert repr(shown).endswith("more steps. The whole run has 0 findings.")


def test_the_picture_takes_only_a_simulation():
    with pytest.raises(acclab.Error, match="simulate"):
        ValidCopies(program("votes"))
