"""What a finding says: the source's names, its lines and its statements."""

import pytest

import acclab
from acclab.sim import Simulation
from acclab.sim.recorder import Recorder
from acclab.sim.streams import OutputStream, Streams
from acclab.sim.wording import name_at, site_of, statement
from tests.sim.snippets import TWINS, run

CALLEE = """module grids
  type grid
    real, allocatable :: cells(:)
  end type
contains
  subroutine fetch(u)
    real :: u(4)
    !$acc update &
    !$acc   self(u(1:2))
  end subroutine
end module
program p
  use grids
  type(grid) :: t(2)
  real :: heat(4)
  allocate(t(2)%cells(4))
  t(2)%cells(1) = 1
  heat = 0
  call fetch(heat)
end
"""
ATOMICS = """program p
  integer :: h(4), w(8), i, k, v
  !$acc parallel loop
  do i = 1, 8
    !$acc atomic update
    h(1) = h(1) + w(i)
    k = 2
    !$acc atomic read
    v = h(3)
    !$acc atomic
    h(k) = h(k) + 1
    !$acc atomic
    h(4) = h(4) + 1
  end do
end
"""


@pytest.fixture
def load(flang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text):
        (tmp_path / "a.f90").write_text(text)
        return acclab.load("a.f90")

    return load


def test_a_finding_has_the_dummys_name_its_line_and_its_statement(load):
    fault = acclab.simulate(load(CALLEE)).fault
    first, *rest = repr(fault).split("\n")
    assert fault.variable == "heat"
    assert first.startswith("fault: `u` (that is, `heat`)") and first.endswith("(at a.f90:8)")
    assert rest[:2] == ["    | !$acc update &", "    | !$acc   self(u(1:2))"]
    assert rest[-1] == f"  {fault.advice}"


def test_a_component_is_named_in_full(load):
    stores = [op for op in load(CALLEE).walk() if op.name == "fir.store"]
    assert [name_at(op) for op in stores if op.loc.position[1] == 17] == ["t%cells"]


def test_the_ops_of_one_statement_make_one_finding(load):
    program = load(CALLEE)
    record = Recorder(
        Simulation(program, program), Streams([], None, OutputStream(), OutputStream()), 1
    )
    for op in program.walk():
        if op.loc and op.loc.position and op.loc.position[1] in (16, 17):
            record.warn("stale", "`cells` is old", "cells", at=op)
    assert sorted(each.place for each in record.simulation.findings) == ["a.f90:16", "a.f90:17"]


def test_an_atomic_is_found_at_its_own_statement(load):
    program = load(ATOMICS)
    ops = [op for op in program.walk() if op.name.startswith("acc.atomic.")]
    ops += [op for op in program.walk() if op.name == "fir.load" and name_at(op) == "w"]
    places = [site_of(op, "", program).place for op in ops]
    assert places == [f"a.f90:{line}" for line in (6, 9, 11, 13, 6)]


def test_without_locations_a_finding_gives_the_op_and_its_line_of_ir():
    fault = run(TWINS["arithmetic"][1]).fault
    assert repr(fault).endswith(f"(at %q = arith.divsi, {fault.op.place})")


def test_a_quote_is_one_statement_and_has_no_control_characters():
    lines = ["x = 1 ! this &", "  y = 2 + & ! why", "    3 \x1b[2J", "z = 4"]
    assert statement(lines, 0) == ("x = 1 ! this &",)
    assert statement(lines, 1) == statement(lines, 2) == ("y = 2 + & ! why", "  3  [2J")


@pytest.mark.parametrize("kind", ["unsupported", "limit"])
def test_compare_cannot_tell_if_neither_side_ran_to_its_end(kind):
    program = run(TWINS[kind][1], max_steps=500).module
    for sides in ((program, program), (acclab.apply(program, "cse"),)):
        found = acclab.compare(*sides, max_steps=500)
        assert not found.same and repr(found).startswith("cannot tell")


def test_compare_sees_a_second_race_on_one_variable_and_says_when_one_goes():
    _, racy, safe = TWINS["race"]
    second = racy.replace("%d", "%second")
    none, one, two = (run(body).module for body in (safe, racy, racy + second))
    assert "new hazard" in acclab.compare(one, two).difference
    assert acclab.compare(two, two).same
    assert "no longer has the hazard" in repr(acclab.compare(one, none))
