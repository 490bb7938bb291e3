"""`acclab lab`: open the lessons in JupyterLab."""

import os
from collections.abc import Container
from pathlib import Path
from typing import Any
from urllib.parse import quote

from acclab.bundled import INSTALLED, NOTEBOOKS
from acclab.ir.errors import Error

USAGE = """\
usage: acclab lab [FOLDER] [JUPYTER FLAGS]

Open the lessons in JupyterLab.

  FOLDER         where to keep your copy of the lessons; a file there is never overwritten
                 (default: ./acclab-lessons, or in a checkout its own notebooks/)
  JUPYTER FLAGS  passed on, such as --no-browser or --port 8890; --help-all lists them"""

# Each of these would otherwise ask a server on the internet.
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
ANNOUNCEMENTS = "@jupyterlab/apputils-extension:announcements"


def lab(arguments: list[str]) -> int:
    """Serve the lessons until JupyterLab is stopped."""
    if {"-h", "--help"} & set(arguments):
        print(USAGE)
        return 0
    from jupyterlab.labapp import LabApp  # takes a second, which no other command should pay

    folder, flags = split_arguments(arguments, LabApp.flags)
    if folder or INSTALLED:
        folder = copy_lessons(folder or Path("acclab-lessons"))
    first = min(NOTEBOOKS.glob("*.ipynb")).name
    # Another environment's `python3` kernel, registered for the user, would not have acclab.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    place = [
        f"--ServerApp.root_dir={folder or NOTEBOOKS}",
        f"--LabApp.default_url=/lab/tree/{quote(first)}",
    ]
    server = LabApp.initialize_server([*place, "--allow-root", *OFFLINE, *flags])
    server.web_app.settings["page_config_hook"] = without_announcements
    server.start()
    return 0


def without_announcements(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """Even with no news to fetch, this plugin covers the first lesson with an offer of news."""
    disabled = [*page_config.get("disabledExtensions", []), ANNOUNCEMENTS]
    return {**page_config, "disabledExtensions": disabled}


def split_arguments(
    arguments: list[str], switches: Container[str]
) -> tuple[Path | None, list[str]]:
    """Tell FOLDER from Jupyter's flags and their values. `switches` are the flags with no value."""
    folders: list[str] = []
    flags: list[str] = []
    is_value = False
    for word in arguments:
        is_flag = word.startswith("-")
        (flags if is_flag or is_value else folders).append(word)
        is_value = is_flag and "=" not in word and word.lstrip("-") not in switches
    if len(folders) > 1:
        raise Error(f"acclab lab takes one folder, but got {' and '.join(folders)}")
    return (Path(folders[0]) if folders else None), flags


def copy_lessons(folder: Path) -> Path:
    """Add to a folder the lessons that it lacks, and return its absolute path."""
    try:
        for lesson in NOTEBOOKS.rglob("*"):
            name = lesson.relative_to(NOTEBOOKS)
            hidden = any(part.startswith(".") for part in name.parts)
            if lesson.is_file() and not hidden and not os.path.lexists(folder / name):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(lesson.read_bytes())
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise Error(f"cannot copy the lessons to {folder}: {reason}") from None
    return folder.resolve()
