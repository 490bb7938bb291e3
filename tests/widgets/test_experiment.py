"""An experiment's table, its controls and its saved page."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

import acclab
from tests.browser.cells import output, shows

PASSES = ["cse", "offload-livein-value-canonicalization", "acc-implicit-data"]


@pytest.fixture
def found():
    return acclab.experiment(["bonus", "three_converts", "pointer_cast"], PASSES, "convert-remat")


def test_programs_that_differ_come_first_and_the_rest_are_folded(found):
    first, fold = found.still().split("<details>")
    assert re.findall(r">(bonus|three_converts|pointer_cast)<", first) == [
        "pointer_cast",
        "three_converts",
    ]
    assert ">bonus<" in fold
    assert "changes 2 of 3 programs. Verdicts: 1 different, 1 same, 1 cannot tell." in repr(found)


def test_a_row_opens_the_two_results_on_the_function_that_differs(found):
    found.table.selected = 1
    names = [stage.name for stage in found.explorer.run.stages[1:]]
    assert names == ["baseline", "without convert-remat"]
    sides = [stage.module.functions() for stage in found.explorer.run.stages[1:]]
    was, now = ([op for op in side if op.id == found.explorer.function.value] for side in sides)
    assert len(was[0].walk()) != len(now[0].walk())
    found.table.selected = 0
    assert [step.name for step in found.explorer.run.passes] == PASSES


def test_checkboxes_change_what_varies(found):
    found.table.selected = 1
    found.boxes["without constant-remat"].value = True
    found.boxes["without convert-remat"].value = False
    assert [row["variant"] for row in found.rows] == ["baseline", "without constant-remat"] * 3
    assert "convert-remat" not in found.table.html
    assert found.explorer is None


def test_each_link_of_the_page_has_its_picture_and_names_stay_text(tmp_path):
    programs = {"<script>": "pointer_cast", "<i>": "<u>.fir"}
    found = acclab.experiment(programs, PASSES, {"<s>": "convert-remat"}, measures={"<q>": repr})
    found.save(tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert (
        re.findall('href="#([^"]+)"', page) == re.findall('<section id="(.*?)"', page) == ["row-0"]
    )
    assert "<img" in page.partition("<section")[2]
    for markup in (page, found.table.html):
        assert not re.search("<(script|u|s|q)>", markup)
    found.table.selected = 2
    assert "no result to draw" in found.detail.children[0].value
    with pytest.raises(acclab.Error, match=r"\.csv or \.html"):
        found.save(tmp_path / "page.txt")


CELL = f"""import time, acclab
seen = []
def hang_at_times(rewriter):
    seen.append(rewriter)
    if len(seen) in (3, 7):
        print("hanging", flush=True)
        time.sleep(600)
acclab.experiment(["pointer_cast", "bonus"], {PASSES} + [hang_at_times], vary=["convert-remat"])"""


def test_a_reader_interrupts_continues_clicks_and_ticks(jupyterlab):
    notebook = nbformat.read(jupyterlab.server.folder / "playground.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(CELL)]
    nbformat.write(notebook, jupyterlab.server.folder / "trying.ipynb")
    jupyterlab.open("trying.ipynb")
    jupyterlab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    view = output(jupyterlab, 0)
    shows(view, "hanging")
    jupyterlab.command("notebook:interrupt-kernel")
    shows(view, "Interrupted after 1 of 2 programs.")
    view.get_by_role("button", name="Continue").click()
    shows(view, "changes 1 of 2 programs")
    view.get_by_text("different (host-address)").click()
    shows(view, "pointer_cast: baseline against without convert-remat")
    expect(view.locator(".acclab-pane svg")).to_have_count(2)
    view.get_by_role("button", name="baseline").first.press("Enter")
    shows(view, "pointer_cast: before and after the passes")
    view.get_by_role("checkbox", name="without constant-remat").check()
    progress = view.locator(".widget-hprogress")
    expect(progress).to_be_visible()  # while hidden, it has the text of the last run
    shows(progress, "1 of 2")
    jupyterlab.command("notebook:interrupt-kernel")
    shows(view, "without constant-remat: changes 0 of 1 program.")
    expect(view.get_by_role("button", name="Continue")).to_be_visible()
