"""acc-to-llvm (with the device number that LLVM PR 222604 added to acc.wait).

No processor knows what `acc.wait` means, so in the end each directive has to become a call of the
OpenACC runtime, a library. This pass writes those calls in the llvm dialect, with every argument in
the width that the runtime takes. What it cannot lower stays as it is, with a remark that says why.
"""

from ...ir import Op
from ...ir.dialects.acc_attributes import device_types_of
from ..openacc.constructs import EXITS, clause_of
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Rewriter
from . import data as llvm_data
from .functions import lower_functions
from .runtime_calls import RUNTIME, Calls, function_around, signature
from .types import remove_casts

CURRENT_DEVICE = -1
CLAUSE_STAYS = Reason("directive-stays", "a clause goes only when its directives are lowered")


@register("acc-to-llvm", rules=["wait-devnum"])
def acc_to_llvm(rewriter: Rewriter) -> None:
    """Turn OpenACC's directives into calls of the runtime."""
    lower_functions(rewriter)
    for op in rewriter.module.walk():
        if op.name in LOWERINGS or op.name in llvm_data.DIRECTIVES:
            lower_directive(op, rewriter)
        elif op.name.startswith("acc.") and not is_clause_part(op) and not op.has("terminator"):
            why = Reason("no-runtime-call", "this pass has no runtime call for {op.name}", op=op)
            rewriter.refuse(op, "stays", why)
    remove_casts(rewriter)
    for op in rewriter.module.walk():
        if is_clause_part(op):
            rewriter.refuse(op, "stays", CLAUSE_STAYS)


def is_clause_part(op: Op) -> bool:
    """An op that means nothing by itself: a clause's entry or exit, or its bounds."""
    if op.name in (*EXITS, "acc.bounds"):
        return True
    return bool(op.results and clause_of(op.result))


def lower_directive(op: Op, rewriter: Rewriter) -> None:
    if why := obstacle(op, rewriter):
        rewriter.refuse(op, "stays", why)
        return
    calls = Calls(op, rewriter)
    if op.name in llvm_data.DIRECTIVES:
        llvm_data.lower_data(op, calls)
        return
    calls.guard()
    lower = LOWERINGS[op.name]
    lower(op, calls)
    calls.replace_directive(Reason("runtime-call", "a call of the runtime takes its place"))


def lower_wait(op: Op, calls: Calls) -> None:
    async_queue = calls.async_queue(op.operand("asyncOperand"), "async" in op.attrs)
    device = op.operand("waitDevnum")
    if device and not calls.rewriter.rules.enabled("wait-devnum"):
        why = Reason("rule-off", "the rule {rule} is off", rule="wait-devnum")
        calls.rewriter.refuse(op, "loses its device number", why)
        device = None
    if device:
        # Lowering drops the sign from a type, so ask the original: the ui1 1 must not become -1.
        is_unsigned = device.type.startswith("ui")
        device = calls.resize(device, "i32", "device_num", unsigned=is_unsigned)
    calls.wait(op.group("waitOperands"), async_queue, device)


def lower_init_or_shutdown(op: Op, calls: Calls) -> None:
    function = op.name.removeprefix("acc.")
    for type_name in device_types_of(op) or ["none"]:
        call_for_device(function, type_name, op, calls)


def lower_set(op: Op, calls: Calls) -> None:
    if queue := op.operand("defaultAsync"):
        queue = calls.resize(queue, "i64", "async_queue")
        calls.call("set_default_async", [calls.ident(), queue])
    stated = device_types_of(op)
    type_name = stated[0] if stated else "none"
    if op.operand("deviceNum"):
        call_for_device("set_device_num", type_name, op, calls)
    elif stated:
        device_type = calls.device_type(type_name)
        calls.call("set_device_type", [calls.ident(), calls.flags(), device_type])


def call_for_device(function: str, type_name: str, op: Op, calls: Calls) -> None:
    device_type = calls.device_type(type_name)
    ident = calls.ident()
    flags = calls.flags()
    if device := op.operand("deviceNum"):
        device = calls.resize(device, "i64", "device_num")
    else:
        device = calls.integer(CURRENT_DEVICE, "i64", "device_num", "stands for the current device")
    calls.call(function, [ident, flags, device_type, device])


LOWERINGS = {
    "acc.wait": lower_wait,
    "acc.init": lower_init_or_shutdown,
    "acc.shutdown": lower_init_or_shutdown,
    "acc.set": lower_set,
}


def obstacle(op: Op, rewriter: Rewriter) -> Reason | None:
    """Why a directive cannot be lowered, if it cannot. This is asked before any edit."""
    if not function_around(op):
        return Reason("no-function", "it is in no function")
    for value in op.operands:
        is_number = value.type.is_integer and value.type.width
        if not is_number and value not in op.group("dataClauseOperands"):
            template = "the runtime takes integers, and {value} is a {value.type}"
            return Reason("not-integer", template, value=value)
    for name in RUNTIME:
        found = rewriter.symbols.find(op, f"__tgt_acc_{name}")
        if found and found.attrs.get("function_type") != signature(name):
            template = "{found} has the name of a function of the runtime, but another type"
            return Reason("name-taken", template, found=found)
    if op.name in llvm_data.DIRECTIVES:
        return llvm_data.obstacle(op)
    return None
