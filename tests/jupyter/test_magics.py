"""The cell magics, and programs as coloured IR."""

import html
import re
import subprocess
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from pygments.token import Keyword, Name, String
from traitlets.config import Config

import acclab
from acclab.widgets.highlight import MOST_LINES, MlirLexer, coloured

IR = 'func.func @"<b>"() {\n  %c = arith.constant 1 : i32\n  return\n}\n'


@pytest.fixture(scope="module")
def shell():
    shell = InteractiveShell(config=Config({"HistoryManager": {"enabled": False}}))
    shell.run_line_magic("load_ext", "acclab")
    return shell


def test_mlir_keeps_the_program_and_runs_passes(shell):
    run = shell.run_cell_magic("mlir", "p --cse --without shape-remat", IR)
    assert run.input is shell.user_ns["p"]
    assert "arith.constant" not in str(run.result) and not run.rules.enabled("shape-remat")


def test_a_pipeline_may_hold_spaces(shell):
    run = shell.run_cell_magic("mlir", "a --pass-pipeline='builtin.module(cse, flang-licm)'", IR)
    assert [each.name for each in run.passes] == ["cse", "flang-licm"]


def test_an_llvm_pass_keeps_its_place(shell, fir_opt):
    run = shell.run_cell_magic("mlir", "--cse --llvm-pass=canonicalize --flang-licm", IR)
    assert [each.name for each in run.passes] == ["cse", "llvm:canonicalize", "flang-licm"]


@pytest.mark.parametrize(
    ("line", "cell", "words"),
    [
        ("", IR.replace("return", "return %d : i32"), "<cell>:4:"),
        ("--cs", IR, "'cse'"),
        ("a.b", IR, "variable"),
    ],
)
def test_a_mistake_is_explained(shell, line, cell, words):
    with pytest.raises(acclab.Error, match=words):
        shell.run_cell_magic("mlir", line, cell)


def test_fortran_goes_through_flang(shell, flang):
    program = shell.run_cell_magic("fortran", "", "print *, 6 * 7\nend\n")
    assert acclab.simulate(program).output.split() == ["42"]


def test_fortran_knows_that_openacc_is_on(shell, flang):
    cell = "#ifdef _OPENACC\nprint *, 1\n#else\nprint *, 2\n#endif\nend\n"
    assert acclab.simulate(shell.run_cell_magic("fortran", "", cell)).output.split() == ["1"]


def test_a_program_shows_in_colour_and_a_long_one_is_cut(shell):
    short, _ = shell.display_formatter.format(acclab.parse(IR))
    assert short["text/plain"] == str(acclab.parse(IR))
    assert "color:" in short["text/html"] and "<b>" not in short["text/html"]
    long, _ = shell.display_formatter.format(acclab.load("jacobi_data_region"))
    assert len(long["text/plain"].splitlines()) == MOST_LINES + 1
    assert "more lines" in long["text/html"]


def test_the_lexer_tells_the_parts_of_an_op_apart():
    line = '  %0 = fir.call @f(%a#1) {name = "x.y"} : (i32) -> !fir.ref<f32>'
    kinds = {text: kind for kind, text in MlirLexer().get_tokens(line)}
    assert [kinds[text] for text in ("fir.call", "@f", "%a#1", '"x.y"', "!fir.ref")] == [
        Keyword, Name.Function, Name.Variable, String, Name.Class,
    ]  # fmt: skip


def test_colouring_changes_no_text():
    text = str(acclab.load("pointer_cast"))
    assert html.unescape(re.sub("<[^>]*>", "", coloured(text))).strip() == text


def test_only_ipython_gets_the_magics():
    code = """import sys, acclab.cli
assert not {"IPython", "ipywidgets", "pygments"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)
    code = "import acclab; print('mlir' in get_ipython().magics_manager.magics['cell'])"
    command = [sys.executable, "-m", "IPython", "--HistoryManager.enabled=False", "-c", code]
    assert "True" in subprocess.check_output(command, text=True)
