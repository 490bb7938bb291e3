"""Lesson 8: four bug reports on the compiler in `buggy.py`. `fixes.py` judges the answers."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ...driver.loading import load, parse
from ...exercises.kinds import Edit, Exercise, Predict, Write, find_all, only_moved, was_moved
from ...exercises.outcome import Complaint
from ...ir import Error, Module, header, unknown_name
from ...passes import apply
from ...sim import compare
from ...testing.trial import Subject
from ..source import cell_source
from . import Compiler, compiler, hoist_nested, inline_privates
from . import programs as clause_programs
from .fixes import Family, Judge, lost_hoisting, misbehaviour

# The loop of `two_steps`, cut down.
STEPS = """
func.func @steps(%a: !fir.ref<!fir.array<3xi32>>, %step: !fir.ref<i32>, %c1: index, %c2: index) {
  fir.do_loop %i = %c1 to %c2 step %c1 {
    acc.serial {
      %n = fir.load %step : !fir.ref<i32>
      %a2 = fir.coordinate_of %a, %c1 : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %twice = arith.addi %n, %n : i32
      %x = fir.convert %a2 : (!fir.ref<i32>) -> !fir.ref<!fir.array<?xi32>>
      fir.call @add_to_next(%x, %twice) : (!fir.ref<!fir.array<?xi32>>, i32) -> ()
      acc.yield
    }
  }
  return
}
func.func private @add_to_next(!fir.ref<!fir.array<?xi32>>, i32)
"""


@dataclass(kw_only=True, repr=False)
class Blame(Exercise):
    """Name the first pass after which an example goes wrong."""

    example: str

    def is_blank(self, answer: Any) -> bool:
        return super().is_blank(answer) or answer == ""

    def model_answer(self) -> str:
        return str(compare(compiler.compile(load(self.example))).pass_name)

    def judge(self, answer: Any) -> str | None:
        run, name = compiler.compile(load(self.example)), str(answer).replace("_", "-")
        names = [stage.name for stage in run.stages]
        if name not in names[1:]:
            raise unknown_name("pass", name, names[1:])
        if name == self.model_answer():
            return None
        if compare(run.input, run.stages[names.index(name)].module).same:
            return f"After {name} the program still works. Look later in the list."
        return f"The program already goes wrong before {name} has run. Look earlier in the list."


def fix(example: str, family: Family, **texts: Any) -> Write:
    """The exercise of fixing the compiler for an example, and so for its family of programs."""
    judge = cache(lambda: Judge(exercise.model_answer(), family))

    def goal(fixed: Any) -> str | None:
        if not isinstance(fixed, Compiler):
            raise Error("give a compiler, from compiler.with_pass(...) or compiler.with_rules(...)")
        if complaint := misbehaviour(fixed, Subject(load(example))):
            return complaint
        complaint = lost_hoisting(fixed) or judge().counterexample(fixed)
        return complaint and f"`{example}` works, but {complaint}"

    names = {"compiler": compiler}
    exercise: Write = Write(goal=goal, blank=lambda fixed: fixed is compiler, names=names, **texts)
    return exercise


def hoisted_steps() -> Module:
    return apply(parse(STEPS), hoist_nested, compiler.rules).result


def hoisted_by_hand(program: Module) -> Complaint | str | None:
    def places(module: Module) -> dict[str, list[str]]:
        return {header(op): [outer.name for outer in op.ancestors()] for op in module.walk()}

    if complaint := only_moved(parse(STEPS), program):
        return complaint
    if places(program) == places(hoisted_steps()):
        return None
    return (
        "`hoist-nested` leaves the ops in other places. It moves an op to just before the loop if "
        "the op is pure and uses nothing that is still defined in the loop."
    )


DESTROY_LAST = (
    cell_source(inline_privates)
    .replace("import start_of", "import before, start_of")
    .replace('"destroy", point', '"destroy", before(construct.body.last)')
)
ALWAYS_COPY = """
from acclab.course.buggy import Recipe, clauses, reduce, retire


def inline_reductions(rewriter):
    for clause, construct in clauses(rewriter, "reduction"):
        copy = reduce(Recipe(clause, clause.operands[0], rewriter), construct)
        retire(rewriter, clause, construct, copy, "that is the private copy")


