"""What lesson 6 says in prose, and each control of its grid."""

import re
import subprocess
from html import escape
from itertools import product

import nbformat
import pytest
from playwright.sync_api import expect

import acclab
from acclab.cli import main
from acclab.course.interfaces.exercises import EXERCISES, read
from acclab.driver.bundled import NOTEBOOKS
from acclab.ir import interfaces as i
from acclab.passes.analysis.cells import short_name
from acclab.widgets.grid import InterfaceGrid
from tests.browser.cells import TIMEOUT, output_of
from tests.helpers import home, ops

pytestmark = pytest.mark.filterwarnings("ignore::acclab.ir.UnknownOpWarning")

LESSON = "06_interfaces.ipynb"
CELLS = nbformat.read(NOTEBOOKS / LESSON, as_version=4).cells
LIVE_IN = "offload-livein-value-canonicalization"
TAUGHT = acclab.RULES.attach("toy.launch", "OffloadRegionOpInterface")


def ir_of(variable):
    return next(c.source for c in CELLS if f"{variable} = acclab.parse" in c.source).split('"""')[1]


def without(name, *cells):
    grid = InterfaceGrid(acclab.load(name))
    for cell in cells:
        grid.boxes[cell].value = False
    return grid


def minds(grid):
    return {each.name: each for each in grid.differences if each.verdict == "changes its mind"}


def cells_that(name, effect):
    """The cells of which each, unticked alone, has this effect on the run of some pass."""
    grid, found = InterfaceGrid(acclab.load(name)), []
    for cell, box in grid.boxes.items():
        box.value = False
        found += [cell for each in grid.differences if effect(each.now) and not effect(each.was)]
        box.value = True
    return found


def test_without_rematerialization_the_shape_and_its_constant_stay():
    grid = without("set_first", ("fir.shape", i.REMATERIALIZE))
    assert list(minds(grid)) == [LIVE_IN]
    shape, constant = minds(grid)[LIVE_IN].remarks()
    assert (shape[0], constant[0]) == ("%1 = fir.shape", "%c8 = arith.constant")
    assert shape[1].startswith("cloned into acc.serial")
    assert shape[2].startswith("stays a live-in")
    assert "its user %1 = fir.shape stayed outside" in constant[2]
    assert escape(shape[2]) in grid.report.value
    assert ("fir.shape", i.REMATERIALIZE) not in acclab.RULES.without("shape-remat").models


@pytest.mark.slow
def test_the_ops_that_do_not_fit_are_in_a_fold_that_opens():
    grid = without("saxpy_implicit_data", ("acc.parallel", i.OFFLOAD_REGION))
    hidden = minds(grid)[LIVE_IN].remarks()[3:]
    fold = re.search("<details>(.*?)</details>", grid.report.value)[1]
    assert f"and {len(hidden)} more ops</summary>" in fold
    assert all(escape(op) in fold and escape(was) in fold for op, was, _ in hidden)


def test_without_an_offload_region_the_pass_is_silent():
    grid = without("set_first", ("acc.serial", i.OFFLOAD_REGION))
    assert minds(grid)[LIVE_IN].now.remarks == []


def test_either_interface_of_a_type_is_enough():
    cells = [("!fir.ref", i.MAPPABLE), ("!fir.ref", i.POINTER_LIKE)]
    for cell in cells:
        assert "no pass does or says anything else" in without("set_first", cell).report.value
    [difference] = minds(without("set_first", *cells)).values()
    assert difference.name == "acc-implicit-data"
    assert difference.now.stages[-1].edits == []


@pytest.mark.slow
def test_the_chain_from_a_live_in_to_its_global():
    def stays(run):
        declares = ops(run.result, "fir.declare")
        return (
            next(op for op in declares if "gain" in op.attrs["uniq_name"]).parent.name
            == "func.func"
        )

    found = {cell for cell in cells_that("globals", stays) if cell[1] != i.OFFLOAD_REGION}
    assert found == {("fir.address_of", i.ADDRESS_OF_GLOBAL), ("fir.declare", i.PARTIAL_ACCESS)}
    assert not minds(without("globals", ("fir.global", i.GLOBAL_VARIABLE)))


@pytest.mark.parametrize(
    ("name", "effect", "cell"),
    [
        (
            "rescale",
            lambda run: home(run.result, "%13") == "fir.do_loop",
            ("fir.declare", i.FORTRAN_VIEW),
        ),
        (
            "two_privates",
            lambda run: home(run.result, "%square") != "acc.loop",
            ("acc.loop", i.OPERATION_MOVE),
        ),
        ("both_true", lambda run: "no atomic" in str(run.remarks), ("!fir.logical", i.REDUCIBLE)),
    ],
)
@pytest.mark.slow
def test_each_hunt_has_one_answer(name, effect, cell):
    assert cells_that(name, effect) == [cell]


def test_the_lesson_lists_the_eleven():
    table = next(cell.source for cell in CELLS if "## Who asks what" in cell.source)
    listed = re.findall(r"(?m)^\| ([A-Za-z ]+) \| [^|]*\? \|", table)
    known = {name.replace(" ", "") for name in listed} & set(map(short_name, i.INTERFACES))
    assert len(known) == len(listed) == 11


