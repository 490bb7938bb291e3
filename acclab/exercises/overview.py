"""What the start page shows: each lesson's exercises, which are done, and where to go on."""

import json
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from ..driver.bundled import NOTEBOOKS
from ..ir import Error
from ..widgets.markup import tag, text_tag
from ..widgets.view import View
from . import progress
from .lesson_files import EXERCISES_FILE
from .outcome import SIGNS
from .replies import paragraph

CALL = re.compile(r"""\bexercise\(\s*["']([\w-]+\.[\w-]+)["']""")
UNREADABLE = (OSError, ValueError, LookupError, TypeError)


class Lesson(NamedTuple):
    title: str
    file: str
    links: dict[str, str]  # to the first cell that names each exercise, in the notebook's order

    def link(self) -> str:
        return text_tag("a", self.title, href=quote(self.file))


def read_lesson(path: Path) -> Lesson:
    cells = json.loads(path.read_bytes())["cells"]
    links: dict[str, str] = {}
    for cell in cells:
        if cell["cell_type"] == "code":
            for name in CALL.findall("".join(cell["source"])):
                links.setdefault(name, f"{quote(path.name)}#cell-id={quote(cell.get('id', ''))}")
    heading = re.match(r"# (.*)", "".join(cells[0]["source"]))
    return Lesson(heading[1] if heading else path.stem, path.name, links)


def lessons(folder: Path) -> list[Lesson]:
    """acclab's lessons and then the team's. A folder with only the team's has just those."""
    shipped = sorted(NOTEBOOKS.glob("[0-9][0-9]_*.ipynb"))
    own = team_lessons(folder)
    if own and not any((folder / path.name).exists() for path in shipped):
        return own
    found = []
    for path in shipped:
        try:  # the learner's copy may be older than acclab's, and have other exercises
            found.append(read_lesson(folder / path.name))
        except UNREADABLE:
            found.append(read_lesson(path))
    return found + own


def team_lessons(folder: Path) -> list[Lesson]:
    """The notebooks that name exercises of this folder's own. A copy of one adds nothing."""
    found = []
    seen: set[str] = set()
    for path in sorted(folder.glob("*.ipynb"), key=lambda path: path.stem):
        try:
            lesson = read_lesson(path)
        except UNREADABLE:
            continue
        links = {}
        for name, link in lesson.links.items():
            if name not in seen and (folder / name.partition(".")[0] / EXERCISES_FILE).is_file():
                links[name] = link
        if links:
            seen.update(links)
            found.append(lesson._replace(links=links))
    return found


class Overview(View):
    def __init__(self, folder: Path, progress_file: Path | None) -> None:
        self.lessons = lessons(folder)
        self.warning = ""
        self.links = {name: link for lesson in self.lessons for name, link in lesson.links.items()}
        try:
            self.entries = progress.read(progress_file)
        except Error as error:
            self.entries = {}
            self.warning = str(error)
        self.done = [name for name in self.links if self.sign(name) == "✓"]
        self.next = progress.next_exercise(list(self.links), self.entries)
        self.count = f"{len(self.done)} of {len(self.links)} exercises done."

    def sign(self, name: str) -> str:
        entry = self.entries.get(name, progress.blank())
        if entry["done"]:
            return SIGNS["right"]
        return SIGNS[entry["state"]]

    def __repr__(self) -> str:
        rows = (
            f"{lesson.title}: " + "  ".join(f"{self.sign(name)} {name}" for name in lesson.links)
            for lesson in self.lessons
        )
        summary = f"{self.count} Next: {self.next}" if self.next else self.count
        return "\n".join([summary, *rows, self.warning]).rstrip()

    def link(self, name: str) -> str:
        return text_tag("a", name, href=self.links[name])

    def row(self, lesson: Lesson) -> str:
        steps = []
        for name in lesson.links:
            step = f"{text_tag('b', self.sign(name))} {self.link(name)}"
            steps.append(
                tag("span", step, class_="acclab-step", title=name, style="white-space:nowrap")
            )
        cells = (lesson.link(), " &ensp;".join(steps))
        return tag("tr", *(tag("td", cell, style="text-align:left") for cell in cells))

    def still(self) -> str:
        """In JupyterLab, the extension finds its parts by class and title and keeps them current."""
        onward = "".join(
            f" Next: exercise {self.link(self.next)}, in lesson {lesson.link()}."
            for lesson in self.lessons
            if self.next and self.next in lesson.links
        )
        return tag(
            "div",
            tag("p", tag("b", self.count, onward, class_="acclab-next")),
            tag("div", paragraph(self.warning), class_="acclab-warning"),
            tag("table", *map(self.row, self.lessons), style="margin-left:0"),
            class_="acclab-overview",
        )