answer = compiler.with_pass(inline_reductions)
"""
ADDRESSES_STAY = """
import acclab


class AddressesStay(acclab.OperationMove):
    def can_move_out_of(self, op, candidate):
        if candidate is None:
            return True
        return not any(value.type.is_address for value in candidate.operands + candidate.results)


rules = compiler.rules
for name in ["acc.serial", "acc.parallel", "acc.kernels"]:
    rules = rules.attach(name, "OperationMoveOpInterface", AddressesStay())
answer = compiler.with_rules(rules)
"""
UNDEFINED_INSIDE = """
rules = compiler.rules.attach("fir.undefined", "OutlineRematerializationOpInterface")
answer = compiler.with_rules(rules)
"""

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
        clause_programs.with_privates,
        task="Fix the compiler, so that `spare_row` prints 42 and leaks no memory.",
        hints=[
            "In the explorer, compare the places of `fir.freemem` and of the store of 42.",
            "The pass inlines init and destroy at the same point. Where does destroy belong?",
            "The last op of the region is `construct.body.last`. Import `before` from `acclab.passes`.",
        ],
        lesson="LLVM put destroy code at the wrong point too. Pull request 203990 fixed that, and "
        "added the tests that would have caught it.",
        source=DESTROY_LAST + "\n\nanswer = compiler.with_pass(inline_privates)",
    ),
    "total": fix(
        "bonus",
        clause_programs.with_reductions,
        task="Fix the compiler, so that `bonus` prints 42.",
        hints=[
            '`acclab.compare(run)` names the pass. Then ask `run.why("acc.reduction")`.',
            "If the body never reads the variable, the pass takes a short cut. Whose `score` gets the 12?",
            "A reduction always needs its copy and its combiner. Take the short cut out.",
        ],
        lesson="Flang 18 lost the first value of an OpenMP reduction on just such a body (LLVM issue "
        "71370). Tests of the usual form, `s = s + x`, cannot show this.",
        source=ALWAYS_COPY,
    ),
    "hoisted": Predict(
        task="Tick the ops of the region that `hoist-nested` takes out of the loop.",
        hints=[
            "It asks only: is the op pure, and is all that it uses defined outside the loop?",
            "In this compiler, ops that compute addresses count as pure. If one leaves, its users may too.",
        ],
        lesson="The live-in pass brings the convert back, but not `%21`. Which clause does that get?",
        example="two_steps",
        passes=[hoist_nested],
        rules=compiler.rules,
        choices=lambda program: [
            op for op in find_all(program, "acc.serial")[0].body if op.results
        ],
        happens=was_moved,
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
        start=STEPS,
        goal=hoisted_by_hand,
        answer=repr(hoisted_steps()),
    ),
    "address": fix(
        "two_steps",
        clause_programs.with_addresses,
        task="Fix the compiler, so that `two_steps` prints 42, and does so with `parallel` or "
        "`kernels` for `serial`. Ops on plain numbers must still be hoisted out of a region, and "
        "addresses out of a loop that holds no region.",
        hints=[
            '`run.why("%21", "_QQmain")` says that no op forbade the move. Which op should have?',
            "Write an `acclab.OperationMove`, as in lesson 3, and attach it to each compute construct.",
            "Refuse a candidate if `value.type.is_address` for one of its `operands` or `results`.",
        ],
        lesson="The region's live-in was `a(2)`, so only `a(2)` was copied to the device. Pull request "
        "193099 made such a fix two weeks after LICM began to hoist out of nested regions.",
        source=ADDRESSES_STAY,
    ),
    "rank": fix(
        "column_sums",
        clause_programs.with_slices,
        task="Fix the compiler, so that `column_sums` compiles and prints 42.",
        hints=[
            "Stop before outlining, and find the op that gives the slice its last two operands. Where is it?",
            '`cse` made it a live-in, so it becomes an argument. Ask `run.why("fir.undefined")`.',
            "Like a shape, it has to be rematerialized in the region. Which interface says so?",
        ],
        lesson="Pull request 188325 attached that interface. The error came from outlining, but no "
        "pass was wrong: an op lacked an interface.",
        source=UNDEFINED_INSIDE,
    ),
}
