"""Lesson 10: its stored kernels, wrong answers to its exercises, and the map of threads."""

import nbformat
import pytest

import acclab
from acclab.course.kernels import launch, program
from acclab.course.kernels.exercises import EXERCISES, LOSES, ORDERED, RACES, STRIDED
from acclab.driver.bundled import NOTEBOOKS
from acclab.widgets import ThreadMap

STORED = {"stride": "more_iterations", "barrier": "redundant_around_vector"}
INNER_LOOP = "%v = %thread to %c10 step %threads"


def changed(text, *pairs):
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def on_one_thread(ending):
    """STRIDED's work, all done by the first thread."""
    return changed(
        STRIDED,
        ("  scf.for %g = %block to %c5 step %blocks", "%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index\n%id = arith.addi %block, %thread : index\n%is_first = arith.cmpi eq, %id, %c0 : index\nscf.if %is_first {\nscf.for %g = %c0 to %c5 step %c1"),
        (INNER_LOOP, "%v = %c0 to %c10 step %c1"),
        ("  gpu.return", f"}}\n{ending}\ngpu.return"),
    )  # fmt: skip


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


@pytest.mark.parametrize(("name", "length"), [("stride", 50), ("barrier", 10)])
def test_the_wanted_result_is_the_sources(name, length):
    source = acclab.simulate(program(STORED[name]))
    assert not source.findings
    assert checksum(EXERCISES[name].meaning(list(range(1, length + 1)))) == source.result


@pytest.mark.parametrize("name", STORED)
def test_the_notebooks_kernel_is_not_an_attempt(name):
    cells = nbformat.read(NOTEBOOKS / "10_from_gangs_to_threads.ipynb", 4).cells
    assert any(f'"""{EXERCISES[name].start}"""' in cell.source for cell in cells)
    assert EXERCISES[name].check(EXERCISES[name].start + "// hm").state == "not attempted"


def test_the_launch_writes_the_whole_nest_before_and_after_outlining():
    divided = program("nest_launch")
    for each in (divided, acclab.apply(divided, "gpu-kernel-outlining").result):
        done = acclab.simulate(each)
        assert not done.findings
        assert ThreadMap(done).summary() == "16 threads wrote 72 of the 72 elements of a."


def test_the_predictions():
    assert EXERCISES["inputs"].model_answer() == ["%x", "%dev"]
    assert "constant" in EXERCISES["inputs"].boxes()["%c6"].reason
    assert EXERCISES["share"].model_answer() == ["a011", "a035", "a231"]


TOUCH = """%line = arith.muli %block, %c10 : index
%own = arith.addi %line, %thread : index
%own_value = memref.load %a[%own] : memref<50xi32>
memref.store %own_value, %a[%own] : memref<50xi32>"""
FROM_INDEX = "%k = arith.index_cast %i : index to i32\n%one = arith.constant 1 : i32\n%old = arith.addi %k, %one : i32"
SECOND_BARRIER = "  gpu.barrier\n  scf.if"
WRONG = {
    "one loop": ("stride", changed(STRIDED, ("to %c5 step %blocks", "to %c5 step %c5")), "20 wrong elements"),
    "fixed step": ("stride", changed(STRIDED, ("gpu.block_dim x", "arith.constant 4 : index")), "2 blocks of 3 threads"),
    "past the end": ("stride", changed(STRIDED, ("to %c5", "to %c10")), "misses"),
    "no work": ("stride", LOSES.partition("  %row")[0] + "gpu.return }", "50 wrong elements"),
    "one thread": ("stride", on_one_thread(""), "1 of the 12 threads"),
    "token work": ("stride", on_one_thread(TOUCH), "nothing orders"),
    "known data": ("stride", changed(STRIDED, ("%old = memref.load %a[%i] : memref<50xi32>", FROM_INDEX)), "2 blocks of 3"),
    "no step": ("stride", changed(STRIDED, ("step %threads", "step %thread")), "3 blocks of 4"),
    "other array": ("stride", ORDERED, "memref<50xi32>"),
    "renamed": ("stride", STRIDED.replace("main_kernel", "mine"), "keep the line"),
    "typo": ("stride", changed(STRIDED, ("%old, %two", "%old, %too")), "your kernel:15"),
    "not text": ("stride", 3, "as text"),
    "only barriers": ("barrier", RACES.replace("  // ", "  gpu.barrier // "), "nothing orders"),
    "no first barrier": ("barrier", changed(ORDERED, ("  gpu.barrier\n", "")), "nothing orders"),
    "no second barrier": ("barrier", changed(ORDERED, (SECOND_BARRIER, "  scf.if")), "nothing orders"),
    "barrier for one": ("barrier", changed(ORDERED, ("  }\n  gpu.barrier", "  gpu.barrier\n  }")), "barrier"),
    "token stores": ("barrier", changed(ORDERED, ("  scf.for %i = %thread to %c8 step %threads", "%c1 = arith.constant 1 : index\n%end = arith.select %is_first, %c8, %c0 : index\nscf.for %i = %c0 to %end step %c1"), ("  gpu.return", "gpu.barrier\n%own = memref.load %a[%thread] : memref<10xi32>\nmemref.store %own, %a[%thread] : memref<10xi32>\ngpu.return")), "most of the stores"),
    "no stride": ("barrier", changed(ORDERED, ("step %threads", "step %c8")), "1 block of 3 threads"),
}  # fmt: skip


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_answer_is_told_why(case):
    name, answer, words = WRONG[case]
    outcome = EXERCISES[name].check(answer)
    assert outcome.state == "not yet"
    assert words in outcome.feedback


def test_one_flat_loop_is_a_fix_too():
    flat = LOSES.partition("  %row")[0] + """
      %c50 = arith.constant 50 : index
      %before = arith.muli %block, %threads : index
      %start = arith.addi %before, %thread : index
      %all = arith.muli %blocks, %threads : index
      scf.for %i = %start to %c50 step %all {
        %old = memref.load %a[%i] : memref<50xi32>
        %new = arith.addi %old, %old : i32
        memref.store %new, %a[%i] : memref<50xi32>
      }
      gpu.return
    }"""  # fmt: skip
    assert EXERCISES["stride"].check(flat).state == "right"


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
