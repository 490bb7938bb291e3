"""`acclab lab`: open the lessons in JupyterLab."""

import os
import sysconfig
from collections.abc import Container
from pathlib import Path
from typing import Any

from ..driver.bundled import NOTEBOOKS
from ..driver.flags import FlagParser
from ..ir.errors import Error
from .archive import carry_archive
from .copies import copy_lesson

USAGE = """\
usage: acclab lab [FOLDER] [--from ARCHIVE] [--copy-only | JUPYTER FLAGS]

Open the lessons in JupyterLab.

  FOLDER          where to keep your copy of the lessons; your work there is never overwritten
                  (default: ./acclab-lessons)
  --from ARCHIVE  first add the work that you downloaded from the browser site
  --copy-only     make or update that copy, and start nothing
  JUPYTER FLAGS   passed on, such as --no-browser or --port 8890; --help-all lists them"""

START = "start.ipynb"
DEFAULT_FOLDER = Path("acclab-lessons")
# pip installs the extension too, but an editable install's copy of it would go stale.
EXTENSION = f"--LabApp.extra_labextensions_path={Path(__file__).resolve().parent / 'labextension'}"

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

    parser = FlagParser("acclab lab", add_help=False)
    parser.add_argument("--from", dest="archives", type=Path, action="append", default=[])
    options, arguments = parser.parse_known_args(arguments)
    folder, flags = split_arguments(arguments, [*LabApp.flags, "copy-only"])
    copy_only = "--copy-only" in flags
    if copy_only and len(flags) > 1:
        raise Error("--copy-only starts no Jupyter, and so takes none of its flags")
    folder = folder or DEFAULT_FOLDER
    root = folder.resolve()
    news = "".join(carry_archive(path, folder) for path in options.archives)
    if root != NOTEBOOKS:  # an author edits the originals
        news += copy_lessons(folder)
    if copy_only:
        print(f"The lessons are in {root}.\n{news}", end="")
        return 0
    # Another environment's `python3` kernel, registered for the user, would not have acclab.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ["PATH"] = kernel_path()
    place = [f"--ServerApp.root_dir={root}", f"--LabApp.default_url=/lab/tree/{START}"]
    server = LabApp.initialize_server([*place, "--allow-root", EXTENSION, *OFFLINE, *flags])
    keep_path_in_terminals(server)
    enter_root(server)
    server.web_app.settings["page_config_hook"] = without_announcements
    if news:  # only now, or Jupyter's own messages would push it off the screen
        print(f"\n{news}", flush=True)
    server.start()
    return 0


def kernel_path() -> str:
    """A PATH on which a cell's `!acclab opt` works, even if the environment was never activated."""
    return os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])


def keep_path_in_terminals(server: Any) -> None:
    """Unless its output is a terminal, Jupyter starts login shells, whose profile may reset PATH."""
    terminals = server.web_app.settings.get("terminal_manager")
    if terminals and "shell_command" not in server.terminado_settings:
        terminals.shell_command = [word for word in terminals.shell_command if word != "-l"]


def enter_root(server: Any) -> None:
    """A terminal opens in the server's working folder, and a lesson's commands name its files."""
    for key in server.ssl_options or ():  # these files are read anew for each connection
        if key in ("certfile", "keyfile", "ca_certs"):
            server.ssl_options[key] = str(Path(server.ssl_options[key]).absolute())
    os.chdir(server.root_dir)


def without_announcements(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """Even with no news to fetch, this plugin covers the start page with an offer of news."""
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


def copy_lessons(folder: Path) -> str:
    """Bring a learner's folder up to date, and return what the learner should be told."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        notes = {
            lesson.name: copy_lesson(lesson, folder / lesson.name)
            for lesson in sorted(NOTEBOOKS.glob("*.ipynb"))
        }
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise Error(f"cannot copy the lessons to {folder}: {reason}") from None
    kept = "".join(f"  {name}: {note}\n" for name, note in notes.items() if note)
    if not kept:
        return ""
    return (
        f"These notebooks in {folder} are kept as you left them:\n{kept}"
        "To get the current version of one, rename yours and run this command again.\n"
    )
