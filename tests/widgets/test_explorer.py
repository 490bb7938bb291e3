"""The explorer's controls, driven from code, and the data that its panes are given."""

import json
import subprocess
import sys

import pytest

import acclab
from acclab.passes.rewriter import before
from tests.widgets.pictures import (
    LIVE_IN,
    OUTLINE,
    VIEWS,
    elements,
    explore,
    long_function,
    marks,
    places,
    words,
)

TWO_FUNCTIONS = """
func.func private @use(i32)
func.func @idle() {
  return
}
func.func @busy() {
  %one = arith.constant 1 : i32
  acc.parallel {
    fir.call @use(%one) : (i32) -> ()
    acc.yield
  }
  return
}
"""


def live_ins(explorer):
    return [pane["live_ins"] for pane in explorer.picture["panes"]]


def test_marks_are_what_the_pass_did():
    explorer = explore()
    assert marks(explorer) == {
        "%c1 = arith.constant": "moved",
        "%c8 = arith.constant": "original",
        "%1 = fir.shape": "original",
        "%c8_1 = arith.constant": "cloned",
        "%v1_1 = fir.shape": "cloned",
        "%5 = fir.array_coor": "changed",
    }
    assert live_ins(explorer) == [[["%3", "%2", "%1", "%c1"]], [["%3", "%2"]]]
    assert "moved" in str(explorer.picture["legend"])
    assert "erased" not in str(explorer.picture["legend"])


def test_a_picture_of_several_passes_names_them():
    explorer = acclab.explore(acclab.apply(acclab.load("pointer_cast"), ["cse", LIVE_IN]))
    assert f"passes: cse, {LIVE_IN}" in str(explorer.picture["legend"])
    explorer.compare(0, 1)
    assert "passes:" not in str(explorer.picture["legend"])


def test_the_legend_explains_only_the_words_on_show():
    reduction = str(acclab.show(acclab.load("reduction_parallel")).picture["legend"])
    rewired = str(acclab.explore(acclab.apply(acclab.load("set_first"), LIVE_IN)).picture["legend"])
    assert "combined" in reduction and "combined" not in rewired
    assert "underlined" in rewired and "underlined" not in reduction


def test_added_and_erased_ops_of_a_learners_pass():
    def renumber(rewriter):
        old = next(op for op in rewriter.module.walk() if op.has("constant"))
        new = rewriter.create(
            "arith.constant", before(old), "a test", [], ["i32"], {"value": "2 : i32"}
        )
        rewriter.replace(old, new.results, "a test")

    explorer = acclab.explore(acclab.apply(acclab.parse(TWO_FUNCTIONS), renumber), view="listing")
    assert sorted(marks(explorer).values()) == ["added", "changed", "erased"]
    left, right = map(words, explorer.picture["panes"])
    assert ("−" in left, "+" in left, "−" in right, "+" in right) == (True, False, False, True)
    assert explorer.rules == {}


def test_a_changed_op_says_which_operand_changed():
    [card] = [card for card in explore().picture["ops"].values() if card["mark"] == "changed"]
    assert card["remarks"] == [
        "%5 = fir.array_coor (from a) now uses %v1_1 for %1: the region has a clone of its own"
    ]


def test_a_clone_and_its_original_are_linked_and_share_the_remark():
    ops = explore().picture["ops"]
    id, clone = next(each for each in ops.items() if each[1]["mark"] == "cloned")
    original = ops[str(clone["linked"][0])]
    assert original["mark"] == "original"
    assert original["linked"] == [int(id)]
    assert "cloned into acc.serial" in clone["remarks"][0]
    assert clone["remarks"][0] in original["remarks"]


@pytest.mark.parametrize("view", ["listing", "graph"])
def test_each_live_in_has_an_arrow(view):
    panes = explore(view=view).picture["panes"]
    arrows = [
        [each for each in elements(pane) if "live-in" in each.get("class", "")] for pane in panes
    ]
    assert [len(each) for each in arrows] == [4, 2]


