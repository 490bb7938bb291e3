"""Remarks and `why` take and give Fortran's names and lines."""

import re

import pytest

import acclab
from acclab.cli import main
from acclab.passes import Reason
from acclab.passes.analysis.names import names_of
from acclab.passes.remarks import in_words
from acclab.testing.lit import run_file
from tests.helpers import defining, function, ops

DATA = "acc-implicit-data"
GRID = "!fir.type<grid{n:i32,cells:!fir.array<4xf32>}>"
VARIABLES = f"""
%0 = fir.alloca i32 {{bindc_name = "n"}}
%1 = fir.load %0 : !fir.ref<i32>
%2 = fir.convert %0 : (!fir.ref<i32>) -> i64
%3 = fir.alloca {GRID} {{bindc_name = "grid"}}
%4 = fir.coordinate_of %3, cells : (!fir.ref<{GRID}>) -> !fir.ref<!fir.array<4xf32>>
%5 = fir.coordinate_of %4, %2 : (!fir.ref<!fir.array<4xf32>>, i64) -> !fir.ref<f32>
%6 = arith.addi %1, %1 : i32
%7 = fir.alloca i32 {{bindc_name = ".result"}}
%same = fir.alloca i32 {{bindc_name = "same"}}
"""


def note_all(rewriter):
    for op in rewriter.module.walk():
        rewriter.note(op, "is seen")


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("%0", "n (%0)"),
        ("%1", "%1 (from n)"),
        ("%2", "%2 (from n)"),
        ("%4", "grid%cells (%4)"),
        ("%5", "%5 (from grid%cells)"),
        ("%6", "%6"),
        ("%7", "%7"),
        ("%same", "%same"),
    ],
)
def test_only_the_variable_itself_goes_by_its_name(value, words):
    assert in_words(defining(function(VARIABLES), value).result) == words


def test_a_loaded_value_does_not_become_the_variable_in_a_compute_region():
    passes = [DATA, "acc-recipe-materialization", "acc-optimize-firstprivate-map"]
    run = acclab.apply(acclab.load("saxpy_implicit_data"), [*passes, "acc-compute-lowering"])
    region = ops(run.result, "acc.compute_region")[0]
    words = {arg.type: in_words(arg) for arg in region.body.args}
    assert words["f32"].endswith(" (from a)")
    assert words["!fir.ref<!fir.array<?xf32>>"].startswith(("x (%", "y (%"))


def test_a_template_still_reads_the_fields_of_a_named_value():
    op = defining(function(VARIABLES), "%0")
    why = Reason("demo", "{value}, {value.type}, {op}, {op.name}", value=op.result, op=op)
    assert why.text == "n (%0), !fir.ref<i32>, %0 = fir.alloca (n), fir.alloca"


def test_the_subject_stays_data():
    run = acclab.apply(function(VARIABLES), note_all)
    [remark] = run.remarks_on(defining(run.input, "%1"))
    assert (remark.subject, remark.variable) == ("%1 = fir.load", ("n", False))
    assert str(remark) == "%1 = fir.load (from n) is seen"


def test_why_gives_a_variables_declaration_and_clause_at_their_lines():
    run = acclab.apply(acclab.load("saxpy_implicit_data"), DATA)
    source = run.input.fortran.split("\n")
    lines = run.why("A", function="SAXPY").split("\n")
    numbers = [int(re.match(r"saxpy_implicit_data\.f90:(\d+): ", line)[1]) for line in lines]
    assert "a is declared by" in lines[0] and "::" in source[numbers[0] - 1]
    assert re.search(r"acc.firstprivate \(a\) created: a \(%\d+\) is a scalar", lines[-1])
    assert "!$acc parallel" in source[numbers[-1] - 1]


def test_the_end_of_a_new_clause_has_the_line_of_its_construct():
    run = acclab.apply(acclab.load("saxpy_implicit_data"), DATA)
    created = [line for line in run.why("y", "saxpy").split("\n") if "(y) created" in line]
    assert len(created) == 2 and "acc.copyout" in created[1]
    assert {line.partition(" ")[0] for line in created} == {"saxpy_implicit_data.f90:10:"}


