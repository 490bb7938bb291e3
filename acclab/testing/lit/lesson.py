"""A test with one RUN line, on passes that may exist only in a notebook."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...driver.loading import parse
from ...ir import Error, print_ir, unknown_name
from ...passes import PASSES, apply
from ...passes.pipeline import Pass, PassFunction, find_pass
from . import checking
from .run_lines import UnsupportedTest
from .scratch import Folder

RUN_LINE = re.compile(r"// *RUN: *acclab opt +([^|\n]*)\| *(?i:filecheck) +%s *$", re.MULTILINE)


class Result(NamedTuple):
    passed: bool
    output: str  # what the passes printed, and FileCheck read
    complaint: str

    def __repr__(self) -> str:
        if self.passed:
            return f"PASS. FileCheck read:\n\n{self.output}"
        return f"FAIL. {self.complaint}\n\nFileCheck read:\n\n{self.output}"


def lit(test: str, *own_passes: Pass | PassFunction) -> Result:
    """Do what the test's RUN line says. Its flags may name acclab's passes, and those given here."""
    known = PASSES | {each.name: each for each in map(find_pass, own_passes)}
    names = passes_of(test)
    if strange := [name for name in names if name not in known]:
        raise unknown_name("pass", strange[0], [name for name in known if known[name].is_listed])
    run = apply(parse(test, "test.mlir"), [known[name] for name in names])
    return file_check(test, print_ir(run.result, renumber=True))


def passes_of(test: str) -> list[str]:
    """The names of the passes on a test's RUN line."""
    line = RUN_LINE.search(test) if isinstance(test, str) else None
    if not line or line[1].split().count("%s") != 1:
        raise Error("a test is text with a RUN line: `// RUN: acclab opt %s --PASS | filecheck %s`")
    if test.count("RUN:") > 1:
        raise Error("this test has several RUN lines, and acclab's lit runs only one")
    flags = [word for word in line[1].split() if word != "%s"]
    if word := next((word for word in flags if not re.fullmatch(r"--?\w.*", word)), None):
        raise Error(f"on the RUN line, '{word}' is not a flag; write a pass as `--PASS`")
    return [flag.lstrip("-") for flag in flags]


def file_check(test: str, output: str) -> Result:
    """Always with the filecheck package, so that a lesson reads the same with and without LLVM."""
    with TemporaryDirectory() as path:
        folder = Folder(Path(path))
        folder.write("test.mlir", test)
        try:
            done = checking.check(checking.read_flags(["test.mlir"]), output + "\n", folder, None)
        except UnsupportedTest as lacking:
            return Result(False, output, str(lacking))
    return Result(done.status == 0, output, done.stderr.strip())
