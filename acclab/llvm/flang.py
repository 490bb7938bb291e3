"""The real Flang, where it is installed: Fortran in, FIR or HLFIR out."""

import codecs
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..ir.errors import Error, unknown_name
from .process import find_tool, printed_module, run_tool, said

__all__ = ["find_tool", "lower"]

FIXED_FORM = (".f", ".for", ".ftn", ".f77", ".fpp")


def lower(path: Path, form: str = "fir", flags: Sequence[str] = ()) -> str:
    """The IR that flang makes of a Fortran file. It is the same wherever the file lies.

    OpenACC is always on. Its directives switch on OpenMP; the suffix `.cuf`, CUDA Fortran.
    """
    if form not in ("fir", "hlfir"):
        raise unknown_name("form of IR", form, ["fir", "hlfir"])
    source = read(path)
    flang = find_tool("flang")
    if flang is None:
        raise Error(
            f"reading {path} needs flang, and there is none on PATH; install LLVM 22's "
            "(Debian: `apt-get install flang-22`), or give IR that flang made elsewhere"
        )
    # Flang writes the source's absolute path into the IR, for run-time messages. So it gets a copy
    # whose line directive gives a name that is absolute already, and needs no escapes.
    name = "".join(c if c.isprintable() and c not in '"\\' else "_" for c in path.name)
    alias = f"/{name}"
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, name).with_suffix(suffix_for_flang(path.suffix))
        copy.write_bytes(f'#line 1 "{alias}"\n'.encode() + source)
        search = ["-module-dir", scratch, "-I", str(path.absolute().parent)]
        common = ["-fc1", "-fopenacc", *search, *flags, str(copy)]
        if has_openmp(source, flang, common):
            common.append("-fopenmp")
        done = run_tool(flang, [*common, f"-emit-{form}", "-o", "-"])
        # After some errors in lowering, flang goes on, prints wrong IR and exits with 0.
        if done.returncode == 0 and not re.search(r"(?m)^error: ", done.stderr):
            return printed_module(flang, done.stdout)
        names = rf"\S*{re.escape(str(copy))}|(?<![^\s\"']){re.escape(alias)}"
        message = re.sub(names, lambda _: str(path), done.stderr)
        if re.search("Could not (?:parse|scan)", message):
            refuse_other_form(path, flang, common)
    raise Error(f"flang could not compile {path}{said(message)}")


def read(path: Path) -> bytes:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from None
    if b"\0" in source:
        raise Error(f"{path} is not UTF-8 text (it may be UTF-16); save it as UTF-8")
    return re.sub(rb"\r\n?", b"\n", source.removeprefix(codecs.BOM_UTF8))


def suffix_for_flang(suffix: str) -> str:
    """Flang knows only some of the suffixes in use. Capitals ask for predefined macros."""
    if suffix in (".f", ".F", ".for", ".FOR", ".fpp", ".FPP", ".cuf", ".CUF"):
        return suffix
    if re.fullmatch(r"\.[fF](?:90|95|03|08|18)", suffix):
        return suffix
    known = ".f" if suffix.lower() in FIXED_FORM else ".f90"
    return known.upper() if suffix.isupper() else known


def has_openmp(source: bytes, flang: str, flags: list[str]) -> bool:
    """Flang's own scanner tells, since a directive may stand in an included file or in `#if 0`."""
    if not re.search(rb"(?i)\$omp|include", source):
        return False
    scanned = run_tool(flang, [*flags, "-fopenmp", "-E", "-fpreprocess-include-lines"])
    return re.search(r"(?im)^ *!\$omp\b", scanned.stdout) is not None


def refuse_other_form(path: Path, flang: str, flags: list[str]) -> None:
    """A file in the wrong source form gets an error for each line, and none gives the cause."""
    is_fixed = path.suffix.lower() in FIXED_FORM
    other, suffix = ("free", ".f90") if is_fixed else ("fixed", ".f")
    if run_tool(flang, [*flags, "-fsyntax-only", f"-f{other}-form"]).returncode == 0:
        raise Error(
            f"{path} is Fortran in {other} form, which flang reads from a file named NAME{suffix}"
        )
