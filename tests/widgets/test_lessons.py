"""What the lessons say in prose, where no stored output shows it."""

import nbformat
import pytest

import acclab
from acclab.course.live_ins import exercises as lesson_01
from acclab.course.reading import exercises as lesson_00
from acclab.driver.bundled import NOTEBOOKS

LIVE_IN = "offload-livein-value-canonicalization"


@pytest.mark.parametrize(
    ("without", "arguments"), [((), [2]), (("constant-remat",), [4]), (("shape-remat",), [])]
)
def test_the_kernels_arguments_in_lesson_1(without, arguments):
    passes = [LIVE_IN, "outline-offload-regions"]
    run = acclab.apply(acclab.load("set_first"), passes, acclab.RULES.without(*without))
    kernels = [op for op in run.result.functions() if "kernel" in op.symbol]
    assert [len(kernel.body.args) for kernel in kernels] == arguments


@pytest.mark.parametrize(
    ("example", "function", "given", "left"),
    [
        ("add_one", "add_one", [0.0, 0.0], [2.0, 3.0]),
        ("globals", "adjust", [3.0], [7.0]),
        ("set_first", "set_first", [[0.0] * 8, 5.0], [[5.0] + [0.0] * 7, 5.0]),
        ("fill", "fill", [[0.0] * 100], [[0.5] * 100]),
        ("fill_n", "fill_n", [[0.0] * 3, 3], [[0.5] * 3, 3]),
    ],
)
def test_the_result_of_an_example_reaches_its_caller(example, function, given, left):
    done = acclab.simulate(acclab.load(example), function, given)
    assert (done.arguments, done.findings) == (left, [])


def test_the_result_of_an_exercise_reaches_its_caller():
    for text in map(lesson_00.read, ("fewer.mlir", "fewer.solution.mlir")):
        assert acclab.simulate(acclab.parse(text), "ninefold", [0.0, 0.0]).arguments == [2.0, 18.0]
    for text in map(lesson_01.read, ("clone.mlir", "clone.solution.mlir")):
        assert acclab.simulate(acclab.parse(text), "twice_the_gain", [0.0]).arguments == [3.0]


def test_a_declared_global_needs_its_address_taken_on_the_device():
    program = acclab.load("declared_global")
    unhelped = acclab.apply(program, LIVE_IN, acclab.RULES.without("global-remat")).result
    for broken in (program, unhelped):
        fault = acclab.simulate(broken, implicit=False).fault
        assert (fault.kind, fault.variable) == ("host-address", "gain")
    fixed = acclab.simulate(acclab.apply(program, LIVE_IN).result, implicit=False)
    assert (float(fixed.output), fixed.findings) == (42, [])
    assert {event.text for event in fixed.events if event.bytes} == {"x"}
    assert float(acclab.simulate(program).output) == 42


def test_the_store_is_the_first_to_use_the_escaped_private():
    rules = acclab.RULES.including("speculate-addresses")
    fixed, broken = (
        acclab.simulate(
            acclab.apply(acclab.load("scratch"), "flang-licm", each).result,
            "scratch",
            [[0.0] * 4, 4],
        )
        for each in (rules, rules.without("acc-loop-move"))
    )
    assert fixed.findings == []
    assert [(each.kind, each.op.name) for each in broken.findings] == [
        ("escaped-private", "fir.store")
    ]


@pytest.mark.parametrize(
    ("lesson", "answers"),
    [
        ("00", ["show(program)", "show(fill)", "apply(fill, LIVE_IN)"]),
        ("01", ["apply(program, LIVE_IN", "apply(fill_n", "apply(adjust"]),
        ("02", ["apply(program, ", "apply(merged"]),
        ("03", ["apply(rescale", "apply(scratch", "apply(omp_nest"]),
    ],
)
def test_a_picture_that_gives_an_answer_away_is_folded(lesson, answers):
    [path] = NOTEBOOKS.glob(f"{lesson}_*.ipynb")
    code = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    for call in answers:
        cells = [cell for cell in code if f"acclab.{call}" in cell.source]
        assert cells, call
        assert all(cell.metadata.get("jupyter", {}).get("outputs_hidden") for cell in cells), call
