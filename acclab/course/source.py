"""A pass's source, as a learner would write it in a cell."""

import inspect
import re

from .. import passes
from ..passes.pipeline import PassFunction


def cell_source(function: PassFunction, name: str | None = None) -> str:
    """Without annotations, with the imports that it needs, and perhaps under another name."""
    text = re.sub(r"\(rewriter: Rewriter\) -> None", "(rewriter)", inspect.getsource(function))
    text = re.sub(r"(?m)^( +\w+): [^=\n]+ = ", r"\1 = ", text)
    text = text.replace(function.__name__, name or function.__name__, 1)
    imports = imports_of(function)
    return f"{imports}\n\n{text}" if imports else text


def imports_of(function: PassFunction) -> str:
    """What `acclab.passes` does not offer is taken from the function's own module."""
    names: dict[str, list[str]] = {}
    for name in sorted(set(function.__code__.co_names) & set(function.__globals__)):
        public = getattr(passes, name, None) is function.__globals__[name]
        names.setdefault("acclab.passes" if public else function.__module__, []).append(name)
    return "".join(f"from {home} import {', '.join(names[home])}\n" for home in sorted(names))
