"""Runs a lesson and stores its outputs, with the results of its LLVM steps.

A stored widget has no kernel behind it. So the widget is left out, and the still picture that came
with it is what a reader sees.
"""

import os
import re
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from ..course import find_exercise
from ..driver.loading import read_text
from ..driver.saving import write_atomically
from ..exercises.overview import read_lesson
from ..ir import Error
from ..llvm.replay import RECORDING
from .lab import kernel_path

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
QUIET = ["--IPKernelApp.log_level=ERROR"]
COLOUR = re.compile(r"\x1b\[[\d;]*m")


def store(path: Path) -> None:
    text = read_text(path)
    try:
        notebook = nbformat.reads(text, as_version=4)
        names = list(read_lesson(path).links)
    except (ValueError, LookupError, TypeError, AttributeError, nbformat.ValidationError):
        raise Error(f"{path} is not a notebook with cells") from None
    last = f"from {__name__} import check_solutions\ncheck_solutions({names!r})"
    notebook.cells.append(nbformat.v4.new_code_cell(last))
    try:
        execute(notebook, path.parent)
    except (CellExecutionError, DeadKernelError) as error:
        reason = COLOUR.sub("", str(error))
        raise Error(f"{path} is left as it was, because a cell failed:\n{reason}") from None
    notebook.cells.pop()
    keep_stills(notebook)
    if read_text(path) != text:
        raise Error(f"{path} was saved while it ran, and is left as it was saved; store it again")
    write_atomically(path, f"{nbformat.writes(notebook)}\n".encode())


def execute(notebook: nbformat.NotebookNode, folder: Path) -> None:
    """In this Python, whatever kernels the user has. What is stored shows nobody's ticks."""
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(notebook, manager, coalesce_streams=True, extra_arguments=QUIET)
    env = os.environ | {"ACCLAB_PROGRESS": "off", RECORDING: "1", "PATH": kernel_path()}
    client.execute(cwd=folder, env=env, cleanup_kc=True)


def check_solutions(names: list[str]) -> None:
    """A check may run an LLVM step on IR that no cell shows, and those results are kept too."""
    for name in names:
        exercise = find_exercise(name)
        outcome = exercise.check(exercise.model_answer())
        if outcome.state != "right":
            raise Error(f"{name} refuses its own solution: {outcome!r}")


def keep_stills(notebook: nbformat.NotebookNode) -> None:
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(nbformat.from_dict(METADATA))
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", []):
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
        if cell.cell_type == "code":  # a progress bar leaves an empty output
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
