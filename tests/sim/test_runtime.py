"""Fortran's runtime: input, the command's arguments, and what it refuses.

The expected output is that of the same program built with Flang 22.
"""

import pytest

import acclab
from acclab.ir import type_named
from acclab.sim.runtime.edit_descriptors import IoError
from acclab.sim.runtime.reading import FormattedInput, InputFile, ListInput
from acclab.sim.runtime.writing import FormattedOutput

INTEGER, REAL = type_named("i32"), type_named("f64")


@pytest.fixture
def run(flang, tmp_path):
    def simulated(text, **options):
        (path := tmp_path / "p.f90").write_text(text + "\nend\n")
        return acclab.simulate(acclab.load(path), **options)

    return simulated


@pytest.mark.parametrize(
    ("edit", "value", "text"),
    [
        ("g0", 0.125, ".125"),
        ("g0", -0.001, "-.1E-2"),
        ("g0.3", 999.96, ".100E+4"),
        ("g12.4", 999.96, "   1000.    "),
        ("1pe12.4", 1e-5, "  1.0000E-05"),
        ("en12.3", 9999.6, "  10.000E+03"),
        ("f3.3", 0.5, "***"),
    ],
)
def test_a_real_is_written(edit, value, text):
    output = FormattedOutput(f"({edit})", 0)
    output.put(value, REAL)
    assert output.end() == [text]


def test_a_list_has_repeats_gaps_and_an_early_end():
    reader = ListInput(InputFile(iter(["2*7", " ,, 9 / 5"])))
    assert [reader.get(INTEGER, 4) for _ in range(5)] == [7, 7, None, 9, None]


def test_a_field_without_a_point_takes_it_from_the_format():
    assert FormattedInput("(f5.2)", InputFile(iter([" 1234"]))).get(REAL, 8) == 12.34


@pytest.mark.parametrize("format", ["(*())", "(*('x'))", "(2x)"])
def test_a_format_that_takes_no_data_does_not_go_on_for_ever(format):
    with pytest.raises(IoError, match="no edit descriptor"):
        FormattedOutput(format, 0).put(1, INTEGER)


def test_standard_input(run):
    done = run(
        """character(4) :: s, t
        read *, i, j
        read *
        read (*, '(a3)', advance='no') s
        read (*, '(a)', advance='no', size=n, iostat=k) t
        print *, i, j, s, t, n, k
        do
          read (*, *, end=1) x
          print *, x
        end do
        1 print *, 'done'""",
        stdin="1\n\n 2 junk\nskipped\nabcde\n1.5\n2",
    )
    assert (done.output, done.findings) == (" 1 2 abc de   2 -2\n 1.5\n 2.\n done\n", [])


@pytest.mark.parametrize(("stdin", "words"), [("", "End of file"), ("x", "'x' is not an integer")])
def test_bad_input_stops_a_program_that_does_not_handle_it(run, stdin, words):
    fault = run("read *, i", stdin=stdin).fault
    assert fault.kind == "runtime"
    assert words in fault.message


def test_command_arguments(run):
    done = run(
        """character(3) :: s
        do i = 1, command_argument_count() + 1
          call get_command_argument(i, s, length, k)
          print *, s, length, k
        end do""",
        argv=["12", "abcdef"],
    )
    assert done.output == " 12  2 0\n abc 6 -1\n     0 107\n"


HOLDER = """module m
type t
  integer :: k
contains
  procedure :: set, show
  generic :: assignment(=) => set
  generic :: write(formatted) => show
end type
type holder
  type(t) :: part
  integer, allocatable :: more(:)
end type
contains
subroutine set(a, b)
  class(t), intent(out) :: a
  type(t), intent(in) :: b
end
subroutine show(a, unit, kind, sizes, status, message)
  class(t), intent(in) :: a
  integer, intent(in) :: unit, sizes(:)
  character(*), intent(in) :: kind
  integer, intent(out) :: status
  character(*), intent(inout) :: message
end
end
use m
type(holder) :: a, b
"""


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("open (7, file='x')", "`open`"),
        ("write (7, *) 1", "output to unit 7"),
        ("namelist /n/ i\nwrite (*, nml=n)", "a namelist"),
        ("call mpi_init(i)", "mpi_init"),
        ("print '(ru, f5.1)', 1.25", "`ru`"),
        ("write (*, *, decimal='comma') 1.5", "`decimal=`"),
        (HOLDER + "a = b", "the defined assignment of the type `t`"),
        (HOLDER + "print *, a%part", "the defined I/O of the type `t`"),
    ],
    ids=lambda value: value[-16:],
)
def test_what_the_runtime_lacks_is_refused_by_name(run, text, name):
    fault = run(text).fault
    assert fault.kind == "unsupported"
    assert name in fault.message


def test_a_stale_array_is_found_after_the_runtime_has_assigned_it(run):
    done = run("""real, allocatable :: a(:), b(:)
        allocate (a(4), source=0.)
        !$acc parallel loop copyin(a)
        do i = 1, 4
          a(i) = 1
        end do
        b = a
        print *, b""")
    assert len(done.hazards) == 1


def test_a_mask_keeps_stale_elements_from_being_read(run):
    done = run("""real :: a(4)
        a = 2
        !$acc parallel loop copyin(a)
        do i = 1, 2
          a(i) = 1
        end do
        print *, pack(a, [.false., .false., .true., .true.])""")
    assert (done.output, done.findings) == (" 2. 2.\n", [])
