"""Answers to the exercises of lesson 4."""

import re

from acclab.course.recipes.exercises import read

from . import edited, right, wrong

TWICE = read("map.mlir")
OWN_COPY = read("map.solution.mlir")
LARGER = read("identity.mlir")
SUM = "%sum = arith.addi %old, %old : i32"
TWO = "%two = arith.constant 2 : i32\n"

# The whole ops and runs of ops in the `acc.parallel` of 04.loop, and what stands around them.
PARTS = (
    r"(.*?)( +acc.loop .*?\n)( +%copy = .*?}\n)(.*?)( +acc.reduction_combine.*?}\n)(.*?]}\n)(.*)"
)
HEAD, LOOP, INIT, BODY, COMBINER, END, TAIL = re.match(PARTS, read("loop.mlir"), re.DOTALL).groups()
ONCE_A_GANG = (INIT, LOOP, BODY, END, COMBINER)


def total_with(*parts):
    return HEAD + "".join(parts) + TAIL


def doubled_by(text, host=""):
    return edited(OWN_COPY, SUM, text, "  %map =", f"{host}\n%map =")


ANSWERS = [
    right("04.loop", total_with(*ONCE_A_GANG)),
    wrong("04.loop", total_with(INIT, LOOP, BODY, COMBINER, END), "wrong-result", wanted=155),
    wrong("04.loop", total_with(INIT, COMBINER, LOOP, BODY, END), "wrong-result", got=100),
    wrong("04.loop", total_with(LOOP, INIT, BODY, END, COMBINER), "error"),
    wrong("04.loop", total_with(INIT, LOOP, BODY, END), "not-only-moved"),
    wrong("04.loop", edited(total_with(*ONCE_A_GANG), "loop gang", "loop vector"), "not-only-moved"),
    wrong("04.loop", edited(total_with(LOOP, BODY, END, COMBINER), "  acc.parallel", f"{INIT}acc.parallel"), "on-host"),
    wrong("04.loop", edited(total_with(LOOP, BODY, END), "  acc.parallel", f"{INIT}acc.parallel", "  acc.copyout", f"{COMBINER}acc.copyout"), "on-host", op="acc.reduction_init"),
    right("04.map", doubled_by(f"{TWO}%sum = arith.muli %old, %two : i32")),
    right("04.map", doubled_by("%sum = arith.muli %two, %old : i32", host=TWO)),
    right("04.map", doubled_by("%one = arith.constant 1 : i32\n%sum = arith.shli %old, %one : i32")),
    right("04.map", doubled_by("%again = fir.load %map : !fir.ref<i32>\n%sum = arith.addi %old, %again : i32")),
    right("04.map", edited(TWICE, "%sum to %map", "%sum to %room", "%new = fir.load %map", "%new = fir.load %room")),
    wrong("04.map", edited(TWICE, "%new = fir.load %map", "%new = fir.load %room"), "map-stays"),
    wrong("04.map", edited(TWICE, "load %map", "load %n", "to %map", "to %n"), "map-unused"),
    wrong("04.map", edited(TWICE, "fir.store %sum to %map : !fir.ref<i32>", ""), "wrong-result", got=21),
    wrong("04.map", doubled_by("%sum = arith.constant 42 : i32"), "wrong-result", wanted=-8),
    wrong("04.map", doubled_by("%sum = arith.muli %old, %old : i32"), "wrong-result", got=441),
    wrong("04.map", doubled_by("%a = arith.trunci %old : i32 to i16\n%b = arith.addi %a, %a : i16\n%sum = arith.extsi %b : i16 to i32"), "wrong-result", wanted=2147483646),
    wrong("04.map", doubled_by("%sum = arith.addi %given, %given : i32"), "load-ignored"),
    wrong("04.map", doubled_by("%sum = arith.addi %old, %given : i32"), "load-ignored"),
    wrong("04.map", doubled_by("%x = arith.addi %old, %old : i32", SUM.replace("old", "given")), "on-host"),
    wrong("04.map", edited(doubled_by(""), "%sum to", "%old to", "return %result", "%r = arith.addi %result, %result : i32\nreturn %r"), "on-host"),
    *(
        wrong("04.map", edited(TWICE, "%sum to %map", f"%sum to {host}", "%new = fir.load %map", f"%new = fir.load {host}"), "finding", finding="host-address", line=10)
        for host in ("%n", "%out")
    ),
    right("04.counterexample", [-128, -1]),
    wrong("04.counterexample", (0, -1), "no-counterexample", got=0),
    wrong("04.counterexample", (-9, 3), "no-counterexample", got=3),
    wrong("04.counterexample", (-900, -3), "wrong-type"),
    wrong("04.identity", edited(LARGER, "constant 0", "constant 128"), "out-of-range", number=128, line=3),
    wrong("04.identity", edited(LARGER, "constant 0", "constant 255"), "out-of-range", number=255),
    right("04.identity", edited(LARGER, "constant 0", "constant 0x80")),
    right("04.identity", edited(LARGER, "constant 0", "constant -128", "%start", "%least")),
    wrong("04.identity", edited(LARGER, "constant 0", "constant -1"), "wrong-result", got=-1, wanted=-3),
    wrong("04.identity", edited(LARGER, "constant 0", "constant -127"), "wrong-result", got=-127, wanted=-128),
    wrong("04.identity", edited(LARGER, "constant 0", "constant -128", "maxsi %x", "maxui %x"), "not-only-numbers"),
    wrong("04.identity", edited(LARGER, "maxsi %old, %b", "maxsi %b, %b"), "not-only-numbers", line=21),
]  # fmt: skip
