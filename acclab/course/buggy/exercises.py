"""Lesson 8: four bug reports on its compiler. `fixes.py` judges the answers."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ...driver.loading import load, parse
from ...exercises import Complaint, Edit, Exercise, Write, cite, line_of, only_moved
from ...ir import Module, Op, header, unknown_name
from ...passes import apply
from ...sim import compare
from ...testing.programs.clause_bodies import with_privates, with_reductions
from ...testing.programs.region_borders import with_addresses, with_slices
from ...testing.trial import Family, Subject
from . import OWN, Compiler, compiler, read
from .fixes import FixSearch, lost_hoisting, lost_parts, misbehaviour


@dataclass(kw_only=True, repr=False)
class Blame(Exercise):
    """Name the first pass after which an example goes wrong."""

    example: str

    def is_blank(self, answer: Any) -> bool:
        return super().is_blank(answer) or answer == ""

    def model_answer(self) -> str:
        return str(compare(compiler.compile(load(self.example))).pass_name)

    def judge(self, answer: Any) -> Complaint | None:
        names = [step.name for step in compiler.passes]
        name = str(answer).replace("_", "-")
        if name not in names:
            raise unknown_name("pass", name, names)
        culprit = self.model_answer()
        if names.index(name) < names.index(culprit):
            text = f"After {name} the program still works. Look later in the list."
            return Complaint("too-early", text)
        if name != culprit:
            text = (
                f"The program already goes wrong before {name} has run. Look earlier in the list."
            )
            return Complaint("too-late", text)
        return None


def fix(example: str, family: Family, **texts: Any) -> Write:
    """The exercise of fixing the compiler for an example, and so for its family of programs."""
    search = cache(lambda: FixSearch(exercise.model_answer(), family))

    def goal(fixed: Any) -> Complaint | None:
        if not isinstance(fixed, Compiler):
            text = "Give a compiler, from compiler.with_pass(...) or compiler.with_rules(...)."
            return Complaint("wrong-type", text)
        if complaint := lost_parts(fixed) or misbehaviour(fixed, Subject(load(example))):
            return complaint
        if complaint := lost_hoisting(fixed) or search().counterexample(fixed):
            text = f"`{example}` works, but {complaint.text}"
            return Complaint(complaint.code, text, **complaint.fields)
        return None

    exercise: Write = Write(goal=goal, blank=lambda fixed: fixed is compiler, **texts)
    return exercise


def place(op: Op) -> list[str]:
    return [outer.name for outer in op.ancestors()]


def hoisted_by_hand(program: Module) -> Complaint | None:
    start = parse(read("hoist.mlir"))
    if complaint := only_moved(start, program):
        return complaint
    hoisted = apply(start, OWN["hoist-nested"], compiler.rules).result
    wanted = {header(op): place(op) for op in hoisted.walk()}
    for op in program.walk():
        if place(op) != wanted[header(op)]:
            return Complaint(
                "other-places",
                f"`hoist-nested` leaves {cite(op)} in another place. It moves an op to just before "
                "the loop if the op is pure and uses nothing that is still defined in the loop.",
                line=line_of(op),
            )
    return None


EXERCISES: dict[str, Exercise] = {
    "blame": Blame(
        task="From the symptom and the list of passes alone, name the pass that you suspect.",
        hints=[
            "Memory was used after it was freed. The Fortran frees nothing, so which pass adds a free?",
            "Which region of a recipe frees memory, and which clause of this program has a recipe?",
        ],
        lesson="Now confirm it, and find the op.",
        example="spare_row",
    ),
    "freed": fix(
        "spare_row",
        with_privates,
        task="Fix the compiler, so that `spare_row` prints 42 and leaks no memory. Mind that a region may "
        "have several blocks, and several ways out.",
        hints=[
            "In the explorer, compare the places of `fir.freemem` and of the store of 42.",
            "The pass inlines init and destroy at the same point. Where does destroy belong?",
            "Each block of `construct.regions[0].blocks` that has no `successors` is a way out. "
            "Destroy goes `before(block.last)`. Import `before` from `acclab.passes`.",
        ],
        lesson="LLVM put destroy code at the wrong point too. Pull request 203990 fixed that, and "
        "added the tests that would have caught it.",
        source=read("freed.solution.py"),
    ),
    "total": fix(
        "bonus",
        with_reductions,
        task="Fix the compiler, so that `bonus` prints 42.",
        hints=[
            '`acclab.compare(bonus_run)` names the pass. Then ask `bonus_run.why("acc.reduction")`.',
            "If the body never reads the variable, the pass takes a short cut. Whose `score` gets the 12?",
            "A reduction always needs its copy and its combiner. Take the short cut out.",
        ],
        lesson="Flang 18 lost the first value of an OpenMP reduction on just such a body (LLVM issue "
        "71370). Tests of the usual form, `s = s + x`, cannot show this.",
        source=read("total.solution.py"),
    ),
    "hoist": Edit(
        task="Do the job of `hoist-nested` by hand: move the lines that it takes out of the loop.",
        hints=[
            "It asks only: is the op pure, and is all that it uses defined outside the loop?",
            "In this compiler, ops that compute addresses count as pure. A load is not pure.",
            "Once an op has left, its users may be able to follow.",
        ],
        lesson="Later the live-in pass brings the convert back, but not the address of `a(2)`. "
        "Which clause does that address get?",
        start=read("hoist.mlir"),
        goal=hoisted_by_hand,
        answer=read("hoist.solution.mlir"),
    ),
    "address": fix(
        "two_steps",
        with_addresses,
        task="Fix the compiler, so that `two_steps` prints 42, and does so with `parallel` or "
        "`kernels` for `serial`. Ops on plain numbers must still be hoisted out of a region, and "
        "addresses out of a loop that holds no region.",
        hints=[
            '`steps_run.why("%21", "_QQmain")` says that no op forbade the move. Which op should have?',
            "Write an `acclab.OperationMove`, as in lesson 3, and attach it to each compute construct.",
            "Refuse a candidate if `value.type.is_address` for one of its `operands` or `results`.",
        ],
        lesson="The region's live-in was `a(2)`, so only `a(2)` was copied to the device. Pull request "
        "193099 made such a fix two weeks after LICM began to hoist out of nested regions.",
        source=read("address.solution.py"),
    ),
    "rank": fix(
        "column_sums",
        with_slices,
        task="Fix the compiler, so that `column_sums` compiles and prints 42. It must also compile "
        "a program whose host and region take the same column.",
        hints=[
            "Stop before outlining, and find the op that gives the slice its last two operands. Where is it?",
            '`cse` made it a live-in, so it becomes an argument. Ask `sums_run.why("fir.undefined")`.',
            "Like a shape, it has to be rematerialized in the region. Which interface says so?",
            "If both sides take the same column, `cse` merges one more op. It needs the same.",
        ],
        lesson="Pull request 188325 attached that interface to both ops. The error came from outlining, "
        "but no pass was wrong: an op lacked an interface.",
        source=read("rank.solution.py"),
    ),
}
