"""The workbench's list of passes and its panel of rules. Neither runs anything."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets
import traitlets

from ...ir import NAMED_RULES, OPS, RULES, Error, Rules, unknown_name
from ...ir.interfaces import INTERFACES, REMATERIALIZE
from ...passes.pipeline import find_pass, listed_passes
from ..controls import bar, button, checkbox, discard, picker, refill
from ..markup import text_tag


class PassList(ipywidgets.VBox):
    """`names` is the pipeline. Each row has buttons to move its pass up or down, and to remove it."""

    names: Any = traitlets.Tuple()

    def __init__(self) -> None:
        self.adder = picker(
            "passes", [("add a pass…", ""), *((x, x) for x in sorted(listed_passes()))]
        )
        self.adder.add_class("acclab-adder")
        self.rows = ipywidgets.VBox()
        super().__init__([self.adder, self.rows], layout={"flex": "0 0 375px"})
        self.adder.observe(self.append, "value")
        self.observe(self.lay_out, "names")

    def append(self, change: dict[str, Any]) -> None:
        if change["new"]:
            self.adder.index = 0
            self.names += (change["new"],)

    def move(self, index: int, to: int | None) -> None:
        names = list(self.names)
        name = names.pop(index)
        if to is None:
            self.adder.focus()
        else:
            names.insert(max(to, 0), name)
        self.names = tuple(names)

    def lay_out(self, change: object) -> None:
        """A pass keeps its row, so that the keyboard's focus stays on its buttons."""
        unused = list(self.rows.children)
        rows = []
        for name in self.names:
            if row := next((row for row in unused if row.name == name), None):
                unused.remove(row)
            rows.append(row or PassRow(name, self.move))
        for index, row in enumerate(rows):
            row.place(index, is_last=row is rows[-1])
        self.rows.children = rows
        for row in unused:
            discard(row)


class PassRow(ipywidgets.HBox):
    def __init__(self, name: str, move: Callable[[int, int | None], None]) -> None:
        self.name = name
        self.index = 0
        self.move = move
        self.up = button("↑", f"Run {name} earlier", lambda: self.step(-1))
        self.down = button("↓", f"Run {name} later", lambda: self.step(1))
        remove = button("×", f"Remove {name}", lambda: move(self.index, None))
        self.label = ipywidgets.HTML()
        super().__init__([self.up, self.down, remove, self.label])

    def place(self, index: int, is_last: bool) -> None:
        self.index = index
        self.up.disabled = index == 0
        self.down.disabled = is_last
        summary = find_pass(self.name).summary
        self.label.value = text_tag("span", f"{index + 1}. {self.name}", title=summary)

    def step(self, by: int) -> None:
        self.move(self.index, self.index + by)
        pressed = self.up if by < 0 else self.down
        other = self.down if by < 0 else self.up
        (other if pressed.disabled else pressed).focus()


class RulePanel(ipywidgets.VBox):
    """`rules` is what the checkboxes and the list of attachments say together."""

    rules: Any = traitlets.Any(RULES)

    def __init__(self, guard: Callable[[Callable[[], None]], None]) -> None:
        self.boxes = {x.name: checkbox(x.name, x.default, x.summary) for x in NAMED_RULES.values()}
        self.interface = picker("interface", [(name, name) for name in INTERFACES])
        self.interface.value = REMATERIALIZE
        self.interface.layout.max_width = None
        self.known = sorted({*OPS, *(subject for subject, _ in RULES.models)})
        self.subject = ipywidgets.Combobox(
            options=self.known, placeholder="op or type, as fir.shape", layout={"width": "15em"}
        )
        self.attach = button(
            "Attach", "Give it the interface", lambda: guard(partial(self.give, True))
        )
        self.detach = button("Detach", "Take it away", lambda: guard(partial(self.give, False)))
        self.holders = ipywidgets.HTML()
        self.changes = bar([])
        form = bar([self.interface, self.subject, self.attach, self.detach])
        super().__init__([bar(list(self.boxes.values())), form, self.holders, self.changes])
        for box in self.boxes.values():
            box.observe(self.switch, "value")
        self.interface.observe(self.describe, "value")
        self.observe(self.describe, "rules")
        self.describe()

    def switch(self, change: object) -> None:
        on = frozenset(name for name, box in self.boxes.items() if box.value)
        self.rules = Rules(on, self.rules.changes)

    def show(self, rules: Rules) -> None:
        for name, box in self.boxes.items():
            box.value = rules.enabled(name)
        self.rules = rules

    def give(self, attach: bool) -> None:
        if not (subject := self.subject.value.strip()):
            raise Error("first name an op or a type, such as fir.shape")
        if subject not in self.known:
            raise unknown_name("op or type", subject, self.known)
        change = self.rules.attach if attach else self.rules.detach
        self.rules = change(subject, self.interface.value)

    def undo(self, key: tuple[str, str]) -> None:
        self.rules = Rules(self.rules.on, {k: v for k, v in self.rules.changes.items() if k != key})

    def describe(self, change: object = None) -> None:
        chosen = self.interface.value
        names = ", ".join(
            subject for subject, interface in self.rules.models if interface == chosen
        )
        words = f"It means that {INTERFACES[chosen]}. Now on: {names or 'nothing'}."
        self.holders.value = text_tag("div", words, style="line-height:1.4")
        undoers = [
            button(
                f"× {key[0]} {'lacks' if model is None else 'has'} {key[1]}",
                "Undo this change",
                partial(self.undo, key),
            )
            for key, model in self.rules.changes.items()
        ]
        refill(self.changes, undoers)
