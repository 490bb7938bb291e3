"""Judges a fix to lesson 8's compiler by what the programs that it compiles then do."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from ...ir import Error, Module, Op, print_ir
from ...ir.interfaces import OFFLOAD_REGION
from ...passes import Rewriter
from ...sim import compare
from ...testing.learner_code import describe
from ...testing.trial import SIZES, Subject, generated
from ..trial import lesson_examples, listing, whole_programs
from . import Compiler, compiler
from . import programs as clause_programs

Family = Callable[[], Iterable[Module]]


@cache
def family_subjects(family: Family) -> list[Subject]:
    return [Subject(program) for program in family()]


def subjects(family: Family) -> Iterator[Subject]:
    """Programs like the report come first, and the large ones last."""
    yield from family_subjects(family)
    yield from family_subjects(clause_programs.with_loaded_values)
    yield from generated(SIZES[-1])
    yield from lesson_examples()
    yield from whole_programs()


def at(op: Op) -> str:
    return f" (at {op.place})" if op.place else ""


def misbehaviour(fixed: Compiler, on: Subject) -> str | None:
    """What is wrong with the way that a compiler compiles one program."""
    try:
        run = fixed.compile(on.program)
    except Error as error:
        return str(error)
    except Exception as error:  # a learner's pass or model may raise anything
        return f"Your code raised {describe(error)}"
    for stage in run.stages:
        for remark in stage.remarks:
            if remark.kind == "Failure":
                op = next(op for op in stage.module.walk() if op.id == remark.op)
                return f"In {stage.name}, {remark}{at(op)}."
    if on.behaviour:
        found = compare(run, max_steps=10 * on.behaviour.steps + 1000)
        if not found.same:
            return f"{found}."
        if (leaked := found.after.bytes_in_use - found.before.bytes_in_use) > 0:
            return (
                f"The result is right, but the program leaks {leaked} bytes: a copy is not freed."
            )
    for op in run.result.walk():
        if op.name in ("acc.private", "acc.reduction"):
            return f"`{op}` is still there{at(op)}, and no later pass can turn it into code."
        if compiler.rules.has(op, OFFLOAD_REGION) and not is_outlined(op):
            return f"`{op}` is no longer outlined{at(op)}, so no GPU could run it."
    return None


def is_outlined(construct: Op) -> bool:
    return [op.name for op in construct.children()[:-1]] == ["func.call"]


def output(fixed: Compiler, program: Module) -> str | None:
    """The compiled program as text, made quickly, with no record of stages. None if a pass fails."""
    module = program.copy()
    try:
        for each in fixed.passes:
            each.run(rewriter := Rewriter(module, fixed.rules, each.name))
            if any(remark.kind == "Failure" for remark in rewriter.remarks):
                return None
        return print_ir(module, renumber=True)
    except Exception:  # `misbehaviour` reports it
        return None


@dataclass
class Judge:
    """Looks for a program that the solution compiles well, and a fix does not.

    What the solution gets wrong too is the work of another report's fault.
    """

    solution: Compiler
    family: Family
    outputs: dict[Module, str | None] = field(default_factory=dict)  # the solution's

    def counterexample(self, fixed: Compiler) -> str | None:
        for each in subjects(self.family):
            if each.program not in self.outputs:
                self.outputs[each.program] = output(self.solution, each.program)
            if (text := output(fixed, each.program)) and text == self.outputs[each.program]:
                continue
            if (complaint := misbehaviour(fixed, each)) and not misbehaviour(self.solution, each):
                return f"{each.program.title} does not:\n{complaint}{listing(each.program)}"
        return None


def lost_hoisting(fixed: Compiler) -> str | None:
    """Find an op that could leave its loop without harm, and no longer does."""
    for each in family_subjects(clause_programs.with_invariants):
        try:
            run = fixed.compile(each.program, stop_before="inline-privates")
        except Exception:
            return f"{misbehaviour(fixed, each)}{listing(each.program)}"
        for op in run.result.walk():
            marked = op.results and op.results[0].name.startswith("%invariant")
            if marked and any(outer.has("loop") for outer in op.ancestors()):
                said = [r for r in run.remarks_on(op) if r.pass_name == "hoist-nested"]
                reason = said[0] if said else f"{op} stays in the loop"
                return f"the fix forbids too much. In the program below, {reason}.{listing(each.program)}"
    return None
