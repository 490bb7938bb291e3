"""An exercise as a notebook shows it: the task, boxes to tick, and buttons for help."""

import re
from html import escape
from typing import Any

import ipywidgets

from ..passes.pipeline import Explanation
from .exercise import Exercise, Outcome, Ticking

FRAME = "border-left:4px solid var(--jp-brand-color1,#1976d2);padding:2px 10px;line-height:1.5"


def markup(text: str) -> str:
    """Plain text as HTML, with what stands in backquotes as code."""
    return re.sub(r"`([^`\n]+)`", r"<code>\1</code>", escape(text)).replace("\n", "<br>")


class Card(ipywidgets.VBox):
    def __init__(self, exercise: Exercise) -> None:
        self.exercise, self.hints_shown = exercise, 0
        labels = exercise.labels() if isinstance(exercise, Ticking) else {}
        look = {
            "indent": False,
            "layout": {"width": "auto", "margin": "0 0 0 14px"},
            "style": {"description_width": "initial"},
        }
        self.boxes = {
            name: ipywidgets.Checkbox(description=text, **look) for name, text in labels.items()
        }
        self.buttons = {
            name: ipywidgets.Button(description=name) for name in ("Check", "Hint", "Solution")
        }
        for button in self.buttons.values():
            button.on_click(self.press)
        self.reply = ipywidgets.HTML()
        for box in self.boxes.values():
            box.observe(self.forget_verdict, "value")
        buttons = ipywidgets.HBox(list(self.buttons.values())[0 if self.boxes else 1 :])
        super().__init__(
            [ipywidgets.HTML(self.heading()), *self.boxes.values(), buttons, self.reply]
        )

    def heading(self, choices: str = "") -> str:
        return f'<div style="{FRAME}"><b>Exercise.</b> {markup(self.exercise.task)}{choices}</div>'

    def check(self, answer: Any = None) -> Outcome:
        """Judge an answer; with none given, the boxes that are ticked."""
        ticked = [name for name, box in self.boxes.items() if box.value]
        return self.exercise.check(ticked if answer is None and self.boxes else answer)

    def hint(self, number: int = 1) -> Explanation:
        return self.exercise.hint(number)

    def solution(self) -> Explanation:
        return self.exercise.solution()

    def press(self, button: ipywidgets.Button) -> None:
        if button.description == "Solution":
            self.reply.value = (
                f'<pre style="line-height:1.4;white-space:pre-wrap">{escape(self.solution())}</pre>'
            )
            return
        text = repr(self.check()) if button.description == "Check" else self.next_hints()
        self.reply.value = f'<div style="line-height:1.5">{markup(text)}</div>'

    def forget_verdict(self, change: object) -> None:
        """A "Right" must not stand under other ticks than those that earned it."""
        if "✓" in self.reply.value:
            self.reply.value = ""

    def next_hints(self) -> str:
        hints = self.exercise.hints
        self.hints_shown = min(self.hints_shown + 1, len(hints))
        numbered = enumerate(hints[: self.hints_shown], 1)
        return "\n".join(f"Hint {number} of {len(hints)}: {text}" for number, text in numbered)

    def __repr__(self) -> str:
        return "\n".join(
            [self.exercise.task, *(f"☐ {box.description}" for box in self.boxes.values())]
        )

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live widget, and a still for wherever no kernel stands behind it."""
        choices = "".join(
            f"<br>☐ <code>{escape(box.description)}</code>" for box in self.boxes.values()
        )
        live = super()._repr_mimebundle_(**options)
        return {**live, "text/plain": repr(self), "text/html": self.heading(choices)}
