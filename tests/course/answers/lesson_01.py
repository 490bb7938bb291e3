"""Answers to the exercises of lesson 1."""

from acclab.course.live_ins.exercises import read

from . import edited, moved, right, without_region, wrong

START = read("clone.mlir")
SOLUTION = read("clone.solution.mlir")

ANSWERS = [
    right("01.moves", "%c1 %c8 %1"),
    right("01.globals", "%1 %2"),
    wrong("01.clone", edited(START, "@gain :", "@gain constant :"), "not-cloned"),
    wrong("01.clone", edited(SOLUTION, "@gain constant", "@gain"), "live-in", value="%address"),
    wrong("01.clone", without_region(SOLUTION), "region-changed"),
    wrong("01.clone", moved(SOLUTION, "store %two", "return"), "behaves-differently", now=[2.0]),
    wrong("01.clone", edited(SOLUTION, "  return", "fir.store %two to %address : !fir.ref<f32>\nreturn"), "writes-global"),
]  # fmt: skip
