"""Every exercise of the course, the card that shows one, and wrong answers to those of lessons 0 to 3."""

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
from acclab.course.converts import exercises as lesson_02
from acclab.course.hoisting import exercises as lesson_03
from acclab.course.live_ins import exercises as lesson_01
from acclab.course.reading import exercises as lesson_00
from acclab.driver.bundled import NOTEBOOKS
from acclab.exercises.fingerprints import copied_example
from acclab.exercises.kinds import Edit, Ticking
from acclab.ir import print_ir

ROOT = Path(__file__).resolve().parents[2]
ALL = exercises()
LESSONS = sorted({name[:2] for name in ALL})
FIRST = ["00", "01", "02", "03"]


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
    assert total
    for number, text in enumerate(exercise.hints, 1):
        assert f"Hint {number} of {total}: {text}" in exercise.hint(number)
    assert exercise.hint(total + 1) == f"The hints are numbered 1 to {total}."
    # A tick exercise that an edit has replaced is kept only for the notebooks that learners saved.
    assert f'exercise("{name}")' in code(name[:2]) or isinstance(exercise, Ticking)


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
def test_a_lesson_has_three_exercises_of_two_kinds(lesson):
    kinds = [type(each) for name, each in ALL.items() if name.startswith(lesson)]
    assert len(kinds) >= 3
    assert len(set(kinds)) >= 2


# Lessons 0 to 3


@pytest.mark.parametrize("lesson", FIRST)
def test_an_untouched_lesson_says_not_attempted(lesson):
    checks = [cell for cell in cells(lesson) if ".check(" in cell.source]
    assert len(checks) == len(of_kind(object, [lesson])) - len(of_kind(Ticking, [lesson]))
    for cell in checks:
        assert cell.outputs[0].text.startswith("○ Not attempted")


def move(text, line, before):
    """Move the line that holds `line` to just above the one that holds `before`."""
    lines = text.splitlines()
    moved = lines.pop(next(i for i, each in enumerate(lines) if line in each))
    lines.insert(next(i for i, each in enumerate(lines) if before in each), moved)
    return "\n".join(lines)


def model(allows):
    class Model(acclab.OperationMove):
        def can_move_out_of(self, op, candidate):
            return candidate is None or allows(op.group("privateOperands"), candidate)

    return Model()


def without_region(text):
    return re.sub(r"  acc\.(kernels|serial) \{.*?\n  \}\n", "", text, flags=re.DOTALL)


WRONG = [
    ("00.fewer", move(lesson_00.START, "%nine =", "%old ="), "%three is a live-in"),
    ("00.fewer", without_region(lesson_00.START), "Only move lines: `acc.kernels"),
    ("00.fewer", lesson_00.ANSWER.replace("%old, %nine", "%old, %old"), "Only move lines: `%new = arith.mulf"),
    ("00.fewer", move(lesson_00.ANSWER, "store %two", "%old ="), "`fir.store %two to %x` has changed sides"),
    ("00.fewer", move(lesson_00.ANSWER, "store %two", "return"), "now leaves [2.0, 0.0], not [2.0, 18.0]"),
    ("00.fewer", move(lesson_00.START, "%three =", "%old ="), "%three"),
    ("01.clone", lesson_01.START.replace("@gain :", "@gain constant :"), "nothing outside uses it"),
    ("01.clone", lesson_01.ANSWER.replace("@gain constant", "@gain"), "goal 2 is open: %address"),
    ("01.clone", without_region(lesson_01.ANSWER), "Leave `acc.kernels`"),
    ("01.clone", move(lesson_01.ANSWER, "store %two", "return"), "now leaves [2.0], not [3.0]"),
    ("02.breaks", move(lesson_02.HARMLESS, "%bits =", "acc.serial"), "even without `cse`"),
    ("02.breaks", lesson_02.HARMLESS.replace("  acc.serial", "%dead = fir.convert %x : (!fir.ref<i32>) -> i64\nacc.serial"), "`cse` says: %dead = fir.convert erased"),
    ("02.breaks", without_region(lesson_02.HARMLESS), "decide alike"),
    ("02.breaks", lesson_02.HARMLESS.replace("  acc.serial", "%dead = fir.convert %answer : (i32) -> i64\nacc.serial"), "decide alike with and without convert-remat, so the program does the same"),
    ("02.merge", lesson_02.SEPARATE.replace("subi %b, %a", "addi %a, %b"), "no op before it is the same"),
    ("02.merge", lesson_02.SEPARATE.replace("subi %a, %b", "subi %b, %a"), "Leave `acc.serial`"),
    ("02.merge", without_region(lesson_02.SEPARATE), "Leave `acc.serial`"),
    ("02.merge", lesson_02.SEPARATE.replace("  acc.serial", "%dead = arith.subi %a, %b : i32\nacc.serial"), "%dead = arith.subi erased: nothing uses it"),
    ("02.merge", lesson_02.SEPARATE.replace("  return", "%late = arith.subi %a, %b : i32\nfir.store %late to %host : !fir.ref<i32>\nreturn"), "no op before it"),
    ("02.hide", lesson_02.NUMBERS.replace("f32", "i64"), "its model declines"),
    ("02.hide", lesson_02.NUMBERS.replace("i32", "!fir.ref<i32>").replace("f32", "!fir.ref<i8>").replace("f64", "i64"), "its model declines"),
    ("02.hide", move(lesson_02.NUMBERS, "%cast =", "%number ="), "Change only types"),
    ("02.hide", without_region(lesson_02.NUMBERS), "Change only types"),
    ("01.clone", lesson_01.ANSWER.replace("  return", "fir.store %two to %address : !fir.ref<f32>\nreturn"), "writes to a global"),
    ("02.versions", move(lesson_02.ALIKE, "%words =", "%third ="), "All four versions leave %bytes"),
    ("02.versions", without_region(lesson_02.ALIKE), "Only move lines"),
    ("03.escape", lesson_03.HARMLESS.replace("%mine, %i", "%work, %c0"), "No op in an `acc.loop` uses a private value"),
    ("03.escape", lesson_03.HARMLESS.replace("0.5", "1.5"), "it uses %i, which is defined in the loop"),
    ("03.escape", lesson_03.HARMLESS.replace("%mine, %i", "%mine, %c2"), "It goes wrong even with acc-loop-move"),
    ("03.model", model(lambda own, op: True), "`%at_a = fir.box_addr %my_a` uses %my_a of the loop's `private` clause"),
    ("03.model", model(lambda own, op: False), "`%square = arith.mulf %gain, %gain` could safely leave"),
    ("03.model", model(lambda own, op: own[0] not in op.operands), "%at_b"),
    ("03.model", model(lambda own, op: op.name != "fir.box_addr"), "`%at_shared = fir.box_addr %shared` could safely leave"),
    ("03.model", model(lambda own, op: str(op).startswith(("%square", "%at_shared"))), "In a generated loop"),
    ("03.model", model(lambda own, op: op.operand_list), "Your code raised AttributeError"),
    ("03.full_model", model(lambda own, op: not set(own) & set(op.operands)), "lets it leave"),
    ("03.model", acclab.OperationMove, "Give an object of your subclass"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "answer", "feedback"), WRONG, ids=[f"{row[0]}-{i}" for i, row in enumerate(WRONG)]
)
def test_a_wrong_answer_is_told_why(name, answer, feedback):
    outcome = ALL[name].check(answer)
    assert outcome.state == "not yet"
    assert feedback in outcome.feedback


