"""A user's command as the reducer's test. It gets a candidate's path as its last argument."""

import os
import shlex
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import browser
from ..ir import Error, Module
from ..llvm.toolchain import said

OPERATORS = ("|", "||", "&&", ";", "<", ">", "2>&1", "!")


class UserCommand:
    """With no `timeout`, a run may take ten times as long as the first did, and ten seconds more."""

    def __init__(
        self,
        command: str | Sequence[str],
        timeout: float | None = None,
        text_of: Callable[[Module], str] = repr,
        file_name: str = "candidate.mlir",
    ) -> None:
        if browser.IN_BROWSER:
            raise Error(
                "a browser cannot start a command as the test; `--changes-behaviour` needs none"
            )
        self.words = words_of(command) if isinstance(command, str) else list(map(str, command))
        if not self.words:
            raise Error("the command is empty")
        self.timeout = timeout
        self.text_of = text_of
        self.file_name = file_name
        self.has_run = False

    def __str__(self) -> str:
        return shlex.join(self.words)

    def __call__(self, program: Module) -> bool:
        is_first = not self.has_run
        status, stderr = self.run(program)
        if is_first and status != 0:
            raise Error(
                f"there is nothing to reduce: `{self}` has to exit with 0 for the input as acclab "
                f"prints it, but exits with {status}{said(stderr)}"
            )
        return status == 0

    def run(self, program: Module) -> tuple[int | None, str]:
        """The exit status, or None if a candidate takes too long; and the standard error."""
        start = time.monotonic()
        with TemporaryDirectory(prefix="acclab-reduce-") as folder:
            path = Path(folder, self.file_name)
            log = Path(folder, "stderr.log")
            path.write_text(self.text_of(program) + "\n", encoding="utf-8", errors="replace")
            status = self.wait_for(path, log)
            stderr = log.read_text(encoding="utf-8", errors="replace")
        if status is None and not self.has_run:
            raise Error(f"`{self}` gave no answer in {self.timeout:g} seconds")
        self.timeout = self.timeout or 10 * (time.monotonic() - start) + 10
        self.has_run = True
        return status, stderr

    def wait_for(self, path: Path, log: Path) -> int | None:
        """The command has a process group of its own, so that all of it can be ended."""
        with log.open("wb") as stderr:
            try:
                process = subprocess.Popen(
                    [*self.words, path],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=stderr,
                    process_group=0,
                )
            except OSError as error:
                raise Error(f"cannot start {self.words[0]}: {error.strerror}") from None
        try:
            return process.wait(self.timeout)
        except subprocess.TimeoutExpired:
            return None
        finally:
            if process.returncode is None:
                end(process)


def end(process: subprocess.Popen[bytes]) -> None:
    """With its group, where the system has groups. Windows has none."""
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    else:
        process.kill()
    process.wait()


def words_of(command: str) -> list[str]:
    try:
        words = shlex.split(command)
        as_written = shlex.split(command, posix=False)
    except ValueError as error:
        raise Error(f"cannot read the command `{command}`: {str(error).lower()}") from None
    if operator := next((word for word in as_written if word in OPERATORS), None):
        raise Error(
            f"the command has `{operator}`, but no shell runs it. Put it in a script, "
            "or write sh -c '...', where \"$0\" is the candidate's path"
        )
    return words
