"""A lit test from a run, and the page that walks from Fortran to one."""

import re
import shlex
import sys
from pathlib import Path

import pytest

import acclab
from acclab.cli import main
from acclab.course.lit import lit
from acclab.ir import Error
from acclab.testing.lit import run_file, run_text
from acclab.testing.write_test import write_test

LIVE_IN = "offload-livein-value-canonicalization"
PAGE = Path(__file__).parents[2] / "docs/check-a-patch.md"
ODD = """
func.func @f(%c: i1, %n: i32) -> i32 attributes {text = "{{a}} [[b]] %x", rows = [[1], [2]]} {
  %low, %high = func.call @pair() : () -> (i32, i32)
  %a = arith.addi %low, %high : i32
  %b = arith.addi %low, %high : i32
  cf.cond_br %c, ^yes(%a : i32), ^yes(%b : i32)
^yes(%x: i32):
  return %x : i32
}
func.func private @pair() -> (i32, i32)
func.func @untouched() {
  return
}
"""


def statuses(text):
    return [each.status for each in run_text(text)]


@pytest.mark.parametrize(
    ("example", "passes", "rules", "command"),
    [
        ("pointer_cast", ["cse", LIVE_IN], acclab.RULES, f"fir-opt %s --cse --{LIVE_IN}"),
        ("two_devices", ["acc-to-llvm"], acclab.RULES, "fir-opt %s --acc-to-llvm"),
        ("private_scalar", ["acc-recipe-materialization"], acclab.RULES, "fir-opt"),
        ("saxpy_implicit_data", ["acc-implicit-data"], acclab.RULES, "fir-opt %s --acc-init"),
        ("collatz_while_exit", ["cse"], acclab.LLVM_22, "acclab opt %s --cse --without="),
    ],
)
def test_it_passes_and_fails_without_its_pass(example, passes, rules, command):
    test = write_test(acclab.apply(acclab.load(example), passes, rules))
    assert test.text.startswith(f"// RUN: {command}")
    assert statuses(test.text) == ["passed"]
    assert lit(test.text).passed
    assert not lit(test.text.replace(f" --{passes[0]}", "", 1)).passed
    assert test.fails_without[passes[0]]
    assert statuses(test.text.replace(f" --{passes[0]}", "", 1)) == ["failed"]


def test_text_that_looks_like_a_pattern_stays_text():
    test = write_test(acclab.apply(acclab.parse(ODD), "cse"))
    assert test.text.startswith("// RUN: mlir-opt %s --cse | FileCheck %s\n")
    assert statuses(test.text) == ["passed"]
    assert test.fails_without == {"cse": True}
    assert test.text.count("CHECK-LABEL") == 1


def test_the_verdict_names_what_the_test_does_not_guard():
    run = acclab.apply(acclab.load("pointer_cast"), ["cse", LIVE_IN])
    assert "It fails without the rule convert-remat." in write_test(run).verdict
    assert "also passes without the rule wait-devnum" in write_test(run, rule="wait-devnum").verdict
    idle = write_test(acclab.apply(acclab.parse(ODD), "flang-licm"))
    assert idle.fails_without == {"flang-licm": False}


def test_an_llvm_pass(fir_opt):
    test = write_test(acclab.apply(acclab.parse(ODD), "llvm:cse"))
    assert statuses(test.text) == ["passed"]
    assert test.fails_without == {"llvm:cse": True}


def test_other_text_is_never_replaced(tmp_path):
    run, path = acclab.apply(acclab.parse(ODD), "cse"), tmp_path / "test.mlir"
    assert write_test(run, path).text == write_test(run, path).text == path.read_text()
    path.write_text("mine")
    with pytest.raises(Error, match="has other text"):
        write_test(run, path)
    assert path.read_text() == "mine"


def test_the_walk_from_fortran_to_a_test(flang, tmp_path, monkeypatch, capsys):
    section = PAGE.read_text().split("## From a miscompiled")[1].split("\n## ")[0]
    blocks = dict(re.findall(r"(?ms)^```(fortran|sh)\n(.*?)^```", section))
    monkeypatch.chdir(tmp_path)
    Path("overlap.f90").write_text(blocks["fortran"])
    commands = blocks["sh"].splitlines()
    assert len(commands) <= 5
    for line in commands:
        assert main(shlex.split(line)[1:]) == 0
    said = capsys.readouterr().err
    assert "the host read `total` while queue 7" in said
    assert "It fails without the rule wait-devnum." in said
    assert len(Path("small.fir").read_text().splitlines()) <= 20
    test = Path("wait.fir")
    test.write_text(test.read_text().replace("fir-opt %s", "acclab opt %s --without wait-devnum"))
    assert [each.status for each in run_file(test)] == ["failed"]


def test_only_the_lines_around_an_edit_are_checked():
    run = acclab.apply(acclab.load("jacobi_data_region"), "acc-implicit-data")
    test = write_test(run)
    assert 0 < test.text.count("// CHECK") < len(str(run.result).splitlines()) / 3
    assert test.fails_without["acc-implicit-data"]


def test_a_string_is_never_a_run_line():
    program = acclab.parse(ODD.replace("{{a}}", "RUN: false CHECK: no"))
    test = write_test(acclab.apply(program, "cse"))
    assert test.text.count("RUN:") == 1
    assert statuses(test.text) == ["passed"]


def test_a_symbol_that_is_gone_is_checked_for():
    def erase_untouched(rewriter):
        rewriter.erase(rewriter.module.functions()[-1], "nothing calls it")

    test = write_test(acclab.apply(acclab.parse(ODD), erase_untouched))
    assert "CHECK-NOT:   func.func @untouched(" in test.text
    assert test.fails_without == {"erase-untouched": True}


def test_a_test_is_written_in_the_spelling_of_its_build(fir_opt, tmp_path):
    build = tmp_path / "fir-opt"
    build.write_text(f"""#!/bin/sh
case "$*" in *--help*|*--version*) exec {fir_opt} "$@";; *debuginfo*) more=--mlir-print-debuginfo;; esac
{fir_opt} "$@" | {sys.executable} -m acclab opt --newer-syntax $more
""")
    build.chmod(0o755)
    test = write_test(acclab.apply(acclab.load("pointer_cast"), acclab.llvm_pass("cse", build)))
    assert 'uniq_name("' in test.text
    assert [result.status for result in run_text(test.text, build=build)] == ["passed"]


def test_a_build_that_cannot_read_a_test_has_not_failed_it(fir_opt):
    test = """// RUN: fir-opt %s --cse | FileCheck %s
// CHECK: fir.declare
func.func @f(%x: !fir.ref<i32>) {
  %0 = fir.declare %x uniq_name("_QFfEx") : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}"""
    [result] = run_text(test, build=fir_opt)
    assert (result.status, result.code) == ("unsupported", "unreadable")
