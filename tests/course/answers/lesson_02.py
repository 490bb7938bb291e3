"""Answers to the exercises of lesson 2."""

from acclab.course.converts.exercises import read

from . import edited, moved, right, without_region, wrong

MERGE = read("merge.mlir")
HIDE = read("hide.mlir")
BREAKS = read("breaks.mlir")
VERSIONS = read("versions.mlir")


def before_region(text, line):
    return edited(text, "  acc.serial", f"{line}\nacc.serial")


ANSWERS = [
    wrong("02.merge", edited(MERGE, "subi %b, %a", "addi %a, %b"), "not-merged", erased=0),
    wrong("02.merge", edited(MERGE, "subi %a, %b", "subi %b, %a"), "region-changed"),
    wrong("02.merge", without_region(MERGE), "region-changed"),
    wrong("02.merge", before_region(MERGE, "%dead = arith.subi %a, %b : i32"), "not-merged", erased=1),
    wrong("02.merge", edited(MERGE, "  return", "%late = arith.subi %a, %b : i32\nfir.store %late to %host : !fir.ref<i32>\nreturn"), "not-merged"),
    wrong("02.hide", edited(HIDE, "f32", "i64"), "live-in"),
    wrong("02.hide", edited(HIDE, "i32", "!fir.ref<i32>", "f32", "!fir.ref<i8>", "f64", "i64"), "live-in"),
    wrong("02.hide", moved(HIDE, "%cast =", "%number ="), "not-only-types"),
    wrong("02.hide", without_region(HIDE), "not-only-types"),
    right("02.breaks", edited(BREAKS, "convert %x : (!fir.ref<i32>)", "convert %log : (!fir.ref<i64>)")),
    wrong("02.breaks", moved(BREAKS, "%bits =", "acc.serial"), "wrong-without-passes", finding="host-address"),
    wrong("02.breaks", before_region(BREAKS, "%dead = fir.convert %x : (!fir.ref<i32>) -> i64"), "rule-unused"),
    wrong("02.breaks", before_region(BREAKS, "%dead = fir.convert %answer : (i32) -> i64"), "rule-unused"),
    wrong("02.breaks", without_region(BREAKS), "rule-unused"),
    wrong("02.versions", moved(VERSIONS, "%words =", "%third ="), "versions-agree", live_ins="%bytes"),
    wrong("02.versions", without_region(VERSIONS), "not-only-moved"),
]  # fmt: skip
