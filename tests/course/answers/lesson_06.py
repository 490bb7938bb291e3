"""Answers to the exercises of lesson 6."""

from acclab import RULES
from acclab.ir.interfaces import OFFLOAD_REGION, REMATERIALIZE, VIEW_LIKE

from . import right, wrong

CHAIN = ["OffloadRegion on acc.kernels", "AddressOfGlobal on fir.address_of", "PartialEntityAccess on fir.declare"]  # fmt: skip


def slices_if(model):
    return RULES.attach("fir.slice", REMATERIALIZE, model)


def constant(value):
    return value.op is not None and value.op.has("constant")


def all_constant(op):
    return all(map(constant, op.operands))


def from_constants(op):
    if op is None or op.name != "arith.muli":
        return op is not None and op.has("constant")
    return all(from_constants(value.op) for value in op.operands)


def too_many(model, **fields):
    return wrong("06.model", model, "too-many-live-ins", **fields)


ANSWERS = [
    right("06.chain", CHAIN),
    right("06.slice", slices_if(lambda op: True)),
    wrong("06.slice", RULES.attach("fir.embox", REMATERIALIZE), "live-in", value="%slice"),
    wrong("06.slice", RULES.attach("fir.slice", VIEW_LIKE), "live-in"),
    wrong("06.slice", slices_if(lambda op: op.result.name == "%slice"), "live-in"),
    wrong("06.slice", slices_if(lambda op: len(op.operands) == 3), "live-in"),
    wrong("06.slice", slices_if(lambda op: constant(op.operands[2])), "live-in"),
    wrong("06.slice", slices_if(lambda op: len(op.result.uses) == 1), "live-in"),
    wrong("06.slice", RULES.detach("acc.serial", OFFLOAD_REGION), "not-one-cell"),
    wrong("06.slice", slices_if(None).attach("fir.embox", REMATERIALIZE).detach("fir.shift", REMATERIALIZE), "not-one-cell"),
    wrong("06.slice", slices_if(None).attach("fir.shift", REMATERIALIZE, lambda op: False), "not-one-cell"),
    wrong("06.slice", "fir.slice", "wrong-type"),
    right("06.model", lambda op: all(v.op and v.op.name == "arith.constant" for v in op.operands)),
    # With one constant operand, the other takes the product's place as a live-in: a tie.
    right("06.model", lambda op: any(map(constant, op.operands))),
    too_many(lambda op: True, says="yes", value="%area"),
    too_many(lambda op: False, says="no", value="%tile"),
    too_many(lambda op: not all_constant(op), says="no", value="%tile"),
    too_many(lambda op: op.result.name == "%tile", says="no"),
    too_many(lambda op: all(v.name in ("%c4", "%c8", "%two") for v in op.operands), says="no"),
    too_many(lambda op: all_constant(op) and op.result.type == "i32", says="no"),
    too_many(lambda op: all_constant(op) and len(op.result.uses) == 1, says="no"),
    too_many(lambda op: all(v.op for v in op.operands), says="yes"),
    too_many(lambda op: all(v.op and v.op.name != "fir.load" for v in op.operands), says="yes"),
    too_many(lambda op: all(v.op and v.op.has("pure") for v in op.operands), says="yes"),
    too_many(lambda op: constant(op.operands[0]) == constant(op.operands[1]), says="yes"),
    right("06.model", from_constants),
    too_many(lambda op: all(v.op and v.op.name in ("arith.constant", "arith.muli") for v in op.operands), says="yes"),
    too_many(lambda op: any(v.op and v.op.name in ("arith.constant", "arith.muli") for v in op.operands), says="yes"),
    wrong("06.model", lambda op: op.operands[0].op.has("constant"), "raised", exception="AttributeError"),
    wrong("06.model", True, "wrong-type"),
]  # fmt: skip
