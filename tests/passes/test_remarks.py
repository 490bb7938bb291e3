import pytest

import acclab
from acclab import RULES
from acclab.ir.interfaces import ADDRESS_OF_GLOBAL, MAPPABLE, REMATERIALIZE
from acclab.passes import Reason
from acclab.passes.analysis.users import users_inside
from tests.helpers import function, ops

LIVE_IN = "offload-livein-value-canonicalization"
OPENACC = [
    LIVE_IN,
    "acc-implicit-declare",
    "acc-implicit-data",
    "acc-recipe-materialization",
    "acc-optimize-firstprivate-map",
]


def remark_on(run, name):
    op = next(op for op in run.input.walk() if op.results and op.result.name == name)
    return run.remarks_on(op)[0]


def test_a_reason_makes_its_sentence_from_its_fields_and_keeps_them_in_a_longer_one():
    program = function("%a = arith.constant 1 : i32\n%b = arith.addi %a, %a : i32")
    a, b = ops(program, "arith.constant")[0], ops(program, "arith.addi")[0]
    why = Reason("demo", "{op.name} has {braces} by {rule}", rule="r", op=a, braces="{x}")
    longer = why.within("{value} uses it, and {why}", value=b.result)
    assert str(longer) == "%b uses it, and arith.constant has {x} by r"
    assert (longer.code, longer.rule, set(longer.related)) == ("demo", "r", {a.id, b.id})


def test_plain_words_are_a_reason_too():
    def look(rewriter):
        [argument] = rewriter.module.functions()[0].body.args
        rewriter.refuse(argument, "stays: {it} may")

    [remark] = acclab.apply(function("", "%x: i32"), look).remarks
    assert (remark.code, remark.argument, str(remark)) == ("other", "%x", "%x stays: {it} may")


@pytest.mark.parametrize(
    ("example", "rules", "value", "expected"),
    [
        ("set_first", RULES, "%1", ("has-interface", "shape-remat", REMATERIALIZE)),
        ("set_first", RULES, "%c1", ("constant", "constant-remat", None)),
        (
            "set_first",
            RULES.without("shape-remat"),
            "%1",
            ("rule-off", "shape-remat", REMATERIALIZE),
        ),
        (
            "set_first",
            RULES.detach("fir.shape", REMATERIALIZE),
            "%1",
            ("lacks-interface", None, REMATERIALIZE),
        ),
        ("globals", RULES, "%4", ("host-global", "global-remat", ADDRESS_OF_GLOBAL)),
        (
            "three_converts",
            RULES.including("narrow-convert-remat"),
            "%address",
            ("has-interface", "narrow-convert-remat", REMATERIALIZE),
        ),
    ],
)
def test_a_remark_names_what_decided(example, rules, value, expected):
    remark = remark_on(acclab.apply(acclab.load(example), LIVE_IN, rules), value)
    assert (remark.code, remark.rule, remark.interface) == expected


def test_a_clause_is_related_to_its_construct():
    body = "%x = fir.alloca i32\nacc.serial {\n%v = fir.load %x : !fir.ref<i32>\nacc.yield\n}"
    run = acclab.apply(function(body), "acc-implicit-data")
    remark = remark_on(run, "%x")
    assert (remark.code, remark.interface) == ("scalar", MAPPABLE)
    assert ops(run.input, "acc.serial")[0].id in remark.related
    assert remark_on(run, "%v").swapped == ("%x", "%firstprivate")


@pytest.mark.parametrize("name", ["globals", "saxpy_implicit_data", "column_sums"])
def test_every_remark_of_the_openacc_passes_has_a_code(name):
    run = acclab.apply(acclab.load(name), [*OPENACC, LIVE_IN, "outline-offload-regions"])
    known = {op.id for stage in run.stages for op in stage.module.walk()}
    assert [str(remark) for remark in run.remarks if remark.code == "other"] == []
    assert {id for remark in run.remarks for id in remark.related} <= known


@pytest.mark.parametrize("regions", [2, 100])
def test_users_are_found_from_either_side(regions):
    region = "acc.serial async(%k : i32) {\nfir.if %c {\nfir.call @use(%k) : (i32) -> ()\n}\nacc.yield\n}\n"
    program = function(region * regions, "%k: i32, %c: i1")
    k, last = program.functions()[0].body.args[0], ops(program, "acc.serial")[-1]
    assert users_inside(last, k) == ops(last, "fir.call")
