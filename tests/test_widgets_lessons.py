"""What the lessons say in prose, where no stored output shows it."""

import re

import nbformat
import pytest

import acclab
from acclab.bundled import NOTEBOOKS

LIVE_IN = "offload-livein-value-canonicalization"


def puzzle_and_solution(lesson):
    cells = nbformat.read(NOTEBOOKS / f"{lesson}.ipynb", as_version=4).cells
    index = next(i for i, cell in enumerate(cells) if "puzzle" in cell.metadata.get("tags", []))
    solution = re.search(r"```mlir\n(.*?)```", cells[index + 1].source, re.DOTALL)
    return cells[index].source.split('"""')[1], solution[1]


def live_ins(module):
    [region] = [op for op in module.walk() if op.name == "acc.serial"]
    return {value.name for value in region.live_ins()}


def test_the_puzzle_of_lesson_0():
    puzzle, solution = puzzle_and_solution("00_reading_the_ir")
    assert live_ins(acclab.parse(puzzle)) == {"%from", "%to", "%three"}
    assert live_ins(acclab.parse(solution)) == {"%from", "%to"}
    assert sorted(puzzle.split()) == sorted(solution.split())
    with pytest.raises(acclab.Error, match="%old"):
        acclab.parse(re.sub(r"(.*%old =.*\n)(.*\n)", r"\2\1", puzzle))


def test_the_puzzle_of_lesson_1():
    texts = puzzle_and_solution("01_live_in_values")
    puzzle, solution = (acclab.apply(acclab.parse(text), LIVE_IN) for text in texts)
    assert "moved into" in puzzle.why("%two")
    assert live_ins(puzzle.result) == {"%address", "%out"}
    assert "cloned into" in solution.why("%two")
    assert live_ins(solution.result) == {"%out"}


@pytest.mark.parametrize(
    ("without", "arguments"), [((), [2]), (("constant-remat",), [4]), (("shape-remat",), [])]
)
def test_the_kernels_arguments_in_lesson_1(without, arguments):
    passes = [LIVE_IN, "outline-offload-regions"]
    run = acclab.apply(acclab.load("set_first"), passes, acclab.RULES.without(*without))
    kernels = [op for op in run.result.functions() if "kernel" in op.symbol]
    assert [len(kernel.body.args) for kernel in kernels] == arguments
