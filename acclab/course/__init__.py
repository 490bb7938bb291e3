"""The exercises, one file for each lesson, and what checks them."""

from importlib import import_module
from pkgutil import iter_modules

from ..ir import unknown_name
from .exercise import Exercise


def exercises() -> dict[str, Exercise]:
    """Each `lesson_NN.py` has a dictionary `EXERCISES`. Its entry `moves` is known as `NN.moves`."""
    lessons = sorted(
        each.name
        for each in iter_modules([f"{__path__[0]}/lessons"])
        if each.name.startswith("lesson_")
    )
    return {
        f"{lesson.removeprefix('lesson_')}.{name}": each
        for lesson in lessons
        for name, each in import_module(f"{__name__}.lessons.{lesson}").EXERCISES.items()
    }


def find_exercise(name: str) -> Exercise:
    if name not in (known := exercises()):
        raise unknown_name("exercise", str(name), known)
    return known[name]
