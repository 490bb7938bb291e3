"""The folder beside the notebook in which workbenches keep texts, uploads and what they write.

All are plain files. Several workbenches may share the folder, so none replaces a text that it has
not seen. Version 2 adds `setup.json` and `includes.json` to version 1, and moves nothing.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from IPython.core.getipython import get_ipython

from ...driver import loading
from ...driver.documents import Document
from ...driver.saving import locked, write_atomically
from ...ir import Error
from .setup import Setup, as_json, from_json

NAME = "acclab-workbench"
VERSION = "2"
READABLE = ("1", VERSION)
SETUP = "setup.json"
INCLUDES = "includes.json"  # for an edited copy of a file, the folder of that file


class WorkbenchFolder:
    """It is made when there is first something to keep."""

    def __init__(self) -> None:
        shell = get_ipython()  # a kernel starts beside its notebook, wherever `%cd` takes it then
        self.home = Path(shell.starting_dir) if shell and hasattr(shell, "kernel") else Path.cwd()
        self.path = self.home / NAME

    def files(self) -> list[Path]:
        """The texts and uploads, oldest first."""
        self.check_version()
        found = [*self.path.glob("texts/[!.]*"), *self.path.glob("uploads/[!.]*")]
        return sorted(filter(Path.is_file, found), key=lambda path: path.stat().st_mtime)

    def read(self, path: Path) -> Document:
        text = read_text(path)
        if path.parent.name == "texts":
            beside = self.include_folders().get(path.name, "")
            return Document(path.stem, text, "typed", path.suffix, self.spell(path), beside)
        return Document(path.name, text, "file", path.suffix, self.spell(path))

    def include_folders(self) -> dict[str, str]:
        """Without the table, flang names the include file that it cannot find."""
        with suppress(Error, ValueError, AttributeError, RecursionError):
            table = json.loads(read_text(self.path / INCLUDES))
            return {name: str(folder) for name, folder in table.items()}
        return {}

    def search_path(self, document: Document) -> list[Path]:
        """Where a typed text finds its include files."""
        beside = [self.home / document.beside] if document.beside else []
        return [*beside, self.path / "uploads"]

    def read_setup(self) -> tuple[Setup, list[Error]] | None:
        """That of the workbench which was changed last, if any."""
        if not loading.is_readable(self.path / SETUP):
            return None
        self.check_version()
        return from_json(read_text(self.path / SETUP))

    def keep_setup(self, setup: Setup) -> None:
        with self.writing():
            write_atomically(self.path / SETUP, as_json(setup).encode())

    def has_text(self, text: str) -> bool:
        with suppress(Error, OSError):
            return any(holds(path, text) for path in self.files() if path.parent.name == "texts")
        return False

    def keep_text(self, document: Document, seen: str) -> Document:
        """Write a typed text over its file, if that still holds what was `seen`; else beside it."""
        content = document.text.encode(errors="replace")
        path = self.home / document.path
        with self.writing():
            if path.is_file() and holds(path, seen):
                write_atomically(path, content)
                return document
            suffix = document.suffix if loading.is_fortran(Path("a" + document.suffix)) else ".txt"
            path = next(x for x in self.names("texts", document.name, suffix) if not x.exists())
            write_atomically(path, content)
            folders = self.include_folders()
            if folders.get(path.name, "") != document.beside:
                folders[path.name] = document.beside
                write_atomically(self.path / INCLUDES, json.dumps(folders, indent=1).encode())
        return document._replace(name=path.stem, path=self.spell(path))

    def keep_upload(self, document: Document, content: bytes) -> Document:
        """Fortran gets a suffix by which `acclab opt` knows it."""
        name = Path(document.name)
        if document.kind == "Fortran" and not loading.is_fortran(name):
            name = Path(f"{name}.f90")
        return self.read(self.keep("uploads", name.stem, name.suffix, content))

    def keep_include(self, name: str, content: bytes) -> Path | None:
        """Programs find it by its name, so it is an older one that gets a number. Returns that."""
        older = None
        with self.writing():
            paths = self.names("uploads", Path(name).stem, Path(name).suffix)
            path = next(paths)
            if path.exists() and path.read_bytes() != content:
                older = path.rename(next(x for x in paths if not x.exists()))
            write_atomically(path, content)
        return older

    def keep(self, part: str, stem: str, suffix: str, content: bytes) -> Path:
        """The file that holds this content: under the name asked for, or else with a number."""
        with self.writing():
            paths = self.names(part, stem, suffix)
            path = next(x for x in paths if not x.exists() or x.read_bytes() == content)
            write_atomically(path, content)
        return path

    def names(self, part: str, stem: str, suffix: str) -> Iterator[Path]:
        (self.path / part).mkdir(exist_ok=True)
        stem = portable(stem).lstrip(".") or "text"
        suffix = portable(suffix)
        yield self.path / part / f"{stem}{suffix}"
        yield from (self.path / part / f"{stem} {number}{suffix}" for number in count(2))

    def spell(self, path: Path) -> str:
        """A path that works in the notebook, and at a shell in its folder."""
        return str(path.relative_to(self.home) if Path.cwd() == self.home else path)

    def from_home(self, path: Path) -> Path:
        """A path that still holds when the notebook's folder is moved."""
        path = path.absolute()
        return path.relative_to(self.home) if path.is_relative_to(self.home) else path

    def check_version(self) -> None:
        path = self.path / "version"
        if path.is_file() and read_text(path).strip() not in READABLE:
            raise Error(f"{self.path} is of another version of acclab; upgrade, or rename it")

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            self.check_version()
            self.path.mkdir(exist_ok=True)
            with locked(version := self.path / "version"):
                if not version.exists() or not holds(version, f"{VERSION}\n"):
                    write_atomically(version, f"{VERSION}\n".encode())
                yield
        except OSError as error:
            raise Error(f"cannot write in {self.path}: {error.strerror}") from None


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return loading.decode(file, str(path)).text
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from None


def holds(path: Path, text: str) -> bool:
    """Another editor may have left it with Windows' line ends."""
    return path.read_bytes().replace(b"\r\n", b"\n") == text.encode(errors="replace")


def portable(name: str) -> str:
    """A name that any file system takes, and that leads into no other folder."""
    return re.sub(r'[\x00-\x1f/\\:*?"<>|]', "_", name).encode()[:100].decode(errors="ignore")
