"""The static site: built once, served under a sub-path with no special headers, and opened in Chromium."""

import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import quote

import pytest

from acclab.jupyter.lab import lab

from ..browser.team import copy_team
from ..conftest import Lab, new_browser

BUILD = [sys.executable, str(Path(__file__).parents[2] / "scripts/site/build.py")]
PREFIX = "/some/where/"


@pytest.fixture(scope="session")
def site_folder(chromium, tmp_path_factory):
    """A new build with a team's lesson, or the one that ACCLAB_SITE names."""
    if built := os.getenv("ACCLAB_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    team = copy_team(tmp_path_factory.mktemp("team"))
    (team / "private.txt").write_text("not for the site")
    lab([str(team), "--copy-only"])  # as its author has it
    subprocess.run([*BUILD, folder, "--lessons", team], check=True)
    return folder


class Handler(SimpleHTTPRequestHandler):
    """`python -m http.server`, with the folder at PREFIX."""

    def translate_path(self, path):
        inside = path.startswith(PREFIX)
        return super().translate_path(path.removeprefix(PREFIX[:-1]) if inside else "/missing")

    def log_message(self, *_):
        pass


@dataclass
class Host:
    folder: Path  # set it to another folder to publish a newer site at the same address
    url: str = ""


@contextmanager
def serve(folder):
    host = Host(folder)

    def handler(*arguments):
        return Handler(*arguments, directory=host.folder)

    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()


@dataclass
class Site(Lab):
    """The site in a browser. `server` is a `Host`."""

    def visit(self, notebook):
        """Go to one notebook, such as "01_live_in_values.ipynb", and wait for nothing."""
        self.page.goto(f"{self.server.url}lab/index.html?path={quote(notebook)}")

    def open(self, notebook):
        self.visit(notebook)
        self.wait_for(notebook)

    def cells(self):
        """Those of the current notebook, as its file would have them."""
        return self.page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")

    def python(self, code):
        """Run code in the current notebook's kernel, and return what it prints."""
        script = """async code => {
            const future = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code})
            let printed = ""
            future.onIOPub = ({content}) => { printed += content.text ?? "" }
            return [(await future.done).content, printed]
        }"""
        reply, printed = self.page.evaluate(script, code)
        assert reply["status"] == "ok", "\n".join(reply.get("traceback", []))
        return printed


@contextmanager
def browse(chromium, host):
    """A `Site` on a blank page, in a new browser. A request for anything but the site is stopped."""
    with new_browser(chromium) as context:
        site = Site(context.new_page(), host)

        def is_outside(url):
            return not url.startswith((host.url, "data:", "blob:"))

        def stop(route):
            site.outside.append(route.request.url)
            route.abort()

        context.route(is_outside, stop)
        site.page.on("websocket", lambda websocket: site.outside.append(websocket.url))
        yield site


@pytest.fixture
def site(chromium, site_folder):
    """A `Site` with empty storage. A request for anything but the site fails the test."""
    with serve(site_folder) as host, browse(chromium, host) as opened:
        yield opened
    assert opened.outside == []