@pytest.mark.parametrize("view", VIEWS)
def test_what_did_not_change_stays_in_place(view):
    picture = explore("fill", view=view).picture
    left, right = map(places, picture["panes"])
    same = [id for id in left if not picture["ops"][id]["mark"]]
    assert len(same) > 4
    assert [left[id] for id in same] == [right[id] for id in same]
    moved = [id for id in left if picture["ops"][id]["mark"] == "moved"]
    assert len(moved) == 3
    assert all(left[id] != right[id] for id in moved)


def test_view_buttons():
    explorer = explore()
    assert "◇ %1 = fir.shape %c8" in words(explorer.picture["panes"][0])
    explorer.view.value = "listing"
    assert "%1 = fir.shape %c8" in words(explorer.picture["panes"][0])
    explorer.view.value = "text"
    assert "%c8 = arith.constant 8 : index" in words(explorer.picture["panes"][0])


@pytest.mark.parametrize(
    ("example", "rule", "outside"),
    [
        ("set_first", "constant-remat", "%c1"),
        ("set_first", "shape-remat", "%1"),
        ("globals", "global-remat", "%2"),
    ],
)
def test_a_rule_checkbox_runs_the_pass_again(example, rule, outside):
    explorer = explore(example)
    first = explorer.picture
    assert outside not in live_ins(explorer)[1][0]
    explorer.rules[rule].value = False
    assert outside in live_ins(explorer)[1][0]
    assert not explorer.run.rules.enabled(rule)
    explorer.rules[rule].value = True
    assert explorer.picture == first


def test_checkboxes_start_from_the_runs_rules_and_keep_its_other_choices():
    program = acclab.parse("""
      func.func private @use(i64)
      func.func @f(%p: !fir.ref<i32>) {
        %c = fir.convert %p : (!fir.ref<i32>) -> i64
        acc.parallel {
          fir.call @use(%c) : (i64) -> ()
          acc.yield
        }
        return
      }""")
    rules = acclab.RULES.without("convert-remat").detach("acc.serial", "OffloadRegionOpInterface")
    explorer = acclab.explore(acclab.apply(program, LIVE_IN, rules))
    assert not explorer.rules["convert-remat"].value
    assert explorer.picture["notes"] == ["Nothing changed in this function."]
    explorer.rules["convert-remat"].value = True
    assert live_ins(explorer) == [[["%c"]], [["%p"]]]
    explorer.example.value = "set_first"
    assert marks(explorer) == {}


def test_example_picker_keeps_the_rules_and_can_return():
    explorer = explore(examples=["fill", "set_first"])
    assert [label for label, _ in explorer.example.options] == ["set_first", "fill"]
    explorer.rules["constant-remat"].value = False
    explorer.panes.selected = 3
    explorer.example.label = "fill"
    assert explorer.function.label == "_QPfill"
    assert "subroutine fill" in explorer.panes.fortran
    assert "%cst" in live_ins(explorer)[1][0]
    assert explorer.panes.selected is None
    explorer.example.label = "set_first"
    assert explorer.run.input is explorer.first_run.input


def test_function_picker_opens_on_what_changed():
    run = acclab.apply(acclab.parse(TWO_FUNCTIONS), LIVE_IN)
    explorer = acclab.explore(run)
    assert explorer.function.label == "busy"
    explorer.function.label = "idle"
    assert marks(explorer) == {}
    explorer.rules["shape-remat"].value = False
    assert explorer.function.label == "idle"
    assert acclab.explore(run, function="@idle").function.label == "idle"


def test_pass_picker_and_the_kernel_beside_its_host():
    explorer = explore(passes=[LIVE_IN, OUTLINE])
    assert marks(explorer)["func.func @_QPset_first_kernel1"] == "added"
    assert "erased" not in marks(explorer).values()
    assert "acc.yield" not in marks(explorer)
    explorer.compare(0, 1)
    assert marks(explorer) == marks(explore())
    explorer.compare(1, 2)
    assert [pane["title"] for pane in explorer.picture["panes"]] == [
        f"after {LIVE_IN}",
        f"after {OUTLINE}",
    ]
    assert "cloned" not in marks(explorer).values()


