"""Judges a fix to lesson 8's compiler by what the trial's programs do once it has compiled them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ...exercises import Complaint
from ...ir import Error, Module, Op, print_ir
from ...ir.interfaces import OFFLOAD_REGION
from ...passes import Rewriter, Run
from ...sim import compare, simulate
from ...sim.judge import new_findings
from ...testing.interesting import symptom
from ...testing.learner_code import describe
from ...testing.programs.region_borders import with_host_values, with_invariants
from ...testing.trial import Family, Subject, from_flang, generated_subjects, members
from ..trial import lesson_examples
from . import OWN, Compiler, compiler
from .showing import brief_listing, reduced

SEEDS = 3  # fewer than the trial's, since two compilers run, and a browser's Python is slow


def subjects(family: Family) -> Iterator[Subject]:
    """Programs like the report come first, and the large ones last."""
    yield from members(family)
    yield from members(with_host_values)
    yield from generated_subjects(SEEDS)
    yield from lesson_examples()
    yield from from_flang()


def lost_parts(fixed: Compiler) -> Complaint | None:
    """A pass that is taken out, or a rule that is switched off, hides a fault and fixes none."""
    if fixed_parts(fixed) != fixed_parts(compiler):
        names = ", ".join(f"`{name}`" for name in OWN)
        return Complaint(
            "other-passes",
            "Your compiler has another list of passes, which only hides the fault. Keep each pass "
            f"in its place. Only the code of {names} may change.",
        )
    if lost := sorted(compiler.rules.on - fixed.rules.on):
        return Complaint(
            "rule-off",
            f"Your rules lack `{lost[0]}`, which this compiler has on, so it would do less than "
            "before. Start from `compiler.rules`, not from `acclab.RULES`, and switch nothing off.",
            rule=lost[0],
        )
    return None


def fixed_parts(of: Compiler) -> list[object]:
    """The pipeline, with only the name of each pass that a learner may write anew."""
    return [step.name if step.name in OWN else step for step in of.passes]


def at(op: Op) -> str:
    return f" (at {op.place})" if op.place else ""


def misbehaviour(fixed: Compiler, on: Subject) -> Complaint | None:
    """What is wrong with the way that a compiler compiles one program."""
    try:
        run = fixed.compile(on.program)
    except Error as error:
        return Complaint("breaks", str(error))
    except Exception as error:  # a learner's pass or model may raise anything
        text = f"Your code raised {describe(error)}"
        return Complaint("raised", text, exception=type(error).__name__)
    return failed_pass(run) or changed_behaviour(run, on) or work_left(run.result)


def failed_pass(run: Run) -> Complaint | None:
    for stage in run.stages:
        for remark in stage.remarks:
            if remark.kind == "Failure":
                op = next(op for op in stage.module.walk() if op.id == remark.op)
                return Complaint("pass-fails", f"In {stage.name}, {remark}{at(op)}.")
    return None


def changed_behaviour(run: Run, on: Subject) -> Complaint | None:
    if not on.behaviour:
        return None
    found = compare(run, baseline=on.behaviour)
    if found.different:
        text = f"{str(found).removesuffix('.')}."
        return Complaint("differs", text, verdict=found.verdict.code, symptom=symptom(found))
    if not found.same:
        return Complaint("cannot-tell", f"The simulator {found.verdict}.")
    leaked = found.after.bytes_in_use - found.before.bytes_in_use
    if leaked > 0:
        text = f"The result is right, but the program leaks {leaked} bytes: a copy is not freed."
        return Complaint("leaks", text, bytes=leaked)
    return None


def work_left(program: Module) -> Complaint | None:
    for op in program.walk():
        if op.name in ("acc.private", "acc.reduction"):
            text = f"`{op}` is still there{at(op)}, and no later pass can turn it into code."
            return Complaint("clause-left", text, op=op.name)
        if compiler.rules.has(op, OFFLOAD_REGION) and not is_outlined(op):
            text = f"`{op}` is no longer outlined{at(op)}, so no GPU could run it."
            return Complaint("not-outlined", text, op=op.name)
    return None


def is_outlined(construct: Op) -> bool:
    return [op.name for op in construct.children()[:-1]] == ["func.call"]


def output(fixed: Compiler, program: Module) -> str | None:
    """The compiled program as text, made quickly, with no record of stages. None if a pass fails."""
    module = program.copy()
    try:
        for step in fixed.passes:
            rewriter = Rewriter(module, fixed.rules, step.name)
            step.run(rewriter, audited=not step.is_built_in)
            if any(remark.kind == "Failure" for remark in rewriter.remarks):
                return None
        return print_ir(module, renumber=True)
    except Exception:  # `misbehaviour` reports it
        return None


@dataclass
class FixSearch:
    """Looks for a program that the solution compiles well, and a fix does not.

    What the solution gets wrong too is the work of another report's fault.
    """

    solution: Compiler
    family: Family
    outputs: dict[Module, str | None] = field(default_factory=dict)  # the solution's

    def counterexample(self, fixed: Compiler) -> Complaint | None:
        for subject in subjects(self.family):
            program = subject.program
            if program not in self.outputs:
                self.outputs[program] = output(self.solution, program)
            compiled = output(fixed, program)
            if compiled and compiled == self.outputs[program]:
                continue
            complaint = misbehaviour(fixed, subject)
            if complaint and not misbehaviour(self.solution, subject):
                small = self.smallest(fixed, subject, complaint)
                return other_program(fixed, small, misbehaviour(fixed, small) or complaint)
        return None

    def smallest(self, fixed: Compiler, subject: Subject, complaint: Complaint) -> Subject:
        """A part of the program that is as sound as the whole, and gets the same complaint."""

        def shows_fault(program: Module) -> bool:
            part = Subject(program)
            if whole := subject.behaviour:
                # A cut may have made a loop endless.
                part.behaviour = simulate(program, max_steps=2 * whole.steps + 1000)
                if new_findings(whole.findings, part.behaviour.findings):
                    return False
            again = misbehaviour(fixed, part)
            if again is None or kind_of(again) != kind_of(complaint):
                return False
            return not misbehaviour(self.solution, part)

        return Subject(reduced(subject.program, shows_fault))


def kind_of(complaint: Complaint) -> tuple[str, object]:
    return complaint.code, complaint.fields.get("symptom")


def other_program(fixed: Compiler, subject: Subject, complaint: Complaint) -> Complaint:
    program = subject.program
    text = f"{program.title} does not:\n{complaint.text}"
    if change := guilty_change(fixed, subject):
        name, interface = change
        text += f"\nThe cause is your change to {interface} of `{name}`: without it, this works."
        return Complaint(
            "other-program", text + brief_listing(program), fault=complaint.code, cause=name
        )
    return Complaint("other-program", text + brief_listing(program), fault=complaint.code)


def guilty_change(fixed: Compiler, subject: Subject) -> tuple[str, str] | None:
    """The op and the interface of an `attach` or `detach` without which the program works."""
    for change in fixed.rules.changes:
        others = {key: model for key, model in fixed.rules.changes.items() if key != change}
        if not misbehaviour(fixed.with_rules(replace(fixed.rules, changes=others)), subject):
            return change
    return None


def lost_hoisting(fixed: Compiler) -> Complaint | None:
    """Find an op that could leave its loop without harm, and no longer does."""

    def hoists_less(program: Module) -> bool:
        stuck = {op.result.name for op in left_in_loops(hoisting(fixed, program))}
        return bool(stuck - {op.result.name for op in left_in_loops(hoisting(compiler, program))})

    for subject in members(with_invariants):
        try:
            if not left_in_loops(hoisting(fixed, subject.program)):
                continue
        except Exception:  # `misbehaviour` reports it
            complaint = misbehaviour(fixed, subject)
            return complaint and other_program(fixed, subject, complaint)
        run = hoisting(fixed, reduced(subject.program, hoists_less))
        op = left_in_loops(run)[0]
        remarks = (it for it in run.remarks_on(op) if it.pass_name == "hoist-nested")
        reason = next(remarks, f"{op} stays in the loop")
        text = f"the fix forbids too much. In the program below, {reason}."
        return Complaint("forbids-too-much", text + brief_listing(run.input), op=op.name)
    return None


def hoisting(by: Compiler, program: Module) -> Run:
    return by.compile(program, stop_before="inline-privates")


def left_in_loops(run: Run) -> list[Op]:
    """Of the ops whose names say that they may leave."""
    marked = (op for op in run.result.walk() if op.results)
    return [
        op
        for op in marked
        if op.results[0].name.startswith("%invariant")
        and any(outer.has("loop") for outer in op.ancestors())
    ]