def test_one_cell_teaches_the_pass_a_new_op():
    toy = acclab.parse(ir_of("toy"))
    assert home(acclab.apply(toy, LIVE_IN).result, "%one") == "func.func"
    assert home(acclab.apply(toy, LIVE_IN, TAUGHT).result, "%one") == "toy.launch"
    assert ("toy.launch", i.OFFLOAD_REGION) in InterfaceGrid(toy, TAUGHT).boxes


def test_the_lesson_shows_the_programs_that_are_judged():
    assert ir_of("strided").lstrip() == read("slice.mlir")
    assert ir_of("products").lstrip() == read("model.mlir")


@pytest.mark.slow
def test_only_one_cell_brings_every_slice_in():
    def passes(cell):
        try:
            return EXERCISES["slice"].check(acclab.RULES.attach(*cell)).state == "right"
        except acclab.Error:  # that interface is not for this op
            return False

    subjects = ("fir.slice", "fir.embox", "acc.serial", "func.func", "!fir.slice")
    cells = product(subjects, i.INTERFACES)
    assert list(filter(passes, cells)) == [("fir.slice", i.REMATERIALIZE)]


def test_the_command_adds_the_cell(tmp_path, capsys):
    (path := tmp_path / "toy.mlir").write_text(ir_of("toy"))
    flags = ["--allow-unregistered-dialect", f"--{LIVE_IN}", "--attach", "toy.launch:OffloadRegion"]
    assert not main(["opt", *flags, str(path)])
    assert home(acclab.parse(capsys.readouterr().out), "%cst") == "toy.launch"


def test_llvm_22_knows_neither_the_toy_nor_the_cell_of_a_slice(fir_opt):
    def really(text):
        command = [fir_opt, "--allow-unregistered-dialect", f"--{LIVE_IN}"]
        return acclab.parse(subprocess.check_output(command, input=text, text=True))

    assert ops(really(ir_of("toy")), "arith.constant")[0].parent.name == "func.func"
    result = really(ir_of("strided"))
    homes = [ops(result, name)[0].parent.name for name in ("fir.shape", "fir.slice")]
    assert homes == ["acc.serial", "func.func"]


def test_ticking_again_and_the_button_restore_the_table():
    cell = ("fir.shape", i.REMATERIALIZE)
    grid = without("set_first", cell)
    assert cell not in grid.rules.models
    grid.boxes[cell].value = True
    assert (grid.rules, grid.differences) == (acclab.RULES, [])
    grid.boxes[cell].value = False
    grid.reset.click()
    assert all(box.value for box in grid.boxes.values())
    assert (grid.rules, grid.differences) == (acclab.RULES, [])


def test_the_picker_lays_out_another_program():
    grid = InterfaceGrid(acclab.load("rescale"), examples=["both_true"])
    grid.boxes["fir.declare", i.FORTRAN_VIEW].value = False
    grid.example.value = "both_true"
    assert grid.differences == []
    assert len(grid.grid.children) == (len(grid.subjects) + 1) * (len(grid.columns) + 1)
    grid.boxes["!fir.logical", i.REDUCIBLE].value = False
    assert "acc-recipe-materialization makes the same IR, with other remarks" in repr(grid)


def test_the_still_shows_the_cells_as_ticked():
    grid = without("set_first", ("fir.shape", i.REMATERIALIZE))
    still = grid._repr_mimebundle_()["text/html"]
    assert (still.count("☑"), still.count("☐")) == (len(grid.boxes) - 1, 1)
    assert "changes its mind" in still


@pytest.mark.parametrize("fails", [False, True])
def test_remarks_and_errors_stay_text(fails):
    cell = ("acc.serial", i.OFFLOAD_REGION)

    def fussy(rewriter):
        if cell not in rewriter.rules.models:
            if fails:
                raise acclab.Error("<script>")
            rewriter.note(rewriter.module, "<script>")

    grid = InterfaceGrid(acclab.load("set_first"), passes=[fussy])
    grid.boxes[cell].value = False
    for markup in (grid.report.value, grid.still()):
        assert "&lt;script&gt;" in markup
        assert "<script" not in markup


def test_bad_arguments_are_explained():
    with pytest.raises(acclab.Error, match="takes a program"):
        InterfaceGrid("set_first")
    with pytest.raises(acclab.Error, match="rescale"):
        InterfaceGrid(acclab.load("set_first"), examples=["rescal"])


def test_a_learner_unticks_a_cell(jupyterlab):
    jupyterlab.open(LESSON)
    jupyterlab.run_all()
    output = output_of(jupyterlab, "InterfaceGrid(set_first)")
    output.locator(".widget-gridbox input").first.uncheck()
    expect(output).to_contain_text(f"{LIVE_IN} changes its mind", timeout=TIMEOUT)
    fold = output.locator("details").first
    fold.locator("summary").click()
    expect(fold.get_by_text("was:").first).to_be_visible()
    output.get_by_role("button", name="tick all again").click()
    expect(output).to_contain_text("Untick a cell", timeout=TIMEOUT)
