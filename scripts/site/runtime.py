"""The files from which the browser starts Python: Pyodide, Graphviz, the packages and acclab."""

import json
import shutil
from pathlib import Path

from downloads import HERE, ROOT, Downloads, run

# Some hosts do not serve `.mjs` as JavaScript, and a browser then refuses to run it.
PYODIDE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
# What the kernel never reads. The page has the extensions, and `licenses.txt` the licences.
UNUSED = [
    "*.data",
    "*.dist-info/RECORD",
    "*.dist-info/licenses",
    "**/*.pyi",
    "**/tests",
    "**/labextension",
    "**/nbextension",
    "jupyterlab_widgets",
]


def remove(folder: Path, patterns: list[str]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def unpack_wheels(downloads: Downloads, work: Path) -> Path:
    """Make the browser's `site-packages`, with acclab as it is in this checkout."""
    hatchling = [downloads.python, "-m", "hatchling", "build", "--target=wheel"]
    run("build acclab's wheel", *hatchling, "--directory", work, cwd=ROOT)
    kernel = downloads.kernel.glob("static/pypi/*.whl")
    needed = (wheel for wheel in kernel if not wheel.name.startswith("widgetsnbextension"))
    for wheel in [*work.glob("*.whl"), *downloads.wheels.glob("*.whl"), *needed]:
        shutil.unpack_archive(wheel, work / "packages", "zip")
    return work / "packages"


def write_runtime(downloads: Downloads, work: Path) -> Path:
    pyodide, target = downloads.npm("pyodide"), work / "python"
    target.mkdir()
    for name, new_name in PYODIDE.items():
        shutil.copyfile(pyodide / name, target / new_name)
    shutil.copyfile(downloads.npm("@viz-js/viz") / "dist/viz.js", target / "viz.js")
    shutil.copyfile(HERE / "start.js", target / "start.js")
    # Pyodide's own list names packages on another host.
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    (target / "pyodide-lock.json").write_text(json.dumps({"info": info, "packages": {}}))

    remove(work / "packages", UNUSED)
    run("start acclab in Pyodide", "node", HERE / "precompile.mjs", pyodide, work)
    for path in target.iterdir():
        path.chmod(0o644)  # Pyodide leaves its files open to everyone
    return target
