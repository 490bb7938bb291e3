"""The two models of lesson 3: the loops that they are tried on, and what the checks accept."""

import subprocess

import pytest

import acclab
from acclab.course import find_exercise
from acclab.course.hoisting.exercises import FULL_MODEL, MODEL, ExactLoop, hoisted_with
from acclab.course.hoisting.programs import private_loops
from acclab.ir import print_ir

DECISION = 'not any(value in op.group("privateOperands") for value in candidate.operands)'


def check(name, source):
    exec(source, names := {})
    return find_exercise(name).check(names["answer"])


def deciding(expression):
    assert DECISION in MODEL
    return MODEL.replace(DECISION, expression.replace("OWN", 'op.group("privateOperands")'))


@pytest.mark.parametrize("full", [False, True])
def test_the_simulator_agrees_with_the_exact_model(full):
    def findings(model):
        results = (hoisted_with(model, program).result for program in private_loops(full))
        return {each.kind for result in results for each in acclab.simulate(result).findings}

    assert findings(ExactLoop()) == set()
    assert findings(acclab.OperationMove()) == {"escaped-private"}


@pytest.mark.parametrize("full", [False, True])
def test_llvm_accepts_the_generated_loops(fir_opt, full):
    text = "\n// -----\n".join(map(print_ir, private_loops(full)))
    done = subprocess.run(
        [fir_opt, "--split-input-file"], input=text, text=True, capture_output=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "source",
    [
        deciding("set(OWN).isdisjoint(candidate.operands)"),
        deciding("all(candidate not in value.uses for value in OWN)"),
        deciding("not [v for v in OWN if v in candidate.operands + candidate.live_ins()]"),
        FULL_MODEL,
    ],
)
def test_other_right_models_pass(source):
    assert check("03.model", source).state == "right"


UNSOUND = [
    "candidate.operands[0] not in OWN",
    "candidate.operands[-1] not in OWN",
    "not any(v in OWN for v in candidate.operands[:2])",
    "not any(v in OWN for v in candidate.operands[::2])",
    "not any(v in OWN for v in candidate.operands[:1] + candidate.operands[-1:])",
    "not any(v in OWN for v in candidate.operands[1:])",
    "not any(v in OWN[:2] for v in candidate.operands)",
    "not any(v in OWN[:4] for v in candidate.operands)",
    "not any(v in OWN[-2:] for v in candidate.operands)",
    "not any(v in OWN[:1] + OWN[-1:] for v in candidate.operands)",
    "not all(v in OWN for v in candidate.operands)",
    "sum(v in OWN for v in candidate.operands) != 1",
    "not any(v.name.startswith(('%my', '%mine')) for v in candidate.operands)",
    "not any(v in OWN and v.type.is_box for v in candidate.operands)",
    f"{DECISION} or candidate.name == 'fir.embox'",
    f"{DECISION} or candidate.name == 'fir.array_coor'",
    f"{DECISION} or candidate.result.type.is_integer",
]
TIMID = [
    f"{DECISION} and candidate.name != 'arith.select'",
    f"{DECISION} and bool(candidate.operands)",
    f"{DECISION} and bool(OWN)",
    "not any(v.op and v.op.name == 'acc.private' for v in candidate.operands)",
    "not any(v in op.operands for v in candidate.operands)",
]


@pytest.mark.parametrize("expression", UNSOUND)
def test_a_model_that_lets_a_private_value_out_is_refused(expression):
    outcome = check("03.model", deciding(expression))
    assert outcome.state == "not yet"
    assert "`private` clause, and your model lets it leave" in outcome.feedback


@pytest.mark.parametrize("expression", TIMID)
def test_a_model_that_keeps_too_much_is_refused(expression):
    assert "your model keeps it in" in check("03.model", deciding(expression)).feedback


@pytest.mark.parametrize(
    ("old", "new", "feedback"),
    [
        ('"privateOperands", ', "", "`private` clause"),
        ('"firstprivateOperands", ', "", "`firstprivate` clause"),
        (', "reductionOperands"', "", "`reduction` clause"),
        (" + candidate.live_ins()", "", "fir.if"),
        ("candidate.live_ins()", "[v for c in candidate.children() for v in c.operands]", "fir.if"),
        ("candidate.operands + ", "", "lets it leave"),
        ("return not any", "return not candidate.regions and not any", "keeps it in"),
        ("return True", "return False", "keeps it in"),
    ],
)
def test_each_part_of_the_full_model_is_needed(old, new, feedback):
    assert old in FULL_MODEL
    outcome = check("03.full_model", FULL_MODEL.replace(old, new))
    assert outcome.state == "not yet"
    assert feedback in outcome.feedback
