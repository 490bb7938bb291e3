"""The files that a learner finds in the site: acclab's lessons, and a team's."""

import shutil
from pathlib import Path
from typing import Any

import nbformat
from downloads import BuildError

from acclab.driver.bundled import NOTEBOOKS
from acclab.exercises.lesson_files import EXERCISES_FILE
from acclab.exercises.progress import FILE
from acclab.jupyter.copies import UNREADABLE, as_bytes, fresh, version


def joined(notebook: dict[str, Any]) -> dict[str, Any]:
    """nbformat joins a file's lists of lines, as a Jupyter server would. JupyterLite does not."""
    return nbformat.reads(as_bytes(notebook), as_version=4)


def write_lessons(folder: Path, team: Path | None) -> list[str]:
    """Returns the names of the team's files."""
    folder.mkdir(parents=True)
    if team:
        write_team(folder, team)
    files = (path for path in folder.rglob("*") if path.is_file())
    names = sorted(path.relative_to(folder).as_posix() for path in files)
    for lesson in sorted(NOTEBOOKS.glob("*.ipynb")):
        (folder / lesson.name).write_bytes(as_bytes(joined(fresh(lesson, folder))))
    return names


def write_team(folder: Path, team: Path) -> None:
    """Only notebooks and their folders are published."""
    if not team.is_dir():
        raise BuildError(f"the lessons' folder {team} is not a folder")
    for path in sorted(team.iterdir()):
        if path.name.startswith(".") or path.name in (FILE, "__pycache__"):
            continue
        if path.suffix == ".ipynb":
            write_notebook(folder, path)
        elif (path / EXERCISES_FILE).is_file() or (path.is_dir() and has_notebook(path)):
            unwanted = shutil.ignore_patterns(".*", "__pycache__")
            shutil.copytree(path, folder / path.name, ignore=unwanted)
        else:
            print(f"Left out, since it is no notebook and no lesson's folder: {path}")
    if not any(folder.glob("*.ipynb")):
        raise BuildError(f"{team} has no notebook of its own")


def has_notebook(folder: Path) -> bool:
    return folder.with_name(f"{folder.name}.ipynb").is_file()


def write_notebook(folder: Path, path: Path) -> None:
    try:
        is_copy = "acclab" in nbformat.read(path, as_version=4).metadata
        notebook = joined(fresh(path))
    except (*UNREADABLE, nbformat.ValidationError):
        raise BuildError(f"{path} cannot be read as a notebook") from None
    if not (NOTEBOOKS / path.name).exists():
        notebook["metadata"]["acclab"] = version(notebook)  # a download has it as it is here
        (folder / path.name).write_bytes(as_bytes(notebook))
    elif not is_copy:  # `acclab lab` puts copies of the course beside a team's lessons
        raise BuildError(f"{path} has the name of one of acclab's notebooks; rename it")
