"""Logs of the real compiler as runs, and asking it to run the same passes."""

import subprocess

import pytest

import acclab
from acclab.passes.stepping import one_edit

LIVE_IN = "offload-livein-value-canonicalization"
FUNCTION = "func.func @NAME(%arg0: i32) {\n  OUTSIDE\n  acc.serial {\n    INSIDE\n    %1 = arith.addi %arg0, %c : i32\n    acc.yield\n  }\n  return\n}\n"


def dump(when, name, *functions, sunk=False):
    constant = "%c = arith.constant 1 : i32"
    text = (
        FUNCTION.replace("INSIDE" if sunk else "OUTSIDE", constant)
        .replace("INSIDE", "")
        .replace("OUTSIDE", "")
    )
    body = "".join(text.replace("NAME", each) for each in functions)
    return f"// -----// IR Dump {when} Some ({name}) //----- //\n" + (
        f"module {{\n{body}}}\n" if len(functions) > 1 else body
    )


def load(tmp_path, text, *more):
    (path := tmp_path / "passes.log").write_text(text)
    return acclab.load_log(path, *more)


def test_dumps_of_functions_are_gathered_into_stages(tmp_path):
    log = dump("Before", "sink", "f", "g") + "".join(
        dump("After", name, function, sunk=True) for function in "fg" for name in ("sink", "idle")
    )
    run = load(tmp_path, log + "a.fir:1:1: warning: something\n")
    assert run.inferred
    assert [(stage.name, [edit.action for edit in stage.edits]) for stage in run.stages] == [
        ("input", []),
        ("sink", ["moved", "moved"]),
        ("idle", []),
    ]
    assert "inferred" in run.why("%c", "g")
    with pytest.raises(acclab.Error, match="only between passes"):
        one_edit(run, 1, 1)


def test_a_log_that_is_cut_short_is_read_as_far_as_it_goes(tmp_path):
    with pytest.warns(match="before first"), pytest.warns(UserWarning, match="only up to third"):
        run = load(
            tmp_path,
            "".join(dump("After", name, "f", "g") for name in ("first", "second", "third"))[:-20],
        )
    assert [stage.name for stage in run.stages] == ["input", "second"]


def test_a_file_that_is_no_log_says_how_to_make_one(tmp_path):
    with pytest.raises(acclab.Error, match="--mlir-print-ir-after-all"):
        load(tmp_path, "module {}")


@pytest.mark.parametrize("name", ["set_first", "saxpy_implicit_data"])
def test_the_edits_inferred_from_fir_opts_log_are_those_that_acclab_makes(name, fir_opt, tmp_path):
    command = [
        fir_opt,
        acclab.examples()[name],
        "--cse",
        f"--{LIVE_IN}",
        "--mlir-print-ir-after-all",
    ]
    logged = load(
        tmp_path, subprocess.run(command, capture_output=True, text=True).stderr, acclab.load(name)
    )
    own = acclab.apply(acclab.load(name), ["cse", LIVE_IN], acclab.LLVM_22)

    def brought_in(run):
        return sorted(
            (edit.action, edit.subject.split()[-1])
            for edit in run.stages[2].edits
            if edit.action != "changed"
        )

    assert [stage.name for stage in logged.stages] == ["input", "cse", LIVE_IN]
    assert brought_in(logged) == brought_in(own)


def test_flangs_own_log_is_read(flang, tmp_path):
    (source := tmp_path / "s.f90").write_text("subroutine s(a)\nreal a(4)\na = a + 1\nend\n")
    command = [
        flang,
        "-fc1",
        "-emit-llvm",
        "-mmlir",
        "--mlir-print-ir-after-all",
        source,
        "-o",
        tmp_path / "s.ll",
    ]
    with pytest.warns(UserWarning, match="no dump before"):
        run = load(tmp_path, subprocess.run(command, capture_output=True, text=True).stderr)
    edited = {stage.name for stage in run.stages if stage.edits}
    assert {"bufferize-hlfir", "convert-hlfir-to-fir", "cfg-conversion"} <= edited


def test_llvm_agrees_or_a_rule_explains_why_not(fir_opt):
    passes = ["cse", LIVE_IN, "acc-implicit-data"]
    assert acclab.ask_llvm(acclab.apply(acclab.load("pointer_cast"), passes, acclab.LLVM_22)).agrees
    answer = acclab.ask_llvm(acclab.apply(acclab.load("pointer_cast"), passes))
    assert answer.rules == ["convert-remat"] and "fir.convert" in answer.diff
    assert "convert-remat is off in LLVM 22 (PR 184218)" in repr(answer)
    with pytest.raises(acclab.Error, match="has no pass outline-offload-regions"):
        acclab.ask_llvm(acclab.apply(acclab.load("set_first"), "outline-offload-regions"))


def test_without_llvm_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(acclab.Error, match="apt-get install"):
        acclab.ask_llvm(acclab.apply(acclab.load("set_first"), "cse"))
