"""The workbench's three inputs: the program, the passes and the rules. None of them runs anything."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ...files import loading
from ...files.documents import Document
from ...ir import NAMED_RULES, OPS, RULES, Error, Rules, unknown_name
from ...ir.interfaces import INTERFACES, REMATERIALIZE
from ...llvm import flang
from ...passes.pipeline import PASSES, find_pass
from ..explorer.assets import asset
from ..explorer.widget import bar, checkbox, picker
from ..style import text_tag

MOST_EDITED = 500_000  # characters; a browser is slow to show more
INVITATION = "Paste IR, Fortran, or the log of --mlir-print-ir-after-all. Shift+Enter runs it."


def button(text: str, tip: str, action: Callable[[], object], **look: Any) -> ipywidgets.Button:
    layout = {"width": "auto", "flex": "none"}
    made = ipywidgets.Button(description=text, tooltip=tip, layout=layout, **look)
    made.on_click(lambda _: action())
    return made


def discard(widget: ipywidgets.Widget) -> None:
    """A widget lives on, in the kernel and in the page, until it is closed."""
    for child in getattr(widget, "children", ()):
        discard(child)
    widget.close()


def refill(box: ipywidgets.Box, children: Sequence[ipywidgets.Widget]) -> None:
    old, box.children = box.children, children
    for child in old:
        discard(child)


class Editor(anywidget.AnyWidget):
    _esm = asset("editor.js")
    _css = asset("editor.css")
    text = traitlets.Unicode().tag(sync=True)
    placeholder = traitlets.Unicode().tag(sync=True)
    error_line = traitlets.Int(None, allow_none=True).tag(sync=True)


class Programs(ipywidgets.VBox):
    """The examples and the user's own texts. Each keeps its place, so none overwrites another."""

    picks = traitlets.Int()  # goes up when another document is picked, but not on typing

    def __init__(self) -> None:
        self.own: dict[str, Document] = {}
        self.document = Document("", "")
        self.choice = picker("program", [(name, name) for name in loading.examples()])
        self.choice.value = None
        self.new = button("New text", "Paste your own", lambda: self.add(self.draft("text", "")))
        self.upload = ipywidgets.FileUpload(description="Upload", layout={"width": "auto"})
        self.editor = Editor()
        self.bar = bar([self.choice, self.new, self.upload])
        super().__init__([self.bar, self.editor], layout={"flex": "1 1 440px", "min_width": "0"})
        self.choice.observe(self.pick, "value")
        self.editor.observe(self.keep_edit, "text")

    def pick(self, change: dict[str, Any]) -> None:
        if (label := change["new"]) and (
            picked := self.own.get(label) or example(label)
        ) != self.document:
            self.show(picked)

    def show(self, document: Document) -> None:
        self.document = document
        too_long = "This file is too long to edit here. It is read all the same."
        self.editor.placeholder = INVITATION if self.shown_text == document.text else too_long
        self.editor.text = self.shown_text
        self.picks += 1

    @property
    def shown_text(self) -> str:
        hidden = self.document.origin == "file" and len(self.document.text) > MOST_EDITED
        return "" if hidden else self.document.text

    def keep_edit(self, change: dict[str, Any]) -> None:
        """An edit to an example or to a file goes into a copy of it."""
        if (text := change["new"]) == self.shown_text:
            return
        if self.document.origin == "typed":
            self.document = self.own[self.choice.value] = self.document._replace(text=text)
        else:
            copy = self.draft(f"{self.document.name} edited", text)
            self.document = copy._replace(suffix=self.document.suffix)
            self.add(self.document)

    def draft(self, name: str, text: str) -> Document:
        return Document(self.unused(name), text)

    def unused(self, name: str) -> str:
        labels = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(label for label in labels if label not in {*self.own, *loading.examples()})

    def add(self, document: Document, pick: bool = True) -> None:
        self.own[label := self.unused(document.name)] = document
        label = label if pick else self.choice.value
        self.choice.value = None  # or new options would pick their first
        self.choice.options = [*reversed(self.own), *loading.examples()]
        self.choice.value = label

    def add_file(self, name: str, content: bytes) -> None:
        text = loading.decode(io.BytesIO(content), name).text
        self.add(Document(name, text, "file", Path(name).suffix))

    def load(self, what: str | Path) -> None:
        """An example by its name, or a file."""
        path = loading.find(what)
        if path == loading.examples().get(str(what)):
            self.choice.value = str(what)
            return
        try:
            self.add_file(str(path), path.read_bytes())
        except OSError as error:
            raise Error(f"cannot read {path}: {error.strerror}") from None


