"""Start the kernel as the browser will, and pack its files with bytecode for all that it imported.

This runs inside Pyodide, which keeps no bytecode from one start to the next. Without this step,
every lesson would begin by compiling a thousand modules.
"""

import importlib
import io
import pkgutil
import py_compile
import shutil
import site
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from compression import zstd

BUILD = Path("/build")
PACKAGES = Path(site.getsitepackages()[0])
STANDARD = Path(next(each for each in sys.path if each.endswith(".zip")))
UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH
KERNEL = ["piplite.piplite", "ipykernel", "pyodide_kernel", "anywidget"]
NOT_IN_A_BROWSER = (".__main__", ".nbval_plugin", ".cli.lesson", ".new_lesson", ".storing")
OTHER_LEXERS = ["asm", "diff", "fortran"]


def imported_files() -> set[Path]:
    with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):  # the kernel takes them over
        for name in KERNEL:
            importlib.import_module(name)
        for module in pkgutil.walk_packages([str(PACKAGES / "acclab")], "acclab."):
            if not module.name.endswith(NOT_IN_A_BROWSER):
                importlib.import_module(module.name)
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return {Path(file) for file in files if file and file.endswith(".py")}


def pack_standard_library(imported: set[Path]) -> None:
    """Bytecode takes the place of the source here, as in Pyodide's own precompiled release."""
    source, bytecode = Path("/tmp/module.py"), Path("/tmp/module.pyc")
    target = BUILD / "python" / "python_stdlib.zip"
    with ZipFile(STANDARD) as old, ZipFile(target, "w", ZIP_DEFLATED, compresslevel=9) as new:
        for name in old.namelist():
            if STANDARD / name in imported:
                source.write_bytes(old.read(name))
                py_compile.compile(source, bytecode, str(STANDARD / name), True, -1, UNCHECKED)
                new.write(bytecode, f"{name}c")
            else:
                new.writestr(name, old.read(name))


def pack_packages(imported: set[Path]) -> None:
    """Compressed as a whole, which takes less than a zip that compresses file by file."""
    for path in imported:
        if path.is_relative_to(PACKAGES / "acclab"):  # keeps its source, which learners read
            py_compile.compile(path, doraise=True, invalidation_mode=UNCHECKED)
        elif path.is_relative_to(PACKAGES):
            py_compile.compile(path, f"{path}c", doraise=True, invalidation_mode=UNCHECKED)
            path.unlink()
    for path in PACKAGES.glob("pygments/lexers/*.py"):  # some 250 languages that nothing imported
        if path.stem not in OTHER_LEXERS:
            path.unlink()
    paths = (path for path in PACKAGES.rglob("*") if path.is_file())
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for path in sorted(paths, key=lambda path: (path.suffix, path)):
            archive.write(path, path.relative_to(PACKAGES))
    (BUILD / "python/packages.zip.zst").write_bytes(zstd.compress(content.getvalue(), level=15))


shutil.copytree(BUILD / "packages", PACKAGES, dirs_exist_ok=True)
importlib.invalidate_caches()
found = imported_files()
pack_standard_library(found)
pack_packages(found)
