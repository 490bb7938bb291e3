"""The real Flang, where it is installed: Fortran in, FIR or HLFIR out."""

import codecs
import re
import tempfile
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from .. import browser
from ..ir.errors import Error, unknown_name
from ..passes.analysis.statements import FIXED_FORM
from .toolchain import find_tool, printed_module, run_tool, said

OPENACC_MODULE = Path(__file__).with_name("openacc.f90")
OPENACC_MACRO = "-D_OPENACC=202211"  # as -fopenacc defines it
OPENMP_LOOP = r"!\$omp +(?!end).*\b(?:do|simd|loop|distribute|taskloop|workshare)\b"


class CompileError(Error):
    """Flang refused a file. `line` is that of its first error in the file itself, if it has one."""

    def __init__(self, path: Path, stderr: str) -> None:
        super().__init__(f"flang could not compile {path}{said(stderr)}", code="compile-error")
        name = re.escape(str(path))
        found = re.search(rf'{name}"?:(\d+):\d+\)?: error', stderr)
        if not found:  # an error in lowering has another form
            found = re.search(rf'error: loc\("[^"]*{name}":(\d+):', stderr)
        self.line = int(found[1]) if found else None


def lower(
    path: Path, form: str = "fir", flags: Sequence[str] = (), flang: str | None = None
) -> str:
    """The IR that flang makes of a Fortran file. It is the same wherever the file lies.

    OpenACC is on. OpenMP is too if the file has its directives, unless a loop has both kinds.
    The suffix `.cuf` switches on CUDA Fortran.
    """
    return lower_all([path], form, flags, flang)[path]


def lower_all(
    paths: Sequence[Path],
    form: str = "fir",
    flags: Sequence[str] = (),
    flang: str | None = None,
    serial: bool = False,
) -> dict[Path, str]:
    """The IR of each file of a program. They may use each other's modules, and `openacc`.

    With `serial`, the directives are comments, and the same lines of Fortran are compiled.
    """
    if form not in ("fir", "hlfir"):
        raise unknown_name("form of IR", form, ["fir", "hlfir"])
    sources = {path: without_intrinsic(read(path)) for path in paths}
    flang = flang or find_tool("flang")
    if browser.IN_BROWSER:
        raise Error(
            f"reading Fortran {browser.needs('flang')}, or give IR that flang made elsewhere"
        )
    if flang is None:
        raise Error(
            f"reading {paths[0]} needs flang, and there is none on PATH; install LLVM 22's "
            "(Debian: `apt-get install flang-22`), or give IR that flang made elsewhere"
        )
    with tempfile.TemporaryDirectory() as scratch:
        common = ["-fc1", OPENACC_MACRO if serial else "-fopenacc", "-module-dir", scratch]
        if any(re.search(rb"(?i)openacc|include", source) for source in sources.values()):
            common += provide_openacc(flang, Path(scratch, "library"))
        made = {}
        alias_of = aliases(paths)
        for path in build_order(sources):
            alias = alias_of[path]
            copy = Path(scratch, Path(alias).name).with_suffix(suffix_for_flang(path.suffix))
            copy.write_bytes(f'#line 1 "{alias}"\n'.encode() + sources[path])
            own = [*common, f"-I{path.absolute().parent}", *flags, f"-I{Path.cwd()}", str(copy)]
            if not serial and wants_openmp(sources[path], flang, own):
                own.append("-fopenmp")
            text = compile_copy(flang, own, form, path, copy, alias)
            made[path] = text.replace(f'loc("{scratch}', 'loc("')
    return {path: made[path] for path in paths}


def aliases(paths: Sequence[Path]) -> dict[Path, str]:
    """What the IR calls each file.

    Flang writes the source's absolute path into the IR, for run-time messages. So it gets a copy
    whose line directive gives a name that is absolute already, and needs no escapes.
    """
    found: dict[Path, str] = {}
    for number, path in enumerate(paths, 1):
        alias = "/" + "".join(c if c.isprintable() and c not in '"\\' else "_" for c in path.name)
        found[path] = f"/{number}{alias}" if alias in found.values() else alias
    return found


def provide_openacc(flang: str, folder: Path) -> list[str]:
    """Compile acclab's `openacc` module, and return the flags that let flang find it."""
    folder.mkdir()
    flags = ["-fc1", "-fopenacc", "-fsyntax-only", "-module-dir", str(folder)]
    done = run_tool(flang, [*flags, str(OPENACC_MODULE)])
    if done.returncode:
        raise Error(f"flang could not compile acclab's openacc module{said(done.stderr)}")
    return [f"-I{folder}"]


