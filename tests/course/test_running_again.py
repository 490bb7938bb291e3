"""A cell that is run again, after the cells below it, still works on what it did the first time."""

import ast
from collections import defaultdict

import nbformat
import pytest

from acclab.driver.bundled import NOTEBOOKS


def names_in(source):
    """The variables that a cell sets, and those that it takes from other cells."""
    assigned, taken = set(), set()
    for statement in ast.parse(source).body:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        taken |= {name.id for name in names if isinstance(name.ctx, ast.Load)} - assigned
        assigned |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return assigned, taken


@pytest.mark.parametrize("lesson", ["08", "09", "11", "12"])
def test_a_variable_that_another_cell_reads_is_set_in_one_cell(lesson):
    [path] = NOTEBOOKS.glob(f"{lesson}_*.ipynb")
    setters = defaultdict(list)
    shared = set()
    for index, cell in enumerate(nbformat.read(path, 4).cells):
        if cell.cell_type == "code":
            assigned, taken = names_in(cell.source)
            shared |= taken
            for name in assigned:
                setters[name].append(index)
    assert {name: setters[name] for name in shared if len(setters[name]) > 1} == {}
