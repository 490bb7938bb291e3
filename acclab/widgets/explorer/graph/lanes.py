"""Routes the arrows that cross a frame's border.

Graphviz would lead such an arrow along the border, where it is hard to follow. So each gets a lane
right of all that it passes, and crosses at a right angle.
"""

from collections import defaultdict

from .edges import Edge
from .layout import Layout, Route
from .nodes import LINE, MARGIN, PADDING, Node

LANE = 10  # from one lane to the next, or to a border
TIP = 8  # the length of an arrowhead


def add_lanes(nodes: list[Node], edges: list[Edge], layout: Layout) -> None:
    """The inner and shorter arrows come first, and frames grow to hold the lanes inside them."""
    reach = defaultdict[tuple[int, int], float](float)  # how far right each side is taken at a node
    lanes: dict[Edge, float] = {}
    for edge in edges:
        widen(edge.head.frames, layout.box(edge.head)[2] + TIP, layout)
    for edge in sorted(edges, key=lambda edge: (-len(shared_frames(edge)), len(span(edge)))):
        around = shared_frames(edge)
        taken = [reach[side, index] for side in edge.ends for index in span(edge)]
        taken += [right_edge(nodes[index], len(around), layout) + TIP for index in span(edge)]
        lanes[edge] = x = max(taken) + LANE
        reach.update({(side, index): x for side in edge.ends for index in span(edge)})
        widen(around, x, layout)
    heights = end_heights(lanes, layout)
    for edge, x in lanes.items():
        start = layout.box(edge.tail)[2], heights[edge, edge.tail]
        tip = layout.box(edge.head)[2], heights[edge, edge.head]
        layout.routes[edge.number] = route(start, x, tip)


def widen(frames: list[Node], x: float, layout: Layout) -> None:
    """Make these frames, the outermost first, reach past `x`."""
    for frame in reversed(frames):
        x += MARGIN
        left, top, right, bottom = layout.frames[frame.index]
        layout.frames[frame.index] = left, top, max(right, x), bottom
    layout.width = max(layout.width, x + MARGIN)


def span(edge: Edge) -> range:
    first, last = sorted((edge.tail.index, edge.head.index))
    return range(first, last + 1)


def shared_frames(edge: Edge) -> list[Node]:
    return [frame for frame in edge.tail.frames if frame in edge.head.frames]


def right_edge(node: Node, depth: int, layout: Layout) -> float:
    """Of a node, or of the frame at this depth that it lies in."""
    if len(node.frames) > depth:
        return layout.frames[node.frames[depth].index][2] - TIP
    return layout.box(node)[2]


def end_heights(lanes: dict[Edge, float], layout: Layout) -> dict[tuple[Edge, Node], float]:
    """The arrows at one node share its height, in an order in which they do not cross."""
    ends = defaultdict[Node, list[tuple[float, Edge]]](list)
    heights = {}
    for edge, x in lanes.items():
        for node, other in ((edge.tail, edge.head), (edge.head, edge.tail)):
            if node is edge.head and edge.port:
                heights[edge, node] = layout.box(node)[1] + PADDING[1] + (edge.port + 0.5) * LINE
            else:
                ends[node].append((x if other.index < node.index else 1e6 - x, edge))
    for node, here in ends.items():
        _, top, _, bottom = layout.box(node)
        here.sort(key=lambda end: end[0])
        for _, edge in here:
            shares_a_side = [
                neighbour for _, neighbour in here if neighbour.ends.keys() & edge.ends.keys()
            ]
            rank = shares_a_side.index(edge)
            heights[edge, node] = top + (bottom - top) * (rank + 0.5) / len(shares_a_side)
    return heights


def route(start: tuple[float, float], x: float, tip: tuple[float, float]) -> Route:
    """Right to the lane, along it, and left to the tip, with round corners."""
    start_x, start_y = start
    tip_x, tip_y = tip
    bend = 5 if tip_y > start_y else -5
    corners = [
        [(start_x, start_y), (x - 5, start_y), (x - 5, start_y)],
        [(x, start_y), (x, start_y), (x, start_y + bend)],
        [(x, start_y + bend), (x, tip_y - bend), (x, tip_y - bend)],
        [(x, tip_y), (x, tip_y), (x - 5, tip_y)],
        [(x - 5, tip_y), (tip_x + TIP, tip_y), (tip_x + TIP - 1, tip_y)],
    ]
    curve = [start, *(point for piece in corners for point in piece)]
    return Route([(round(a, 1), round(b, 1)) for a, b in curve], (tip_x, tip_y))