def without_intrinsic(source: bytes) -> bytes:
    """Flang would look for `use, intrinsic :: openacc` only among its own modules."""
    nature = rb"(?im)^([ \t]*use[ \t]*)(,[ \t]*intrinsic)(?=[ \t]*::[ \t]*openacc\b)"
    return re.sub(nature, lambda use: use[1] + b" " * len(use[2]), source)


def build_order(sources: dict[Path, bytes]) -> list[Path]:
    """A file comes after those whose modules it uses."""
    defines = rb"(?m)^[ \t]*module[ \t]+(\w+)[ \t]*(?:[!;]|$)"
    uses = rb"(?m)(?:^|;)[ \t]*(?:use\b(?:.*::)?|submodule[ \t]*\()[ \t]*(\w+)"
    homes = {
        name: path for path, text in sources.items() for name in re.findall(defines, text.lower())
    }
    needs = {
        path: [
            homes[name] for name in re.findall(uses, text.lower()) if homes.get(name, path) != path
        ]
        for path, text in sources.items()
    }
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError:  # an `#if` may break the circle; if not, flang names the missing module
        return list(sources)


def compile_copy(
    flang: str, flags: list[str], form: str, path: Path, copy: Path, alias: str
) -> str:
    """Errors speak of `path`, where flang has the copy's name or its alias."""
    # Flang looks for modules first in the folder where it runs, and the user's may have old ones.
    command = str(Path(flang).absolute())
    done = run_tool(command, [*flags, f"-emit-{form}", "-o", "-"], folder=copy.parent)
    # After some errors in lowering, flang goes on, prints wrong IR and exits with 0.
    if done.returncode == 0 and not re.search(r"(?m)^error: ", done.stderr):
        return printed_module(flang, done.stdout)
    names = rf"\S*{re.escape(str(copy))}|\./{re.escape(copy.name)}|(?<![^\s\"']){re.escape(alias)}"
    message = re.sub(names, lambda _: str(path), done.stderr)
    if re.search("Could not (?:parse|scan)", message):
        refuse_other_form(path, flang, flags)
    raise CompileError(path, message)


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


def wants_openmp(source: bytes, flang: str, flags: list[str]) -> bool:
    """Flang's own scanner tells, since a directive may stand in an included file or in `#if 0`."""
    if not re.search(rb"(?i)\$omp|include", source):
        return False
    scanned = run_tool(flang, [*flags, "-fopenmp", "-E", "-fpreprocess-include-lines"])
    has_openmp = re.search(r"(?im)^ *!\$omp\b", scanned.stdout) is not None
    return has_openmp and not has_dual_loop(scanned.stdout)


def has_dual_loop(scanned: str) -> bool:
    """Is there a loop under the directives of both models? Such a file is meant for one at a time.

    The OpenMP directive stands right beside one of OpenACC's, or inside its compute construct.
    """
    openmp_before = False
    in_construct = False
    loops = 0  # the DO loops that are open in a combined construct
    is_combined = False
    for line in scanned.lower().splitlines():
        line = line.strip()
        if not line or line.startswith("#"):
            continue
        if re.match(r"!\$omp\b", line):
            if in_construct:
                return True
            openmp_before |= re.match(OPENMP_LOOP, line) is not None
        elif construct := re.match(r"!\$acc +(?:(parallel|kernels|serial) *)?(loop\b)?", line):
            if construct[1] or construct[2]:
                if openmp_before:
                    return True
                if not in_construct:
                    is_combined = bool(construct[2])
                    loops = 0
                in_construct = True
            elif re.match(r"!\$acc +end *(?:parallel|kernels|serial)", line):
                in_construct = False
        elif not line.startswith("!$"):
            openmp_before = False
            if re.match(r"(?:\w+ *: *)?do\b(?! *\d)", line):
                loops += 1
            elif re.match(r"(?:\d+ +)?end *do\b", line):
                loops -= 1
            if is_combined and loops <= 0:
                in_construct = False
    return False


def refuse_other_form(path: Path, flang: str, flags: list[str]) -> None:
    """A file in the wrong source form gets an error for each line, and none gives the cause."""
    is_fixed = path.suffix.lower() in FIXED_FORM
    other, suffix = ("free", ".f90") if is_fixed else ("fixed", ".f")
    if run_tool(flang, [*flags, "-fsyntax-only", f"-f{other}-form"]).returncode == 0:
        raise Error(
            f"{path} is Fortran in {other} form, which flang reads from a file named NAME{suffix}"
        )
