"""The installed Firefox, through Marionette. Playwright can drive only a build of its own."""

import json
import re
import subprocess
import time
from contextlib import contextmanager, suppress

from marionette_driver import errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

import acclab
from acclab.driver.bundled import NOTEBOOKS
from acclab.exercises.overview import read_lesson

from .. import console
from ..conftest import TIMEOUT

LESSON = "01_live_in_values.ipynb"
FIRST, SECOND, *_ = read_lesson(NOTEBOOKS / LESSON).links
PANEL = "window.jupyterapp?.shell.currentWidget"
NOTE = "# typed in Firefox"
PREFERENCES = {
    "marionette.port": 0,  # any that is free
    "devtools.console.stdout.content": True,
    "network.dns.disabled": True,  # with no names and no proxy, nothing leaves loopback
    "network.proxy.type": 0,
}
# What a page logs, or does not catch. Firefox's own lines name a module, or a script of its own.
ERROR = re.compile(
    r"^(?:console\.error: (?![\w.-]+: )|JavaScript error: (?:http|blob)).*", re.MULTILINE
)
# The middle of an element, once it is in view, uncovered and at rest.
PLACE = """const [node, answer] = arguments
const middle = () => {
    const {x, y, width, height} = node.getClientRects()[0] ?? node.getBoundingClientRect()
    return [Math.round(x + width / 2), Math.round(y + height / 2)]
}
node.scrollIntoView({block: "center"})
const before = middle()
setTimeout(() => {
    const ready = String(middle()) == String(before) && node.contains(document.elementFromPoint(...before))
    answer(ready ? before : null)
}, 300)"""


def until(condition, what):
    deadline = time.monotonic() + TIMEOUT
    while not (found := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def wait(self, expression):
        return until(lambda: self.value(expression), expression)

    def wait_for(self, notebook):
        self.wait(
            f"""{PANEL}?.context?.path == {json.dumps(notebook)} && {PANEL}.context.isReady
            && {PANEL}.sessionContext.kernelDisplayStatus == "idle"
            && !document.querySelector("#jupyterlab-splash")"""
        )

    def find(self, selector, text=""):
        """The element in the current notebook that holds this text, once there is one."""
        return self.wait(
            f"""[...{PANEL}.node.querySelectorAll({json.dumps(selector)})]
            .find(node => node.textContent.includes({json.dumps(text)}))"""
        )

    def click(self, selector, text=""):
        def place():
            with suppress(errors.StaleElementException):  # it was drawn again
                return self.driver.execute_async_script(PLACE, [self.find(selector, text)])

        x, y = until(place, f"{selector} {text} to come to rest")
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().perform()

    def press(self, *keys):
        """Together, where the focus is."""
        chord = self.driver.actions.sequence("key", "keyboard")
        for key in keys:
            chord.key_down(key)
        for key in reversed(keys):
            chord.key_up(key)
        chord.perform()

    def go_to_cell(self, text):
        notebook = "jupyterapp.shell.currentWidget.content"
        index = self.value(
            f"{notebook}.widgets.findIndex(cell => cell.model.sharedModel.source.includes({json.dumps(text)}))"
        )
        self.value(f"void {notebook}.scrollToItem({notebook}.activeCellIndex = {index}, 'start')")


@contextmanager
def started(firefox, profile):
    """A second start on the same profile finds what the first one stored."""
    profile.mkdir(exist_ok=True)
    lines = (
        f"user_pref({json.dumps(name)}, {json.dumps(value)});"
        for name, value in PREFERENCES.items()
    )
    (profile / "user.js").write_text("\n".join(lines))
    port, log = profile / "MarionetteActivePort", profile / "console.log"
    port.unlink(missing_ok=True)
    command = [firefox, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        number = until(lambda: port.exists() and port.read_text(), "Firefox to start")
        driver = Marionette("127.0.0.1", int(number))
        driver.start_session()
        driver.set_window_rect(width=1366, height=900)
        try:
            yield Firefox(driver)
        finally:
            (profile / "last.png").write_bytes(driver.screenshot(format="binary", full=False))
            driver.delete_session()
    finally:
        console.errors += ERROR.findall(log.read_text(errors="replace"))
        process.terminate()
        process.wait(TIMEOUT)


def work_through_the_lesson(browser):
    """From the start page: run each cell with Shift+Enter, solve an exercise, type, and save."""
    browser.wait_for("start.ipynb")
    browser.click(".acclab-overview td a", read_lesson(NOTEBOOKS / LESSON).title)
    browser.wait_for(LESSON)
    browser.click(".jp-Cell h1")
    for _ in range(browser.value(f"{PANEL}.model.cells.length")):
        browser.press(Keys.SHIFT, Keys.ENTER)
    code = f"{PANEL}.model.toJSON().cells.filter(cell => cell.cell_type == 'code' && cell.source)"
    browser.wait(f"{code}.every(cell => cell.execution_count)")
    outputs = browser.value(f"{code}.flatMap(cell => cell.outputs.map(each => each.output_type))")
    assert "error" not in outputs

    browser.go_to_cell("run = acclab.apply")
    browser.click(".jp-mod-active .acclab-pane [data-op]", "fir.shape")
    browser.find(".jp-mod-active .acclab-card", "cloned into acc.serial")

    browser.go_to_cell(FIRST)
    card = acclab.exercise(FIRST)
    for name in card.exercise.model_answer():
        browser.click(".jp-mod-active .widget-checkbox label", card.boxes[name].description)
    browser.click(".jp-mod-active .jupyter-button", "Check")
    browser.find(".jp-mod-active .jp-OutputArea", "✓ Right")

    browser.click(".jp-mod-active .cm-content")
    browser.press(Keys.CONTROL, Keys.END)
    for letter in f"  {NOTE}":
        browser.press(letter)
    browser.press(Keys.CONTROL, "s")
    browser.wait(f"!{PANEL}.model.dirty")


def come_back(browser):
    browser.wait_for("start.ipynb")
    browser.find(".acclab-next", "1 of")
    browser.click(".acclab-next a", SECOND)
    browser.wait_for(LESSON)
    browser.go_to_cell(NOTE)
    browser.find(".jp-mod-active .acclab-exercise", "✓ Right")
    browser.click(".acclab-go-on")
    browser.find(".jp-mod-active .jupyter-widgets", f"Exercise {SECOND}")
