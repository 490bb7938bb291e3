"""`acclab lit`: RUN lines, sections, FileCheck, diagnostics, and what a test may not do."""

import pytest

import acclab
from acclab.cli import main
from acclab.course.lit import lit, passes_of
from acclab.ir import print_ir
from acclab.passes import PASSES, Pass
from acclab.testing.lit import frontend, run_text

TWINS = """
// CHECK-LABEL: func.func @twins
// CHECK: return %[[ONE:.*]], %[[ONE]] :
func.func @twins() -> (i32, i32) {
  %a = arith.constant 1 : i32
  %b = arith.constant 1 : i32
  return %a, %b : i32, i32
}
"""
WRONG = TWINS.replace("twins", "wrong").replace("%b = arith.constant 1", "%b = arith.constant 2")
BROKEN = """
func.func @broken() -> i32 {
  // expected-error@+1 {{%missing}}
  return %missing : i32
}
"""
CLAUSE = """
func.func @clause(%a: memref<4xf32>) {
  // CHECK: acc.copyin varPtr(%arg0 : memref<4xf32>) dataClause(acc_copy) name("a") -> memref<4xf32>{{$}}
  %0 = acc.copyin varPtr(%a : memref<4xf32>) -> memref<4xf32> {dataClause = #acc<data_clause acc_copy>, name = "a"}
  return
}
"""
MARK = "// -----\n"
CHECKED = "| FileCheck %s"
SPLIT = f"mlir-opt %s -cse -split-input-file {CHECKED}"


def results(run, body=TWINS, **options):
    return run_text("".join(f"// RUN: {line}\n" for line in run.split("\n")) + body, **options)


def statuses(run, body=TWINS, **options):
    return [each.status for each in results(run, body, **options)]


@pytest.mark.parametrize(
    "run",
    [
        f"mlir-opt %s -cse {CHECKED}",
        f"fir-opt --cse < %s 2>&1 {CHECKED}",
        f"mlir-opt %s \\\n --pass-pipeline='builtin.module(func.func(cse))' {CHECKED}",
        f"cat %s | mlir-opt -mlir-print-op-generic | mlir-opt -cse {CHECKED}",
        "mlir-opt %s -cse -o %t\nFileCheck %s --input-file=%t",
        "mlir-opt %s -cse > %t.out && FileCheck %s < %t.out",
        "mlir-opt %s -cse > %t\nmlir-opt %t -cse | diff %t - && FileCheck %s < %t",
        "acclab opt %s --llvm 22 --cse | filecheck %s",
    ],
)
def test_run_lines(run):
    assert statuses(run) == ["passed"]
    assert statuses(run, WRONG) == ["failed"]


def test_each_run_line_has_its_own_prefixes():
    body = TWINS + "// PLAIN: return %c1_i32, %c1_i32_0\n"
    run = f"mlir-opt %s {CHECKED} -check-prefix PLAIN\nmlir-opt %s {CHECKED} --check-prefixes=CHECK,PLAIN"
    assert statuses(run, body) == ["passed", "failed"]
    assert statuses(f"mlir-opt %s -cse {CHECKED} --check-prefix=TYPO") == ["failed"]


def test_a_failure_names_its_section_and_line_and_keeps_the_run():
    first, second = results(SPLIT, MARK + TWINS + MARK + WRONG)
    assert first.passed
    assert (second.status, second.symbol) == ("failed", "@wrong")
    assert "test.mlir:14" in second.reason
    assert "arith.constant 2" in second.output
    assert [stage.name for stage in second.run.stages] == ["input", "cse"]


def test_a_section_without_checks_passes_only_with_its_file():
    bare = "func.func @bare() {\n  return\n}\n"
    _, second = results(SPLIT, TWINS + MARK + bare)
    assert (second.status, second.code) == ("passed", "no-checks")
    assert statuses(SPLIT, WRONG + MARK + bare) == ["failed", "unsupported"]


def test_a_file_fails_if_it_does_as_a_whole():
    first = TWINS + "// CHECK-NOT: arith.constant 2\n"
    second = "func.func @f() -> i32 {\n%a = arith.constant 2 : i32\nreturn %a : i32\n}\n"
    found = results(SPLIT, first + MARK + second + "// CHECK: return\n")
    assert [each.status for each in found] == ["passed", "passed", "failed"]


