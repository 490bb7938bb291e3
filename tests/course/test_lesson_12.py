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
from acclab.course.patches.review import VERDICTS, fault_in_counterexample
from acclab.course.trial import trial
from acclab.driver.bundled import NOTEBOOKS
from acclab.testing.interesting import changes_behaviour
from acclab.testing.reduce import reduce

BOUNDS_COUNTEREXAMPLE = EXERCISES["bounds"].evidence
BRANCHES_TEST = EXERCISES["branches"].evidence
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
def test_the_branches_patch_survives_a_trial():
    assert trial(Patch("branches").after, seeds=3).passed


def test_the_lesson_shows_the_inputs_that_the_checks_use():
    assert quoted_after("guarded = ") == GUARDED
    assert quoted_after("evidence = ").strip() == Patch("constants").test.strip()


@pytest.mark.parametrize("name", PATCHES)
def test_only_one_verdict_is_taken(name):
    review = EXERCISES[name]
    taken = [each for each in VERDICTS if review.check((each, review.evidence)).state == "right"]
    assert taken == [review.verdict]
    exec(review.solution(), pasted := {})
    assert review.check((pasted["verdict"], pasted["evidence"])).state == "right"


@pytest.mark.parametrize("name", PATCHES)
def test_no_verdict_is_no_attempt(name):
    for blank in (None, "", ("", PROGRAM), (..., ...)):
        assert EXERCISES[name].check(blank).state == "not attempted"


def test_the_ops_that_leave_the_branch():
    exercise = EXERCISES["guarded"]
    assert exercise.check("%sum %quarter").state == "right"
    assert exercise.check("%sum %quarter %share").state == "not yet"
    assert exercise.check([]).state == "not attempted"


@pytest.mark.parametrize("name", ["divsi", "divui", "floordivsi", "ceildivsi", "remsi", "remui"])
def test_the_branches_patch_leaves_a_division_under_its_guard(name):
    program = acclab.parse(GUARDED.replace("divsi %quarter", f"{name} %quarter"))
    result = acclab.apply(program, Patch("branches").after).result
    assert not acclab.simulate(result, "share", [0, 14, 0, None, False, 3]).findings


@pytest.mark.parametrize(
    ("around", "branch", "op", "checks"),
    [
        ("fir.do_loop", "scf.if", "arith.muli %n, %n : index", ["arith.muli", "fir.do_loop"]),
        ("fir.do_loop", "fir.if", "arith.muli %i, %i : index", ["fir.if", "arith.muli"]),
        ("fir.do_loop", "fir.if", "arith.divsi %n, %n : index", ["fir.if", "arith.divsi"]),
        ("fir.do_loop", "fir.if", "fir.load %x : !fir.ref<i32>", ["fir.if", "fir.load"]),
        ("fir.do_loop", "acc.serial", "arith.muli %n, %n : index", ["acc.serial", "arith.muli"]),
        ("acc.serial", "fir.if", "arith.muli %n, %n : index", ["fir.if", "arith.muli"]),
    ],
)
def test_a_case_for_any_condition_backs_an_approval(around, branch, op, checks):
    is_loop = around == "fir.do_loop"
    case = f"""
    // CHECK-LABEL: func.func @more
    // CHECK: {checks[0]}
    // CHECK-NEXT: {checks[1]}
    func.func @more(%x: !fir.ref<i32>, %wanted: i1, %n: index) {{
      %out = fir.alloca index
      {around} {"%i = %n to %n step %n" if is_loop else ""} {{
        {branch} {"%wanted" if branch.endswith(".if") else ""} {{
          %value = {op}
          fir.store %n to %out : !fir.ref<index>
          {"" if branch.endswith(".if") else "acc.yield"}
        }}
        {"" if is_loop else "acc.yield"}
      }}
      return
    }}"""
    outcome = EXERCISES["branches"].check(("approve", Patch("branches").test + case))
    assert outcome.state == "right", outcome.feedback


