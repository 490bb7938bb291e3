import pytest

import acclab
from acclab import LLVM_22, RULES
from tests.helpers import function, home, inside, ops

PASS = "offload-livein-value-canonicalization"
REGIONS = {
    "acc.parallel": "acc.parallel { USE acc.yield }",
    "acc.serial": "acc.serial { USE acc.yield }",
    "acc.kernels": "acc.kernels { USE acc.terminator }",
    "cuf.kernel": 'cuf.kernel<<<*, *>>> (%i : index) = (%n : index) to (%n : index) step (%n : index) { USE "fir.end"() : () -> () }',
    "gpu.launch": "gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %n, %g1 = %n, %g2 = %n) "
    "threads(%t0, %t1, %t2) in (%s0 = %n, %s1 = %n, %s2 = %n) { USE gpu.terminator }",
}


def use(value, type):
    return f"fir.call @use({value}) : ({type}) -> ()\n"


def offloaded(setup, value, type, arguments="", above="", after=""):
    return function(
        f"{setup}\nacc.serial {{\n{use(value, type)} acc.yield }}\n{after}", arguments, above
    )


@pytest.mark.parametrize("name", REGIONS)
def test_regions_are_found_by_their_interface_alone(name):
    program = function(
        "%k = arith.constant 7 : i32\n" + REGIONS[name].replace("USE", use("%k", "i32")),
        "%n: index",
    )
    assert home(acclab.apply(program, PASS).result, "%k") == name
    assert (
        home(acclab.apply(program, PASS, RULES.detach(name, "OffloadRegion")).result, "%k")
        == "func.func"
    )


def test_another_op_can_be_made_an_offload_region():
    program = function(
        f"%k = arith.constant 7 : i32\nomp.parallel {{ {use('%k', 'i32')} omp.terminator }}"
    )
    assert home(acclab.apply(program, PASS).result, "%k") == "func.func"
    rules = RULES.attach("omp.parallel", "OffloadRegionOpInterface")
    assert home(acclab.apply(program, PASS, rules).result, "%k") == "omp.parallel"


def test_a_value_used_outside_too_is_cloned():
    run = acclab.apply(
        offloaded("%k = arith.constant 7 : i32", "%k", "i32", after=use("%k", "i32")), PASS
    )
    assert inside(run.result, "acc.serial") == ["%k_1 = arith.constant 7", "fir.call @use(%k_1)"]
    original, copy = ops(run.result, "arith.constant")
    assert (copy.origin, original.parent.name) == (original.id, "func.func")
    assert "cloned into acc.serial: arith.constant makes a constant" in run.why("%k")


@pytest.mark.parametrize(
    ("definition", "moves", "reason"),
    [
        (
            "fir.global @g {acc.declare = #acc.declare<dataClause = acc_create>} : f64",
            True,
            "acc.declare",
        ),
        ("fir.global @g constant : f64", True, "is constant"),
        ("fir.global @g {data_attr = #cuf.cuda<device>} : f64", True, "device variable"),
        ("fir.global @g {data_attr = #cuf.cuda<pinned>} : f64", False, "not known to be declared"),
        ("fir.global @g : f64", False, "not known to be declared"),
        ("", False, "not defined"),
    ],
)
def test_a_global_is_traced_through_its_declare(definition, moves, reason):
    setup = """%at = fir.address_of(@g) : !fir.ref<f64>
    %g = fir.declare %at {uniq_name = "g"} : (!fir.ref<f64>) -> !fir.ref<f64>"""
    program = offloaded(setup, "%g", "!fir.ref<f64>", above=definition)
    run = acclab.apply(program, PASS)
    assert [home(run.result, name) == "acc.serial" for name in ("%at", "%g")] == [moves] * 2
    assert reason in run.why("%g")
    for rules in (
        RULES.without("global-remat"),
        RULES.detach("fir.declare", "PartialEntityAccess"),
    ):
        assert not acclab.apply(program, PASS, rules).stages[1].edits


@pytest.mark.parametrize("name", acclab.examples())
def test_every_live_in_that_stays_has_a_reason_and_a_second_run_changes_nothing(name):
    run = acclab.apply(acclab.load(name), [PASS, PASS])
    assert not run.stages[2].edits
    regions = [op for op in run.result.walk() if RULES.has(op, "OffloadRegion")]
    stays = [remark for remark in run.stages[2].remarks if remark.code != "user-stays"]
    assert len(stays) == sum(len(region.live_ins()) for region in regions)


@pytest.mark.parametrize("version", [PASS, *(f"live-in-revision-{n}" for n in (1, 2, 3))])
@pytest.mark.parametrize(
    ("example", "value", "rule"),
    [
        ("set_first", "%c1", "constant-remat"),
        ("set_first", "%1", "shape-remat"),
        ("globals", "%2", "global-remat"),
        ("three_converts", "%address", "convert-remat"),
    ],
)
def test_a_rule_that_is_off_is_named(example, value, rule, version):
    why = acclab.apply(acclab.load(example), version, RULES.without(rule)).why(value)
    assert f"the rule {rule} is off" in why
    assert "lacks" not in why


def test_the_rule_is_named_wherever_the_walk_ends():
    setup = "%x = fir.alloca i32\n%n = fir.convert %x : (!fir.ref<i32>) -> i64"
    why = acclab.apply(offloaded(setup, "%n", "i64"), PASS, LLVM_22).why("%n")
    assert why.endswith("the rule convert-remat is off, so fir.convert is no candidate")


def test_no_rule_is_blamed_for_a_detached_interface():
    rules = RULES.without("shape-remat").detach("fir.shape", "OutlineRematerialization")
    assert "lacks Outline" in acclab.apply(acclab.load("set_first"), PASS, rules).why("%1")


def test_an_op_that_stays_with_its_user_says_so():
    program = acclab.load("set_first")
    why = acclab.apply(program, PASS, RULES.without("shape-remat")).why("%c8")
    assert "stays outside acc.serial: its user %1 = fir.shape stayed outside" in why
    assert "stays outside" not in acclab.apply(program, PASS).why("%c8")
    assert "its user %4 = fir.declare" in acclab.apply(acclab.load("globals"), PASS).why("%3")


def test_a_rule_that_would_not_have_brought_it_in_is_not_blamed():
    run = acclab.apply(acclab.load("globals"), PASS, RULES.without("global-remat"))
    assert "the rule global-remat is off" in run.why("gain")
    assert "not known to be declared on the device" in run.why("offset")
    assert "is off" not in run.why("offset")


@pytest.mark.parametrize("rule", ["constant-remat", "shape-remat", "global-remat", "convert-remat"])
@pytest.mark.parametrize("name", ["globals", "declared_global", "three_converts", "column_sums"])
def test_what_a_rule_keeps_outside_comes_in_with_that_rule(name, rule):
    program = acclab.load(name)
    without = acclab.apply(program, PASS, RULES.without(rule))
    blamed = {remark.op for remark in without.remarks if remark.code == "rule-off"}
    edits = acclab.apply(program, PASS).stages[1].edits
    assert blamed <= {edit.other if edit.action == "cloned" else edit.op for edit in edits}
