"""acclab's own lessons, one package each, and how a lesson is found: one of these, or a team's."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from ..ir import Error, unknown_name
from ..passes import load_plugin

if TYPE_CHECKING:  # `import acclab` comes through here, and must not load the simulator
    from ..exercises import Exercise

LESSONS = {
    "00": "reading",
    "01": "live_ins",
    "02": "converts",
    "03": "hoisting",
    "04": "recipes",
    "05": "waits",
    "06": "interfaces",
    "07": "forwarding",
    "08": "buggy",
    "09": "mistakes",
    "10": "kernels",
    "11": "cpp",
    "12": "patches",
}


def lesson_names(folder: Path) -> list[str]:
    return [*LESSONS, *sorted(path.parent.name for path in folder.glob("*/exercises.py"))]


def find_lesson(name: str, folder: Path = Path()) -> ModuleType:
    """A lesson's `exercises.py`: acclab's own by its number, or that in `folder/name`."""
    if name in LESSONS:
        return import_module(f"{__name__}.{LESSONS[name]}.exercises")
    if name not in lesson_names(folder):
        advice = f"a lesson of your own has {name}/exercises.py beside its notebook"
        raise unknown_name("lesson", str(name), lesson_names(folder), advice)
    return load_plugin(folder / name / "exercises.py").module


def exercises_of(lesson: str, folder: Path = Path()) -> dict[str, Exercise]:
    """Each lesson has a dictionary `EXERCISES`. Its entry `moves` is known as `LESSON.moves`."""
    from ..exercises import Exercise

    entries = getattr(find_lesson(lesson, folder), "EXERCISES", None)
    if not isinstance(entries, dict) or not all(isinstance(e, Exercise) for e in entries.values()):
        raise Error(f"{lesson}/exercises.py has to define EXERCISES, a dictionary of exercises")
    return {f"{lesson}.{part}": exercise for part, exercise in entries.items()}


def exercises() -> dict[str, Exercise]:
    """Those of acclab's own lessons."""
    found: dict[str, Exercise] = {}
    for lesson in LESSONS:
        found |= exercises_of(lesson)
    return found


def find_exercise(name: str, folder: Path = Path()) -> Exercise:
    lesson, dot, _ = str(name).rpartition(".")
    known = exercises_of(lesson, folder) if dot else exercises()
    if name not in known:
        raise unknown_name("exercise", str(name), known)
    return known[name]
