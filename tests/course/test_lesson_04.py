"""What lesson 4 says in prose, and how the explorer shows an inlined recipe."""

import re
import subprocess
from itertools import permutations

import pytest
from playwright.sync_api import expect

import acclab
from acclab.cli import main
from acclab.course import find_exercise
from acclab.passes.openacc.constructs import COMPUTE, RECIPES, clause_of
from tests.browser.cells import TIMEOUT, output_of
from tests.course.answers.lesson_04 import ONCE_A_GANG, total_with
from tests.helpers import ops

LESSON = "04_recipes.ipynb"
MATERIALIZE, OPTIMIZE = "acc-recipe-materialization", "acc-optimize-firstprivate-map"
OUTPUTS = {
    "private_scalar": "4 9 16 25",
    "private_array": "10 20 30 40",
    "private_heap": "7",
    "firstprivate_scalar": "21 20",
    "reduction_parallel": "104",
    "reduction_loop": "110",
}


def materialized(name):
    return acclab.apply(acclab.load(name), MATERIALIZE)


def names(construct):
    return [op.name for op in construct.body]


def copies(module):
    """For each private copy, by its Fortran name, the op that it is made in."""
    named = (op for op in module.walk() if "acc.var_name" in op.attrs)
    return {op.attrs["acc.var_name"].split('"')[1]: op.parent.name for op in named}


def hazards(module):
    return [(finding.kind, finding.variable) for finding in acclab.simulate(module).findings]


def edited(tmp_path, name, old, new):
    source = acclab.load(name).fortran
    assert old in source
    path = tmp_path / "edited.f90"
    path.write_text(source.replace(old, new))
    return acclab.load(path)


@pytest.mark.parametrize("name", OUTPUTS)
def test_an_example_prints_the_same_at_each_stage(name):
    run = acclab.apply(acclab.load(name), [MATERIALIZE, OPTIMIZE])
    for stage in run.stages:
        done = acclab.simulate(stage.module)
        assert (done.output.split(), done.findings) == (OUTPUTS[name].split(), [])
    gone = {*RECIPES, "acc.private", "acc.firstprivate", "acc.reduction"}
    assert gone.isdisjoint(op.name for op in run.result.walk())


def test_the_shared_scalar_differs_in_one_clause_and_races():
    shared, private = acclab.load("shared_scalar"), acclab.load("private_scalar")
    assert (
        shared.fortran.replace("create(t)", "private(t)").replace("shared_", "private_")
        == private.fortran
    )
    assert hazards(shared) == [("race", "t")]
    assert acclab.simulate(shared).output == acclab.simulate(private).output


@pytest.mark.parametrize(
    ("name", "clause", "variable"),
    [
        ("private_array", "private(w)", "w"),
        ("reduction_parallel", "reduction(+:s)", "s"),
        ("reduction_loop", "reduction(+:s)", "s"),
    ],
)
def test_an_example_races_without_its_clause(flang, tmp_path, name, clause, variable):
    assert ("race", variable) in hazards(edited(tmp_path, name, clause, ""))


def test_private_copies_are_made_at_the_top_of_their_construct():
    run = materialized("private_scalar")
    assert [op.attrs["recipe"].string for op in ops(run.input, "acc.private")] == [
        run.input.children()[0].symbol
    ] * 2
    assert copies(run.result) == {"t": "acc.parallel", "i": "acc.loop"}
    clones = [op for op in ops(run.result, "fir.alloca") if op.origin is not None]
    assert [op.parent.body.first for op in clones] == clones
    assert len(clones) == 2
    assert copies(materialized("private_array").result)["w"] == "acc.loop"


def test_a_copy_on_the_heap_is_freed_at_the_end_of_its_region():
    [serial] = ops(materialized("private_heap").result, "acc.serial")
    assert "fir.allocmem" in names(serial)
    assert names(serial)[-2:] == ["fir.freemem", "acc.yield"]


@pytest.mark.parametrize("name", ["private_heap", "reduction_parallel"])
def test_an_original_that_a_recipe_reads_is_left_to_implicit_data(name):
    def raw_addresses(module):
        [region] = [op for op in module.walk() if op.name in COMPUTE]
        return [v for v in region.live_ins() if v.type.is_address and not clause_of(v)]

    run = acclab.apply(acclab.load(name), [MATERIALIZE, "acc-implicit-data"])
    assert [len(raw_addresses(stage.module)) for stage in run.stages] == [0, 1, 0]


def test_the_map_gives_way_to_a_load_on_the_host():
    mapped = materialized("firstprivate_scalar").result
    [mapping] = ops(mapped, "acc.firstprivate_map")
    [load] = mapping.result.uses
    assert (mapping.parent.name, load.name) == ("func.func", "fir.load")
    assert names(load.parent)[:4] == ["fir.alloca", "fir.declare", "fir.load", "fir.store"]
    run = acclab.apply(mapped, OPTIMIZE)
    assert [remark.op for remark in run.remarks if remark.action == "moved"] == [load.id]
    assert not ops(run.result, "acc.firstprivate_map")
    live_ins = ops(run.result, "acc.serial")[0].live_ins()
    assert [value.type for value in live_ins if value.op.id == load.id] == ["i32"]


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        ("firstprivate_scalar", '{uniq_name = "_QFEn"}',
         '{fortran_attrs = #fir.var_attrs<optional>, uniq_name = "_QFEn"}', "absent optional"),
        ("firstprivate_scalar", "%0 = fir.load %arg0 : !fir.ref<i32>",
         "%0 = fir.convert %arg0 : (!fir.ref<i32>) -> i32", "needs the address"),
        ("horner_firstprivate", "", "", "not a plain reference to a number"),
    ],
)  # fmt: skip
def test_where_the_map_stays(name, old, new, reason):
    program = acclab.parse(acclab.examples()[name].read_text().replace(old, new))
    assert reason in acclab.apply(program, [MATERIALIZE, OPTIMIZE]).why("acc.firstprivate_map")


