"""A learner's ticks and verdicts, in a small file beside the notebooks.

The JupyterLab extension reads the same file, in `labextension/acclab/static/progress.js`.
"""

import json
import os
from pathlib import Path
from typing import Any, Literal, TypedDict, get_args

from ..files.writing import locked, write_atomically
from ..ir import Error

FILE = "acclab-progress.json"
VERSION = 1

State = Literal["not attempted", "not yet", "right"]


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
    if path is None:
        return {}
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            raise Error(
                f"Progress is not being saved: {FILE} is from a newer acclab, and is left as it is. "
                "Upgrade acclab, or rename the file to start again."
            )
        if stored["version"] == VERSION and all(map(is_entry, stored["exercises"].values())):
            return stored["exercises"]
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Error(f"Progress is not being saved: cannot read {FILE}: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise Error(
        f"Progress is not being saved: {FILE} is damaged, and is left as it is. "
        "Repair it, or rename it to start again."
    )


def record(path: Path | None, name: str, ticked: list[str], state: State, feedback: str) -> None:
    """Change one exercise's entry, and keep what other kernels have written."""
    if path is None:
        return
    try:
        with locked(path):
            entries = read(path)
            done = state == "right" or entries.get(name, blank())["done"]
            entries[name] = Entry(ticked=ticked, state=state, feedback=feedback, done=done)
            text = json.dumps({"version": VERSION, "exercises": entries}, indent=1)
            write_atomically(path, f"{text}\n".encode())
    except OSError as error:
        reason = f"cannot write {FILE}: {error.strerror}"
        raise Error(f"Progress is not being saved: {reason}.") from None


def next_exercise(names: list[str], entries: dict[str, Entry]) -> str | None:
    """The first one not done, counting from the furthest that was tried; then any left out."""
    furthest = max((index for index, name in enumerate(names) if name in entries), default=0)
    in_turn = names[furthest:] + names[:furthest]
    return next((name for name in in_turn if not entries.get(name, blank())["done"]), None)
