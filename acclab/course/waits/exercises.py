"""The exercises of lesson 5, on the device number of a wait."""

from ...exercises import (
    Choose,
    Complaint,
    Edit,
    Exercise,
    LessonFiles,
    TickBox,
    breaks_without,
    cite,
    find_all,
)
from ...ir import RULES, Module
from ...passes import apply
from ...sim import simulate
from ...widgets.wait_calls import journey, wait_arguments, waits

LOWER = "acc-to-llvm"
EXPECTED = 42  # what the test returns
NUMBERS = {"si8": -56, "ui8": 200, "i8": 200, "i64": 2**32 + 1, "ui1": 1, "i1": 1}

WANTED = {"device_num": "llvm.zext", "queue_list": "→ [2, 5]", "async_queue": "-4"}

read = LessonFiles(__file__).read


def casts() -> dict[str, TickBox]:
    trips = {type: journey(type, value) for type, value in NUMBERS.items()}
    return {
        type: TickBox(
            f"{trip.sent} : {type}",
            trip.received != trip.sent,
            f"The pass casts it with {trip.cast_name}, so {trip.sent} arrives as {trip.received}.",
        )
        for type, trip in trips.items()
    }


def shows_the_bug(program: Module) -> Complaint | None:
    """A hazard is not enough: on a real device, a test has only its result to go by."""
    if complaint := breaks_without("wait-devnum", [LOWER])(program):
        return complaint
    fixed = simulate(apply(program, LOWER).result)
    if fixed.result != EXPECTED:
        text = f"With the rule the test should return {EXPECTED}, but it {fixed}."
        return Complaint("wrong-result", text, result=fixed.result)
    broken = simulate(apply(program, LOWER, RULES.without("wait-devnum")).result)
    if broken.result == EXPECTED:
        text = (
            f"Without the rule it still returns {EXPECTED}, so on a real device the test would "
            "pass. Return a value that only the kernel's work makes right."
        )
        return Complaint("same-result", text)
    return None


def makes_the_call(program: Module) -> Complaint | None:
    run = apply(program, LOWER)
    for remark in run.remarks:
        if remark.kind == "Missed" and remark.op_name == "acc.wait":
            return Complaint("not-lowered", str(remark))
    calls = wait_arguments(run)
    if len(calls) != 1 or len(find_all(program, "acc.wait")) != 1:
        text = "Keep exactly one acc.wait, and let the pass write the call."
        return Complaint("not-one-wait", text)
    [call] = calls
    cast = waits(run)[0]["device_num"].op
    is_met = {
        "device_num": cast is not None and cast.name == WANTED["device_num"],
        "queue_list": call["queue_list"] in (WANTED["queue_list"], "→ [5, 2]"),  # in any order
        "async_queue": call["async_queue"] == WANTED["async_queue"],
    }
    if wrong := [name for name in WANTED if not is_met[name]]:
        text = " ".join(f"`{name}` is `{call[name]}`, not `{WANTED[name]}`." for name in wrong)
        return Complaint("wrong-arguments", text, arguments=wrong)
    [wait] = find_all(program, "acc.wait")
    [device] = wait.group("waitDevnum")
    if device.op and device.type.width == 32:
        text = (
            f"{cite(device.op)} has widened the number already. Give the wait a narrow one, "
            "and make the pass choose the cast."
        )
        return Complaint("own-cast", text)
    return waits_for_its_argument(run.result)


def waits_for_its_argument(lowered: Module) -> Complaint | None:
    """Call the function with the number of a device. The runtime must hear of that device."""
    [call] = (op for op in lowered.walk() if op.attrs.get("callee") == "@__tgt_acc_wait")
    function = next(op for op in call.ancestors() if op.symbol)
    widest = max((argument.type.width or 1 for argument in function.body.args), default=1)
    for device in range(min(4, 2**widest))[::-1]:
        done = simulate(lowered, function.symbol, [device] * len(function.body.args))
        events = [event for event in done.events if event.kind == "wait"]
        devices = [event.device for event in events]
        if devices == [device]:
            continue
        did = f"it waits for {' and '.join(event.text for event in events) or 'nothing'}"
        if done.fault:
            did = done.fault.message
        text = f"Given {device}, @{function.symbol} should wait once for that device, but {did}."
        return Complaint("wrong-device", text, devices=devices)
    return None


EXERCISES: dict[str, Exercise] = {
    "test": Edit(
        task="This test passes even without `wait-devnum`. Change it so that it returns 42 with "
        "the rule, and something else without it.",
        start=read("test.mlir"),
        goal=shows_the_bug,
        answer=read("test.solution.mlir"),
        hints=[
            "Without the rule, argument 4 is always the same. Why does that do no harm here?",
            "Two things must change together: where the work goes, and what the wait names.",
            "`acc.set device_num(%c1 : i32)` sends the work that follows to device `%c1`.",
        ],
        lesson="A program that uses only device 0 never shows this bug, so a test must use another.",
    ),
    "casts": Choose(
        task="Each of these is a `wait_devnum`, with its type. Tick those that reach the runtime "
        "as another number.",
        options=casts,
        advice="For each, ask which cast its type gets, and what that does to its bits.",
        hints=[
            "Write each in bits. The first three have the same eight: 11001000.",
            "4294967297 is 2³² + 1. Which of its bits fit in an `i32`?",
            "In a type of one bit, the only bit is also the highest.",
        ],
        lesson="The same bits can stand for two numbers, and only the type tells the pass which.",
    ),
    "call": Edit(
        task="Change the IR so that the pass zero-extends the device number, `queue_list` holds "
        "2 and 5, and `async_queue` is -4.",
        start=read("call.mlir"),
        goal=makes_the_call,
        answer=read("call.solution.mlir"),
        hints=[
            "The cast follows from the type of `%device`, which is written in two places.",
            "A list of operands has all its values first, then all their types: `(%a, %b : i32, i32)`.",
            'See "The seven arguments" for what -4 stands for. That word goes before `wait_devnum`.',
        ],
        lesson="The queues are widened too, to `i64`. The table shows no cast for them, since the "
        "pass works out the cast of a constant at once.",
    ),
}
