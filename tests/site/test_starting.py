"""What a learner sees before Python is there, and if it never comes."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from ..browser.cells import TIMEOUT, output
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
    site.command("application:close-other-tabs")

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
    assert site.python("print(6 * 7)") == "42\n"


def test_completion_works_and_the_kernel_reaches_no_other_server(site, tmp_path):
    site.open("start.ipynb")
    site.python("import acclab")
    complete = """code => jupyterapp.shell.currentWidget.sessionContext.session.kernel
        .requestComplete({code, cursor_pos: code.length}).then(reply => reply.content.matches)"""
    assert any("simulate" in match for match in site.page.evaluate(complete, "acclab.sim"))

    with serve(tmp_path) as other, pytest.raises(AssertionError, match="Failed to fetch"):
        site.python(f"import js; await js.fetch({other.url!r})")
    assert site.outside.pop() == other.url  # so the fixture does see what a worker asks for
