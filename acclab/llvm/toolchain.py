"""Finding and running one of LLVM's tools. If it cannot give an answer, an Error says why."""

import re
import shutil
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ..ir.errors import Error, shorten

MOST_LINES = 20  # of a tool's own words in a message
STACK_FRAME = re.compile(r" *#?\d+ +(?:\S+ +)?0x[0-9a-f]+|Stack dump without symbol names")


class ToolFailed(Error):
    """A tool crashed, or gave a diagnostic in place of a result."""

    def __init__(self, message: str, stderr: str, crashed: bool) -> None:
        super().__init__(message)
        self.stderr, self.crashed = stderr, crashed


def find_tool(name: str) -> str | None:
    """The path of an LLVM tool such as `fir-opt`, by preference LLVM 22's; None if there is none."""
    names = [f"{name}-22", name, *(["flang-new"] if name == "flang" else [])]
    return next(filter(None, map(shutil.which, names)), None)


def run_tool(
    tool: str,
    flags: Sequence[str],
    text: str = "",
    timeout: int | None = None,
    folder: Path | None = None,
) -> subprocess.CompletedProcess[str]:
    """A tool that ends by itself may still have failed: its status is for the caller to judge."""
    name = Path(tool).name
    try:
        done = subprocess.run(
            [tool, *flags],
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
            cwd=folder,
        )
    except OSError as error:
        raise Error(f"cannot start {tool}: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise Error(f"{name} gave no answer in {timeout} seconds") from None
    status = done.returncode
    if status in (126, 127):  # from the loader or a wrapper script, as for a missing library
        raise Error(f"cannot start {tool}: {shorten(' '.join(done.stderr.split()), 300)}")
    # A wrapper script reports the signal that ended the tool as 128 plus its number.
    number = -status if status < 0 else status - 128
    if number in signal.valid_signals():
        message = f"{name} crashed ({signal.strsignal(number)}){said(done.stderr)}"
        raise ToolFailed(message, done.stderr, crashed=True)
    if status and "PLEASE submit a bug report" in done.stderr:
        raise ToolFailed(f"{name} crashed{said(done.stderr)}", done.stderr, crashed=True)
    return done


def said(stderr: str) -> str:
    """The end of a message: the first of the tool's own words, without stack frames."""
    lines = [line for line in stderr.strip().splitlines() if not STACK_FRAME.match(line)]
    if not lines:
        return ", and gave no reason"
    shown = [shorten(line, 400) for line in lines[:MOST_LINES]]
    if len(lines) > MOST_LINES:
        shown.append(f"... and {len(lines) - MOST_LINES} more lines")
    return ":\n" + "\n".join(shown)


def printed_module(tool: str, stdout: str) -> str:
    """What a tool printed, provided that it is IR."""
    if not re.search(r'(?m)^(?:module\b|"builtin\.module")', stdout):
        found = repr(shorten(stdout.strip(), 60)) if stdout.strip() else "nothing"
        raise Error(f"{tool} printed {found} in place of IR; is it LLVM's?")
    return stdout
