from acclab.course.kernels.exercises import EXERCISES, read
from tests.course.answers import edited, right, unattempted, wrong

LOSES = read("stride.mlir")
STRIDED = read("stride.solution.mlir")
RACES = read("barrier.mlir")
ORDERED = read("barrier.solution.mlir")
HEAD = LOSES.partition("  %row")[0]
INNER_LOOP = "%v = %thread to %c10 step %threads"
TOUCH = """%line = arith.muli %block, %c10 : index
%own = arith.addi %line, %thread : index
%own_value = memref.load %a[%own] : memref<50xi32>
memref.store %own_value, %a[%own] : memref<50xi32>"""
FROM_INDEX = "%k = arith.index_cast %i : index to i32\n%one = arith.constant 1 : i32\n%old = arith.addi %k, %one : i32"
SECOND_BARRIER = "  gpu.barrier\n  scf.if"
FLAT = HEAD + """
      %c50 = arith.constant 50 : index
      %before = arith.muli %block, %threads : index
      %start = arith.addi %before, %thread : index
      %all = arith.muli %blocks, %threads : index
      scf.for %i = %start to %c50 step %all {
        %old = memref.load %a[%i] : memref<50xi32>
        %new = arith.addi %old, %old : i32
        memref.store %new, %a[%i] : memref<50xi32>
      }
      gpu.return
    }"""  # fmt: skip
OLD_LINES_LEFT = edited(STRIDED, "  gpu.return\n}\n", LOSES.removeprefix(HEAD))
TOKEN_STORES = edited(
    ORDERED,
    "scf.for %i = %thread to %c8 step %threads",
    "%c1 = arith.constant 1 : index\n%end = arith.select %is_first, %c8, %c0 : index\nscf.for %i = %c0 to %end step %c1",
    "gpu.return",
    "gpu.barrier\n%own = memref.load %a[%thread] : memref<10xi32>\nmemref.store %own, %a[%thread] : memref<10xi32>\ngpu.return",
)


def on_one_thread(ending):
    """STRIDED's work, all done by the first thread."""
    return edited(
        STRIDED,
        "  scf.for %g = %block to %c5 step %blocks", "%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n%id = arith.addi %block, %thread : index\n%is_first = arith.cmpi eq, %id, %c0 : index\nscf.if %is_first {\nscf.for %g = %c0 to %c5 step %c1",
        INNER_LOOP, "%v = %c0 to %c10 step %c1",
        "  gpu.return", f"}}\n{ending}\ngpu.return",
    )  # fmt: skip


ANSWERS = [
    right("10.inputs", ["%x", "%dev"]),
    right("10.share", ["a011", "a035", "a231"]),

    unattempted("10.stride", LOSES + "// hm"),
    right("10.stride", FLAT),
    wrong("10.stride", edited(STRIDED, "to %c5 step %blocks", "to %c5 step %c5"), "wrong-elements", count=20),
    wrong("10.stride", edited(STRIDED, "gpu.block_dim x", "arith.constant 4 : index"), "wrong-elements", shape=(2, 3)),
    wrong("10.stride", edited(STRIDED, "to %c5", "to %c10"), "finding"),
    wrong("10.stride", HEAD + "gpu.return }", "wrong-elements", count=50),
    wrong("10.stride", on_one_thread(""), "idle-threads", busy=1),
    wrong("10.stride", on_one_thread(TOUCH), "finding", kind="race"),
    wrong("10.stride", edited(STRIDED, "%old = memref.load %a[%i] : memref<50xi32>", FROM_INDEX), "wrong-elements", shape=(2, 3)),
    wrong("10.stride", edited(STRIDED, "step %threads", "step %thread"), "finding", shape=(3, 4)),
    wrong("10.stride", edited(STRIDED, "step %threads", "step %blocks"), "finding", advice=EXERCISES["stride"].race_advice),
    wrong("10.stride", ORDERED, "other-array"),
    wrong("10.stride", edited(STRIDED, "main_kernel", "mine"), "error", error="kernel-header"),
    wrong("10.stride", OLD_LINES_LEFT, "wrong-elements", count=12, stores=[15, 22]),
    wrong("10.stride", edited(STRIDED, "    }\n", ""), "error"),
    wrong("10.stride", edited(STRIDED, "memref.store %new,", "toy.store %new,"), "unknown-op", line=15),
    wrong("10.stride", 3, "error", error="wrong-type"),

    unattempted("10.barrier", RACES + "// hm"),
    wrong("10.barrier", edited(RACES, "  // ", "  gpu.barrier // "), "finding", kind="race"),
    wrong("10.barrier", edited(ORDERED, "  gpu.barrier\n  scf.for", "  scf.for"), "finding", kind="race"),
    wrong("10.barrier", edited(ORDERED, SECOND_BARRIER, "  scf.if"), "finding", kind="race"),
    wrong("10.barrier", edited(ORDERED, "  }\n  gpu.barrier\n  scf.for", "  gpu.barrier\n  }\n  scf.for"), "finding"),
    wrong("10.barrier", TOKEN_STORES, "idle-threads", busy=1),
    wrong("10.barrier", edited(ORDERED, "step %threads", "step %c8"), "wrong-elements", shape=(1, 3)),
]  # fmt: skip
