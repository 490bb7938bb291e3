"""`acclab lab`: its arguments, the copy of the lessons, the start page, and real JupyterLab."""

import json
import re
import shutil
import sys
import sysconfig
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest
from jupyterlab.labapp import LabApp
from playwright.sync_api import expect

import acclab
from acclab.driver.bundled import NOTEBOOKS
from acclab.ir.errors import Error
from acclab.jupyter.lab import ANNOUNCEMENTS, START, copy_lessons, lab, split_arguments
from acclab.passes.pipeline import listed_passes

LESSONS = sorted(path.name for path in NOTEBOOKS.glob("*.ipynb"))
PAGE = {cell.id: cell.source for cell in nbformat.read(NOTEBOOKS / START, 4).cells}


@pytest.mark.parametrize(
    ("line", "folder", "flags"),
    [
        ("", None, ""),
        ("mine", Path("mine"), ""),
        ("--port 8890", None, "--port 8890"),
        ("mine --port 8890 --no-browser", Path("mine"), "--port 8890 --no-browser"),
        ("--port 8890 mine", Path("mine"), "--port 8890"),
        ("--port=8890 mine", Path("mine"), "--port=8890"),
        ("--no-browser mine", Path("mine"), "--no-browser"),
        ("--ServerApp.base_url /x/ -y", None, "--ServerApp.base_url /x/ -y"),
    ],
)
def test_the_folder_is_told_from_flags_and_their_values(line, folder, flags):
    assert split_arguments(line.split(), LabApp.flags) == (folder, flags.split())


def test_two_folders_are_refused():
    with pytest.raises(Error, match="one folder, but got a and b"):
        lab(["a", "b"])


def test_help(capsys):
    assert lab(["--help"]) == 0
    assert "acclab lab [FOLDER]" in capsys.readouterr().out


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


def change(path, how):
    notebook = nbformat.read(path, 4)
    how(notebook)
    nbformat.write(notebook, path)


def answer(notebook):
    notebook.cells[-1].source += "\nmy answer"


def revise(notebook):
    notebook.cells[0].source += "\nA better explanation."


def run_through(notebook):
    """Shift+Enter on the last cell adds an empty one."""
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [nbformat.v4.new_output("stream", text="another output")]
    notebook.cells.append(nbformat.v4.new_code_cell())


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """The lessons that acclab brings. Changing one stands for an upgrade."""
    folder = shutil.copytree(NOTEBOOKS, tmp_path / "shipped")
    monkeypatch.setattr("acclab.jupyter.lab.NOTEBOOKS", folder)
    return folder


@pytest.fixture
def mine(shipped, tmp_path):
    folder = tmp_path / "new" / "lessons"
    assert copy_lessons(folder) == ""
    return folder


def test_copy_only_makes_valid_notebooks_and_starts_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert lab(["--copy-only"]) == lab(["--copy-only", "mine"]) == 0
    for folder in (tmp_path / "acclab-lessons", tmp_path / "mine"):
        assert sorted(path.name for path in folder.iterdir()) == LESSONS
        copy = nbformat.read(folder / START, 4)
        nbformat.validate(copy)
        assert sources(folder / START) == sources(NOTEBOOKS / START)
    assert capsys.readouterr().out.endswith(f"The lessons are in {folder}.\n")
    with pytest.raises(Error, match="takes none of its flags"):
        lab(["--copy-only", "--port", "8890"])


@pytest.mark.parametrize("work", [answer, run_through])
def test_work_alone_is_kept_and_is_no_news(mine, work):
    change(mine / LESSONS[0], work)
    before = (mine / LESSONS[0]).read_bytes()
    assert copy_lessons(mine) == ""
    assert (mine / LESSONS[0]).read_bytes() == before


@pytest.mark.parametrize("work", [answer, run_through])
def test_an_upgrade_keeps_work_and_names_what_is_newer(shipped, mine, work, capsys):
    both, only_mine, only_shipped = LESSONS[:3]
    for name in (both, only_mine):
        change(mine / name, work)
    for name in (both, only_shipped):
        change(shipped / name, revise)
    shutil.copy(shipped / START, shipped / "99_added.ipynb")
    before = {name: (mine / name).read_bytes() for name in (both, only_mine)}
    for _ in range(2):  # it says so until the learner acts
        lab(["--copy-only", str(mine)])
        said = capsys.readouterr().out
        assert re.findall(r"(\w+\.ipynb): (.*)", said) == [(both, "there is a newer version")]
        assert "rename yours" in said
        assert {name: (mine / name).read_bytes() for name in before} == before
    (mine / both).rename(mine / "old.ipynb")
    assert copy_lessons(mine) == ""
    assert (mine / "old.ipynb").read_bytes() == before[both]
    for name in (both, only_shipped, "99_added.ipynb"):
        assert sources(mine / name) == sources(shipped / name)


def test_new_outputs_alone_are_no_newer_version(shipped, mine):
    change(mine / START, answer)
    change(shipped / START, run_through)
    assert copy_lessons(mine) == ""


def test_a_copy_that_acclab_did_not_make_is_compared_by_its_text(shipped, mine):
    shutil.copy(shipped / START, mine)
    change(mine / START, run_through)
    assert copy_lessons(mine) == ""
    change(mine / START, answer)
    assert f"{START}: it differs from the current version" in copy_lessons(mine)
    assert sources(mine / START)[-1].endswith("my answer")


