"""Runs each .mlir file here by its RUN lines, as README.md describes."""

import re
import shlex
from pathlib import Path

import pytest
from filecheck.main import main as filecheck

from acclab.cli import main

HERE = Path(__file__).parent
RUN_LINE = re.compile(r"// RUN: (not )?acclab (.*) \| filecheck %s(.*)")


def run_lines(path):
    lines = [line for line in path.read_text().splitlines() if "RUN:" in line]
    assert lines, f"{path} has no RUN line"
    name = path.relative_to(HERE)
    return [pytest.param(path, line, id=f"{name}:{n}") for n, line in enumerate(lines, 1)]


@pytest.mark.parametrize(
    ("path", "line"), [each for path in sorted(HERE.rglob("*.mlir")) for each in run_lines(path)]
)
def test_file(path, line, tmp_path, capfd):
    match = RUN_LINE.fullmatch(line)
    assert match, f"cannot read {line}"
    must_fail, arguments, flags = match.groups()
    status = main([str(path) if word == "%s" else word for word in shlex.split(arguments)])
    out, err = capfd.readouterr()
    assert bool(status) == bool(must_fail), err
    (said := tmp_path / "output").write_text(err + out)
    with pytest.raises(SystemExit) as stop:
        filecheck(["filecheck", str(path), "--input-file", str(said), *shlex.split(flags)])
    assert stop.value.code == 0
