"""Stale and unset copies, queues and members: each mistake beside its fix, in Fortran.

In a case, a line that starts with `-` is only in the wrong program, and one with `+` only in the
right one. The finding must point at each line that ends with `! here`.
"""

import pytest

import acclab

HEAD = """module shared
real :: gain
!$acc declare create(gain)
type box
real, pointer :: p(:) => null()
real, allocatable :: v(:)
end type
contains
subroutine leak(clean)
logical :: clean
real :: work(4)
!$acc enter data create(work)
!$acc exit data delete(work) if(clean)
end subroutine
subroutine declared()
real, allocatable :: local(:)
!$acc declare create(local)
allocate(local(4))
end subroutine
end module
program main
use shared
real, target :: a(4), b(4)
real, allocatable :: h(:), g(:)
type(box) :: c
integer :: i, n
a = 1; b = 2; n = 4
"""


def fortran(body, leave_out="-"):
    """`@` stands for the sentinel, and `{...}` for a serial construct with the clauses before it."""
    lines = []
    for line in body.strip().splitlines():
        if not (line := line.strip()).startswith(leave_out):
            lines.append(line.lstrip("+-"))
    text = "\n".join(lines).replace(" {", "\n").replace("}", "\n@end serial")
    return HEAD + text.replace("@", "!$acc ") + "\nend program\n"


@pytest.fixture
def simulate(flang, tmp_path):
    def run(text):
        (path := tmp_path / "case.f90").write_text(text)
        return acclab.simulate(acclab.load(path))

    return run


