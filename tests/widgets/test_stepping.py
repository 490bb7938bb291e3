"""Stepping through a run and following one op, driven from code as the browser drives them."""

import json

import pytest

import acclab
from acclab.widgets.style import MARKS
from tests.widgets.pictures import (
    LIVE_IN,
    LOG,
    OUTLINE,
    PASSES,
    VIEWS,
    explore,
    long_function,
    marks,
    places,
    words,
)


def find(explorer, label):
    ops = explorer.panes.history["ops"]
    return next((int(id), op) for id, op in ops.items() if op["label"] == label)


def drawn(explorer):
    return {int(id) for pane in explorer.picture["panes"] for id in places(pane)}


def test_each_pass_has_its_count_of_edits():
    explorer = explore(passes=PASSES)
    stages = explorer.panes.history["stages"]
    assert [each["name"] for each in stages] == ["input", *PASSES]
    assert stages[2]["edits"] == list(range(1, len(explorer.run.stages[2].edits) + 1))
    assert stages[3]["edits"] == []


def test_any_two_stages_or_the_input_alone():
    explorer = explore(passes=PASSES)
    explorer.compare(2, 4)
    assert explorer.picture["panes"][0]["title"] == f"after {LIVE_IN}"
    assert set(marks(explorer).values()) == {"added", "changed"}
    explorer.compare(0, 0)
    assert ([pane["title"] for pane in explorer.picture["panes"]], marks(explorer)) == (
        ["set_first"],
        {},
    )


@pytest.mark.parametrize("step", [(2, 1), (0, 9), (-1, 1), ("cse", 1), (0, 2, 1), (1, 2, 99)])
def test_a_step_that_the_run_lacks(step):
    with pytest.raises(acclab.Error, match="stages"):
        explore(passes=PASSES).compare(*step)


@pytest.mark.parametrize("passes", [[LIVE_IN], [LIVE_IN, OUTLINE], ["acc-implicit-data"]])
def test_edit_by_edit(passes):
    explorer, last = explore(passes=passes), len(passes)
    edits = explorer.run.stages[last].edits
    assert explorer.panes.history["stages"][last]["edits"]
    for number in explorer.panes.history["stages"][last]["edits"]:
        explorer.compare(last - 1, last, number)
        assert explorer.picture["notes"] == [str(edits[number - 1])]
        assert explorer.picture["panes"][1]["title"] == f"after edit {number} of {passes[-1]}"


def test_a_rule_switch_leaves_the_one_edit_for_the_whole_pass():
    explorer = explore()
    explorer.compare(0, 1, 2)
    assert sorted(marks(explorer).values()) in (["changed"], ["cloned", "original"], ["moved"])
    explorer.rules["shape-remat"].value = False
    assert explorer.panes.step == [0, 1, 0]


def test_an_op_stays_selected_across_stages_and_views():
    explorer = explore(passes=PASSES)
    explorer.panes.selected, _ = id, _ = find(explorer, "%1 = fir.shape")
    for stage, view in enumerate(VIEWS):
        explorer.compare(stage, stage + 1)
        explorer.view.value = view
        assert explorer.panes.selected == id
        assert id in drawn(explorer)


def test_the_life_of_a_clone_and_of_an_op_that_no_pass_edited():
    explorer = explore(passes=[LIVE_IN, OUTLINE])
    _, clone = find(explorer, "%v1_1 = fir.shape")
    assert (clone["life"][0]["stage"], clone["life"][0]["text"]) == (
        1,
        "cloned from %1 = fir.shape",
    )
    assert "cloned into acc.serial" in clone["life"][1]["text"]
    assert clone["verdict"] == f"Last edited by {OUTLINE}."
    interfaces = explorer.panes.history["interfaces"][clone["name"]]
    assert interfaces[0].startswith("OutlineRematerializationOpInterface")
    assert find(explorer, "%1 = fir.shape")[1]["verdict"] == f"Cloned by {LIVE_IN}."
    assert find(explorer, "%2 = fir.declare")[1]["verdict"] == "No pass edited it."


