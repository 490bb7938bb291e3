"""Lesson 10's programs, and a host that launches a learner's kernel in any shape."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...driver.loading import load, parse, read_module
from ...exercises import Complaint, Exercise, line_of, unreadable_op
from ...ir import Error, Module, Source, print_ir, unknown_name
from ...sim import Simulation, simulate
from ...sim.judge import judge
from ...widgets.markup import count
from ...widgets.thread_map import ThreadMap, thread_writes

FOLDER = Path(__file__).with_name("programs")
MAX_STEPS = 200_000  # a loop that never ends is stopped within a second or so

# The first line counts as line 0, so that an error has the line number of the learner's text.
MODULE = """module attributes {{gpu.container_module}} {{ gpu.module @main_kernel {{
{kernel}
}}
{host}
}}"""
HOST = """func.func @main(%a: {type}) {{
  %one = arith.constant 1 : index
  %blocks = arith.constant {blocks} : index
  %threads = arith.constant {threads} : index
  %dev = acc.copyin varPtr(%a : {type}) -> {type} {{dataClause = #acc<data_clause acc_copy>, name = "a"}}
  acc.kernel_environment dataOperands(%dev : {type}) {{
    gpu.launch_func @main_kernel::@main_kernel blocks in (%blocks, %one, %one)
        threads in (%threads, %one, %one) args(%dev : {type})
  }}
  acc.copyout accPtr(%dev : {type}) to varPtr(%a : {type}) {{name = "a"}}
  return
}}"""


def program(name: str) -> Module:
    """One of the lesson's programs. A name that ends in `.gpu` is LLVM's stored output."""
    paths = {path.stem: path for path in sorted(FOLDER.glob("*.mlir"))}
    if name not in paths:
        raise unknown_name("program", str(name), paths)
    return load(paths[name])


def read_kernel(kernel: str, host: str = "") -> Module:
    if not isinstance(kernel, str):
        raise Error(
            "give the kernel as text, from `gpu.func` to its closing brace", code="wrong-type"
        )
    try:
        return read_module(Source("your kernel", MODULE.format(kernel=kernel, host=host), 0))
    except Error as error:
        if error.place and not 1 <= error.place.position[0] <= kernel.count("\n") + 1:
            parse(kernel, "your kernel")  # a brace too many or too few shows in the text alone
        raise


def array_length(kernel: str) -> int:
    for op in read_kernel(kernel).walk():
        if op.name == "gpu.func" and op.symbol == "main_kernel" and len(op.body.args) == 1:
            type = op.body.args[0].type
            length = type.shape[0] if type.kind == "memref" and type.shape else None
            if length and str(type) == f"memref<{length}xi32>":
                return length
    raise Error(
        "keep the line `gpu.func @main_kernel(...) kernel {` as it was", code="kernel-header"
    )


def launch(kernel: str, blocks: int, threads: int, values: Sequence[int] = ()) -> Simulation:
    """Run a kernel on an array `a`, which holds 1, 2, 3 and so on unless `values` are given."""
    if not all(type(size) is int and size > 0 for size in (blocks, threads)):
        raise Error("blocks and threads must be whole numbers above 0")
    length = array_length(kernel)
    host = HOST.format(type=f"memref<{length}xi32>", blocks=blocks, threads=threads)
    array = list(values or range(1, length + 1))
    module = read_kernel(kernel, host)
    main = next(op for op in module.children() if op.symbol == "main")
    for op in main.walk():
        op.place = None  # the learner's text has no such line
    return simulate(module, "main", [array], max_steps=MAX_STEPS)


@dataclass(kw_only=True, repr=False)
class FixKernel(Exercise):
    """Edit a kernel until it does what its source does, in several shapes and on other data."""

    start: str
    answer: str  # it does what the source does
    shapes: Sequence[tuple[int, int]]  # blocks and threads; the first is the source's own
    race_advice: str = ""  # in place of the simulator's, where a barrier is not the cure

    def is_blank(self, answer: Any) -> bool:
        if super().is_blank(answer) or (isinstance(answer, str) and not answer.strip()):
            return True
        return print_ir(read_kernel(answer)) == print_ir(read_kernel(self.start))

    def model_answer(self) -> str:
        return self.answer

    def judge(self, answer: Any) -> Complaint | None:
        if complaint := unreadable_op(read_kernel(answer)):
            return complaint
        length = array_length(self.start)
        if array_length(answer) != length:
            return Complaint("other-array", f"Keep the kernel's argument a `memref<{length}xi32>`.")
        for number, (blocks, threads) in enumerate(self.shapes):
            values = [(number + 1) * index + 1 + 10 * number for index in range(length)]
            done = launch(answer, blocks, threads, values)
            right = launch(self.answer, 1, 1, values)
            complaint = wrong_result(done, values, right, self.race_advice)
            if number == 0:
                complaint = complaint or uneven_work(done, blocks * threads)
            if complaint:
                text = (
                    f"With {count(blocks, 'block')} of {count(threads, 'thread')}: {complaint.text}"
                )
                return Complaint(complaint.code, text, shape=(blocks, threads), **complaint.fields)
        return None


def wrong_result(
    done: Simulation, values: list[int], right: Simulation, race_advice: str
) -> Complaint | None:
    verdict = judge(right, done)
    if verdict.same:
        return None
    if not verdict.different:
        return Complaint("cannot-tell", f"the simulator cannot run it to its end: {done.fault}")
    if finding := verdict.finding:
        if finding.kind == "race" and race_advice:
            finding = finding._replace(advice=race_advice)
        return Complaint("finding", str(finding), kind=finding.kind, advice=finding.advice)
    if verdict.code != "arguments":
        return Complaint("behaves-differently", f"{verdict}.")
    [wanted] = verdict.was
    [got] = verdict.now
    wrong = [index for index, value in enumerate(wanted) if got[index] != value]
    first = wrong[0]
    stores = [line_of(write.op) for write in thread_writes(done) if write.index == (first,)]
    text = (
        f"`a[{first}]` starts as {values[first]} and should end as {wanted[first]}, but ends as "
        f"{got[first]}. {who_stores(stores)} "
        f"That makes {count(len(wrong), 'wrong element')} of {len(wanted)}."
    )
    return Complaint("wrong-elements", text, count=len(wrong), stores=stores)


def who_stores(lines: list[int | None]) -> str:
    if not lines:
        return "Nothing stores to it."
    places = " and ".join(f"line {line}" for line in dict.fromkeys(lines))
    if len(lines) == 1:
        return f"It is stored once, in {places}."
    return f"It is stored {len(lines)} times, in {places}."


def uneven_work(done: Simulation, threads: int) -> Complaint | None:
    """The right result is easy to get on one thread, and is then no fix.

    An element counts for a thread only if no other writes it, so to store a value again is no work.
    """
    writers = ThreadMap(done).writers.values()
    shares = Counter(next(iter(names)) for names in writers if len(names) == 1)
    if len(shares) < threads:
        text = (
            f"the result is right, but the work is done by {len(shares)} of the {threads} threads. "
            "Each should have elements that it alone stores."
        )
        return Complaint("idle-threads", text, busy=len(shares))
    if max(shares.values()) > shares.total() / 2:
        text = "the result is right, but one thread stores most of the elements. Share them out."
        return Complaint("uneven", text)
    return None
