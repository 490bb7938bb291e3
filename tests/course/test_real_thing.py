"""Runs the shell commands under each lesson's heading "The real thing" against LLVM 22.

A block whose first line is `# needs LLVM 23` names that version's tools, and LLVM 22's must refuse
it. One whose first line starts with `# fails` must fail. The commands find the examples' Fortran,
and each file that the lesson tells the learner to make.
"""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from acclab.course import find_exercise, mistakes
from acclab.driver.bundled import DATA, NOTEBOOKS

# Lesson 12's commands name two builds and a pass of the reader's; test_lesson_12.py fills those in.
LESSONS = sorted(set(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb")) - set(NOTEBOOKS.glob("12_*.ipynb")))
TOOLS = ("flang", "fir-opt", "mlir-opt", "FileCheck")
UNKNOWN_FLAG = "Unknown command line argument|does not refer to a registered pass"
NOT_FOUND = "command not found|No such file|(?i:could not|cannot) open"


def sources(lesson, kind):
    return [cell.source for cell in nbformat.read(lesson, 4).cells if cell.cell_type == kind]


def section(lesson):
    return "\n\n".join(sources(lesson, "markdown")).partition("# The real thing\n")[2]


def string_assigned(lesson, variable):
    [literal] = {
        match
        for source in sources(lesson, "code")
        for match in re.findall(rf'(?ms)^{variable} = (r?""".*?"""|"[^\n]*")', source)
    }
    return ast.literal_eval(literal)


def files(lesson):
    """The files that a learner who follows the lesson has made, by name."""
    found, text = {}, section(lesson)
    for source in sources(lesson, "code"):
        if cell := re.match(r"%%writefile (\S+)\n(.*)", source, re.DOTALL):
            found[cell[1]] = cell[2]
    for block, name in re.findall(r"```\w*\n((?://|!) (\w+\.\w+)\n.*?)```", text, re.DOTALL):
        found[name] = block
    prose = " ".join(text.split())
    for variable, name in re.findall(r"[Ss]ave `(\w+)` as `([\w.]+)`", prose):
        found[name] = string_assigned(lesson, variable)
    for exercise, name in re.findall(r"[Ss]ave the solution of `([\w.]+)` as `([\w.]+)`", prose):
        found[name] = find_exercise(exercise).model_answer()
    return found


@pytest.fixture(scope="module")
def path():
    """The PATH of one who has installed Debian's packages, and acclab."""
    for tool in TOOLS:
        if not shutil.which(f"{tool}-22"):
            pytest.skip(f"needs {tool}-22 on PATH")
    return os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_the_commands_do_what_the_lesson_says(lesson, path, tmp_path, request):
    if "g++" in section(lesson):
        request.getfixturevalue("mlir_headers")
    for fortran in [*DATA.rglob("*.f90"), *mistakes.FOLDER.glob("*.f90")]:
        shutil.copy(fortran, tmp_path)
    for name, text in files(lesson).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    blocks = re.findall(r"```sh\n(.*?)```", section(lesson), re.DOTALL)
    assert blocks
    for block in blocks:
        newer = re.match(r"# needs LLVM (\d+)", block)
        version = newer[1] if newer else "22"
        # A machine may have links without the version, but Debian's packages make none.
        named = re.findall(rf"(?m)(?:^|\|) *(?:{'|'.join(TOOLS)})(\S*)", block)
        assert set(named) <= {f"-{version}"}, block
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", block.replace(f"-{version} ", "-22 ")],
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        told = f"{block}\n{done.stderr}"
        if newer:
            assert int(newer[1]) > 22
            assert done.returncode, told
            assert re.search(UNKNOWN_FLAG, done.stderr), told
        elif block.startswith("# fails"):
            assert done.returncode, told
            assert not re.search(f"{UNKNOWN_FLAG}|{NOT_FOUND}", done.stderr), told
        else:
            assert done.returncode == 0, told
