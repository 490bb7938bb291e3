"""acclab's own lessons, one package each, with its exercises, IR files and solutions."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from ..ir import unknown_name

if TYPE_CHECKING:  # `import acclab` comes through here, and must not load the simulator
    from ..exercises.kinds import Exercise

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


def exercises() -> dict[str, Exercise]:
    """Each lesson has a dictionary `EXERCISES`. Its entry `moves` is known as `NN.moves`."""
    found = {}
    for number, package in LESSONS.items():
        module = import_module(f"{__name__}.{package}.exercises")
        for name, exercise in module.EXERCISES.items():
            found[f"{number}.{name}"] = exercise
    return found


def find_exercise(name: str) -> Exercise:
    if name not in (known := exercises()):
        raise unknown_name("exercise", str(name), known)
    return known[name]
