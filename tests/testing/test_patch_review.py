"""A patch's review: each of its questions, for passes of one's own and for two builds."""

import pytest

import acclab
from acclab.cli import main

DIVISION = """
// RUN: acclab opt %s --tidy | FileCheck %s
// CHECK-NOT: arith.divsi
func.func @f(%a: i32, %b: i32) -> i32 {
  %unused = arith.divsi %a, %b : i32
  return %a : i32
}"""


def erasing(*names):
    """A pass named `tidy`, which erases the ops of these names that nothing uses."""

    def tidy(rewriter):
        for op in rewriter.module.walk():
            if op.name in names and not any(result.uses for result in op.results):
                rewriter.erase(op, "nothing uses it")

    return tidy


def reviewed(before, after, trial=False):
    return acclab.review(acclab.parse(DIVISION), before, after, test=DIVISION, trial=trial)


def test_a_test_notices_only_if_it_fails_before_and_passes_after():
    idle, right = erasing(), erasing("arith.divsi")
    pairs = [(idle, right), (right, right), (idle, idle), (right, idle)]
    found = [reviewed(before, after) for before, after in pairs]
    assert [each.test_notices for each in found] == [True, False, False, False]
    assert [each.changes_program for each in found] == [True, False, False, True]


def test_a_side_that_fails_is_a_result():
    def tidy(rewriter):
        raise acclab.Error("no <b>luck</b>")

    found = acclab.review(acclab.parse(DIVISION), erasing(), tidy, trial=False)
    assert found.changes_program and found.after.error and found.test_notices is None
    assert "no &lt;b&gt;luck" in found.page()


def test_a_patch_that_miscompiles_gets_a_reduced_counterexample():
    before = erasing()
    found = reviewed(before, erasing("arith.divsi", "fir.store"), trial=True)
    assert found.test_notices and found.counterexample.code == "miscompiles"
    small = found.counterexample.program
    assert len(small.walk()) < 15
    assert not acclab.simulate(acclab.apply(small, before).result).findings


@pytest.mark.slow
def test_a_sound_patch_gets_the_test_that_it_lacks():
    before, after = erasing(), erasing("arith.divsi", "arith.constant")
    found = reviewed(before, after, trial=True)
    assert found.changed and not found.counterexample
    missing = found.missing_test.text
    again = acclab.review(acclab.parse(missing), before, after, test=missing, trial=False)
    assert again.test_notices and "arith.constant" in missing


@pytest.mark.slow
def test_the_command_finds_what_a_build_breaks(fir_opt, tmp_path, capsys):
    new = tmp_path / "fir-opt"
    new.write_text(f'#!/bin/sh\n{fir_opt} "$@" | sed s/arith.addi/arith.subi/\n')
    new.chmod(0o755)
    page = tmp_path / "review.html"
    builds = ["--before", str(fir_opt), "--after", str(new)]
    command = ["diff-builds", "pointer_cast", "--llvm-pass=cse", *builds, "--trial"]
    assert main([*command, "-o", str(page)]) == 1
    assert "arith.addi" in capsys.readouterr().out
    assert "wrong after it" in page.read_text()
