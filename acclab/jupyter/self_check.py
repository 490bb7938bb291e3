"""The kernel's side of nbval's check of an exercise: does it tell its solution from a blank?"""

from contextlib import suppress

from IPython.display import JSON

from ..exercises.kinds import Exercise
from .notebook import exercise as card_of


def self_check(name: str) -> JSON:
    exercise = card_of(name).exercise
    outcome = exercise.check(exercise.model_answer())
    report = {"fault": "", "cannot_tell": ""}
    if outcome.state == "not attempted" and outcome.code != "blank":  # a tool is missing
        report["cannot_tell"] = f"Exercise {name} cannot be judged here. {outcome.feedback}"
    elif outcome.state != "right":
        report["fault"] = f"Exercise {name} refuses its own solution: {outcome!r}"
    elif accepts_blank(exercise):
        report["fault"] = f"Exercise {name} accepts a blank, or the text that it starts from."
    return JSON(report)


def accepts_blank(exercise: Exercise) -> bool:
    """`check` turns a blank away unjudged, which would hide a goal that anything meets."""
    if exercise.check(None).state == "right":
        return True
    with suppress(Exception):  # a goal need not expect a blank
        return exercise.judge(getattr(exercise, "start", None)) is None
    return False
