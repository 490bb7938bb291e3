"""Stopping a lesson and going on, in real JupyterLab."""

import json
import re
import shutil
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

import acclab
from acclab.driver.bundled import NOTEBOOKS
from acclab.exercises.overview import read_lesson
from acclab.exercises.progress import FILE
from acclab.jupyter.copies import as_bytes, fresh

from .cells import cells, output, place_of, run_to_my_place

LESSON = "01_live_in_values.ipynb"
RELEASED = Path(__file__).parents[1] / "saved/d570883/edited_lesson.json"


def every_widget_shows_its_still(lab):
    lab.command("notebook:show-all-cell-outputs")
    shown = [n for n, cell in enumerate(cells(lab)) if "widget-view" in json.dumps(cell["outputs"])]
    assert len(shown) >= 3
    for index in shown:
        area = output(lab, index)
        expect(area.locator("img, .jp-RenderedHTML > div, pre").first).to_be_visible()
        expect(area.locator("[data-mime-type*=widget-view]")).to_have_count(0)


def test_a_learner_works_half_a_lesson_restarts_jupyter_and_goes_on(jupyterlab):
    lab, page = jupyterlab, jupyterlab.page
    (lab.server.folder / LESSON).write_bytes(as_bytes(fresh(NOTEBOOKS / LESSON)))
    first, second, *_ = read_lesson(NOTEBOOKS / LESSON).links
    exercise = acclab.exercise(first)
    right = [exercise.boxes[name].description for name in exercise.exercise.model_answer()]
    lab.open(LESSON)
    assert not any(cell.get("count") for cell in cells(lab))
    folded = [cell.get("folded") for cell in cells(lab)]

    early = place_of(lab, first)
    area = output(lab, early)
    lab.command("notebook:run-cell")
    expect(area).to_contain_text("First run the cell above that has the line import acclab")
    area.get_by_role("button", name="Run the cells down to here").click()
    for label in right:
        area.get_by_label(label, exact=True).check()
    area.get_by_role("button", name="Check").click()
    expect(area).to_contain_text("✓ Right")
    lab.command("docmanager:save")

    lab.open(LESSON)  # a reload, with the kernel still there
    expect(output(lab, early)).to_contain_text("✓ Right")

    lab.restart()
    summary = page.locator(".acclab-next")
    expect(summary).to_contain_text("1 of")
    expect(page.locator(f'.acclab-step[title="{first}"]')).to_contain_text("✓")
    summary.get_by_role("link", name=second).click()
    lab.wait_for(LESSON)
    arrived = page.locator(".jp-Cell.jp-mod-active", has_text=f'exercise("{second}")')
    expect(arrived).to_be_in_viewport()
    still = output(lab, early)
    expect(still).to_contain_text("✓ Right")
    assert still.inner_text().count("☑") == len(right)

    run_to_my_place(lab, second)
    expect(arrived).to_be_focused()
    now, place = cells(lab), place_of(lab, second)
    assert any(folded[:place]) and [cell.get("folded") for cell in now] == folded
    assert not any(cell.get("count") for cell in now[place + 1 :])
    assert "error" not in {each["output_type"] for cell in now for each in cell["outputs"]}
    live = output(lab, early)
    expect(live).to_contain_text("✓ Right")
    expect(live.get_by_label(right[0], exact=True)).to_be_checked()

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(live.locator(".acclab-exercise")).to_contain_text("✓ Right")
    every_widget_shows_its_still(lab)


def test_a_notebook_saved_with_the_release_opens_and_runs(jupyterlab):
    lab, name = jupyterlab, "old.ipynb"
    path = shutil.copy(RELEASED, lab.server.folder / name)
    data = Path(lab.server.env["JUPYTER_DATA_DIR"])
    with NotebookNotary(data_dir=str(data)) as notary:
        notary.sign(nbformat.read(path, 4))  # as saving did; an untrusted one has no widgets
    lab.open(name)
    assert lab.page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(1).trusted")
    assert not lab.page.evaluate("jupyterapp.shell.currentWidget.model.dirty")
    every_widget_shows_its_still(lab)

    lab.run_all()
    assert "error" not in {each["output_type"] for cell in cells(lab) for each in cell["outputs"]}
    card = output(lab, place_of(lab, "00.live_ins"))
    card.get_by_role("checkbox").first.check()
    card.get_by_role("button", name="Check").click()
    expect(card).to_contain_text("Not yet")
    assert "00.live_ins" in json.loads((lab.server.folder / FILE).read_text())["exercises"]

    lab.command("docmanager:save")
    lab.open(name)  # a reload brings back the kernel's own widgets
    expect(output(lab, place_of(lab, "00.live_ins")).get_by_role("checkbox").first).to_be_checked()


# The page stalls as the kernel's widgets arrive, for longer than a widget waits for its model.
BUSY_PAGE = """
const parse = JSON.parse
JSON.parse = (text, ...rest) => {
    const until = Date.now() + 2500
    if (String(text).includes('"update_states"')) while (Date.now() < until);
    return parse(text, ...rest)
}"""

SIDE_BY_SIDE = """() => {
    const {shell} = jupyterapp, lesson = shell.currentWidget
    shell.add(lesson, "main", {mode: "split-right"})
    shell.activateById(lesson.id)
}"""


def test_lessons_in_several_tabs_follow_the_work_and_outlive_a_reload(jupyterlab):
    lab, page = jupyterlab, jupyterlab.page
    summary = page.locator(".acclab-next")
    first, second, *_ = read_lesson(NOTEBOOKS / LESSON).links
    exercise = acclab.exercise(first)
    right = [exercise.boxes[name].description for name in exercise.exercise.model_answer()]
    expect(summary).to_contain_text("0 of")
    untouched = summary.inner_text()

    def show(notebook):
        lab.command("docmanager:open", path=notebook)
        lab.wait_for(notebook)

    show(LESSON)
    card = run_to_my_place(lab, first)
    for ticked, wanted in ((True, f"Next: exercise {first}"), (False, untouched)):
        card.get_by_label(right[0], exact=True).set_checked(ticked)
        page.get_by_role("tab", name="start.ipynb").click()
        expect(summary).to_contain_text(wanted)
        page.get_by_role("tab", name=LESSON).click()

    lab.command("notebook:clear-all-cell-outputs")  # with stored ones it would not be trusted
    run_to_my_place(lab, first)
    lab.command("docmanager:save")
    page.add_init_script(BUSY_PAGE)
    page.reload()
    lab.wait_for(LESSON)
    card = output(lab, place_of(lab, first))
    for label in right:
        card.get_by_label(label, exact=True).check()
    page.evaluate(SIDE_BY_SIDE)
    card.get_by_role("button", name="Check").click()
    expect(summary).to_contain_text("1 of")
    link = summary.get_by_role("link", name=second)
    expect(link).to_have_attribute("href", re.compile(f"/lab/tree/{LESSON}#cell-id="))

    lab.command("docmanager:save")
    lab.command("application:close")
    expect(page.get_by_role("tab", name=LESSON)).to_have_count(0)
