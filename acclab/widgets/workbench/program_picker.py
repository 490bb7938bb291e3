"""The workbench's choice of programs, with the editor. What the user brings goes into the folder."""

import io
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import ipywidgets
import traitlets

from ...driver import loading
from ...driver.documents import Document
from ...ir import Error, unknown_name
from ...llvm.toolchain import find_tool
from ..controls import bar, button, picker
from ..markup import text_tag
from .editor import Editor, Uploader
from .folder import NAME, WorkbenchFolder, read_text

MOST_EDITED = 500_000  # characters; a browser is slow to show more
LITTLE = 10  # characters that are typed again in a moment
MUCH = 300
INCLUDE_SUFFIXES = (".h", ".inc", ".fh", ".fi")
INVITATION = "Paste IR, Fortran, or the log of --mlir-print-ir-after-all."
TOO_LONG = "This text is too long to edit here. It is read all the same."


class Programs(ipywidgets.VBox):
    """The examples and the user's own texts. Each keeps its place, so none overwrites another."""

    picks = traitlets.Int()  # goes up when another document is picked, but not on typing
    edits = traitlets.Int()  # goes up on typing
    includes = traitlets.Int()  # goes up when an include file is uploaded

    def __init__(
        self, folder: WorkbenchFolder, guard: Callable[[Callable[[], None]], None]
    ) -> None:
        self.folder = folder
        self.guard = guard
        self.own: dict[str, Document | Path] = {}  # a file of the folder is read when picked
        self.document = Document("", "")
        self.saved: dict[str, str] = {}  # by path, the text last read from there or written there
        self.is_saved = True  # did the last text reach its file?
        self.editable = True
        self.quiet = False  # true while the choice is being set from here
        self.choice = picker("program", [])
        self.new = button("New text", "Paste your own", self.begin_text)
        self.upload = Uploader(self.receive_file)
        self.editor = Editor(self.receive_text)
        self.note = ipywidgets.HTML()
        self.bar = bar([self.choice, self.new, self.upload])
        layout = {"flex": "1 1 440px", "min_width": "0"}
        super().__init__([self.bar, self.editor, self.note], layout=layout)
        self.list_folder()
        if self.own:
            self.show_note(f"What you brought before is in the list of programs, from {NAME}/.")
        self.choice.observe(self.pick, "value")
        self.editor.observe(self.keep_edit, "text")

    def list_folder(self) -> None:
        """Offer the files that are not on offer yet."""
        try:
            for path in self.folder.files():
                if not self.label_of(path):
                    name = path.stem if path.parent.name == "texts" else path.name
                    self.own[self.unused(name)] = path
        except Error as error:
            self.warn(error)
        self.offer(self.choice.value)

    def label_of(self, path: Path) -> str | None:
        for label, entry in self.own.items():
            if path.absolute() == (entry if isinstance(entry, Path) else self.file_of(entry)):
                return label
        return None

    def file_of(self, document: Document) -> Path | None:
        return self.folder.home / document.path if document.path else None

    def place(self) -> str | Path | None:
        """What `load` takes to show this document again. A text that is not saved has none."""
        if self.document.origin == "example":
            return self.document.name
        path = self.file_of(self.document)
        return path and self.folder.from_home(path)

    def offer(self, label: str | None) -> None:
        self.quiet = True
        self.choice.options = [*reversed(self.own), *loading.examples()]
        self.choice.value = label
        self.quiet = False

    def pick(self, change: dict[str, Any]) -> None:
        if self.quiet or not (label := change["new"]):
            return
        picked = self.own.get(label) or example(label)
        if isinstance(picked, Path):
            try:
                picked = self.own[label] = self.folder.read(picked)
            except Error as error:
                self.offer(change["old"])
                self.show_note(str(error), "acclab-problem")
                return
            self.saved[picked.path] = picked.text
        if change["old"] and "acclab-saved" in self.note.value:  # a warning stays
            self.note.value = ""
        self.show(picked)

    def show(self, document: Document) -> None:
        self.document = document
        self.editable = len(document.text) <= MOST_EDITED or document.origin == "example"
        with self.editor.hold_sync():
            self.editor.placeholder = INVITATION if self.editable else TOO_LONG
            self.editor.text = self.shown_text
            self.editor.author = ""
            self.editor.serial += 1
        self.picks += 1

    @property
    def shown_text(self) -> str:
        return self.document.text if self.editable else ""

    def begin_text(self) -> None:
        self.add(self.draft("text", ""))
        self.show_note(f"What you type is saved in {NAME}/.")
        self.editor.send({"focus": True})

    def receive_text(self, header: dict[str, Any], content: bytes) -> None:
        text = content.decode()
        if header["serial"] == self.editor.serial:
            with self.editor.hold_sync():
                self.editor.author = header["author"]
                self.editor.text = text
            saved = self.is_saved
        else:
            saved = self.keep_unsent(text)
        self.editor.send({"received": header["number"], "author": header["author"], "saved": saved})

    def keep_unsent(self, text: str) -> bool:
        """It was typed while a kernel was busy or gone. Returns whether it is in a file now."""
        if not text.strip() or self.folder.has_text(text):
            return True
        label = self.add(self.draft("unsent text", text), pick=False)
        if self.is_saved:
            self.show_note(
                f"What you typed while the kernel was busy or gone is the program “{label}”.",
                "acclab-notice",
            )
        return self.is_saved

    def keep_edit(self, change: dict[str, Any]) -> None:
        """An edit to an example, a file or a text that is not shown goes into a copy of it."""
        if (text := change["new"]) == self.shown_text:
            return
        old = self.document
        label = self.choice.value
        earlier = None
        if old.origin == "typed" and self.editable:
            if loses_much(old.text, text):
                copy = old._replace(name=self.unused(f"{old.name} earlier"), path="")
                earlier = self.add(copy, pick=False)
            del self.own[label]
            edited = old._replace(text=text)
        else:
            edited = self.draft(f"{Path(old.name).name} edited", text)
            edited = edited._replace(suffix=old.suffix, beside=self.beside(old))
        self.document = self.store(edited)
        self.editable = True
        self.own[label := self.unused(self.document.name)] = self.document
        if label != self.choice.value:
            self.offer(label)
        if earlier and self.is_saved:
            self.show_note(
                f"Saved in {self.document.path}. The old text is the program “{earlier}”."
            )
        self.edits += 1

    def beside(self, document: Document) -> str:
        path = self.file_of(document)
        if document.origin != "file" or document.kind != "Fortran" or not path:
            return document.beside
        return self.folder.from_home(path.parent).as_posix()

    def store(self, document: Document) -> Document:
        """A text that cannot be written is still there to work with, and the user is told."""
        try:
            document = self.folder.keep_text(document, self.saved.get(document.path, ""))
        except Error as error:
            self.is_saved = False
            self.warn(error)
        else:
            self.is_saved = True
            self.saved[document.path] = document.text
            self.show_note(f"Saved in {document.path}")
        return document

    def draft(self, name: str, text: str) -> Document:
        return Document(self.unused(name), text)

    def unused(self, name: str) -> str:
        taken = {*self.own, *loading.examples()}
        labels = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(label for label in labels if label not in taken)

    def add(self, document: Document, pick: bool = True) -> str:
        """Returns its label."""
        if document.origin == "typed" and document.text:
            document = self.store(document)
        path = self.file_of(document)
        label = (path and self.label_of(path)) or self.unused(document.name)
        self.own[label] = document
        self.offer(label if pick else self.choice.value)
        if pick:
            self.show(document)
        return label

    def receive_file(self, header: dict[str, Any], content: bytes) -> None:
        def take() -> None:
            if header.get("unreadable"):
                raise Error(f"the browser cannot read {header['name']}")
            self.add_file(header["name"], content)

        self.guard(take)
        self.upload.send({"received": True})

    def add_file(self, name: str, content: bytes) -> None:
        text = loading.decode(io.BytesIO(content), name).text
        if name in self.document.includes or Path(name).suffix.lower() in INCLUDE_SUFFIXES:
            self.add_include(name, content)
            return
        document = Document(name, text, "file", Path(name).suffix)
        try:
            document = self.folder.keep_upload(document, content)
        except Error as error:
            self.warn(error)
        else:
            self.show_note(f"Saved in {document.path}")
        self.add(document)

    def add_include(self, name: str, content: bytes) -> None:
        """It is no program, so the one on show stays."""
        older = self.folder.keep_include(name, content)
        if older and (label := self.label_of(older.with_name(name))):
            self.own[label] = older.with_name(name)
        self.list_folder()
        moved = f" The one before it is now {older.name}." if older else ""
        self.show_note(f"Programs can include {name}.{moved}")
        self.includes += 1

    def load(self, place: str | Path) -> None:
        """An example by its name, or a file by its path from the notebook's folder."""
        if isinstance(place, str):
            if place not in loading.examples():
                raise unknown_name("example", place, loading.examples())
            self.choice.value = place
            return
        path = self.folder.home / place
        text = read_text(path)
        if label := self.label_of(path):
            self.choice.value = label
        else:
            name = self.folder.spell(path) if path.is_relative_to(self.folder.home) else str(path)
            self.add(Document(name, text, "file", path.suffix, name))

    def show_note(self, text: str, css_class: str = "acclab-saved") -> None:
        self.note.value = text_tag("div", text, class_=css_class)

    def warn(self, error: Error) -> None:
        self.show_note(f"Not saved, so keep a copy: {error.message}", "acclab-problem")


def loses_much(old: str, new: str) -> bool:
    """Does one edit take away half of a text, or some ten lines? White space does not count."""
    old = "".join(old.split())
    new = "".join(new.split())
    start = shared_start(old, new)
    end = shared_start(old[start:][::-1], new[start:][::-1])
    lost = len(old) - start - end
    return lost >= MUCH or (lost >= LITTLE and 2 * lost >= len(old))


def shared_start(first: str, second: str) -> int:
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if one != other:
            return index
    return min(len(first), len(second))


def example(name: str) -> Document:
    """An example is edited as Fortran where flang can read the edit, else as IR."""
    path = loading.examples()[name]
    if path.with_suffix(".f90").is_file() and find_tool("flang"):
        path = path.with_suffix(".f90")
    return Document(name, path.read_text(encoding="utf-8"), "example")
