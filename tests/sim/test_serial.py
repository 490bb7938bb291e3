"""The comparison with the serial program: it names Flang's faults, and never blames it for a right run."""

import io

import pytest

import acclab
from acclab.cli import main
from acclab.sim.judge import differ_by_rounding

HEAD = """integer :: a(8), b(3, 4), i, j, k, n, t
integer, allocatable :: w(:)
real :: x(8), s
a = [(i, i = 1, 8)]; b = 1; x = -a; s = -99; n = 10; t = 5; k = 1; i = 0; j = 0
"""
COMMON = """real p(4)
common /state/ p
p = 1
{before}
call step
{after}
print *, int(sum(p))
end
subroutine step
real p(4)
common /state/ p
!$acc declare {clause}(/state/)
!$acc parallel loop
do i = 1, 4
p(i) = p(i) + 2
end do
"""

# The code of the note, the right output, and the program. A `|` ends a line.
MISCOMPILED = {
    "max": (
        "max-identity",
        "-1",
        "!$acc parallel loop reduction(max:s)|do i = 1, 8|s = max(s, x(i))|end do|print *, int(s)",
    ),
    "index": (
        "lost-index",
        "32",
        "!$acc parallel loop|do i = 1, 8|do k = 1, 3|a(i) = 0|end do|a(i) = k|end do|print *, sum(a)",
    ),
    "bound": (
        "lower-bound",
        "72",
        "allocate(w(0:1))|!$acc parallel loop private(w)|do i = 1, 8|w(0) = i|w(1) = i"
        "|a(i) = w(0) + w(1)|end do|print *, sum(a)",
    ),
    "bound of a firstprivate": (
        "lower-bound",
        "16",
        "allocate(w(0:3))|w = [1, 2, 3, 4]|!$acc parallel loop firstprivate(w)|do i = 1, 8"
        "|a(i) = w(1)|end do|print *, sum(a)",
    ),
    "force": (
        "collapse-force",
        "30",
        "n = 0|!$acc parallel loop collapse(force:2) private(t) reduction(+:n)|do j = 1, 4|t = j"
        "|do i = 1, 3|n = n + t|end do|end do|print *, n",
    ),
    "force in a region": (
        "collapse-force",
        "42",
        "!$acc parallel|!$acc loop gang vector collapse(force:2) private(t)|do j = 1, 4|t = j"
        "|do i = 1, 3|b(i, j) = b(i, j) + t|end do|end do|!$acc end parallel|print *, sum(b)",
    ),
    "mask against a race": (
        "lost-mask",
        "48",
        "!$acc parallel loop|do concurrent (i = 2:7, mod(i, 2) == 0)|a(i) = a(i - 1) + a(i + 1)"
        "|end do|print *, sum(a)",
    ),
    "mask against a fault": (
        "lost-mask",
        "9",
        "!$acc kernels|do concurrent (i = 1:3, j = 1:4, i /= j)|b(i, j) = abs(i - j) / abs(i - j) + 1"
        "|end do|!$acc end kernels|print *, sum(b) - 12",
    ),
}
DECLARED = {
    "present": COMMON.format(
        before="!$acc enter data copyin(/state/)",
        after="!$acc exit data copyout(/state/)",
        clause="present",
    ),
    "copy": COMMON.format(before="", after="", clause="copy"),
}
# The code of the verdict, and a right program.
RIGHT = {
    "plain": ("same", "!$acc parallel loop|do i = 1, 8|a(i) = 2 * i|end do|print *, a"),
    "rounding": (
        "same",
        "!$acc parallel loop reduction(+:s)|do i = 1, 8|s = s + 1 / x(i)|end do|print *, s",
    ),
    "harmless max": (
        "same",
        "!$acc parallel loop reduction(max:s)|do i = 1, 8|s = max(s, -x(i))|end do|print *, s",
    ),
    "harmless force": (
        "same",
        "!$acc parallel loop collapse(force:2) private(t)|do j = 1, 4|t = j|do i = 1, 3"
        "|b(i, j) = t|end do|end do|print *, b",
    ),
    "cancellation": (
        "parallel",
        "s = 1e8|!$acc parallel|!$acc loop reduction(+:s)|do i = 1, 800|s = s + 1|end do"
        "|!$acc end parallel|print *, s - 1e8",
    ),
    "gangs by reduction": (
        "parallel",
        "!$acc parallel num_gangs(3) reduction(+:n)|n = n + 1|!$acc end parallel|print *, n",
    ),
    "gangs by atomic": (
        "parallel",
        "!$acc parallel num_gangs(3) copy(n)|!$acc atomic|n = n + 1|!$acc end parallel|print *, n",
    ),
    "gangs beside a harmless fault": (
        "parallel",
        "!$acc parallel loop reduction(max:s)|do i = 1, 8|s = max(s, -x(i))|end do"
        "|!$acc parallel num_gangs(2)|print *, 1|!$acc end parallel",
    ),
    "order": (
        "parallel",
        "!$acc parallel loop gang(static:1) copy(n)|do i = 1, 8|!$acc atomic capture|n = n + 1"
        "|a(i) = n|!$acc end atomic|end do|print *, a",
    ),
    "partial sums": (
        "parallel",
        "!$acc serial|!$acc loop reduction(+:n)|do i = 1, 8|n = n + i|a(i) = n|end do"
        "|!$acc end serial|print *, a",
    ),
    "overwritten copy": (
        "parallel",
        "!$acc serial reduction(+:n)|n = 1|!$acc end serial|print *, n",
    ),
    "another operator": (
        "parallel",
        "!$acc serial reduction(+:n)|n = 2 * n + 1|!$acc end serial|print *, n",
    ),
    "private": (
        "parallel",
        "!$acc parallel loop private(t)|do i = 1, 8|t = i|a(i) = t|end do|print *, t",
    ),
    "firstprivate": (
        "parallel",
        "!$acc parallel loop gang firstprivate(a)|do i = 1, 3|a(1) = i|b(i, 1) = a(1)|end do|print *, a",
    ),
    "indices": (
        "parallel",
        "!$acc parallel loop collapse(2)|do j = 4, 1, -1|do i = 1, 3, 2|do k = 1, 2|b(i, j) = k"
        "|end do|end do|end do|print *, i, j",
    ),
    "indices of two kinds": (
        "parallel",
        "block|integer(8) q|integer(2) r|q = 0|r = 0|!$acc parallel loop collapse(2)|do q = 1, 4"
        "|do r = 1, 3|b(r, q) = 2|end do|end do|print *, q, r|end block",
    ),
    "indices of empty loops": (
        "parallel",
        "!$acc parallel loop collapse(3)|do j = 1, 4|do i = 11, n|do k = 7, 9|b(i, j) = k|end do"
        "|end do|end do|print *, i, j, k",
    ),
    "concurrent index": (
        "parallel",
        "!$acc parallel loop private(t)|do concurrent (i = 1:8)|t = i|a(i) = t|end do|print *, i, t",
    ),
    "chosen device": (
        "parallel",
        "!$acc set device_type(nvidia)|!$acc parallel num_gangs(2)|print *, 1|!$acc end parallel",
    ),
    "address": (
        "address",
        "!$acc parallel loop|do i = 1, 8|a(i) = 0|end do|allocate(w(1))|print *, loc(w)",
    ),
    "call in a clause": (
        "call-in-clause",
        "!$acc wait(next())|print *, n|contains|integer function next()|n = n + 1|next = n|end function",
    ),
    "clock": ("clock", "!$acc wait|call system_clock(n)|print *, n"),
    "conditional": ("conditional", "!$acc wait|#ifdef _OPENACC|print *, 1|#endif"),
    "runtime": (
        "runtime",
        "block|use openacc|!$acc serial copy(n)|if (acc_on_device(acc_device_not_host)) n = 1"
        "|!$acc end serial|end block|print *, n",
    ),
    "openmp": (
        "openmp",
        "!$acc wait|!$omp parallel private(n)|n = 1|!$omp end parallel|print *, n",
    ),
}