def test_not():
    body = BROKEN + "// CHECK: error: {{.*}}%missing\n"
    assert statuses(f"not mlir-opt %s 2>&1 {CHECKED}", body) == ["passed"]
    assert statuses(f"not mlir-opt %s {CHECKED}", body) == ["failed"]
    assert statuses(f"mlir-opt %s 2>&1 {CHECKED}", body) == ["failed"]
    assert statuses("not mlir-opt %s") == ["failed"]


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("@+1", " @below", "passed"),
        ("error@+1 {{%missing}}", "error-re@+1 {{%m{{[a-z]+}}g}}", "passed"),
        ("@+1", "@-1", "failed"),
        ("{{%missing}}", "{{other words}}", "failed"),
        ("expected-error", "nothing", "failed"),
        ("return %missing", "%a = arith.constant 1 : i32\nreturn %a", "failed"),
        ("expected-error", "expected-remark", "unsupported"),
    ],
)
def test_diagnostics(old, new, status):
    run = "mlir-opt %s -split-input-file -verify-diagnostics"
    assert statuses(run, TWINS + MARK + BROKEN.replace(old, new)) == ["passed", status]


@pytest.mark.parametrize(
    ("run", "lacking"),
    [
        (f"mlir-opt %s -no-such-pass {CHECKED}", "no-such-pass"),
        ("not mlir-opt %s -no-such-pass", "no-such-pass"),
        ("mlir-opt %s -cse=depth=2", "depth"),
        (f"tco %s {CHECKED}", "tco"),
        (f"%flang %s {CHECKED}", "%flang"),
        ("%flang_fc1 -load plugin.so %s", "-load"),
        ("bbc %s -o ../out.mlir", "../out.mlir"),
        ("bbc %s -J=modules", "-J"),
        ("rm -rf %t && mlir-opt %s", "rm"),
        ("mlir-opt %S/other.mlir", "%S"),
        ("mlir-opt %s ; mlir-opt %s", ";"),
        ("mlir-opt $(cat %s)", "shell"),
        ("mlir-opt '%s", "shell"),
        ("mlir-opt %s |", "missing"),
        ("acclab run %s", "acclab run"),
        ("mlir-opt %s\n// REQUIRES: asserts", "asserts"),
        ("mlir-opt %s\n// XFAIL: *", "XFAIL"),
    ],
)
def test_unsupported_says_what_is_lacking(run, lacking):
    (result,) = run_text(f"// RUN: {run}\n{TWINS}")
    assert result.status == "unsupported"
    assert lacking in result.reason


FORTRAN = """
! CHECK: acc.firstprivate {{.*}} name = "count"
subroutine tally(count)
  integer :: count
  !$acc serial
  count = count + 1
  !$acc end serial
end subroutine
"""


def fortran_result(tool, passes):
    run = f"{tool} -fopenacc -emit-hlfir %s -o - | fir-opt {passes} {CHECKED}"
    (result,) = run_text(f"! RUN: {run}\n{FORTRAN}", "tally.f90")
    return result


@pytest.mark.parametrize(
    "tool", ["%bbc", "%flang_fc1", "rm -rf %t && mkdir %t && cd %t && \\\n! RUN: bbc"]
)
def test_a_test_may_start_from_fortran(flang, tool):
    if "bbc" in tool and not frontend.find_tool("bbc"):
        pytest.skip("needs bbc on PATH")
    assert fortran_result(tool, "--acc-implicit-data").passed
    assert fortran_result(tool, "--cse").status == "failed"


def test_fortran_is_unsupported_without_llvm(monkeypatch):
    monkeypatch.setattr(frontend, "find_tool", lambda *_: None)
    result = fortran_result("bbc", "--cse")
    assert (result.status, result.code) == ("unsupported", "no-tool")


def test_a_failure_beside_an_unknown_op_is_unsupported():
    (result,) = results(SPLIT, WRONG.replace("  %a =", '  "new.op"() : () -> ()\n  %a ='))
    assert (result.status, result.code) == ("unsupported", "unknown-op")
    assert "new.op" in result.reason


@pytest.mark.parametrize(
    "run",
    [
        "touch {out}",
        "mlir-opt %s > {out}",
        "mlir-opt %s 2> {out}",
        "mlir-opt %s -o {out}",
        "mlir-opt %s --load-pass-plugin={plugin}",
        "mlir-opt %s --load-pass-plugin %s",
        "mlir-opt %s -load-p=%s",
        "acclab opt %s --llvm-pass=cse --llvm-tool=touch",
    ],
)
def test_a_test_writes_nothing_outside_and_loads_no_code(run, tmp_path):
    out, plugin = tmp_path / "out", tmp_path / "plugin.py"
    plugin.write_text(f"open({str(out)!r}, 'w').close()")
    assert statuses(run.format(out=out, plugin=plugin)) == ["unsupported"]
    assert not out.exists()


