"""The region graph: regions are frames, statements and ops are nodes, and uses are arrows.

opening ──▶ items ──▶ folds ──▶ nodes ──▶ edges ──▶ dot ──▶ layout ──▶ lanes ──▶ painting

Graphviz places the nodes and edges of both sides as one graph, and each side shows its own. So
what did not change stays in place. No text depends on the layout.
"""

from typing import NamedTuple

from ...svg import Drawing
from ..comparison import StageComparison
from ..side import Side
from .dot import source
from .edges import Edges
from .folds import folded_nodes
from .lanes import add_lanes
from .layout import Layout
from .op_text import WORD
from .painting import paint
from .spans import NodeText, Span


class Drawn(NamedTuple):
    drawings: list[Drawing]  # one for each side
    folds: list[list[int]]  # for each statement, row or fold, the ops that a click on it shows
    ops: set[int]  # those that can be clicked
    signs: set[str]  # the marks, the kinds of edge and the words that the legend may explain


class Graph:
    def __init__(self, comparison: StageComparison) -> None:
        self.comparison = comparison
        self.nodes = folded_nodes(comparison)
        self.edges = Edges(comparison, self.nodes)

    def dot(self, side: Side) -> str:
        """One side by itself, for any tool that reads DOT."""
        return source(self.nodes, self.edges, self.comparison.sides.index(side))

    def layout(self) -> Layout:
        layout = Layout(self.nodes, [edge for edge in self.edges if not edge.has_lane])
        add_lanes(self.nodes, [edge for edge in self.edges if edge.has_lane], layout)
        return layout

    def draw(self) -> Drawn:
        layout = self.layout()
        entries = [entry for node in self.nodes for entry in node.entries]
        folds = [entry for entry in entries if entry.opens]
        numbers = {entry: number for number, entry in enumerate(folds)}
        drawings = [
            paint(self.nodes, self.edges, layout, side, numbers)
            for side in range(len(self.comparison.sides))
        ]
        texts = [text for entry in entries for text in entry.texts if text]
        spans = [span for text in texts for line in text.lines for span in line]
        pieces: list[NodeText | Span] = [*texts, *spans]
        ops = {piece.op for piece in pieces if piece.op is not None}
        signs = {piece.mark for piece in pieces if piece.mark}
        signs |= {"badges" for span in spans if span.mark and span.column < 0}
        changed = (span for span in spans if span.stressed)
        if any(span.stressed.intersection(WORD.findall(span.text)) for span in changed):
            signs.add("stressed")
        signs |= {sign for entry in entries for sign in entry.signs}
        signs |= {edge.kind for edge in self.edges}
        return Drawn(drawings, [entry.opens for entry in folds], ops, signs)
