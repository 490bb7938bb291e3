"""The trial's stored programs are right, and each of these wrong passes changes one of them."""

import pytest

import acclab
from acclab.passes import Builder, before
from acclab.testing.trial import from_flang, stored_subjects, try_on

WHY = "a seeded fault"
FAULTS = {}


def fault(name, op_names, edit):
    def a_pass(rewriter):
        for op in rewriter.module.walk():
            if op.name in op_names.split() and op.parent:
                edit(op, rewriter)

    FAULTS[name] = a_pass


def becomes(name):
    def edit(op, rewriter):
        new = Builder(rewriter, before(op), WHY).create(name, op.operands, [op.result.type])
        rewriter.replace(op, new.results, WHY)

    return edit


def loses(group, *attrs):
    def edit(op, rewriter):
        if op.group(group):
            rewriter.update(op, WHY, {group: []}, dict.fromkeys(attrs))

    return edit


def predicate(old, new):
    def edit(op, rewriter):
        if op.attrs["predicate"].number == old:
            rewriter.update(op, WHY, attrs={"predicate": f"{new} : i64"})

    return edit


def identity(operator, number):
    def edit(recipe, rewriter):
        if recipe.attrs["reductionOperator"].words[-1] == operator:
            for op in recipe.regions[0].blocks[0]:
                if op.has("constant") and op.result.type == "i32":
                    rewriter.update(op, WHY, attrs={"value": f"{number} : i32"})

    return edit


def erase(op, rewriter):
    rewriter.erase(op, WHY)


def first_operand(op, rewriter):
    if op.operands[0].type == op.result.type:
        rewriter.replace(op, op.operands[:1], WHY)


def reassociate(op, rewriter):
    left = op.operands[0].op
    while left and left.name == "fir.no_reassoc":
        left = left.operands[0].op
    if left and left.name == "arith.addf" and left.result.type == "f32":
        rewriter.replace(op, left.operands[1:], WHY)


def hoist_from_if(branch, rewriter):
    for op in branch.body:
        if op.name == "fir.load" and not branch.encloses(op.operands[0]):
            rewriter.move(op, before(branch), WHY)


def unit_step(loop, rewriter):
    steps = [Builder(rewriter, before(loop), WHY).constant(1, v.type) for v in loop.group("step")]
    rewriter.update(loop, WHY, {"step": steps})


def auto_is_independent(loop, rewriter):
    if "auto_" in loop.attrs:
        rewriter.update(loop, WHY, attrs={"independent": loop.attrs["auto_"], "auto_": None})


def merge_calls(function, rewriter):
    seen = {}
    for op in function.children():
        if op.name == "fir.call" and op.results and not op.operands:
            first = seen.setdefault(op.attrs["callee"], op)
            if first is not op:
                rewriter.replace(op, first.results, WHY)


def no_if_present(op, rewriter):
    if "ifPresent" in op.attrs:
        rewriter.update(op, WHY, attrs={"ifPresent": None})


fault("unsigned remainder", "arith.remsi", becomes("arith.remui"))
fault("floor division", "arith.divsi", becomes("arith.floordivsi"))
fault("logical shift", "arith.shrsi", becomes("arith.shrui"))
fault("or for xor", "arith.xori", becomes("arith.ori"))
fault("<= for <", "arith.cmpi", predicate(2, 3))
fault("unordered >=", "arith.cmpf", predicate(3, 10))
fault("no negation", "arith.negf", first_operand)
fault("reassociation", "arith.subf", reassociate)
fault("load out of an if", "fir.if", hoist_from_if)
fault("calls merged", "func.func", merge_calls)
fault("no slice", "fir.embox", loses("slice"))
fault("unit step", "acc.loop", unit_step)
fault("auto is independent", "acc.loop", auto_is_independent)
fault("min from 0", "acc.reduction.recipe", identity("min", 0))
fault("iand from 1", "acc.reduction.recipe", identity("iand", 1))
fault("no if on data", "acc.data", loses("ifCond"))
fault("no if on enter data", "acc.enter_data", loses("ifCond"))
fault("no wait on exit data", "acc.exit_data", loses("waitOperands"))
fault("no if_present", "acc.update", no_if_present)
fault("no set", "acc.set", erase)


def test_each_stored_program_runs_with_no_finding():
    for subject in stored_subjects():
        assert (subject.behaviour.findings, subject.behaviour.status) == ([], 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_a_seeded_fault_changes_a_stored_program(name):
    codes = (try_on(FAULTS[name], subject).code for subject in from_flang())
    assert "miscompiles" in codes


def test_a_program_that_no_longer_runs_is_a_counterexample():
    def call_nothing(rewriter):
        for op in rewriter.module.walk():
            if op.name == "acc.wait":
                rewriter.create("fir.call", before(op), WHY, {}, attrs={"callee": "@nothing"})

    [devices] = [subject for subject in from_flang() if subject.program.title == "devices"]
    assert try_on(call_nothing, devices).code == "no-longer-runs"


@pytest.mark.slow
def test_acclabs_passes_keep_what_the_stored_programs_do():
    passes = ["cse", "flang-licm", "acc-implicit-declare", "offload-livein-value-canonicalization"]
    passes += ["acc-implicit-data", "acc-recipe-materialization", "acc-optimize-firstprivate-map"]
    for subject in from_flang():
        run = acclab.apply(subject.program, [*passes, "acc-compute-lowering"])
        assert acclab.compare(run).same, subject.program.title
