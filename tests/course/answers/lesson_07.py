from acclab.course.forwarding import first_attempt, read, second_attempt
from tests.course.answers import answer_in, edited, right, unattempted, wrong

BY_HAND = read("by_hand.mlir")
DONE = read("by_hand.solution.mlir")
ONE_NAME = read("fool.mlir")
TEST = read("test.mlir")
WHOLE_TEST = read("test.solution.mlir")
ASK = "aliases.modifier(op, address)"
IS_STORE = 'op.name == "fir.store"'
NOT_LOCAL = 'getattr(op.operands[1].op, "name", "") != "fir.alloca"'
HARMLESS = 'op.has("pure") or op.name in ("fir.load", "fir.alloca", "fir.address_of")'
WRITERS = [
    "fir.call", "func.call", "fir.if", "fir.do_loop", "scf.for", "fir.copy",
    "acc.copyout", "acc.update_host", "acc.atomic.write", "llvm.store", "omp.atomic.write",
]  # fmt: skip
SETTER = (
    "func.func @set(%r: !fir.ref<i32>, %v: i32) {\nfir.store %v to %r : !fir.ref<i32>\nreturn\n}\n"
)
KERNEL = "acc.kernels {\n    fir.store %new to %x : !fir.ref<i32>\n    acc.terminator\n  }"
WITH_A_CALL = edited(
    WHOLE_TEST + "func.func private @set(!fir.ref<i32>)",
    "--forward-stores", "--forward-stores --cse",
    KERNEL, "fir.call @set(%x) : (!fir.ref<i32>) -> ()",
    "CHECK: acc.kernels", "CHECK: fir.call",
)  # fmt: skip


def first(*changes):
    return answer_in(read("first.solution.py"), *changes)


def sound(*changes):
    return answer_in(read("sound.solution.py"), *changes)


def guarded(condition):
    """The test, with its second store under a condition `%if`."""
    branch = f"{condition}\nfir.if %if {{\nfir.store %new to %x : !fir.ref<i32>\n}}"
    return edited(WHOLE_TEST, KERNEL, branch, "CHECK: acc.kernels", "CHECK: fir.if")


def idle(rewriter):
    rewriter.module.walk()


def only_neighbours(rewriter):
    for op in rewriter.module.walk():
        if op.name == "fir.load":
            store = op.previous
            if store and store.name == "fir.store" and store.operands[1] is op.operands[0]:
                rewriter.replace(op, [store.operands[0]], "it was just stored")
            else:
                rewriter.refuse(op, "stays: no store is next to it")


