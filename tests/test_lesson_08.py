"""Lesson 8: each report's symptom, its fix, and the fixes that only hide it."""

import subprocess

import pytest

import acclab
from acclab.course.buggy import compiler
from acclab.course.lesson_08 import ALWAYS_COPY, DESTROY_LAST, EXERCISES
from acclab.ir.interfaces import NothingLeaves
from acclab.passes import Rewriter
from acclab.passes.outline import outline_offload_regions

REPORTS = {"freed": "spare_row", "total": "bonus", "address": "two_steps", "rank": "column_sums"}
RULES, LIVE_IN = compiler.rules, "offload-livein-value-canonicalization"


def with_source(source, name):
    exec(source, namespace := {"compiler": compiler})
    return compiler.with_pass(namespace[name])


def guarded(model, *names):
    rules = RULES
    for name in names:
        rules = rules.attach(name, "OperationMove", model)
    return compiler.with_rules(rules)


def inline_privates(rewriter):
    """Leaves the clause, which the simulator understands."""


ADDRESSES_STAY = (
    EXERCISES["address"].model_answer().rules.models["acc.serial", "OperationMoveOpInterface"]
)
NO_DESTROY = with_source(
    DESTROY_LAST.replace('recipe.inline("destroy"', '("destroy"'), "inline_privates"
)
NO_COMBINER = with_source(
    ALWAYS_COPY.replace(
        "reduce(Recipe(clause, clause.operands[0], rewriter), construct)",
        "Recipe(clause, clause.operands[0], rewriter).make_copy(start_of(construct.body))",
    ).replace("\n", "from acclab.passes import start_of\n", 1),
    "inline_reductions",
)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes_and_no_answer_does_not(name):
    exercise = EXERCISES[name]
    assert exercise.check(exercise.model_answer()).state == "right"
    blank = compiler if name in REPORTS else ""
    assert exercise.check(blank).state == exercise.check().state == "not attempted"
    assert len(exercise.hints) >= 2


@pytest.mark.parametrize(
    ("name", "answer", "feedback"),
    [
        ("blame", "cse", "After cse the program still behaves"),
        ("blame", "acc-implicit-data", "Look earlier"),
        ("blame", "inline-private", "did you mean"),
        ("freed", NO_DESTROY, "leaks"),
        ("freed", compiler.with_pass(inline_privates), "acc.private` is still there"),
        ("freed", inline_privates, "give a compiler"),
        ("total", NO_COMBINER, "was '42', and is '30'"),
        ("hoisted", ["%21"], "left out %22, but it was moved out of acc.serial"),
        ("hoisted", ["%21", "%22", "%23"], "it reads memory"),
        ("address", guarded(ADDRESSES_STAY, "acc.serial"), "with `parallel` in its place"),
        ("address", guarded(NothingLeaves, "acc.serial", "acc.parallel"), "%square = arith.muli stays"),
        ("address", compiler.with_rules(RULES.without("speculate-addresses")), "%on_host = fir.coordinate_of stays"),
        ("address", compiler.with_rules(RULES.without("convert-remat")), "by luck"),
        ("rank", compiler.with_rules(RULES.attach("fir.slice", "OutlineRematerialization")), "gives rank 2"),
        ("rank", compiler.with_rules(RULES.detach("acc.serial", "OffloadRegion")), "no longer outlined"),
    ],
)  # fmt: skip
def test_a_wrong_answer_is_told_why(name, answer, feedback):
    outcome = EXERCISES[name].check(answer)
    assert outcome.state == "not yet"
    assert feedback in outcome.feedback


@pytest.mark.parametrize(("name", "example"), REPORTS.items())
def test_a_report_prints_42_with_its_own_fix_and_with_no_other(name, example):
    program, mended = acclab.load(example), EXERCISES[name].model_answer()
    assert acclab.simulate(program).output.split() == ["42"]
    assert acclab.simulate(mended.compile(program).result).output.split() == ["42"]
    for other in REPORTS.keys() - {name}:
        assert EXERCISES[other].check(mended).state == "not yet"


@pytest.mark.parametrize(
    ("example", "pass_name", "symptom"),
    [
        ("spare_row", "inline-privates", "after it was deallocated"),
        ("bonus", "inline-reductions", "was '42', and is '12'"),
        ("two_steps", LIVE_IN, "which has 4 bytes"),
    ],
)
def test_the_symptoms(example, pass_name, symptom):
    found = acclab.compare(compiler.compile(acclab.load(example)))
    assert found.pass_name == pass_name
    assert symptom in found.difference


def test_a_sum_of_the_usual_form_hides_the_lost_value():
    text = repr(acclab.load("bonus"))
    [store] = [line for line in text.splitlines() if "fir.store %c12_i32" in line]
    score = store.split()[3]
    usual = f"%old = fir.load {score} : !fir.ref<i32>\n%new = arith.addi %old, %c12_i32 : i32\n"
    program = acclab.parse(text.replace(store, usual + store.replace("%c12_i32", "%new")))
    assert acclab.simulate(compiler.compile(program).result).output.split() == ["42"]


def test_the_whole_array_goes_to_the_device_once_mended():
    run = EXERCISES["address"].model_answer().compile(acclab.load("two_steps"))
    assert 12 in {e.bytes for e in acclab.simulate(run.result).events if e.kind == "to device"}


def test_the_rank_is_misread_only_after_cse():
    program = acclab.load("column_sums")
    with pytest.raises(acclab.Error, match="has a result of rank 1, but its slice"):
        compiler.compile(program)
    assert acclab.compare(acclab.apply(program, compiler.passes[1:], RULES)).same


def test_llvms_verifier_objects_to_the_same_ir(fir_opt):
    run = compiler.compile(acclab.load("column_sums"), stop_before="outline-offload-regions")
    outline_offload_regions(rewriter := Rewriter(run.result, RULES, "outline"))
    done = subprocess.run([fir_opt], input=repr(rewriter.module), capture_output=True, text=True)
    assert "'fir.rebox' op result type rank" in done.stderr


@pytest.mark.parametrize("name", ["hoist-nested", "inline-privates", "inline-reductions"])
def test_a_pass_can_be_pasted_into_a_cell(name):
    pasted = with_source(compiler.source(name), name.replace("-", "_"))
    for program in map(acclab.load, ["spare_row", "bonus", "two_steps"]):
        assert pasted.compile(program).remarks == compiler.compile(program).remarks


def test_mistakes_in_using_the_compiler_get_plain_errors():
    with pytest.raises(acclab.Error, match="only its rules"):
        compiler.source("cse")
    with pytest.raises(acclab.Error, match="unknown pass"):
        compiler.with_pass(lambda rewriter: None)
    with pytest.raises(acclab.Error, match="did you mean 'outline-offload-regions'"):
        compiler.compile(acclab.load("bonus"), stop_before="outline")
    with pytest.raises(acclab.Error, match="takes rules"):
        compiler.with_rules("convert-remat")
