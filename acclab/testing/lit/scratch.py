"""The temporary folder in which a test runs. Its commands can name no file outside it."""

import re
from pathlib import Path
from typing import NamedTuple

from ...ir import Error
from .run_lines import UnsupportedTest

PLAIN_NAME = re.compile(r"\w[\w.+-]{0,200}")
NOWHERE = "/dev/null"


class CommandOutput(NamedTuple):
    """What a command gave."""

    status: int
    stdout: str = ""
    stderr: str = ""
    error: Error | None = None  # what stopped acclab's own opt


class Folder(NamedTuple):
    path: Path

    def file(self, name: str) -> Path:
        if not PLAIN_NAME.fullmatch(name):
            raise UnsupportedTest(
                f"a RUN line may use %s, %t and plain file names, but not '{name}'"
            )
        return self.path / name

    def read(self, name: str, stdin: str = "") -> str:
        if name == "-":
            return stdin
        if name == NOWHERE:
            return ""
        if not self.file(name).is_file():
            raise Error(f"no command has written {name}")
        return self.file(name).read_text(encoding="utf-8", errors="replace")

    def write(self, name: str, text: str, append: bool = False) -> None:
        if name != NOWHERE:
            with self.file(name).open("a" if append else "w", encoding="utf-8") as file:
                file.write(text)
