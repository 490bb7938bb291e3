"""The exercises of lessons 4 to 6, against other right answers and mutations of their solutions."""

import itertools

import pytest

import acclab
from acclab import RULES
from acclab.course import exercises
from acclab.course.recipes import exercises as four
from acclab.course.recipes.exercises import COMBINER, INIT, LARGER, LOOP_BODY, LOOP_END, LOOP_START
from acclab.course.waits.exercises import FINISHED, ONE_DEVICE, OTHER_DEVICE
from acclab.ir import interfaces, print_ir

ALL = exercises()
SUM = "%sum = arith.addi %old, %old : i32"
TWO = "%two = arith.constant 2 : i32\n"


def doubled_by(text, host=""):
    return four.OWN_COPY.replace(SUM, text).replace("  %map =", f"{host}\n%map =")


def slices_if(model):
    return RULES.attach("fir.slice", "OutlineRematerialization", model)


def constant(value):
    return value.op is not None and value.op.has("constant")


def all_constant(op):
    return all(map(constant, op.operands))


RIGHT = [
    ("04.map", doubled_by(f"{TWO}%sum = arith.muli %old, %two : i32")),
    ("04.map", doubled_by("%sum = arith.muli %two, %old : i32", host=TWO)),
    ("04.map", doubled_by("%one = arith.constant 1 : i32\n%sum = arith.shli %old, %one : i32")),
    ("04.map", doubled_by("%again = fir.load %map : !fir.ref<i32>\n%sum = arith.addi %old, %again : i32")),
    ("04.map", four.TWICE.replace("%sum to %map", "%sum to %room").replace("%new = fir.load %map", "%new = fir.load %room")),
    ("04.loop", four.total_with(INIT, LOOP_START, LOOP_BODY, LOOP_END, COMBINER)),
    ("04.counterexample", [-128, -1]),
    ("04.identity", LARGER.replace("constant 0", "constant 128")),
    ("04.identity", LARGER.replace("constant 0", "constant -128").replace("%start", "%least")),
    ("05.test", OTHER_DEVICE.replace("constant 1 ", "constant 3 ")),
    ("05.test", OTHER_DEVICE.replace("constant 7 ", "constant 2 ")),
    ("05.call", FINISHED.replace("%two, %five", "%five, %two")),
    ("05.call", FINISHED.replace("ui16", "ui8")),
    ("05.call", FINISHED.replace("ui16", "ui1").replace("@finish", "@other")),
    ("06.slice", slices_if(lambda op: True)),
    ("06.model", lambda op: all(v.op and v.op.name == "arith.constant" for v in op.operands)),
    # With one constant operand, the other takes the product's place as a live-in: a tie.
    ("06.model", lambda op: any(map(constant, op.operands))),
]  # fmt: skip