ANSWERS = [
    wrong("07.by_hand", edited(BY_HAND, "%a, %b", "%one, %b"), "load-left"),
    wrong("07.by_hand", edited(DONE, "%two, %c, %two", "%two, %c, %one"), "differs", verdict="result"),
    wrong("07.by_hand", edited(DONE, "fir.store %one to %x : !fir.ref<i32>", ""), "other-edit"),
    wrong("07.by_hand", edited(DONE, "fir.load %z : !fir.ref<i32>", "arith.constant 9 : i32"), "other-edit", line=6),

    wrong("07.first", "forward_stores", "wrong-type"),
    wrong("07.first", idle, "load-left", value="%first"),
    wrong("07.first", only_neighbours, "load-left", value="%fourth"),
    wrong("07.first", first("stored[address] = value", "stored.setdefault(address, value)"), "miscompiles"),
    wrong("07.first", first("stored[address] = value", "stored = {address: value}"), "load-left"),
    wrong("07.first", first("[stored[op.operands[0]]]", "[stored.pop(op.operands[0])]"), "load-left"),
    wrong("07.first", first("[stored[op.operands[0]]]", "[list(stored.values())[0]]"), "miscompiles"),
    wrong("07.first", first("rewriter.blocks()", "rewriter.blocks()[:2]"), "load-left"),

    right("07.fool", SETTER + edited(ONE_NAME, "fir.store %two to %p : !fir.ref<i32>", "func.call @set(%p, %two) : (!fir.ref<i32>, i32) -> ()")),
    wrong("07.fool", edited(ONE_NAME, "constant 2", "constant 3"), "same", replaced=1),
    wrong("07.fool", edited(ONE_NAME, "constant 0", "constant 9"), "wrong-already"),

    right("07.sound", sound(ASK, f"{ASK} if {IS_STORE} else not ({HARMLESS})")),
    wrong("07.sound", first_attempt, "miscompiles"),
    wrong("07.sound", second_attempt, "miscompiles"),
    wrong("07.sound", only_neighbours, "load-left", value="%fourth"),
    wrong("07.sound", sound(ASK, "True"), "load-left"),
    wrong("07.sound", sound(ASK, f"not {ASK}"), "load-left"),
    *(
        wrong("07.sound", sound(ASK, forgets), "miscompiles")
        for forgets in [
            "False",
            f"op.regions or ({IS_STORE} and {NOT_LOCAL})",
            f"{ASK} and (not {IS_STORE} or {NOT_LOCAL})",
            f"not op.regions and {ASK}",
            f"not {IS_STORE} and {ASK}",
            f'{ASK} and (op.name != "fir.call" or address in op.operands)',
            f'{ASK} and (not {IS_STORE} or aliases.alias(op.operands[1], address) == "must")',
            f"{ASK} and (not {IS_STORE} or op.operands[1].op)",
            f"{ASK} and (not {IS_STORE} or op.operands[1].type == address.type)",
            *(f"op.name != {name!r} and {ASK}" for name in WRITERS),
        ]
    ),
    wrong("07.sound", sound("del stored[address]", "del stored[address]; break"), "miscompiles"),
    wrong("07.sound", sound("in list(stored)", "in list(stored)[-1:]"), "miscompiles"),
    wrong("07.sound", sound("in list(stored)", "in stored"), "raised"),
    wrong("07.sound", sound("stored[address] = value", "stored[value] = address"), "load-left"),
    wrong("07.sound", sound("rewriter.blocks()", "rewriter.blocks()[:2]"), "load-left"),
    wrong("07.sound", sound("        stored = {}\n", "", "    for block", "    stored = {}\n    for block"), "breaks-ir"),

    unattempted("07.test", TEST),
    right("07.test", WITH_A_CALL),
    right("07.test", guarded("%at = arith.constant 42 : i32\n%if = arith.cmpi eq, %old, %at : i32")),
    wrong("07.test", guarded("%if = arith.constant false"), "harmless"),
    wrong("07.test", edited(WHOLE_TEST, "store %new", "store %old"), "harmless"),
    wrong("07.test", edited(WHOLE_TEST, "// CHECK: return %[[GOT]]", "", "  }\n  %got", "  }\n%got = arith.addi %old, %new : i32\n%unused"), "harmless"),
    wrong("07.test", edited(WHOLE_TEST, KERNEL, "fir.store %new to %y : !fir.ref<i32>", "%new: i32", "%new: i32, %y: !fir.ref<i32>", "// CHECK: acc.kernels", ""), "fails", distinct_arguments=True),
    wrong("07.test", edited(TEST, "@forwards", "@f"), "no-hard-case"),
    wrong("07.test", edited(WHOLE_TEST, "// CHECK: %[[", "// ", "// CHECK: return %[[", "// "), "unchecked"),
    wrong("07.test", edited(WHOLE_TEST, "return %arg1", "return %value"), "fails", distinct_arguments=False),
    wrong("07.test", edited(WHOLE_TEST, "// CHECK-NOT: fir.load\n// CHECK: return %arg1", ""), "passes-idle"),
    wrong("07.test", edited(WHOLE_TEST, "--forward-stores", "--cse"), "other-pass"),
    wrong("07.test", edited(WHOLE_TEST, "--forward-stores", ""), "other-pass"),
    wrong("07.test", edited(WHOLE_TEST, "--forward-stores", "--forward-stores --nonsense"), "error"),
    wrong("07.test", edited(WHOLE_TEST, "--forward-stores", "forward-stores"), "other-pass"),
    wrong("07.test", edited(WHOLE_TEST, "opt %s", "opt"), "fails"),
    wrong("07.test", WHOLE_TEST + "// RUN: false", "error"),
    wrong("07.test", "// CHECK: fir.load", "error"),
    wrong("07.test", edited(WHOLE_TEST, "fir.store %new to %x : !fir.ref<i32>", ""), "no-hard-case"),
    right("07.test", edited(WHOLE_TEST, "// CHECK-LABEL: func.func @keeps", "// -----\n// CHECK-LABEL: func.func @keeps", "opt %s", "opt %s --split-input-file")),
]  # fmt: skip
