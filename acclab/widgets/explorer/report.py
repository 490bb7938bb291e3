"""An explorer as a file: one offline page, an SVG picture, or DOT.

The page runs the widget's own script. It has no Python to draw for it, so it holds each function's
pictures for the whole run, the input and each pass, gzipped and unpacked only when shown.
"""

import gzip
import json
from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from ...ir import Error, unknown_name
from ..style import printable
from .comparison import StageComparison, title_of
from .contrast import Contrast
from .graph import Graph
from .history import tell
from .picture import VIEWS, draw
from .still import as_svg
from .widget import SCRIPT, STYLE, Explorer, asset

SIDES = ("before", "after")


def save(explorer: Explorer, path: str | Path, side: str = "after") -> None:
    """The file is touched only once its whole text is ready."""
    if not isinstance(path, str | Path):
        raise Error('save takes a path, such as "run.html"')
    text = export(explorer, Path(path).suffix, side)
    try:
        Path(path).expanduser().write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise Error(f"cannot write {path}: {error.strerror}") from None


def export(explorer: Explorer, suffix: str, side: str = "after") -> str:
    if side not in SIDES:
        raise unknown_name("side", str(side), SIDES)
    match suffix.lower():
        case ".html" | ".htm":
            return page(explorer)
        case ".svg":
            return as_svg(explorer.picture)
        case ".dot" | ".gv":
            comparison = explorer.comparison()
            return Graph(comparison).dot(comparison.sides[0 if side == "before" else -1])
    raise Error("the suffix says what to write: end the file's name in .html, .svg or .dot")


def page(explorer: Explorer) -> str:
    """It opens as the explorer now stands: on the same function, view, stages and op."""
    run, (first, last, _) = explorer.run, explorer.panes.step
    ends = len(run.passes)
    pairs = {(0, 0), (0, ends), (first, last), *((stage, stage + 1) for stage in range(ends))}
    if isinstance(run, Contrast):
        pairs = {(first, last)}
    functions = [
        {
            "name": name,
            "history": pack({**tell(run, id), "live": False, "saved": True}),
            "steps": {f"{a} {b}": pack(pictures(explorer, a, b, id)) for a, b in sorted(pairs)},
        }
        for name, id in explorer.function.options
    ]
    state = {
        "function": explorer.function.index,
        "view": explorer.view.value,
        "step": [first, last, 0],
        "selected": explorer.panes.selected,
        "fortran": explorer.panes.fortran,
    }
    saved = json.dumps({"state": state, "views": VIEWS, "functions": functions})
    about = "Read from a compiler's log." if run.inferred else f"Rules: acclab.{run.rules!r}"
    return Template(asset("report.html")).substitute(
        title=escape(printable(f"acclab: {title_of(run.input)}")),
        about=escape(about),
        style=STYLE,
        saved=saved.replace("<", r"\u003c"),  # so that no name can end the element
        script=SCRIPT + asset("report.js"),
    )


def pictures(explorer: Explorer, first: int, last: int, function: int) -> dict[str, Any]:
    """Each view, and where a listing has folds, that listing whole too."""
    run = explorer.run
    comparison = StageComparison(run, first, last, function, explorer.focus)
    if function == explorer.function.value:
        comparison.opened, comparison.followed = set(explorer.panes.opened), explorer.panes.selected
    idle = not comparison.marks and last > first and last - first < len(run.passes)
    views: dict[str, list[dict[str, Any]]] = {}
    for view in ("graph", "listing") if idle else VIEWS:
        drawn = [picture := draw(comparison, view)]
        if picture["folds"] and view != "graph":
            drawn.append(draw(comparison, view, fold=False))
        views[view] = [
            {
                "panes": [
                    {key: pane[key] for key in ("svg", "width", "height")} for pane in each["panes"]
                ],
                "legend": each["legend"],
                "notes": each["notes"],
                "folds": each["folds"],
            }
            for each in drawn
        ]
    # The last view is made of rows, so its picture has a card for every op.
    texts = [pane["texts"] for pane in picture["panes"]]
    return {"views": views, "texts": texts, "ops": picture["ops"], "tables": picture["tables"]}


def pack(data: object) -> str:
    return b64encode(gzip.compress(json.dumps(data).encode(), 6, mtime=0)).decode()
