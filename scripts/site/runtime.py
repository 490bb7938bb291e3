"""The files from which the browser starts Python: Pyodide, Graphviz, the packages and acclab."""

import json
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from downloads import HERE, ROOT, Downloads, run

PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]


def unpack(wheels: list[Path], folder: Path) -> None:
    for wheel in wheels:
        shutil.unpack_archive(wheel, folder, "zip")


def pack(folder: Path, archive: Path) -> None:
    with ZipFile(archive, "w", ZIP_DEFLATED) as packed:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                packed.write(path, path.relative_to(folder))


def write_runtime(downloads: Downloads, work: Path, target: Path) -> list[Path]:
    """Fill `target`, and return the JupyterLab extensions that came in the wheels."""
    target.mkdir(parents=True)
    for path in [*(downloads.pyodide / name for name in PYODIDE), downloads.viz / "dist/viz.js"]:
        shutil.copyfile(path, target / path.name)
    shutil.copyfile(HERE / "start.mjs", target / "start.mjs")
    lock = json.loads((downloads.pyodide / "pyodide-lock.json").read_text())
    (target / "pyodide-lock.json").write_text(json.dumps({"info": lock["info"], "packages": {}}))

    hatchling = [downloads.python, "-m", "hatchling", "build", "--target=wheel"]
    run("build acclab's wheel", *hatchling, "--directory", work / "wheel", cwd=ROOT)
    kernel = [
        each for each in downloads.kernel.glob("static/pypi/*.whl") if "widgetsnb" not in each.name
    ]
    unpack([*downloads.wheels.glob("*.whl"), *kernel], work / "packages")
    unpack([*work.glob("wheel/*.whl")], work / "acclab")
    extensions = work / "extensions"
    for shared in work.glob("*/*.data/data/share/jupyter/labextensions"):
        shutil.copytree(shared, extensions, dirs_exist_ok=True)
    for shared in [*work.glob("*/*.data")]:
        shutil.rmtree(shared)
    for name in ("packages", "acclab"):
        pack(work / name, target / f"{name}.zip")
    return sorted(
        each.parent for each in extensions.glob("**/package.json") if "schemas" not in each.parts
    )
