"""One program for each common OpenACC mistake, beside its fixed twin and that twin's native output.

A bad program names its variable in a comment, and marks the lines to point at with `! here`.
"""

import re
from pathlib import Path

import pytest

import acclab

FOLDER = Path(__file__).with_name("mistakes")
NAMES = sorted(path.name.removesuffix(".bad.f90") for path in FOLDER.glob("*.bad.f90"))


@pytest.mark.parametrize("name", NAMES)
def test_a_mistake_is_told_once_with_its_variable_its_line_and_advice(flang, name):
    path = FOLDER / f"{name}.bad.f90"
    text = path.read_text()
    variable = re.search(r"! variable: (\w+)", text)[1]
    marked = {
        f"{path}:{number}": line.strip()
        for number, line in enumerate(text.splitlines(), 1)
        if line.endswith("! here")
    }
    findings = acclab.simulate(acclab.load(path)).findings
    (finding,) = [each for each in findings if re.search(f"[`%]{variable}`", each.message)]
    places = [site.place for site in finding.sites if site.place in marked]
    assert places and marked[places[0]] in repr(finding)
    assert finding.advice


@pytest.mark.parametrize("name", NAMES)
def test_its_fix_is_quiet_and_prints_the_native_output(flang, name):
    done = acclab.simulate(acclab.load(FOLDER / f"{name}.good.f90"))
    assert (done.findings, done.status) == ([], 0)
    assert done.output.split() == (FOLDER / f"{name}.good.out").read_text().split()
