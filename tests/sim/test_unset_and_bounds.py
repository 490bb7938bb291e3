"""Memory that was never set, subscripts that leave their dimension, and sections in clauses."""

import pytest

import acclab

pytestmark = pytest.mark.slow

HEAD = """module state
type cell
  integer(1) :: tag
  real(8) :: mass
  integer :: row(2), after
end type
type tally
  integer :: count = 0
end type
type node
  integer :: key
  type(node), allocatable :: next
end type
integer :: blank(40), zeros(40) = 0
contains
subroutine ignore(n)
  integer, value :: n
end subroutine
subroutine old_style(x, y, n)
  integer :: x(1), y(2, *), n
  x(n) = 1; y(2, n) = 1
end subroutine
subroutine fill(x, n, last)
  integer :: n, x(n), last
  x(1:last) = 1
end subroutine
end module
program main
use state
integer :: a(4, 4), b(4), c(4), i, j, n, s, t
integer, allocatable :: h(:), g(:, :)
type(cell) :: one, other
type(tally) :: votes
type(node) :: list
character(4) :: word, copy
logical :: flag, twin
n = 4
"""

MISTAKES = {
    "scalar": ("uninitialized", "s", "print *, s + 1"),
    "module array": ("uninitialized", "blank", "print *, sum(blank)"),
    "allocation": ("uninitialized", "h", "allocate(h(4)); h(1:3) = 1; print *, maxval(h)"),
    "component": ("uninitialized", "one", "one%tag = 1; print *, one%mass"),
    "moved scalar": ("uninitialized", "t", "t = s; print *, t"),
    "moved array": ("uninitialized", "c", "b(1) = 1; c = b; print *, c(2)"),
    "substring": ("uninitialized", "word", "word(1:2) = 'ab'; print *, word"),
    "condition": ("uninitialized", "flag", "if (flag) print *, 1"),
    "firstprivate": ("uninitialized", "s", "@serial copyout(b); b(1) = s + 1; @end serial"),
    "moved by a kernel": (
        "uninitialized",
        "c",
        "@parallel loop copyin(b) copyout(c); do i = 1, n; c(i) = b(i); end do; print *, c",
    ),
    "reduction": (
        "uninitialized",
        "s",
        "@parallel loop reduction(+:s); do i = 1, n; s = s + i; end do; print *, s",
    ),
    "set only on the device": (
        "stale",
        "b",
        "@serial create(b); b(1) = 7; @end serial; print *, b(1)",
    ),
    "set only in a private copy": ("lost-scalar", "s", "@serial; s = 7; @end serial; print *, s"),
    "past a row": ("out-of-bounds", "a", "a(n + 1, 1) = 1"),
    "before a row": ("out-of-bounds", "g", "allocate(g(0:2, 2)); g = 1; print *, g(3 - n, 2)"),
    "into the next component": ("out-of-bounds", "one", "one%row(n - 1) = 1"),
    "section": ("out-of-bounds", "a", "a(2:n + 1, 1) = 1"),
    "past a dummy": ("out-of-bounds", "b", "call fill(b, 2, 3)"),
    "rows in a clause": ("noncontiguous", "a", "a = 1; @data copyin(a(1:2, :)); @end data"),
}
CORRECT = {
    "initializers": "print *, zeros(3), votes%count",
    "moves": "t = s; twin = flag; c = b; other = one; copy = word; call ignore(s); j = (i)",
    "rearranged": "a(1, 2) = 1; g = transpose(a); h = reshape(a, [16]); print *, g(2, 1), h(5)",
    "merge": "print *, merge(n, s, n > 0)",
    "set after a move": "t = s; t = 1; print *, t",
    "set by the runtime": "word = '1 2'; read (word, *) s, b(1); print *, s, b(1)",
    "clauses": "@serial copy(b) firstprivate(s); s = 1; b(1) = s; @end serial; print *, b(1)",
    "read on a path not taken": "@serial copy(n); if (n < 0) n = s + 1; @end serial",
    "old dummies": "call old_style(b, a, n)",
    "empty sections": "a(n + 1:n, 1) = 0; call fill(a(n + 1, 1), 0, 0)",
    "computed address": "print *, loc(a(n + 1, 1)) - loc(a(1, 1))",
    "backwards": "a(n:1:-3, 2) = 1; a(1:n + 1:3, 1) = 1",
    "columns": "a = 1; @data copy(a(:, 2:3)); @update self(a(1:2, 2:3)); @end data",
    "recursive type": "allocate(list%next); allocate(list%next%next); list%next%next%key = 1",
}


def simulate(folder, statements):
    """`@` stands for the sentinel."""
    body = statements.replace("; ", "\n").replace("@", "!$acc ")
    path = folder / "case.f90"
    path.write_text(f"{HEAD}{body}\nend program\n")
    return acclab.simulate(acclab.load(path))


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_found(flang, tmp_path, name):
    kind, variable, statements = MISTAKES[name]
    findings = simulate(tmp_path, statements).findings
    assert [(finding.kind, finding.variable) for finding in findings] == [(kind, variable)]


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_program_is_quiet(flang, tmp_path, name):
    done = simulate(tmp_path, CORRECT[name])
    assert (done.findings, done.status) == ([], 0)


def test_a_clause_that_names_one_element_is_the_cause(flang, tmp_path):
    done = simulate(tmp_path, "@data create(b(n)); @update self(b(1:2)); @end data")
    assert done.fault.kind == "not-present"
    assert [op.name for op, _ in done.fault.causes] == ["acc.create"]
