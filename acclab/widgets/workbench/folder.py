"""The folder beside the notebook in which workbenches keep texts, uploads and what they write.

All are plain files. Several workbenches may share the folder, so none replaces what it has not seen.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from IPython.core.getipython import get_ipython

from ...driver import loading
from ...driver.documents import Document
from ...driver.saving import locked, write_atomically
from ...ir import Error

NAME = "acclab-workbench"
VERSION = "1"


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
            return Document(path.stem, text, "typed", path.suffix, self.spell(path))
        return Document(path.name, text, "file", path.suffix, self.spell(path))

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
        return document._replace(name=path.stem, path=self.spell(path))

    def keep_upload(self, document: Document, content: bytes) -> Document:
        """Fortran gets a suffix by which `acclab opt` knows it."""
        name = Path(document.name)
        if document.kind == "Fortran" and not loading.is_fortran(name):
            name = Path(f"{name}.f90")
        return self.read(self.keep("uploads", name.stem, name.suffix, content))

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

    def check_version(self) -> None:
        path = self.path / "version"
        if path.is_file() and read_text(path).strip() != VERSION:
            raise Error(f"{self.path} is of another version of acclab; upgrade, or rename it")

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            self.check_version()
            self.path.mkdir(exist_ok=True)
            with locked(version := self.path / "version"):
                if not version.exists():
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
