"""What stays the same in acclab's pictures, whichever Graphviz lays them out."""

import re
from base64 import b64decode
from contextlib import suppress

from ..widgets.markup import attributes
from ..widgets.svg import TEXT_STYLE

IMAGE = re.compile(r'<img src="data:image/svg\+xml;base64,([^"]+)"( alt="[^"]*")[^>]*>')
OUR_SVG = re.compile(rf"<svg [^>]*{re.escape(attributes(**TEXT_STYLE))}>.*</svg>", re.DOTALL)
TAG = re.compile(r"<[^>]*>")
PLACE = re.compile(r' (?:x|y|width|height|viewBox|transform|d|points)="[^"]*"')
# An op's id depends on how many ops the kernel has made before.
OP_IDS = re.compile(r'(?<= data-op=")[^"]*|(?<= data-uses=")[^"]*|(?<= data-ends=")[^"]*')
DIGEST = re.compile(r' data-acclab-ir="\w+"')


def without_layout(output: str) -> str:
    """An output with each of acclab's pictures as its elements, one a line. All else is kept."""
    if OUR_SVG.fullmatch(output):
        return elements(output)
    return IMAGE.sub(unpacked, output)


def unpacked(image: re.Match[str]) -> str:
    with suppress(ValueError):
        svg = b64decode(image[1]).decode()
        if OUR_SVG.fullmatch(svg):
            return f"\n<img{image[2]}>\n{elements(svg)}\n"
    return image[0]


def elements(svg: str) -> str:
    """They keep their order, text and colours, and each arrow keeps its ends."""
    numbers: dict[str, int] = {}

    def renumbered(ids: re.Match[str]) -> str:
        return " ".join(str(numbers.setdefault(id, len(numbers))) for id in ids[0].split())

    def unplaced(tag: re.Match[str]) -> str:
        return OP_IDS.sub(renumbered, PLACE.sub("", tag[0]))

    return TAG.sub(unplaced, svg).replace("><", ">\n<")