def test_a_failure_is_said_above_the_picture():
    explorer = explore(passes=[LIVE_IN, OUTLINE])
    explorer.function.label = "_QPset_first_kernel1"
    explorer.rules["shape-remat"].value = False
    assert explorer.function.label == "_QPset_first"
    assert "failed" in marks(explorer).values()
    assert "!fir.shape" in explorer.picture["notes"][0]


def test_an_error_on_a_rerun_is_shown_and_can_be_undone():
    def picky(rewriter):
        if rewriter.module.title == "fill":
            raise acclab.Error("not this one")

    explorer = explore(passes=picky)
    explorer.example.label = "fill"
    assert explorer.picture["notes"] == ["error: not this one"]
    explorer.view.value = "text"
    assert explorer.picture["notes"] == ["error: not this one"]
    explorer.example.label = "set_first"
    assert len(explorer.picture["panes"]) == 2


@pytest.mark.parametrize("view", ["listing", "text"])
def test_fold_checkbox(view):
    explorer = acclab.explore(acclab.apply(long_function(60, 1), LIVE_IN), view=view)
    assert all("⋯ 59 ops" in words(pane) for pane in explorer.picture["panes"])
    folded = len(places(explorer.picture["panes"][0]))
    explorer.fold.value = False
    assert len(places(explorer.picture["panes"][0])) == folded + 59


@pytest.mark.parametrize("name", acclab.examples())
@pytest.mark.slow
def test_every_example_draws_every_change(name):
    explorer = explore(name, [LIVE_IN, OUTLINE])
    for view in VIEWS:
        explorer.view.value = view
        picture = json.loads(json.dumps(explorer.picture))
        drawn = {id for pane in picture["panes"] for id in places(pane)}
        assert drawn and drawn <= picture["ops"].keys()
        if view != "graph":
            assert drawn >= {id for id, card in picture["ops"].items() if card["mark"]}


@pytest.mark.parametrize("view", VIEWS)
def test_text_from_the_ir_stays_text(view, engine):
    program = acclab.parse(r"""
      func.func @"<script>&lt;\\N"() {
        %0 = fir.alloca i32 {bindc_name = "<b>\22];\\l\01"}
        return
      }""")
    explorer = acclab.show(program, view=view)
    [pane] = explorer.picture["panes"]
    text = "".join(words(pane))
    assert "<script>&lt;\\" in text
    assert ("<b>" if view == "text" else '<b>"];\\l�') in text
    assert {each.tag.rpartition("}")[2] for each in elements(pane)} <= {
        "svg",
        "g",
        "rect",
        "text",
        "tspan",
        "path",
        "polygon",
    }


def test_branches_are_dashed_edges_between_blocks(engine):
    program = acclab.parse("""
      func.func @count(%n: i32, %go: i1) {
        cf.br ^loop(%n : i32)
      ^loop(%i: i32):
        %next = arith.addi %i, %n : i32
        cf.cond_br %go, ^loop(%next : i32), ^done
      ^done:
        return
      }""")
    [pane] = acclab.show(program, view="graph").picture["panes"]
    assert {"^loop(%i):", "^done:"} <= set(words(pane))
    assert sum("stroke-dasharray" in each.attrib for each in elements(pane)) == 3


@pytest.mark.parametrize("name", ["add_one", "set_first", "globals"])
def test_a_lessons_graphs_fit_side_by_side(name, engine):
    panes = explore(name, view="graph").picture["panes"]
    assert sum(pane["width"] for pane in panes) < 960


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("text", ["module {}", "%c = arith.constant 1 : i32"])
def test_a_module_without_functions(text, view):
    [pane] = acclab.show(acclab.parse(text), view=view).picture["panes"]
    assert ("arith.constant" in "".join(words(pane))) == ("arith.constant" in text)


