"""The `acclab` command. Each command is a file here, which is imported only when it is asked for."""

import gc
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

from ..ir import Error, unknown_name
from ..passes import plugin_errors

COMMANDS = ("diff-builds", "lab", "lesson", "lit", "opt", "reduce", "report", "run", "write-test")
USAGE = """\
usage: acclab COMMAND ...

  acclab lab [FOLDER]          open the course in JupyterLab
  acclab opt [FILE] --PASS...  run passes and print the IR, as mlir-opt does
  acclab run [FILE]            simulate a program on a host and its devices
  acclab report FILE --PASS... write the explorer as one offline page, with -o OUT.html
  acclab reduce FILE -o OUT    shrink a program while --test COMMAND exits with 0
  acclab write-test FILE ...   write a lit test for what the passes do
  acclab diff-builds FILE ...  show where two builds of LLVM give different IR
  acclab lit PATH...           run LLVM's test files by their RUN lines
  acclab lesson new|store ...  write a lesson about some passes, or store a lesson's outputs

`acclab COMMAND --help` tells more."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its status. With no arguments, it is the whole process."""
    if arguments is not None:
        return with_messages(arguments)
    if sys.stderr is None:  # it is closed, and `print` would take standard output in its place
        sys.stderr = open(os.devnull, "w")  # noqa: PTH123, SIM115
    gc.disable()  # the process is short, and nearly all that it makes stays alive
    status = with_messages(sys.argv[1:])
    gc.freeze()  # or Python collects once more as it exits
    try:
        flush_output()
    except OSError:  # reported already; Python would try the rest again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status


def with_messages(arguments: Sequence[str]) -> int:
    """Run a command so that each warning and each failure is a message, and never a traceback."""
    try:
        with warnings.catch_warnings(), plugin_errors():
            warnings.showwarning = show_warning
            try:
                return run_command(*arguments)
            except SystemExit:  # after --help
                flush_output()
                raise
    except Error as error:
        message = str(error)
    except BrokenPipeError:  # as in `acclab opt ... | head`
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        message = f"error: {place}{error.strerror or error}"
    except KeyboardInterrupt:
        return 130
    with suppress(OSError):
        print(message, file=sys.stderr)
    return 1


def run_command(command: str = "--help", *arguments: str) -> int:
    status = 0
    if command in ("-h", "--help"):
        print(USAGE)
    elif command in COMMANDS:
        status = import_module("." + command.replace("-", "_"), __name__).main(arguments)
    else:
        raise unknown_name("command", command, COMMANDS)
    flush_output()
    return status


def flush_output() -> None:
    if sys.stdout is not None:
        sys.stdout.flush()


def show_warning(
    message: object, category: object, filename: str, lineno: int, *_: Any, **__: Any
) -> None:
    print(f"{filename}:{lineno}: warning: {message}", file=sys.stderr)
