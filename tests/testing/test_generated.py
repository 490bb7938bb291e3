"""On generated programs, no pass changes the result; and without convert-remat, one does."""

import pytest

import acclab
from acclab.testing.programs.scalars import generated_program

LIVE_IN, IMPLICIT, RECIPES = (
    "offload-livein-value-canonicalization",
    "acc-implicit-data",
    "acc-recipe-materialization",
)
WHOLE = [
    "cse",
    "flang-licm",
    "acc-implicit-declare",
    LIVE_IN,
    IMPLICIT,
    RECIPES,
    "acc-optimize-firstprivate-map",
]
# cse alone can hide an address from implicit data, so it comes with the pass that repairs that.
PIPELINES = [
    ["cse", LIVE_IN],
    ["flang-licm"],
    ["loop-invariant-code-motion"],
    [LIVE_IN],
    [RECIPES],
    WHOLE,
    [*WHOLE, "outline-offload-regions"],
]
PROGRAMS = [(seed, size) for size in (2, 4, 7) for seed in range(20)]


@pytest.mark.parametrize(("seed", "size"), PROGRAMS)
def test_no_pipeline_changes_the_result(seed, size):
    program = generated_program(seed, size)
    expected = acclab.simulate(program)
    assert not expected.findings
    for passes in PIPELINES:
        after = acclab.simulate(acclab.apply(program, passes).result)
        assert (after.result, after.findings) == (expected.result, []), passes


def test_the_miscompile_is_found_once_convert_remat_is_off():
    rules = acclab.RULES.without("convert-remat")
    results = (acclab.apply(generated_program(*key), WHOLE, rules).result for key in PROGRAMS)
    assert {done.fault.kind for done in map(acclab.simulate, results) if done.fault} == {
        "host-address"
    }
