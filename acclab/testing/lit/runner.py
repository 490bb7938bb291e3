"""Runs test files, and gives a result for each section and RUN line."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from ...driver import loading
from ...ir import Error, Source
from ...llvm.toolchain import named_build
from ...passes import Run
from ...passes.pipeline import Pass, PassFunction, find_pass
from .commands import Commands, Tools, require_known
from .run_lines import Script, UnsupportedTest, check_conditions, read_scripts
from .scratch import PLAIN_NAME, Folder

SUFFIXES = (".mlir", ".fir", *loading.FORTRAN_SUFFIXES)
NEEDS_NEWER = "It passes with --newer-syntax."

Status = Literal["passed", "failed", "unsupported"]


@dataclass(repr=False)
class SectionResult:
    file: str
    line: int  # at which the section begins
    symbol: str  # its first function
    run_line: int  # which RUN line, counted from 1
    status: Status = "passed"
    reason: str = ""  # why it failed, or what is lacking
    code: str = ""  # the kind of reason, such as "no-checks" or "unknown-op"
    error: Error | None = None  # what stopped acclab before anything was checked
    checks: int = 0  # how many commands checked something
    output: str = ""  # what FileCheck read
    run: Run | None = None  # acclab's passes on a section that failed, for the explorer

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def name(self) -> str:
        parts = [f"{self.file}:{self.line}", self.symbol, f"(RUN {self.run_line})"]
        return " ".join(filter(None, parts))

    def __repr__(self) -> str:
        head = f"{self.status}: {self.name}"
        if self.status == "failed":
            return "\n    ".join([head, *self.reason.split("\n")])
        return f"{head}: {self.reason}" if self.reason else head


def find_tests(paths: Iterable[str | Path]) -> list[Path]:
    """The files named, and the tests in the folders named. As in lit, `Inputs` holds no tests."""
    found = []
    for path in map(Path, paths):
        if not path.exists():
            raise Error(f"there is no file or folder {path}")
        if not path.is_dir():
            found.append(path)
            continue
        inside = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in SUFFIXES
            and file.is_file()
            and "Inputs" not in file.relative_to(path).parts
        ]
        if not inside:
            raise Error(f"{path} holds no .mlir, .fir or Fortran file")
        found += inside
    return found


def run_tests(*paths: str | Path, **options: Any) -> list[SectionResult]:
    """Run files and folders of tests. The options are those of `run_text`."""
    return [result for path in find_tests(paths) for result in run_file(path, **options)]


def run_file(path: str | Path, **options: Any) -> list[SectionResult]:
    try:
        with Path(path).open("rb") as file:
            text = loading.decode(file, str(path)).text
    except (Error, OSError) as error:
        return [SectionResult(str(path), 1, "", 1, "failed", str(error), "unreadable")]
    return run_text(text, str(path), **options)


def run_text(
    text: str,
    name: str = "test.mlir",
    build: str | Path | None = None,
    plugins: Sequence[str | Path] = (),
    newer_syntax: bool = False,
    passes: Sequence[Pass | PassFunction] = (),
) -> list[SectionResult]:
    """Run a test. `mlir-opt` and `fir-opt` are acclab, or those of `build`: a tool or its folder.

    RUN lines may also name `passes`.
    """
    tools = Tools(
        build=None if build is None else named_build(build),
        plugins=[str(Path(plugin).absolute()) for plugin in plugins],
        newer_syntax=newer_syntax,
        own_passes=[find_pass(pass_) for pass_ in passes],
    )
    source = Source(name, text)
    if not (scripts := read_scripts(text)):
        return [SectionResult(name, 1, "", 1, "unsupported", "it has no RUN line", "no-run-line")]
    results = [result for script in scripts for result in run_script(script, source, tools)]
    checked = {result.line for result in results if result.code != "no-checks"}
    return [
        result for result in results if result.code != "no-checks" or result.line not in checked
    ]


def run_script(script: Script, source: Source, tools: Tools) -> list[SectionResult]:
    """The whole file decides, as in lit. Its sections, each by itself, tell where a fault is."""
    whole = run_part(script, source, source, tools)
    parts = sections(source) if script.splits else []
    if len(parts) < 2:
        return [with_advice(whole, script, source, source, tools)]
    results = []
    for part in parts:
        result = run_part(script, part, source, tools)
        if whole.passed and result.code == "no-checks":  # another section may have its checks
            result = replace(result, status="passed", reason="it has no check line of its own")
        elif whole.passed:  # it may use what another one captured
            result = replace(result, status="passed", reason="", code="", error=None, run=None)
        results.append(with_advice(result, script, part, source, tools))
    if not whole.passed and all(result.passed or result.code == "no-checks" for result in results):
        results.append(replace(whole, symbol="as a whole", run=None))
    return results


def sections(source: Source) -> list[Source]:
    """The parts that hold IR. One of comments alone goes with the next, whose checks it may hold."""
    found: list[Source] = []
    for part in loading.sections(source):
        if found and loading.is_empty(found[-1]):
            before = found.pop()
            text = before.text + loading.SPLIT_MARK + part.text
            found.append(Source(source.name, text, before.first_line))
        else:
            found.append(part)
    return [part for part in found if not loading.is_empty(part)]


def with_advice(
    result: SectionResult, script: Script, part: Source, source: Source, tools: Tools
) -> SectionResult:
    if result.status != "failed" or not result.output or tools.build or tools.newer_syntax:
        return result
    if run_part(script, part, source, tools._replace(newer_syntax=True)).passed:
        result.reason += f"\n{NEEDS_NEWER}"
        result.code = "newer-syntax"
    return result


def run_part(script: Script, part: Source, source: Source, tools: Tools) -> SectionResult:
    function = re.search(
        r"(?m)^\s*func\.func (?:\w+ )?(@[\w.$]+)(?:.*\{\s*$|.*[,(]\s*$)", part.text
    )
    symbol = function[1] if function else ""
    result = SectionResult(source.name, part.first_line, symbol, script.number)
    name = Path(source.name).name
    if not PLAIN_NAME.fullmatch(name):
        name = "test.mlir"
    try:
        check_conditions(source.text)
        pipelines = script.pipelines(name)
        require_known(pipelines)
        with TemporaryDirectory() as path:
            commands = Commands(tools, Folder(Path(path)), is_section=part is not source)
            commands.folder.write(name, "\n" * (part.first_line - 1) + part.text)
            failure = next(filter(None, map(commands.failure, pipelines)), None)
    except UnsupportedTest as lacking:
        result.error = lacking.error
        return unsupported(result, str(lacking), lacking.code)
    result.checks = commands.checks
    result.output = commands.checked
    if not failure:
        if commands.skipped_checks and not commands.checks:
            return unsupported(result, "it has no check line, so nothing is tested", "no-checks")
        return result
    result.error = failure.error
    if unknown_ops := commands.opt.unknown_ops:
        return unsupported(result, f"acclab does not know {unknown_ops[0]}", "unknown-op")
    runs = [run for run in commands.opt.runs if run.passes] or commands.opt.runs
    result.run = next((run for run in runs if run.input.body.first), None)
    return replace(result, status="failed", reason=failure.stderr, code="command-failed")


def unsupported(result: SectionResult, reason: str, code: str) -> SectionResult:
    return replace(result, status="unsupported", reason=reason, code=code)
