"""What a simulated program has of its process: its arguments and its standard streams."""

from collections.abc import Sequence
from io import StringIO
from typing import NamedTuple, TextIO


class OutputStream:
    """Keeps what the program writes, and passes it on as it comes."""

    def __init__(self, listener: TextIO | None = None) -> None:
        self.listener = listener
        self.kept = StringIO()

    def write(self, text: str) -> None:
        self.kept.write(text)
        self.pass_on(text)

    def pass_on(self, text: str) -> None:
        if self.listener:
            self.listener.write(text)
            self.listener.flush()


class Replay(StringIO):
    """Reads a stream from its start, and takes from it only what no earlier run has read."""

    def __init__(self, source: TextIO, lines: list[str]) -> None:
        super().__init__()
        self.source = source
        self.lines = lines  # shared among the runs
        self.count = 0

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        if self.count == len(self.lines):
            self.lines.append(self.source.readline())
        self.count += 1
        return self.lines[self.count - 1]


class Streams(NamedTuple):
    argv: Sequence[str]  # the command's arguments, without its name
    stdin: TextIO
    stdout: OutputStream
    stderr: OutputStream  # its listener also gets the findings and the notes
