"""The real Flang, where it is installed: Fortran in, FIR or HLFIR out."""

import codecs
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..ir.errors import Error, unknown_name

# A directive's sentinel starts with `!`, or in fixed form with `c` or `*` in the first column.
_SENTINEL = re.compile(rb"^(?:[ \t]*!|[c*])\$(acc|omp)", re.IGNORECASE | re.MULTILINE)
_MODELS = {b"acc": "-fopenacc", b"omp": "-fopenmp"}


def find_tool(name: str) -> str | None:
    """The path of an LLVM tool such as `fir-opt`, by preference LLVM 22's; None if there is none."""
    names = [f"{name}-22", name, *(["flang-new"] if name == "flang" else [])]
    return next(filter(None, map(shutil.which, names)), None)


def lower(path: Path, form: str = "fir", flags: Sequence[str] = ()) -> str:
    """The IR that flang makes of a Fortran file. It is the same wherever the file lies.

    The directives in the source switch on OpenACC and OpenMP; the suffix `.cuf`, CUDA Fortran.
    """
    if form not in ("fir", "hlfir"):
        raise unknown_name("form of IR", form, ["fir", "hlfir"])
    try:
        source = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from None
    flang = find_tool("flang")
    if flang is None:
        raise Error(
            f"reading {path} needs flang, and there is none on PATH; install LLVM 22's "
            "(Debian: `apt-get install flang-22`), or give IR that flang made elsewhere"
        )
    models = sorted({_MODELS[model.lower()] for model in _SENTINEL.findall(source)})
    # Flang writes the source's absolute path into the IR, for run-time messages. So it gets a copy
    # whose line directive gives a name that is absolute already.
    alias = f"/{path.name}"
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, path.name)
        copy.write_bytes(os.fsencode(f'#line 1 "{alias}"\n') + source)
        search = ["-module-dir", scratch, "-I", str(path.absolute().parent)]
        done = subprocess.run(
            [flang, "-fc1", f"-emit-{form}", *models, *search, *flags, str(copy), "-o", "-"],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    if done.returncode:
        names = rf"\S*{re.escape(str(copy))}|(?<![^\s\"']){re.escape(alias)}"
        message = re.sub(names, lambda _: str(path), done.stderr).strip()
        raise Error(f"flang could not compile {path}:\n{message}")
    return done.stdout
