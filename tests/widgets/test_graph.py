"""The region graph: what it folds, what it never hides, and its geometry under both Graphvizes."""

import json
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

import acclab
from acclab.widgets.explorer.graph import Graph
from acclab.widgets.explorer.graph.folds import is_directive
from acclab.widgets.explorer.graph.layout import Layout, run_graphviz
from acclab.widgets.style import CHAR, MARKS
from tests.widgets.test_explorer import (
    LIVE_IN,
    elements,
    explore,
    long_function,
    marks,
    places,
    words,
)

PASSES = [LIVE_IN, "acc-implicit-data"]
PROGRAMS = [name for name, path in acclab.examples().items() if path.parent.name == "programs"]


@pytest.fixture(params=["dot if there is one", "wasi"])
def engine(request, monkeypatch):
    if request.param == "wasi":
        monkeypatch.setenv("PATH", "")


def of_class(pane, name):
    return [each for each in elements(pane) if name in each.get("class", "").split()]


def text_of(element):
    return " ".join(" ".join(element.itertext()).split())


def click(explorer, fold):
    panes = explorer.panes
    panes.opened = [*panes.opened, *explorer.picture["folds"][int(fold.get("data-fold"))]]


def ops_counted(pane):
    folded = (int(text_of(fold).split()[0]) for fold in of_class(pane, "fold"))
    return len(places(pane)) + sum(folded)


