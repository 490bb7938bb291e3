"""`acclab lab`: its arguments, the copy of the lessons, and the real JupyterLab behind it."""

import json
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest
from jupyterlab.labapp import LabApp

from acclab.bundled import NOTEBOOKS
from acclab.ir.errors import Error
from acclab.lab import ANNOUNCEMENTS, copy_lessons, lab, split_arguments

LESSONS = sorted(path.name for path in NOTEBOOKS.glob("*.ipynb"))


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


def test_copying_restores_missing_lessons_and_overwrites_none(tmp_path):
    folder = copy_lessons(tmp_path / "new" / "lessons")
    edited, deleted = folder / LESSONS[0], folder / LESSONS[1]
    edited.write_text("my answers")
    deleted.unlink()
    copy_lessons(folder)
    assert edited.read_text() == "my answers"
    assert deleted.read_bytes() == (NOTEBOOKS / deleted.name).read_bytes()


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

    assert url.path == f"/lab/tree/{LESSONS[0]}"
    assert set(LESSONS) <= {entry["name"] for entry in json.loads(get("/api/contents"))["content"]}
    with pytest.raises(HTTPError, match="403"):
        get("/api/contents", query="")
    assert json.loads(get("/lab/api/update")) == {"notification": None}
    page = get("/lab")
    assert '"news": {"disabled": true}' in page
    assert ANNOUNCEMENTS in page
    assert '"can_install": false' in page


def test_the_browser_gets_the_first_lesson_and_this_environments_kernel(jupyterlab):
    assert jupyterlab.page.locator(".lm-TabBar-tab.jp-mod-current").last.inner_text() == LESSONS[0]
    active = "name => jupyterapp.isPluginActivated(name)"
    assert jupyterlab.page.evaluate(active, "@jupyterlab/apputils-extension:notification")
    assert not jupyterlab.page.evaluate(active, ANNOUNCEMENTS)
    cell = nbformat.v4.new_code_cell("import sys, acclab; print(sys.prefix)")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = nbformat.v4.new_notebook(cells=[cell], metadata=kernel)
    nbformat.write(notebook, jupyterlab.server.folder / "where.ipynb")
    jupyterlab.open("where.ipynb")
    jupyterlab.run_all()
    assert jupyterlab.page.locator(".jp-OutputArea-output").inner_text().strip() == sys.prefix
    assert jupyterlab.outside == []
