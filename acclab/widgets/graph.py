"""The graph view: ops are nodes, regions are clusters, and an edge leads from a value to its use.

Each side's DOT also holds the other side's nodes and edges, invisible. Graphviz therefore lays
out the same graph twice, and what did not change stays in place.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise, product
from typing import NamedTuple

import graphviz

from ..ir import Block, Op, Value, variable_name
from ..ir.errors import shorten
from .comparison import Comparison, Key, Row, Side, any_row
from .style import (
    BY_CLAUSE,
    CHAR,
    FAINT,
    FONT_SIZE,
    INK,
    LIVE_IN,
    MARKS,
    OFFLOAD_BOX,
    OTHER_BOX,
    printable,
)

MOST_OPS = 40  # more cannot be read, and Graphviz has no time limit
EDGES = {
    "use": {"color": FAINT},
    "live-in": {"color": LIVE_IN, "penwidth": "2", "arrowsize": ".8", "class": "live-in"},
    "by-clause": {
        "color": BY_CLAUSE, "penwidth": "2", "arrowsize": ".8", "style": "dashed",
        "class": "live-in by-clause",
    },
    "branch": {"color": INK, "style": "dashed"},
}  # fmt: skip


class Node(NamedTuple):
    op: Op
    box: Key  # the key of the row that opens its cluster
    lines: list[str]
    colour: str = "white"
    style: str = "filled"


class Graph:
    """Both sides' graphs as one. `dot(side)` is a whole picture of that side."""

    def __init__(self, comparison: Comparison) -> None:
        self.comparison, self.sides = comparison, comparison.sides
        self.rows = [any_row(line) for line in comparison.lines]
        self.shown = self.choose()
        self.nodes: dict[Key, dict[Side, Node]] = {}
        self.edges: dict[tuple[Key, Key], dict[Side, str]] = defaultdict(dict)
        for side in self.sides:
            self.add(side)
        place = {row.key: index for index, row in enumerate(self.rows)}
        self.order = sorted(self.nodes, key=lambda key: place.get(key, place.get(key[:-1], 0)))
        self.names = {key: f"n{index}" for index, key in enumerate(self.order)}

    @property
    def left_out(self) -> int:
        return len({row.op.id for row in self.rows} - self.shown)

    def choose(self) -> set[int]:
        """All ops of a small function. Of a large one: the op followed, what changed, neighbours."""
        ids = list(dict.fromkeys(row.op.id for row in self.rows))
        if self.comparison.long:
            marks, notable = self.comparison.marks, self.comparison.notable()
            near = self.neighbours(marks)
            wanted = [id for id in ids if id in near or id in notable] or ids
            ids = sorted(wanted, key=lambda id: (id not in marks, id not in near))
            if (followed := self.comparison.followed) is not None:
                around = [followed, *sorted(self.neighbours([followed]))]
                ids = list(dict.fromkeys(around + ids))
        return self.comparison.with_ancestors(set(ids[:MOST_OPS]))

    def neighbours(self, ids: Iterable[int]) -> set[int]:
        ops = [side.ops[id] for id in ids for side in self.sides if id in side.ops]
        makers = {value.op.id for op in ops for value in op.operands if value.op}
        return makers | {user.id for op in ops for result in op.results for user in result.uses}

    def add(self, side: Side) -> None:
        rows = [row for row in side.rows if row.op.id in self.shown]
        makers: dict[Value, Key] = {}
        labels: dict[Block, Key] = {}
        users: dict[Op, Key] = {}
        for row in rows:
            op, mark = row.op, self.comparison.mark(side, row.op)
            box = row.key if row.kind == "open" else row.key[:-1]
            if row.kind == "label" and row.block:
                labels[row.block] = self.node(side, row.key, Node(op, box, [row.text]))
                makers.update(dict.fromkeys(row.block.args, row.key))
            elif row.kind != "close" and self.needs_node(row):
                lines = describe(op)
                lines[0] = f"{MARKS[mark].sign} {lines[0]}" if mark else lines[0]
                node = Node(op, box, lines, MARKS[mark].colour if mark else "white")
                users[op] = self.node(side, row.key, node)
                makers.update(dict.fromkeys(op.results, row.key))
        for value, row in side.definitions.items():  # a function's or a loop's arguments
            if value.op is None and row.kind == "open" and not users.keys().isdisjoint(value.uses):
                node = Node(row.op, row.key, [named(value), "argument"], style="filled,rounded")
                makers[value] = self.node(side, (*row.key, value.name), node)
        live_ins = {(each.region, each.value): each for each in side.live_ins}
        for op, key in users.items():
            for value in op.operands:
                if value in makers:
                    kind = "use"
                    for outer in op.ancestors():
                        if live_in := live_ins.get((outer, value)):
                            kind = "by-clause" if live_in.by_clause else "live-in"
                    self.edges[makers[value], key][side] = kind
            for block in op.successors:
                self.edges[key, labels[block]][side] = "branch"

    def needs_node(self, row: Row) -> bool:
        """A cluster stands for an op with regions, and a bare `return` would only take room."""
        op = row.op
        if op.operands or op.results or op.successors:
            return True
        if row.kind == "open":
            return op.id in self.comparison.marks
        return not op.has("terminator") or op.block.first is op

    def node(self, side: Side, key: Key, node: Node) -> Key:
        self.nodes.setdefault(key, {})[side] = node
        return key

    def tiers(self) -> list[list[Key]]:
        """The nodes in program order, a few abreast. Left alone, Graphviz draws far too wide."""
        tiers: list[list[Key]] = []
        for key in self.order:
            last = tiers[-1] if tiers else []
            fits = 0 < len(last) < 4 // len(self.sides) and self.box(last[0]) == self.box(key)
            if fits and not any((other, key) in self.edges for other in last):
                last.append(key)
            else:
                tiers.append([key])
        return tiers

    def box(self, key: Key) -> Key:
        return next(iter(self.nodes[key].values())).box

    def dot(self, side: Side) -> str:
        font = {"fontname": "Courier", "fontsize": str(FONT_SIZE), "fontcolor": INK}
        graph = graphviz.Digraph(
            graph_attr={"ranksep": ".4", "nodesep": ".28", "labeljust": "l", **font},
            node_attr={"shape": "box", "fixedsize": "true", "color": FAINT, **font},
            edge_attr={"arrowsize": ".6"},
        )
        graph.attr(newrank="true")  # keeps the tiers across clusters; stalls only on huge graphs
        tiers = self.tiers()
        self.fill(graph, (), side, tiers)
        for upper, lower in pairwise(tiers):
            if self.edges.keys().isdisjoint(product(upper, lower)):
                graph.edge(self.names[upper[-1]], self.names[lower[0]], style="invis")
        level = {key: index for index, tier in enumerate(tiers) for key in tier}
        for (tail, head), kinds in self.edges.items():
            look = {"style": "invis"}
            if side in kinds:
                ends = f"ends_{self.nodes[tail][side].op.id}_{self.nodes[head][side].op.id}"
                look = {"id": ends, **EDGES[kinds[side]]}
            if (
                level[tail] > level[head]
            ):  # drawn downwards with its arrow turned, to keep the tiers
                tail, head, look = head, tail, {**look, "dir": "back"}
            graph.edge(self.names[tail], self.names[head], **look)
        return graph.source

    def fill(self, graph: graphviz.Digraph, box: Key, side: Side, tiers: list[list[Key]]) -> None:
        """Put into one cluster its nodes, and the clusters inside it."""
        for tier in tiers:
            if self.box(tier[0]) == box:
                with graph.subgraph(graph_attr={"rank": "same"}) as abreast:
                    for key in tier:
                        abreast.node(self.names[key], **self.look(key, side))
        here = {row.key for row in side.rows}
        inner = {row.key: row.op for row in self.rows if row.kind == "open" and row.key[:-1] == box}
        for key, op in inner.items():
            if op.id in self.shown:
                offload = any(op in each.regions for each in self.sides)
                fill, border = OFFLOAD_BOX if offload else OTHER_BOX
                with graph.subgraph(name="cluster_" + "_".join(map(str, key))) as cluster:
                    cluster.attr(
                        label=label([f"{op.name} @{op.symbol}" if op.symbol else op.name], 48),
                        style="rounded,filled" if key in here else "invis",
                        fillcolor=fill, color=border, margin="12", id=f"op_{op.id}",
                    )  # fmt: skip
                    self.fill(cluster, key, side, tiers)

    def look(self, key: Key, side: Side) -> dict[str, str]:
        """The size is the larger of the two sides', and owes nothing to the fonts at hand."""
        versions = self.nodes[key].values()
        columns = min(max(len(line) for node in versions for line in node.lines), 24)
        height = max(len(node.lines) for node in versions) * 14 + 6
        size = {"width": f"{(columns * CHAR + 10) / 72:.2f}", "height": f"{height / 72:.2f}"}
        if (node := self.nodes[key].get(side)) is None:
            return {"label": "", "style": "invis", **size}
        look = {"style": node.style, "fillcolor": node.colour, "id": f"op_{node.op.id}"}
        return {"label": label(node.lines, 24), **look, **size}


def named(value: Value) -> str:
    variable = variable_name(value)
    return f"{value.name} ({variable})" if variable else value.name


def describe(op: Op) -> list[str]:
    return [named(op.result), op.name] if op.results else [op.name]


def label(lines: list[str], width: int) -> str:
    """Graphviz reads backslashes, `&lt;` and `<...>` in a label as its own, unless told not to."""
    plain = (printable(shorten(line, width)) for line in lines)
    return graphviz.nohtml(r"\n".join(graphviz.escape(x.replace("&", "&amp;")) for x in plain))
