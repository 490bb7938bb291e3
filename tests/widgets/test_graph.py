"""The region graph: what it folds, what it never hides, and its geometry under both Graphvizes."""

import json
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

import acclab
from acclab.course.kernels import program
from acclab.widgets.explorer.graph import Graph
from acclab.widgets.explorer.graph.folds import outline
from acclab.widgets.explorer.graph.items import ops_behind_rows
from acclab.widgets.explorer.graph.layout import run_graphviz
from acclab.widgets.style import CHAR
from tests.widgets.pictures import (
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


def of_class(pane, name):
    return [each for each in elements(pane) if name in each.get("class", "").split()]


def text_of(element):
    return " ".join(" ".join(element.itertext()).split())


def click(explorer, fold):
    panes = explorer.panes
    panes.opened = [*panes.opened, *explorer.picture["folds"][int(fold.get("data-fold"))]]


def lines_of(pane):
    """What each op, statement or row says."""
    kinds = ("node", "fold", "words")
    return [text_of(each) for each in elements(pane) if each.get("class", "").startswith(kinds)]


def level_with(left, right, text):
    """What the right pane says at the height of this text on the left."""

    def heights(pane):
        return [(each.text, each.get("y")) for each in elements(pane) if each.tag.endswith("}text")]

    [y] = [y for words, y in heights(left) if words == text]
    return [words for words, other in heights(right) if other == y]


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
                shown = "".join(text.itertext())
                yield shown, x + 1, y - 8, x + len(shown) * CHAR - 1, y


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
def test_a_whole_program_fits_a_screen_and_names_every_clause(name, engine):
    explorer = explore(name, PASSES)
    svg = ElementTree.fromstring(explorer.export(".svg"))
    sides = explorer.comparison().sides
    assert float(svg.get("width")) <= 1200
    assert float(svg.get("height")) <= 1100 + 250 * max(len(sides[0].regions) - 2, 0)
    for side, pane in zip(sides, explorer.picture["panes"], strict=True):
        assert list(faults_of_geometry(pane)) == []
        text = " ".join(words(pane))
        for border in side.borders.values():
            assert str(border.op.id) in places(pane)
            clauses = [row for row in border.rows if row.origin in ("stated", "implicit")]
            assert all(name in text for row in clauses for name in row.names)


@pytest.mark.parametrize("name", ["jacobi_data_region", "histogram_atomics", "reduction_loop"])
@pytest.mark.parametrize("last", ["acc-recipe-materialization", "acc-compute-lowering"])
def test_each_op_is_in_one_place_or_behind_a_row(name, last):
    comparison = explore(name, [*PASSES, last]).comparison()
    items = outline(comparison, comparison.pairing.lines(kernels_in_place=True), set())
    for number, side in enumerate(comparison.sides):
        found = []
        for item in items:
            found += item.hidden[number] + (item.preamble[number] if item.preamble else [])
            if item.kind in ("op", "head") and item.line[number]:
                found.append(item.line[number].op)
        assert len(found) == len(set(found))
        assert {*found, *ops_behind_rows(side)} == set(side.ops.values())


@pytest.mark.parametrize("name", sorted(acclab.examples().keys() - PROGRAMS))
@pytest.mark.slow
def test_no_arrow_runs_through_text_in_a_lessons_example(name, engine):
    for passes in (["cse", "flang-licm", LIVE_IN], "acc-recipe-materialization"):
        for pane in explore(name, passes).picture["panes"]:
            assert list(faults_of_geometry(pane)) == []


def test_nodes_stand_in_program_order(engine):
    graph = Graph(explore("jacobi_data_region", PASSES).comparison())
    layout = graph.layout()
    boxes = [layout.box(node) for node in graph.nodes]
    assert all(upper[3] < lower[1] for upper, lower in pairwise(boxes))


@pytest.mark.parametrize("name", ["reduction_parallel", "reduction_loop", "histogram_atomics"])
def test_each_node_lies_in_the_frames_of_the_ops_around_it_and_no_other(name):
    graph = Graph(explore(name, "acc-recipe-materialization").comparison())
    layout = graph.layout()
    for index, (_, top, _, bottom) in layout.frames.items():
        inside = [node for node in graph.nodes if top < layout.box(node)[1] < bottom]
        assert inside == [node for node in graph.nodes if graph.nodes[index] in node.frames]


def test_the_graph_is_the_default_view():
    run = acclab.apply(acclab.load("set_first"), LIVE_IN)
    assert acclab.explore(run).view.value == acclab.show(run.input).view.value == "graph"
    assert acclab.workbench().explorer.view.value == "graph"


def test_statements_have_their_lines_and_a_click_opens_one():
    explorer = explore("fill", "acc-implicit-data", focus="acc.copyin")
    after = explorer.picture["panes"][1]
    [statement] = [fold for fold in of_class(after, "fold") if "a(i) = 0.5" in text_of(fold)]
    assert text_of(statement) == "7 a(i) = 0.5 ~1"
    assert not any("fir.store" in line for line in lines_of(after))
    click(explorer, statement)
    assert "fir.store %cst to %9" in lines_of(explorer.picture["panes"][1])


def test_with_no_source_a_fold_names_its_stores_and_calls():
    bare = acclab.parse(str(acclab.load("jacobi_data_region")))
    folds = " ".join(map(text_of, of_class(acclab.show(bare).picture["panes"][0], "fold")))
    assert "stores to unew" in folds
    assert "does I/O" in folds


def test_a_head_has_a_row_for_each_kind_of_clause_and_a_name_has_its_reason():
    explorer = explore("set_first", "acc-implicit-data", focus="fir.store")
    before, after = explorer.picture["panes"]
    assert "raw host addresses x, a" in lines_of(before)
    assert "+ copy implicit, in and out a" in lines_of(after)
    assert "+ firstprivate implicit, by value x" in lines_of(after)
    [x] = [name for name in of_class(after, "name") if text_of(name) == "x"]
    assert "scalar" in " ".join(explorer.picture["ops"][x.get("data-op")]["remarks"])


def test_what_an_op_became_stands_level_with_it():
    nest = acclab.explore(acclab.apply(program("nest"), "acc-compute-lowering"), function="main")
    panes = nest.picture["panes"]
    assert level_with(*panes, "⇒ acc.parallel") == ["⇒ acc.compute_region", "device"]
    assert level_with(*panes, "⇒ acc.loop worker") == ["⇒ scf.parallel thread_y"]
    panes = explore("two_devices", "acc-to-llvm").picture["panes"]
    assert level_with(*panes, "⇒ acc.wait")[0] == "⇒ llvm.call @__tgt_acc_wait"
    panes = acclab.explore(acclab.apply(program("nest_launch"), "gpu-kernel-outlining"))
    before, after = panes.picture["panes"]
    assert level_with(before, after, "⇒ gpu.launch") == ["⇒ gpu.func @main_kernel", "device"]
    assert len(of_class(after, "launch")) == 1


def test_focus_takes_fortran_names():
    after = explore("jacobi_data_region", PASSES, focus="UNEW").picture["panes"][1]
    assert any("fir.declare" in line and line.endswith("unew") for line in lines_of(after))


def test_each_side_of_a_contrast_has_its_own_reasons():
    set_first = acclab.load("set_first")
    run = acclab.apply(set_first, LIVE_IN)
    other = acclab.apply(set_first, LIVE_IN, acclab.RULES.without("shape-remat"))
    cards = acclab.explore(run, against=other).picture["ops"].values()
    [card] = [card for card in cards if card["label"] == "%c8 = arith.constant"]
    left, right = map(" ".join, card["remarks_by_pane"])
    assert ("cloned" in left, "cloned" in right) == (True, False)


def test_a_few_edits_in_a_large_function_are_ops_of_their_own():
    explorer = acclab.explore(acclab.apply(long_function(300, 3), LIVE_IN))
    assert len(marks(explorer)) == 3
    for pane in explorer.picture["panes"]:
        assert sum(text.startswith("→ %c") for text in words(pane)) == 3


@pytest.mark.slow
def test_clicks_open_a_fold_down_to_single_ops_and_keep_the_order():
    explorer = acclab.explore(acclab.apply(long_function(400, 200), LIVE_IN))
    order = [str(id) for id in explorer.comparison().sides[0].ops]
    for _ in range(4):
        pane = explorer.picture["panes"][0]
        shown = sorted(places(pane), key=lambda id: float(places(pane)[id][1]))
        assert shown == [id for id in order if id in places(pane)]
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
    assert "waitDevnum %c1_i32 = 1" in " ".join(lines_of(before))
    assert "argument 4 %c1_i32 = 1" in " ".join(lines_of(after))
    with pytest.raises(acclab.Error, match=r"did you mean 'acc\.wait'"):
        explore("two_devices", focus="acc.wiat")


def test_an_op_in_focus_that_the_pass_refused_is_marked():
    before, after = explore("two_privates", "flang-licm", focus="%square").picture["panes"]
    assert not any("⊘" in text for text in words(before))
    assert sum(text.startswith("⊘ %square") for text in words(after)) == 1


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


@pytest.mark.slow
def test_many_constructs_are_all_drawn_with_their_live_ins(engine):
    [pane] = acclab.show(many_constructs(150)).picture["panes"]
    assert words(pane).count("acc.parallel") == 150
    assert lines_of(pane).count("raw host addresses x") == 150
    assert pane["width"] < 600
    heights = [float(node.find("{*}text").get("y")) for node in of_class(pane, "node")]
    assert heights == sorted(heights)


def test_exported_dot_is_a_picture_by_itself(engine):
    placed = json.dumps(run_graphviz([explore("jacobi_data_region", PASSES).export(".dot")]))
    assert placed.count('"name": "cluster') == 6
    assert "unew" in placed


def test_a_long_op_loses_operands_and_never_its_name():
    for name in ("globals", "pointer_cast", "private_heap"):
        explorer = explore(name, PASSES)
        for side, pane in zip(explorer.comparison().sides, explorer.picture["panes"], strict=True):
            for node in of_class(pane, "node"):
                op = side.ops[int(node.get("data-op"))]
                said = [text_of(each) for each in of_class(pane, "node")]
                assert any(op.name.removeprefix("func.") in text for text in said)
