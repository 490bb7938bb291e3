"""Finds and runs LLVM's tools and the C++ compiler. If one cannot give an answer, an Error says why."""

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from .. import browser
from ..ir.errors import Error, shorten

MOST_LINES = 20  # of a tool's own words in a message
STACK_FRAME = re.compile(r" *#?\d+ +(?:\S+ +)?0x[0-9a-f]+|Stack dump without symbol names")
OPT_TOOLS = ("fir-opt", "mlir-opt")

File = str | os.PathLike[str]


class ToolFailed(Error):
    """A tool crashed, or gave a diagnostic in place of a result."""

    def __init__(self, message: str, stderr: str, crashed: bool) -> None:
        super().__init__(message)
        self.stderr = stderr
        self.crashed = crashed


def find_tool(name: str, build: Path | None = None) -> str | None:
    """The path of a tool such as `fir-opt`: that of `build`, else LLVM 22's, else any on PATH."""
    names = [name]
    if name == "flang":
        names.append("flang-new")
    for spelling in names:
        if build and (own := tool_of_build(build, spelling)):
            return own
    for command in (f"{name}-22", *names):
        if found := shutil.which(command):
            return found
    return newest_version(names)


def newest_version(names: Sequence[str]) -> str | None:
    """Of the commands on PATH such as `flang-23`, the one with the highest number."""
    versions: dict[int, str] = {}
    for folder, name in product(os.get_exec_path(), names):
        for path in Path(folder).glob(f"{name}-*"):
            version = path.name.removeprefix(f"{name}-")
            if version.isdecimal() and shutil.which(path.absolute()):
                versions.setdefault(int(version), str(path.absolute()))
    if not versions:
        return None
    return versions[max(versions)]


def tool_of_build(build: Path, name: str) -> str | None:
    """`build` is a folder of tools, or one opt tool, which stands in for the other if it has to."""
    if build.is_dir():
        places = [build / name, build / "bin" / name]
    elif name in OPT_TOOLS:
        places = [build.with_name(re.sub(r"^(?:fir|mlir)-opt", name, build.name)), build]
    else:
        version = "".join(re.findall(r"-\d+$", build.name))  # as in fir-opt-22
        places = [build.with_name(name + version)]
    return next((str(place) for place in places if place.is_file()), None)


def named_program(program: File) -> str | None:
    """The full path of a program that the user named, by its path or as a command."""
    name = os.path.expanduser(program)  # noqa: PTH111  (pathlib's drops a leading `./`)
    found = shutil.which(name) or shutil.which(Path(name).absolute())
    return str(Path(found).absolute()) if found else None


def named_build(build: File) -> Path:
    """A build that the user named: a folder of tools, or one of them."""
    if Path(build).is_dir():
        return Path(build).absolute()
    if program := named_program(build):
        return Path(program)
    raise Error(f"{build} is neither a program nor a folder", code="no-tool")


def installed_tool() -> str | None:
    return find_tool("fir-opt") or find_tool("mlir-opt")


def chosen_tool(tool: File | None) -> str:
    """The full path of the opt tool that the user named, or else of the installed one."""
    if browser.IN_BROWSER:
        raise Error(f"running LLVM's own passes {browser.needs('fir-opt or mlir-opt')}")
    if tool is None:
        found = installed_tool()
        message = "neither fir-opt nor mlir-opt is on PATH; on Debian, `apt-get install flang-22`"
    else:
        found = named_program(tool)
        message = (
            f"cannot run '{tool}': name a fir-opt or mlir-opt program, such as build/bin/fir-opt"
        )
    if not found:
        raise Error(message, code="no-tool")
    return found


def named_flang(flang: File) -> str:
    """The full path of the flang that the user named, by itself or by its build folder."""
    if Path(flang).is_dir():
        found = tool_of_build(Path(flang).absolute(), "flang")
    else:
        found = named_program(flang)
    if not found:
        message = f"cannot run '{flang}': name a flang program, such as build/bin/flang"
        raise Error(message, code="no-tool")
    return found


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
