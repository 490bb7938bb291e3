"""A picture as a stored notebook holds it, and as one SVG file."""

from ..markup import tag, text_tag
from ..style import INK, PAGE
from ..svg import Drawing, draw_legend, image, shifted, svg_element
from .picture import Picture


def as_html(picture: Picture, **marks: str) -> str:
    """The legend and the notes, above the panes. Panes that are too wide stand below each other."""
    panes = picture["panes"]
    total = sum(pane["width"] for pane in panes)
    images = []
    for pane in panes:
        share = pane["width"] / total if total < PAGE / 0.75 else 1
        drawing = Drawing(pane["svg"], pane["width"], pane["height"])
        images.append(image(drawing, pane["title"], share))
    legend = image(draw_legend(picture["legend"], PAGE - 20), "legend")
    notes = (text_tag("p", note) for note in picture["notes"])
    return tag("div", tag("div", legend), *notes, tag("div", *images), **marks)


def as_svg(picture: Picture) -> str:
    """The panes side by side, above the legend and the notes."""
    parts = []
    width = 0.0
    for pane in picture["panes"]:
        parts.append(shifted(width, 0, pane["svg"]))
        width += pane["width"] + 6
    top = max((pane["height"] for pane in picture["panes"]), default=0)
    notes = [(note, INK, "white") for note in picture["notes"]]
    legend = draw_legend(picture["legend"] + notes, width)
    parts.append(shifted(0, top, legend.markup))
    return svg_element(Drawing("".join(parts), max(width, legend.width), top + legend.height))
