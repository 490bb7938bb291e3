"""A text that someone typed or uploaded: what kind it is, how to read it, and how to redo a run on it."""

import re
import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..ir import Error, Module, Source
from ..llvm import logs
from ..llvm.flang import CompileError
from ..llvm.opt_steps import step_of
from ..passes import Pass, Run
from . import loading
from .flags import Pipeline

FORTRAN = re.compile(
    r"(?im)^[ \t]*(?:(?:program|subroutine) +\w|end(?:\b|function|subroutine|program|module)"
    r"[\w \t]*(?:!.*)?$|!\$(?:acc|omp) )"
)
INCLUDE = re.compile(r"""(?im)^[ \t]*#?[ \t]*include[ \t]*["'<]([^"'>\n]+)""")


class Document(NamedTuple):
    name: str
    text: str
    origin: str = "typed"  # or "example", or "file"
    suffix: str = ""  # of the file that it came from, which tells Fortran's forms apart
    path: str = ""  # of the file that keeps it, where that is not its name
    beside: str = ""  # for an edited copy, the folder of the file that it came from

    @property
    def kind(self) -> str:
        if logs.is_log(self.text):
            return "log"
        by_name = self.suffix.lower() in loading.FORTRAN_SUFFIXES
        return "Fortran" if by_name or FORTRAN.search(self.text) else "IR"

    @property
    def includes(self) -> list[str]:
        """The files that its include lines name."""
        return INCLUDE.findall(self.text) if self.kind == "Fortran" else []

    def read(self, include: Sequence[Path] = ()) -> Module | Run:
        """A program; or for a log, the run that it tells of. `include` is as for `load`."""
        if self.origin == "example":
            return loading.load(self.name)
        if self.kind == "log":
            run = logs.read_log(Source(self.name, self.text))
            run.input.title = self.name
            return run
        if self.is_fortran_file():  # where it lies, it finds its include files
            return loading.load(Path(self.path or self.name))
        if self.kind == "Fortran":
            return read_fortran(
                self.text, self.name, self.suffix, with_serial=True, include=include
            )
        program = loading.parse(self.text, self.name)
        program.title = self.name
        return program

    def is_fortran_file(self) -> bool:
        path = Path(self.path or self.name)
        if self.origin != "file" or not loading.is_fortran(path) or not loading.is_readable(path):
            return False
        return loading.read_text(path) == self.text

    def line_of(self, error: Error) -> int | None:
        """The line of this text that an error is about."""
        if isinstance(error, CompileError):
            return error.line
        if error.place and error.place.source.name == self.name:
            return error.place.position[0]
        return None


def read_fortran(
    text: str,
    name: str,
    suffix: str = "",
    flang: str | None = None,
    with_serial: bool = False,
    include: Sequence[Path] = (),
) -> Module:
    """Flang reads files only, so the text goes through one that its messages then do not name.

    `with_serial` also lowers it with its directives off, as `load` does.
    """
    compiler = loading.FortranOptions(loading.compiler_flags([], include), flang)
    suffix = suffix if suffix.lower() in loading.FORTRAN_SUFFIXES else ".f90"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"input{suffix}")
        path.write_text(text, encoding="utf-8", errors="replace")
        try:
            if with_serial:
                texts, as_lowered = loading.lower_both_ways([path], compiler)
            else:
                texts = compiler.lower([path])
                as_lowered = None
            program = loading.parse(texts[path], f"{name} (as FIR)")
        except Error as error:
            error.message = error.message.replace(str(path), name)
            raise
    program.title = name
    program.fortran = text
    program.as_lowered = as_lowered
    program.sources = loading.included_sources(program) | {f"/{path.name}": (name, text)}
    return program


def as_python(document: Document, run: Run) -> str:
    """Python that makes this run again. Typed Fortran is given as its FIR, which needs no flang."""
    if run.inferred:
        if document.origin == "file" or document.path:
            return f"import acclab\n\nrun = acclab.load_log({path_of(document)!r})"
        return "import acclab\n\nrun = acclab.load_log('passes.log')  # save the text there first"
    if document.origin == "typed":
        text = ir_of(document, run).replace("\\", "\\\\").replace("'''", r"\'\'\'")
        text = text.replace("\r", r"\r")
        program = f"acclab.parse('''\\\n{text}\n''')"
    else:
        program = f"acclab.load({path_of(document)!r})"
    return (
        f"import acclab\n\nprogram = {program}\n"
        f"passes = [{', '.join(map(pass_as_python, run.passes))}]\n"
        f"run = acclab.apply(program, passes, acclab.{run.rules!r})"
    )


def pass_as_python(pass_: Pass) -> str:
    step = step_of(pass_)
    if not step or not (step.tool or step.plugins):
        return repr(pass_.text)
    return f"acclab.llvm_pass({step.text!r}, tool={step.tool!r}, plugins={list(step.plugins)})"


def as_command(document: Document, run: Run) -> str:
    """The `acclab opt` line that prints this run's result. A log has none."""
    if run.inferred:
        return ""
    try:
        words = Pipeline.of(run).flags()
    except Error as error:
        return f"# {error.message}"
    if document.origin != "typed":
        return shlex.join(["acclab", "opt", path_of(document), *words])
    text = ir_of(document, run)
    end = "END"
    while end in text:
        end += "_"
    return f"{shlex.join(['acclab', 'opt', '-', *words])} <<'{end}'\n{text}\n{end}"


def ir_of(document: Document, run: Run) -> str:
    return (document.text if document.kind == "IR" else str(run.input)).rstrip("\n")


def path_of(document: Document) -> str:
    """With `./` in front, a file's name is taken neither for a flag nor for an example."""
    path = document.path or document.name
    return path if document.origin == "example" or Path(path).is_absolute() else f"./{path}"
