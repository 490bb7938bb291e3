"""Answers to the exercises of lesson 0."""

from acclab.course.reading.exercises import read

from . import edited, moved, right, without_region, wrong

START = read("fewer.mlir")
SOLUTION = read("fewer.solution.mlir")

ANSWERS = [
    right("00.live_ins", "%cst %1 %2"),
    wrong("00.live_ins", "%c9", "error", error="unknown-name"),
    wrong("00.live_ins", 3, "wrong-type"),
    right("00.nested", "%cst %c100_i32 %c1_i32 %1 %2 %4"),
    wrong("00.fewer", moved(START, "%nine =", "%old ="), "live-in", value="%three"),
    wrong("00.fewer", moved(START, "%three =", "%old ="), "error"),
    wrong("00.fewer", without_region(START), "not-only-moved"),
    wrong("00.fewer", edited(SOLUTION, "%old, %nine", "%old, %old"), "not-only-moved"),
    wrong("00.fewer", moved(SOLUTION, "store %two", "%old ="), "changed-sides", op="fir.store"),
    wrong("00.fewer", moved(SOLUTION, "store %two", "return"), "behaves-differently", now=[2.0, 0.0]),
    wrong("00.fewer", edited(SOLUTION, "constant 3.0", "constant 4.0"), "not-only-moved", line=5),
]  # fmt: skip