def test_a_run_shows_as_a_widget_with_a_still_picture():
    bundle = acclab.apply(acclab.load("set_first"), LIVE_IN)._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert bundle["text/html"].count('<img src="data:image/svg+xml;base64,') == 3  # and a legend
    assert bundle["text/html"].startswith("Run this cell")  # all that a folded output shows
    assert "moved: %c1 = arith.constant" in bundle["text/plain"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda run: acclab.explore(run, view="grpah"), "did you mean 'graph'"),
        (lambda run: acclab.explore(run, function="set_first"), "did you mean '_QPset_first'"),
        (lambda run: acclab.explore(run, examples=["fil"]), "did you mean 'fill'"),
        (lambda run: acclab.explore(run.input), "use acclab.show"),
        (lambda run: acclab.show(run), "use acclab.explore"),
        (lambda run: acclab.apply("fill", LIVE_IN), "acclab.load"),
    ],
)
def test_a_wrong_argument_gets_advice(call, message):
    with pytest.raises(acclab.Error, match=message):
        call(acclab.apply(acclab.load("set_first"), LIVE_IN))


@pytest.mark.slow
def test_widgets_load_only_when_something_is_shown():
    code = (
        f"import sys, acclab; acclab.apply(acclab.load('fill'), '{LIVE_IN}'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "acclab.jupyter.notebook" in loaded
    assert not {"ipywidgets", "anywidget", "graphviz", "IPython"} & set(loaded)


@pytest.mark.parametrize("view", ["listing", "graph"])
def test_a_live_in_from_a_clause_is_dashed_and_named_apart(view):
    picture = explore(passes="acc-implicit-data", view=view).picture

    def dashed(pane):
        """For each live-in's arrow: is it by clause, and is it dashed?"""
        arrows = [x for x in elements(pane) if "live" in x.get("class", "")]
        return sorted(
            (
                "clause" in x.get("class"),
                any(y.get("stroke-dasharray", "none") != "none" for y in x),
            )
            for x in arrows
        )

    before, after = picture["panes"]
    assert dashed(before) == [(False, False)] * 4
    assert dashed(after) == [(False, False)] * 2 + [(True, True)] * 2
    if view == "listing":
        assert "raw %1, %c1; by clause %first" in "".join(elements(after)[0].itertext())
    assert "by clause" in str(picture["legend"])
    assert "by clause" not in str(explore(view=view).picture["legend"])


def test_a_version_takes_the_place_of_one_pass():
    versions = {"draft": "live-in-revision-3", "merged": LIVE_IN, "none": lambda rewriter: None}
    explorer = explore("pointer_cast", ["cse", LIVE_IN], versions=versions)
    assert explorer.version.value == "merged"
    explorer.compare(1, 2)
    explorer.version.value = "draft"
    assert [each.name for each in explorer.run.passes] == ["cse", "live-in-revision-3"]
    assert explorer.picture["panes"][1]["title"] == "after live-in-revision-3"
    assert "%3" in live_ins(explorer)[1][0]
    explorer.version.value = "none"
    assert "%4" in live_ins(explorer)[1][0]
    with pytest.raises(acclab.Error, match="must be a pass of the run"):
        explore(passes="cse", versions=versions)


@pytest.mark.parametrize(
    ("name", "passes", "user"),
    [("set_first", LIVE_IN, "%5 = fir.array_coor"), ("pointer_cast", "cse", "%10 = fir.call")],
)
def test_a_card_tells_of_a_new_operand_once_with_a_remark_or_without(name, passes, user):
    [card] = [x for x in explore(name, passes).picture["ops"].values() if x["label"] == user]
    assert card["mark"] == "changed"
    assert sum("now uses" in line for line in card["about"] + card["remarks"]) == 1
