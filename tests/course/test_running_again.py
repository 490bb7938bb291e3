"""A cell that is run again, after the cells below it, still works on what it did the first time."""

import ast
from collections import defaultdict
from symtable import symtable

import nbformat
import pytest

from acclab.course import LESSONS
from acclab.driver.bundled import NOTEBOOKS


def names_in(source):
    """The variables that a cell sets, and those that it takes from other cells."""
    assigned, taken = set(), set()
    for statement in ast.parse(source).body:
        scope = symtable(ast.unparse(statement), "cell", "exec")
        read = {name.get_name() for name in scope.get_symbols() if name.is_referenced()}
        taken |= (read | globals_in(scope)) - assigned
        assigned |= {name.get_name() for name in scope.get_symbols() if name.is_assigned()}
    return assigned, taken


def globals_in(scope):
    """The variables that the functions and classes of a scope read from the notebook."""
    found = set()
    for inner in scope.get_children():
        found |= {name.get_name() for name in inner.get_symbols() if name.is_global()}
        found |= globals_in(inner)
    return found


@pytest.mark.parametrize("lesson", LESSONS)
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
