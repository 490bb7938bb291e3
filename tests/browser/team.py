"""A team's lesson, and solving it through the page. It replays its LLVM step where there is none."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from acclab.course import find_exercise

from .cells import cells, output, place_of, run_to_my_place

SAVED = Path(__file__).parents[1] / "saved/team"
NOTEBOOK = "Größe & cse #1.ipynb"  # a notebook need not be named for its folder
EXERCISE = "merged.predict"


def copy_team(folder):
    shutil.copytree(SAVED, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "merged.json").rename(folder / NOTEBOOK)
    return folder


def step_on_start_page(lab):
    return output(lab, place_of(lab, "acclab.progress()")).locator(f'[title="{EXERCISE}"]')


def solve_from_start_page(lab):
    """No cell of the start page is run."""
    step = step_on_start_page(lab)
    expect(step).to_contain_text("○")
    step.get_by_role("link").click()
    lab.wait_for(NOTEBOOK)
    card = run_to_my_place(lab, EXERCISE)
    assert "error" not in {each["output_type"] for cell in cells(lab) for each in cell["outputs"]}
    exercise = find_exercise(EXERCISE, SAVED)
    for name in exercise.model_answer():
        card.get_by_label(exercise.labels()[name], exact=True).check()
    card.get_by_role("button", name="Check").click()
    expect(card).to_contain_text("✓ Right")
    lab.command("docmanager:open", path="start.ipynb")
    expect(step_on_start_page(lab)).to_contain_text("✓")
    expect(lab.page.locator(".acclab-next")).to_contain_text("1 of")
