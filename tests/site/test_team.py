"""`make site LESSONS=team`."""

import json
import subprocess

import pytest

from acclab.course import find_exercise
from acclab.exercises import progress
from acclab.jupyter.lab import lab

from ..browser.cells import output, place_of, shows
from ..browser.team import EXERCISE, NOTEBOOK, copy_team, solve_from_start_page
from .conftest import BUILD


def download(site):
    with site.page.expect_download() as arriving:
        site.page.get_by_text("Download my work", exact=True).filter(visible=True).click()
    return str(arriving.value.path())


def test_a_teams_lesson_is_solved_on_the_site_and_goes_on_in_acclab_lab(site, tmp_path):
    site.open("start.ipynb")
    solve_from_start_page(site)
    assert EXERCISE in site.python("import acclab; print(acclab.progress())")
    site.command("docmanager:open", path=NOTEBOOK)
    shows(output(site, place_of(site, "files.status()")), "replays what")
    site.run_all()
    outputs = [each for cell in site.cells() for each in cell.get("outputs", [])]
    assert "error" not in {each["output_type"] for each in outputs}

    local = tmp_path / "local"
    lab([str(local), "--from", download(site), "--copy-only"])
    assert progress.read(local / progress.FILE)[EXERCISE]["done"]
    assert any(
        cell.get("execution_count") for cell in json.loads((local / NOTEBOOK).read_bytes())["cells"]
    )
    original = copy_team(tmp_path / "team") / "merged"
    assert {path.name: path.read_bytes() for path in (local / "merged").iterdir()} == {
        path.name: path.read_bytes() for path in original.iterdir()
    }
    exercise = find_exercise(EXERCISE, local)
    assert exercise.check(exercise.model_answer()).state == "right"


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("notes.txt", "", "has no notebook of its own"),
        ("a.ipynb", "{", "a.ipynb cannot be read as a notebook"),
        (
            "start.ipynb",
            '{"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}',
            "rename it",
        ),
    ],
)
def test_a_folder_that_cannot_be_taken_in_is_refused(tmp_path, name, text, reason):
    (tmp_path / name).write_text(text)
    command = [*BUILD, tmp_path / "out/site", "--lessons", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stderr.startswith("The site was not built: ") and reason in done.stderr
    assert not (tmp_path / "out/site").exists()
