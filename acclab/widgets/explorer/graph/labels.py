"""Graphviz keeps room for an edge's label, but a curve may still cut its corner. Step aside."""

from collections.abc import Iterator
from itertools import product

from ...style import CHAR

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

HEIGHT = 12
STEPS = sorted(
    product((0, -3, 4, -6, 8, 14, 20), (0, -5, 5, -10, 10, -18, 18, -28, 28, -40, 40)),
    key=lambda step: 2 * abs(step[0]) + abs(step[1]),
)
WEIGHTS = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    for t in (step / 24 for step in range(25))
]


class Obstacles:
    """The curves and the boxes of one part of a graph."""

    def __init__(self, curves: list[list[Point]], boxes: list[Box]) -> None:
        pieces = (curve[at : at + 4] for curve in curves for at in range(0, len(curve) - 1, 3))
        self.pieces, self.boxes = [(bounds(piece), piece) for piece in pieces], boxes

    def place(self, middle: Point, text: str) -> Point:
        """Where a text begins: the nearest free place, or if there is none, Graphviz's own."""
        width = len(text) * CHAR
        left, top = middle[0] - width / 2, middle[1] - HEIGHT / 2
        tries = ((left + x, top + y, left + x + width, top + y + HEIGHT) for x, y in STEPS)
        box = next(filter(self.is_free, tries), (left, top, left + width, top + HEIGHT))
        self.boxes.append(box)
        return round(box[0], 1), round(box[3] - 2, 1)

    def is_free(self, box: Box) -> bool:
        if any(overlap(box, other) for other in self.boxes):
            return False
        near = (piece for around, piece in self.pieces if overlap(box, around))
        return not any(overlap(box, (x, y, x, y)) for piece in near for x, y in along(piece))


def overlap(a: Box, b: Box) -> bool:
    return a[1] < b[3] and b[1] < a[3] and a[0] < b[2] and b[0] < a[2]


def bounds(points: list[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def along(piece: list[Point]) -> Iterator[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = piece
    for a, b, c, d in WEIGHTS:
        yield a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3
