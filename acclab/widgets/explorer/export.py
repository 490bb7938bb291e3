"""An explorer as a file: one offline page, an SVG picture, or DOT.

The page runs the widget's own script. It has no Python to draw for it, so it holds each function's
pictures for the whole run, the input and each pass, gzipped and unpacked only when shown.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Sequence
from string import Template
from typing import Any, NamedTuple

from ...ir import Error, unknown_name
from ...passes.pipeline import Run
from ..markup import escaped
from .assets import SCRIPT, STYLE, asset
from .cards import cards
from .comparison import Focus, StageComparison, title_of
from .contrast import Contrast
from .graph import Graph
from .history import history_of
from .picture import VIEWS, Picture, draw_panes, op_texts
from .still import as_svg
from .tables import tables

SIDES = ("before", "after")


class Snapshot(NamedTuple):
    """An explorer as it stands."""

    run: Run
    functions: Sequence[tuple[str, int]]  # the name and the id of each
    function: int
    view: str
    stages: tuple[int, int]
    focus: Focus
    selected: int | None
    opened: set[int]
    comparison: StageComparison
    picture: Picture


def export(shown: Snapshot, suffix: str, side: str = "after") -> str:
    if side not in SIDES:
        raise unknown_name("side", str(side), SIDES)
    match suffix.lower():
        case ".html" | ".htm":
            return page(shown)
        case ".svg":
            return as_svg(shown.picture)
        case ".dot" | ".gv":
            comparison = shown.comparison
            return Graph(comparison).dot(comparison.sides[0 if side == "before" else -1])
    raise Error("the suffix says what to write: end the file's name in .html, .svg or .dot")


def page(shown: Snapshot) -> str:
    """It opens as the explorer now stands: on the same function, view, stages and op."""
    run = shown.run
    first, last = shown.stages
    ends = len(run.passes)
    pairs = {(0, 0), (0, ends), (first, last), *((stage, stage + 1) for stage in range(ends))}
    if isinstance(run, Contrast):
        pairs = {(first, last)}
    functions = [
        {
            "name": name,
            "history": pack({**history_of(run, id), "live": False, "saved": True}),
            "steps": {f"{a} {b}": pack(pictures(shown, a, b, id)) for a, b in sorted(pairs)},
        }
        for name, id in shown.functions
    ]
    state = {
        "function": [id for _, id in shown.functions].index(shown.function),
        "view": shown.view,
        "step": [first, last, 0],
        "selected": shown.selected,
        "fortran": run.input.fortran or "",
    }
    saved = json.dumps({"state": state, "views": VIEWS, "functions": functions})
    about = "Read from a compiler's log." if run.inferred else f"Rules: acclab.{run.rules!r}"
    return Template(asset("report.html")).substitute(
        title=escaped(f"acclab: {title_of(run.input)}"),
        about=escaped(about),
        style=STYLE,
        still=as_svg(shown.picture),
        saved=saved.replace("<", r"\u003c"),  # so that no name can end the element
        script=SCRIPT + asset("report.js"),
    )


def pictures(shown: Snapshot, first: int, last: int, function: int) -> dict[str, Any]:
    """Each view, and where a listing has folds, that listing whole too."""
    run = shown.run
    comparison = StageComparison(run, first, last, function, shown.focus)
    if function == shown.function:
        comparison.opened = shown.opened
        comparison.followed = shown.selected
    idle = not comparison.marks and last > first and last - first < len(run.passes)
    views: dict[str, list[Picture]] = {}
    for view in ("graph", "listing") if idle else VIEWS:
        picture, _ = draw_panes(comparison, view, fold=True)
        views[view] = [picture]
        if picture["folds"] and view != "graph":
            views[view].append(draw_panes(comparison, view, fold=False)[0])
    everything = {id for side in comparison.sides for id in side.ops}
    return {
        "views": views,
        "texts": [op_texts(side, everything) for side in comparison.sides],
        "ops": cards(comparison, everything),
        "tables": tables(comparison),
    }


def pack(data: object) -> str:
    return b64encode(gzip.compress(json.dumps(data).encode(), 6, mtime=0)).decode()