@pytest.fixture
def write(flang, tmp_path):
    def write(body, head=HEAD):
        path = tmp_path / "case.F90"
        path.write_text(head + body.replace("|", "\n") + "\nend\n")
        return path

    return write


def assert_miscompiled(path, code, right):
    done = acclab.simulate(acclab.load(path))
    assert (done.miscompiled, done.status, done.findings) == (True, 1, [])
    assert done.serial.serial_output.split() == [right]
    assert code in [note.code for note in done.notes]


@pytest.mark.slow
@pytest.mark.parametrize("name", MISCOMPILED)
def test_a_fault_of_flangs_is_told_in_place_of_findings(write, name):
    code, right, body = MISCOMPILED[name]
    assert_miscompiled(write(body), code, right)


@pytest.mark.slow
@pytest.mark.parametrize("clause", DECLARED)
def test_a_declared_common_block(write, clause):
    assert_miscompiled(write(DECLARED[clause], head=""), "common-block", "12")


@pytest.mark.slow
@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_is_the_same_or_not_compared(write, name):
    code, body = RIGHT[name]
    done = acclab.simulate(acclab.load(write(body)))
    assert (done.findings, done.status, done.miscompiled) == ([], 0, False)
    assert done.serial.verdict.code == code
    assert done.serial.verdict.same == (code == "same")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edit", "compiled"),
    [
        ("s/arith.subi/arith.addi/", " 65\n"),
        ("/recipe/,/combiner/s/constant 1 /constant 0 /", " 0\n"),
    ],
)
def test_a_fault_that_nobody_listed(write, flang, tmp_path, edit, compiled):
    faulty = tmp_path / "faulty-flang"
    faulty.write_text(
        f'#!/bin/sh\ncase "$*" in *-fopenacc*) {flang} "$@" | sed "{edit}";;\n'
        f'*) {flang} "$@";; esac\n'
    )
    faulty.chmod(0o755)
    path = write(
        "read *, n|k = 8|!$acc serial reduction(*:n)|n = n * (k - 5)|!$acc end serial|print *, n",
        head="",
    )
    done = acclab.simulate(acclab.load(path, flang=faulty), stdin=io.StringIO("5\n"))
    assert (done.miscompiled, done.notes) == (True, [])
    assert (done.serial.serial_output, done.serial.compiled_output) == (" 15\n", compiled)
    assert "Miscompiled" in str(done._repr_mimebundle_())


