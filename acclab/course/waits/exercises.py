"""The exercises of lesson 5, on the device number of a wait."""

from ...exercises.kinds import Choose, Edit, Exercise, TickBox, breaks_without
from ...ir import Module
from ...passes import apply
from ...sim import simulate
from ...widgets.wait_calls import journey, wait_arguments, waits

LOWER = "acc-to-llvm"
NUMBERS = {"si8": -56, "ui8": 200, "i8": 200, "i64": 2**32 + 1, "ui1": 1, "i1": 1}

ONE_DEVICE = """
func.func @answer() -> i32 {
  %c0 = arith.constant 0 : i32
  %c7 = arith.constant 7 : i32
  %c42 = arith.constant 42 : i32
  %host = fir.alloca i32
  fir.store %c0 to %host : !fir.ref<i32>
  %copy = acc.copyin varPtr(%host : !fir.ref<i32>) async(%c7 : i32) -> !fir.ref<i32>
  acc.serial dataOperands(%copy : !fir.ref<i32>) async(%c7 : i32) {
    fir.store %c42 to %copy : !fir.ref<i32>
    acc.yield
  }
  acc.copyout accPtr(%copy : !fir.ref<i32>) async(%c7 : i32) to varPtr(%host : !fir.ref<i32>)
  acc.wait(%c7 : i32) wait_devnum(%c0 : i32)
  %result = fir.load %host : !fir.ref<i32>
  return %result : i32
}
"""
OTHER_DEVICE = ONE_DEVICE.replace("wait_devnum(%c0", "wait_devnum(%c1").replace(
    "  %copy =", "  %c1 = arith.constant 1 : i32\n  acc.set device_num(%c1 : i32)\n  %copy ="
)

FINISH = """
func.func @finish(%device: i16) {
  %two = arith.constant 2 : i32
  %five = arith.constant 5 : i32
  acc.wait(%two : i32) wait_devnum(%device : i16)
  return
}
"""
FINISHED = FINISH.replace("i16", "ui16").replace("(%two : i32)", "(%two, %five : i32, i32) async")
WANTED = {"device_num": "llvm.zext", "queue_list": "→ [2, 5]", "async_queue": "-4"}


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


def makes_the_call(program: Module) -> str | None:
    run = apply(program, LOWER)
    missed = (each for each in run.remarks if each.kind == "Missed" and each.op_name == "acc.wait")
    if refusal := next(missed, None):
        return str(refusal)
    calls = wait_arguments(run)
    if len(calls) != 1 or sum(op.name == "acc.wait" for op in program.walk()) != 1:
        return "Keep exactly one acc.wait, and let the pass write the call."
    cast = waits(run)[0]["device_num"].op
    call = calls[0] | {"device_num": cast.name if cast else ""}
    if call["queue_list"] == "→ [5, 2]":  # the order of the queues makes no difference
        call["queue_list"] = WANTED["queue_list"]
    wrong = [
        f"`{name}` is `{calls[0][name]}`, not `{wanted}`."
        for name, wanted in WANTED.items()
        if call[name] != wanted
    ]
    if wrong:
        return " ".join(wrong)
    if any(op.name == "llvm.zext" for op in program.walk()):
        return "Write no llvm.zext yourself: make the pass choose it."
    return waits_for_its_argument(run.result)


def waits_for_its_argument(lowered: Module) -> str | None:
    """Call the function with the number of a device. The runtime must hear of that device."""
    [call] = (op for op in lowered.walk() if op.attrs.get("callee") == "@__tgt_acc_wait")
    function = next(op for op in call.ancestors() if op.symbol)
    for device in (1, 0):  # these fit in any unsigned type
        done = simulate(lowered, function.symbol, [device] * len(function.body.args))
        heard = [event.text for event in done.events if event.kind == "wait"]
        if len(heard) != 1 or not heard[0].endswith(f"of device {device}"):
            waited = f"it waits for {' and '.join(heard) or 'nothing'}"
            did = done.fault.message if done.fault else waited
            return (
                f"Given {device}, @{function.symbol} should wait once for that device, but {did}."
            )
    return None


EXERCISES: dict[str, Exercise] = {
    "test": Edit(
        task="This test passes even without `wait-devnum`. Change it so that it works with the "
        "rule, and goes wrong without it.",
        start=ONE_DEVICE,
        goal=breaks_without("wait-devnum", [LOWER]),
        answer=OTHER_DEVICE,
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
        start=FINISH,
        goal=makes_the_call,
        answer=FINISHED,
        hints=[
            "The cast follows from the type of `%device`, which is written in two places.",
            "A list of operands has all its values first, then all their types: `(%a, %b : i32, i32)`.",
            'See "The seven arguments" for what -4 stands for. That word goes before `wait_devnum`.',
        ],
        lesson="The queues are widened too, to `i64`. The table shows no cast for them, since the "
        "pass works out the cast of a constant at once.",
    ),
}