WRONG = [
    ("04.map", doubled_by("%sum = arith.muli %old, %old : i32"), "returns 441"),
    ("04.map", doubled_by("%sum = arith.addi %given, %given : i32"), "what it loads from the map"),
    ("04.map", doubled_by("%sum = arith.addi %old, %given : i32"), "what it loads from the map"),
    ("04.map", doubled_by("%x = arith.addi %old, %old : i32", SUM.replace("old", "given")), "runs on the host"),
    ("04.map", doubled_by("").replace("%sum to", "%old to").replace(
        "return %result", "%r = arith.addi %result, %result : i32\nreturn %r"), "runs on the host"),
    ("04.map", doubled_by("%a = arith.trunci %old : i32 to i16\n%b = arith.addi %a, %a : i16\n"
                          "%sum = arith.extsi %b : i16 to i32"), "should return 2147483646"),
    ("04.loop", four.total_with(INIT, LOOP_START, LOOP_BODY, COMBINER, LOOP_END), "not 155"),
    ("04.loop", four.total_with(INIT, COMBINER, LOOP_START, LOOP_BODY, LOOP_END), "s is 100"),
    ("04.loop", four.total_with(LOOP_START, INIT, LOOP_BODY, LOOP_END, COMBINER), "%copy"),
    ("04.loop", four.total_with(INIT, LOOP_START, LOOP_BODY, LOOP_END), "Only move lines"),
    ("04.loop", four.ONCE_A_GANG.replace("loop gang", "loop vector"), "Only move lines"),
    ("04.loop", four.total_with(LOOP_START, LOOP_BODY, LOOP_END, COMBINER).replace(
        "  acc.parallel", f"{INIT}acc.parallel"), "on the host"),
    ("04.loop", four.ONCE_A_GANG.replace("%zero = arith.constant 0 : i32", "").replace(
        "  %there =", "%zero = arith.constant 1 : i32\n%there ="), "Only move lines"),
    ("04.counterexample", (0, -1), "which is right"),
    ("04.identity", LARGER.replace("constant 0", "constant -128").replace("maxsi %x", "maxui %x"), "only a number"),
    ("05.test", acclab.load("two_devices"), "example `two_devices`"),
    ("05.test", print_ir(acclab.load("two_devices"), generic=True, renumber=True), "example `two_devices`"),
    ("05.test", OTHER_DEVICE.replace("acc.set device_num(%c1 : i32)", ""), "even with"),
    ("05.test", OTHER_DEVICE.replace(" async(%c7 : i32)", ""), "does the same"),
    ("05.test", ONE_DEVICE.replace(" wait_devnum(%c0 : i32)", ""), "decide alike"),
    ("05.call", FINISHED.replace("%two, %five", "%two, %two"), "`queue_list`"),
    ("05.call", FINISHED.replace("ui16", "ui32"), "`device_num`"),
    ("05.call", FINISHED.replace("  acc.wait", "%no = arith.constant false\nacc.wait").replace(
        "(%device : ui16)", "(%device : ui16) if(%no)"), "waits for nothing"),
    ("05.call", FINISHED.replace("devnum(%device", "devnum(%fixed").replace(
        "  acc.wait", "%fixed = fir.convert %two : (i32) -> ui16\nacc.wait"), "of device 2"),
    ("06.slice", slices_if(lambda op: op.result.name == "%slice"), "another slice"),
    ("06.slice", slices_if(lambda op: len(op.operands) == 3), "another slice"),
    ("06.slice", slices_if(lambda op: constant(op.operands[2])), "another slice"),
    ("06.slice", slices_if(lambda op: len(op.result.uses) == 1), "another slice"),
    ("06.slice", slices_if(None).attach("fir.embox", "OutlineRematerialization").detach("fir.shift", "OutlineRematerialization"), "Add one cell"),
    ("06.slice", slices_if(None).attach("fir.shift", "OutlineRematerialization", lambda op: False), "Add one cell"),
    ("06.model", lambda op: all(v.name in ("%c4", "%c8", "%two") for v in op.operands), "says no"),
    ("06.model", lambda op: all(v.op and v.op.name != "fir.load" for v in op.operands), "says yes"),
    ("06.model", lambda op: all(v.op and v.op.has("pure") for v in op.operands), "says yes"),
    ("06.model", lambda op: all_constant(op) and op.result.type == "i32", "says no"),
    ("06.model", lambda op: all_constant(op) and len(op.result.uses) == 1, "says no"),
    ("06.model", lambda op: constant(op.operands[0]) == constant(op.operands[1]), "says yes"),
    ("06.model", lambda op: not all_constant(op), "Here your model says no"),
]  # fmt: skip


def short(each):
    return each if isinstance(each, str) and len(each) < 30 else ""


@pytest.mark.parametrize(("name", "answer"), RIGHT, ids=short)
def test_another_right_answer_passes(name, answer):
    outcome = ALL[name].check(answer)
    assert outcome.state == "right", outcome


@pytest.mark.parametrize(("name", "answer", "feedback"), WRONG, ids=short)
def test_a_wrong_answer_is_told_why(name, answer, feedback):
    outcome = ALL[name].check(answer)
    assert outcome.state == "not yet"
    assert feedback in outcome.feedback


@pytest.mark.parametrize("name", ["04.map", "04.loop", "04.identity", "05.test", "05.call"])
def test_the_solution_needs_each_of_its_lines(name):
    lines = ALL[name].model_answer().splitlines()
    # Without either store, the test of lesson 5 still reads its result too early.
    spare = ("fir.store %c0", "fir.store %c42") if name == "05.test" else ()
    for index, line in enumerate(lines):
        if line and not line.strip().startswith(spare):
            mutant = "\n".join(lines[:index] + lines[index + 1 :])
            assert ALL[name].check(mutant).state != "right", line


def test_only_one_order_of_the_loops_parts_passes():
    parts = (INIT, LOOP_START, LOOP_BODY, LOOP_END, COMBINER)
    orders = itertools.permutations(parts)
    passing = [
        each for each in orders if ALL["04.loop"].check(four.total_with(*each)).state == "right"
    ]
    assert passing == [parts]


def test_only_one_cell_brings_every_slice_in():
    def passes(cell):
        try:
            return ALL["06.slice"].check(RULES.attach(*cell)).state == "right"
        except acclab.Error:  # that interface is not for this op
            return False

    subjects = ("fir.slice", "fir.embox", "acc.serial", "func.func", "!fir.slice")
    cells = itertools.product(subjects, interfaces.INTERFACES)
    assert list(filter(passes, cells)) == [("fir.slice", interfaces.REMATERIALIZE)]


@pytest.mark.parametrize(
    ("name", "variable"),
    [("04.counterexample", "numbers"), ("06.slice", "mine"), ("06.model", "worth_it")],
)
def test_a_solution_sets_the_variable_that_its_cell_checks(name, variable):
    exec(str(ALL[name].solution()), namespace := {})
    assert ALL[name].check(namespace[variable]).state == "right"
