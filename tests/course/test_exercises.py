"""Every exercise of the course, and the card that shows one."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

import acclab
from acclab.course import exercises
from acclab.driver.bundled import NOTEBOOKS
from acclab.exercises.fingerprints import copied_example
from acclab.exercises.kinds import Edit, Ticking, Write
from acclab.ir import print_ir

ROOT = Path(__file__).resolve().parents[2]
ALL = exercises()
LESSONS = sorted({name[:2] for name in ALL})
EARLY = LESSONS[:7]


def of_kind(kind, lessons=LESSONS):
    return [name for name, each in ALL.items() if isinstance(each, kind) and name[:2] in lessons]


def cells(lesson):
    [path] = NOTEBOOKS.glob(f"{lesson}_*.ipynb")
    return nbformat.read(path, 4).cells


def code(lesson):
    return "\n".join(cell.source for cell in cells(lesson) if cell.cell_type == "code")


# Every exercise


@pytest.mark.parametrize("name", ALL)
def test_the_blank_passes_nothing(name):
    for blank in (None, ...):
        assert ALL[name].check(blank).state == "not attempted"
    assert acclab.exercise(name).check().state == "not attempted"


@pytest.mark.parametrize("name", ALL)
def test_it_has_numbered_hints_and_is_in_its_lesson(name):
    exercise, total = ALL[name], len(ALL[name].hints)
    assert total and exercise.solution().strip()
    for number, text in enumerate(exercise.hints, 1):
        assert f"Hint {number} of {total}: {text}" in exercise.hint(number)
    assert exercise.hint(total + 1) == f"The hints are numbered 1 to {total}."
    assert f'exercise("{name}")' in code(name[:2])


@pytest.mark.parametrize("name", of_kind(Edit))
def test_the_ir_to_start_from_misses_the_goal(name):
    exercise = ALL[name]
    assert exercise.check(exercise.start).state == "not attempted"
    assert exercise.judge(exercise.start)


@pytest.mark.parametrize("name", of_kind(Ticking))
def test_feedback_on_wrong_ticks_gives_nothing_away(name):
    exercise = ALL[name]
    right, boxes = set(exercise.model_answer()), set(exercise.labels())
    tries = [*(right ^ {box} for box in boxes), boxes, boxes - right]
    outcome, *others = [exercise.check(ticks) for ticks in tries if ticks and ticks != right]
    assert all(other == outcome for other in others)
    assert outcome.code == "wrong-ticks"
    assert not [box for box in boxes if box in outcome.feedback]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_three_exercises(lesson):
    assert len(of_kind(object, [lesson])) >= 3


# Lessons 0 to 6


@pytest.mark.parametrize("name", of_kind(Edit | Write, EARLY))
def test_an_untouched_lesson_says_not_attempted(name):
    [check] = [cell for cell in cells(name[:2]) if f'exercise("{name}").check' in cell.source]
    assert "Not attempted" in str(check.outputs)


@pytest.mark.parametrize("name", of_kind(Edit, EARLY))
def test_the_lesson_shows_the_ir_that_is_judged(name):
    assert ALL[name].start in code(name[:2])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["04.map", "04.loop", "04.identity", "05.test", "05.call"])
def test_the_solution_needs_each_of_its_lines(name):
    lines = ALL[name].model_answer().splitlines()
    # Without either store, the test of lesson 5 still reads its result too early.
    spare = ("fir.store %c0", "fir.store %c42") if name == "05.test" else ()
    for index, line in enumerate(lines):
        if line and not line.strip().startswith(spare):
            mutant = "\n".join(lines[:index] + lines[index + 1 :])
            assert ALL[name].check(mutant).state != "right", line


@pytest.mark.parametrize(
    ("name", "variable"),
    [("04.counterexample", "numbers"), ("06.slice", "mine"), ("06.model", "worth_it")],
)
def test_a_solution_sets_the_variable_that_its_cell_checks(name, variable):
    exec(str(ALL[name].solution()), namespace := {})
    assert namespace[variable] is namespace["answer"]


@pytest.mark.parametrize("name", of_kind(Edit, LESSONS[:4]))
def test_llvm_accepts_the_ir(fir_opt, name):
    for text in (ALL[name].start, ALL[name].answer):
        done = subprocess.run([fir_opt], input=text, text=True, capture_output=True)
        assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("00.live_ins", "%cst is defined outside acc.kernels, and `%4 = arith.addf"),
        ("00.nested", "%c100 is used only outside acc.parallel"),
        ("01.moves", "%c8 was cloned into acc.serial"),
        ("01.globals", "offset is not known to be declared on the device"),
    ],
)
def test_the_solution_gives_a_reason_for_each_box(name, reason):
    assert reason in ALL[name].solution()


def disguises(program):
    text = print_ir(program)
    yield program
    yield print_ir(program, generic=True, renumber=True)
    yield "// mine\n" + re.sub(r"%(\w+)", r"%my_\1", text).replace("\n", "\n\n ")
    yield text.replace("twice", "again").replace("demo", "mine").replace("42", "43")
    yield text.replace("    return", "    %unused = arith.constant 5 : i8\n    return", 1)
    yield text.replace("  func.func", "  func.func @more() {\nreturn\n}\n  func.func", 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "example"), [("02.breaks", "pointer_cast"), ("05.test", "two_devices")]
)
def test_an_example_in_disguise_is_no_answer(name, example):
    for answer in disguises(acclab.load(example)):
        outcome = ALL[name].check(answer)
        assert (outcome.code, outcome.fields) == ("copied-example", {"example": example})


@pytest.mark.slow
def test_an_example_is_recognised_after_a_pass():
    after = acclab.apply(acclab.load("pointer_cast"), "cse").result
    assert copied_example(after) == "pointer_cast"


@pytest.mark.slow
def test_a_broken_pass_fails_its_lesson(tmp_path):
    for folder in ("acclab", "data", "notebooks"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "conftest.py", tmp_path)
    with (tmp_path / "acclab/passes/__init__.py").open("a") as source:
        source.write(
            'PASSES["flang-licm"] = PASSES["flang-licm"]._replace(function=lambda _: None)'
        )
    lesson = "notebooks/03_moving_code_out_of_loops.ipynb"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-xv", "--nbval", "--nbval-current-env", lesson],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert re.findall(r"Cell \d+ (PASSED|FAILED)", done.stdout) == ["PASSED", "PASSED", "FAILED"]
    assert "Cell outputs differ" in done.stdout  # it did not merely crash


# The card


def test_the_boxes_are_the_answer():
    card = acclab.exercise("03.hoists")

    def check():
        card.buttons["Check"].click()
        return card.reply.value

    assert card.boxes["%13"].description.endswith("// gain")
    assert "Not attempted" in check()
    card.boxes["%13"].value = True
    assert "At least one box is wrong" in check()
    card.boxes["%14"].value = True
    assert "✓ Right" in check()
    card.boxes["%13"].value, card.boxes["%16"].value = False, True
    assert card.reply.value == ""
    assert "At least one box is wrong" in check()


def test_hints_come_one_by_one_and_then_the_solution():
    card = acclab.exercise("03.hoists")
    for shown in (1, 2, 2):
        card.buttons["Hint"].click()
        assert card.reply.value.count("Hint ") == shown
    card.buttons["Solution"].click()
    assert re.findall(r"☑ (%\d+)", card.reply.value) == ["%13", "%14"]
    assert "shift is optional" in card.reply.value


def test_a_card_without_boxes_has_no_check_button_and_escapes_its_ir():
    card = acclab.exercise("00.fewer")
    [row] = [child for child in card.children if hasattr(child, "children")]
    assert [button.description for button in row.children] == ["Hint", "Solution"]
    card.buttons["Solution"].click()
    assert "!fir.ref&lt;f32&gt;" in card.reply.value


def test_an_unknown_exercise_suggests_a_name():
    with pytest.raises(acclab.Error, match=r"01\.moves"):
        acclab.exercise("01.move")


def test_a_learner_ticks_and_checks(jupyterlab):
    page = jupyterlab.page
    jupyterlab.open("00_reading_the_ir.ipynb")
    jupyterlab.run_all()
    index = next(i for i, cell in enumerate(cells("00")) if "00.live_ins" in cell.source)
    page.evaluate("i => jupyterapp.shell.currentWidget.content.scrollToItem(i, 'start')", index)
    card = page.locator(f'.jp-Cell[data-windowed-list-index="{index}"] .jp-OutputArea')
    for value, reply in (("%cst", "Not yet"), ("%1", "Not yet"), ("%2", "✓ Right")):
        card.get_by_label(f"{value} = ").check()
        card.get_by_role("button", name="Check").click()
        expect(card).to_contain_text(reply, timeout=120_000)


@pytest.mark.parametrize("name", ["01.moves", "05.casts"])
def test_a_box_may_be_named_by_its_label(name):
    exercise = acclab.exercise(name).exercise
    labels = [exercise.labels()[each] for each in exercise.model_answer()]
    assert exercise.check(labels).state == "right"
