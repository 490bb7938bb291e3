"""Install acclab as a user would, and use it there: try_install.py [SOURCE]

SOURCE is anything that pip installs, such as git+file:///path/to/acclab. Without it, a wheel is
built from this checkout. All else happens in a new environment, in a temporary folder.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

CHECKOUT = Path(__file__).resolve().parent.parent
TIMEOUT = 600  # seconds, after which a command is taken to hang


def run(*command: str | Path) -> str:
    print("$", *command, flush=True)
    done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT)
    require(done.returncode == 0, f"exit status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"failed: {complaint}")


def enter_new_environment(folder: Path) -> None:
    """Nothing of the checkout, or of the user's Python and Jupyter, is in reach afterwards."""
    os.chdir(folder)
    venv.create("env", with_pip=True, symlinks=True)
    os.environ.pop("PYTHONPATH", None)
    os.environ["PATH"] = os.pathsep.join([str(folder / "env/bin"), *os.get_exec_path()])
    os.environ["IPYTHONDIR"] = str(folder / "ipython")
    for kind in ("CONFIG", "DATA", "RUNTIME"):
        os.environ[f"JUPYTER_{kind}_DIR"] = str(folder / kind.lower())


def try_commands() -> None:
    before, after = (run("acclab", "opt", "pointer_cast", *passes) for passes in ([], ["--cse"]))
    require(0 < after.count("fir.convert") < before.count("fir.convert"), "cse merged no convert")
    require(run("acclab", "run", "pointer_cast").strip(), "the program printed nothing")
    run("acclab", "report", "pointer_cast", "--cse", "-o", "out.html")
    require("pointer_cast" in Path("out.html").read_text("utf-8"), "the report names no program")
    fault = ["--changes-behaviour", "--acc-to-llvm", "--without", "wait-devnum"]
    run("acclab", "reduce", "two_devices", *fault, "-o", "small.fir")
    run("acclab", "write-test", "small.fir", "--acc-to-llvm", "-o", "test.fir")
    run("acclab", "lit", "test.fir")
    if tool := shutil.which("fir-opt-22"):
        builds = ["--before", tool, "--after", tool]
        run("acclab", "diff-builds", "pointer_cast", "--llvm-pass=cse", *builds)
    else:
        print("`acclab diff-builds` is not tried, since it needs fir-opt-22")


def try_team_lesson() -> None:
    """Make a lesson, with a real build's pass if there is one. Then check it with no tool in reach."""
    first = "--llvm-pass=cse" if shutil.which("fir-opt-22") else "--cse"
    passes = [first, "--offload-livein-value-canonicalization", "--without", "convert-remat"]
    run("acclab", "lesson", "new", "team/remat.ipynb", "pointer_cast", *passes)
    run("pip", "install", "--no-compile", "nbval")
    path = os.environ["PATH"]
    os.environ["PATH"] = str(Path("env/bin").resolve())
    run("pytest", "--nbval", "team")
    os.environ["PATH"] = path


def require_no_site_tools() -> None:
    names = [package["name"] for package in json.loads(run("pip", "list", "--format=json"))]
    found = [name for name in names if re.search("jupyterlite|pyodide|micropip", name.lower())]
    require(not found, f"the install brought in the site's {', '.join(found)}")


def try_lab() -> None:
    """Start `acclab lab`, and fetch the page that it opens and the notebook behind that."""
    print("$ acclab lab", flush=True)
    log, deadline = Path("lab.log"), time.monotonic() + TIMEOUT
    with log.open("w") as output:
        command = ["acclab", "lab", "--no-browser"]
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        while "to stop this server" not in log.read_text():
            alive = server.poll() is None and time.monotonic() < deadline
            require(alive, f"JupyterLab did not start\n{log.read_text()}")
            time.sleep(0.2)
        about = json.loads(run("jupyter", "server", "list", "--json"))
        for path, expected in (
            ("", "/lab/tree/start.ipynb"),
            ("api/contents/start.ipynb", "cells"),
        ):
            address = f"{about['url']}{path}?token={about['token']}"
            with build_opener(ProxyHandler({})).open(address, timeout=TIMEOUT) as page:
                require(expected in page.url + page.read().decode(), f"no {expected} at /{path}")
    finally:
        server.terminate()
        server.wait(TIMEOUT)


def main(source: str | None) -> None:
    if source and Path(source).exists():
        source = str(Path(source).resolve())
    expected = {path.name for path in CHECKOUT.glob("notebooks/*.ipynb") if not source}
    with tempfile.TemporaryDirectory(prefix="acclab-") as folder:
        enter_new_environment(Path(folder))
        if not source:
            run("pip", "wheel", "--no-deps", CHECKOUT)
        run("pip", "install", "--no-compile", source or next(Path().glob("acclab-*.whl")))
        require_no_site_tools()
        try_commands()
        try_team_lesson()
        try_lab()
        extension = Path("env/share/jupyter/labextensions/acclab/static/remoteEntry.js")
        require(extension.is_file(), "plain `jupyter lab` would lack acclab's extension")
        lessons = sorted(Path("acclab-lessons").glob("*.ipynb"))
        missing = expected - {lesson.name for lesson in lessons}
        require(not missing, f"the wheel lacks {', '.join(sorted(missing))}")
        for lesson in lessons:
            run("jupyter", "execute", lesson)
    print(f"The commands and all {len(lessons)} notebooks work.")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else None)
