"""A picture as a stored notebook holds it, and as one SVG file."""

from base64 import b64encode

from ..style import CHAR, FONT, FONT_SIZE, INK, PAGE, Drawing, still_html, tag, text_tag
from .picture import Entry, Picture

# An image follows the colour scheme of the page around it, which JupyterLab sets from its theme.
DARK = "@media (prefers-color-scheme:dark){:root>g{filter:invert(.93) hue-rotate(180deg)}}"
ROW = 22  # the height of a line of the legend


def still(picture: Picture) -> str:
    """HTML. An untrusted notebook shows SVG only as the source of an image."""
    panes = picture["panes"]
    total = sum(pane["width"] for pane in panes)
    images = []
    for pane in panes:
        share = pane["width"] / total if total < PAGE / 0.75 else 1
        drawing = Drawing(pane["svg"], pane["width"], pane["height"])
        images.append(image(drawing, pane["title"], share))
    key = image(legend(picture["legend"], PAGE - 20), "legend", 1)
    notes = (text_tag("p", note) for note in picture["notes"])
    return tag("div", tag("div", key), *notes, tag("div", *images))


def stored(picture: Picture) -> str:
    return still_html(still(picture))


def image(drawing: Drawing, title: str, share: float) -> str:
    text = document(drawing, tag("style", DARK))
    source = "data:image/svg+xml;base64," + b64encode(text.encode()).decode()
    style = f"max-width:{int(share * 100)}%;margin:0;vertical-align:top"
    return tag("img", src=source, alt=title, style=style).removesuffix("</img>")


def as_svg(picture: Picture) -> str:
    """The panes side by side, above the legend and the notes."""
    parts, width = [], 0.0
    for pane in picture["panes"]:
        parts.append(tag("g", pane["svg"], transform=f"translate({width} 0)"))
        width += pane["width"] + 6
    top = max((pane["height"] for pane in picture["panes"]), default=0)
    notes = [(note, INK, "white") for note in picture["notes"]]
    key = legend(picture["legend"] + notes, width)
    parts.append(tag("g", key.markup, transform=f"translate(0 {top})"))
    return document(Drawing("".join(parts), max(width, key.width), top + key.height))


def document(drawing: Drawing, *head: str) -> str:
    size = {"width": drawing.width, "height": drawing.height}
    content = tag("g", tag("rect", fill="white", **size), drawing.markup)
    look = {"font_family": FONT, "font_size": FONT_SIZE, "fill": INK}
    box = f"0 0 {drawing.width} {drawing.height}"
    return tag(
        "svg", *head, content, xmlns="http://www.w3.org/2000/svg", viewBox=box, **size, **look
    )


def legend(entries: list[Entry], room: float) -> Drawing:
    parts, x, y, widest = [], 0, 0, 1
    for text, colour, behind in entries:
        width = round(len(text) * CHAR) + 12
        if x and x + width > room:
            x, y = 0, y + ROW
        parts.append(tag("rect", x=x, y=y + 2, width=width, height=ROW - 4, fill=behind))
        parts.append(text_tag("text", text, x=x + 6, y=y + 15, fill=colour))
        x += width + 4
        widest = max(widest, x)
    return Drawing("".join(parts), widest, y + ROW)
