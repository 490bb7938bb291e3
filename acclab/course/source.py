"""A pass's source, as a learner would write it in a cell."""

import inspect
import re

from .. import passes
from ..passes.pipeline import PassFunction


def cell_source(function: PassFunction, name: str | None = None) -> str:
    """Without annotations, with the imports that it needs, and perhaps under another name."""
    text = re.sub(r"\(rewriter: Rewriter\) -> None", "(rewriter)", inspect.getsource(function))
    text = re.sub(r"(?m)^( +\w+): [^=\n]+ = ", r"\1 = ", text)
    imports: dict[str, list[str]] = {}
    for word in sorted(set(function.__code__.co_names) & set(function.__globals__)):
        used = function.__globals__[word]
        home = "acclab.passes" if getattr(passes, word, None) is used else used.__module__
        imports.setdefault(home, []).append(word)
    lines = [f"from {home} import {', '.join(words)}\n" for home, words in sorted(imports.items())]
    text = text.replace(function.__name__, name or function.__name__, 1)
    return "".join(lines) + "\n\n" * bool(lines) + text
