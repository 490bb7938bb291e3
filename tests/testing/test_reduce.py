"""The reducer, its ready-made tests, and `acclab reduce`."""

import shlex
import subprocess
import sys

import pytest

import acclab
from acclab.cli import main
from acclab.ir import Error, verify
from acclab.testing.interesting import (
    breaks_pass,
    changes_behaviour,
    crashes,
    differs_from_llvm,
)
from acclab.testing.reduce import reduce
from acclab.testing.shrinking import symbols_used_by

LIVE_IN = "offload-livein-value-canonicalization"
AROUND = [
    ("histogram_atomics", "acc.atomic.capture"),
    ("histogram_atomics", "acc.atomic.read"),
    ("collatz_while_exit", "arith.remsi"),
    ("pipeline_async_wait", "acc.wait"),
    ("horner_firstprivate", "acc.firstprivate"),
    pytest.param("omp_target_teams_distribute", "omp.wsloop", marks=pytest.mark.slow),
]


def names(program):
    return [op.name for op in program.walk()]


def candidates_around(example, name):
    seen = []

    def test(program):
        seen.append(program)
        return name in names(program)

    return reduce(acclab.load(example), test), seen


@pytest.mark.parametrize(("example", "name"), AROUND)
def test_a_program_shrinks_around_an_op_through_valid_candidates(example, name):
    small, candidates = candidates_around(example, name)
    assert name in names(small)
    assert len(repr(small).splitlines()) <= 30
    for each in candidates:
        verify(again := acclab.parse(repr(each)))
        used = {symbol for op in again.walk() for symbol in symbols_used_by(op)}
        assert used <= {op.symbol for op in again.walk()}


@pytest.mark.parametrize(("example", "name"), AROUND)
def test_llvm_reads_every_candidate(example, name, fir_opt):
    text = "\n// -----\n".join(map(repr, candidates_around(example, name)[1]))
    command = [fir_opt, "--split-input-file"]
    done = subprocess.run(command, input=text, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_ctrl_c_gives_the_best_so_far_and_the_input_stays():
    program, better = acclab.load("private_scalar"), []
    text = repr(program)

    def test(each):
        if len(better) == 2:
            raise KeyboardInterrupt
        return "acc.loop" in names(each)

    assert reduce(program, test, better.append) is better[-1]
    assert repr(program) == text


def test_the_tries_can_be_bounded():
    calls = []
    program = acclab.load("private_scalar")
    reduce(program, lambda each: calls.append(each) or "acc.loop" in names(each), max_tries=3)
    assert len(calls) == 1 + 3


def test_a_program_must_be_interesting_to_begin_with():
    with pytest.raises(Error, match="not interesting"):
        reduce(acclab.load("private_scalar"), lambda each: False)
    with pytest.raises(Error, match="does the same"):
        reduce(acclab.load("private_scalar"), changes_behaviour("cse"))


@pytest.mark.slow
def test_a_miscompile_stays_the_fault_of_its_rule():
    rules = acclab.RULES.without("wait-devnum")
    small = reduce(acclab.load("two_devices"), changes_behaviour("acc-to-llvm", rules))
    assert len(small.walk()) < 20
    assert not acclab.simulate(small).findings
    assert not acclab.compare(acclab.apply(small, "acc-to-llvm", rules)).same
    assert acclab.compare(acclab.apply(small, "acc-to-llvm")).same


def test_one_failure_does_not_slip_to_another():
    def fragile(rewriter):
        raise ValueError("a loop" if "acc.loop" in names(rewriter.module) else "something else")

    small = reduce(acclab.load("private_scalar"), breaks_pass(fragile))
    assert "acc.loop" in names(small)
    assert "acc.parallel" not in names(small)


def test_a_difference_from_llvm(fir_opt):
    small = reduce(acclab.load("pointer_cast"), differs_from_llvm(["cse", LIVE_IN]))
    assert len(small.walk()) < 12
    assert acclab.ask_llvm(acclab.apply(small, ["cse", LIVE_IN])).rules == ["convert-remat"]


def test_one_crash_does_not_slip_to_another():
    script = 'if grep -q acc.loop "$0"; then kill -TERM $$; else kill -KILL $$; fi'
    small = reduce(acclab.load("private_scalar"), crashes(["sh", "-c", script]))
    assert "acc.loop" in names(small)
    assert len(small.walk()) < 8


def test_the_command(tmp_path, capsys):
    out = tmp_path / "small.fir"
    assert main(["reduce", "private_scalar", "--test", "grep -q arith.muli", "-o", str(out)]) == 0
    assert sorted(names(acclab.load(out))) == [
        "arith.constant", "arith.muli", "builtin.module", "func.func", "func.return",
    ]  # fmt: skip
    assert "lines to 7," in capsys.readouterr().err


def test_a_candidate_that_hangs_is_not_interesting(tmp_path):
    out, script = tmp_path / "small.fir", """sh -c 'grep -q func.func "$0" || sleep 100'"""
    assert main(["reduce", "fill", "--test", script, "--timeout", "1", "-o", str(out)]) == 0
    assert "func.func" in out.read_text()


def test_ctrl_c_leaves_the_best_in_the_file(tmp_path):
    out = tmp_path / "small.fir"
    script = 'test "$(wc -l < "$0")" -lt 15 && kill -INT $PPID && sleep 100; grep -q acc.loop "$0"'
    flags = ["--test", shlex.join(["sh", "-c", script]), "-o", str(out)]
    command = [sys.executable, "-m", "acclab", "reduce", "private_scalar", *flags]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 130
    assert "interrupted" in done.stderr
    assert "acc.loop" in names(acclab.load(out))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--test", "false"], "nothing to reduce"),
        (["--test", "./no-such-script"], "cannot start"),
        (["--test", "cat | grep x"], "no shell runs it"),
        (["--test", "grep 'x"], "cannot read the command"),
        (["--test", ""], "is empty"),
        (["--test", "true", "--cse"], "runs its own passes"),
        (["--test", "true", "-o", "in.fir"], "is the input"),
        (["--crashes", "false"], "does not crash"),
        (["--changes-behaviour"], "at least one pass"),
        ([], "is required"),
    ],
)
def test_a_refusal_touches_no_file(flags, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.fir").write_text(text := repr(acclab.load("fill")))
    assert main(["reduce", "in.fir", "-o", "out.fir", *flags]) == 1
    assert message in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]
