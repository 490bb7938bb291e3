"""The playground in real JupyterLab."""

import re
import shlex

import pytest
from playwright.sync_api import expect

from .cells import IR, TIMEOUT, cells, shows
from .editor import begin_text, press, retype, try_editing_keys

LIVE_IN = "offload-livein-value-canonicalization"
DEAF = "import signal, time; signal.signal(signal.SIGINT, signal.SIG_IGN); time.sleep(600)"


@pytest.mark.console_errors("Blocked script execution")  # in the page that is not trusted yet
def test_a_user_pastes_errs_reorders_and_switches_a_rule(jupyterlab, tmp_path):
    jupyterlab.open("playground.ipynb")
    jupyterlab.command("notebook:move-cursor-down")
    jupyterlab.command("notebook:run-cell")
    bench = jupyterlab.page.locator(".acclab-workbench")
    editor, after = bench.get_by_label("program text"), bench.locator(".acclab-pane").last
    code = bench.locator(".acclab-code")
    shows(after, "twice")

    keyboard = jupyterlab.page.keyboard
    sources = [cell["source"] for cell in cells(jupyterlab)]
    try_editing_keys(bench)
    press(jupyterlab.page, "d d x m")  # on a button, these are no commands of the notebook's
    assert [cell["source"] for cell in cells(jupyterlab)] == sources

    retype(editor, IR)
    editor.press("Shift+Enter")
    shows(after, "@pasted")
    expect(after.locator(".live-in")).to_have_count(1)

    broken = retype(editor, IR.replace("%one to", "%two to"))
    bench.get_by_role("button", name="Run passes").click()
    shows(bench.locator(".acclab-problem"), "text:4:")
    shows(bench.locator(".acclab-gutter"), "× 4")
    expect(editor).to_have_value(broken)
    shows(after, "@pasted")

    typed = retype(editor, IR)  # not run, and not lost
    editor.blur()
    bench.get_by_label("program", exact=True).select_option("set_first")
    shows(after, "set_first")
    bench.get_by_label("program", exact=True).select_option("text")
    expect(editor).to_have_value(typed, timeout=TIMEOUT)
    shows(after, "@pasted")
    editor.press("Control+z")  # its history is still there
    expect(editor).not_to_have_value(typed)
    keyboard.press("Control+y")

    bench.get_by_role("button", name="Reproduce in Python").press("Enter")
    bench.get_by_title("Run acc-implicit-data earlier").press("Enter")
    shows(code, f"--cse --acc-implicit-data --{LIVE_IN}")
    expect(bench.get_by_title("Run acc-implicit-data earlier")).to_be_focused()
    bench.get_by_title(f"Run {LIVE_IN} earlier").click()
    shows(code, f"--cse --{LIVE_IN} --acc-implicit-data")
    keyboard.press("Enter")
    shows(code, f"--{LIVE_IN} --cse --acc-implicit-data")
    adder = bench.get_by_label("passes", exact=True)
    adder.press("ArrowDown")  # opens the list, and adds nothing
    keyboard.type("flang-licm\n", delay=50)
    shows(code, "--acc-implicit-data --flang-licm")
    expect(adder).to_have_value("add a pass…")

    bench.get_by_text("Rules and interfaces").click()
    bench.get_by_label("constant-remat").uncheck()
    expect(after.locator(".live-in")).to_have_count(2, timeout=TIMEOUT)

    file = {
        "name": "up.mlir",
        "mimeType": "text/plain",
        "buffer": IR.replace("pasted", "sent").encode(),
    }
    with jupyterlab.page.expect_file_chooser() as chooser:
        bench.get_by_role("button", name=re.compile("Upload")).click()
    chooser.value.set_files(file)
    shows(after, "@sent")

    bench.get_by_role("button", name="Save page").click()
    shows(bench, "pages/up.html")
    command = code.locator("pre").last.inner_text().strip()
    jupyterlab.command("docmanager:open", path="acclab-workbench/pages/up.html")
    saved = jupyterlab.page.frame_locator(".jp-HTMLViewer iframe")
    expect(saved.locator("noscript p").first).to_be_visible(timeout=TIMEOUT)
    expect(saved.locator("noscript svg").first).to_be_visible()
    jupyterlab.page.get_by_text("Trust HTML", exact=True).click()
    shows(saved.locator(".acclab-pane").last, "@sent")

    jupyterlab.command("terminal:create-new", cwd="")
    jupyterlab.page.locator(".jp-Terminal .xterm-screen").click()
    out = tmp_path / "out.mlir"
    keyboard.type(f"{command} > {shlex.quote(str(out))} 2>&1; exit\n")
    expect(jupyterlab.page.locator(".jp-Terminal")).to_have_count(0, timeout=TIMEOUT)
    assert "func.func @sent" in out.read_text()


