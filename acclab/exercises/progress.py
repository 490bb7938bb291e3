"""A learner's ticks and verdicts, in a small file beside the notebooks.

The JupyterLab extension reads the same file, in `labextension/acclab/static/progress.js`.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypedDict, get_args

from ..driver.saving import locked, write_atomically
from ..ir import Error
from .outcome import State

FILE = "acclab-progress.json"
VERSION = 1


class Entry(TypedDict):
    ticked: list[str]
    state: State  # of the last verdict, or "not attempted" if the ticks have changed since
    feedback: str
    done: bool  # it has been right once


def blank() -> Entry:
    return Entry(ticked=[], state="not attempted", feedback="", done=False)


def is_entry(entry: Any) -> bool:
    return (
        isinstance(entry, dict)
        and all(type(entry.get(key)) is type(value) for key, value in blank().items())
        and all(isinstance(name, str) for name in entry["ticked"])
        and entry["state"] in get_args(State)
    )


def progress_file() -> Path | None:
    """In the working folder, if that holds notebooks: a script elsewhere leaves no file behind."""
    wanted = os.getenv("ACCLAB_PROGRESS") != "off" and any(Path().glob("*.ipynb"))
    return Path(FILE).resolve() if wanted else None


def read(path: Path | None) -> dict[str, Entry]:
    """The entries, by the exercise's name."""
    try:
        return parse(path.read_bytes()) if path else {}
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Error(f"Progress is not being saved: cannot read {FILE}: {error.strerror}.") from None


def parse(content: bytes) -> dict[str, Entry]:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        stored = json.loads(content)
        if stored["version"] > VERSION:
            raise Error(
                f"Progress is not being saved: {FILE} is from a newer acclab, and is left as it is. "
                "Upgrade acclab, or rename the file to start again."
            )
        if stored["version"] == VERSION and all(map(is_entry, stored["exercises"].values())):
            return stored["exercises"]
    raise Error(
        f"Progress is not being saved: {FILE} is damaged, and is left as it is. "
        "Repair it, or rename it to start again."
    )


@contextmanager
def editing(path: Path) -> Iterator[dict[str, Entry]]:
    """The entries to change, with all that other kernels have written."""
    try:
        with locked(path):
            entries = read(path)
            yield entries
            text = json.dumps({"version": VERSION, "exercises": entries}, indent=1)
            write_atomically(path, f"{text}\n".encode())
    except OSError as error:
        reason = f"cannot write {FILE}: {error.strerror}"
        raise Error(f"Progress is not being saved: {reason}.") from None


def record(path: Path | None, name: str, ticked: list[str], state: State, feedback: str) -> None:
    if path is None:
        return
    with editing(path) as entries:
        before = entries.pop(name, blank())  # the file ends with the latest work
        done = state == "right" or before["done"]
        entries[name] = Entry(ticked=ticked, state=state, feedback=feedback, done=done)


def merge(path: Path, others: dict[str, Entry]) -> bool:
    """Add entries from elsewhere. Of two for one exercise, the better verdict stays, or else this
    file's; what was done in either stays done. Returns whether that changed anything."""
    with editing(path) as entries:
        before = dict(entries)
        for name, other in others.items():
            both = [entries.get(name, other), other]
            better = max(both, key=lambda entry: get_args(State).index(entry["state"]))
            entries[name] = {**better, "done": any(entry["done"] for entry in both)}
    return entries != before


def next_exercise(names: list[str], entries: dict[str, Entry]) -> str | None:
    """The first one not done, counting from the one last worked on; then any left out.

    An entry that is blank again, as after a tick that was taken back, is no work.
    """
    start = 0
    for name, entry in entries.items():
        if name in names and entry != blank():
            start = names.index(name)
    in_turn = names[start:] + names[:start]
    return next((name for name in in_turn if not entries.get(name, blank())["done"]), None)
