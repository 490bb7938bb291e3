"""Finding and reading the cells of a notebook that is open in a browser."""

from playwright.sync_api import expect

TIMEOUT = 120_000  # milliseconds
expect.set_options(timeout=30_000)

IR = """func.func @pasted(%x: !fir.ref<i32>) {
  %one = arith.constant 1 : i32
  acc.serial {
    fir.store %one to %x : !fir.ref<i32>
    acc.yield
  }
  return
}"""

CELLS = """() => jupyterapp.shell.currentWidget.content.widgets.map(cell => ({
    source: cell.model.sharedModel.source,
    count: cell.model.executionCount,
    folded: cell.outputHidden,
    outputs: cell.model.outputs?.toJSON() ?? [],
}))"""


def cells(lab):
    return lab.page.evaluate(CELLS)


def place_of(lab, text):
    return next(n for n, cell in enumerate(cells(lab)) if text in cell["source"])


def output(lab, index):
    """JupyterLab draws only the cells that are near, so this goes there."""
    lab.page.evaluate(
        """async index => {
            const notebook = jupyterapp.shell.currentWidget.content
            notebook.activeCellIndex = index
            await notebook.scrollToItem(index, "start")
        }""",
        index,
    )
    panel = lab.page.evaluate("jupyterapp.shell.currentWidget.id")
    cell = f'[id="{panel}"] .jp-Cell[data-windowed-list-index="{index}"]'
    return lab.page.locator(f"{cell} .jp-OutputArea")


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


def shows(place, text):
    expect(place).to_contain_text(text, timeout=TIMEOUT)


def run_to_my_place(lab, name):
    lab.page.get_by_role("toolbar").get_by_text("Run to my place", exact=True).click()
    active = "jupyterapp.shell.currentWidget.content.activeCell.model"
    lab.page.wait_for_function(
        f"name => {active}.sharedModel.source.includes(name) && {active}.executionCount", arg=name
    )
    card = output(lab, place_of(lab, name))
    expect(card.get_by_role("button", name="Hint")).to_be_visible()
    return card
