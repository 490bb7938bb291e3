"""The playground in real JupyterLab."""

import re

from playwright.sync_api import expect

from .cells import IR, TIMEOUT, shows

LIVE_IN = "offload-livein-value-canonicalization"


def test_a_user_pastes_errs_reorders_and_switches_a_rule(jupyterlab):
    jupyterlab.open("playground.ipynb")
    jupyterlab.command("notebook:move-cursor-down")
    jupyterlab.command("notebook:run-cell")
    bench = jupyterlab.page.locator(".acclab-workbench")
    editor, after = bench.get_by_label("program text"), bench.locator(".acclab-pane").last
    code = bench.locator(".acclab-code")
    shows(after, "twice")

    bench.get_by_role("button", name="New text").click()
    expect(editor).to_have_value("", timeout=TIMEOUT)
    editor.fill(IR)
    editor.press("Shift+Enter")
    shows(after, "@pasted")
    expect(after.locator(".live-in")).to_have_count(1)

    editor.fill(broken := IR.replace("%one to", "%two to"))
    bench.get_by_role("button", name="Run passes").click()
    shows(bench.locator(".acclab-problem"), "text:4:")
    shows(bench.locator(".acclab-gutter"), "× 4")
    expect(editor).to_have_value(broken)
    shows(after, "@pasted")

    editor.fill(IR)  # not run, and not lost
    editor.blur()
    bench.get_by_label("program", exact=True).select_option("set_first")
    shows(after, "set_first")
    editor.fill("half a thought")  # still being typed when another document arrives
    bench.get_by_label("program", exact=True).select_option("text")
    expect(editor).to_have_value(IR, timeout=TIMEOUT)
    expect(bench.locator(".acclab-problem")).to_have_count(0)
    expect(bench.locator("option", has_text="unsent text")).to_have_count(1, timeout=TIMEOUT)

    bench.get_by_text("Reproduce in Python").click()
    bench.get_by_title(f"Run {LIVE_IN} earlier").click()
    shows(code, f"--{LIVE_IN} --cse --acc-implicit-data")
    adder = bench.get_by_label("passes", exact=True)
    adder.select_option("flang-licm")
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


def open_bench(lab):
    lab.open("playground.ipynb")
    lab.command("notebook:move-cursor-down")
    lab.command("notebook:run-cell")
    bench = lab.page.locator(".acclab-workbench")
    shows(bench.locator(".acclab-pane").last, "twice")
    return bench


def upload(bench, path):
    with bench.page.expect_file_chooser() as chooser:
        bench.get_by_role("button", name="Upload").click()
    chooser.value.set_files(path)


def test_a_pasted_text_outlives_shift_enter_the_page_and_the_kernel(jupyterlab):
    bench, keyboard = open_bench(jupyterlab), jupyterlab.page.keyboard
    editor, after = bench.get_by_label("program text"), bench.locator(".acclab-pane").last
    bench.get_by_role("button", name="New text").click()
    expect(editor).to_be_focused(timeout=TIMEOUT)
    keyboard.insert_text(IR)
    shows(bench, "Saved in acclab-workbench/texts/text.txt")
    expect(bench.locator(".acclab-outdated .acclab-pane").last).to_be_visible()

    places = [bench.get_by_text("Saved in"), bench.get_by_label("passes", exact=True), after]
    for number, place in enumerate(places):
        editor.fill(text := IR.replace("pasted", f"pasted{number}"))
        place.click(position={"x": 5, "y": 5})
        if number == 1:
            keyboard.press("Escape")  # closes the menu
        keyboard.press("Shift+Enter")
        shows(after, f"@pasted{number}")

    editor.press("Control+End")
    editor.press_sequentially(" // more", delay=120)  # the focus never leaves
    jupyterlab.page.wait_for_timeout(1000)
    jupyterlab.command("docmanager:save")
    jupyterlab.restart()
    bench = open_bench(jupyterlab)
    bench.get_by_label("program", exact=True).select_option("text")
    expect(editor).to_have_value(f"{text} // more", timeout=TIMEOUT)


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
