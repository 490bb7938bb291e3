import pytest

import acclab
from acclab.ir import Attribute, build
from acclab.ir.cloning import clone
from acclab.passes import PASSES, before
from tests.helpers import defining, function, ops

BODY = """%a = arith.constant 1 : i32
%b = arith.addi %a, %a : i32
fir.if %c {
  %0 = arith.constant 2 : i32
}
fir.if %c {
  %0 = arith.constant 3 : i32
}"""


def program():
    return function(BODY, "%c: i1")


def test_every_kind_of_edit_is_recorded_and_the_input_is_left_alone():
    def busy(rewriter):
        one, add = defining(rewriter.module, "%a"), defining(rewriter.module, "%b")
        copy = rewriter.clone(one, before(add), "r1")
        new = rewriter.create("arith.muli", before(add), "r2", [copy.result] * 2, ["i32"])
        rewriter.replace(add, new.results, "r3")
        rewriter.move(copy, before(one), "r4")
        rewriter.erase(one, "r5")
        rewriter.refuse(new, "stays: r6")

    text = repr(source := program())
    run = acclab.apply(source, busy)
    assert repr(source) == text
    assert [str(remark) for remark in run.remarks] == [
        "%a_1 = arith.constant cloned into func.func: r1",
        "%muli = arith.muli created: r2",
        "%b = arith.addi replaced by %muli: r3",
        "%a_1 = arith.constant moved within func.func: r4",
        "%a = arith.constant erased: r5",
        "%muli = arith.muli stays: r6",
    ]
    assert ops(run.result, "fir.if")[0].id == ops(source, "fir.if")[0].id
    assert len({op.id for op in run.result.walk()}) == len(run.result.walk())


def test_values_of_one_name_that_meet_are_told_apart():
    def hoist(rewriter):
        for branch in ops(rewriter.module, "fir.if"):
            rewriter.move(branch.body.first, before(branch), "why not")

    text = repr(acclab.apply(program(), hoist).result)
    assert repr(acclab.parse(text)) == text


def test_a_pass_that_breaks_the_ir_is_named():
    def backwards(rewriter):
        rewriter.move(
            defining(rewriter.module, "%b"), before(defining(rewriter.module, "%a")), "oops"
        )

    with pytest.raises(acclab.Error, match=r"after backwards, 'arith.addi' uses %a"):
        acclab.apply(program(), backwards)


def test_an_op_in_use_cannot_be_erased():
    with pytest.raises(acclab.Error, match=r"%b = arith.addi still uses %a"):
        acclab.apply(
            program(), lambda rewriter: rewriter.erase(defining(rewriter.module, "%a"), "oops")
        )


def test_why_takes_values_arguments_ops_and_a_function():
    text = "func.func @NAME(%p: i32, %q: i32) { acc.serial { %s = arith.addi %p, %q : i32 acc.yield } return }"
    module = acclab.parse(text.replace("NAME", "f") + text.replace("NAME", "g"))
    run = acclab.apply(module, "offload-livein-value-canonicalization")
    assert (
        run.why("%p", "g")
        == "%p stays a live-in of acc.serial: it is an argument, so no op could make it again"
    )
    assert run.why("p").splitlines()[::2] == ["in @f:", "in @g:"]
    assert run.why("arith.addi") == "No pass had reason to look at arith.addi."
    with pytest.raises(acclab.Error, match="unknown variable, value or op '%nothing'"):
        run.why("%nothing")


def test_rules_are_immutable_values():
    changed = acclab.RULES.without("convert-remat")
    assert acclab.RULES.enabled("convert-remat") and not changed.enabled("convert-remat")
    assert changed.including("convert-remat") == acclab.RULES
    assert repr(changed) == "RULES.without('convert-remat')"


def insert_constant(one, add):
    add.block.insert(build("arith.constant", [], ["i32"], {"value": "7 : i32"}), add)


@pytest.mark.parametrize(
    ("edit", "recorded"),
    [
        (lambda one, add: add.erase(), "%b = arith.addi erased"),
        (lambda one, add: add.next.erase(), "fir.if erased"),
        (lambda one, add: one.attrs.update(value=Attribute("5 : i32")), "%a = arith.constant changed"),
        (lambda one, add: add.set_operands(add.block.args[1:] * 2), "%b = arith.addi now uses %x for %a"),
        (lambda one, add: one.result.replace_with(add.block.args[1]), "%b = arith.addi now uses %x for %a"),
        (lambda one, add: add.block.insert(add, add.block.last), "%b = arith.addi moved within func.func"),
        (lambda one, add: add.next.body.insert(add, add.next.body.first), "%b = arith.addi moved into fir.if"),
        (lambda one, add: add.block.insert(clone(one), add), "%a_1 = arith.constant created"),
        (insert_constant, "%c7_i32 = arith.constant created"),
    ],
)  # fmt: skip
def test_an_edit_around_the_rewriter_is_recorded(edit, recorded):
    def direct(rewriter):
        edit(defining(rewriter.module, "%a"), defining(rewriter.module, "%b"))

    run = acclab.apply(function(BODY, "%c: i1, %x: i32"), direct)
    [remark] = run.stages[1].edits
    assert (f"{remark.subject} {remark.outcome}", remark.code) == (recorded, "direct-edit")
    assert len({op.id for op in run.result.walk()}) == len(run.result.walk())


def test_the_built_in_passes_edit_only_through_the_rewriter():
    names = [name for name, each in PASSES.items() if each.is_built_in]
    for example in ("set_first", "two_devices", "pointer_cast"):
        for name in names:
            run = acclab.apply(acclab.load(example), name)
            assert [str(remark) for remark in run.remarks if remark.code == "direct-edit"] == []


def test_why_names_the_erased_op_that_took_another_with_it():
    def drop_regions(rewriter):
        for op in [op for op in rewriter.module.walk() if op.name == "acc.serial"]:
            rewriter.erase(op, "it does nothing")

    text = "func.func @f(%p: i32) { acc.serial { %s = arith.addi %p, %p : i32 acc.yield } return }"
    why = acclab.apply(acclab.parse(text), drop_regions).why("%s")
    assert why == "%s = arith.addi went with the op around it: acc.serial erased: it does nothing"
