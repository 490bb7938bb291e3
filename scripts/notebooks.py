"""Run the lessons and store their outputs: notebooks.py [NAME ...]

A stored widget has no kernel behind it. So the widget is left out, and the static picture that came
with it is what a reader sees.
"""

import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from acclab.driver.bundled import NOTEBOOKS
from acclab.driver.saving import write_atomically
from acclab.ir.errors import Error, unknown_name

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, kernel_name="python3", coalesce_streams=True)
    try:
        client.execute(cwd=path.parent)
    except CellExecutionError as error:
        raise Error(f"{path.name} is left as it was, because a cell failed:\n{error}") from None
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(nbformat.from_dict(METADATA))
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", []):
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
        if cell.cell_type == "code":  # a progress bar leaves an empty output
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]
    write_atomically(path, f"{nbformat.writes(notebook)}\n".encode())


def find(name: str) -> Path:
    """A notebook by its path, or a lesson by its name."""
    lessons = {path.stem: path for path in NOTEBOOKS.glob("*.ipynb")}
    path = Path(name)
    if path.suffix == ".ipynb" and path.is_file():
        return path
    if path.stem not in lessons:
        raise unknown_name("notebook", name, lessons)
    return lessons[path.stem]


if __name__ == "__main__":
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # this environment's kernel, not the user's
    os.environ["ACCLAB_PROGRESS"] = "off"  # what is stored shows nobody's ticks
    try:
        for path in [find(name) for name in sys.argv[1:]] or sorted(NOTEBOOKS.glob("*.ipynb")):
            refresh(path)
            print(path.name)
    except Error as error:
        sys.exit(str(error))