@pytest.mark.parametrize(
    "content", [b"", b"my notes", b"\xff", b"[]", b"{}", b'{"cells": [], "metadata": 1}']
)
def test_a_damaged_notebook_is_kept(mine, content):
    (mine / START).write_bytes(content)
    assert f"{START}: it cannot be read" in copy_lessons(mine)
    assert (mine / START).read_bytes() == content


def test_nothing_is_written_through_a_link(shipped, mine, tmp_path):
    target = (mine / START).rename(tmp_path / "elsewhere.ipynb")
    (mine / START).symlink_to(target)
    change(shipped / START, revise)
    before = target.read_bytes()
    assert "newer version" in copy_lessons(mine)
    assert target.read_bytes() == before


def test_the_start_page_links_every_lesson_and_nothing_else():
    path = re.findall(r"(?m)^\| \[.*?\]\((.*?)\)", PAGE["path"])
    assert path == [name for name in LESSONS if name != START]
    assert set(re.findall(r"\w+\.ipynb", "".join(PAGE.values()))) == set(path)


def test_the_start_page_gives_each_lessons_own_time():
    times = re.findall(r"(?m)^\| \[.*?\]\((.*?)\).*\| (\d+) \|$", PAGE["path"])
    assert dict(times) == {
        path.name: re.search(r"(\d+)\s+minutes", sources(path)[0])[1]
        for path in NOTEBOOKS.glob("[0-9]*.ipynb")
    }


@pytest.mark.parametrize("takes_short_cut", [False, True])
def test_the_map_has_the_passes_in_an_order_that_works(takes_short_cut):
    steps = re.findall(r"↓ <span[^>]*><code>(.*?)</code>(.*)", PAGE["map"])
    passes = [name for name, words in steps if "not in acclab" not in words]
    aside = r"loop-invariant-code-motion|acc-initialize-fir-analyses"
    short_cut = "outline-offload-regions"
    assert f"`{short_cut}`" in PAGE["map"]
    assert {*passes, short_cut} == {
        name for name in listed_passes() if not re.fullmatch(aside, name)
    }
    if takes_short_cut:
        passes[passes.index("acc-compute-lowering")] = short_cut
    program = acclab.load("pointer_cast")
    run = acclab.apply(program, passes)
    assert [remark for remark in run.remarks if remark.kind == "Failure"] == []
    done = acclab.simulate(run.result)
    assert (done.output, list(done.findings)) == (acclab.simulate(program).output, [])


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(Error, match=r"cannot copy the lessons to .*taken: it is not a folder"):
        lab([str(tmp_path / "taken")])


def test_the_server_wants_its_token_and_stays_offline(lab_server):
    url = urlsplit(lab_server.url)

    def get(path, query=url.query):
        address = url._replace(path=path, query=query).geturl()
        with build_opener(ProxyHandler({})).open(address) as response:
            return response.read().decode()

    assert url.path == f"/lab/tree/{START}"
    assert set(LESSONS) <= {entry["name"] for entry in json.loads(get("/api/contents"))["content"]}
    with pytest.raises(HTTPError, match="403"):
        get("/api/contents", query="")
    assert json.loads(get("/lab/api/update")) == {"notification": None}
    page = get("/lab")
    assert '"news": {"disabled": true}' in page
    assert ANNOUNCEMENTS in page
    assert '"can_install": false' in page


def test_the_browser_gets_the_start_page_and_this_environments_kernel(jupyterlab):
    assert jupyterlab.page.locator(".lm-TabBar-tab.jp-mod-current").last.inner_text() == START
    active = "name => jupyterapp.isPluginActivated(name)"
    assert jupyterlab.page.evaluate(active, "@jupyterlab/apputils-extension:notification")
    assert not jupyterlab.page.evaluate(active, ANNOUNCEMENTS)
    cell = nbformat.v4.new_code_cell(
        "import os, sys, acclab; print(sys.prefix, os.get_exec_path()[0])"
    )
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = nbformat.v4.new_notebook(cells=[cell], metadata=kernel)
    nbformat.write(notebook, jupyterlab.server.folder / "where.ipynb")
    jupyterlab.open("where.ipynb")
    jupyterlab.run_all()
    output = jupyterlab.page.locator(".jp-OutputArea-output:visible")
    expect(output).to_have_text(f"{sys.prefix} {sysconfig.get_path('scripts')}")
    assert jupyterlab.outside == []


def test_the_map_shows_untrusted_and_a_saved_page_remembers_its_version(jupyterlab, shipped):
    page, folder = jupyterlab.page, jupyterlab.server.folder
    assert not page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(1).trusted")
    page.get_by_role("link", name="a map of the passes").click()
    bar = page.get_by_text("IR, ready to be split").locator("..")
    expect(bar).to_be_visible()
    expect(bar).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    copied = (folder / START).read_bytes()
    jupyterlab.run_all()
    jupyterlab.command("notebook:insert-cell-below")
    jupyterlab.command("docmanager:save")
    assert (folder / START).read_bytes() != copied
    assert START not in copy_lessons(folder)
    change(shipped / START, revise)
    assert f"{START}: there is a newer version" in copy_lessons(folder)
