"""Lesson 12: its patches are what the lesson says, and a review stands or falls by its evidence."""

import re
import shlex
import subprocess
import sys

import nbformat
import pytest

import acclab
from acclab.course.patches import PATCHES, Patch
from acclab.course.patches.exercises import EXERCISES
from acclab.course.patches.review import fault_in_counterexample
from acclab.course.trial import trial
from acclab.driver.bundled import NOTEBOOKS
from acclab.testing.interesting import changes_behaviour
from acclab.testing.reduce import reduce

BOUNDS_COUNTEREXAMPLE = EXERCISES["bounds"].evidence
CONSTANTS_TEST = EXERCISES["constants"].evidence
GUARDED = "\n" + Patch("branches").read("guarded.mlir")
CELLS = nbformat.read(NOTEBOOKS / "12_review_a_patch.ipynb", 4).cells


def quoted_after(start):
    """The text that the lesson gives the learner to start from."""
    [text] = re.findall(rf'{start}"""(.*?)"""', "\n".join(c.source for c in CELLS), re.DOTALL)
    return text


PROGRAM = quoted_after(r"program = acclab.parse\(")
DOWNWARD = PROGRAM.replace("%first = arith.constant 4", "%first = arith.constant 0").replace(
    "%step = arith.constant 1", "%step = arith.constant -2"
)


@pytest.mark.parametrize(
    ("name", "passes_before"), [("constants", True), ("branches", False), ("bounds", False)]
)
def test_a_patch_applies_and_passes_its_test(name, passes_before):
    patch = Patch(name)
    before, after = patch.lit(patch.test)
    assert (before.passed, after.passed) == (passes_before, True)


def test_an_unknown_patch_suggests_a_name():
    with pytest.raises(acclab.Error, match="bounds"):
        Patch("bound")


def test_a_patch_is_shown_as_text():
    assert "fir.ref&lt;i32&gt;" in Patch("bounds")._repr_html_()


@pytest.mark.parametrize(
    ("definition", "hoisted"),
    [
        ("fir.global @g constant : i32", True),
        ("fir.global @g : i32", True),
        ("fir.global @g(1 : i32) constant : i32", False),
        ("fir.global @g constant : i32 {\n%c = arith.constant 1 : i32\nfir.has_value %c : i32\n}", False),
        ('memref.global "private" constant @g : memref<i32>', True),
        ('memref.global "private" constant @g : memref<i32> = dense<1>', False),
    ],
)  # fmt: skip
def test_the_constants_patch_hoists_only_those_with_no_value(definition, hoisted):
    address = "fir.address_of(@g) : !fir.ref<i32>"
    if definition.startswith("memref"):
        address = "memref.get_global @g : memref<i32>"
    text = (
        f"{definition}\nfunc.func @f() {{\nacc.serial {{\n%a = {address}\nacc.yield\n}}\nreturn\n}}"
    )
    run = acclab.apply(acclab.parse(text), Patch("constants").after)
    assert any(remark.action == "moved" for remark in run.remarks) == hoisted


@pytest.mark.parametrize(("safe", "divisor", "bonus"), [(False, 0, None), (True, 2, 5)])
def test_the_branches_patch_respects_a_guard(safe, divisor, bonus):
    program = acclab.parse(GUARDED)
    result = acclab.apply(program, Patch("branches").after).result
    arguments = [0, 14, divisor, bonus, safe, 3]
    before, after = (acclab.simulate(each, "share", arguments) for each in (program, result))
    assert not after.findings
    assert after.arguments == before.arguments
    assert after.arguments[0] == (7 if safe else 0)


@pytest.mark.slow
@pytest.mark.parametrize("name", PATCHES)
def test_the_trial_agrees_with_the_verdict_that_is_taught(name):
    wanted = "miscompiles" if EXERCISES[name].verdict == "miscompiles" else "passed"
    assert trial(Patch(name).after).code == wanted


@pytest.mark.slow
def test_the_review_in_one_command_finds_the_miscompile():
    patch = Patch("bounds")
    found = acclab.review(acclab.parse(patch.test), patch.before, patch.after, test=patch.test)
    assert found.test_notices
    assert found.counterexample.code == "miscompiles"
    assert EXERCISES["bounds"].check(("miscompiles", found.counterexample.program)).state == "right"


def test_the_lesson_shows_the_inputs_that_the_checks_use():
    assert quoted_after("guarded = ") == GUARDED
    assert quoted_after("evidence = ").strip() == Patch("constants").test.strip()


@pytest.mark.parametrize("name", PATCHES)
def test_a_solution_can_be_pasted_into_a_cell(name):
    pasted = {}
    exec(EXERCISES[name].solution(), pasted)
    verdict, evidence = EXERCISES[name].model_answer()
    assert (pasted["verdict"], pasted["evidence"].strip()) == (verdict, evidence.strip())


@pytest.mark.parametrize("name", ["divsi", "divui", "floordivsi", "ceildivsi", "remsi", "remui"])
def test_the_branches_patch_leaves_a_division_under_its_guard(name):
    program = acclab.parse(GUARDED.replace("divsi %quarter", f"{name} %quarter"))
    result = acclab.apply(program, Patch("branches").after).result
    assert not acclab.simulate(result, "share", [0, 14, 0, None, False, 3]).findings


@pytest.mark.slow
def test_the_lessons_program_reduces_to_a_right_answer():
    small = reduce(acclab.parse(DOWNWARD), changes_behaviour(Patch("bounds").after))
    assert EXERCISES["bounds"].check(("miscompiles", repr(small))).state == "right"


def test_a_fault_that_was_there_before_is_not_the_patchs():
    patch = Patch("bounds")
    patch.before = patch.after
    complaint = fault_in_counterexample(patch, acclab.parse(BOUNDS_COUNTEREXAMPLE))
    assert complaint.code == "old-fault"


def test_llvm_accepts_the_ir(fir_opt):
    tests = [Patch(name).test for name in PATCHES]
    for text in (*tests, GUARDED, PROGRAM, CONSTANTS_TEST, BOUNDS_COUNTEREXAMPLE):
        done = subprocess.run([fir_opt], input=text, text=True, capture_output=True)
        assert done.returncode == 0, done.stderr


def test_the_routine_runs(fir_opt, flang, tmp_path):
    """Both builds are the installed one, so they agree, and there is nothing to reduce."""
    (tmp_path / "test.fir").write_text(
        f"// RUN: fir-opt %s --cse | FileCheck %s\n// CHECK: fir.if{GUARDED}"
    )
    (tmp_path / "case.f90").write_text("n = 2\nprint *, n + n\nend\n")
    commands = re.findall(r"(?m)^acclab .*", CELLS[-1].source)
    assert len(commands) == 8
    for command in commands:
        command = re.sub(r"(old|new)/bin/fir-opt", str(fir_opt), command).replace("PASS", "cse")
        words = [sys.executable, "-m", *shlex.split(command)]
        done = subprocess.run(words, cwd=tmp_path, text=True, capture_output=True)
        if " reduce " in command:
            assert "nothing to reduce" in done.stderr
        else:
            assert done.returncode == 0, done.stderr
