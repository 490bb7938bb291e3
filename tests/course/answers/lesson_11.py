from acclab.course import cpp
from acclab.course.cpp.exercises import RUN_LINE
from tests.course.answers import edited, needing, right, unattempted, wrong

TEST = cpp.read("test.mlir")
NAME = "op->getName().getStringRef()"
WHOLE_TEST = cpp.read("test.solution.mlir")


def also(test):
    """The lesson's condition, with one more reason to come in."""
    return cpp.CONDITION.replace("  return isa", f"  if ({test})\n    return true;\n  return isa")


def checking(*lines):
    return TEST.replace("// CHECK: fir.convert\n", "".join(f"// {line}\n" for line in lines))


ANSWERS = [
    right("11.comes_in", "%eight %shape"),

    unattempted("11.condition", f"\n{cpp.CONDITION}\n"),
    unattempted("11.condition", " "),
    *needing(
        "mlir_headers",
        right("11.condition", also('op->getName().stripDialect() == "convert"')),
        wrong("11.condition", also("isMemoryEffectFree(op)"), "comes-in", op="arith.addi"),
        wrong("11.condition", also('op->getName().getStringRef() == "convert"'), "live-in", op="fir.convert"),
        wrong("11.condition", also(f'{NAME} != "fir.load" && {NAME} != "arith.addi"'), "comes-in"),
        wrong("11.condition", also(f'{NAME} == "fir.convert" && op->getResult(0).getType().isInteger()'), "live-in", op="fir.convert"),
        wrong("11.condition", also(f'{NAME} == "fir.convert" || {NAME}.starts_with("acc.")'), "comes-in", op="acc.attach"),
        wrong("11.condition", also(f'{NAME} == "fir.convert" || op->getNumRegions() > 0'), "comes-in", op="fir.do_loop"),
        wrong("11.condition", also("isa<fir::ConvertOp>(op)"), "error", error="cpp-error"),
    ),

    unattempted("11.test", f"\n{TEST}\n"),
    right("11.test", checking("CHECK: fir.load", "CHECK: acc.serial", "CHECK: fir.convert")),
    wrong("11.test", checking("CHECK: acc.serial"), "passes-before"),
    wrong("11.test", checking("CHECK: fir.convert", "CHECK: acc.serial"), "fails"),
    wrong("11.test", checking("CHECK: acc.serial", "CHECK: fir.convert"), "passes-with-loads"),
    wrong("11.test", edited(WHOLE_TEST, RUN_LINE, "// RUN: true"), "run-line"),
    wrong("11.test", edited(WHOLE_TEST, "%old : i64", "%gone : i64"), "error"),
    wrong("11.test", edited(WHOLE_TEST, "%[[OLD:.*]] =", r"%{{\d+}} =", ", %[[OLD]]", ""), "fails"),
    wrong("11.test", 42, "run-line"),
]  # fmt: skip
