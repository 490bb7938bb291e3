"""Attributes compare by value. fir-opt's CSE merges the twins here, and none of the others."""

import pytest

import acclab
from acclab.ir import Attribute
from tests.helpers import function, ops

TWINS = [
    ("#fir.var_attrs<optional,target>", "#fir.var_attrs<target, optional>"),
    ("#acc.declare<dataClause=acc_copy,implicit=true>", "#acc.declare<implicit = true, dataClause = acc_copy>"),
    ("#omp<clause_map_flags to | from>", "#omp<clause_map_flags from|to>"),
    ("#arith.fastmath<fast>", "#arith.fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn>"),
    ("affine_map<(d0,d1)->(d0+1)>", "affine_map<(d0, d1) -> (d0 + 1)>"),
    ("strided<[1,2],offset:3>", "strided<[1, 2], offset: 3>"),
    ("[1,{b=2:i32,a}]", "[1 : i64, {a, b = 2 : i32}]"),
    ("array<i32:0x10,2>", "array<i32: 16, 2>"),
    ("dense<[1,1]> : tensor<2xi32>", "dense<1> : tensor<2xi32>"),
]  # fmt: skip
OTHERS = [
    ('"a b"', '"a  b"'),
    ('#acc.var_name<"a, b">', '#acc.var_name<"a,b">'),
    ("#other.pair<a,b>", "#other.pair<a, b>"),
    ("[1, 2]", "[2, 1]"),
    ("1 : i32", "1 : i64"),
    ("0.0 : f32", "-0.0 : f32"),
    ("#arith.fastmath<nnan>", "#arith.fastmath<none>"),
    ("dense<[1, 2]> : tensor<2xi32>", "dense<1> : tensor<2xi32>"),
]


def constants_after_cse(left, right):
    module = function(
        f"%a = arith.constant {{x = {left}}} 1 : i32\n%b = arith.constant {{x = {right}}} 1 : i32\n"
        "fir.call @use(%a, %b) : (i32, i32) -> ()"
    )
    return len(ops(acclab.apply(module, "cse").result, "arith.constant"))


@pytest.mark.parametrize(("left", "right"), TWINS)
def test_twins_are_equal(left, right):
    assert not Attribute(left) != Attribute(right)  # noqa: SIM202  (str has its own `!=`)
    assert len({Attribute(left), Attribute(right)}) == 1
    assert constants_after_cse(left, right) == 1


@pytest.mark.parametrize(("left", "right"), OTHERS)
def test_other_values_differ(left, right):
    assert Attribute(left) != Attribute(right)
    assert constants_after_cse(left, right) == 2


@pytest.mark.parametrize("text", ["true", '"x"', "@f", "-4 : i32", "[1, 2]", "1.000000e+00 : f32"])
def test_an_attribute_is_found_under_its_text(text):
    assert Attribute(text) in {text}
