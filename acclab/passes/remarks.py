"""Remarks: what a pass did or declined, and why, as data.

Pictures and exercises read a remark's fields. Its sentence is made from those, for people only.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..ir import Op, Value
from .analysis.names import FortranVariable, variable_of

Kind = Literal["Passed", "Missed", "Failure", "Analysis"]
Action = Literal["moved", "cloned", "created", "replaced", "changed", "erased", "kept", "noted"]


def in_words(subject: Op | Value) -> str:
    """A value or an op as a sentence names it, with its Fortran variable if it has one."""
    return with_variable(str(subject), variable_of(subject))


def with_variable(label: str, variable: FortranVariable | None) -> str:
    """`dt (%7)` and `%7 = fir.declare (dt)` are the variable. `%9 (from dt)` only comes from it."""
    if variable is None:
        return label
    if not variable.is_itself:
        return f"{label} (from {variable.name})"
    if label.partition(" ")[0] == f"%{variable.name}":
        return label
    if label.startswith("%") and " " not in label:  # a value
        return f"{variable.name} ({label})"
    return f"{label} ({variable.name})"


class InWords:
    """An op or a value in a template: `{value}` is put in words, and `{value.type}` is its type."""

    def __init__(self, subject: Op | Value) -> None:
        self._subject = subject

    def __str__(self) -> str:
        return in_words(self._subject)

    def __format__(self, spec: str) -> str:
        return format(in_words(self._subject), spec)

    def __getattr__(self, name: str) -> object:
        return getattr(self._subject, name)


@dataclass(init=False, unsafe_hash=True)
class Reason:
    """Why a pass decided as it did.

        Reason("marked", "{op.name} has {interface}", op=op, interface=REMATERIALIZE)

    The template may name `rule`, `interface` and each detail. A detail that is an op, or a value
    that an op defines, makes that op related. One that is a reason passes on its own fields.
    """

    code: str  # the kind of reason, which stays the same when the sentence is reworded
    rule: str | None  # the named rule that decided
    interface: str | None  # the interface that decided, by its answer or by its absence
    related: tuple[int, ...]  # the ids of the ops that the reason speaks of
    text: str

    def __init__(
        self,
        code: str,
        template: str,
        /,
        rule: str | None = None,
        interface: str | None = None,
        **details: object,
    ) -> None:
        related: list[int] = []
        for key, detail in details.items():
            if isinstance(detail, Op):
                related.append(detail.id)
                details[key] = InWords(detail)
            elif isinstance(detail, Value):
                if detail.op:
                    related.append(detail.op.id)
                details[key] = InWords(detail)
            elif isinstance(detail, Reason):
                related += detail.related
                rule = rule or detail.rule
                interface = interface or detail.interface
        self.code = code
        self.rule = rule
        self.interface = interface
        self.related = tuple(dict.fromkeys(related))
        # Made at once, since the ops may be renamed or erased before anyone reads it.
        self.text = template.format(rule=rule, interface=interface, **details)

    def __str__(self) -> str:
        return self.text

    def within(self, template: str, /, **details: object) -> "Reason":
        """The same reason as part of a longer sentence, where it stands for `{why}`."""
        return Reason(self.code, template, self.rule, self.interface, why=self, **details)


Why = Reason | str  # plain words are a reason with the code "other"
Decision = tuple[bool, Reason]


class Remark(NamedTuple):
    """One thing that a pass did, refused or noticed. Those of kind Passed are the edits."""

    kind: Kind
    action: Action
    pass_name: str
    op: int  # the id of the op concerned; for a clone, of the new op
    op_name: str
    subject: str  # that op's label, or the name of a block's argument
    outcome: str  # what happened, such as "moved into acc.parallel"
    reason: Reason
    other: int | None = None  # the id of a clone's model, or of the op that took this one's place
    argument: str | None = None  # its name, if the remark is on an argument of a block of the op
    swapped: tuple[str, str] | None = None  # the old and the new value, if an operand changed
    became: bool = False  # is `other` a new op that took over the work of this one?
    variable: FortranVariable | None = None  # what the subject is, or comes from

    @property
    def code(self) -> str:
        return self.reason.code

    @property
    def rule(self) -> str | None:
        return self.reason.rule

    @property
    def interface(self) -> str | None:
        return self.reason.interface

    @property
    def related(self) -> tuple[int, ...]:
        return self.reason.related

    @property
    def message(self) -> str:
        return ": ".join(part for part in (self.outcome, self.reason.text) if part)

    def __str__(self) -> str:
        return f"{with_variable(self.subject, self.variable)} {self.message}"


def make_remark(
    kind: Kind,
    action: Action,
    pass_name: str,
    subject: Op | Value,
    outcome: Why,
    why: Why = "",
    other: int | None = None,
    swapped: tuple[str, str] | None = None,
    became: bool = False,
) -> Remark:
    """A remark on a value is filed under its op; on an argument, under the op around its block."""
    if isinstance(outcome, Reason):  # the reason is the whole sentence
        why = outcome
        outcome = ""
    if not isinstance(why, Reason):
        why = Reason("other", "{text}", text=why)
    argument = None
    if isinstance(subject, Op):
        op = subject
    elif subject.op:
        op = subject.op
    else:
        assert subject.block.parent
        op = subject.block.parent
        argument = subject.name
    label = argument or Op.__repr__(op)  # a Module would print all that it holds
    details = other, argument, swapped, became, variable_of(subject)
    return Remark(kind, action, pass_name, op.id, op.name, label, outcome, why, *details)
