"""The learner's copy of the lessons: making it, updating it, and adding work from the browser."""

import hashlib
import json
import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..driver.saving import locked, write_atomically
from ..exercises.overview import Overview, team_lessons

UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
LOCAL_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
# What Jupyter writes in a cell's metadata when it only shows the cell, or folds its output.
ADDED_ON_SAVING = ("collapsed", "scrolled", "trusted")
VIEW_STATE = (*ADDED_ON_SAVING, "jupyter")


def version(notebook: dict[str, Any]) -> dict[str, str]:
    """Digests of what is written in the cells, and of all in them that can be a learner's work."""
    from nbformat import from_dict  # the browser site imports this file, and has no nbformat
    from nbformat.v4.rwbase import rejoin_lines

    sources = ("".join(cell["source"]) for cell in notebook["cells"])
    cells = rejoin_lines(from_dict(notebook)).cells  # a file may have a text whole, or in lines
    work = [without(cell, VIEW_STATE) | {"id": None} for cell in cells]
    return {"text": digest_of([source for source in sources if source]), "work": digest_of(work)}


def digest_of(part: object) -> str:
    return hashlib.sha256(json.dumps(part, sort_keys=True).encode()).hexdigest()


def without(cell: dict[str, Any], keys: Container[str]) -> dict[str, Any]:
    metadata = {key: value for key, value in cell["metadata"].items() if key not in keys}
    return {**cell, "metadata": metadata}


def as_bytes(notebook: dict[str, Any]) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def fresh(lesson: Path, folder: Path | None = None) -> dict[str, Any]:
    """The lesson with its pictures but no cell numbers, so that it does not look run.

    A start page lists the team's lessons in `folder` too, before any cell is run.
    """
    notebook = json.loads(lesson.read_bytes())
    for cell in notebook["cells"]:
        if (
            folder
            and "".join(cell["source"]).endswith("acclab.progress()")
            and team_lessons(folder)
        ):
            overview = Overview(folder, None)
            cell["outputs"][0]["data"] = {
                "text/html": overview.still(),
                "text/plain": repr(overview),
            }
        for part in (cell, *cell.get("outputs", [])):
            if "execution_count" in part:
                part["execution_count"] = None
    notebook["metadata"]["acclab"] = version(notebook)
    return notebook


def copy_lesson(lesson: Path, copy: Path) -> str | None:
    """Write a copy that is missing, or old and untouched. Of any other old one, return a note.

    A copy's metadata, which Jupyter keeps when it saves, tells which version it started from.
    """
    notebook = fresh(lesson, copy.parent)
    current = version(notebook)
    if os.path.lexists(copy):
        try:
            theirs = json.loads(copy.read_bytes())
            now = version(theirs)
            origin = theirs["metadata"].get("acclab", {})
            up_to_date = current["text"] in (now["text"], origin.get("text"))
        except UNREADABLE:
            return "it cannot be read as a notebook"
        if not is_untouched(copy):
            if up_to_date:
                return None
            known = "text" in origin
            return "there is a newer version" if known else "it differs from the current version"
        if now == current:
            return None
    with locked(copy):  # another run may have carried work here since
        if not os.path.lexists(copy) or is_untouched(copy):
            write_atomically(copy, as_bytes(notebook))
    return None


def is_untouched(copy: Path) -> bool:
    with suppress(*UNREADABLE):
        return has_no_work(copy.read_bytes()) and not copy.is_symlink()
    return False


def has_no_work(content: bytes) -> bool:
    with suppress(*UNREADABLE):
        notebook = json.loads(content)
        marks = notebook["metadata"]["acclab"]
        if marks.keys() == {"text", "cells"}:  # an older copy has a digest of its whole cells
            cells = [without(cell, ADDED_ON_SAVING) for cell in notebook["cells"]]
            return marks == {"text": version(notebook)["text"], "cells": digest_of(cells)}
        return marks == version(notebook)
    return False


def carry_over(name: Path, content: bytes, folder: Path) -> Path | None:
    """Put the browser's file in the copy's place, or beside it if that has work too. Returns where.

    A notebook records what it was made from, so that it is carried once and then is the learner's.
    """
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    with locked(copy):
        return place_file(content, copy)


def place_file(content: bytes, copy: Path) -> Path | None:
    is_as_published = has_no_work(content)  # as a team's lesson is, until it is run
    if is_as_published and os.path.lexists(copy):
        return None
    digest = hashlib.sha256(content).hexdigest()
    beside = copy.with_stem(f"{copy.stem}-from-browser-{digest[:8]}")
    if os.path.lexists(beside):
        return None
    with suppress(*UNREADABLE):
        notebook = json.loads(content)
        metadata = notebook["metadata"]
        version(notebook)  # raises for JSON that is no notebook
        if not is_as_published:
            metadata["acclab"] = metadata.get("acclab", {}) | {"carried": digest}
        metadata["kernelspec"] = LOCAL_KERNEL
        content = as_bytes(notebook)
    with suppress(*UNREADABLE):
        theirs = copy.read_bytes()
        if theirs == content or json.loads(theirs)["metadata"]["acclab"]["carried"] == digest:
            return None
    place = beside if os.path.lexists(copy) and not is_untouched(copy) else copy
    write_atomically(place, content)
    return place
