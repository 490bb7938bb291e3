"""Lesson 7: its exercises, the trial, the lit runner, and what the text claims."""

import subprocess

import nbformat
import pytest

import acclab
from acclab.course.forwarding import first_attempt, second_attempt, third_attempt
from acclab.course.forwarding.exercises import (
    BY_HAND,
    EXERCISES,
    ONE_NAME,
    TEST,
    TWO_NAMES,
    WHOLE_TEST,
    all_programs,
)
from acclab.course.lit import file_check, lit
from acclab.course.source import cell_source
from acclab.course.trial import trial, try_on
from acclab.driver.bundled import NOTEBOOKS
from acclab.passes import start_of

CELLS = [cell.source for cell in nbformat.read(NOTEBOOKS / "07_write_a_pass.ipynb", 4).cells]
DONE = EXERCISES["by_hand"].model_answer()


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
    for name, start in [("by_hand", BY_HAND), ("fool", ONE_NAME), ("test", TEST)]:
        assert any(start in cell for cell in CELLS)
        assert EXERCISES[name].check(start).state == "not attempted"


@pytest.mark.parametrize(
    ("name", "answer", "feedback"),
    [
        ("loads", ["%first", "%second"], "At least one box"),
        ("by_hand", BY_HAND.replace("%a, %b", "%one, %b"), "still follows a store"),
        ("by_hand", DONE.replace("%two, %c, %two", "%two, %c, %one"), "returns something else"),
        ("by_hand", DONE.replace("fir.store %one to %x : !fir.ref<i32>", ""), "Only delete loads"),
        ("by_hand", DONE.replace("fir.load %z : !fir.ref<i32>", "arith.constant 9 : i32"), "Only delete"),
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
        ("test", WHOLE_TEST.replace("// CHECK: %[[", "// ").replace("// CHECK: return %[[", "// "), "Add a CHECK line"),
        ("test", WHOLE_TEST.replace("return %arg1", "return %value"), "fails on a correct pass"),
        ("test", WHOLE_TEST.replace("// CHECK-NOT: fir.load\n// CHECK: return %arg1", ""), "does nothing"),
        ("test", "// CHECK: fir.load", "RUN line"),
        ("test", WHOLE_TEST.replace("--forward-stores", "--cse"), "must run your pass"),
        ("test", WHOLE_TEST.replace("--forward-stores", "--nonsense"), "must run your pass"),
        ("test", WHOLE_TEST.replace("--forward-stores", ""), "must run your pass"),
        ("test", WHOLE_TEST.replace("--forward-stores", "--forward-stores --nonsense"), "unknown pass"),
        ("test", WHOLE_TEST.replace("--forward-stores", "forward-stores"), "is not a flag"),
        ("test", WHOLE_TEST.replace("opt %s", "opt"), "RUN: acclab opt %s"),
        ("test", WHOLE_TEST + "// RUN: false", "several RUN lines"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)  # fmt: skip
def test_a_wrong_answer_is_told_why(name, answer, feedback):
    outcome = EXERCISES[name].check(answer)
    assert outcome.state == "not yet"
    assert feedback in outcome.feedback


def mutant(name, old, new):
    source = EXERCISES[name].source
    assert old in source
    exec(source.replace(old, new), namespace := {})
    return namespace["forward_stores"]


ASK = "aliases.modifier(op, address)"
IS_STORE = 'op.name == "fir.store"'
NOT_LOCAL = 'getattr(op.operands[1].op, "name", "") != "fir.alloca"'


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (ASK, "True"),
        (ASK, "False"),
        (ASK, f"not {ASK}"),
        (ASK, f"op.regions or ({IS_STORE} and {NOT_LOCAL})"),
        (ASK, f'not op.definition.effects == () and op.name != "fir.load" and (not {IS_STORE} or {NOT_LOCAL})'),
        (ASK, f"not op.regions and {ASK}"),
        (ASK, f"not {IS_STORE} and {ASK}"),
        (ASK, f'{ASK} and (op.name != "fir.call" or address in op.operands)'),
        (ASK, f'{ASK} and (not {IS_STORE} or aliases.alias(op.operands[1], address) == "must")'),
        (ASK, f"{ASK} and (not {IS_STORE} or op.operands[1].op)"),
        (ASK, f"{ASK} and (not {IS_STORE} or op.operands[1].type == address.type)"),
        *(
            (ASK, f"op.name != {name!r} and {ASK}")
            for name in ["fir.call", "func.call", "fir.if", "fir.do_loop", "scf.for", "fir.copy",
                         "acc.copyout", "acc.update_host", "acc.atomic.write", "llvm.store", "omp.atomic.write"]
        ),
        ("del stored[address]", "del stored[address]; break"),
        ("in list(stored)", "in list(stored)[-1:]"),
        ("in list(stored)", "in stored"),
        ("stored[address] = value", "stored[value] = address"),
        ("rewriter.blocks()", "rewriter.blocks()[:2]"),
        ("for block in rewriter.blocks():\n        stored = {}", "stored = {}\n    for block in rewriter.blocks():"),
    ],
)  # fmt: skip
def test_a_mutation_of_the_sound_pass_is_refused(old, new):
    assert EXERCISES["sound"].check(mutant("sound", old, new)).state == "not yet"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("stored[address] = value", "stored.setdefault(address, value)"),
        ("stored[address] = value", "stored = {address: value}"),
        ("[stored[op.operands[0]]]", "[stored.pop(op.operands[0])]"),
        ("[stored[op.operands[0]]]", "[list(stored.values())[0]]"),
        ("rewriter.blocks()", "rewriter.blocks()[:2]"),
    ],
)
def test_a_mutation_of_the_first_pass_is_refused(old, new):
    assert EXERCISES["first"].check(mutant("first", old, new)).state == "not yet"


