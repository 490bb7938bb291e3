"""Checks each row of the tables in `answers/`. nbval checks each exercise's solution."""

from importlib import import_module
from pkgutil import iter_modules

import pytest

from acclab.course import exercises
from acclab.exercises.kinds import Ticking
from tests.course import answers

ALL = exercises()
TABLES = [import_module(f"{answers.__name__}.{it.name}") for it in iter_modules(answers.__path__)]
ROWS = [row for table in TABLES for row in table.ANSWERS]
NEEDS = {name: tool for table in TABLES for name, tool in getattr(table, "NEEDS", {}).items()}


def case(name, value, id, tool=""):
    marks = [pytest.mark.slow] if tool or name in answers.SLOW or name in NEEDS else []
    return pytest.param(value, id=id, marks=marks)


def check(name, answer, request):
    if name in NEEDS:
        request.getfixturevalue(NEEDS[name])
    return ALL[name].check(answer)


@pytest.mark.parametrize(
    "row",
    [case(row.exercise, row, f"{row.exercise}-{row.code or row.state}-", row.tool) for row in ROWS],
)
def test_an_answer_gets_its_outcome(row, request):
    if row.tool:
        request.getfixturevalue(row.tool)
    outcome = check(row.exercise, row.answer, request)
    fields = {name: outcome.fields.get(name) for name in row.fields}
    assert (outcome.state, outcome.code, fields) == (row.state, row.code, row.fields), outcome


def test_each_exercise_without_boxes_has_a_wrong_answer():
    wanted = {name for name in ALL if not isinstance(ALL[name], Ticking)}
    assert wanted - {row.exercise for row in ROWS if row.state == "not yet"} == set()
