"""Lesson 7: its starting code, the trial, the lit runner, and what the text claims."""

import inspect
import subprocess

import nbformat
import pytest

import acclab
from acclab.course.forwarding import first_attempt, read, second_attempt, third_attempt
from acclab.course.forwarding.exercises import EXERCISES
from acclab.course.lit import file_check, lit
from acclab.course.trial import subjects, trial, try_on
from acclab.driver.bundled import NOTEBOOKS
from acclab.passes import start_of
from tests.course.answers import answer_in

CELLS = [cell.source for cell in nbformat.read(NOTEBOOKS / "07_write_a_pass.ipynb", 4).cells]
FUNCTIONS = {"first": "my_first_attempt", "sound": "forward_stores"}
ONE_NAME = read("fool.mlir")
TEST = read("test.mlir")
WHOLE_TEST = read("test.solution.mlir")


def idle(rewriter):
    rewriter.module.walk()


def test_the_notebooks_starting_code_is_not_attempted():
    for name, function in FUNCTIONS.items():
        [cell] = [cell for cell in CELLS if f"def {function}(" in cell]
        exec(cell.rpartition("\n")[0], namespace := {})
        assert EXERCISES[name].check(namespace[function]).state == "not attempted"
    for name in ("by_hand", "fool", "test"):
        assert any(EXERCISES[name].start in cell for cell in CELLS)


@pytest.mark.slow
def test_the_pass_that_answers_are_compared_with_is_sound():
    for subject in subjects():
        assert not try_on(third_attempt, subject).failed


@pytest.mark.slow
def test_the_trial_finds_a_pass_that_ignores_calls():
    careless = answer_in(
        read("sound.solution.py"), "if aliases.", 'if op.name != "fir.call" and aliases.'
    )
    found = trial(careless)
    assert found.failed
    assert "fir.call" in [op.name for op in found.program.walk()]


@pytest.mark.parametrize("name", ["first", "sound"])
def test_a_solution_defines_the_function_that_its_cell_checks(name):
    assert EXERCISES[name].model_answer().__name__ == FUNCTIONS[name]
    assert any(f"{name}.check({FUNCTIONS[name]})" in cell for cell in CELLS)


def test_no_cell_shows_the_first_answer():
    assert not any("stored[address] = value" in cell for cell in CELLS)


def test_a_typed_program_has_a_plain_name():
    with pytest.raises(acclab.Error, match=r"^your program:1:"):
        acclab.parse("return %nothing : i32")


@pytest.mark.slow
def test_the_first_attempt_has_a_small_counterexample_with_a_copyout():
    found = trial(first_attempt)
    assert found.failed
    assert len(found.program.walk()) < 15
    assert "acc.copyout" in [op.name for op in found.program.walk()]
    assert acclab.compare(found.run).different


@pytest.mark.slow
def test_the_second_attempt_survives_until_it_meets_an_alias():
    last_branch = inspect.getsource(second_attempt).strip().splitlines()[-2].strip()
    assert any(last_branch in cell for cell in CELLS)
    assert trial(second_attempt, fortran=False).passed
    assert trial(second_attempt, seeds=0).failed
    assert not trial(second_attempt, acclab.parse(read("fool.solution.mlir"))).passed


@pytest.mark.slow
def test_a_pass_that_changes_nothing_is_told_so():
    assert trial(idle).code == "unchanged"


def test_a_pass_that_raises_is_shown_its_line():
    def careless(rewriter):
        for op in rewriter.module.walk():
            rewriter.note(op.operands[0], "is used")

    found = trial(careless)
    assert isinstance(found.error, IndexError)
    assert "rewriter.note(op.operands[0]" in found.verdict


def test_a_pass_that_breaks_the_ir_is_told_how():
    def stores_first(rewriter):
        for op in rewriter.module.walk():
            if op.name == "fir.store":
                rewriter.move(op, start_of(op.block), "early is good")

    assert trial(stores_first).code == "breaks-ir"


def test_an_edit_behind_the_rewriters_back_is_judged_too():
    def sly(rewriter):
        for op in rewriter.module.walk():
            if op.name == "fir.store":
                op.erase()

    assert trial(sly).code == "miscompiles"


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
    with pytest.raises(acclab.Error, match="forward-stores"):
        lit(WHOLE_TEST)
    with pytest.raises(acclab.Error, match="RUN"):
        lit(ONE_NAME)


def test_flangs_own_forwarding_passes_the_kind_test_and_fails_the_whole(fir_opt):
    command = [fir_opt, "--fir-memref-dataflow-opt"]
    for test, passes in [(TEST, True), (WHOLE_TEST, False)]:
        done = subprocess.run(command, input=test, capture_output=True, text=True, check=True)
        assert file_check(test, done.stdout).passed == passes
