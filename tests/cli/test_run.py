"""`acclab run` and `load` on programs of several files, with macros, arguments and input."""

import io
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import acclab
from acclab.cli import main
from acclab.driver.documents import Document
from acclab.llvm.toolchain import find_tool
from acclab.passes import PASSES
from acclab.passes.analysis.statements import fortran_line


@pytest.fixture
def write(flang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text + "\n")
        return name

    return write


def printed(*files, **options):
    done = acclab.simulate(acclab.load(*files, **options))
    assert not done.findings
    return done.output.split()


FIELD = """module field
integer :: cells(N) = 1
!$acc declare copyin(cells)
contains
integer function twice(i)
!$acc routine seq
twice = 2 * cells(i)
end function
subroutine show
print *, [7, 8, 9]
end subroutine
end"""
MAIN = """use field
include 'scale.inc'
integer :: out(N)
!$acc parallel loop copyout(out)
do i = 1, N
out(i) = scale * twice(i)
end do
print *, sum(out), [1, 2, 3]
call show
end"""


def test_files_in_any_order_with_macros_and_folders(write, capfd):
    files = write("main.F90", MAIN), write("field.f90", FIELD)
    write("inc/scale.inc", "integer, parameter :: scale = 10")
    expected = ["160", "1", "2", "3", "7", "8", "9"]
    assert printed(*files, defines={"N": 8}, include="inc") == expected
    assert main(["run", files[1], "-DN=8", files[0], "-I", "inc"]) == 0
    assert capfd.readouterr().out.split() == expected


def test_fixed_and_free_form_share_a_common_block(write):
    short = write("a.f90", "common /c/ i\ncall add\nprint *, i\nend")
    long = write("b.f", "      subroutine add\n      common /c/ i, j\n      i = i + j\n      end")
    values = write("c.f90", "block data\ncommon /c/ i, j\ndata i, j /3, 4/\nend")
    assert printed(short, long, values) == printed(values, long, short) == ["7"]
    setter = write("d.f90", "subroutine add\ncommon /c/ i, j\nj = 5\ni = j\nend")
    assert printed(short, setter) == ["5"]


def test_a_macro_stays_in_its_file(write):
    first = write("a.F90", "#define K 1\nprint *, K\ncall other\nend")
    assert printed(first, write("b.F90", "subroutine other\nK = 2\nprint *, K\nend")) == ["1", "2"]


def test_an_old_module_file_is_not_used(flang, write):
    write("m.f90", "module m\ninteger, parameter :: k = 1\nend")
    subprocess.run([flang, "-fsyntax-only", "m.f90"], check=True)
    write("m.f90", "module m\ninteger, parameter :: k = 2\nend")
    assert printed(write("a.f90", "use m\nprint *, k\nend"), "m.f90") == ["2"]


def test_each_op_knows_its_file_and_line(write):
    write("x/wait.inc", "!$acc wait(1)")
    first = write("x/a.f90", "include 'wait.inc'\n!$acc wait(2)\nend")
    program = acclab.load(first, write("y/a.f90", "subroutine s\n\n!$acc wait(3)\nend"))
    lines = [fortran_line(op, program) for op in program.walk() if op.name == "acc.wait"]
    assert [(str(line), line.text) for line in lines] == [
        ("x/wait.inc:1", "!$acc wait(1)"),
        ("x/a.f90:2", "!$acc wait(2)"),
        ("y/a.f90:3", "!$acc wait(3)"),
    ]


def test_stored_ir_finds_the_fortran_beside_it(write, tmp_path):
    source = write("a.f90", "module m\ninteger k\nend\nuse m\n!$acc wait\nend")
    assert main(["opt", source, "--mlir-print-debuginfo", "-o", "a.fir"]) == 0
    assert "/tmp" not in Path("a.fir").read_text()
    program = acclab.load("a.fir")
    (wait,) = (op for op in program.walk() if op.name == "acc.wait")
    assert fortran_line(wait, program) == ("a.f90", 5, "!$acc wait")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.f90", "b.f90"], "both a.f90 and b.f90 define a main program"),
        (["a.f90", "two_devices"], "only Fortran files can be read together"),
        (["a.f90", "missing.f90"], "cannot read missing.f90"),
        (["a.f90", "-D8=N"], "cannot define '8=N'"),
        (["two_devices", "-DN"], "macros are for Fortran"),
        (["a.f90", "c.f90"], "c.f90:2:"),
    ],
)
def test_a_wrong_command_says_why(write, capfd, arguments, message):
    write("a.f90", "end")
    write("b.f90", "end")
    write("c.f90", "subroutine s\nuse absent\nend")
    assert main(["run", *arguments]) == 1
    assert message in capfd.readouterr().err


def test_arguments_and_input_reach_the_program(write, capfd, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("41\n"))
    text = "character(9) s\ncall get_command_argument(1, s)\nread *, i\nprint *, s, i + 1\nend"
    assert main(["run", write("a.f90", text), "--", "--help", "more"]) == 0
    assert capfd.readouterr().out.split() == ["--help", "42"]


