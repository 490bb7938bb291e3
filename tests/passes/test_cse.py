import pytest

import acclab
from tests.helpers import function, ops

ARGUMENTS = "%c: i1, %a: i32, %b: i32, %p: !fir.ref<i32>, %v: !fir.ref<i32, volatile>"
KEEP = "fir.call @keep(%x, %y) : (i32, i32) -> ()"
LOAD = "fir.load %p : !fir.ref<i32>"


def merged(body):
    run = acclab.apply(function(body, ARGUMENTS), "cse")
    return any(remark.action == "replaced" for remark in run.remarks)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("arith.addi %a, %b : i32", "arith.addi %b, %a : i32", True),
        ("arith.subi %a, %b : i32", "arith.subi %b, %a : i32", False),
        ("arith.addi %a, %b : i32", "arith.addi %a, %b overflow<nsw> : i32", False),
        ("arith.divsi %a, %b : i32", "arith.divsi %a, %b : i32", True),
        ("fir.call @g() : () -> i32", "fir.call @g() : () -> i32", False),
        (LOAD, LOAD, True),
        ("fir.load %v : !fir.ref<i32, volatile>", "fir.load %v : !fir.ref<i32, volatile>", False),
    ],
)
def test_what_counts_as_the_same(first, second, expected):
    assert merged(f"%x = {first}\n%y = {second}\n{KEEP}") == expected


@pytest.mark.parametrize(
    ("between", "expected"),
    [
        ("%m = fir.alloca i32", True),
        ("fir.store %a to %p : !fir.ref<i32>", False),
        ("fir.if %c {\nfir.store %a to %p : !fir.ref<i32>\n}", False),
        ("acc.parallel { acc.yield }", False),
        ("cf.br ^next\n^next:", False),
    ],
)
def test_loads_merge_only_with_no_write_between(between, expected):
    assert merged(f"%x = {LOAD}\n{between}\n%y = {LOAD}\n{KEEP}") == expected


def test_reuse_goes_inwards_only():
    outer, inner = "%x = arith.muli %a, %b : i32", "%y = arith.muli %a, %b : i32"
    keep = "fir.call @keep({}) : (i32) -> ()".format
    region = f"acc.parallel {{\n{inner}\n{keep('%y')}\nacc.yield\n}}"
    assert merged(f"{outer}\n{keep('%x')}\n{region}")
    assert not merged(f"{region}\n{outer}\n{keep('%x')}")
    assert not merged(f"{region}\n{region}")
    assert not merged(
        f"cf.cond_br %c, ^l, ^r\n^l:\n{outer}\n{keep('%x')}\ncf.br ^r\n^r:\n{inner}\n{keep('%y')}"
    )


def test_whole_region_ops_merge():
    choice = "fir.if %c -> (i32) {\n%t = arith.addi %a, %a : i32\nfir.result %t : i32\n} else {\nfir.result %b : i32\n}"
    assert merged(f"%x = {choice}\n%y = {choice}\n{KEEP}")
    assert not merged(f"%x = {choice}\n%y = {choice.replace('addi', 'muli')}\n{KEEP}")


def test_dead_ops_go_and_a_declare_stays():
    body = f'%x = {LOAD}\n%m = fir.alloca i32\n%d = fir.declare %p {{uniq_name = "d"}} : (!fir.ref<i32>) -> !fir.ref<i32>'
    result = acclab.apply(function(body, ARGUMENTS), "cse").result
    assert [op.name for op in ops(result, "func.func")[0].body] == ["fir.declare", "func.return"]


def test_a_refusal_names_the_write():
    run = acclab.apply(
        function(
            f"%x = {LOAD}\nfir.store %a to %p : !fir.ref<i32>\n%y = {LOAD}\n{KEEP}", ARGUMENTS
        ),
        "cse",
    )
    assert (
        run.why("%y")
        == "%y = fir.load is not merged with %x = fir.load: fir.store between them may write memory"
    )