def test_each_exercise_has_a_wrong_answer_above():
    assert {row[0] for row in WRONG} == set(of_kind(object, FIRST)) - set(of_kind(Ticking))


@pytest.mark.parametrize("name", of_kind(Edit, FIRST))
def test_llvm_accepts_the_ir(fir_opt, name):
    for text in (ALL[name].start, ALL[name].answer):
        done = subprocess.run([fir_opt], input=text, text=True, capture_output=True)
        assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("name", "ticks", "reason"),
    [
        ("00.live_ins", "%cst %1 %2", "%cst is defined outside acc.kernels, and `%4 = arith.addf"),
        ("00.nested", "%cst %c100_i32 %c1_i32 %1 %2 %4", "%c100 is used only outside acc.parallel"),
        ("01.moves", "%c1 %c8 %1", "%c8 was cloned into acc.serial"),
        ("01.globals", "%1 %2", "offset is not known to be declared on the device"),
        ("02.erased", "%9", "%10 stays: it may touch memory"),
        ("02.narrow", "%address", "%byte stays a live-in"),
        ("03.hoists", "%13 %14", "shift is optional"),
    ],
)
def test_the_right_ticks_and_their_reasons(name, ticks, reason):
    assert ALL[name].check(ticks).state == "right"
    assert reason in ALL[name].solution()
    assert "%c9" in ALL[name].check("%c9").feedback


def disguises(program):
    text = print_ir(program)
    yield program
    yield print_ir(program, generic=True, renumber=True)
    yield "// mine\n" + re.sub(r"%(\w+)", r"%my_\1", text).replace("\n", "\n\n ")
    yield text.replace("twice", "again").replace("demo", "mine").replace("42", "43")
    yield text.replace("    return", "    %unused = arith.constant 5 : i8\n    return", 1)
    yield text.replace("  func.func", "  func.func @more() {\nreturn\n}\n  func.func", 1)


@pytest.mark.parametrize(
    ("name", "example"), [("02.breaks", "pointer_cast"), ("05.test", "two_devices")]
)
def test_an_example_in_disguise_is_no_answer(name, example):
    for answer in disguises(acclab.load(example)):
        outcome = ALL[name].check(answer)
        assert outcome.state == "not yet"
        assert f"the example `{example}`" in outcome.feedback


def test_an_example_is_recognised_after_a_pass():
    after = acclab.apply(acclab.load("pointer_cast"), "cse").result
    assert copied_example(after) == "pointer_cast"


def test_a_change_in_the_kernel_may_break_it_too():
    answer = lesson_02.HARMLESS.replace(
        "convert %x : (!fir.ref<i32>)", "convert %log : (!fir.ref<i64>)"
    )
    outcome = ALL["02.breaks"].check(answer)
    assert outcome.state == "right"
    assert "You changed" not in outcome.feedback


@pytest.mark.slow
def test_a_broken_pass_fails_its_lesson(tmp_path):
    for folder in ("acclab", "data", "notebooks"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "conftest.py", tmp_path)
    source = tmp_path / "acclab/passes/analysis/hoisting.py"
    guard, text = "if not runs and (risk", source.read_text(encoding="utf-8")
    assert guard in text
    source.write_text(text.replace(guard, "if False and (risk"), encoding="utf-8")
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


@pytest.mark.parametrize("name", ["01.moves", "04.places", "05.casts"])
def test_a_box_may_be_named_by_its_label(name):
    exercise = acclab.exercise(name).exercise
    labels = [exercise.labels()[each] for each in exercise.model_answer()]
    assert exercise.check(labels).state == "right"
