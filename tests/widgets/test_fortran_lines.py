"""A finding, a card, `why`, the timeline and the graph give one line for one op."""

import pytest

import acclab
from acclab.passes.explain import FortranLines
from acclab.sim.wording import site_of
from acclab.widgets.explorer.history import source_of
from acclab.widgets.explorer.side import Side
from acclab.widgets.timeline import Timeline
from tests.helpers import ops

FORTRAN = "x = 1\n!$acc wait &\n!$acc (1)\n!$acc atomic write\nx = v\n"


def program(op):
    module = acclab.parse(f"func.func @f(%x: !fir.ref<i32>, %v: i32) {{\n{op}\nreturn\n}}")
    module.sources = {"a.f90": ("a.f90", FORTRAN)}
    return module


def places(op, module):
    side = Side("", module, [], acclab.RULES)
    return {
        site_of(op, "", module).place,
        source_of(op, module).partition(": ")[0],
        FortranLines([module]).of(op.id),
        str(side.statements.of(op)),
    }


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('acc.wait loc("a.f90":3:1)', 2),
        ('acc.atomic.write %x = %v : !fir.ref<i32>, i32 loc("a.f90":4:1)', 5),
    ],
)
def test_a_continued_directive_and_an_atomic(text, line):
    module = program(text)
    op = module.functions()[0].body.first
    assert places(op, module) == {f"a.f90:{line}"}


def test_the_end_of_a_clause_that_a_pass_added():
    run = acclab.apply(acclab.load("saxpy_implicit_data"), "acc-implicit-data")
    op = ops(run.result, "acc.copyout")[0]
    assert places(op, run.result) == {"saxpy_implicit_data.f90:10"}


def test_a_card_of_the_timeline():
    module = program('acc.wait loc("a.f90":3:1)')
    timeline = Timeline(acclab.simulate(module, "f", [0, 0]))
    assert timeline.picture["ops"]["0"]["about"][-1] == "a.f90:2: !$acc wait (1)"
