"""The lessons in real JupyterLab. The fixture fails a test whose page reaches beyond loopback."""

import re

from playwright.sync_api import expect

LESSON = "01_live_in_values.ipynb"
PATIENCE = 120_000  # milliseconds


def output_of(lab, source):
    """Bring the cell that holds this source into view: JupyterLab draws only what is near."""
    index = lab.page.evaluate(
        """async source => {
            const notebook = jupyterapp.shell.currentWidget.content
            const index = notebook.widgets.findIndex(cell => cell.model.type == "code" && cell.model.sharedModel.source.includes(source))
            await notebook.scrollToItem(index, "start")
            return index
        }""",
        source,
    )
    return lab.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"] .jp-OutputArea')


def test_a_stored_lesson_shows_pictures_and_hides_answers(jupyterlab):
    jupyterlab.open(LESSON)
    assert not jupyterlab.page.evaluate(
        "jupyterapp.shell.currentWidget.content.model.cells.get(1).trusted"
    )
    images = output_of(jupyterlab, 'view="graph"').locator("img")
    expect(images).to_have_count(2, timeout=PATIENCE)
    for image in images.all():
        expect(image).to_be_visible()
        assert (
            image.evaluate("async img => (await img.decode(), img.width / img.naturalWidth)") > 0.85
        )
    expect(output_of(jupyterlab, "run = acclab.apply")).to_be_hidden()


def test_a_learner_runs_the_lesson_and_explores(jupyterlab):
    jupyterlab.open(LESSON)
    jupyterlab.run_all()
    output = output_of(jupyterlab, "run = acclab.apply")
    before, after = output.locator(".acclab-pane").first, output.locator(".acclab-pane").last
    expect(after).to_contain_text("2 live-ins", timeout=PATIENCE)
    assert before.bounding_box()["y"] == after.bounding_box()["y"]

    shape = before.locator("[data-op]", has_text="fir.shape")
    shape.hover()
    expect(after.locator("[data-op].linked")).to_have_text([re.compile("fir.shape")] * 2)
    shape.click()
    expect(output.locator(".acclab-card")).to_contain_text("cloned into acc.serial")
    shape.click()
    expect(output.locator(".acclab-card")).to_have_count(0)

    output.get_by_label("shape-remat").uncheck()
    expect(after).to_contain_text("3 live-ins", timeout=PATIENCE)
    expect(after.locator(".live-in")).to_have_count(3)
    expect(after.locator("[data-op]", has_text="fir.shape")).to_have_count(1)

    output.get_by_role("button", name="graph").click()
    after.locator(".node", has_text="%c1").click()
    expect(output.locator(".acclab-card")).to_contain_text("moved into acc.serial")
