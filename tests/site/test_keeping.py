"""A learner's work in the browser site: it survives, it can be taken along, or they are told."""

import json
import os
import shutil
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import nbformat
import pytest
from playwright.sync_api import Error as BrowserError
from playwright.sync_api import expect, sync_playwright

import acclab
from acclab.driver.bundled import NOTEBOOKS
from acclab.exercises import progress
from acclab.exercises.overview import read_lesson
from acclab.jupyter.copies import as_bytes, fresh
from acclab.jupyter.lab import lab

from .. import console
from ..browser.cells import output, place_of, run_to_my_place
from ..conftest import CHROMIUM_FLAGS, TIMEOUT
from .conftest import Handler, Host, Site, serve

LESSON, OTHER = sorted(path.name for path in NOTEBOOKS.glob("0[12]_*.ipynb"))
PANEL = "jupyterapp.shell.currentWidget"
FIRST_CELL = f"{PANEL}.model.cells.get(0).sharedModel"
# No name resolves but the test's own. To intercept requests instead would turn the cache off.
ONLY_LOOPBACK = [
    "--host-resolver-rules=MAP course.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]


@pytest.fixture
def host(site_folder):
    with serve(site_folder) as served:
        yield served


@pytest.fixture
def browser(chromium, tmp_path):
    """Starts Chromium on one profile, with outside requests blocked."""

    @contextmanager
    def started():
        with sync_playwright() as playwright:
            context = playwright.chromium.launch_persistent_context(
                tmp_path / "profile",
                executable_path=chromium,
                args=[*CHROMIUM_FLAGS, *ONLY_LOOPBACK],
                viewport={"width": 1366, "height": 900},
            )
            context.set_default_timeout(TIMEOUT * 1000)
            console.watch(context)
            yield context
            context.close()

    return started


def show(site, notebook):
    """Open a notebook, and do not wait for Python."""
    site.visit(notebook)
    site.page.wait_for_function(
        f"name => window.jupyterapp && {PANEL}?.context?.path == name", arg=notebook
    )
    expect(toolbar(site, "Download my work")).to_be_visible()
    expect(site.page.locator("#jupyterlab-splash")).to_have_count(0)
    return site


def tab(context, host, notebook):
    return show(Site(context.new_page(), host), notebook)


def toolbar(site, label):
    return site.page.get_by_role("toolbar").get_by_text(label, exact=True).filter(visible=True)


def note(site):
    return site.page.locator(".acclab-notes").filter(visible=True)


def edit(site, words):
    site.page.evaluate(f"words => {FIRST_CELL}.setSource({FIRST_CELL}.source + words)", words)


def first_cell(site):
    return site.page.evaluate(f"{FIRST_CELL}.source")


def wait_until_saved(site):
    site.page.wait_for_function(f"!{PANEL}.model.dirty")


def download(site):
    with site.page.expect_download() as arriving:
        toolbar(site, "Download my work").click()
    assert arriving.value.suggested_filename == "acclab-work.zip"
    return arriving.value.path()


def downloaded_files(site):
    """Without the team's lesson, which every download has."""
    team = json.loads((site.server.folder / "acclab-site.json").read_bytes())["team"]
    with zipfile.ZipFile(download(site)) as archive:
        names = [name for name in archive.namelist() if name[0] != "." and name not in team]
        return {name: archive.read(name).decode() for name in names}


def test_a_first_visit_is_kept_and_goes_on_in_acclab_lab(browser, host, tmp_path):
    first, second, *_ = read_lesson(NOTEBOOKS / LESSON).links
    exercise = acclab.exercise(first)
    right = [exercise.boxes[name].description for name in exercise.exercise.model_answer()]
    upload = tmp_path / "größe.bin"
    upload.write_bytes(bytes(range(256)))
    with browser() as context:
        site = tab(context, host, LESSON)
        site.wait_for(LESSON)
        card = output(site, place_of(site, first))
        site.command("notebook:run-cell")
        card.get_by_role("button", name="Run the cells down to here").click()
        for label in right:
            card.get_by_label(label, exact=True).check()
        card.get_by_role("button", name="Check").click()
        expect(card).to_contain_text("✓ Right")
        site.python(
            "import os; from acclab.driver.saving import save_text\n"
            "os.mkdir('out'); save_text('out/page.html', '→')"
        )
        with site.page.expect_file_chooser() as chooser:
            site.page.get_by_role("button", name="Upload Files").click()
        chooser.value.set_files(upload)
        output(site, place_of(site, first))
        site.page.locator(".jp-Cell.jp-mod-active .cm-content").click()
        site.page.keyboard.press("Control+End")
        site.page.keyboard.type("  # typed last")
        time.sleep(1)  # what is promised: no Save, and the browser is closed a second later

    with browser() as context:
        site = tab(context, host, "start.ipynb")
        output(site, place_of(site, "acclab.progress()"))
        summary = site.page.locator(".acclab-next")
        expect(summary).to_contain_text("1 of")
        summary.get_by_role("link", name=second).click()
        arrived = site.page.locator(".jp-Cell.jp-mod-active", has_text=f'exercise("{second}")')
        expect(arrived).to_be_in_viewport()
        still = output(site, place_of(site, "# typed last"))
        expect(still.locator(".acclab-exercise")).to_contain_text("✓ Right")
        assert still.inner_text().count("☑") == len(right)
        run_to_my_place(site, second)
        expect(
            output(site, place_of(site, first)).get_by_label(right[0], exact=True)
        ).to_be_checked()
        lab([str(tmp_path / "local"), "--from", str(download(site)), "--copy-only"])
        expect(note(site)).to_contain_text("acclab lab --from acclab-work.zip")

    local = tmp_path / "local"
    notebook = nbformat.read(local / LESSON, 4)
    nbformat.validate(notebook)
    assert any(cell.source.endswith("# typed last") for cell in notebook.cells)
    assert progress.read(local / progress.FILE)[first]["done"]
    assert (local / "out/page.html").read_text() == "→"
    assert (local / upload.name).read_bytes() == upload.read_bytes()


RECORD = """
import os, acclab
from acclab.exercises import progress
def record(name, feedback=""):
    try:
        progress.record(progress.progress_file(), name, [], "right", feedback)
    except acclab.ir.Error as error:
        print(error)
def count():
    print(len(progress.read(progress.progress_file())))
"""
IN_BACKGROUND = f"code => void {PANEL}.sessionContext.session.kernel.requestExecute({{code}})"


def test_two_kernels_share_the_files_until_the_storage_is_full(browser, host):
    with browser() as context:
        one = Site(context.new_page(), host)
        quota = {"origin": urljoin(host.url, "/")[:-1], "quotaSize": 2_000_000}
        context.new_cdp_session(one.page).send("Storage.overrideQuotaForOrigin", quota)
        show(one, LESSON)
        two = tab(context, host, OTHER)
        for site, name in ((one, LESSON), (two, OTHER)):
            site.wait_for(name)
            site.python(RECORD)
        for site, name in ((one, "a"), (two, "b")):
            site.page.evaluate(IN_BACKGROUND, f"for n in range(10): record(f'{name}{{n}}')")
        two.python("pass")
        assert one.python("count()") == "20\n"

        rename = "names => jupyterapp.serviceManager.contents.rename(...names)"
        two.page.evaluate(rename, [progress.FILE, "old.json"])
        assert one.python("record('again'); count()") == "1\n"
        with pytest.raises(BrowserError, match="already exists"):
            two.page.evaluate(rename, ["old.json", progress.FILE])
        two.page.close()

        said = one.python("record('too much', os.urandom(1_500_000).hex()); count()")
        assert "Progress is not being saved" in said and said.endswith("space left on device.\n1\n")
        expect(note(one)).to_contain_text("storage is full")
        large = os.urandom(1_500_000).hex()
        one.page.evaluate(f"text => {PANEL}.model.setMetadata('large', text)", large)
        one.page.locator(".jp-Dialog").get_by_role("button").last.click()
        edit(one, "not stored")
        files = downloaded_files(one)
        assert set(files) == {LESSON, progress.FILE, "old.json"} and "not stored" in files[LESSON]


def test_two_tabs_on_one_lesson_lose_neither_edit(browser, host):
    with browser() as context:
        one, two = (tab(context, host, LESSON) for _ in range(2))
        edit(one, " in turn")
        two.page.wait_for_function(f"{FIRST_CELL}.source.endsWith(' in turn')")
        hold_saves = "name => new Promise(held => navigator.locks.request(name, () => new Promise(end => { window.end = end; held() })))"
        one.page.evaluate(hold_saves, host.url + LESSON)
        edit(one, " from one")
        edit(two, " from two")
        one.page.evaluate("end()")
        for site in (one, two):
            wait_until_saved(site)
        files = downloaded_files(one)
        assert set(files) == {LESSON, LESSON.replace(".", "-other-tab.")}
        assert " in turn from one" in str(files) and " in turn from two" in str(files)
        assert any("two tabs at once" in site.page.inner_text("body") for site in (one, two))


def newer_site(old, new):
    """Every lesson has another sentence, and every file a new date."""
    shutil.copytree(old, new, copy_function=shutil.copyfile)
    for lesson in (new / "files").glob("*.ipynb"):
        notebook = json.loads(lesson.read_bytes())
        notebook["cells"][0]["source"] = "".join(notebook["cells"][0]["source"]) + "\n\nNewer."
        lesson.write_bytes(as_bytes(notebook))
        lesson.write_bytes(as_bytes(fresh(lesson)))
    return new


def test_a_newer_site_replaces_only_untouched_lessons(browser, site_folder, tmp_path, monkeypatch):
    sent = set()
    monkeypatch.setattr(
        Handler, "log_request", lambda self, code: code == 200 and sent.add(Path(self.path).name)
    )
    old = shutil.copytree(site_folder, tmp_path / "old")
    for path in old.rglob("*"):  # the older a file, the longer a browser trusts its cache
        os.utime(path, (1e9, 1e9))
    with serve(old) as host:
        with browser() as context:
            site = tab(context, host, LESSON)
            edit(site, " Mine.")
            wait_until_saved(site)
            show(site, OTHER).wait_for(OTHER)
            site.command("docmanager:save")
            expect(note(site)).to_have_count(0)
            assert set(downloaded_files(site)) == {LESSON}

        host.folder = newer_site(old, tmp_path / "new")
        sent.clear()
        with browser() as context:
            site = tab(context, host, OTHER)
            assert first_cell(site).endswith("Newer.")
            site.wait_for(OTHER)
            site.python("import acclab")
            assert {path.name for path in old.glob("python/*")} | {"plugin.js"} <= sent
            site.command("docmanager:open", path=LESSON)
            expect(note(site)).to_contain_text("There is a newer version of this lesson")
            assert first_cell(site).endswith("Mine.")
            note(site).get_by_role("button").click()
            site.page.wait_for_function(f"{FIRST_CELL}?.source.endsWith('Newer.')")
            files = downloaded_files(site)
            assert list(files) == [LESSON.replace(".", "-mine.")] and "Mine." in str(files)


def test_sites_under_two_paths_keep_their_work_apart(browser, site_folder, tmp_path):
    (tmp_path / "root").mkdir()
    for name in "ab":
        (tmp_path / "root" / name).symlink_to(site_folder)
    with serve(tmp_path / "root") as host, browser() as context:
        a, b = (Host(site_folder, f"{host.url}{name}/") for name in "ab")
        one = tab(context, a, LESSON)
        edit(one, " Mine.")
        wait_until_saved(one)
        two = tab(context, b, LESSON)
        assert "Mine." not in first_cell(two)
        as_other_sites_do = "async () => Promise.all((await navigator.serviceWorker.getRegistrations()).map(each => each.unregister()))"
        two.page.evaluate(as_other_sites_do)
        two.page.close()
        one.command("docmanager:open", path=OTHER)
        one.wait_for(OTHER)
        assert one.python(f"print('Mine.' in open('{LESSON}').read())") == "True\n"


def test_plain_http_keeps_notebooks_and_says_what_it_cannot_keep(browser, host):
    remote = Host(host.folder, host.url.replace("127.0.0.1", "course.test"))
    with browser() as context:
        site = tab(context, remote, LESSON)
        expect(note(site)).to_contain_text(
            "Ticks, verdicts and files that Python writes are not kept"
        )
        edit(site, " Mine.")
        wait_until_saved(site)
        site.page.on("dialog", lambda dialog: dialog.accept())
        with site.page.expect_navigation():
            site.page.evaluate(f"{FIRST_CELL}.source += ' At the last moment.'; location.reload()")
        assert first_cell(show(site, LESSON)).endswith("Mine. At the last moment.")


def test_refused_storage_is_said_and_the_download_still_works(browser, host, tmp_path):
    settings = Path(tmp_path, "profile/Default/Preferences")
    settings.parent.mkdir(parents=True)
    settings.write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    with browser() as context:
        site = tab(context, host, LESSON)
        expect(note(site)).to_contain_text("Nothing is kept here")
        edit(site, " Mine.")
        assert "Mine." in downloaded_files(site)[LESSON]


def test_a_name_may_have_the_signs_of_an_address(browser, host, tmp_path):
    names = ["100% sure.mlir", "a%20b.mlir", "a b.mlir", "why? #1.mlir"]
    for name in names:
        (tmp_path / name).write_text(name)
    rename = "names => jupyterapp.serviceManager.contents.rename(...names)"
    with browser() as context:
        site = tab(context, host, LESSON)
        with site.page.expect_file_chooser() as chooser:
            site.page.get_by_role("button", name="Upload Files").click()
        chooser.value.set_files([tmp_path / name for name in names])
        expect(site.page.locator(".jp-DirListing-item", has_text=".mlir")).to_have_count(len(names))
        site.page.evaluate(rename, [LESSON, "50%.ipynb"])
        edit(site, " Mine.")
        wait_until_saved(site)

        show(site, "50%.ipynb").wait_for("50%.ipynb")
        assert first_cell(site).endswith("Mine.")
        site.python(
            "import os, glob; os.mkdir('%41 #')\n"
            "for name in glob.glob('*.mlir'): os.rename(name, f'%41 #/{name}')"
        )
        site.page.evaluate(rename, ["%41 #", "5%"])
        site.page.evaluate(rename, ["50%.ipynb", "%25.ipynb"])
        files = downloaded_files(site)
        assert "Mine." in files.pop("%25.ipynb")
        assert files == {f"5%/{name}": name for name in names}


# Starts a save, closes the lesson while that asks the storage, and waits until the save has ended.
CLOSE_DURING_SAVE = """async lock => {
    const panel = jupyterapp.shell.currentWidget, {context} = panel
    const {contents} = jupyterapp.serviceManager, get = contents.get.bind(contents)
    await new Promise(closed => {
        contents.get = async (path, options) => {
            if (path !== context.path) return get(path, options)
            contents.get = get
            panel.dispose()
            while (!context.isDisposed) await new Promise(next => setTimeout(next))
            closed()
            return get(path, options)
        }
        window.dispatchEvent(new Event("blur"))
    })
    await navigator.locks.request(lock, () => new Promise(requestAnimationFrame))
}"""


def test_closing_a_lesson_during_a_save_gives_no_error(browser, host):
    with browser() as context:
        site = tab(context, host, LESSON)
        edit(site, " Mine.")
        wait_until_saved(site)
        site.page.evaluate(CLOSE_DURING_SAVE, host.url + LESSON)
        assert site.page.locator(".jp-Dialog").all_inner_texts() == []
        site.command("docmanager:open", path=LESSON)
        site.wait_for(LESSON)
        site.page.wait_for_function(f"{FIRST_CELL}.source.endsWith('Mine.')")


@pytest.mark.console_errors("net::ERR_", "The site did not answer")
def test_with_no_network_ones_own_work_opens_and_downloads_and_a_lesson_opens_later(browser, host):
    with browser() as context:
        site = tab(context, host, LESSON)
        edit(site, " Mine.")
        wait_until_saved(site)
        site.command("docmanager:open", path="start.ipynb")
        site.wait_for("start.ipynb")
        site.command("application:close-other-tabs")
        site.page.locator(".jp-DirListing-item", has_text=OTHER).click()

        context.set_offline(True)
        assert "Mine." in downloaded_files(site)[LESSON]
        site.page.locator(".jp-DirListing-item", has_text=OTHER).dblclick()
        expect(site.page.locator(".jp-Dialog")).to_contain_text("Check the network")
        site.page.keyboard.press("Enter")
        expect(site.page.get_by_role("tab", name=OTHER)).to_have_count(0)

        context.set_offline(False)
        site.page.locator(".jp-DirListing-item", has_text=OTHER).dblclick()
        expect(
            site.page.get_by_role("heading", name=read_lesson(NOTEBOOKS / OTHER).title)
        ).to_be_visible()
        site.wait_for(OTHER)
        context.set_offline(True)
        site.command("docmanager:open", path=LESSON)
        site.page.wait_for_function(f"{FIRST_CELL}.source.endsWith('Mine.')")