def open_bench(lab, showing="twice"):
    lab.open("playground.ipynb")
    lab.command("notebook:move-cursor-down")
    lab.command("notebook:run-cell")
    bench = lab.page.locator(".acclab-workbench")
    shows(bench.locator(".acclab-pane").last, showing)
    return bench


def upload(bench, path):
    with bench.page.expect_file_chooser() as chooser:
        bench.get_by_role("button", name="Upload").click()
    chooser.value.set_files(path)


def test_a_pasted_text_outlives_shift_enter_the_page_and_the_kernel(jupyterlab):
    bench, keyboard = open_bench(jupyterlab), jupyterlab.page.keyboard
    editor, after = bench.get_by_label("program text"), bench.locator(".acclab-pane").last
    begin_text(bench)
    keyboard.insert_text(IR)
    shows(bench, "Saved in acclab-workbench/texts/text.txt")
    expect(bench.locator(".acclab-outdated .acclab-pane").last).to_be_visible()

    places = [bench.get_by_text("Saved in"), bench.get_by_label("passes", exact=True), after]
    for number, place in enumerate(places):
        text = retype(editor, IR.replace("pasted", f"pasted{number}"))
        place.click(position={"x": 5, "y": 5})
        if number == 1:
            keyboard.press("Escape")  # closes the menu
        keyboard.press("Shift+Enter")
        shows(after, f"@pasted{number}")

    editor.press("Control+a")
    keyboard.press("Delete")
    shows(bench, "The old text is the program")
    press(jupyterlab.page, "Control+z Control+End")
    keyboard.type(" // more")
    bench.get_by_title("Remove cse").click()
    expect(bench.get_by_title("Remove cse")).to_have_count(0, timeout=TIMEOUT)
    shows(bench, "in all")

    # The kernel takes no more messages, and goes away with what was typed still on its way.
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    jupyterlab.page.evaluate(f"code => {{ {kernel}.requestExecute({{code}}) }}", DEAF)
    editor.press("Control+End")
    keyboard.type(" and late")
    shows(bench, "This browser keeps the text")
    keyboard.press("Control+s")
    expect(jupyterlab.page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
    jupyterlab.page.goto("about:blank")
    for session in jupyterlab.server.ask("GET", "/api/sessions"):
        jupyterlab.server.ask("DELETE", f"/api/sessions/{session['id']}")
    bench = open_bench(jupyterlab, "@pasted2")
    shows(bench, "as you left them")
    expect(bench.get_by_title(re.compile("^Remove"))).to_have_count(2)
    expect(editor).to_have_value(f"{text} // more")
    shows(bench, "is the program “unsent text”")
    bench.get_by_label("program", exact=True).select_option("unsent text")
    expect(editor).to_have_value(f"{text} // more and late", timeout=TIMEOUT)
    assert "draft" not in jupyterlab.page.evaluate("Object.keys(localStorage).join()")


def test_a_large_file_is_uploaded_and_then_again(jupyterlab, tmp_path):
    path = tmp_path / "large.mlir"
    path.write_text(text := IR + f"\n// {'x' * 999}" * 17_000)
    bench = open_bench(jupyterlab)
    after = bench.locator(".acclab-pane").last
    for _ in range(2):
        upload(bench, path)
        shows(after, "@pasted")
        bench.get_by_label("program", exact=True).select_option("set_first")
        shows(after, "set_first")
    (kept,) = jupyterlab.server.folder.glob("acclab-workbench/uploads/*")
    assert kept.read_text() == text
