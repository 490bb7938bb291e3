"""Says where in a learner's own code an exception came from."""

import sysconfig
import traceback
from pathlib import Path

LIBRARIES = [str(Path(__file__).parents[1]), *map(sysconfig.get_path, ("stdlib", "purelib"))]


def learner_line(error: Exception) -> str:
    """The last line on the way to the exception that is neither acclab's nor a library's."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not any(Path(frame.filename).is_relative_to(folder) for folder in LIBRARIES):
            code = f": {frame.line}" if frame.line else ""
            return f"\n  in {frame.name}, line {frame.lineno}{code}"
    return ""


def describe(error: Exception) -> str:
    return f"{type(error).__name__}: {error}{learner_line(error)}"
