"""Corners of OpenACC 3.3. Each expected output is worked out from the specification."""

from pathlib import Path

import pytest

import acclab

pytestmark = pytest.mark.slow

OUTPUTS = {
    "members": "12 9 5 6 FF",
    "implied_gang": "144 36 72 32 36",
    "module_variables": "22. 22. 22. 22. 1. 8. 27. 64.",
    "routine_corners": "2 1 T 2 1 1 0 TTT",
    "device_addresses": "2 4 6 8 3 6 9 12",
    "wholes_and_parts": "2 3 4 5 7",
}
HEAD = """program p
use openacc
use iso_c_binding
integer :: a(4), b(4)
integer, pointer :: d(:) => null()
integer, allocatable :: cells(:)
type(c_ptr) :: raw
a = 1
raw = acc_malloc(16)
"""
MAPPED = "call acc_map_data(a, raw, 16)\n"
POINTED = "call c_f_pointer(raw, d, [4])\n"
OPTIONAL = "call f()\ncontains\nsubroutine f(k, v)\ninteger, optional :: k, v(:)\n{}\nend"


@pytest.fixture
def run(flang, tmp_path):
    def run(text):
        path = tmp_path / "p.f90"
        path.write_text(f"{text}\nend\n")
        return acclab.simulate(acclab.load(path))

    return run


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_correct_program(flang, name):
    done = acclab.simulate(acclab.load(Path(__file__).parent / "directives" / f"{name}.f90"))
    assert done.findings == []
    assert done.output.split() == OUTPUTS[name].split()
    assert "undeclared-global" not in [note.code for note in done.notes]


@pytest.mark.parametrize(
    ("body", "kind", "named"),
    [
        (f"{MAPPED}!$acc data present(a)\ncall acc_unmap_data(a)\n!$acc end data", "runtime", "a"),
        ("call acc_copyin(a)\ncall acc_unmap_data(a)", "runtime", "a"),
        (f"{MAPPED}call acc_map_data(b, raw, 16)", "runtime", "b"),
        (f"{MAPPED}call acc_free(raw)", "lifetime", "a"),
        ("call acc_copyin(a(1:2))\ncall acc_copyout(a)", "not-present", "a"),
        (f"{POINTED}!$acc serial present(d)\nd(1) = 0\n!$acc end serial", "device-address", "d"),
        (f"{POINTED}!$acc enter data copyin(d)", "device-address", "d"),
        ("d(1) = 0", "out-of-bounds", "d"),
        ("cells(1) = 0", "out-of-bounds", "cells"),
        (OPTIONAL.format("print *, k"), "out-of-bounds", "k"),
        (OPTIONAL.format("print *, v(1)"), "out-of-bounds", "v"),
    ],
)
def test_a_mistake_names_its_variable(run, body, kind, named):
    finding = run(HEAD + body).findings[0]
    assert finding.kind == kind
    assert f"`{named}`" in finding.message


def test_only_unmapping_ends_what_was_mapped(run):
    done = run(f"{HEAD}{MAPPED}!$acc exit data delete(a)\nprint *, acc_is_present(a)")
    assert done.output.split() == ["T"]
    assert [note.code for note in done.notes] == ["still-mapped"]


def test_a_routine_that_uses_an_undeclared_variable_gets_a_note(run):
    done = run(
        "module m\nreal :: used, unused\ncontains\nreal function f()\n!$acc routine seq\n"
        "f = used\nend\nend\nprogram p"
    )
    assert [(note.code, note.variable) for note in done.notes] == [("undeclared-global", "used")]


def test_openmp_is_not_called_checked(run):
    done = run("program p\n!$omp parallel num_threads(4)\nprint *, 1\n!$omp end parallel")
    assert done.ran_openmp
    assert not run("program p").ran_openmp
