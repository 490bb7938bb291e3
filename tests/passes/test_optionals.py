"""The rule guard-optional: recipes are materialized so that an absent argument stays absent."""

import pytest

import acclab
from tests.helpers import ops

PASSES = ["acc-implicit-data", "acc-recipe-materialization", "acc-optimize-firstprivate-map"]
SCALAR = """
func.func @main(%k: !fir.ref<i32> {fir.optional}) -> i32 {
  %one = arith.constant 1 : i32
  %out = fir.alloca i32
  fir.store %one to %out : !fir.ref<i32>
  %in = acc.copyin varPtr(%out : !fir.ref<i32>) -> !fir.ref<i32>
  acc.serial dataOperands(%in : !fir.ref<i32>) {
    %given = fir.is_present %k : (!fir.ref<i32>) -> i1
    fir.if %given {
      %value = fir.load %k : !fir.ref<i32>
      fir.store %value to %in : !fir.ref<i32>
    }
    acc.yield
  }
  acc.copyout accPtr(%in : !fir.ref<i32>) to varPtr(%out : !fir.ref<i32>)
  %result = fir.load %out : !fir.ref<i32>
  return %result : i32
}
"""
FORTRAN = """
program p
  integer :: a(2), b(3), n
  a = 1
  b = 5
  n = 5
  call f(a)
  print *, a
  call f(a, {actual})
  print *, a
contains
  subroutine f(a, x)
    integer :: a(2), i
    integer, optional :: {dummy}
    {outer}
    !$acc parallel loop {clause}
    do i = 1, 2
      if (present(x)) then
        {statement}
      end if
    end do
    {end}
  end
end
"""


@pytest.mark.parametrize(("argument", "result"), [(None, 1), (7, 7)])
def test_an_implicit_firstprivate_may_be_absent(argument, result):
    run = acclab.apply(acclab.parse(SCALAR), PASSES)
    simulation = acclab.simulate(run.result, "main", [argument])
    assert not simulation.findings
    assert simulation.result == result


def test_without_the_rule_the_recipe_reads_it():
    run = acclab.apply(acclab.parse(SCALAR), PASSES, acclab.LLVM_22)
    assert (
        acclab.compare(run, function="main", arguments=[None]).pass_name
        == "acc-recipe-materialization"
    )
    assert [remark.code for remark in run.remarks if remark.rule == "guard-optional"] == [
        "rule-off"
    ]


def test_another_variable_gets_no_guard():
    text = SCALAR.replace(" {fir.optional}", "")
    text = text.replace("fir.is_present %k : (!fir.ref<i32>) -> i1", "arith.constant true")
    assert not ops(acclab.apply(acclab.parse(text), PASSES).result, "fir.is_present")


@pytest.mark.parametrize(
    ("dummy", "clause", "statement", "outer"),
    [
        ("x", "", "a(i) = x", ""),
        ("x", "firstprivate(x)", "a(i) = x", "!$acc data copyin(x)"),
        ("x", "private(x)", "x = 5; a(i) = x", ""),
        ("x", "reduction(+:x)", "x = x + 1; a(i) = 5", ""),
        ("x(3)", "firstprivate(x)", "a(i) = x(i)", ""),
        ("x(:)", "firstprivate(x)", "a(i) = x(i)", ""),
    ],
)
def test_each_kind_of_clause(flang, tmp_path, dummy, clause, statement, outer):
    parts = {"dummy": dummy, "clause": clause, "statement": statement, "outer": outer}
    parts["actual"] = "n" if dummy == "x" else "b"
    parts["end"] = outer and "!$acc end data"
    path = tmp_path / "optional.f90"
    path.write_text(FORTRAN.format(**parts))
    simulation = acclab.simulate(acclab.apply(acclab.load(path), PASSES).result)
    assert not simulation.findings
    assert simulation.output.split() == ["1", "1", "5", "5"]
