"""The exercises of lesson 10, on compute regions, blocks and threads."""

from ...exercises import Choose, Exercise, LessonFiles, TickBox
from ...passes import apply
from ...sim import simulate
from ...widgets.thread_map import thread_writes
from . import FixKernel, program

# The kernels to fix are those of programs/*.gpu.mlir, with named values and without unused ids.
read = LessonFiles(__file__).read


def region_inputs() -> dict[str, TickBox]:
    """Some values of the host, and whether the pass hands each to the compute region."""
    run = apply(program("nest"), "acc-compute-lowering")
    construct = next(op for op in run.input.walk() if op.name == "acc.parallel")
    used = {value.name for value in construct.live_ins()}
    region = next(op for op in run.result.walk() if op.name == "acc.compute_region")
    passed = {value.name for value in region.operands}

    def box(name: str, meaning: str) -> TickBox:
        reason = "No op inside the construct uses it."
        if name in passed:
            reason = "The body uses it, and it is no constant, so it is passed in."
        elif name in used:
            reason = "The body uses it, but it is a constant, so the region gets a clone."
        return TickBox(f"{name}, {meaning}", name in passed, reason)

    meanings = {
        "%c6": "the bound of the vector loop",
        "%x": "the number to store",
        "%a": "the host's array",
        "%dev": "the device's array",
    }
    return {name: box(name, meaning) for name, meaning in meanings.items()}


def one_threads_share() -> dict[str, TickBox]:
    """Some iterations of the nest, and the thread that the simulator saw run each."""
    writes = {write.index[0]: write for write in thread_writes(simulate(program("nest_launch")))}
    boxes = {}
    for i, j, k in [(0, 1, 1), (0, 1, 2), (0, 3, 5), (1, 1, 1), (2, 2, 1), (2, 3, 1)]:
        write = writes[(i * 4 + j) * 6 + k]
        gang = write.block[0]
        lane, worker = write.thread[:2]
        boxes[f"a{i}{j}{k}"] = TickBox(
            f"i = {i}, j = {j}, k = {k}",
            (gang, worker, lane) == (0, 1, 1),
            f"Gang {gang}, worker {worker}, lane {lane} runs it.",
        )
    return boxes


EXERCISES: dict[str, Exercise] = {
    "inputs": Choose(
        task="Tick each value of `nest` that will be in the `ins` of the compute region.",
        options=region_inputs,
        advice="Ask of each whether the loops use it, and whether it could be made again inside.",
        hints=[
            "Only a live-in has to get into the region.",
            "As in lesson 1, a constant is cheaper to make than to pass.",
        ],
        lesson="The `ins` are the live-ins that are left, and will be the kernel's arguments.",
    ),
    "share": Choose(
        task="There are 2 gangs, of 2 workers, of 4 lanes. Tick each iteration that lane 1 of "
        "worker 1 of gang 0 runs.",
        options=one_threads_share,
        advice="Write down the values that each of the three counters takes on this thread.",
        hints=[
            "Each counter starts at the thread's own number at that level.",
            "`%i` and `%j` go up by 2, and `%k` by 4.",
        ],
        lesson="This thread has i in {0, 2}, j in {1, 3} and k in {1, 5}: eight iterations.",
    ),
    "stride": FixKernel(
        task="Make the kernel double all 50 elements, each once, however many blocks and threads "
        "there are. Keep all threads at work.",
        start=read("stride.mlir"),
        answer=read("stride.solution.mlir"),
        shapes=[(3, 4), (2, 3), (7, 12), (1, 1), (2, 32)],
        race_advice="Two threads have the same element, and no barrier cures that. Check where "
        "each loop starts, its step, and the index.",
        hints=[
            "The source has two loops: over 5 rows, and over the 10 elements of a row. "
            "Both have to come back.",
            "The outer one is `scf.for %g = %block to %c5 step %blocks { ... }`, and `%row` is then "
            "made from `%g`. The inner one does the same with threads.",
        ],
        lesson="A strided loop also protects against too many threads: for one that starts past "
        "the bound, it runs no iteration.",
    ),
    "barrier": FixKernel(
        task="Take the races out of the kernel. It is launched as one block, first of 8 threads and "
        "then of other sizes, and the threads must share the loop.",
        start=read("barrier.mlir"),
        answer=read("barrier.solution.mlir"),
        shapes=[(1, 8), (1, 3), (1, 12), (1, 1)],
        hints=[
            "The first and the last part should run once. Put each into an `scf.if` that only "
            "thread 0 enters.",
            "Each part reads what the part before it wrote, perhaps on another thread. That takes "
            "two barriers, in places that every thread reaches.",
            "For other sizes, the middle part needs its loop back: from `%thread` to `%c8`, by "
            "`%threads`.",
        ],
        lesson="One lane, a barrier, a strided loop, a barrier, one lane: `acc-cg-to-gpu` makes the "
        "same, once its input is marked and divided.",
    ),
}
