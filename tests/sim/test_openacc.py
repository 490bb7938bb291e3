"""OpenACC in Fortran, where a device's own memory makes the outcome differ from a native run."""

import pytest

import acclab
from acclab.testing.programs import overwrites

MATERIALIZE = ["acc-implicit-data", "acc-recipe-materialization"]
OUTLINE = [*MATERIALIZE, "offload-livein-value-canonicalization", "outline-offload-regions"]


@pytest.fixture
def fortran(flang, tmp_path):
    def load(text):
        (path := tmp_path / "p.f90").write_text(text.replace("$", "!$acc ") + "\nend\n")
        return acclab.load(path)

    return load


def outcome(program, **settings):
    done = acclab.simulate(program, **settings)
    return " ".join([*done.output.split(), *(f"{f.kind}:{f.variable}" for f in done.findings)])


SECTION = "integer :: a(0:5)\na = 1\n$ data copy(a(2:3))\n$ serial present(a({}))\na({}) = 2\n$ end serial\n$ end data\nprint *, a"
HOLDER = """type t
integer, {} :: v(:)
end type
type(t) :: s
allocate(s%v(2)); s%v = 1
$ enter data copyin(s)
{}
$ serial present(s)
s%v(2) = 5
$ end serial
$ exit data copyout(s%v)
$ exit data copyout(s)
print *, s%v"""
DECLARED = """module m
integer, allocatable :: v(:)
integer :: k(1) = 3
$ declare create(v) copyin(k)
end module
use m
allocate(v(2)); v = 1; k = 4
{}
$ serial
v(1) = k(1)
$ end serial
$ update self(v(1:1))
print *, v
deallocate(v)"""
OPTIONAL = """call f(); call f(2)
contains
subroutine f(k)
integer, optional :: k
n = 1
$ serial copy(n) firstprivate(k)
if (present(k)) n = k
$ end serial
print *, n
end subroutine"""
ATTACH = "$ enter data copyin(s%v)"
CASES = {
    "section": (SECTION.format("2:3", "2:3"), "1 1 2 2 1 1"),
    "beyond a section": (SECTION.format("2:3", "4"), "out-of-bounds:a"),
    "partly present": (SECTION.format("2:4", "2"), "not-present:a"),
    "allocatable component": (HOLDER.format("allocatable", ATTACH), "1 5"),
    "pointer component": (HOLDER.format("pointer", ATTACH), "1 5"),
    "shallow copy": (HOLDER.format("allocatable", ""), "host-address:s%v"),
    "detached": (
        HOLDER.format("pointer", f"{ATTACH}\n$ exit data detach(s%v)"),
        "host-address:s%v",
    ),
    "absent firstprivate": (OPTIONAL, "1 2"),
    "declare": (DECLARED.format(""), "3 1 stale:k"),
    "declare and update": (DECLARED.format("$ update device(k)"), "4 1"),
}


@pytest.mark.parametrize("name", CASES)
def test_data(fortran, name):
    text, expected = CASES[name]
    assert outcome(fortran(text)) == expected


def test_deallocating_a_declared_array_takes_it_off_the_device(fortran):
    again = "do i = 1, 9\ndeallocate(v); allocate(v(1000))\nend do\ndeallocate(v); allocate(v(2)); v = 1"
    assert outcome(fortran(DECLARED.format(again)), max_bytes=12_000) == "3 1 stale:k"


def test_each_gang_has_its_own_copies_at_every_stage(fortran):
    program = fortran("""integer :: s, f, t, a(6)
    s = 100; f = 10
    $ parallel num_gangs(3) reduction(+:s) firstprivate(f) private(t) copyout(a)
    s = s + 1
    $ loop gang
    do i = 1, 6
      f = f + 1; t = f; a(i) = t
    end do
    $ end parallel
    print *, s, f, a""")
    for passes in ([], MATERIALIZE, OUTLINE):
        assert outcome(acclab.apply(program, passes).result) == "103 10 11 12 11 12 11 12"


def test_a_shared_temporary_races_at_every_stage_and_for_any_number_of_gangs(fortran):
    program = fortran("""integer :: t(1), a(4)
    $ parallel loop
    do i = 1, 4
      t(1) = i; a(i) = t(1)
    end do""")
    for passes in ([], MATERIALIZE, OUTLINE):
        assert outcome(acclab.apply(program, passes).result) == "race:t"
    assert outcome(program, gangs=1) == "race:t"


@pytest.mark.parametrize(
    ("statement", "status", "errors"),
    [
        ("call exit(3)", 3, ""),
        ("stop", 0, ""),
        ("error stop 'bad'", 1, "Fortran ERROR STOP: bad\n"),
    ],
)
def test_ways_to_stop(fortran, statement, status, errors):
    done = acclab.simulate(fortran(f"print *, 1\n{statement}\nprint *, 2"))
    assert (done.output, done.status, done.error_output, done.fault) == (
        " 1\n",
        status,
        errors,
        None,
    )


def test_random_numbers_follow_the_seed(fortran):
    program = fortran("real :: r(3)\ncall random_number(r)\nprint *, r")
    assert outcome(program) == outcome(program) != outcome(program, seed=1)
    assert all(0 <= float(each) < 1 for each in outcome(program).split())


def test_a_final_procedure_is_named_and_not_skipped(fortran):
    program = fortran("""module m
    type t
      integer :: k
    contains
      final :: last
    end type
    contains
    subroutine last(x)
      type(t) :: x
    end subroutine
    end module
    use m
    type(t), allocatable :: x
    allocate(x); deallocate(x)""")
    assert "final procedure" in acclab.simulate(program).fault.message


def test_an_update_host_with_no_update_op_makes_the_transfer():
    setup, update = overwrites.CALLS_AND_REGIONS["update"]
    variables = overwrites.both(overwrites.VARIABLES["local"])
    done = acclab.simulate(overwrites.program(f"{variables}\n{setup}", update))
    assert "returned (2, 2)" in repr(done)
