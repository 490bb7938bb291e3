"""Answers to the exercises of lesson 5."""

from acclab.course.waits.exercises import read

from . import edited, right, wrong

ONE_DEVICE = read("test.mlir")
OTHER_DEVICE = read("test.solution.mlir")
CALL = read("call.solution.mlir")

ANSWERS = [
    right("05.casts", ["i8", "i64", "i1"]),
    right("05.test", edited(OTHER_DEVICE, "constant 1 ", "constant 3 ")),
    right("05.test", edited(OTHER_DEVICE, "constant 7 ", "constant 2 ")),
    wrong("05.test", edited(OTHER_DEVICE, "devnum(%c1", "devnum(%c0"), "wrong-with-rule", finding="stale"),
    wrong("05.test", edited(OTHER_DEVICE, "acc.set device_num(%c1 : i32)", ""), "wrong-with-rule"),
    wrong("05.test", edited(ONE_DEVICE, "devnum(%c0", "devnum(%c7"), "wrong-with-rule"),
    wrong("05.test", edited(ONE_DEVICE, "constant 7", "constant 8"), "unharmed"),
    wrong("05.test", edited(OTHER_DEVICE, " async(%c7 : i32)", ""), "unharmed"),
    wrong("05.test", edited(ONE_DEVICE, " wait_devnum(%c0 : i32)", ""), "rule-unused"),
    wrong("05.test", edited(OTHER_DEVICE, "return %result", "return %c42"), "same-result"),
    wrong("05.test", edited(OTHER_DEVICE, "store %c0 to %host", "store %c42 to %host"), "same-result"),
    wrong("05.test", edited(OTHER_DEVICE, "store %c42 to %copy", "store %c7 to %copy"), "wrong-result", result=7),
    right("05.call", edited(CALL, "%two, %five", "%five, %two")),
    *(
        wrong("05.call", edited(CALL, "(%device : ui16)", "(%wide : i32)", "ui16", "i16", "  acc.wait", f"%wide = {cast} %device : i16 to i32\nacc.wait"), "own-cast")
        for cast in ("llvm.zext", "arith.extui")
    ),
    right("05.call", edited(CALL, "ui16", "ui8")),
    right("05.call", edited(CALL, "ui16", "ui1", "@finish", "@other")),
    wrong("05.call", edited(CALL, "ui16", "si16"), "wrong-arguments", arguments=["device_num"]),
    wrong("05.call", edited(CALL, "ui16", "ui32"), "wrong-arguments", arguments=["device_num"]),
    wrong("05.call", edited(CALL, "ui16", "ui64"), "wrong-arguments", arguments=["device_num"]),
    wrong("05.call", edited(CALL, "%two, %five", "%two, %two"), "wrong-arguments", arguments=["queue_list"]),
    wrong("05.call", edited(CALL, "async", "async(%two : i32)"), "wrong-arguments", arguments=["async_queue"]),
    wrong("05.call", edited(CALL, "ui16", "f32"), "error"),
    wrong("05.call", "func.func @finish() { return }", "not-one-wait"),
    wrong("05.call", edited(CALL, "  acc.wait", "%no = arith.constant false\nacc.wait", "(%device : ui16)", "(%device : ui16) if(%no)"), "wrong-device", devices=[]),
    wrong("05.call", edited(CALL, "devnum(%device", "devnum(%fixed", "  acc.wait", "%fixed = fir.convert %two : (i32) -> ui16\nacc.wait"), "wrong-device", devices=[2]),
    wrong("05.call", edited(CALL, "devnum(%device : ui16)", "devnum(%bit : ui1)", "  acc.wait", "%bit = fir.convert %device : (ui16) -> ui1\nacc.wait"), "wrong-device", devices=[1]),
]  # fmt: skip
