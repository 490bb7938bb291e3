"""What every SVG picture needs: its frame, text, a legend, and an image that a notebook can store."""

from base64 import b64encode
from typing import NamedTuple

from .markup import attributes, escaped, tag, text_tag
from .style import CHAR, FONT, FONT_SIZE, INK

# An image follows the colour scheme of the page around it, which JupyterLab sets from its theme.
DARK = "@media (prefers-color-scheme:dark){:root>g{filter:invert(.93) hue-rotate(180deg)}}"
# nbval knows a stored picture for acclab's by these.
TEXT_STYLE = {"font_family": FONT, "font_size": FONT_SIZE, "fill": INK}
LEGEND_LINE = 22  # the height of a line of the legend

LegendEntry = tuple[str, str, str]  # its text, that text's colour, and the colour behind it


class Drawing(NamedTuple):
    """SVG elements, and the room that they take."""

    markup: str
    width: float
    height: float


def text_at(x: float, y: float, text: str) -> str:
    """Plain SVG text. A picture has thousands of these, so it goes around `tag`."""
    return f'<text x="{x}" y="{y}">{escaped(text)}</text>'


def shifted(x: float, y: float, *parts: str) -> str:
    return tag("g", *parts, transform=f"translate({x} {y})")


def svg_element(drawing: Drawing, css: str = "") -> str:
    """A whole picture, on white."""
    markup, width, height = drawing
    content = tag("rect", width=width, height=height, fill="white") + markup
    if css:
        content = tag("style", css) + tag("g", content)
    return tag(
        "svg",
        content,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        **TEXT_STYLE,
    )


def image(drawing: Drawing, title: str, share: float = 1) -> str:
    """HTML. An untrusted notebook shows SVG only as the source of an image."""
    data = b64encode(svg_element(drawing, DARK).encode()).decode()
    style = f"max-width:{int(share * 100)}%;margin:0;vertical-align:top"
    return f"<img{attributes(src=f'data:image/svg+xml;base64,{data}', alt=title, style=style)}>"


def draw_legend(entries: list[LegendEntry], room: float) -> Drawing:
    parts = []
    x = y = 0
    widest = 1
    for text, colour, behind in entries:
        width = round(len(text) * CHAR) + 12
        if x and x + width > room:
            x = 0
            y += LEGEND_LINE
        parts.append(tag("rect", x=x, y=y + 2, width=width, height=LEGEND_LINE - 4, fill=behind))
        parts.append(text_tag("text", text, x=x + 6, y=y + 15, fill=colour))
        x += width + 4
        widest = max(widest, x)
    return Drawing("".join(parts), widest, y + LEGEND_LINE)