def test_the_hints_lead_to_right_answers():
    stricter = Patch("constants").test.replace("CHECK: fir.call", "CHECK-NEXT: fir.call")
    shorter = re.sub(r".*%host.*\n", "", Patch("constants").test)
    for test in (stricter, shorter):
        assert EXERCISES["constants"].check(("needs a test", test)).state == "right"
    small = reduce(acclab.parse(DOWNWARD), changes_behaviour(Patch("bounds").after))
    for evidence in (small, repr(small)):
        assert EXERCISES["bounds"].check(("miscompiles", evidence)).state == "right"


WRONG = [
    ("constants", "approve", "needs evidence"),
    ("constants", ("approve", " "), "needs evidence"),
    ("constants", ("aprove", CONSTANTS_TEST), "approve"),
    ("constants", 7, "Give a pair"),
    ("constants", ("approve", CONSTANTS_TEST), "it is not in the patch"),
    ("constants", ("needs a test", Patch("constants").test), "passes without the patch too"),
    ("constants", ("needs a test", CONSTANTS_TEST.replace("NEXT: acc.serial", "NEXT: return")), "fails with the patch"),
    ("constants", ("needs a test", BRANCHES_TEST), "--acc-implicit-declare"),
    ("constants", ("needs a test", GUARDED), "RUN line"),
    ("constants", ("needs a test", re.sub(r"// CHECK.*", "", CONSTANTS_TEST)), "fails with the patch"),
    ("branches", ("approve", Patch("branches").test.replace("%square", "%mine")), "go further"),
    ("branches", ("approve", Patch("branches").test.replace("muli", "addi")), "go further"),
    ("branches", ("approve", Patch("branches").test + "func.func private @more()"), "go further"),
    ("branches", ("approve", Patch("branches").test + GUARDED), "go further"),
    ("branches", ("approve", re.sub(r"// CHECK-NEXT: (arith|fir.if|fir.load).*", "", BRANCHES_TEST).replace("-NEXT", "")), "go further"),
    ("branches", ("miscompiles", GUARDED), "@_QQmain"),
    ("branches", ("approve", quoted_after("checks = ") + GUARDED), "passes without the patch too"),
    ("branches", ("needs a test", BRANCHES_TEST), "already fails without the patch"),
    ("branches", ("miscompiles", BOUNDS_COUNTEREXAMPLE), "no counterexample"),
    ("bounds", ("approve", Patch("bounds").test), "another that this patch gets wrong"),
    ("bounds", ("approve", acclab.parse(PROGRAM)), "RUN line"),
    ("bounds", ("miscompiles", PROGRAM), "no counterexample"),
    ("bounds", ("miscompiles", DOWNWARD), "Reduce it"),
    ("bounds", ("miscompiles", PROGRAM.replace("constant 4 ", "constant 1 ")), "wrong before any pass"),
    ("bounds", ("miscompiles", BOUNDS_COUNTEREXAMPLE.replace("%c4 step", "%c9 step")), "%c9"),
    ("bounds", ("miscompiles", BOUNDS_COUNTEREXAMPLE.replace("fir.absent", "fir.undefined")), "undefined value"),
    ("bounds", ("miscompiles", 7), "give the IR"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "answer", "feedback"), WRONG, ids=range(len(WRONG)))
def test_a_wrong_review_is_told_why(name, answer, feedback):
    outcome = EXERCISES[name].check(answer)
    assert outcome.state == "not yet"
    assert feedback in outcome.feedback


def test_a_fault_that_was_there_before_is_not_the_patchs():
    patch = Patch("bounds")
    patch.before = patch.after
    complaint = fault_in_counterexample(patch, acclab.parse(BOUNDS_COUNTEREXAMPLE))
    assert "without the patch too" in complaint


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
    assert len(commands) == 7
    for command in commands:
        command = re.sub(r"(old|new)/bin/fir-opt", str(fir_opt), command).replace("PASS", "cse")
        words = [sys.executable, "-m", *shlex.split(command)]
        done = subprocess.run(words, cwd=tmp_path, text=True, capture_output=True)
        if " reduce " in command:
            assert "nothing to reduce" in done.stderr
        else:
            assert done.returncode == 0, done.stderr