def test_newer_syntax():
    (result,) = results(f"mlir-opt %s {CHECKED}", CLAUSE)
    assert result.code == "newer-syntax"
    assert statuses(f"mlir-opt %s {CHECKED}", CLAUSE, newer_syntax=True) == ["passed"]


def test_newer_syntax_reads_back_the_same():
    program = acclab.load("matmul_gang_worker_vector")
    text = print_ir(program, newer=True)
    assert "} inclusiveUpperbound(array<i1: true>) independent\n" in text
    assert 'fir.alloca i32 <{bindc_name = "i"' in text
    assert print_ir(acclab.parse(text)) == print_ir(program)
    nvidia = "attributes {seq = [#acc.device_type<nvidia>]}"
    other = acclab.parse(text.replace(") independent\n", f") independent {nvidia}\n"))
    assert f") independent {nvidia}" in print_ir(other, newer=True)


def test_a_real_build(mlir_opt, tmp_path):
    run = SPLIT.replace("-cse", "-canonicalize")
    assert statuses(run, TWINS + MARK + WRONG, build=mlir_opt) == ["passed", "failed"]
    assert statuses("not mlir-opt %s -no-such-pass", build=mlir_opt) == ["unsupported"]
    assert statuses(f"mlir-opt %s -o {tmp_path}/out", build=mlir_opt) == ["unsupported"]


def test_the_command(tmp_path, capsys):
    (tmp_path / "good.mlir").write_text(f"// RUN: {SPLIT}\n{TWINS}")
    assert main(["lit", str(tmp_path)]) == 0
    (tmp_path / "a bad one.fir").write_text(f"// RUN: {SPLIT}\n{WRONG}")
    (tmp_path / "no_run.mlir").write_text(TWINS)
    assert main(["lit", str(tmp_path), "--explore", str(tmp_path / "pages")]) == 1
    assert capsys.readouterr().out.endswith("1 passed, 1 failed, 1 unsupported\n")
    (page,) = (tmp_path / "pages").iterdir()
    assert "wrong" in page.read_text()
    assert main(["lit", str(tmp_path / "no_run.mlir")]) == 1
    assert main(["lit", str(tmp_path / "absent")]) == 1
    assert "there is no file" in capsys.readouterr().err


def test_own_passes_are_for_one_test_only():
    own = Pass("transform-twins", PASSES["cse"].function)
    idle = Pass("cse", lambda rewriter: None)
    for flags in ("--transform-twins", "--pass-pipeline='builtin.module(cse)'"):
        run = f"mlir-opt %s {flags} {CHECKED}"
        assert statuses(run, passes=[own]) == ["passed"]
    assert statuses(run, passes=[idle]) == ["failed"]
    assert statuses(run) == ["passed"]
    assert own.name not in PASSES


def test_a_lesson_needs_every_run_line_to_pass():
    test = f"// RUN: {SPLIT}\n{TWINS}"
    assert lit(test).passed
    assert lit(test).output.count("arith.constant") == 1
    failed = lit(f"{test}// RUN: acclab opt %s {CHECKED}\n")
    assert not failed.passed
    assert failed.output.count("arith.constant") == 2


@pytest.mark.parametrize(
    ("head", "code"),
    [
        ("", "no-run-line"),
        ("// RUN: acclab opt %s --cse", "no-checks"),
        (f"// RUN: acclab opt %s --no-such-pass {CHECKED}", "unknown-name"),
        (f"// RUN: tco %s {CHECKED}", "run-line"),
        (f"// RUN: acclab opt %s --stops {CHECKED}", "stopped"),
    ],
)
def test_in_a_lesson_a_test_that_cannot_run_neither_passes_nor_fails(head, code):
    def stops(rewriter):
        raise acclab.Error("it stops", code="stopped")

    with pytest.raises(acclab.Error) as caught:
        lit(f"{head}\n{TWINS}", stops)
    assert caught.value.code == code


def test_the_passes_that_a_test_names():
    flags = (
        "--mine=a=1 --without convert-remat -cse -o - --pass-pipeline 'builtin.module(cse,x{b=2})'"
    )
    assert passes_of(f"// RUN: acclab opt %s {flags} {CHECKED} --allow-empty") == [
        "mine",
        "cse",
        "x",
    ]