def test_a_file_may_follow_the_two_dashes(capfd):
    assert main(["run", "--", "two_devices"]) == 0
    assert capfd.readouterr().out.split() == ["42"]


def test_output_comes_before_the_end_and_ctrl_c_stops_the_run(write):
    source = write("a.f90", "print *, 'started'\ndo\nend do\nend")
    command = [sys.executable, "-m", "acclab", "run", source, "--max-steps", "1000000000"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        assert process.stdout.readline() == " started\n"
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130


RETURNS = """func.func @main() -> i32 {
  %two = arith.constant 2 : i32
  %six = arith.constant 6 : i32
  %sum = arith.addi %two, %six : i32
  return %sum : i32
}"""


def test_the_pass_that_changes_the_result_is_named(tmp_path, capfd, monkeypatch):
    def drop_add(rewriter):
        for op in rewriter.module.walk():
            if op.name == "arith.addi":
                rewriter.replace(op, op.operands[:1], "it is wrong")

    (broken,) = acclab.apply(acclab.parse(RETURNS), drop_add).passes
    monkeypatch.setitem(PASSES, broken.name, broken)
    path = tmp_path / "sum.mlir"
    path.write_text(RETURNS)
    assert main(["run", str(path), "--cse"]) == 0
    assert capfd.readouterr().err == "returned 8\n"
    assert main(["run", str(path), "--cse", f"--{broken.name}", "--cse"]) == 1
    blamed, returned = capfd.readouterr().err.splitlines()
    assert blamed.split()[:2] == ["miscompiled:", broken.name]
    assert returned == "returned 2"


def test_a_fix_that_is_taken_away_shows_its_damage_without_advice(capfd):
    run = acclab.apply(
        acclab.load("two_devices"), "acc-to-llvm", acclab.RULES.without("wait-devnum")
    )
    (finding,) = acclab.simulate(run.result).findings
    assert main(["run", "two_devices", "--acc-to-llvm", "--without", "wait-devnum"]) == 0
    errors = capfd.readouterr().err
    assert finding.headline in errors and finding.advice not in errors
    assert "\nmiscompiled: acc-to-llvm " in errors


@pytest.mark.slow
def test_a_pass_is_not_blamed_for_the_clock_or_the_input(write, capfd, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("4\n"))
    text = "integer a(4)\nread *, i\na(i) = 1\na(i) = a(i) + a(i)\ncall system_clock(n)\nprint *, n\nend"
    assert main(["run", write("a.f90", text), "--cse"]) == 0
    assert capfd.readouterr().err.startswith("note:")


@pytest.mark.slow
def test_flang_is_the_named_one_or_the_builds_or_any_on_path(write, flang, capfd, monkeypatch):
    source = write("a.F90", "print *, MARK\nend")
    for name, mark in (("new/flang", 1), ("path/flang-23", 2), ("path/flang-9", 3)):
        Path(write(name, f'#!/bin/sh\nexec {flang} "$@" -DMARK={mark}')).chmod(0o755)
    Path(write("new/fir-opt", f'#!/bin/sh\nexec {find_tool("fir-opt")} "$@"')).chmod(0o755)
    assert main(["run", source, "--flang", "new/flang"]) == 0
    assert main(["run", source, "--llvm-pass=cse", "--llvm-tool", "new/fir-opt"]) == 0
    assert capfd.readouterr().out.split() == printed(source, flang="new") * 2 == ["1", "1"]
    with pytest.raises(acclab.Error) as refusal:
        acclab.load(source, flang="old/flang")
    assert refusal.value.code == "no-tool"
    monkeypatch.setenv("PATH", str(Path("path").absolute()))
    assert printed(source) == ["2"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "has_openmp"),
    [
        ("!$acc parallel loop|!$omp parallel do|do i = 1, 2|end do", False),
        ("!$omp target teams &|!$omp distribute|!$acc kernels loop|do i = 1, 2|end do", False),
        ("!$acc parallel loop|do i = 1, 2|!$omp simd|do j = 1, 2|end do|end do", False),
        ("!$acc kernels|!$omp parallel do|do i = 1, 2|end do|!$acc end kernels", False),
        ("!$acc parallel loop|do i = 1, 2|end do|!$omp parallel do|do j = 1, 2|end do", True),
    ],
)
def test_a_loop_with_both_kinds_of_directive_is_openacc(write, lines, has_openmp):
    program = acclab.load(write("a.f90", lines.replace("|", "\n") + "\nend"))
    dialects = {op.name.partition(".")[0] for op in program.walk()}
    assert ("acc" in dialects, "omp" in dialects) == (True, has_openmp)


def test_pasted_fortran_is_preprocessed(flang):
    text = "#ifdef _OPENACC\nprint *, 1\n#else\nprint *, 2\n#endif\nend"
    assert acclab.simulate(Document("pasted", text).read()).output.split() == ["1"]
