"""Right programs that upstream's passes would change, and that acclab's leave right."""

import pytest

import acclab

MATERIALIZE = ["acc-implicit-data", "acc-recipe-materialization"]
LOWER = ["acc-implicit-data", "acc-compute-lowering"]
PROGRAM = """
program p
  integer :: a(4), b(4), i, t
  a = 1
  b = 2
  {}
  print *, a
contains
  subroutine share(a)
    !$acc routine gang
    integer :: a(4), i
    !$acc loop
    do i = 1, 4; a(i) = a(i) + i; end do
  end
end
"""
ADD = "do i = 1, 4; a(i) = a(i) + i; end do"
CARRIED = """!$acc parallel loop seq private(t)
  do i = 1, 4
    if (i == 1) t = 0
    t = t + i
    a(i) = t
  end do"""
STAR_SEQ = """!$acc parallel loop device_type(*) seq
  do i = 2, 4; a(i) = a(i - 1) + 1; end do"""
VECTOR = f"!$acc parallel loop vector num_gangs(3)\n{ADD}"
VECTOR_BESIDE_GANG = f"""!$acc parallel
  !$acc loop vector
  {ADD}
  !$acc loop gang
  do i = 1, 4; b(i) = i; end do
  !$acc end parallel"""
UNSTRUCTURED_BESIDE_GANG = """!$acc parallel
  !$acc loop gang
  do i = 1, 4
    if (a(i) > 9) goto 10
    a(i) = a(i) + i
    if (a(i) < 0) stop
10  continue
  end do
  !$acc loop gang
  do i = 1, 4; b(i) = i; end do
  !$acc end parallel"""
STATIC = f"""!$acc parallel num_gangs(3)
  !$acc loop gang(static:2)
  {ADD}
  !$acc loop gang(static:2)
  do i = 1, 4; b(i) = a(i); end do
  !$acc end parallel"""
ROUTINE = "!$acc parallel num_gangs(3)\ncall share(a)\n!$acc end parallel"
FIRST_SECTION = "!$acc parallel loop firstprivate(b(1:3))\ndo i = 1, 4; a(i) = b(2); end do"
SUM_SECTION = "!$acc parallel loop reduction(+:a(1:3))\ndo i = 1, 4; a(2) = a(2) + i; end do"


@pytest.fixture
def load(flang, tmp_path):
    def load(statements):
        path = tmp_path / "program.f90"
        path.write_text(PROGRAM.format(statements))
        return acclab.load(path)

    return load


def printed(run):
    simulation = acclab.simulate(run.result)
    assert not simulation.findings
    return " ".join(simulation.output.split())


@pytest.mark.parametrize(
    ("statements", "passes", "rule", "output"),
    [
        (CARRIED, MATERIALIZE, "private-per-thread", "1 3 6 10"),
        (CARRIED, LOWER, "private-per-thread", "1 3 6 10"),
        (STAR_SEQ, LOWER, "merge-device-clauses", "1 2 3 4"),
        (VECTOR, LOWER, "implied-gang", "2 3 4 5"),
        (VECTOR_BESIDE_GANG, LOWER, "implied-gang", "2 3 4 5"),
    ],
    ids=["private", "private-lowered", "star", "vector", "vector-beside-gang"],
)
def test_a_rule_keeps_the_result(load, statements, passes, rule, output):
    program = load(statements)
    assert printed(acclab.apply(program, passes)) == output
    without = acclab.apply(program, passes, acclab.RULES.without(rule))
    assert acclab.compare(without).pass_name == passes[-1]
    assert rule in {remark.rule for remark in without.remarks}
    assert rule in without.passes[-1].rules


@pytest.mark.parametrize(
    ("statements", "code"),
    [
        (UNSTRUCTURED_BESIDE_GANG, "undividable"),
        (STATIC, "static-schedule"),
        (ROUTINE, "gang-routine"),
    ],
    ids=["unstructured", "static", "routine"],
)
def test_what_cannot_be_lowered_rightly_stays(load, statements, code):
    run = acclab.apply(load(statements), LOWER)
    assert printed(run) == "2 3 4 5"
    assert code in {remark.code for remark in run.remarks if remark.kind == "Missed"}


@pytest.mark.parametrize(
    ("statements", "output"),
    [(FIRST_SECTION, "2 2 2 2"), (SUM_SECTION, "1 11 1 1")],
    ids=["firstprivate", "reduction"],
)
def test_a_section_has_another_type_than_its_variable(load, statements, output):
    assert printed(acclab.apply(load(statements), MATERIALIZE)) == output
