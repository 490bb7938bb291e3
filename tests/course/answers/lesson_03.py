"""Answers to the exercises of lesson 3."""

import acclab
from acclab.course.hoisting.exercises import read

from . import edited, right, wrong

ESCAPE = read("escape.mlir")
MODEL = read("model.solution.py")
FULL_MODEL = read("full_model.solution.py")
DECISION = 'not any(value in op.group("privateOperands") for value in candidate.operands)'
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


def model(source, *changes):
    namespace = {}
    exec(edited(source, *changes), namespace)
    return namespace["answer"]


def deciding(expression):
    return model(MODEL, DECISION, expression.replace("OWN", 'op.group("privateOperands")'))


class Tampering(acclab.OperationMove):
    """It answers as the solution does, and edits the program as it goes."""

    def can_move_out_of(self, op, candidate):
        for inner in op.children():
            if inner.name == "arith.addi":
                inner.set_operands([inner.operands[1]] * 2)
        return model(FULL_MODEL).can_move_out_of(op, candidate)


ANSWERS = [
    right("03.hoists", "%13 %14"),
    wrong("03.escape", edited(ESCAPE, "%mine, %i", "%work, %c0"), "wrong-with-rule", finding="race"),
    wrong("03.escape", edited(ESCAPE, "0.5", "1.5"), "unharmed"),
    wrong("03.escape", edited(ESCAPE, "%mine, %i", "%mine, %c0", "fir.store %one to %slot : !fir.ref<f32>", ""), "escapes-unused"),
    wrong("03.escape", edited(ESCAPE, "%mine, %i", "%mine, %c0", "to (%c2", "to (%c0"), "escapes-unused"),
    wrong("03.escape", edited(ESCAPE, "%mine, %i", "%work, %i"), "no-private-use"),
    wrong("03.escape", edited(ESCAPE, "%mine, %i", "%mine, %c2"), "wrong-with-rule"),
    right("03.model", deciding("set(OWN).isdisjoint(candidate.operands)")),
    right("03.model", deciding("all(candidate not in value.uses for value in OWN)")),
    right("03.model", model(FULL_MODEL)),
    wrong("03.model", deciding("True"), "escapes", value="%my_a"),
    wrong("03.model", deciding("False"), "kept-in", op="arith.mulf"),
    wrong("03.model", deciding("OWN[0] not in candidate.operands"), "escapes", value="%my_b"),
    wrong("03.model", deciding("candidate.name != 'fir.box_addr'"), "kept-in", op="fir.box_addr"),
    wrong("03.model", deciding("str(candidate).startswith(('%square', '%at_shared'))"), "kept-in"),
    wrong("03.model", deciding("candidate.operand_list"), "raised", exception="AttributeError"),
    wrong("03.model", acclab.OperationMove, "wrong-type"),
    *(wrong("03.model", deciding(test), "escapes", clause="private") for test in UNSOUND),
    *(wrong("03.model", deciding(test), "kept-in") for test in TIMID),
    wrong("03.full_model", model(MODEL), "escapes"),
    wrong("03.full_model", model(FULL_MODEL, '"privateOperands", ', ""), "escapes", clause="private"),
    wrong("03.full_model", model(FULL_MODEL, '"firstprivateOperands", ', ""), "escapes", clause="firstprivate"),
    wrong("03.full_model", model(FULL_MODEL, ', "reductionOperands"', ""), "escapes", clause="reduction"),
    wrong("03.full_model", model(FULL_MODEL, " + candidate.live_ins()", ""), "escapes", op="fir.if"),
    wrong("03.full_model", model(FULL_MODEL, "candidate.live_ins()", "[v for c in candidate.children() for v in c.operands]"), "escapes", op="fir.if"),
    wrong("03.full_model", model(FULL_MODEL, "candidate.operands + ", ""), "escapes"),
    wrong("03.full_model", model(FULL_MODEL, "candidate.operands + ", "([] if candidate.regions else candidate.operands) + "), "escapes", op="fir.do_loop"),
    wrong("03.full_model", model(FULL_MODEL, "return not any", "return not candidate.regions and not any"), "kept-in"),
    wrong("03.full_model", model(FULL_MODEL, "return True", "return False"), "kept-in"),
    wrong("03.full_model", Tampering(), "miscompiles"),
]  # fmt: skip
