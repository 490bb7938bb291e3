"""A lesson keeps its IR and its solutions as files, each named for its exercise.

map.mlir              the IR to start from, as the notebook has it
map.solution.mlir     an edit of it that meets the goal
model.solution.py     Python as a learner would write it, which sets `answer`
"""

from collections.abc import Callable
from pathlib import Path


def file_reader(module_file: str) -> Callable[[str], str]:
    """With `read = file_reader(__file__)`, `read("map.mlir")` is the text of that file beside it."""
    folder = Path(module_file).parent
    return lambda name: (folder / name).read_text(encoding="utf-8")
