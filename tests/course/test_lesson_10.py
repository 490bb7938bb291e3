"""Lesson 10: its stored kernels, and the map of threads."""

import re

import nbformat
import pytest

import acclab
from acclab.course.kernels import launch, program
from acclab.course.kernels.exercises import EXERCISES
from acclab.driver.bundled import NOTEBOOKS
from acclab.widgets import ThreadMap
from tests.course.answers.lesson_10 import OLD_LINES_LEFT

STORED = {"stride": "more_iterations", "barrier": "redundant_around_vector"}
LOSES = EXERCISES["stride"].start
STRIDED = EXERCISES["stride"].answer
RACES = EXERCISES["barrier"].start


def checksum(array):
    return sum(weight * element for weight, element in enumerate(array, 1))


@pytest.mark.parametrize("name", STORED)
def test_the_kernel_to_edit_does_what_llvms_does(name):
    exercise = EXERCISES[name]
    stored = acclab.simulate(program(f"{STORED[name]}.gpu"))
    ours = launch(exercise.start, *exercise.shapes[0])
    assert ThreadMap(ours).writers == ThreadMap(stored).writers
    assert checksum(ours.arguments[0]) == stored.result
    assert {each.kind for each in ours.findings} == {each.kind for each in stored.findings}


@pytest.mark.parametrize("name", STORED)
def test_the_wanted_result_is_the_sources(name):
    source = acclab.simulate(program(STORED[name]))
    assert not source.findings
    assert checksum(launch(EXERCISES[name].answer, 1, 1).arguments[0]) == source.result


@pytest.mark.parametrize("name", STORED)
def test_the_notebooks_kernel_is_the_exercises(name):
    cells = nbformat.read(NOTEBOOKS / "10_from_gangs_to_threads.ipynb", 4).cells
    assert any(f'"""\n{EXERCISES[name].start}"""' in cell.source for cell in cells)


def test_the_launch_writes_the_whole_nest_before_and_after_outlining():
    divided = program("nest_launch")
    for each in (divided, acclab.apply(divided, "gpu-kernel-outlining").result):
        done = acclab.simulate(each)
        assert not done.findings
        assert ThreadMap(done).summary() == "16 threads wrote 72 of the 72 elements of a."


def test_an_error_has_the_line_of_the_learners_kernel():
    with pytest.raises(acclab.Error) as raised:
        launch(STRIDED.replace("%old, %two", "%old, %too"), 1, 1)
    assert raised.value.place.position[0] == 14


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("    }\n", "", 11),
        ("  }\n  gpu.return", "  gpu.return", 9),
        ("gpu.return\n}", "gpu.return", 1),
        ("gpu.return\n}", "gpu.return\n}}", 19),
        ("%a: memref", "%a memref", 1),
    ],
)
def test_a_slip_is_shown_in_the_learners_own_text(old, new, line):
    kernel = STRIDED.replace(old, new)
    with pytest.raises(acclab.Error) as raised:
        launch(kernel, 1, 1)
    assert raised.value.place.position[0] == line
    assert raised.value.place.excerpt().splitlines()[0] == kernel.splitlines()[line - 1]


def test_the_map_shows_what_a_thread_wrote_twice():
    twice = ThreadMap(launch(OLD_LINES_LEFT, 3, 4), columns=10)
    assert [twice.label(3), twice.label(4)] == ["b0 t3 (2)", "b0 t0"]
    assert twice.summary().endswith("The same thread wrote 12 of them more than once.")


def test_the_map_keeps_the_lines_of_a_fault():
    assert "</p><p>  Compare the subscripts" in ThreadMap(launch(LOSES, 6, 4)).still()


def test_the_map_shows_lost_and_shared_elements():
    lost = repr(ThreadMap(launch(LOSES, 2, 2), columns=10)).splitlines()
    assert lost[1] == "b1 t0 | b1 t1" + " | ·" * 8
    assert lost[4:] == [" | ".join("·" * 10), "4 threads wrote 4 of the 50 elements of a."]
    assert "b0 t7 | ×8 | ×8\n" in repr(ThreadMap(launch(RACES, 1, 8)))


def test_the_map_says_when_a_run_stopped_or_had_no_kernel():
    assert "The run stopped" in repr(ThreadMap(launch(LOSES, 6, 4)))
    assert "No thread" in ThreadMap(acclab.simulate(program("nest")))._repr_html_()


def test_the_map_says_when_it_is_cut():
    large = STRIDED.replace("50x", "5000x").replace("constant 5 :", "constant 500 :")
    summary = ThreadMap(launch(large, 2, 2)).summary()
    assert "The first 600 are shown. The record is full" in summary


def test_the_map_keeps_a_name_as_text():
    text = acclab.ir.print_ir(program("nest_launch")).replace('"a"', '"<b>"')
    html = ThreadMap(acclab.simulate(acclab.parse(text)))._repr_html_()
    assert ">b1 t3,1</td>" in html
    assert "&lt;b&gt;" in html
    assert "<b>" not in html


@pytest.mark.parametrize(
    "call",
    [
        lambda: program("../add_one"),
        lambda: launch(LOSES, 0, 4),
        lambda: ThreadMap(program("nest")),
        lambda: ThreadMap(launch(LOSES, 1, 1), "b"),
        lambda: ThreadMap(launch(LOSES, 1, 1), columns=0),
    ],
)
def test_bad_input_is_an_error(call):
    with pytest.raises(acclab.Error):
        call()


def test_a_finding_names_only_lines_that_the_kernel_has():
    findings = str(launch(RACES, blocks=1, threads=8).findings)
    lines = [int(line) for line in re.findall(r"your kernel:(\d+)", findings)]
    assert "gpu.launch_func" in findings
    assert 0 < max(lines) <= len(RACES.splitlines())
