"""Fetch what `packages.toml` lists, once for each version of that file."""

import fcntl
import hashlib
import shlex
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LIST = HERE / "packages.toml"


class BuildError(Exception):
    """Why there is no new site."""


def run(purpose: str, *command: str | Path, cwd: Path | None = None) -> None:
    """Run a command quietly. If it fails, the error has the end of what it printed."""
    try:
        subprocess.run(
            command, cwd=cwd, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except subprocess.CalledProcessError as error:
        printed = "\n".join(error.output.decode(errors="replace").splitlines()[-25:])
        raise BuildError(
            f"cannot {purpose}:\n$ {shlex.join(map(str, command))}\n{printed}"
        ) from None


@dataclass
class Downloads:
    folder: Path

    @property
    def python(self) -> Path:
        return self.folder / "tools/bin/python"

    @property
    def kernel(self) -> Path:
        return (
            self.folder / "tools/share/jupyter/labextensions/@jupyterlite/pyodide-kernel-extension"
        )

    @property
    def wheels(self) -> Path:
        return self.folder / "wheels"

    def npm(self, name: str) -> Path:
        return self.folder / "node_modules" / name


def download(cache: Path) -> Downloads:
    found = Downloads(cache / hashlib.sha256(LIST.read_bytes()).hexdigest()[:12])
    complete = found.folder / "complete"
    cache.mkdir(parents=True, exist_ok=True)
    with found.folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # another build may be downloading the same
        if not complete.exists():
            fetch(found)
            complete.touch()
    return found


def fetch(found: Downloads) -> None:
    print("Downloading JupyterLite, Pyodide, Graphviz and the wheels", flush=True)
    listed = tomllib.loads(LIST.read_text())
    shutil.rmtree(found.folder, ignore_errors=True)
    found.folder.mkdir(parents=True)
    pip = [found.python, "-m", "pip", "--disable-pip-version-check"]
    pure = ["--no-deps", "--only-binary=:all:", "--platform=any", "--python-version=3.14"]
    npm = ["npm", "install", "--no-save", "--ignore-scripts", "--no-audit", "--no-fund"]
    run("make an environment", sys.executable, "-m", "venv", found.folder / "tools")
    run("install JupyterLite", *pip, "install", *listed["tools"])
    run("download the wheels", *pip, "download", *pure, "--dest", found.wheels, *listed["wheels"])
    run("download Pyodide and Graphviz", *npm, "--prefix", found.folder, *listed["npm"])
