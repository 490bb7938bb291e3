"""The region graph: regions are clusters, ops and runs of ops are nodes, and uses are edges.

folds ──▶ nodes ──▶ edges ──▶ dot ──▶ layout ──▶ svg

Graphviz places the nodes and edges of both sides as one graph, and each side shows its own. So
what did not change stays in place.
"""

from typing import NamedTuple

from ...style import Drawing
from ..comparison import Side, StageComparison
from .dot import source
from .edges import Edges
from .folds import fold
from .layout import Layout
from .nodes import make_nodes
from .svg import paint


class Drawn(NamedTuple):
    drawings: list[Drawing]  # one for each side
    folds: list[list[int]]  # for each fold, the ops that a click on it shows
    ops: set[int]  # those with a node of their own
    kinds: set[str]  # of the edges, and "far" if one is drawn only at its end


class Graph:
    def __init__(self, comparison: StageComparison) -> None:
        self.comparison = comparison
        self.nodes = make_nodes(comparison, fold(comparison))
        self.edges = Edges(comparison, self.nodes)

    def dot(self, side: Side) -> str:
        """One side by itself, for any tool that reads DOT."""
        return source(self.nodes, self.edges, {}, self.comparison.sides.index(side))

    def draw(self) -> Drawn:
        layout = Layout(self.nodes, self.edges)
        sides = range(len(self.comparison.sides))
        return Drawn(
            [paint(self.nodes, self.edges, layout, side) for side in sides],
            [node.opens for node in self.nodes if node.kind == "fold"],
            {node.op for node in self.nodes if node.kind != "fold"},
            {edge.kind for edge in self.edges} | {"far" for edge in self.edges if not edge.tail},
        )
