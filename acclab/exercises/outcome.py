"""What a check says of an answer. Programs and tests read the code and fields, never the words."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..ir import Op, header

State = Literal["not attempted", "not yet", "right"]  # from worst to best
SIGNS = {"not attempted": "○", "not yet": "✗", "right": "✓"}


class Complaint:
    """What a goal finds wrong with an answer.

    Complaint("live-in", f"{value} is still a live-in.", value=value.name)
    """

    def __init__(self, code: str, text: str, /, **fields: object) -> None:
        self.code = code  # the kind of fault, which stays the same when the text is reworded
        self.text = text
        self.fields = fields

    def adding(self, text: str) -> "Complaint":
        """The same complaint, with one more line of text."""
        return Complaint(self.code, f"{self.text}\n{text}", **self.fields)


class Outcome(NamedTuple):
    state: State
    feedback: str = ""
    code: str = ""  # a complaint's code, or why there is no verdict; empty for a right answer
    fields: Mapping[str, object] = {}

    def __repr__(self) -> str:
        return f"{SIGNS[self.state]} {self.state.capitalize()}. {self.feedback}".rstrip()


def cite(op: Op) -> str:
    """An op of the learner's text, as a complaint names it."""
    if op.place is None:
        return f"`{header(op, brief=True)}`"
    return f"`{header(op, brief=True)}` (line {line_of(op)})"


def line_of(op: Op) -> int | None:
    return op.place.position[0] if op.place else None
