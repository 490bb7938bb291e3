"""For each lesson, a table of right and wrong answers. `test_answers.py` checks every row.

A file `lesson_NN.py` has `ANSWERS`, a list of the rows that these functions make. It may have
`NEEDS`, which gives for an exercise the fixture that a check of it needs.
"""

import re
from typing import NamedTuple

# The exercises that take over a second to check.
SLOW = {
    "02.breaks",
    "03.escape",
    "03.full_model",
    "03.model",
    "05.test",
    "06.model",
    "06.slice",
    "07.sound",
    "08.address",
    "08.freed",
    "08.rank",
    "08.total",
}


class Row(NamedTuple):
    exercise: str
    answer: object
    state: str
    code: str
    fields: dict  # the outcome has these, and may have more
    tool: str = ""  # the fixture that this row alone needs


def right(exercise, answer):
    return Row(exercise, answer, "right", "", {})


def wrong(exercise, answer, code, /, **fields):
    return Row(exercise, answer, "not yet", code, fields)


def unattempted(exercise, answer, code="blank"):
    return Row(exercise, answer, "not attempted", code, {})


def needing(tool, *rows):
    return [row._replace(tool=tool) for row in rows]


def edited(text, *changes):
    """`edited(text, old, new, old, new, ...)`, where each `old` must be there."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def answer_in(source, *changes):
    """The `answer` that a solution in Python sets, after the changes that `edited` takes."""
    names = {}
    exec(edited(source, *changes), names)
    return names["answer"]


def moved(text, line, before):
    """Move the line that holds `line` to just above the one that holds `before`."""
    lines = text.splitlines()
    taken = lines.pop(next(index for index, held in enumerate(lines) if line in held))
    lines.insert(next(index for index, held in enumerate(lines) if before in held), taken)
    return "\n".join(lines)


def without_region(text):
    return re.sub(r"  acc\.(kernels|serial) \{.*?\n  \}\n", "", text, flags=re.DOTALL)
