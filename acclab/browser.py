"""Whether this is the browser site, where Python has no threads and starts no program."""

import sys

IN_BROWSER = sys.platform == "emscripten"


def needs(tool: str) -> str:
    """The end of a sentence about what only a real tool can do."""
    return (
        f"needs {tool}, which cannot run in a browser; install acclab and LLVM 22 on your computer"
    )