def along(curve):
    """Points on a row of cubic pieces."""
    for start in range(0, len(curve) - 1, 3):
        for t in (step / 24 for step in range(25)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            piece = list(zip(weights, curve[start : start + 4], strict=True))
            yield sum(w * x for w, (x, _) in piece), sum(w * y for w, (_, y) in piece)


def text_boxes(pane):
    for group in elements(pane):
        if group.get("class"):
            for text in group.findall("{*}text"):
                x, y = float(text.get("x")), float(text.get("y"))
                yield text.text, x + 1, y - 8, x + len(text.text) * CHAR - 1, y


def curves(pane):
    for edge in (each for each in elements(pane) if "data-ends" in each.attrib):
        numbers = [*map(float, re.findall(r"-?[\d.]+", edge.find("{*}path").get("d")))]
        yield list(zip(numbers[::2], numbers[1::2], strict=True))


def faults_of_geometry(pane):
    boxes = list(text_boxes(pane))
    points = [point for curve in curves(pane) for point in along(curve)]
    for text, left, top, right, bottom in boxes:
        if any(left < x < right and top < y < bottom for x, y in points):
            yield f"an arrow runs through {text}"
    for a, b in combinations(boxes, 2):
        if a[1] < b[3] and b[1] < a[3] and a[2] < b[4] and b[2] < a[4]:
            yield f"{a[0]} overlaps {b[0]}"


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.slow
def test_a_whole_program_fits_a_screen_and_hides_nothing(name, engine):
    explorer = explore(name, PASSES)
    svg = ElementTree.fromstring(explorer.export(".svg"))
    assert float(svg.get("width")) <= 1200 and float(svg.get("height")) <= 1100
    for side, pane in zip(explorer.comparison().sides, explorer.picture["panes"], strict=True):
        assert list(faults_of_geometry(pane)) == []
        assert ops_counted(pane) == len(side.ops)
        assert all(str(region.id) in places(pane) for region in side.regions)
        text = " ".join(words(pane))
        assert all(op.name in text for op in side.ops.values() if is_directive(op))
        for kind, mark in MARKS.items():
            folded = sum(map(int, re.findall(rf"{re.escape(mark.sign)} (\d+) {kind}", text)))
            single = [id for id in places(pane) if side.marks.get(int(id)) == kind]
            assert folded + len(single) == [*map(side.marks.get, side.ops)].count(kind)
        assert live_ins_counted(pane) >= len(side.all_live_ins())


def live_ins_counted(pane):
    """A label is `a, b +3`. An arrow from a single op has none."""
    labels = (text_of(edge).partition(" +") for edge in of_class(pane, "live-in"))
    return sum(len(names.split(", ")) + int(more or 0) for names, _, more in labels)


@pytest.mark.parametrize("name", sorted(acclab.examples().keys() - PROGRAMS))
def test_no_arrow_runs_through_text_in_a_lessons_example(name, engine):
    for passes in (["cse", "flang-licm", LIVE_IN], "acc-recipe-materialization"):
        for pane in explore(name, passes).picture["panes"]:
            assert list(faults_of_geometry(pane)) == []


def test_nodes_stand_in_program_order_and_a_line_joins_them(engine):
    graph = Graph(explore("jacobi_data_region", PASSES).comparison())
    layout = Layout(graph.nodes, graph.edges)
    heights = [layout.centres[node.index][1] for node in graph.nodes]
    assert all(upper < lower for upper, lower in pairwise(heights))
    for pane in explore("jacobi_data_region", PASSES).picture["panes"]:
        [line] = of_class(pane, "order")
        assert line.get("d").count("M") == len(of_class(pane, "node") + of_class(pane, "fold")) - 1


@pytest.mark.parametrize("name", ["reduction_parallel", "reduction_loop", "histogram_atomics"])
def test_each_node_lies_in_the_clusters_of_the_ops_around_it_and_no_other(name):
    graph = Graph(explore(name, "acc-recipe-materialization").comparison())
    layout = Layout(graph.nodes, graph.edges)
    for index, corners in layout.clusters.items():
        top, bottom = sorted(y for _, y in corners)
        key = graph.nodes[index].key
        inside = [node for node in graph.nodes if top < layout.centres[node.index][1] < bottom]
        assert inside == [node for node in graph.nodes if node.key[: len(key)] == key]


def test_the_graph_is_the_default_view():
    run = acclab.apply(acclab.load("set_first"), LIVE_IN)
    assert acclab.explore(run).view.value == acclab.show(run.input).view.value == "graph"
    assert acclab.workbench().explorer.view.value == "graph"


def test_live_ins_are_bundled_under_their_fortran_names():
    before, after = explore("jacobi_data_region", PASSES).picture["panes"]
    assert "j, i, u +8" in map(text_of, of_class(before, "live-in"))
    assert "unew, u" in map(text_of, of_class(after, "by-clause"))


def test_a_few_edits_in_a_large_function_are_ops_of_their_own():
    explorer = acclab.explore(acclab.apply(long_function(300, 3), LIVE_IN))
    assert len(marks(explorer)) == 3
    for pane in explorer.picture["panes"]:
        assert sum(text.startswith("→ %c") for text in words(pane)) == 3


def test_clicks_open_a_fold_down_to_single_ops_and_keep_the_order():
    explorer = acclab.explore(acclab.apply(long_function(400, 200), LIVE_IN))
    order = [str(id) for id in explorer.comparison().sides[0].ops]
    for _ in range(4):
        pane = explorer.picture["panes"][0]
        shown = sorted(places(pane), key=lambda id: float(places(pane)[id][1]))
        assert shown == [id for id in order if id in places(pane)]
        assert ops_counted(pane) == len(order)
        click(explorer, of_class(pane, "fold")[0])
    assert "→ %c0 = arith.constant 0" in words(explorer.picture["panes"][0])


def test_the_op_followed_is_never_folded():
    explorer = explore("jacobi_data_region", PASSES)
    [*_, op] = (op for op in explorer.run.input.walk() if op.name == "arith.mulf")
    explorer.panes.selected = op.id
    explorer.compare(1, 2)
    assert all(str(op.id) in places(pane) for pane in explorer.picture["panes"])
    assert explorer.picture["ops"][str(op.id)]["label"] == str(op)


def test_focus_keeps_the_named_ops_and_says_what_an_operand_is():
    focus = ["acc.wait", "@__tgt_acc_wait", "%c1_i32"]
    before, after = explore("two_devices", "acc-to-llvm", focus=focus).picture["panes"]
    assert "waitDevnum" in map(text_of, of_class(before, "use"))
    assert "argument 4" in map(text_of, of_class(after, "use"))
    with pytest.raises(acclab.Error, match=r"did you mean 'acc\.wait'"):
        explore("two_devices", focus="acc.wiat")


def test_an_op_in_focus_that_the_pass_refused_is_marked():
    before, after = explore("two_privates", "flang-licm", focus="%square").picture["panes"]
    assert not any("⊘" in text for text in words(before))
    assert sum(text.startswith("⊘ %square") for text in words(after)) == 1


def test_each_region_of_a_recipe_has_an_arrow_to_its_clones():
    before, after = explore("reduction_parallel", "acc-recipe-materialization").picture["panes"]
    assert of_class(before, "inlined") == []
    assert sorted(map(text_of, of_class(after, "inlined"))) == ["combiner", "init"]


def test_two_runs_side_by_side():
    program = acclab.load("set_first")
    run = acclab.apply(program, LIVE_IN)
    other = acclab.apply(program, LIVE_IN, acclab.RULES.without("shape-remat"))
    explorer = acclab.explore(run, against=other, titles=("on", "off"))
    on, off = explorer.picture["panes"]
    assert (on["title"], off["title"]) == ("on", "off")
    assert (on["live_ins"], off["live_ins"]) == ([["%3", "%2"]], [["%3", "%2", "%1"]])
    assert "⊘ %1 = fir.shape %c8" in words(off)
    assert "%c1 = arith.constant" not in marks(explorer)  # both runs move it
    assert "Both runs" in acclab.explore(run, against=run).picture["notes"][0]
    assert "<html" in explorer.export(".html")
    with pytest.raises(acclab.Error, match="same program"):
        acclab.explore(run, against=acclab.apply(acclab.load("fill"), LIVE_IN))


def many_constructs(count):
    body = "acc.parallel {\nfir.store %one to %x : !fir.ref<i32>\nacc.yield\n}\n" * count
    return acclab.parse(
        f'func.func @f() {{\n%x = fir.alloca i32 {{bindc_name = "x"}}\n'
        f"%one = fir.load %x : !fir.ref<i32>\n{body}return\n}}"
    )


def test_many_constructs_are_all_drawn_with_their_live_ins(engine):
    [pane] = acclab.show(many_constructs(150)).picture["panes"]
    assert words(pane).count("acc.parallel") == 150
    assert [text_of(edge) for edge in of_class(pane, "live-in")] == ["x +1"] * 150
    assert pane["width"] < 600
    heights = [float(y) for _, y in places(pane).values()][::-1]
    assert heights == sorted(heights)


def test_exported_dot_is_a_picture_by_itself(engine):
    placed = json.dumps(run_graphviz([explore("jacobi_data_region", PASSES).export(".dot")]))
    assert placed.count('"name": "cluster') == 6
    assert "unew, u" in placed


def test_a_long_op_loses_operands_and_never_its_name():
    for name in ("globals", "pointer_cast", "private_heap"):
        explorer = explore(name, PASSES)
        for side, pane in zip(explorer.comparison().sides, explorer.picture["panes"], strict=True):
            for node in of_class(pane, "node"):
                op = side.ops[int(node.get("data-op"))]
                assert op.name.removeprefix("func.") in text_of(node) or ":" in text_of(node)
