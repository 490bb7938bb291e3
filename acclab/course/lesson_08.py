"""Lesson 8: four bug reports on the compiler in `buggy.py`. A fix counts if the program then behaves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..ir import Error, Module, Op, unknown_name
from ..ir.interfaces import OFFLOAD_REGION
from ..loading import load, parse
from ..passes import Run, apply
from ..sim import compare
from .buggy import Compiler, compiler, hoist_nested, inline_privates
from .exercise import Exercise, Predict, Write
from .source import cell_source

# Nothing that is hoisted from this loop does harm.
HARMLESS = """
func.func @harmless(%a: !fir.ref<!fir.array<2xi32>>, %out: !fir.ref<i32>, %n: i32) {
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %c1 step %c1 {
    %on_host = fir.coordinate_of %a, %c1 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    fir.store %n to %on_host : !fir.ref<i32>
    acc.serial {
      %square = arith.muli %n, %n : i32
      fir.store %square to %out : !fir.ref<i32>
      acc.yield
    }
  }
  return
}
"""


@dataclass(kw_only=True, repr=False)
class Blame(Exercise):
    """Name the first pass after which an example misbehaves."""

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
            return f"After {name} the program still behaves. Look later in the list."
        return f"The program misbehaves before {name} has run. Look earlier in the list."


def misbehaviour(mended: Compiler, program: Module) -> str | None:
    run = mended.compile(program)
    if failure := next((remark for remark in run.remarks if remark.kind == "Failure"), None):
        return f"In {failure.pass_name}, {failure}."
    if not (found := compare(run)).same:
        return f"{found}."
    for op in run.result.walk():
        if op.name in ("acc.private", "acc.reduction"):
            return f"`{op}` is still there, and no later pass can turn it into code."
        if compiler.rules.has(op, OFFLOAD_REGION) and len(op.children()) > 2:
            return f"`{op}` is no longer outlined, so no GPU could run it."
    return None


def mend(
    example: str, also: Callable[[Compiler], str | None] = lambda mended: None, **told: Any
) -> Write:
    """The exercise of making an example behave. `also` rules out fixes that only hide the symptom."""

    def goal(mended: Any) -> str | None:
        if not isinstance(mended, Compiler):
            raise Error("give a compiler, from compiler.with_pass(...) or compiler.with_rules(...)")
        return misbehaviour(mended, load(example)) or also(mended)

    return Write(goal=goal, blank=lambda mended: mended is compiler, names=NAMES, **told)


def named(module: Module, name: str) -> list[Op]:
    return [op for function in module.functions() for op in function.walk() if op.name == name]


def frees_the_copy(mended: Compiler) -> str | None:
    result = mended.compile(load("spare_row")).result
    expected = apply(load("spare_row"), "acc-recipe-materialization").result
    if len(named(result, "fir.freemem")) < len(named(expected, "fir.freemem")):
        return "It prints 42, but no `fir.freemem` frees the copy: each launch leaks device memory."
    return None


def still_hoists(mended: Compiler) -> str | None:
    in_parallel = parse(repr(load("two_steps")).replace("acc.serial", "acc.parallel"), "two_steps")
    if complaint := misbehaviour(mended, in_parallel):
        return f"That mends `serial`. But with `parallel` in its place, {complaint}"
    for program in (load("two_steps"), in_parallel):
        run = mended.compile(program, stop_before="inline-privates")
        for op in named(run.result, "fir.array_coor"):
            if left := [r for r in run.remarks_on(op) if r.message.startswith("moved out of acc.")]:
                return f"It prints 42, but by luck, since the cause is still there: {left[0]}."
    run = mended.compile(parse(HARMLESS))
    for op in [*named(run.input, "fir.coordinate_of"), *named(run.input, "arith.muli")]:
        said = [remark for remark in run.remarks_on(op) if remark.pass_name == "hoist-nested"]
        if not any(remark.action == "moved" for remark in said):
            reason = said[0] if said else f"{op} stays in the loop"
            return f"The program works, but the fix forbids too much. In another program, {reason}."
    return None


def was_hoisted(run: Run, op: Op) -> bool:
    return any(remark.action == "moved" for remark in run.remarks_on(op))


NAMES = {"compiler": compiler}

DESTROY_LAST = (
    cell_source(inline_privates)
    .replace("import start_of", "import before, start_of")
    .replace('"destroy", point', '"destroy", before(construct.body.last)')
)
ALWAYS_COPY = """
from acclab.course.buggy import clauses, retire
from acclab.passes.recipe_inlining import Recipe
from acclab.passes.recipes import reduce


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
            "Memory was used after it was freed. The Fortran frees nothing, so who does?",
            "Which region of a recipe frees memory, and which clause of this program has a recipe?",
        ],
        lesson="Now confirm it, and find the op.",
        example="spare_row",
    ),
    "freed": mend(
        "spare_row",
        frees_the_copy,
        task="Mend the compiler, so that `spare_row` prints 42 and leaks no memory.",
        hints=[
            "In the explorer, compare the places of `fir.freemem` and of the store of 42.",
            "The pass inlines init and destroy at the same point. Where does destroy belong?",
            "The last op of the region is `construct.body.last`. Import `before` from `acclab.passes`.",
        ],
        lesson="LLVM put destroy code at the wrong point too. Pull request 203990 mended that, and "
        "added the tests that would have caught it.",
        source=DESTROY_LAST + "\n\nanswer = compiler.with_pass(inline_privates)",
    ),
    "total": mend(
        "bonus",
        task="Mend the compiler, so that `bonus` prints 42.",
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
            "In this compiler, ops that compute addresses count as pure. One that leaves can free another.",
        ],
        lesson="The live-in pass brings the convert back, but not `%21`. Which clause does that get?",
        example="two_steps",
        passes=[hoist_nested],
        rules=compiler.rules,
        choices=lambda program: [op for op in named(program, "acc.serial")[0].body if op.results],
        happens=was_hoisted,
    ),
    "address": mend(
        "two_steps",
        still_hoists,
        task="Mend the compiler, so that `two_steps` prints 42, with `parallel` as well as `serial`. "
        "Arithmetic should still leave a region, and addresses a plain loop.",
        hints=[
            '`run.why("%21", "_QQmain")` says that no op objected. Which op should have?',
            "Write an `acclab.OperationMove`, as in lesson 3, and attach it to each kind of region.",
            "Refuse a candidate if `value.type.is_address` for one of its `operands` or `results`.",
        ],
        lesson="With only `a(2)` as its live-in, the region got only `a(2)`. Pull request 193099 made "
        "such a fix two weeks after LICM had learned to reach into regions.",
        source=ADDRESSES_STAY,
    ),
    "rank": mend(
        "column_sums",
        task="Mend the compiler, so that `column_sums` compiles and prints 42.",
        hints=[
            "Stop before outlining, and find the op that gives the slice its last two operands. Where is it?",
            '`cse` made it a live-in, so it becomes an argument. Ask `run.why("fir.undefined")`.',
            "Like a shape, it has to be made again inside. Which interface says so?",
        ],
        lesson="Pull request 188325 attached that interface. The pass that tripped was not the one "
        "to mend: the fault was a missing cell in the table.",
        source=UNDEFINED_INSIDE,
    ),
}