def test_the_table_and_the_card_of_a_live_in():
    explorer = explore(passes=PASSES)
    [table] = explorer.picture["tables"]
    assert [row["cells"] for row in table["rows"]] == [
        ["%3", "x", "raw (host addresses)", "firstprivate (implicit, by value)"],
        ["%2", "a", "raw (host addresses)", "copy (implicit, in and out)"],
        ["%1", "", "raw (host values)", "rematerialized"],
        ["%c1", "", "raw (host values)", "rematerialized"],
    ]
    explorer.compare(0, 0)
    card = explorer.picture["ops"][str(table["rows"][2]["op"])]
    assert card["about"][-1] == (
        "%1 is a live-in: it is made outside acc.serial, and %5 = fir.array_coor uses it inside."
        " A !fir.shape cannot be a kernel's argument."
    )


@pytest.mark.parametrize("name", ["pointer_cast", "reduction_loop", "jacobi_data_region"])
@pytest.mark.slow
def test_every_step_of_a_long_pipeline_can_be_shown(name):
    explorer = explore(name, [*PASSES, "acc-recipe-materialization", OUTLINE])
    for _, function in explorer.function.options:
        explorer.function.value = function
        for stage in range(len(explorer.run.passes)):
            explorer.compare(stage, stage + 1)
            picture = json.loads(json.dumps(explorer.picture))
            rows = [row for table in picture["tables"] for row in table["rows"]]
            assert len(picture["panes"]) == 2
            assert all(str(row["op"]) in explorer.panes.history["ops"] for row in rows)


@pytest.mark.parametrize("view", VIEWS)
def test_selecting_a_hidden_op_brings_it_into_the_picture(view):
    explorer = acclab.explore(acclab.apply(long_function(60, 1), LIVE_IN), view=view)
    id, _ = find(explorer, "%c30 = arith.constant")
    assert id not in drawn(explorer)
    explorer.panes.selected = id
    assert id in drawn(explorer)


def test_one_fold_opens_on_both_sides():
    explorer = acclab.explore(acclab.apply(long_function(60, 1), LIVE_IN), view="listing")
    explorer.panes.selected, _ = find(explorer, "%c30 = arith.constant")
    first, second = explorer.picture["folds"]
    explorer.panes.opened = first
    assert explorer.picture["folds"] == [second]
    for pane in explorer.picture["panes"]:
        assert {int(id) for id in places(pane)} >= set(first)
        assert sum("⋯" in word for word in words(pane)) == 1


def test_a_log_says_that_it_is_inferred(tmp_path):
    (tmp_path / "passes.log").write_text(LOG)
    explorer = acclab.explore(acclab.load_log(tmp_path / "passes.log"))
    assert "inferred" in explorer.picture["notes"][0]
    assert not explorer.panes.history["live"]
    assert len(explorer.example.options) == 1


def test_an_op_knows_its_fortran_line(flang, tmp_path):
    (tmp_path / "x.f90").write_text("subroutine s(a)\n  real :: a\n  a = a * 3\nend\n")
    program = acclab.load(tmp_path / "x.f90")
    ops = acclab.show(program).panes.history["ops"].values()
    assert [op["source"] for op in ops if "mulf" in op["label"]] == ["x.f90:3: a = a * 3"]


def test_no_two_marks_differ_by_colour_alone():
    assert len({mark.sign for mark in MARKS.values()}) == len(MARKS)


def test_a_user_of_a_replaced_op_counts_as_edited():
    program = acclab.parse("""func.func @f(%n: i32) -> i32 {
      %a = arith.addi %n, %n : i32
      %b = arith.addi %n, %n : i32
      %c = arith.muli %a, %b : i32
      return %c : i32
    }""")
    ops = acclab.explore(acclab.apply(program, "cse")).panes.history["ops"].values()
    (user,) = (op for op in ops if op["label"] == "%c = arith.muli")
    assert user["verdict"] == "Last edited by cse."
    assert user["life"][-1]["text"] == "now uses %a for %b"