MISTAKES = {
    "an inner copyout moves nothing": """stale a
        @data copyin(a)
        @serial copyout(a) {a(2) = 5 ! here}
        +@update self(a)
        print *, a(2) ! here
        @end data""",
    "copyout overwrites the host's write": """stale a
        @data copy(a)
        a(1) = 7 ! here
        +@update device(a)
        @end data ! here
        print *, a ! here""",
    "update device overwrites the kernel's write": """stale a
        @data copy(a)
        @serial {a(1) = 5 ! here}
        +@update self(a)
        @update device(a) ! here
        @end data
        print *, a(1) ! here""",
    "an old value goes through a copy": """stale h
        h = a
        @enter data copyin(h)
        @serial {h(1) = 5 ! here}
        +@update self(h)
        g = h ! here
        print *, sum(g)
        @exit data delete(h)""",
    "a declared global is never sent": """stale gain
        gain = 3
        +@update device(gain)
        @serial copy(a) {a(1) = gain ! here}""",
    "a kernel reads what an earlier one lost": """stale a
        -@serial copyin(a) {a(1) = 5 ! here}
        +@serial copy(a) {a(1) = 5}
        @serial copyin(a) copy(b) {b(1) = a(1) ! here}""",
    "create is not zero": """uninitialized a
        -@serial create(a) {b(1) = a(1) ! here}
        +@serial create(zero: a) {b(1) = a(1)}""",
    "the host reads what a queued kernel will change": """stale a
        @data copy(a)
        @serial async(1) {a(1) = 5 ! here}
        +@update self(a) wait(1)
        print *, a(1) ! here
        @wait
        @end data""",
    "two queues write": """queue-race a
        @data copy(a)
        @serial async(1) {a(1) = 5 ! here}
        +@wait(1) async(2)
        @serial async(2) {a(1) = 6 ! here}
        @wait
        @end data""",
    "an unset read is put down to the missing wait": """queue-race a
        @data create(a) copy(b)
        @serial async(1) {a(1) = 5 ! here}
        +@wait(1)
        @serial {b(1) = a(1) ! here}
        @wait
        @end data""",
    "a region ends before its kernel": """queue-race a
        @enter data copyin(b)
        @data copyin(a)
        @serial async(1) {b(1) = a(1) ! here}
        +@wait
        @end data ! here
        @wait""",
    "nothing ever waits": """stale a
        @data copy(a)
        @serial async {a(1) = 5 ! here}
        +@wait
        @end data ! here
        print *, a
        stop""",
    "the host frees what a queue will fill": """queue-race h
        h = a
        @serial copy(h) async(1) {h(1) = 5}
        +@wait(1)
        deallocate(h) ! here""",
    "an assignment reallocates a mapped array": """lifetime h
        h = a(1:2)
        @enter data copyin(h) ! here
        +@exit data delete(h)
        h = b ! here""",
    "a local outlives its procedure on the device": """lifetime work
        -call leak(.false.)
        +call leak(.true.)""",
    "a queued kernel follows an old pointer": """lifetime c%p
        c%p => a
        @enter data copyin(c, a, b)
        @enter data attach(c%p)
        c%p => b ! here
        +@enter data attach(c%p)
        @serial present(c) async(1) {c%p(1) = 5 ! here}
        c%p => a
        @wait""",
    "a new target starts the attach count again": """host-address c%p
        c%p => a
        @enter data copyin(c, a, b)
        @enter data attach(c%p)
        c%p => b
        +@enter data attach(c%p)
        @enter data attach(c%p)
        @exit data detach(c%p)
        @serial present(c) {c%p(1) = 5 ! here}""",
    "a member is mapped before its parent": """host-address c%v
        c%v = a
        +@enter data copyin(c)
        @enter data copyin(c%v)
        -@enter data copyin(c) ! here
        @serial present(c) {c%v(1) = 5 ! here}""",
    "the data has left": """not-present a
        @enter data copyin(a)
        -@exit data delete(a) ! here
        @update self(a) ! here""",
    "the section is too short": """out-of-bounds a
        -@data copy(a(1:3)) ! here
        +@data copy(a(1:4))
        @serial present(a(1:3)) {a(n) = 5 ! here}
        @end data""",
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_one_finding_and_its_fix_has_none(name, simulate):
    expected, _, body = MISTAKES[name].partition("\n")
    (finding,) = simulate(wrong := fortran(body, leave_out="+")).findings
    assert [finding.kind, finding.variable] == expected.split()
    lines = enumerate(wrong.splitlines(), 1)
    marked = {str(number) for number, line in lines if line.endswith("! here")}
    assert marked <= {site.place.rpartition(":")[2] for site in finding.sites}
    assert simulate(fortran(body)).findings == []


CORRECT = {
    "both sides set the same value": """0
        @data copyin(a)
        a = 0
        @serial {a = 0}
        @end data
        print *, int(sum(a))""",
    "the host refills a buffer that a queued kernel has on the device": """7
        @data copy(b) create(a)
        do i = 1, 2
        a = i
        @wait
        @update device(a)
        @serial async(1) {b(1) = b(1) + a(1); a(1) = 2 * a(1); b(2) = a(1)}
        enddo
        @wait
        @end data
        print *, int(b(1) + b(3))""",
    "the host reads a snapshot while the next step runs": """5
        @data copy(a)
        @serial {a(1) = 5}
        @update self(a)
        @serial async(1) {a(1) = 6}
        print *, int(a(1))
        @wait
        @end data""",
    "a declared allocatable ends with its procedure": """4
        call declared()
        print *, n""",
    "queues share an input and split an output": """6
        @data copy(b)
        @serial async(1) {b(1) = a(1)}
        @serial async(2) {b(2) = a(1)}
        @wait
        @end data
        print *, int(sum(b))""",
    "queues update a counter atomically": """6
        @data copy(n)
        do i = 1, 2
        @serial async(i) present(n) {@atomic update
        n = n + 1}
        enddo
        @wait
        @end data
        print *, n""",
    "a queued kernel reads the host's loop counter": """7
        @data copy(a)
        do i = 1, 3
        @kernels async(1)
        a(1) = a(1) + i
        @end kernels
        enddo
        @wait
        @end data
        print *, int(a(1))""",
    "order passes through a third queue": """5
        @data copy(a, b)
        @serial async(1) {a(1) = 5}
        @wait(1) async(2)
        @serial async(3) wait(2) {b(1) = a(1)}
        @wait(3)
        @end data
        print *, int(b(1))""",
    "unset bytes are copied and never used": """5
        @serial copyout(h) if(.false.) {n = 1}
        h = a
        @serial copyout(h) {h(1) = 5}
        g = h
        print *, int(g(1))""",
    "device_type(*) overrides the default clause": """5
        @serial copy(a) async(1) device_type(*) async(2) {a(1) = 5}
        @wait(2)
        print *, int(a(1))""",
    "a construct that runs on the host still waits": """6
        @serial async(1) copy(a) {a(1) = 5}
        @serial if(n < 0) wait(1) copy(a) {a(1) = a(1) + 1}
        print *, int(a(1))""",
    "a null pointer is detached": """0
        c%p => a
        @enter data copyin(c, a)
        @enter data attach(c%p)
        nullify(c%p)
        @exit data detach(c%p)
        @serial present(c) copyout(n) {n = merge(1, 0, associated(c%p))}
        print *, n""",
}


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_program_is_quiet(name, simulate):
    expected, _, body = CORRECT[name].partition("\n")
    done = simulate(fortran(body))
    assert (done.findings, done.output.strip()) == ([], expected)


@pytest.mark.parametrize("clauses", ["copyout(a) copyin(a)", "copyin(a) copyout(a)"])
def test_the_order_of_two_clauses_on_one_variable_does_not_matter(clauses, simulate):
    done = simulate(fortran(f"@serial {clauses} {{a = a + 10}}\nprint *, int(a(1))"))
    assert (done.findings, int(done.output)) == ([], 11)
    assert [note.variable for note in done.notes] == ["a"]


def test_which_side_is_valid_over_time(simulate):
    body = """@data create(a)
        @update device(a)
        @serial {a(1) = 5}
        a(2) = 6
        @end data"""
    entries = simulate(fortran(body)).valid_copies
    states = [(each.valid, each.users) for each in entries if each.variable == "a"]
    assert states == [
        ("host", 1),
        ("both", 1),
        ("device", 1),
        ("split", 1),
        ("neither", 0),
    ]