@pytest.mark.slow
def test_a_mistake_beside_a_fault_of_flangs_is_still_found(write):
    body = MISCOMPILED["max"][2] + "|!$acc serial copyin(a)|a(1) = 0|!$acc end serial|print *, a"
    done = acclab.simulate(acclab.load(write(body)))
    assert [finding.kind for finding in done.findings] == ["stale"]
    assert done.serial is None


@pytest.mark.slow
@pytest.mark.parametrize("passes", [[], ["--cse"]])
def test_the_command_blames_flang_and_not_the_user(write, capfd, passes):
    assert main(["run", str(write(MISCOMPILED["mask against a race"][2])), *passes]) == 1
    lines = capfd.readouterr().err.splitlines()
    assert [line.partition(":")[0] for line in lines if line[0] != " "] == ["note", "miscompiled"]


@pytest.mark.parametrize(
    ("was", "now", "is_rounding"),
    [
        (" 1.0000001 ok", "  .9999999 ok", True),
        ("1.E+08", "100000010.", True),
        ("20.0", "20.1", False),
        ("1000000", "1000001", False),
        ("1.00000000000001", "1.00000100000001", False),
        ("1.0 ok", "1.0 bad", False),
        ("1.0 2.0", "1.0", False),
    ],
)
def test_rounding(was, now, is_rounding):
    assert differ_by_rounding(was, now) == is_rounding
