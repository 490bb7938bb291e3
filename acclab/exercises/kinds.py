"""The kinds of exercise. None holds its answer: each runs a pass or the simulator to judge one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..driver.loading import parse
from ..ir import Error, Module, print_ir, unknown_name
from ..ir.asm.printer import UNKNOWN_CLAUSE
from ..passes.pipeline import Explanation
from ..testing.learner_code import describe, learner_line
from .outcome import Complaint, Outcome, line_of


@dataclass(kw_only=True, repr=False)
class Exercise:
    task: str
    hints: Sequence[str]
    lesson: str = ""  # what a right answer shows; said only then

    def judge(self, answer: Any) -> Complaint | None:
        """What is wrong with an answer; None if it is right."""
        raise NotImplementedError

    def is_blank(self, answer: Any) -> bool:
        return answer is None or answer is ...

    def model_answer(self) -> Any:
        raise NotImplementedError

    def check(self, answer: Any = None) -> Outcome:
        try:
            if self.is_blank(answer):
                advice = "Give it a try; there are hints if you are stuck."
                return Outcome("not attempted", advice, "blank")
            complaint = self.judge(answer)
        except Error as error:
            complaint = Complaint("error", f"{error}{learner_line(error)}", error=error.code)
        if complaint is None:
            return Outcome("right", self.lesson)
        return Outcome("not yet", complaint.text, complaint.code, complaint.fields)

    def hint(self, number: int = 1) -> Explanation:
        total = len(self.hints)
        if number not in range(1, total + 1):
            return Explanation(f"The hints are numbered 1 to {total}.")
        more = f"`.hint({number + 1})` says more."
        if number == total:
            more = "`.solution()` shows an answer."
        return Explanation(f"Hint {number} of {total}: {self.hints[number - 1]}\n{more}")

    def solution(self) -> Explanation:
        return Explanation(str(self.model_answer()).strip())

    def __repr__(self) -> str:
        return self.task


class TickBox(NamedTuple):
    label: str
    holds: bool
    reason: str  # what the pass did in this case


@dataclass(kw_only=True, repr=False)
class Ticking(Exercise):
    """An exercise with boxes to tick."""

    IN_SOLUTION = ". "  # what leads from an option's name to its reason

    # How to check one's ticks, said after a wrong answer. It names no box.
    advice: str = "Go through them one by one, and give a reason for each, ticked or not."

    def boxes(self) -> dict[str, TickBox]:
        """Run the passes, and give each option by a short name."""
        raise NotImplementedError

    def labels(self) -> dict[str, str]:
        return {name: option.label for name, option in self.boxes().items()}

    def is_blank(self, answer: Any) -> bool:
        return super().is_blank(answer) or not answer

    def model_answer(self) -> list[str]:
        return [name for name, option in self.boxes().items() if option.holds]

    def solution(self) -> Explanation:
        lines = []
        for name, box in self.boxes().items():
            tick = "☑" if box.holds else "☐"
            lines.append(f"{tick} {name}{self.IN_SOLUTION}{box.reason}")
        return Explanation("\n".join(lines))

    def judge(self, answer: Any) -> Complaint | None:
        options = self.boxes()
        names = names_in(answer)
        if names is None:
            return Complaint(
                "wrong-type", f"Give a list of names, chosen from {', '.join(options)}."
            )
        by_label = {option.label: name for name, option in options.items()}
        ticked = {by_label.get(name, name) for name in names}
        if strange := sorted(ticked - set(options)):
            raise unknown_name("choice", strange[0], options)
        if ticked == {name for name, option in options.items() if option.holds}:
            return None
        # Every wrong answer gets the same words. Even a count of the wrong boxes would give the
        # answer away, to one who changes a box at a time.
        return Complaint(
            "wrong-ticks",
            f"At least one box is wrong. {self.advice}\n"
            "The hints go further, and the solution gives the reason for each box.",
        )


def names_in(answer: Any) -> list[str] | None:
    """The boxes that an answer names, as `"%1, %2"` or as a list. None if it is neither."""
    if isinstance(answer, str):
        return answer.replace(",", " ").split()
    if isinstance(answer, list | tuple | set):
        return [str(name) for name in answer]
    return None


@dataclass(kw_only=True, repr=False)
class Choose(Ticking):
    """A prediction whose boxes are not ops of one run, but places, types or cells of the table."""

    options: Callable[[], dict[str, TickBox]]

    def boxes(self) -> dict[str, TickBox]:
        return self.options()


@dataclass(kw_only=True, repr=False)
class Edit(Exercise):
    """Change some IR until a goal is met. The notebook holds `start`, for the learner to edit."""

    start: str
    goal: Callable[[Module], Complaint | None]  # runs the passes, and says what is wrong
    answer: str  # one that meets the goal

    def is_blank(self, answer: Any) -> bool:
        if super().is_blank(answer) or (isinstance(answer, str) and not answer.strip()):
            return True
        return print_ir(as_program(answer)) == print_ir(parse(self.start))

    def model_answer(self) -> str:
        return self.answer

    def judge(self, answer: Any) -> Complaint | None:
        program = as_program(answer)
        expected = [parse(self.start), parse(self.answer)]
        return unreadable_op(program, *expected) or self.goal(program)


def unreadable_op(program: Module, *expected: Module) -> Complaint | None:
    """The parser keeps an op that it cannot read in full, and every later complaint would mislead.

    The exercise's own programs, `expected`, may have such ops on purpose.
    """
    allowed = {op.name for module in expected for op in module.walk()}
    for op in program.walk():
        if op.definition.known or op.name in allowed:
            continue
        name = op.name.removesuffix(UNKNOWN_CLAUSE)
        problem = op.definition.summary or "is an op that acclab does not know"
        text = f"`{name}` {problem}."
        if op.place:
            text = f"In line {line_of(op)}, {text}\n{op.place.excerpt()}"
        return Complaint("unknown-op", text, op=name, line=line_of(op))
    return None


def as_program(answer: Any) -> Module:
    if isinstance(answer, Module):
        return answer
    if isinstance(answer, str):
        return parse(answer, "your IR")
    raise Error("give the IR as text, or as what acclab.parse returns")


@dataclass(kw_only=True, repr=False)
class Write(Exercise):
    """Write Python: a model of an interface, some rules, or a pass."""

    goal: Callable[[Any], Complaint | None]  # puts the answer to work
    source: str  # of a right answer; its last statement names that answer `answer`
    # Is this still the notebook's starting code?
    blank: Callable[[Any], bool] = lambda answer: False

    def is_blank(self, answer: Any) -> bool:
        return super().is_blank(answer) or self.blank(answer)

    def model_answer(self) -> Any:
        namespace: dict[str, Any] = {}
        exec(self.source, namespace)
        return namespace["answer"]

    def solution(self) -> Explanation:
        return Explanation(self.source.strip())

    def check(self, answer: Any = None) -> Outcome:
        try:
            return super().check(answer)
        except Exception as error:  # the learner's own code may raise anything
            fields = {"exception": type(error).__name__}
            return Outcome("not yet", f"Your code raised {describe(error)}", "raised", fields)

    def judge(self, answer: Any) -> Complaint | None:
        return self.goal(answer)


@dataclass(kw_only=True, repr=False)
class WriteText(Write):
    """The answer is a test or C++, which the notebook keeps in a string. `source` is a right one."""

    start: str

    def is_blank(self, answer: Any) -> bool:
        is_unchanged = isinstance(answer, str) and answer.split() in ([], self.start.split())
        return is_unchanged or super().is_blank(answer)

    def model_answer(self) -> str:
        return self.source
