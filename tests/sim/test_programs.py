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

# In Flang 22 the body of a combined construct ignores its reduction's private copy.
RACES = {
    "collatz_while_exit": "longest",
    "dft_complex_reduction": "coeff power",
    "dot_dummy_reduction": "xy negatives",
    "flags_bitwise_logical_reduction": "common_bits seen_bits checksum all_positive any_dense lightest refinement",
    "jacobi_data_region": "change",
    "moments_array_reduction": "mass",
}


def check(path):
    program = acclab.load(path)
    for passes in ([], PIPELINE):
        done = acclab.simulate(acclab.apply(program, passes).result)
        assert (done.fault, done.status) == (None, 0)
        assert done.output == path.with_suffix(".out").read_text()
        assert {(each.kind, each.variable) for each in done.hazards} == {
            ("race", name) for name in RACES.get(path.stem, "").split()
        }


def test_every_bundled_program_has_its_native_output():
    assert len(BUNDLED) == 24


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_a_bundled_program(path):
    check(path)


@pytest.mark.parametrize("path", FORTRAN, ids=lambda path: path.stem)
def test_fortran_features(flang, path):
    check(path)
