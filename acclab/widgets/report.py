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

from ..ir import Error, unknown_name
from ..passes.pipeline import Run
from .comparison import Comparison, title_of
from .explorer import SCRIPT, STYLE, Explorer, asset
from .graph import Graph
from .picture import VIEWS, draw
from .story import tell
from .style import FONT, FONT_SIZE, INK, MARKS, printable, tag, text_tag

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
            return svg(explorer)
        case ".dot" | ".gv":
            comparison = explorer.comparison()
            return Graph(comparison).dot(comparison.sides[0 if side == "before" else -1])
    raise Error("the suffix says what to write: end the file's name in .html, .svg or .dot")


def svg(explorer: Explorer) -> str:
    """The panes side by side, above a key to their signs."""
    picture, parts, width = explorer.picture, [], 0.0
    for pane in picture["panes"]:
        parts.append(tag("g", pane["svg"], transform=f"translate({width} 0)"))
        width += pane["width"] + 6
    used = {card["mark"] for card in picture["ops"].values()}
    keys = [f"{mark.sign} {mark.meaning}" for name, mark in MARKS.items() if name in used]
    lines = [", ".join(keys), *picture["notes"]]
    top = max((pane.get("height", 0) for pane in picture["panes"]), default=0)
    parts += [text_tag("text", line, x=4, y=top + 17 * n) for n, line in enumerate(lines, 1)]
    size = {"width": width, "height": top + 17 * len(lines) + 8}
    look = {"font_family": FONT, "font_size": FONT_SIZE, "fill": INK}
    paper = tag("rect", fill="white", **size)
    return tag("svg", paper, *parts, xmlns="http://www.w3.org/2000/svg", **size, **look)


def page(explorer: Explorer) -> str:
    """It opens as the explorer now stands: on the same function, view, stages and op."""
    run, (first, last, _) = explorer.run, explorer.panes.step
    ends = len(run.passes)
    pairs = {(0, 0), (0, ends), (first, last), *((stage, stage + 1) for stage in range(ends))}
    functions = [
        {
            "name": name,
            "story": pack({**tell(run, id), "live": False, "saved": True}),
            "steps": {f"{a} {b}": pack(pictures(run, a, b, id)) for a, b in sorted(pairs)},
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


def pictures(run: Run, first: int, last: int, function: int) -> dict[str, Any]:
    """Each view, folded and then whole. Of one pass that did nothing, only the folded listing."""
    comparison = Comparison(run, first, last, function)
    idle = not comparison.marks and last > first and last - first < len(run.passes)
    views: dict[str, list[dict[str, Any]]] = {}
    for view in VIEWS[:1] if idle else VIEWS:
        drawn = [picture := draw(comparison, view)]
        if picture["folds"] and not idle:
            drawn.append(draw(comparison, view, fold=False))
        views[view] = [
            {
                "panes": [{"svg": pane["svg"], "width": pane["width"]} for pane in each["panes"]],
                "legend": each["legend"],
                "notes": each["notes"],
                "folds": [] if idle else each["folds"],
            }
            for each in drawn
        ]
    texts = [pane["texts"] for pane in picture["panes"]]
    return {"views": views, "texts": texts, "ops": picture["ops"], "tables": picture["tables"]}


def pack(data: object) -> str:
    return b64encode(gzip.compress(json.dumps(data).encode(), 6, mtime=0)).decode()