@pytest.mark.parametrize(
    ("example", "name", "expected", "absent"),
    [
        ("particles_derived_type", "Box%Gravity", "box%gravity", "floor_height"),
        ("particles_derived_type", "box", "box%floor_height", "cloud"),
        ("particles_derived_type", "PUSH", "fir.call is seen", "declare"),
        ("particles_derived_type", "@_QMparticle_typesPpush", "fir.call is seen", "declare"),
        ("halo_sections_lower_bounds", "table(:, -1:1)", "has the clause", "df"),
        ("halo_sections_lower_bounds", "df", "df(1:n) has the clause", "table"),
        ("globals", "offset", "fir.global @_QMsettingsEoffset (offset) is seen", "gain"),
    ],
)
def test_why_takes_components_sections_globals_and_callees(example, name, expected, absent):
    why = acclab.apply(acclab.load(example), note_all).why(name)
    assert expected in why and absent not in why


def test_why_finds_an_argument_and_prefers_a_variable_to_a_value():
    body = "acc.serial {\n%n = arith.addi %arg0, %arg0 : i32\nacc.yield\n}"
    program = function(body, '%arg0: i32 {fir.bindc_name = "n"}')
    run = acclab.apply(program, "offload-livein-value-canonicalization")
    assert run.why("n").startswith("n (%arg0) stays a live-in of acc.serial")
    assert run.why("%n") == "No pass had reason to look at %n."


def test_why_finds_the_loads_of_a_variable():
    why = acclab.apply(acclab.load("relax_loop_invariants"), "flang-licm").why("tau")
    assert "fir.load (from tau) stays in acc.loop" in why


def test_an_op_has_the_names_of_its_variable_and_not_those_of_what_it_loads():
    program = function(VARIABLES + "fir.call @_QMmPstep() : () -> ()")
    assert names_of(defining(program, "%4")) == {"fir.coordinate_of", "%4", "grid", "grid%cells"}
    assert names_of(defining(program, "%1")) == {"fir.load", "%1"}
    assert names_of(ops(program, "fir.call")[0]) == {"fir.call", "@_QMmPstep", "step"}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["clout"], "did you mean 'cloud'"),
        (["gravity"], "did you mean 'box%gravity'"),
        (["zzzz"], "unknown variable, value or op 'zzzz'$"),
        (["dt", "pusch"], "unknown function 'pusch'; did you mean 'push'"),
        (["dt", "zzzz"], "unknown function 'zzzz'$"),
    ],
)
def test_an_unknown_name_gets_a_short_error(arguments, expected):
    run = acclab.apply(acclab.load("particles_derived_type"), DATA)
    with pytest.raises(acclab.Error, match=expected) as caught:
        run.why(*arguments)
    assert len(caught.value.message) < 120


@pytest.mark.parametrize("flags", [[], ["--split-input-file"]])
def test_opt_gives_an_examples_remarks_their_lines_and_prints_the_same_ir(capsys, flags):
    command = ["opt", "saxpy_implicit_data", f"--{DATA}", "--mlir-print-debuginfo", *flags]
    assert main(command) == 0
    plain = capsys.readouterr().out
    assert main([*command, "--remarks"]) == 0
    printed, remarks = capsys.readouterr()
    assert printed == plain
    assert 'loc("saxpy_implicit_data.fir":' in printed and '.f90":' not in printed
    assert f"saxpy_implicit_data.f90:10: remark: [Passed] {DATA}: %copyin = " in remarks


def test_opt_names_the_users_fortran_file(flang, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    text = "subroutine s(Dt)\n!$acc serial\nprint *, dt\n!$acc end serial\nend\n"
    (tmp_path / "mine.f90").write_text(text)
    assert main(["opt", "mine.f90", f"--{DATA}", "--remarks"]) == 0
    assert re.search(
        r"(?m)^mine.f90:2: remark: .* dt \(%\d+\) is a scalar", capsys.readouterr().err
    )


def test_an_expected_error_keeps_to_the_line_of_the_test_file(tmp_path):
    (path := tmp_path / "located.mlir").write_text("""
// RUN: acclab opt %s --outline-offload-regions --verify-diagnostics
func.func @f(%shape: !fir.shape<1>) {
  // expected-error @below {{!fir.shape<1>}}
  acc.serial {
    fir.call @use(%shape) : (!fir.shape<1>) -> ()
    acc.yield
  } loc("a.f90":40:1)
  return
}
""")
    assert [result.passed for result in run_file(path)] == [True]
