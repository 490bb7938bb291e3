"""`make lab` in a checkout: the work goes on in a copy."""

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


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notebooks = tmp_path / "notebooks"
    notebooks.mkdir()
    for name in (LESSON, START):
        shutil.copy(NOTEBOOKS / name, notebooks)
    shutil.copy(NOTEBOOKS.parent / ".gitignore", tmp_path)
    monkeypatch.setattr("acclab.jupyter.lab.NOTEBOOKS", notebooks)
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


def test_an_author_gets_the_originals_as_they_are(checkout):
    lab(["--copy-only", "notebooks"])
    assert git("status", "--porcelain", "--ignored") == ""
    assert not Path(DEFAULT_FOLDER).exists()
