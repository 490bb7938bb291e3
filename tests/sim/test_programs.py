"""Whole programs print in the simulator what they print when Flang compiles them."""

from pathlib import Path

import pytest

import acclab

PIPELINE = [
    "cse",
    "flang-licm",
    "acc-implicit-declare",
    "offload-livein-value-canonicalization",
    "acc-implicit-data",
    "acc-recipe-materialization",
    "acc-optimize-firstprivate-map",
]
BUNDLED = [path for path in acclab.examples().values() if path.with_suffix(".out").exists()]
FORTRAN = sorted((Path(__file__).parent).glob("*.f90"))


def check(path):
    program = acclab.load(path)
    for passes in ([], PIPELINE):
        done = acclab.simulate(acclab.apply(program, passes).result)
        assert (done.fault, done.status) == (None, 0)
        assert done.output == path.with_suffix(".out").read_text()
        assert done.hazards == []


def test_every_bundled_program_has_its_native_output():
    assert len(BUNDLED) == 24


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_a_bundled_program(path):
    check(path)


@pytest.mark.parametrize("path", FORTRAN, ids=lambda path: path.stem)
def test_fortran_features(flang, path):
    check(path)
