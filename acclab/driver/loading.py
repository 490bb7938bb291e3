"""Gets a module from an example's name, a file or a text, and says what is wrong if it cannot."""

import io
import os
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from .. import browser
from ..ir import Error, Module, Place, Source, parse_source, unknown_name
from ..ir.text import MAX_BYTES, STRING
from .bundled import DATA, is_bundled
from .linking import link

FORTRAN_SUFFIXES = (".f90", ".f95", ".f03", ".f08", ".f", ".for", ".ftn", ".f77", ".fpp", ".cuf")
LOCATIONS = ("-mmlir", "--mlir-print-debuginfo")  # flang then gives each op's Fortran line
SPLIT_MARK = "// -----"

# Texts that people take for IR. These are tried only on a text that could not be read.
MISTAKES = {
    r"(?:; ModuleID|source_filename =|target (?:triple|datalayout) =|(?:define|declare) [^\n]*@[\w.]+\()": (
        "this is LLVM IR, not MLIR; make FIR with `flang -fc1 -fopenacc -emit-fir`"
    ),
    r"(?:diff --git |@@ -\d|[+-][ \t]*(?:[%^}]|//|return|module|\w+\.\w+))": (
        "this looks like a diff; keep one side, and remove the '+' or '-' in front of its lines"
    ),
    r"[ \t]*(?i:!\$acc |program \w|(?:end )?subroutine \w|implicit none)": (
        "this is Fortran, not IR; save it as NAME.f90 and load that"
    ),
    r"[^\n\x1b]*\x1b\[": "this has a terminal's colour codes; save the IR with `-o FILE`",
    r"[ \t]*(?:```|~~~)": "this is a Markdown fence; keep only the IR between the fences",
}

# What a terminal, an editor, a log or a mail puts in front of a line. IR that spans lines can look
# the same, so these count only on the line at which reading failed, or on the first.
PREFIXES = {
    r"\[?(?:\d{4}-\d\d-\d\d[T ]|[A-Z][a-z]{2} +\d+ |\d\d?:\d\d:\d\d)|\[ *\d+\.\d+\]": (
        "this line begins with a time stamp; remove the time stamps in front of the lines"
    ),
    r"(?:[\w./-]+\.\w+[:-])?\d+(?:[.:|)-]|\s|$)": (
        "this line begins with a line number; remove the numbers in front of the lines"
    ),
    r"(?:\([\w.-]+\) )?(?:\[[^\]\n]*\]|[\w.-]+@[\w.-]+(?:[: ]\S*?)?|(?:ba|z)?sh-[\d.]+)?"
    r" ?[$#%\u276f\u279c](?: |$)"
    r"|>>> |(?:In |Out)\[\d+\]:|(?:PS )?[A-Z]:\\[^>\n]*>|PS /[^>\n]*>|\((?:gdb|lldb)\) ": (
        "this line begins with a prompt; keep only the IR, without prompts and commands"
    ),
    r">+ ": "this line is quoted with '>', as in a mail; remove the '>' in front of the lines",
}
# What a word processor or a web page makes of plain characters.
TYPOGRAPHY = {
    "\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb": 'is a smart quote; type a plain " in its place',
    "\u2010\u2011\u2013\u2014\u2212": "is a typographic dash; type a plain - in its place",
    "\u2192": "is an arrow; type -> in its place",
    "\u2026": "stands for text that was left out; paste the whole IR",
}


class FortranOptions(NamedTuple):
    """How Fortran is lowered. Whatever a file's suffix, it is preprocessed with `_OPENACC` set."""

    flags: Sequence[str] = ()
    flang: str | Path | None = None  # by default, the one on PATH

    def lower(self, paths: Sequence[Path], serial: bool = False) -> dict[Path, str]:
        from ..llvm.flang import lower_all
        from ..llvm.toolchain import named_flang

        flang = None if self.flang is None else named_flang(self.flang)
        flags = [*LOCATIONS, "-cpp", *self.flags]
        return lower_all(paths, flags=flags, flang=flang, serial=serial)


INSTALLED = FortranOptions()


def examples() -> dict[str, Path]:
    """The examples that come with acclab, by name: first the lessons', then whole programs."""
    folders = (DATA, DATA / "programs")
    paths = (path for folder in folders for path in sorted(folder.glob("*")))
    return {path.stem: path for path in paths if path.suffix in (".fir", ".mlir")}


