"""Lesson 11: the C++ does what its Python twin does, and nothing stored answers for other C++."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import acclab
from acclab.course import cpp
from acclab.course.cpp.exercises import EXERCISES, live_ins, other_live_ins
from acclab.course.cpp.probes import probes
from acclab.driver.bundled import NOTEBOOKS
from acclab.ir import Error, print_ir
from acclab.llvm.toolchain import find_tool
from acclab.testing.lit import run_file

LESSON = NOTEBOOKS / "11_the_same_in_cpp.ipynb"
LIT_TESTS = sorted((cpp.FOLDER / "test").glob("*.mlir"))
TEST = cpp.read("test.mlir")
WHOLE_TEST = cpp.read("test.solution.mlir")
NOT_STORED = cpp.CONDITION.replace("return isa", "return true || isa")


def result(program, step, rules=acclab.RULES):
    return print_ir(acclab.apply(program, step, rules).result, renumber=True)


@pytest.fixture
def no_compiler(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


def test_the_notebook_starts_from_the_exercises_texts():
    code = "\n".join(cell.source for cell in nbformat.read(LESSON, 4).cells)
    assert cpp.CONDITION in code
    assert TEST in code


def test_an_unknown_part_is_refused():
    with pytest.raises(Error, match="walk"):
        cpp.beside("wlak")


def test_a_check_line_with_a_perl_class_is_told_the_cause():
    outcome = EXERCISES["test"].check(WHOLE_TEST.replace("OLD:.*", r"OLD:\d+"))
    assert (outcome.code, "[0-9]" in outcome.feedback) == ("fails", True)


# With no compiler


def test_the_stored_results_are_the_twins(no_compiler):
    patched = acclab.LLVM_22.including("convert-remat")
    for condition, rules in ((cpp.CONDITION, acclab.LLVM_22), (cpp.WITH_CONVERT, patched)):
        plugin = cpp.build(condition)
        assert "Not compiled" in repr(plugin)
        assert result(cpp.example(), plugin.step) == result(cpp.example(), cpp.bring_in, rules)


def test_nothing_stored_answers_for_other_cpp_or_another_program(no_compiler):
    with pytest.raises(Error, match=r"no result is stored.*apt-get install"):
        acclab.apply(cpp.example(), cpp.build(NOT_STORED).step)
    with pytest.raises(Error, match="no result is stored"):
        acclab.apply(acclab.parse(TEST), cpp.build().step)
    assert "not run" in cpp.build().lit(TEST)


def test_cpp_that_cannot_be_compiled_gets_no_verdict(no_compiler):
    outcome = EXERCISES["condition"].check(NOT_STORED)
    assert outcome.state == "not attempted"
    assert outcome.code == "no-compiler"


@pytest.mark.slow
def test_the_lesson_passes_nbval_with_no_compiler(tmp_path):
    """`make test` runs it with whatever the machine has."""
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", LESSON]
    env = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


# With LLVM 22 and its headers


def test_the_stored_results_are_what_the_plugin_gives(mlir_headers):
    conditions = (cpp.CONDITION, cpp.WITH_CONVERT)
    assert len(json.loads(cpp.STORED.read_text())["results"]) == len(conditions)
    for condition in conditions:
        live = acclab.apply(cpp.example(), cpp.build(condition).step)
        replayed = acclab.apply(cpp.example(), cpp.stored(condition).step)
        assert str(replayed.result) == str(live.result), "run `make notebooks`"
        assert replayed.remarks == live.remarks


@pytest.mark.parametrize("path", LIT_TESTS, ids=lambda path: path.stem)
def test_the_plugins_lit_tests(mlir_headers, fir_opt, path):
    results = run_file(path, build=fir_opt, plugins=[str(cpp.build().library)])
    assert [each.status for each in results] == ["passed"]


@pytest.mark.parametrize("name", ["set_first", "pointer_cast", "saxpy_implicit_data"])
def test_the_plugin_does_what_its_twin_does(mlir_headers, name):
    program = acclab.load(name)
    assert result(program, cpp.build().step) == result(program, cpp.bring_in, acclab.LLVM_22)


def test_the_solutions_test_fails_before_the_change_and_passes_after(mlir_headers):
    assert cpp.build().lit(WHOLE_TEST).startswith("failed")
    assert cpp.build(cpp.WITH_CONVERT).lit(WHOLE_TEST) == "passed"


def test_the_solution_agrees_with_its_twin_on_each_kind_of_op(mlir_headers):
    assert len(live_ins(probes())) > 40
    assert other_live_ins(probes(), cpp.build(cpp.WITH_CONVERT).live_step) is None


def test_the_commands_build_the_learners_pass(mlir_headers, tmp_path):
    """The solution's test passes only with the changed condition."""
    (tmp_path / "condition.cpp").write_text(cpp.WITH_CONVERT)
    (tmp_path / "test.mlir").write_text(WHOLE_TEST)
    [block] = re.findall(r"(?s)```sh\n(.*?)```", nbformat.read(LESSON, 4).cells[-1].source)
    env = os.environ | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    }
    command = ["bash", "-e", "-o", "pipefail", "-c", block]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_an_error_of_the_compiler_quotes_the_learners_line():
    message = cpp.with_quoted_lines("condition:2:7: error: no such name", "first\n  second\n")
    assert message.splitlines()[1] == "    2 |   second"


def test_tablegen_generates_what_the_lesson_says(mlir_headers):
    command = [find_tool("mlir-tblgen"), "-gen-op-decls", "-I", mlir_headers, cpp.FOLDER / "Toy.td"]
    generated = subprocess.check_output(command, text=True)
    for text in ("class ShapeOp", "getExtents()", "getShape()", "OutlineRematerializationOp"):
        assert text in generated


@pytest.mark.slow
def test_the_python_op_has_the_interface(tmp_path):
    """In a process of its own, since a dialect stays defined."""
    (program := tmp_path / "toy.mlir").write_text("""
func.func @f(%n: index) {
  %shape = toy.shape %n : (index) -> !fir.shape<1>
  acc.serial {
    "test.use"(%shape) : (!fir.shape<1>) -> ()
    acc.yield
  }
  return
}""")
    script = """
import sys, acclab
from acclab.course.cpp import bring_in, toy
print(acclab.apply(acclab.load(sys.argv[1]), bring_in, toy.rules).result)
"""
    output = subprocess.check_output([sys.executable, "-c", script, program], text=True)
    assert output.index("acc.serial") < output.index("toy.shape")
