"""What the static site costs up to lesson 1's first working cell, beside local JupyterLab.

    python benchmarks/site_start.py [SITE ...]

SITE is a folder that `make site` built, by default build/site. Each visit is a new Chromium with an
empty cache. Times are ratios of median wall times from this one run. Both servers are on loopback
and already running, so a network's time comes on top.
"""

import gzip
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import BinaryIO

from playwright.sync_api import Playwright, sync_playwright

LESSON = "01_live_in_values.ipynb"
ROUNDS = 5
MEASURES = ["to a readable lesson", "to the first working cell", "of that cell alone"]
IDLE = "jupyterapp.shell.currentWidget.sessionContext.kernelDisplayStatus == 'idle'"
RUN_FIRST_CELL = """() => {
    const notebook = jupyterapp.shell.currentWidget.content
    notebook.activeCellIndex = notebook.widgets.findIndex(cell => cell.model.type == "code")
    jupyterapp.commands.execute("notebook:run-cell")
}"""


@contextmanager
def static_host(folder: Path, sent: list[bytes]) -> Iterator[str]:
    class Handler(SimpleHTTPRequestHandler):
        def copyfile(self, source: BinaryIO, output: BinaryIO) -> None:
            sent.append(content := source.read())
            output.write(content)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/lab/index.html?path={LESSON}"
        finally:
            server.shutdown()


@contextmanager
def local_lab() -> Iterator[str]:
    """A new server for each visit, so that no kernel is left from the last."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--no-browser", f"--port={port}", "--expose-app-in-browser"]
        command = [sys.executable, "-m", "acclab", "lab", folder, *flags]
        command.append(f"--LabApp.workspaces_dir={folder}/.workspaces")
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                line = next(line for line in server.stderr if f"127.0.0.1:{port}" in line)
                Thread(target=server.stderr.read, daemon=True).start()
                time.sleep(1)  # Jupyter prints its address a moment before it listens there
                yield line.split()[-1].replace("start.ipynb", LESSON)
            finally:
                server.terminate()
                server.wait()


def visit(playwright: Playwright, url: str) -> tuple[float, float, float]:
    """The seconds of each of MEASURES."""
    with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 1400})
        page.set_default_timeout(300_000)
        start = time.monotonic()
        page.goto(url)
        page.wait_for_function("document.querySelector('.jp-OutputArea img')?.naturalWidth")
        readable = time.monotonic()
        page.wait_for_function(IDLE)
        idle = time.monotonic()
        page.evaluate(RUN_FIRST_CELL)
        page.wait_for_function("document.querySelector('.jp-OutputArea svg .node')")
        end = time.monotonic()
    return readable - start, end - start, end - idle


def main() -> None:
    sites = [Path(name) for name in sys.argv[1:] or ["build/site"]]
    for site in sites:
        if not (site / "lab/index.html").exists():
            sys.exit(f"{site} is not a site; run `make site` first")
    sent: dict[Path, list[bytes]] = {site: [] for site in sites}
    times: dict[Path, list[tuple[float, ...]]] = {site: [] for site in sites}
    local = []
    with sync_playwright() as playwright, ExitStack() as hosts:
        urls = {site: hosts.enter_context(static_host(site, sent[site])) for site in sites}
        for _ in range(ROUNDS):
            with local_lab() as url:
                local.append(visit(playwright, url))
            for site in sites:
                sent[site].clear()
                times[site].append(visit(playwright, urls[site]))

    for site in sites:
        whole = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        plain = sum(map(len, sent[site]))
        packed = sum(min(len(each), len(gzip.compress(each, 6))) for each in sent[site])
        print(f"{site}: {whole / 1e6:.1f} MB in all")
        print(
            f"  {plain / 1e6:.1f} MB up to the first working cell, {packed / 1e6:.1f} MB with gzip"
        )
        for index, measure in enumerate(MEASURES):
            ours, theirs = (median(each[index] for each in runs) for runs in (times[site], local))
            print(
                f"  {ours / theirs:.2f}x the time {measure} ({ours:.1f} s against {theirs:.1f} s)"
            )


if __name__ == "__main__":
    main()
