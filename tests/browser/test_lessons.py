"""The lessons in real JupyterLab. The fixture fails a test whose page reaches beyond loopback."""

import re

from playwright.sync_api import expect

from .cells import TIMEOUT, output_of

LESSON = "01_live_in_values.ipynb"


def test_a_stored_lesson_shows_pictures_and_hides_answers(jupyterlab):
    jupyterlab.open(LESSON)
    assert not jupyterlab.page.evaluate(
        "jupyterapp.shell.currentWidget.content.model.cells.get(1).trusted"
    )
    first = output_of(jupyterlab, "acclab.show(program)").locator("img").last
    expect(first).to_be_visible(timeout=TIMEOUT)
    expect(output_of(jupyterlab, "run = acclab.apply")).to_be_hidden()
    jupyterlab.command("notebook:show-all-cell-outputs")
    images = output_of(jupyterlab, "run = acclab.apply").locator("img:not([alt=legend])")
    expect(images).to_have_count(2, timeout=TIMEOUT)
    for image in images.all():
        expect(image).to_be_visible()
        assert (
            image.evaluate("async img => (await img.decode(), img.width / img.naturalWidth)") > 0.85
        )


# As on a busy page, each widget's script is loaded later than anywidget waits for it.
SLOW_WIDGETS = "const timeout = AbortSignal.timeout; AbortSignal.timeout = () => timeout(0)"


def test_a_learner_runs_the_lesson_and_explores(jupyterlab):
    jupyterlab.page.add_init_script(SLOW_WIDGETS)
    jupyterlab.open(LESSON)
    jupyterlab.run_all()
    output = output_of(jupyterlab, "run = acclab.apply")
    before, after = output.locator(".acclab-pane").first, output.locator(".acclab-pane").last
    expect(after.locator(".live-in")).to_have_count(2, timeout=TIMEOUT)
    assert before.bounding_box()["y"] == after.bounding_box()["y"]

    shape = before.locator("[data-op]", has_text="fir.shape")
    shape.hover()
    expect(after.locator("[data-op].linked")).to_have_text([re.compile("fir.shape")] * 2)
    shape.click()
    expect(output.locator(".acclab-card")).to_contain_text("cloned into acc.serial")
    shape.click()
    expect(output.locator(".acclab-card")).to_have_count(0)

    expect(output.get_by_text("shape-remat")).to_have_attribute("title", re.compile("shapes"))
    output.get_by_label("shape-remat").uncheck()
    expect(after.locator(".live-in")).to_have_count(3, timeout=TIMEOUT)
    expect(after.locator("[data-op]", has_text="fir.shape")).to_have_count(1)

    output.get_by_role("button", name="listing").click()
    expect(after.locator(".node")).to_have_count(0, timeout=TIMEOUT)
    after.locator("[data-op]", has_text="%c1 = ").click()
    expect(output.locator(".acclab-card")).to_contain_text("moved into acc.serial")

    output = output_of(jupyterlab, ".check(attempt)")
    jupyterlab.page.get_by_text("attempt = acclab.parse").click()
    jupyterlab.page.set_viewport_size({"width": 1366, "height": 600})  # less than its picture needs
    count = output.locator(".jp-OutputPrompt").last.inner_text()
    jupyterlab.page.keyboard.press("Shift+Enter")
    expect(output.locator(".jp-OutputPrompt").last).not_to_have_text(count, timeout=TIMEOUT)
    expect(output.locator(".acclab-pane")).to_have_count(2, timeout=TIMEOUT)
    expect(output.get_by_text("Not attempted")).to_be_in_viewport()


def run_cell(lab, source):
    """Put a cell of the test's own in the place of the lesson's, and run it."""
    lab.page.evaluate(
        """source => {
            const cells = jupyterapp.shell.currentWidget.content.model.sharedModel
            cells.insertCell(0, {cell_type: "code", source})
            cells.deleteCellRange(1, cells.cells.length)
        }""",
        source,
    )
    lab.run_all()
    return output_of(lab, source)


