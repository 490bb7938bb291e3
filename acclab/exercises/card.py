"""An exercise as a notebook shows it: the task, boxes to tick, and buttons for help."""

from typing import Any, ClassVar

import ipywidgets

from ..ir import Error
from ..widgets.markup import NO_MATH, tag, text_tag
from ..widgets.view import LiveView
from . import progress
from .kinds import Exercise, Ticking, names_in
from .outcome import Outcome
from .replies import Code, Prose, ShownOutcome, markup, paragraph

FRAME = "border-left:4px solid var(--jp-brand-color1,#1976d2);padding:2px 10px;line-height:1.5"
UNCHECKED = Outcome("not attempted")


class Card(LiveView):
    on_show: ClassVar[dict[str, "Card"]] = {}  # a later cell may check through a card of its own

    def __init__(self, exercise: Exercise, name: str) -> None:
        self.exercise = exercise
        self.name = name
        self.hints_shown = 0
        self.file = progress.progress_file()
        self.reply = ipywidgets.HTML()
        self.warning = ipywidgets.HTML()
        labels = exercise.labels() if isinstance(exercise, Ticking) else {}
        self.boxes = {name: tick_box(label) for name, label in labels.items()}
        self.buttons = {
            name: ipywidgets.Button(description=name) for name in ("Check", "Hint", "Solution")
        }
        self.restore()
        for button in self.buttons.values():
            button.on_click(self.press)
        for box in self.boxes.values():
            box.observe(self.forget_verdict, "value")
        buttons = [self.buttons["Hint"], self.buttons["Solution"]]
        if self.boxes:  # any other answer is checked by a cell
            buttons.insert(0, self.buttons["Check"])
        row = ipywidgets.HBox(buttons)
        heading = ipywidgets.HTML(self.heading())
        super().__init__([heading, *self.boxes.values(), row, self.reply, self.warning])

    def heading(self, more: str = "") -> str:
        task = markup(self.exercise.task).replace("\n", "<br>")
        title = text_tag("b", f"Exercise {self.name}.")
        return tag("div", f"{title} {task}{more}", class_=NO_MATH, style=FRAME)

    def ticked(self) -> list[str]:
        return [name for name, box in self.boxes.items() if box.value]

    def check(self, answer: Any = None) -> ShownOutcome:
        """Judge an answer; with none given, the boxes that are ticked."""
        if answer is None and self.boxes:
            answer = self.ticked()
        verdict = ShownOutcome(*self.exercise.check(answer))
        if verdict.state != "not attempted":
            verdict.warning = self.save(self.boxes_named(answer), verdict)
            if not self.boxes:
                self.on_show.get(self.name, self).show_verdict(verdict)
        return verdict

    def boxes_named(self, answer: Any) -> list[str]:
        given = set(names_in(answer) or ())
        return [name for name, box in self.boxes.items() if given & {name, box.description}]

    def hint(self, number: int = 1) -> Prose:
        return Prose(self.exercise.hint(number))

    def solution(self) -> Prose | Code:
        if self.boxes:
            return Prose(self.exercise.solution())
        return Code(self.exercise.solution())

    def press(self, button: ipywidgets.Button) -> None:
        if button.description == "Check":
            self.show_verdict(self.check())
            return
        self.shows_verdict = False
        if button.description == "Solution":
            self.reply.value = self.solution().still()
        else:
            self.reply.value = self.next_hints().still()

    def next_hints(self) -> Prose:
        hints = self.exercise.hints
        self.hints_shown = min(self.hints_shown + 1, len(hints))
        numbered = enumerate(hints[: self.hints_shown], 1)
        return Prose("\n".join(f"Hint {n} of {len(hints)}: {text}" for n, text in numbered))

    def show_verdict(self, verdict: Outcome) -> None:
        """Where a cell does the checking, the feedback stands under that cell."""
        shown = Outcome(verdict.state, verdict.feedback if self.boxes else "")
        self.reply.value = paragraph(repr(shown))
        self.shows_verdict = True

    def forget_verdict(self, change: object) -> None:
        """A verdict must not stand under other ticks than those that earned it."""
        if self.shows_verdict:
            self.reply.value = ""
        self.save(self.ticked(), UNCHECKED)

    def restore(self) -> None:
        self.shows_verdict = False
        try:
            entry = progress.read(self.file).get(self.name, progress.blank())
        except Error as error:
            self.warning.value = paragraph(str(error))
            return
        for name, box in self.boxes.items():
            box.value = name in entry["ticked"]
        if entry["state"] != "not attempted" and self.ticked() == entry["ticked"]:
            self.show_verdict(Outcome(entry["state"], entry["feedback"]))

    def save(self, ticked: list[str], verdict: Outcome) -> str:
        """Returns what stood in the way, if anything."""
        try:
            progress.record(self.file, self.name, ticked, verdict.state, verdict.feedback)
        except Error as error:
            self.warning.value = paragraph(str(error))
            return str(error)
        self.warning.value = ""
        return ""

    def __repr__(self) -> str:
        boxes = (f"{sign(box)} {box.description}" for box in self.boxes.values())
        return "\n".join([self.exercise.task, *boxes])

    def still(self) -> str:
        """In JupyterLab, the extension finds its parts by class and title and keeps them current."""
        choices = ""
        for name, box in self.boxes.items():
            tick = text_tag("span", sign(box), class_="acclab-tick", title=name)
            choices += f"<br>{tick} {text_tag('code', box.description)}"
        reply = self.reply.value if self.shows_verdict else ""
        verdict = tag("div", reply, class_="acclab-verdict")
        return tag(
            "div", self.heading(choices + verdict), class_="acclab-exercise", title=self.name
        )

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        self.on_show[self.name] = self
        return super()._repr_mimebundle_(**options)


def tick_box(label: str) -> ipywidgets.Checkbox:
    return ipywidgets.Checkbox(
        description=label,
        indent=False,
        layout={"width": "auto", "margin": "0 0 0 14px"},
        style={"description_width": "initial"},
    )


def sign(box: ipywidgets.Checkbox) -> str:
    return "☑" if box.value else "☐"
