"""Every notebook runs to its end in the static site. The fixture fails a request for anything else."""

import json

import pytest
from playwright.sync_api import expect

from acclab.driver.bundled import NOTEBOOKS

from ..browser.cells import TIMEOUT, output

VIEW = "application/vnd.jupyter.widget-view+json"


def complaints(cell):
    return [
        output
        for output in cell.get("outputs", [])
        if output["output_type"] == "error" or output.get("name") == "stderr"
    ]


def check_widgets(area, count):
    """Each is live and has drawn something. A still picture would be no panel."""
    widgets = area.locator(".jp-OutputArea-child > .jp-OutputArea-output.lm-Panel")
    expect(widgets).to_have_count(count, timeout=TIMEOUT)
    for widget in widgets.all():
        controls = widget.locator(".lm-Widget :is(svg, button, input, select, table, pre)")
        expect(controls.filter(visible=True).first).to_be_visible(timeout=TIMEOUT)
        expect(widget.locator(".jupyter-widgets-error-widget")).to_have_count(0)


@pytest.mark.parametrize("notebook", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_runs_to_its_end(site, notebook):
    site.open(notebook.name)
    site.run_all()
    site.command("notebook:show-all-cell-outputs")
    stored = json.loads(notebook.read_bytes())["cells"]
    cells = site.cells()
    for index, (cell, before) in enumerate(zip(cells, stored, strict=True)):
        if cell["cell_type"] != "code":
            continue
        expected = [output["output_type"] for output in complaints(before)]
        assert [each["output_type"] for each in complaints(cell)] == expected, complaints(cell)
        assert cell["execution_count"], cell["source"]
        assert bool(cell["outputs"]) == bool(before["outputs"]), cell["source"]
        if count := sum(VIEW in output.get("data", {}) for output in cell["outputs"]):
            check_widgets(output(site, index), count)
    expect(site.page.locator(".acclab-starting")).to_have_count(0)
    assert len(site.page.workers) == 1