def test_stepping_and_following_an_op(jupyterlab):
    def shows(part, text):
        expect(part).to_contain_text(text, timeout=TIMEOUT)

    live_in = "offload-livein-value-canonicalization"
    passes = ["cse", live_in, "acc-implicit-data"]
    source = f"import acclab\nacclab.apply(acclab.load('set_first'), {passes})"
    output, keys = run_cell(jupyterlab, source), jupyterlab.page.keyboard
    after, card = output.locator(".acclab-pane").last, output.locator(".acclab-card")
    shows(after, "after 3 passes")
    expect(output.locator(".acclab-strip .idle")).to_have_text("1. cse 0")
    expect(output.get_by_label("find")).to_be_hidden()

    after.locator("[data-op]", has_text="%c1 = ").click()
    for title in ("set_first", "after cse", f"after {live_in}"):
        keys.press("ArrowRight")
        shows(after, title)
        shows(after.locator(".node.selected"), "%c1 = ")
    shows(card, f"Last edited by {live_in}.")
    keys.press("Shift+ArrowRight")
    shows(after, "after edit 1 of")
    keys.press("ArrowUp")
    expect(card.locator("code")).not_to_contain_text("%c1 = ")
    keys.press("Escape")
    expect(card).to_have_count(0)

    keys.press("Shift+ArrowRight")
    shows(after, "after edit 2 of")
    keys.press("/")
    output.get_by_label("edit", exact=True).fill("3")
    shows(after, "after edit 3 of")
    output.get_by_label("with", exact=True).select_option("3")
    shows(after, "after 2 passes")
    output.get_by_label("find").press_sequentially("%v1_1")
    keys.press("Enter")
    shows(card, "cloned from %1 = fir.shape")
    shows(after.locator(".node.selected", has_text="%v1_1"), "fir.shape")


def test_a_click_opens_a_fold_of_the_graph(jupyterlab):
    source = "import acclab\nacclab.show(acclab.load('jacobi_data_region'))"
    output = run_cell(jupyterlab, source)
    calls = output.locator(".node", has_text="_FortranAio")
    output.locator(".fold", has_text="print *, sweep").click(timeout=TIMEOUT)
    expect(calls.first).to_be_visible(timeout=TIMEOUT)
    output.get_by_role("button", name="Fold again").click()
    expect(calls).to_have_count(0, timeout=TIMEOUT)


def test_a_card_has_the_reason_of_the_side_that_was_clicked(jupyterlab):
    source = """import acclab
program, name = acclab.load('set_first'), 'offload-livein-value-canonicalization'
off = acclab.apply(program, name, acclab.RULES.without('shape-remat'))
acclab.explore(acclab.apply(program, name), against=off)"""
    output = run_cell(jupyterlab, source)
    panes, card = output.locator(".acclab-pane"), output.locator(".acclab-card")
    panes.first.locator(".node", has_text="%c8 = ").click(timeout=TIMEOUT)
    expect(card).to_contain_text("cloned into")
    jupyterlab.page.keyboard.press("Escape")
    panes.last.locator(".node", has_text="%c8 = ").click()
    expect(card).to_contain_text("stays")
    expect(card).not_to_contain_text("cloned into")


def test_show_brings_the_statement_of_a_finding_into_view(jupyterlab):
    source = "import acclab\nfrom acclab.course.mistakes import program\nacclab.simulate(program('votes'))"
    output = run_cell(jupyterlab, source)
    output.get_by_role("button", name="Show").first.click(timeout=TIMEOUT)
    graph = output.locator(".acclab-finding")
    expect(graph.locator(".node.selected")).to_be_in_viewport(timeout=TIMEOUT)
    expect(graph).to_contain_text("acc.parallel")
    expect(graph).to_contain_text("tally(")


def test_edit_turns_its_own_cell_into_the_program(jupyterlab):
    jupyterlab.open(LESSON)
    cells = "jupyterapp.shell.currentWidget.content.model.cells"
    count = jupyterlab.page.evaluate(f"{cells}.length")
    source = 'from acclab.course.mistakes import edit\nedit("votes")'
    jupyterlab.page.evaluate(f"text => {cells}.get(1).sharedModel.setSource(text)", source)
    jupyterlab.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
    jupyterlab.command("notebook:run-cell")
    text = f"{cells}.get(1).sharedModel.getSource()"
    jupyterlab.page.wait_for_function(f"{text}.includes('program votes')", timeout=TIMEOUT)
    assert 'edit("votes")' not in jupyterlab.page.evaluate(text)
    assert jupyterlab.page.evaluate(f"{cells}.length") == count
