"""What differs in the browser site, where Python is Pyodide: it has no threads and starts no program."""

import io
import shlex
import sys
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

IN_BROWSER = sys.platform == "emscripten"
MOST_SECONDS = 15  # of a simulation that a button began, since no button can stop it


def needs(tool: str) -> str:
    """The end of a sentence about what only a real tool can do."""
    return (
        f"needs {tool}, which cannot run in a browser; install acclab and LLVM 22 on your computer"
    )


def run_viz(source: str) -> str:
    """Graphviz's layout as JSON, or else a ValueError. The site gives Python `viz`, from @viz-js/viz."""
    import viz  # type: ignore[import-not-found]
    from pyodide.ffi import JsException  # type: ignore[import-not-found]

    try:
        return viz.renderString(source, format="json0")
    except JsException as error:
        raise ValueError(error.message) from None


def download_link(path: Path) -> str:
    """The site's files are in the browser's storage, where no other program finds them."""
    name, content = escape(path.name), b64encode(path.read_bytes()).decode()
    address = f"data:application/octet-stream;base64,{content}"
    look = "color:var(--jp-content-link-color);text-decoration:underline"
    return f'<a download="{name}" href="{address}" style="{look}">Download {name}</a>'


def adapt(shell: Any, main: Callable[[Sequence[str]], int]) -> None:
    """Make the site's kernel behave as Jupyter's does. `main` is that of the acclab command."""
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its monitor is a thread
    carry_none()
    stand_in_for_shell(shell, main)


@cache
def carry_none() -> None:
    """The kernel drops each None from a widget's messages, and does not read null as None."""
    from pyodide.ffi import jsnull
    from pyodide_kernel.comm import Comm  # type: ignore[import-not-found]

    publish, handle = Comm.publish_msg, Comm.handle_msg

    def publish_msg(comm: Any, kind: str, data: Any = None, *rest: Any, **more: Any) -> None:
        publish(comm, kind, data and replaced(data, None, jsnull), *rest, **more)

    def handle_msg(comm: Any, message: Any) -> None:
        handle(comm, replaced(message, jsnull, None))

    Comm.publish_msg, Comm.handle_msg = publish_msg, handle_msg


def replaced(data: Any, old: object, new: object) -> Any:
    if isinstance(data, dict):
        return {key: replaced(each, old, new) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return [replaced(each, old, new) for each in data]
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
    # The commands read and write bytes, which the kernel's streams do not take.
    output = io.TextIOWrapper(content := io.BytesIO(), write_through=True)
    stdin, sys.stdin, status = sys.stdin, io.TextIOWrapper(io.BytesIO()), 0
    try:
        with redirect_stdout(output), suppress(SystemExit):  # as after --help
            status = main(arguments)
    finally:
        sys.stdin = stdin
        print(content.getvalue().decode(errors="replace"), end="")
    return status
