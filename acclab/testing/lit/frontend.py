"""`bbc` and `%flang_fc1` on a RUN line. acclab reads no Fortran, so they are always LLVM's."""

import re
from collections.abc import Sequence
from pathlib import Path

from ... import browser
from ...llvm.toolchain import find_tool, run_tool
from .opt_tools import TIMEOUT
from .run_lines import UnsupportedTest
from .scratch import PLAIN_NAME, CommandOutput, Folder

FRONTENDS = {"bbc": ["bbc"], "%bbc": ["bbc"], "%flang_fc1": ["flang", "-fc1"]}
# Other flags can load code, or write outside the test's folder.
KNOWN_FLAG = re.compile(r"--?(?:emit-(?:hl)?fir|fopenacc|fopenmp(?:-version=\d+)?|cpp|o)|-")


def run_frontend(
    words: Sequence[str], stdin: str, folder: Folder, build: Path | None
) -> CommandOutput:
    name, *flags = FRONTENDS[words[0]]
    for word in words[1:]:
        if not KNOWN_FLAG.fullmatch(word) and not PLAIN_NAME.fullmatch(word):
            raise UnsupportedTest(f"acclab lit does not give '{word}' to {name}")
    tool = find_tool(name, build)
    if browser.IN_BROWSER:
        raise UnsupportedTest(f"it {browser.needs(name)}", "no-tool")
    if not tool:
        raise UnsupportedTest(f"it needs LLVM's {name} on PATH", "no-tool")
    done = run_tool(tool, [*flags, *words[1:]], stdin, TIMEOUT, folder.path)
    return CommandOutput(done.returncode, done.stdout, done.stderr)