def test_a_reduction_is_inside_a_parallel_and_around_a_loop():
    init, combine = "acc.reduction_init", "acc.reduction_combine_region"
    run = materialized("reduction_parallel")
    inside = names(ops(run.result, "acc.parallel")[0])
    assert (inside[0], inside[-2]) == (init, combine)
    assert ops(run.result, init)[0].body.first.attrs["value"].number == 0
    assert "atomic operation addi" in run.why(combine)
    result = materialized("reduction_loop").result
    assert names(ops(result, "acc.parallel")[0])[-4:-1] == [init, "acc.loop", combine]
    assert copies(result) == {"s": "acc.parallel", "i": "acc.loop"}


@pytest.mark.slow
def test_only_one_order_of_the_loops_parts_is_right():
    exercise = find_exercise("04.loop")
    orders = permutations(ONCE_A_GANG)
    right = [parts for parts in orders if exercise.check(total_with(*parts)).state == "right"]
    assert right == [ONCE_A_GANG]


def test_flang_22_starts_a_real_maximum_next_to_zero():
    recipes = ops(acclab.load("jacobi_data_region"), "acc.reduction.recipe")
    [recipe] = [op for op in recipes if "max" in op.symbol]
    assert -1e-40 < recipe.body.first.attrs["value"].number < 0


def test_the_command(capsys):
    assert not main(["opt", "firstprivate_scalar", f"--{MATERIALIZE}", f"--{OPTIMIZE}"])
    text = capsys.readouterr().out
    assert "acc.var_name" in text
    assert "acc.firstprivate" not in text


def test_llvm_22_lacks_both_passes(fir_opt):
    flags = subprocess.check_output([fir_opt, "--help"], text=True)
    assert "--acc-implicit-data" in flags
    assert MATERIALIZE not in flags
    assert OPTIMIZE not in flags


@pytest.mark.parametrize("view", ["listing", "text"])
@pytest.mark.parametrize("name", ["private_scalar", "reduction_loop", "moments_array_reduction"])
def test_the_explorer_links_each_inlined_op_to_its_recipe(name, view):
    run = materialized(name)
    picture = acclab.explore(run, view=view).picture
    before, after = picture["panes"]
    inlined = [
        op for op in run.result.walk() if op.origin is not None and str(op.id) in after["texts"]
    ]
    assert inlined
    for op in inlined:
        clone, original = (picture["ops"][str(id)] for id in (op.id, op.origin))
        assert str(op.origin) in before["texts"]
        assert (clone["mark"], original["mark"]) == ("cloned", "original")
        assert op.origin in clone["linked"]
        assert op.id in original["linked"]


@pytest.mark.parametrize(
    ("name", "inlined"),
    [
        ("private_scalar", ["init of i", "init of t"]),
        ("private_heap", ["destroy of w", "init of w"]),
        ("firstprivate_scalar", ["copy of n", "init of n"]),
        ("reduction_loop", ["combiner of s", "init of i", "init of s"]),
    ],
)
def test_the_graph_says_which_region_each_clone_came_from(name, inlined):
    panes = acclab.explore(materialized(name), view="graph").picture["panes"]
    before, after = (set(re.findall(r">(\w+ of \w)<", pane["svg"])) for pane in panes)
    assert (before, sorted(after)) == (set(), inlined)
    assert ".recipe" in panes[0]["svg"] and ".recipe" not in panes[1]["svg"]


def test_the_listing_names_the_regions_of_a_recipe_only_where_it_is_inlined():
    run = materialized("reduction_loop")
    assert (
        "combiner(%arg0, %arg1):" in acclab.explore(run, view="listing").picture["panes"][0]["svg"]
    )
    other = acclab.explore(acclab.apply(run.input, "cse")).picture["panes"][0]
    assert "acc.reduction.recipe" not in other["svg"]


def test_pointing_at_an_op_of_a_recipe_lights_its_clones(jupyterlab):
    jupyterlab.open(LESSON)
    jupyterlab.run_all()
    output = output_of(jupyterlab, 'examples=["private_array"]')
    before, after = output.locator(".acclab-pane").first, output.locator(".acclab-pane").last
    expect(before).to_contain_text("acc.private.recipe", timeout=TIMEOUT)
    before.locator(".node", has_text="fir.alloca").first.hover()
    expect(after.locator(".node.linked")).to_have_text([re.compile("fir.alloca")] * 2)
    after.locator(".node.linked").first.click()
    expect(output.locator(".acclab-card")).to_contain_text("for %9 = acc.private")


def test_materializing_keeps_the_answer_and_only_the_clause_prevents_the_race():
    private, shared = (
        acclab.apply(acclab.load(name), "acc-recipe-materialization")
        for name in ("private_scalar", "shared_scalar")
    )
    assert acclab.compare(private).same
    found = acclab.compare(private.result, shared.result)
    assert found.before.output.split() == found.after.output.split() == ["4", "9", "16", "25"]
    assert found.before.findings == []
    assert [(each.kind, each.variable) for each in found.after.findings] == [("race", "t")]
