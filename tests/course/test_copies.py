"""`make lab` in a checkout: the work goes on in a copy, and earlier work comes along."""

import shutil
import subprocess
from pathlib import Path

import nbformat
import pytest

from acclab.driver.bundled import NOTEBOOKS
from acclab.jupyter.lab import DEFAULT_FOLDER, START, lab

LESSON = "00_reading_the_ir.ipynb"
COPY = DEFAULT_FOLDER / LESSON


def git(*words):
    who = ["-c", "user.name=Learner", "-c", "user.email=learner@example.invalid"]
    return subprocess.check_output(["git", *who, *words], text=True)


def write_in(path, text):
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_code_cell(text, execution_count=7))
    nbformat.write(notebook, path)


def last(path):
    return nbformat.read(path, 4).cells[-1].source


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notebooks = tmp_path / "notebooks"
    notebooks.mkdir()
    for name in (LESSON, START):
        shutil.copy(NOTEBOOKS / name, notebooks)
    shutil.copy(NOTEBOOKS.parent / ".gitignore", tmp_path)
    for module in ("lab", "copies"):
        monkeypatch.setattr(f"acclab.jupyter.{module}.NOTEBOOKS", notebooks)
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Lessons")
    return notebooks


def test_a_fresh_copy_has_pictures_but_no_numbers_and_git_ignores_it(checkout):
    lab(["--copy-only"])
    copy, lesson = (nbformat.read(path, 4) for path in (COPY, checkout / LESSON))
    nbformat.validate(copy)
    for mine, theirs in zip(copy.cells, lesson.cells, strict=True):
        outputs = mine.get("outputs", [])
        assert not any(part.get("execution_count") for part in (mine, *outputs))
        assert [o.get("data") for o in outputs] == [
            o.get("data") for o in theirs.get("outputs", [])
        ]
    write_in(COPY, "mine")
    assert git("status", "--porcelain") == ""


@pytest.mark.parametrize("copied_before", [False, True])
def test_saved_work_is_carried_once_and_outlives_a_clean_checkout(checkout, copied_before, capsys):
    if copied_before:
        lab(["--copy-only"])
    write_in(checkout / LESSON, "yesterday")
    (checkout / "mine.f90").write_text("end\n")
    saved = (checkout / LESSON).read_bytes()
    lab(["--copy-only"])
    assert f"{LESSON} → {COPY}" in capsys.readouterr().out
    assert last(COPY) == "yesterday" and (checkout / LESSON).read_bytes() == saved
    assert (DEFAULT_FOLDER / "mine.f90").read_text() == "end\n"
    write_in(COPY, "today")
    lab(["--copy-only"])
    assert "→" not in capsys.readouterr().out
    git("restore", "notebooks")
    lab(["--copy-only"])
    assert last(COPY) == "today" and len(list(DEFAULT_FOLDER.iterdir())) == 3


def test_carried_work_is_not_taken_for_an_untouched_copy(checkout):
    write_in(checkout / LESSON, "yesterday")
    lab(["--copy-only"])
    git("restore", "notebooks")
    lab(["--copy-only"])
    assert last(COPY) == "yesterday"


def test_work_in_both_places_is_kept_side_by_side(checkout):
    lab(["--copy-only"])
    write_in(COPY, "here")
    write_in(checkout / LESSON, "there")
    for _ in range(2):
        lab(["--copy-only"])
        assert sorted(map(last, DEFAULT_FOLDER.glob("00_*"))) == ["here", "there"]
        assert last(COPY) == "here"


def test_without_git_work_is_told_from_a_stored_lesson(checkout, capsys):
    shutil.rmtree(".git")
    write_in(checkout / LESSON, "yesterday")
    lab(["--copy-only"])
    said = capsys.readouterr().out
    assert LESSON in said and START not in said
    assert last(COPY) == "yesterday"


def test_an_author_gets_the_originals_as_they_are(checkout):
    lab(["--copy-only", "notebooks"])
    assert git("status", "--porcelain", "--ignored") == ""
    assert not Path(DEFAULT_FOLDER).exists()
