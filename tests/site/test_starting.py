"""What a learner sees before Python is there, and if it never comes."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from ..browser.cells import TIMEOUT, output, run_to_my_place
from .conftest import serve

LESSON = "01_live_in_values.ipynb"
KERNELS = "[...jupyterapp.serviceManager.sessions.running()].map(session => session.path)"


def test_the_root_opens_the_start_page_and_a_lesson_reads_while_python_starts(site):
    page, held = site.page, []
    page.context.route("**/packages.zip.zst", lambda route: held.append(route))
    page.goto(site.server.url)
    note = page.locator(".acclab-starting").filter(visible=True)
    expect(note).to_contain_text("Python is starting", timeout=TIMEOUT)
    page.get_by_role("link", name="1. Live-in values").first.click()
    expect(page.get_by_role("heading", name="Live-in values").first).to_be_visible(timeout=TIMEOUT)

    first = next(n for n, cell in enumerate(site.cells()) if cell["cell_type"] == "code")
    area = output(site, first).filter(visible=True)
    picture = area.locator("img").last
    expect(picture).to_be_visible(timeout=TIMEOUT)
    assert picture.evaluate("async img => (await img.decode(), img.naturalWidth)") > 100
    assert not re.search("(?m)^,", area.inner_text())  # as lines that were not joined show
    expect(note).to_contain_text("Python is")

    page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    for route in held:
        route.continue_()
    page.context.unroute("**/packages.zip.zst")
    expect(area.locator("svg .node").first).to_be_visible(timeout=TIMEOUT)
    expect(note).to_have_count(0)


@pytest.mark.console_errors(
    "/python/|404 File not found|HTTP status code is not ok",  # the files that are taken away
    r"/comlink\.worker\.|terminated with exit",  # Python's last words
    "Canceled future for kernel_info_request",  # JupyterLab's greeting, which it never answered
)
def test_a_failed_start_is_told_and_can_be_tried_again(site, tmp_path):
    whole, broken = site.server.folder, tmp_path / "site"
    shutil.copytree(whole, broken)
    site.server.folder = broken
    note = site.page.locator(".acclab-starting")
    files = {"packages.zip.zst": "404", "pyodide.asm.wasm": "WebAssembly", "python_stdlib.zip": ""}
    for number, (name, reason) in enumerate(files.items()):
        (broken / "python" / name).unlink()
        if number:
            note.get_by_role("button", name="Try again").click()
        else:
            site.visit(LESSON)
        expect(note).to_contain_text(re.compile(f"could not start.*{reason}"), timeout=TIMEOUT)
        shutil.copy(whole / "python" / name, broken / "python")

    note.get_by_role("button", name="Try again").click()
    expect(note).to_have_count(0, timeout=TIMEOUT)
    assert site.python("import acclab; print('set_first' in acclab.examples())") == "True\n"


def test_a_tab_of_an_earlier_visit_starts_its_python_only_when_shown(site):
    site.visit(LESSON)
    site.page.wait_for_selector(".acclab-starting")
    site.command("docmanager:open", path="start.ipynb")
    site.wait_for("start.ipynb")  # which also gives JupyterLab the time to note its tabs
    site.open("start.ipynb")
    tab = site.page.get_by_role("tab", name=LESSON)
    expect(tab).to_be_visible()
    assert site.page.evaluate(KERNELS) == ["start.ipynb"]
    tab.click()
    site.wait_for(LESSON)
    run_to_my_place(site, "01.moves")  # which waits for a live widget


@pytest.mark.console_errors("net::ERR_FAILED")
def test_completion_works_and_the_kernel_reaches_no_other_server(site, tmp_path):
    site.open("start.ipynb")
    site.python("import acclab")
    complete = """code => jupyterapp.shell.currentWidget.sessionContext.session.kernel
        .requestComplete({code, cursor_pos: code.length}).then(reply => reply.content.matches)"""
    assert any("simulate" in match for match in site.page.evaluate(complete, "acclab.sim"))

    with serve(tmp_path) as other, pytest.raises(AssertionError, match="Failed to fetch"):
        site.python(f"import js; await js.fetch({other.url!r})")
    assert site.outside.pop() == other.url  # so the fixture does see what a worker asks for


def test_a_link_in_a_new_tab_a_small_screen_and_the_stop_button(site):
    page = site.page
    page.set_viewport_size({"width": 1024, "height": 700})
    site.visit("start.ipynb")
    link = page.get_by_role("link", name="1. Live-in values").first
    expect(link).to_have_attribute("href", re.compile("^http"), timeout=TIMEOUT)
    page.goto(link.get_attribute("href"))  # as a new tab would
    site.wait_for(LESSON)
    for label in ("Download my work", "Run to my place"):
        expect(
            page.locator(".jp-NotebookPanel:visible").get_by_text(label, exact=True)
        ).to_be_in_viewport()

    page.locator(".jp-NotebookPanel:visible .jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Control+a")
    page.keyboard.type("while True: pass")
    page.keyboard.press("Control+Enter")
    page.wait_for_function(
        "jupyterapp.shell.currentWidget.sessionContext.kernelDisplayStatus == 'busy'"
    )
    page.get_by_role("button", name="Interrupt the kernel").click()
    note = page.locator(".acclab-note")
    expect(note).to_contain_text("cannot stop a cell")
    note.get_by_role("button", name="Restart Python").click()
    expect(note).to_have_count(0)
    site.wait_for(LESSON)
    assert site.python("print(6 * 7)") == "42\n"

    page.set_viewport_size({"width": 390, "height": 760})
    site.visit(LESSON)
    expect(page.locator(".acclab-starting:visible")).to_be_visible(timeout=TIMEOUT)
    expect(page.locator(".jp-DirListing")).to_be_hidden()
    assert page.locator(".jp-NotebookPanel:visible").bounding_box()["width"] > 300
