"""The learner's copy of the lessons: making it, updating it, and bringing earlier work into it."""

import hashlib
import json
import os
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..driver.bundled import INSTALLED, NOTEBOOKS
from ..driver.saving import write_atomically

UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
STORED = "acclab_stored"  # metadata: the digest of a lesson's cells as `make notebooks` left them
LOCAL_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def version(notebook: dict[str, Any]) -> dict[str, str]:
    """Digests of what is written in the cells, and of the cells with their outputs and all."""
    sources = ("".join(cell["source"]) for cell in notebook["cells"])
    parts = {"text": [source for source in sources if source], "cells": notebook["cells"]}
    return {
        name: hashlib.sha256(json.dumps(part, sort_keys=True).encode()).hexdigest()
        for name, part in parts.items()
    }


def as_bytes(notebook: dict[str, Any]) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def fresh(lesson: Path) -> dict[str, Any]:
    """The lesson with its pictures but no cell numbers, so that it does not look run."""
    notebook = json.loads(lesson.read_bytes())
    for cell in notebook["cells"]:
        for part in (cell, *cell.get("outputs", [])):
            if "execution_count" in part:
                part["execution_count"] = None
    notebook["metadata"].pop(STORED, None)
    notebook["metadata"]["acclab"] = version(notebook)
    return notebook


def copy_lesson(lesson: Path, copy: Path) -> str | None:
    """Write a copy that is missing, or old and untouched. Of any other old one, return a note.

    A copy's metadata, which Jupyter keeps when it saves, tells which version it started from.
    """
    notebook = fresh(lesson)
    current = version(notebook)
    if os.path.lexists(copy):
        try:
            theirs = json.loads(copy.read_bytes())
            now, origin = version(theirs), theirs["metadata"].get("acclab", {})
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
    write_atomically(copy, as_bytes(notebook))
    return None


def is_untouched(copy: Path) -> bool:
    with suppress(*UNREADABLE):
        notebook = json.loads(copy.read_bytes())
        return version(notebook) == notebook["metadata"]["acclab"] and not copy.is_symlink()
    return False


def is_as_stored(lesson: Path) -> bool:
    with suppress(*UNREADABLE):
        notebook = json.loads(lesson.read_bytes())
        return version(notebook)["cells"] == notebook["metadata"][STORED]
    return False


def saved_work() -> list[Path]:
    """The files in a checkout's `notebooks/` that neither git nor `make notebooks` put there."""
    if INSTALLED:
        return []

    def listed(*flags: str) -> set[str]:
        command = ["git", "ls-files", "-z", *flags]
        names = subprocess.run(command, cwd=NOTEBOOKS, capture_output=True, check=True).stdout
        return set(os.fsdecode(names).split("\0"))

    try:
        committed = listed() - listed("--modified")
    except (OSError, subprocess.CalledProcessError):  # an unpacked archive has no git to ask
        committed = set()
    names = (path.relative_to(NOTEBOOKS) for path in sorted(NOTEBOOKS.rglob("*")) if path.is_file())
    return [
        name
        for name in names
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
        and name.as_posix() not in committed
        and not is_as_stored(NOTEBOOKS / name)
    ]


def carry_over(name: Path, content: bytes, folder: Path, source: str) -> Path | None:
    """Put saved work in the copy's place, or beside it if that has work too. Returns where.

    A notebook records what it was made from, so that it is carried once and then is the learner's.
    """
    copy = folder / name
    digest = hashlib.sha256(content).hexdigest()
    beside = copy.with_stem(f"{copy.stem}-from-{source}-{digest[:8]}")
    if os.path.lexists(beside):
        return None
    with suppress(*UNREADABLE):
        notebook = json.loads(content)
        metadata = notebook["metadata"]
        marks = {"carried": digest, "cells": version(notebook)["cells"]}
        metadata["acclab"] = metadata.get("acclab", {}) | marks
        if source == "browser":
            metadata["kernelspec"] = LOCAL_KERNEL
        content = as_bytes(notebook)
    with suppress(*UNREADABLE):
        theirs = copy.read_bytes()
        if theirs == content or json.loads(theirs)["metadata"]["acclab"]["carried"] == digest:
            return None
    place = beside if os.path.lexists(copy) and not is_untouched(copy) else copy
    place.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(place, content)
    return place