def load(
    what: str | Path,
    *more: str | Path,
    defines: Mapping[str, object] | None = None,
    include: str | Path | Sequence[str | Path] = (),
    flang: str | Path | None = None,
) -> Module:
    """Read an example by its name, a file of IR, or (if flang is installed) Fortran files.

    `defines={"N": 8}` and `include=["folder"]` are the compiler's `-DN=8` and `-Ifolder`.
    `flang` names the compiler, or its build folder; by default it is the one on PATH.
    """
    if any(not isinstance(name, str | Path) or "\n" in str(name) for name in (what, *more)):
        raise Error("load takes an example's name or a path; for the text of IR, use acclab.parse")
    if not isinstance(defines, Mapping | None):
        raise Error('defines takes a dictionary, such as {"N": 8}')
    macros = [
        name if value is True else f"{name}={value}" for name, value in (defines or {}).items()
    ]
    folders = [include] if isinstance(include, str | Path) else include
    if not isinstance(flang, str | Path | None):
        raise Error('flang takes a path, such as "build/bin/flang"')
    paths = [find(name) for name in (what, *more)]
    return read_program(paths, FortranOptions(compiler_flags(macros, folders), flang))


def compiler_flags(macros: Sequence[str], folders: Sequence[str | Path]) -> list[str]:
    flags = []
    for macro in macros:
        if not re.fullmatch(r"[A-Za-z_]\w*(?:=.*)?", str(macro)):
            raise Error(f"cannot define {macro!r}; a macro is given as NAME or NAME=VALUE")
        flags.append(f"-D{macro}")
    return flags + [f"-I{Path(folder).absolute()}" for folder in folders]


def is_fortran(path: Path) -> bool:
    return path.suffix.lower() in FORTRAN_SUFFIXES


def read_program(paths: Sequence[Path], compiler: FortranOptions = INSTALLED) -> Module:
    """One file of IR, or the Fortran files of one program."""
    if not_fortran := [path for path in paths if not is_fortran(path)]:
        if len(paths) > 1:
            raise Error(f"only Fortran files can be read together, and {not_fortran[0]} is none")
        return label(read_module(read_source(paths[0], compiler)), paths[0])
    from ..llvm.flang import aliases

    paths = list(dict.fromkeys(paths))
    texts, as_lowered = lower_both_ways(paths, compiler)
    main = next((path for path in paths if "@_QQmain(" in texts[path]), paths[0])
    program = label(link({main: texts[main]} | texts), main)
    program.as_lowered = as_lowered
    own = {alias: path for path, alias in aliases(paths).items()}
    program.sources = included_sources(program) | sources_of(own)
    return program


def included_sources(program: Module) -> dict[str, tuple[str, str]]:
    return sources_of({name: from_here(Path(name)) for name in files_named_in(program)})


def sources_of(files: Mapping[str, Path]) -> dict[str, tuple[str, str]]:
    """For each name in the IR's locations, the file's name as it is shown, and its text."""
    return {name: (str(path), read_text(path)) for name, path in files.items() if is_readable(path)}


def lower_both_ways(
    paths: Sequence[Path], compiler: FortranOptions
) -> tuple[dict[Path, str], Callable[..., Module] | None]:
    """The IR of each file, and for a program with OpenACC its `Module.as_lowered`.

    The serial version is lowered at the same time, since the files may change before it is needed.
    """
    if browser.IN_BROWSER or not any(map(may_have_openacc, paths)):
        return compiler.lower(paths), None
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor() as pool:
        serial_texts = pool.submit(compiler.lower, paths, serial=True)
        texts = compiler.lower(paths)

    def as_lowered(serial: bool) -> Module:
        return link(serial_texts.result() if serial else texts)

    return texts, as_lowered


def may_have_openacc(path: Path) -> bool:
    return is_readable(path) and re.search(r"(?i)\$acc|include", read_text(path)) is not None


def label(module: Module, path: Path) -> Module:
    """Give a module the name of its file, and the Fortran that is that file or lies beside it."""
    module.title = path.stem if is_bundled(path) else path.name
    fortran = path if is_fortran(path) else path.with_suffix(".f90")
    if is_readable(fortran):
        module.fortran = read_text(fortran)
        shown = fortran.name if is_bundled(path) else str(fortran)
        names = (name for name in files_named_in(module) if Path(name).name == fortran.name)
        module.sources = dict.fromkeys(names, (shown, module.fortran))
        if is_bundled(path) and not module.sources and not is_fortran(path):
            add_lines(module, path.with_suffix(".lines"), shown)
    return module


def add_lines(example: Module, table: Path, file: str) -> None:
    """An example's IR has no locations, so that it reads well. A table has each op's line, or 0."""
    numbers = map(int, table.read_text(encoding="utf-8").split())
    positions: dict[Place | None, tuple[str, int]] = {}
    for op, number in zip(example.walk(), numbers, strict=True):
        if number and op.place:
            positions.setdefault(op.place, (file, number))
    example.positions = positions
    example.sources = {file: (file, example.fortran or "")}


def files_named_in(module: Module) -> set[str]:
    positions = (loc.position for loc in {op.loc for op in module.walk()} if loc)
    return {position[0] for position in positions if position}


