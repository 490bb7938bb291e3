"""Lesson 7: its exercises, the trial, the lit runner, and what the text claims."""

import subprocess

import nbformat
import pytest

import acclab
from acclab.bundled import NOTEBOOKS
from acclab.course.forwarding import first_attempt, second_attempt, third_attempt
from acclab.course.lesson_07 import EXERCISES, ONE_NAME, TEST, TWO_NAMES, WHOLE_TEST
from acclab.course.lit import file_check, lit
from acclab.course.source import cell_source
from acclab.course.trial import trial
from acclab.passes import start_of

CELLS = [cell.source for cell in nbformat.read(NOTEBOOKS / "07_write_a_pass.ipynb", 4).cells]


def idle(rewriter):
    rewriter.module.walk()


def keeps_the_first_store(rewriter):
    for block in rewriter.blocks():
        stored = {}
        for op in block:
            if op.name == "fir.store":
                stored.setdefault(op.operands[1], op.operands[0])
            elif op.name == "fir.load" and op.operands[0] in stored:
                rewriter.replace(op, [stored[op.operands[0]]], "it was stored")


def only_neighbours(rewriter):
    for op in rewriter.module.walk():
        if op.name == "fir.load":
            store = op.previous
            if store and store.name == "fir.store" and store.operands[1] is op.operands[0]:
                rewriter.replace(op, [store.operands[0]], "it was just stored")
            else:
                rewriter.refuse(op, "stays: no store is next to it")


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes_and_no_answer_does_not(name):
    exercise = EXERCISES[name]
    assert exercise.check(exercise.model_answer()).state == "right"
    assert exercise.check().state == "not attempted"
    assert len(exercise.hints) >= 2


def test_the_notebooks_starting_code_is_not_attempted():
    starts = [cell for cell in CELLS if "def forward_stores" in cell]
    for name, cell in zip(["first", "sound"], starts, strict=True):
        exec(cell.rpartition("\n")[0], namespace := {})
        assert EXERCISES[name].check(namespace["forward_stores"]).state == "not attempted"
    for name, start in [("fool", ONE_NAME), ("test", TEST)]:
        assert any(start in cell for cell in CELLS)
        assert EXERCISES[name].check(start).state == "not attempted"


@pytest.mark.parametrize(
    ("name", "answer", "feedback"),
    [
        ("loads", ["%first", "%second"], "left out %fourth, but it was replaced by %two"),
        ("loads", ["%first", "%second", "%third", "%fourth"], "no store to %z"),
        ("first", keeps_the_first_store, "%second = fir.load replaced by %one"),
        ("first", only_neighbours, "Your pass says that it stays: no store is next to it"),
        ("first", idle, "`%first = fir.load` is still there"),
        ("first", "forward_stores", "Give the function itself"),
        ("fool", ONE_NAME.replace("constant 2", "constant 3"), "was replaced by %two"),
        ("fool", ONE_NAME.replace("constant 0", "constant 9"), "must run before any pass"),
        ("sound", first_attempt, "%got = fir.load replaced by %one"),
        ("sound", second_attempt, "Before the pass: returned 2\nAfter the pass:  returned 1"),
        ("sound", only_neighbours, "`%fourth = fir.load` is still there"),
        ("test", TEST.replace("@forwards", "@f"), "gets every function here right"),
        ("test", WHOLE_TEST.replace("// CHECK: %[[", "// ").replace("// CHECK: return %[[", "// "), "No CHECK line misses"),
        ("test", WHOLE_TEST.replace("return %arg1", "return %value"), "fails on a correct pass"),
        ("test", WHOLE_TEST.replace("// CHECK-NOT: fir.load\n// CHECK: return %arg1", ""), "does nothing"),
        ("test", "// CHECK: fir.load", "RUN line"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)  # fmt: skip
def test_a_wrong_answer_is_told_why(name, answer, feedback):
    outcome = EXERCISES[name].check(answer)
    assert outcome.state == "not yet"
    assert feedback in outcome.feedback


def test_the_first_attempt_has_a_small_counterexample_with_a_copyout():
    found = trial(first_attempt)
    assert not found.passed
    assert len(found.program.walk()) < 15
    assert "acc.copyout" in found.verdict
    assert not acclab.compare(found.run).same


def test_the_second_attempt_survives_until_it_meets_an_alias():
    assert any(cell_source(second_attempt) in cell for cell in CELLS)
    assert trial(second_attempt).passed
    assert not trial(second_attempt, acclab.parse(TWO_NAMES)).passed


def test_a_pass_that_changes_nothing_is_told_so():
    assert "changed no program" in trial(idle).verdict


def test_a_pass_that_raises_is_shown_its_line():
    def careless(rewriter):
        for op in rewriter.module.walk():
            rewriter.note(op.operands[0], "is used")

    found = trial(careless)
    assert not found.passed
    assert "raised IndexError" in found.verdict
    assert "rewriter.note(op.operands[0]" in found.verdict


def test_a_pass_that_breaks_the_ir_is_told_how():
    def stores_first(rewriter):
        for op in rewriter.module.walk():
            if op.name == "fir.store":
                rewriter.move(op, start_of(op.block), "early is good")

    assert "breaks the IR" in (verdict := trial(stores_first).verdict)
    assert "must dominate" in verdict


def test_an_edit_behind_the_rewriters_back_is_judged_too():
    def sly(rewriter):
        for op in rewriter.module.walk():
            if op.name == "fir.store":
                op.erase()

    assert "changes what" in trial(sly).verdict


def test_a_trial_refuses_a_program_that_is_wrong_already():
    with pytest.raises(acclab.Error, match="before any pass"):
        trial(third_attempt, acclab.parse(ONE_NAME.replace("constant 0", "constant 9")))


def test_lit_runs_the_passes_of_the_run_line():
    def test_of(name):
        return WHOLE_TEST.replace("forward-stores", name)

    assert lit(test_of("third-attempt --cse"), third_attempt).passed
    failed = lit(test_of("first-attempt"), first_attempt)
    assert not failed.passed
    assert "fir.load %arg0" in failed.complaint
    with pytest.raises(acclab.Error, match="unknown pass 'forward-stores'"):
        lit(WHOLE_TEST)
    with pytest.raises(acclab.Error, match="RUN"):
        lit(ONE_NAME)


def test_flangs_own_forwarding_passes_the_kind_test_and_fails_the_whole(fir_opt):
    command = [fir_opt, "--fir-memref-dataflow-opt"]
    for test, passes in [(TEST, True), (WHOLE_TEST, False)]:
        done = subprocess.run(command, input=test, capture_output=True, text=True, check=True)
        assert file_check(test, done.stdout).passed == passes