def example(name: str) -> Document:
    """An example is edited as Fortran where flang can read the edit, else as IR."""
    path = loading.examples()[name]
    if path.with_suffix(".f90").is_file() and flang.find_tool("flang"):
        path = path.with_suffix(".f90")
    return Document(name, path.read_text(encoding="utf-8"), "example")


class PassList(ipywidgets.VBox):
    """`names` is the pipeline. Each row has buttons to move its pass up or down, and to remove it."""

    names: Any = traitlets.Tuple()

    def __init__(self, names: str | Sequence[str]) -> None:
        self.adder = picker("passes", [("add a pass…", ""), *((x, x) for x in sorted(PASSES))])
        self.rows = ipywidgets.VBox()
        super().__init__([self.adder, self.rows], layout={"flex": "0 0 375px"})
        self.adder.observe(self.append, "value")
        self.observe(self.lay_out, "names")
        names = [names] if isinstance(names, str) else names
        if not all(isinstance(name, str) for name in names):
            raise Error("the workbench takes passes by name; for your own, use acclab.apply")
        self.names = tuple(find_pass(name).text for name in names)

    def append(self, change: dict[str, Any]) -> None:
        if change["new"]:
            self.adder.index = 0
            self.names += (change["new"],)

    def move(self, index: int, to: int | None) -> None:
        names = list(self.names)
        name = names.pop(index)
        if to is not None:
            names.insert(to, name)
        self.names = tuple(names)

    def lay_out(self, change: object) -> None:
        refill(self.rows, [self.row(index, name) for index, name in enumerate(self.names)])

    def row(self, index: int, name: str) -> ipywidgets.HBox:
        move, last = partial(self.move, index), len(self.names) - 1
        label = text_tag("span", f"{index + 1}. {name}", title=find_pass(name).summary)
        return ipywidgets.HBox(
            [
                button("↑", f"Run {name} earlier", lambda: move(index - 1), disabled=index == 0),
                button("↓", f"Run {name} later", lambda: move(index + 1), disabled=index == last),
                button("×", f"Remove {name}", lambda: move(None)),
                ipywidgets.HTML(label),
            ]
        )


class RulePanel(ipywidgets.VBox):
    """`rules` is what the checkboxes and the list of attachments say together."""

    rules: Any = traitlets.Any(RULES)

    def __init__(self, guard: Callable[[Callable[[], None]], None]) -> None:
        self.boxes = {x.name: checkbox(x.name, x.default, x.summary) for x in NAMED_RULES.values()}
        self.interface = picker("interface", [(name, name) for name in INTERFACES])
        self.interface.value, self.interface.layout.max_width = REMATERIALIZE, None
        self.known = sorted({*OPS, *(subject for subject, _ in RULES.models)})
        self.subject = ipywidgets.Combobox(
            options=self.known, placeholder="op or type, as fir.shape", layout={"width": "15em"}
        )
        self.attach = button(
            "Attach", "Give it the interface", lambda: guard(partial(self.give, True))
        )
        self.detach = button("Detach", "Take it away", lambda: guard(partial(self.give, False)))
        self.holders, self.changes = ipywidgets.HTML(), bar([])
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
        names = ", ".join(subject for subject, each in self.rules.models if each == chosen)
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