def from_here(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def is_readable(path: Path) -> bool:
    return os.access(path, os.R_OK) and path.is_file()


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def parse(text: str, name: str = "your program") -> Module:
    """Read IR from a string. Errors, pictures and locations call it by `name`."""
    if not isinstance(text, str):
        raise Error("parse takes the text of IR; for a file, use acclab.load")
    return read_module(decode(io.BytesIO(text.encode(errors="replace")), name))


def find(what: str | Path) -> Path:
    """A file, if there is one of that name; else an example."""
    path = Path(os.path.expanduser(what))  # noqa: PTH111 (pathlib raises for `~$draft`)
    if re.fullmatch(r"[\w-]{1,200}", str(what)) and not path.is_file():
        if str(what) not in examples():
            raise unknown_name("example or file", str(what), examples())
        return examples()[str(what)]
    return path


def read_source(path: Path, compiler: FortranOptions = INSTALLED) -> Source:
    if is_fortran(path):
        return Source(f"{path} (as FIR)", compiler.lower([path])[path])
    if any(flag.startswith("-D") for flag in compiler.flags):
        raise Error(f"macros are for Fortran, and {path.name} is IR")
    try:
        with path.open("rb") as file:
            return decode(file, path.name if is_bundled(path) else str(path))
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from None


def decode(file: BinaryIO, name: str) -> Source:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Error(
            f"{name} is larger than {MAX_BYTES >> 20} MB; keep only the functions that you need"
        )
    if data.startswith(b"ML\xefR"):
        raise Error(f"{name} is MLIR bytecode; turn it into text with `fir-opt {name} -o out.fir`")
    if data.startswith(b"BC\xc0\xde"):
        raise Error(f"{name} is LLVM IR (bitcode), not MLIR; make FIR with `flang -fc1 -emit-fir`")
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Error(f"{name} is not UTF-8 text (see line {line}); save it as UTF-8") from None
    if "\0" in text:
        raise Error(f"{name} holds NUL bytes, so it is not UTF-8 text; save it as UTF-8")
    return Source(name, text)


def sections(source: Source) -> list[Source]:
    """The parts of a lit test, between its `// -----` lines."""
    found = []
    line = 1
    for text in re.split(rf"(?m)^[ \t]*{SPLIT_MARK}[ \t]*$", source.text):
        found.append(Source(source.name, text, line))
        line += text.count("\n")
    return found


def is_empty(source: Source) -> bool:
    return re.fullmatch(r"(?:\s++|//.*+)*+", source.text) is not None


def refuse_empty(source: Source) -> None:
    if not source.text.strip():
        raise Error(f"{source.name} is empty", code="empty")
    if is_empty(source):
        raise Error(f"{source.name} is empty but for comments", code="empty")


def read_module(source: Source) -> Module:
    """One module for a whole text. Sections that clash become modules of their own inside it."""
    refuse_empty(source)
    try:
        return read_section(source)
    except Error:
        parts = [part for part in sections(source) if not is_empty(part)]
        if len(parts) < 2:
            raise
    outer = parse_source(Source(source.name, ""))
    for module in map(read_section, parts):
        outer.body.insert(module)
        outer.aliases |= module.aliases
        outer.resources = {**outer.resources, **module.resources}
    outer.number_ops()
    return outer


def read_section(source: Source) -> Module:
    try:
        return parse_source(source)
    except Error as error:
        raise likely_cause(source, error) or error from None


def likely_cause(source: Source, error: Error) -> Error | None:
    """Why a text could not be read, if it shows signs of being something else, or of a bad paste."""
    text = source.text
    for pattern, cause in MISTAKES.items():
        if found := re.search(f"(?m)^{pattern}", text):
            return Error(cause, Place(source, found.start()))
    failed_at = error.place.offset if error.place else 0
    for at in (len(text) - len(text.lstrip()), failed_at):
        line_start = text.rfind("\n", 0, at) + 1
        for pattern, cause in PREFIXES.items():
            if found := re.compile(rf"(?m)[ \t]*({pattern})").match(text, line_start):
                return Error(cause, Place(source, found.start(1)))
    # Strings and comments may hold anything, and are matched only to skip them.
    for found in re.finditer(rf"{STRING}|//.*|([^\x00-\x7f\w\s])|(&(?:lt|gt|quot);)", text):
        if found[2]:
            cause = f"{found[2]} is HTML's way to write a character; copy the IR as plain text"
            return Error(cause, Place(source, found.start()))
        if sign := found[1]:
            advice = (advice for signs, advice in TYPOGRAPHY.items() if sign in signs)
            name = unicodedata.name(sign, f"U+{ord(sign):04X}").lower()
            cause = f"this character ({name}) {next(advice, 'is not part of IR; remove it')}"
            return Error(cause, Place(source, found.start()))
    return None
