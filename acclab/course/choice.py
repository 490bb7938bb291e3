"""A prediction whose boxes are not ops of one run, but places, types or cells of the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..ir import unknown_name
from ..passes.pipeline import Explanation
from .exercise import Exercise


class Option(NamedTuple):
    label: str
    holds: bool
    reason: str  # a sentence on what the pass did in this case


@dataclass(kw_only=True, repr=False)
class Choose(Exercise):
    options: Callable[[], dict[str, Option]]  # runs the passes; each option by a short name

    def labels(self) -> dict[str, str]:
        return {name: option.label for name, option in self.options().items()}

    def is_blank(self, answer: Any) -> bool:
        return super().is_blank(answer) or not answer

    def model_answer(self) -> list[str]:
        return [name for name, option in self.options().items() if option.holds]

    def solution(self) -> Explanation:
        options = self.options().items()
        return Explanation(
            "\n".join(f"{'☑' if o.holds else '☐'} {name}. {o.reason}" for name, o in options)
        )

    def judge(self, answer: Any) -> str | None:
        options = self.options()
        if not isinstance(answer, list | tuple | set):
            return f"Give a list of names, chosen from {', '.join(options)}."
        ticked = set(map(str, answer))
        if strange := sorted(ticked - set(options)):
            raise unknown_name("choice", strange[0], options)
        wrong = [name for name, option in options.items() if option.holds != (name in ticked)]
        if not wrong:
            return None
        name, others = wrong[0], len(wrong) - 1
        more = f"\n{others} more to look at again." * bool(others)
        return (
            f"You {'ticked' if name in ticked else 'left out'} {name}. {options[name].reason}{more}"
        )
