"""Logs as they come: cut short, stamped, mixed by threads, or ended by a crash."""

import re
import warnings
from pathlib import Path

import pytest

import acclab
from acclab.ir import Source
from acclab.llvm.logs import is_log, read_log
from acclab.passes.edits import edits_between, ops_by_id

STORED = Path(__file__).with_name("logs")


def read(text):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        run = read_log(Source("passes.log", text))
    return run, " | ".join(str(each.message) for each in caught)


def stored(name):
    return (STORED / f"{name}.txt").read_text()


def only(when, text):
    return "".join(
        each for each in re.split(r"(?m)^(?=// -----//)", text) if f"Dump {when}" in each
    )


def stages(run):
    return [(stage.name, str(stage.module)) for stage in run.stages]


def names(run):
    return [stage.name for stage in run.stages[1:]]


def dump(when, name, text):
    return f"// -----// IR Dump {when} Some ({name}) //----- //\n{text}\n\n"


def main(number, more=""):
    body = f"%0 = arith.constant {number} : i32\n{more}\nreturn %0 : i32"
    return f"module {{\nfunc.func @f() -> i32 {{\n{body}\n}}\n}}"


def test_a_function_goes_back_into_its_own_module():
    run, notes = read(stored("nested"))  # saved with 2>&1 and --mlir-timing
    assert names(run) == ["symbol-dce", "cse", "canonicalize"] and not notes
    for stage in run.stages:
        homes = [(op.parent.symbol, op.symbol) for op in stage.module.functions()]
        assert homes == [("kernels", "twice"), (None, "twice")]
    assert [len(op.children()) for op in run.result.functions()] == [3, 4]


def test_the_twin_that_cse_erased_is_the_one_shown_as_replaced():
    run, _ = read(stored("loads"))
    assert [(edit.subject, edit.outcome) for edit in run.remarks] == [
        ("%1 = fir.load", "replaced by %0")
    ]


def test_values_have_the_logs_names_and_a_new_number_is_no_change():
    run, _ = read(text := stored("loads"))
    assert str(run.result) in text and str(run.input) in text
    edits = edits_between(ops_by_id(run.input), ops_by_id(run.result))
    assert [(edit.action, edit.implied) for edit in edits] == [
        ("changed", True),
        ("replaced", False),
    ]


@pytest.mark.parametrize("stamp", ["2025-03-01T10:00:{:02}.1234567Z ", "[10:00:{:02}] ", "{}: "])
def test_time_stamps_and_colours_are_left_out(stamp):
    lines = stored("nested").split("\n")
    text = "".join(f"\x1b[0m{stamp.format(n % 60)}{line}\r\n" for n, line in enumerate(lines))
    assert is_log(text)
    assert stages(read(text)[0]) == stages(read(stored("nested"))[0])


def test_a_check_line_does_not_make_a_test_a_log():
    assert not is_log("// CHECK: // -----// IR Dump After CSE (cse) //----- //\nmodule {}")


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("CSE: cse", "cse"),
        ("Canonicalizer: canonicalize{max-iterations=10 top-down=true}", "canonicalize"),
        ("(anonymous namespace)::MyPass ()", "MyPass"),
        ("{anonymous}::MyPass (my-pass)", "my-pass"),
        ("Fortran::lower::VerifierPass: ", "VerifierPass"),
    ],
)
def test_each_form_of_banner_gives_the_passes_name(title, name):
    assert names(read(stored("loads").replace("CSE (cse)", title))[0]) == [name]


def test_a_string_is_never_taken_for_a_diagnostic_or_a_brace():
    function = 'func.func @f() attributes {text = "a.f90: error: } Stack dump"} {\n  return\n}'
    log = dump("Before", "a", function) + dump("After", "a", function) + "x:1:1: error: no\n"
    run, notes = read(log)
    assert "error: }" in str(run.result) and "crash" not in notes


def test_dumps_on_one_side_only_say_what_is_missing():
    whole, _ = read(text := stored("two_passes"))
    run, notes = read(only("Before", text))
    assert stages(run) == stages(whole)[:-1] and "no dump after canonicalize" in notes
    run, notes = read(only("After", text))
    assert stages(run)[1:] == stages(whole)[2:] and "no dump before cse" in notes


def test_a_change_between_two_dumps_is_not_blamed_on_either_pass():
    moments = [("Before", 1), ("After", 1), ("Before", 2), ("After", 2)]
    run, _ = read("".join(dump(when, "cse", main(number)) for when, number in moments))
    assert [stage.name for stage in run.stages if stage.edits] == ["(not in the log)"]


def test_a_pass_that_runs_on_more_ops_does_not_jump_the_queue():
    one, other = "func.func private @f()", "func.func private @g()"
    log = dump("Before", "first", f"module {{\n{one}\n{other}\n}}")
    log += dump("After", "b", other) + dump("After", "a", one) + dump("After", "b", one)
    assert names(read(log)[0]) == ["first", "a", "b"]


def test_a_crash_and_a_failure_name_their_pass():
    log = dump("Before", "a", main(1)) + dump("After", "a", main(1)) + dump("Before", "b", main(1))
    run, notes = read(log + "PLEASE submit a bug report to ...\nStack dump:\n0. Program\n")
    assert names(run) == ["a"] and "crashed in b" in notes
    run, notes = read(log + dump("After", "b", main(2)).replace("Some", "Some Failed"))
    assert names(run) == ["a", "b"] and "b failed" in notes


def test_namesakes_that_cannot_be_told_apart_are_refused():
    with pytest.raises(acclab.Error, match=r"several modules have a func\.func @twice.*scope"):
        read(only("After", stored("nested")))


def test_compare_skips_what_cannot_run_and_says_so():
    declare = """%a = fir.alloca i32
    %b:2 = hlfir.declare %a {uniq_name = "a"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)"""
    lowered = "module {\nllvm.func @_QQmain() {\nllvm.return\n}\n}"
    log = dump("Before", "lower", main(1, declare)) + dump("After", "lower", main(1))
    run, _ = read(log + dump("After", "bad", main(2)) + dump("After", "to-llvm", lowered))
    comparison = acclab.compare(run)
    assert comparison.pass_name == "bad"
    assert "skipped input: this is HLFIR" in repr(comparison)
    assert "skipped to-llvm: this is Fortran in the LLVM dialect" in repr(comparison)
    assert "only one stage" in acclab.compare(read(log)[0]).difference


def test_the_passes_that_a_pass_runs_are_a_part_of_it():
    inner = dump("Before", "inner", main(2)) + dump("After", "inner", main(3))
    run, _ = read(dump("Before", "outer", main(1)) + inner + dump("After", "outer", main(4)))
    assert names(run) == ["outer"] and "constant 4" in str(run.result)


def test_inner_modules_with_no_names_are_told_apart_or_the_doubt_is_told():
    def log(other):
        return "".join(dump("After", name, each) for each in (main(1), other) for name in "ab")

    run, _ = read(log(main(2).replace("@f", "@g")))
    assert names(run) == ["b"] and [op.symbol for op in run.result.functions()] == ["f", "g"]
    assert "several inner modules with no names" in read(log(main(2)))[1]


def test_an_alias_and_its_spelled_out_form_are_the_same():
    value = "affine_map<(d0) -> (d0 + 1)>"
    function = "func.func private @f() attributes {map = MAP}"
    log = dump("Before", "a", f"#map = {value}\nmodule {{\n{function.replace('MAP', '#map')}\n}}")
    log += "".join(dump(when, "b", function.replace("MAP", value)) for when in ("Before", "After"))
    run, _ = read(log)
    assert names(run) == ["a", "b"] and not run.remarks