@pytest.mark.slow
def test_a_cautious_pass_is_sound_too():
    harmless = 'op.has("pure") or op.name in ("fir.load", "fir.alloca", "fir.address_of")'
    cautious = mutant("sound", ASK, f"{ASK} if {IS_STORE} else not ({harmless})")
    assert EXERCISES["sound"].check(cautious).state == "right"


@pytest.mark.slow
def test_the_pass_that_answers_are_compared_with_is_sound():
    for each in all_programs():
        assert not try_on(third_attempt, each).failed
        if "generated" in each.program.title:
            assert each.behaviour
            # A copy back over the host's own store is well defined, but is reported as a likely slip.
            copies_back = "%x_device" in repr(each.program)
            assert {found.kind for found in each.behaviour.findings} <= (
                {"stale"} if copies_back else set()
            )


def test_the_trial_finds_a_pass_that_ignores_calls():
    assert "fir.call" in trial(mutant("sound", ASK, f'op.name != "fir.call" and {ASK}')).verdict


def test_a_test_may_use_a_call_and_further_passes():
    test = WHOLE_TEST.replace("--forward-stores", "--forward-stores --cse")
    start, end = test.index("  acc.kernels {"), test.rindex("  %got")
    test = test[:start] + "fir.call @set(%x) : (!fir.ref<i32>) -> ()\n" + test[end:]
    test = test.replace("CHECK: acc.kernels", "CHECK: fir.call")
    assert EXERCISES["test"].check(test + "func.func private @set(!fir.ref<i32>)").state == "right"


@pytest.mark.parametrize(
    ("name", "variable"),
    [("first", "forward_stores"), ("sound", "forward_stores"), ("test", "test")],
)
def test_a_solution_sets_the_variable_that_its_cell_checks(name, variable):
    exec(EXERCISES[name].source, namespace := {})
    assert variable in namespace
    assert any(f".check({variable})" in cell for cell in CELLS)


def test_no_cell_shows_the_first_answer():
    assert not any("stored[address] = value" in cell for cell in CELLS)


def test_a_typed_program_has_a_plain_name():
    with pytest.raises(acclab.Error, match=r"^your program:1:"):
        acclab.parse("return %nothing : i32")


def test_the_first_attempt_has_a_small_counterexample_with_a_copyout():
    found = trial(first_attempt)
    assert not found.passed
    assert len(found.program.walk()) < 15
    assert "acc.copyout" in found.verdict
    assert not acclab.compare(found.run).same


def test_the_second_attempt_survives_until_it_meets_an_alias():
    last_branch = cell_source(second_attempt).strip().splitlines()[-2].strip()
    assert any(last_branch in cell for cell in CELLS)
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
    with pytest.raises(acclab.Error, match="forward-stores"):
        lit(WHOLE_TEST)
    with pytest.raises(acclab.Error, match="RUN"):
        lit(ONE_NAME)


def test_flangs_own_forwarding_passes_the_kind_test_and_fails_the_whole(fir_opt):
    command = [fir_opt, "--fir-memref-dataflow-opt"]
    for test, passes in [(TEST, True), (WHOLE_TEST, False)]:
        done = subprocess.run(command, input=test, capture_output=True, text=True, check=True)
        assert file_check(test, done.stdout).passed == passes
