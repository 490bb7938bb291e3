"""Answers to the exercises of lesson 1."""

from acclab.course.live_ins.exercises import read

from . import edited, moved, right, without_region, wrong

START = read("clone.mlir")
SOLUTION = read("clone.solution.mlir")
ADDS_THE_OLD_VALUE = edited(
    SOLUTION,
    "  fir.store %two", "%old = fir.load %out : !fir.ref<f32>\nfir.store %two",
    "  return", "%new = fir.load %out : !fir.ref<f32>\n%sum = arith.addf %old, %new : f32\nfir.store %sum to %out : !fir.ref<f32>\nreturn",
)  # fmt: skip

ANSWERS = [
    right("01.moves", "%c1 %c8 %1"),
    right("01.globals", "%1 %2"),
    wrong("01.clone", edited(START, "@gain :", "@gain constant :"), "not-cloned"),
    wrong("01.clone", edited(SOLUTION, "@gain constant", "@gain"), "live-in", value="%address"),
    wrong("01.clone", without_region(SOLUTION), "region-changed"),
    wrong("01.clone", moved(SOLUTION, "store %two", "return"), "behaves-differently", now=[2.0]),
    wrong("01.clone", edited(SOLUTION, "  return", "fir.store %two to %address : !fir.ref<f32>\nreturn"), "writes-global"),
    wrong("01.clone", edited(SOLUTION, "@gain constant", "@gain parameter"), "unknown-op", op="fir.global", line=1),
    wrong("01.clone", edited(SOLUTION, "fir.store %two to %out", "toy.use %two, %out"), "unknown-op", op="toy.use", line=8),
    wrong("01.clone", edited(SOLUTION, "%gain, %two", "%two, %gain"), "region-changed", line=11),
    wrong("01.clone", ADDS_THE_OLD_VALUE, "behaves-differently", now=[-4.25]),
    right("01.clone", edited(SOLUTION, "fir.store %two to %out : !fir.ref<f32>", "%unused = arith.negf %two : f32")),
    wrong("01.clone", edited(SOLUTION, "1.5", "3.0", "constant 2.0", "constant 1.0"), "not-only-added", op="arith.constant"),
    right("01.clone", edited(SOLUTION, "@gain constant", "@gain {acc.declare = #acc.declare<dataClause = acc_copyin>}")),
    wrong("01.clone", edited(SOLUTION, "@twice_the_gain", "@other"), "function-gone"),
]  # fmt: skip
