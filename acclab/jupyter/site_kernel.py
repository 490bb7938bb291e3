"""Makes the browser site's kernel behave as Jupyter's does."""

import io
import shlex
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from functools import cache
from typing import Any

from .drive import raise_storage_errors


def adapt(shell: Any, main: Callable[[Sequence[str]], int]) -> None:
    """`main` is that of the acclab command."""
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its monitor is a thread
    raise_storage_errors()
    carry_none()
    stand_in_for_shell(shell, main)


@cache
def carry_none() -> None:
    """The kernel drops each None from a widget's messages, and does not read null as None."""
    from pyodide.ffi import jsnull  # type: ignore[import-not-found]
    from pyodide_kernel.comm import Comm  # type: ignore[import-not-found]

    publish = Comm.publish_msg
    handle = Comm.handle_msg

    def publish_msg(comm: Any, kind: str, data: Any = None, *rest: Any, **more: Any) -> None:
        publish(comm, kind, data and replaced(data, None, jsnull), *rest, **more)

    def handle_msg(comm: Any, message: Any) -> None:
        handle(comm, replaced(message, jsnull, None))

    Comm.publish_msg = publish_msg
    Comm.handle_msg = handle_msg


def replaced(data: Any, old: object, new: object) -> Any:
    if isinstance(data, dict):
        return {key: replaced(value, old, new) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [replaced(item, old, new) for item in data]
    return new if data is old else data


def stand_in_for_shell(shell: Any, main: Callable[[Sequence[str]], int]) -> None:
    """Let `!` and `%%bash` run the acclab command."""

    def system(line: str) -> None:
        shell.user_ns["_exit_code"] = run_line(shell.var_expand(line, depth=1), main)

    def script(_: str, cell: str) -> None:
        for line in map(str.strip, cell.replace("\\\n", " ").splitlines()):
            if line and not line.startswith("#"):
                run_line(line, main)

    shell.system = system
    for name in ("bash", "sh"):
        shell.register_magic_function(script, "cell", name)


def run_line(line: str, main: Callable[[Sequence[str]], int]) -> int:
    try:
        program, *arguments = shlex.split(line) or [""]
    except ValueError:
        print(f"error: a quote is never closed in: {line}", file=sys.stderr)
        return 1
    has_operator = any(word[:1] in "|&;<>" or word[:2] == "2>" for word in filter(None, arguments))
    if program != "acclab" or arguments[:1] == ["lab"] or has_operator:
        print(
            "error: a browser has no shell and no LLVM. It runs acclab's own commands, without "
            "pipes or redirection, as in `!acclab opt fill --cse -o out.mlir`",
            file=sys.stderr,
        )
        return 1
    if arguments[:1] == ["lesson"]:
        print("error: `acclab lesson` starts a kernel, which a browser cannot", file=sys.stderr)
        return 1
    # The commands read and write bytes, which the kernel's streams do not take.
    output = io.TextIOWrapper(content := io.BytesIO(), write_through=True)
    stdin = sys.stdin
    sys.stdin = io.TextIOWrapper(io.BytesIO())
    status = 0
    try:
        with redirect_stdout(output), suppress(SystemExit):  # as after --help
            status = main(arguments)
    finally:
        sys.stdin = stdin
        print(content.getvalue().decode(errors="replace"), end="")
    return status
