"""A misspelt group, op or type is refused with the nearest name. A new name is not."""

import pytest

import acclab
from acclab import RULES
from acclab.ir import OPS
from acclab.ir.rules import SUBJECTS
from tests.helpers import function, ops

[LOOP] = ops(acclab.load("reduction_loop"), "acc.loop")


@pytest.mark.parametrize("method", ["group", "operand"])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("private", "privateOperands"),
        ("reduction", "reductionOperands"),
        ("privateoperands", "privateOperands"),
        ("stpe", "step"),
    ],
)
def test_a_misspelt_group_is_refused(method, typed, meant):
    with pytest.raises(acclab.Error, match=f"acc.loop '{typed}'; did you mean '{meant}'"):
        getattr(LOOP, method)(typed)


def test_a_group_with_no_near_name_is_refused():
    [constant] = ops(function("%one = arith.constant 1 : i32"), "arith.constant")
    with pytest.raises(acclab.Error, match="constant has no groups"):
        constant.group("private")
    with pytest.raises(acclab.Error, match="choose from cacheOperands"):
        LOOP.group(0)
    with pytest.raises(acclab.Error, match="privateOperands"):
        LOOP.set_group("private", [])


def test_any_op_may_be_asked_for_the_group_of_another():
    for name in {name for row in OPS.values() for name in row.groups} - set(LOOP.definition.groups):
        assert (LOOP.group(name), LOOP.operand(name)) == ([], None)


@pytest.mark.parametrize("method", ["attach", "detach"])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fir.slize", "fir.slice"),
        ("fir.sliec", "fir.slice"),
        ("fir.slices", "fir.slice"),
        ("FIR.slice", "fir.slice"),
        ("fir_slice", "fir.slice"),
        ("slice", "fir.slice"),
        ("fir.slice ", "fir.slice"),
        ("gpu.lanch", "gpu.launch"),
        ("!fir.reff", "!fir.ref"),
        ("fir.ref", "!fir.ref"),
        ("!fir.ref<i32>", "!fir.ref"),
    ],
)
def test_a_misspelt_op_or_type_is_refused(method, typed, meant):
    with pytest.raises(acclab.Error, match=f"did you mean '{meant}'"):
        getattr(RULES, method)(typed, "OutlineRematerialization")


@pytest.mark.parametrize("subject", ["*", "", "xyzzy", None, LOOP])
def test_what_names_no_op_is_refused(subject):
    with pytest.raises(acclab.Error, match=r"such as .?fir\.shape"):
        RULES.attach(subject, "OutlineRematerialization")


@pytest.mark.parametrize(
    "subject",
    ["toy.launch", "fir.brand_new", "llvm.fsub", "!toy.ref", "!fir.slice", "ui8", "tuple"],
)
def test_a_new_name_is_no_typo(subject):
    cell = (subject, "OutlineRematerializationOpInterface")
    assert cell in RULES.attach(*cell).models
    assert cell not in RULES.attach(*cell).detach(*cell).models


def test_every_known_name_is_accepted():
    for subject in {*OPS, *SUBJECTS}:
        assert (subject, "MappableType") in RULES.attach(subject, "Mappable").models
