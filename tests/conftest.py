"""Fixtures for what a machine may lack: LLVM 22 and a browser."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import Page, sync_playwright

from acclab.llvm.plugin_build import headers, lacking
from acclab.llvm.toolchain import find_tool

from . import console
from .course.answers import SLOW

TIMEOUT = 120  # seconds, after which a server or a page is taken to hang
CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"]
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def pytest_configure():
    """A shell starts a background job with Ctrl-C ignored. The commands under test must not inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        if fixtures & {"chromium", "firefox"}:
            item.add_marker("browser")
        if fixtures & {"flang", "fir_opt", "mlir_opt", "mlir_runner"}:
            item.add_marker("slow")
        if item.name.removeprefix("Exercise ") in SLOW:  # nbval's check of its solution
            item.add_marker("slow")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    console.errors.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """An error in a browser's console fails the test, unless a `console_errors` mark expects it."""
    try:
        result = yield
    finally:
        expected = [each for mark in item.iter_markers("console_errors") for each in mark.args]
        errors = "\n".join(console.unexpected(expected))
        item.add_report_section("call", "console", errors)
    if errors:
        pytest.fail("the browser's console has errors", pytrace=False)
    return result


def llvm_22(name):
    tool = find_tool(name)
    if not tool or "version 22." not in subprocess.check_output([tool, "--version"], text=True):
        pytest.skip(f"needs LLVM 22's {name} on PATH")
    return tool


@pytest.fixture(scope="session")
def flang():
    return llvm_22("flang")


@pytest.fixture(scope="session")
def fir_opt():
    return llvm_22("fir-opt")


@pytest.fixture(scope="session")
def mlir_opt():
    return llvm_22("mlir-opt")


@pytest.fixture(scope="session")
def mlir_runner():
    return llvm_22("mlir-runner")


@pytest.fixture(scope="session")
def mlir_headers(fir_opt):
    if lacking():
        pytest.skip("needs g++, libmlir-22-dev and llvm-22-dev")
    return headers()


@pytest.fixture(scope="session")
def chromium():
    found = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    return found or pytest.skip("needs Chromium on PATH")


@pytest.fixture(scope="session")
def firefox():
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    return found or pytest.skip("needs Firefox on PATH")


def served_url(log, port):
    """Jupyter prints its address a moment before it listens there."""
    url = re.search(r"(http://127\.0\.0\.1:\S+token=\w+)\s", log.read_text())
    with socket.socket() as client:
        return url if url and client.connect_ex(("127.0.0.1", port)) == 0 else None


@dataclass
class Server:
    folder: Path  # the copy of the lessons
    env: dict
    url: str = ""  # as printed for the user: the start page, with the token

    def start(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        flags = ["--no-browser", "--port", str(port), "--expose-app-in-browser"]
        command = [sys.executable, "-m", "acclab", "lab", self.folder, *flags]
        log = self.folder.with_name("lab.log")
        with log.open("w") as output:
            self.process = subprocess.Popen(
                command, env=self.env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
        deadline = time.monotonic() + TIMEOUT
        while not (url := served_url(log, port)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                pytest.fail(f"JupyterLab did not start:\n{log.read_text()}")
            time.sleep(0.1)
        self.url = url[1]

    def ask(self, method, path):
        """Call Jupyter's REST interface."""
        request = Request(urlsplit(self.url)._replace(path=path).geturl(), method=method)
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.loads(response.read() or "null")

    def stop(self):
        self.process.terminate()
        self.process.wait(TIMEOUT)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """`acclab lab` on a copy of the lessons, for a user whose own `python3` kernel is broken."""
    tmp_path = tmp_path_factory.mktemp("lab")
    home = tmp_path / "jupyter"
    kernel = home / "data/kernels/python3/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text('{"argv": ["false"], "display_name": "Another", "language": "python"}')
    env = os.environ | {
        f"JUPYTER_{kind}_DIR": str(home / kind.lower()) for kind in ("CONFIG", "DATA", "RUNTIME")
    }
    server = Server(tmp_path / "lessons", env | {"ACCLAB_PROGRESS": "on"})
    server.start()
    shutil.copytree(server.folder, tmp_path / "untouched")
    yield server
    server.stop()


@pytest.fixture
def lab_server(shared_server):
    """The one JupyterLab of this process. After a test, it is as it was when it started."""
    yield shared_server
    for session in shared_server.ask("GET", "/api/sessions"):
        shared_server.ask("DELETE", f"/api/sessions/{session['id']}")
    home = shared_server.folder.parent
    shutil.rmtree(home / "jupyter/config/lab", ignore_errors=True)  # the theme, and the open tabs
    for path in shared_server.folder.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    shutil.copytree(home / "untouched", shared_server.folder, dirs_exist_ok=True)


@dataclass
class Lab:
    """JupyterLab in a browser, at first on the page that `acclab lab` opens."""

    page: Page
    server: Server
    outside: list[str] = field(default_factory=list)  # requests that tried to leave loopback

    def open(self, notebook):
        """Show one notebook, such as "01_live_in_values.ipynb", and wait for its kernel."""
        self.page.goto(urljoin(self.server.url, f"/lab/tree/{notebook}?reset"))
        self.wait_for(notebook)

    def restart(self):
        """Stop Jupyter and its kernels, start it again, and open the page that it names."""
        self.page.goto("about:blank")
        self.server.stop()
        self.server.start()
        self.page.goto(self.server.url)
        self.wait_for(Path(urlsplit(self.server.url).path).name)

    def wait_for(self, notebook):
        self.page.wait_for_function(
            """name => {
                const panel = window.jupyterapp?.shell.currentWidget
                return panel?.context?.path == name && panel.context.isReady
                    && panel.sessionContext.kernelDisplayStatus == "idle"
                    && !document.querySelector("#jupyterlab-splash")
            }""",
            arg=notebook,
        )

    def command(self, name, **arguments):
        """Run a JupyterLab command to its end: `"apputils:change-theme", theme="JupyterLab Dark"`."""
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")


def leaves_loopback(url):
    parts = urlsplit(url)
    return parts.scheme not in ("data", "blob") and parts.hostname not in ("127.0.0.1", "localhost")


@contextmanager
def new_browser(chromium):
    """Playwright's context in a new Chromium, 1366 px wide."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        context = browser.new_context(viewport={"width": 1366, "height": 900})
        context.set_default_timeout(TIMEOUT * 1000)
        console.watch(context)
        yield context
        browser.close()


@pytest.fixture
def jupyterlab(chromium, lab_server):
    """A `Lab`. A request that leaves loopback is stopped, and fails the test."""
    with new_browser(chromium) as context:
        lab = Lab(context.new_page(), lab_server)

        def stop(route):
            lab.outside.append(route.request.url)
            route.abort()

        def note(websocket):
            if leaves_loopback(websocket.url):
                lab.outside.append(websocket.url)

        context.route(leaves_loopback, stop)
        lab.page.on("websocket", note)
        lab.page.goto(lab_server.url)
        lab.wait_for(Path(urlsplit(lab_server.url).path).name)
        yield lab
    assert lab.outside == []
