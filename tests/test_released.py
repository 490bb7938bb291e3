"""What commit 8174db5 showed to its users still works, and what d570883 stored still opens.

`saved/8174db5.json` has the code cells of its notebooks, and the Python, commands and files of its
docs. `saved/d570883/` has files as that commit wrote them.
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name

import nbformat
import pytest
from nbclient import NotebookClient

import acclab
from acclab.cli import main
from acclab.course.trial import trial
from acclab.driver.bundled import NOTEBOOKS
from acclab.ir import NAMED_RULES, print_ir
from acclab.jupyter.lab import START, copy_lessons
from acclab.passes.pipeline import find_pass

SAVED = Path(__file__).parent / "saved"
RELEASE = json.loads((SAVED / "8174db5.json").read_text())
NAMES = {
    "acclab": """load parse examples apply explore show workbench load_log ask_llvm llvm_pass
        compare_builds simulate compare exercise progress RULES LLVM_22 OperationMove Error
        RULES.without RULES.including RULES.detach RULES.attach""",
    "acclab.ir": "print_ir dialect",
    "acclab.passes": """before after start_of end_of pattern apply_patterns_greedily load_plugin
        Aliases.alias Aliases.modifier""",
    "acclab.widgets": "Explorer InterfaceGrid DeviceNumber WaitArguments ValidCopies ThreadMap",
    "acclab.testing.interesting": "changes_behaviour breaks_pass",
    "acclab.testing.lit": "run_tests run_file run_text",
    "acclab.testing.reduce": "reduce",
    "acclab.testing.write_test": "write_test",
    "acclab.course.buggy": "compiler clauses retire is_read Recipe reduce forbidden is_safe varies",
    "acclab.course.cpp": "beside example source build",
    "acclab.course.forwarding": "first_attempt second_attempt",
    "acclab.course.kernels": "program launch",
    "acclab.course.lit": "lit",
    "acclab.course.mistakes": "program listing edit",
    "acclab.course.patches": "Patch",
    "acclab.course.trial": "trial",
}
PASSES = """cse flang-licm loop-invariant-code-motion acc-implicit-declare acc-implicit-data
    offload-livein-value-canonicalization live-in-revision-1 live-in-revision-2 live-in-revision-3
    acc-initialize-fir-analyses acc-recipe-materialization acc-optimize-firstprivate-map
    acc-compute-lowering acc-to-llvm gpu-kernel-outlining outline-offload-regions"""
RULES = """constant-remat shape-remat global-remat convert-remat narrow-convert-remat acc-loop-move
    speculate-addresses wait-devnum"""
PASS_FLAGS = """--pass-pipeline --load-pass-plugin --llvm-pass --llvm-tool -D -I -fopenmp --llvm
    --with --without --attach --detach"""
FLAGS = {
    "lab": "--from --copy-only",
    "opt": f"""{PASS_FLAGS} -o --remarks --split-input-file --mlir-print-op-generic
        --mlir-print-debuginfo --newer-syntax --allow-unregistered-dialect""",
    "run": f"{PASS_FLAGS} --function",
    "report": f"{PASS_FLAGS} -o --view",
    "reduce": "--test --crashes --changes-behaviour --breaks-pass --differs-from-llvm --timeout",
    "write-test": "--rule",
    "lit": "--newer-syntax",
    "diff-builds": "--before --after --llvm-pass",
}


def lacks(thing, names):
    missing = []
    for name in names.split():
        try:
            attrgetter(name)(thing)
        except AttributeError:
            missing.append(name)
    return missing


@pytest.mark.parametrize("module", NAMES)
def test_a_module_has_its_names(module):
    assert lacks(resolve_name(module), NAMES[module]) == []


def test_the_objects_have_their_members():
    rewriters = []
    run = acclab.apply(
        acclab.load("pointer_cast"), ["cse", lambda rewriter: rewriters.append(rewriter)]
    )
    op = next(op for op in run.input.walk() if op.name == "fir.load")
    members = [
        (run, "input result stages remarks save why"),
        (run.stages[1], "name module remarks edits"),
        (run.remarks[0], "kind action pass_name op op_name argument code rule interface related"),
        (run.remarks[0], "other swapped outcome message"),
        (rewriters[0], "module.walk blocks replace erase move clone create refuse rules symbols"),
        (op, "group operand name operands results parent parent.body.args previous"),
        (op.results[0], "op uses type"),
        (acclab.exercise("01.moves"), "check hint solution"),
        (trial(lambda _: 1 / 0, seeds=1), "passed program run tried changed compared"),
    ]
    assert [name for thing, names in members for name in lacks(thing, names)] == []


def test_the_passes_and_rules_are_there():
    assert [find_pass(name).name for name in PASSES.split()] == PASSES.split()
    assert set(RULES.split()) <= set(NAMED_RULES)


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_has_its_flags(command, capsys):
    """A long flag takes one dash or two."""
    with suppress(SystemExit):
        main([command, "--help"])
    shown = re.findall(r"(?<![\w-])--?([\w-]+)", capsys.readouterr().out)
    assert [flag for flag in FLAGS[command].split() if flag.lstrip("-") not in shown] == []


@pytest.fixture
def folder(tmp_path):
    for name, text in RELEASE["files"].items():
        (tmp_path / name).write_text(text)
    return tmp_path


def run_cells(sources, folder):
    """A cell that raises fails the test."""
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, kernel_name="python3").execute(cwd=folder)
    return [output for cell in notebook.cells for output in cell.outputs]


@pytest.mark.slow
@pytest.mark.parametrize("name", RELEASE["notebooks"])
def test_a_notebook_runs(name, tmp_path):
    outputs = run_cells(RELEASE["notebooks"][name], tmp_path)
    assert [output for output in outputs if output.output_type == "error"] == []


def run_python(arguments, folder, request):
    text = " ".join(arguments)
    if any(word in text for word in ("ask_llvm", "llvm:", "llvm_pass", "--llvm-pass")):
        request.getfixturevalue("fir_opt")
    if ".f90" in text:
        request.getfixturevalue("flang")
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("page", sorted({*RELEASE["pages"], *RELEASE["commands"]}))
def test_the_python_and_the_commands_of_a_page_run(page, folder, request):
    """A command may read a file that an earlier one wrote."""
    run_python(["-c", "\n".join(RELEASE["pages"].get(page, []))], folder, request)
    for line in RELEASE["commands"].get(page, []):
        run_python(["-m", *shlex.split(line, comments=True)], folder, request)


# Files that d570883 stored


@pytest.mark.parametrize("form", ["custom", "generic"])
def test_printed_ir_opens_and_runs(form):
    path = SAVED / f"d570883/{form}.mlir"
    program = acclab.load(path)
    assert print_ir(program, generic=form == "generic") == path.read_text()
    assert acclab.compare(acclab.load("pointer_cast"), program).same


def test_a_course_folder_is_upgraded_and_keeps_its_work(tmp_path):
    edited = SAVED / "d570883/edited_lesson.json"
    lesson = shutil.copy(edited, tmp_path / "00_reading_the_ir.ipynb")
    shutil.copy(SAVED / "d570883/copied_start.json", tmp_path / START)
    news = copy_lessons(tmp_path)
    assert lesson.name in news and START not in news
    assert lesson.read_bytes() == edited.read_bytes()
    copy, current = (nbformat.read(place / START, 4) for place in (tmp_path, NOTEBOOKS))
    assert [cell.source for cell in copy.cells] == [cell.source for cell in current.cells]
