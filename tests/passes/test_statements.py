"""How Fortran is cut into statements, and which statement an op belongs to."""

import pytest

import acclab
from acclab.ir import SourceLine
from acclab.passes.analysis.statements import (
    FortranFile,
    Statements,
    does_work,
    is_directive_line,
)
from tests.helpers import function, ops

FREE = {
    "comments": ("! note\n\nx = 1 ! one\n  ! more\ny = 2", {3: "x = 1", 5: "y = 2"}),
    "continued": ("x = 1 + & ! why\n  ! note\n\n  & 2 + &\n 3\ny = 2", {1: "x = 1 + 2 + 3", 6: "y = 2"}),
    "a split name": ("x = dep&\n  &th", {1: "x = depth"}),
    "a directive": ("!$ACC data &\n!$acc& copy(a) & ! in\n!$acc copy(b)\nx = 1", {1: "!$ACC data copy(a) copy(b)", 4: "x = 1"}),
    "no directive": ("!$accuracy is low\nc = 1", {2: "c = 1"}),
    "! in a string": ("print *, 'a ! b', \"it's !\" ! c", {1: "print *, 'a ! b', \"it's !\""}),
    "& in a string": ("s = 'a &'\nx = 1", {1: "s = 'a &'", 2: "x = 1"}),
    "a doubled quote": ("s = 'it''s ! so' ! c", {1: "s = 'it''s ! so'"}),
    "blanks in a string": ("s   =  'a   b'", {1: "s = 'a   b'"}),
    "a continued string": ("s = 'a &\n! note\n  &b ! c' // & ! d\n 'e'\nx = 1", {1: "s = 'a b ! c' // 'e'", 5: "x = 1"}),
    "an open string": ("s = 'a\nx = 1 ! c", {1: "s = 'a", 2: "x = 1"}),
    "tabs": ("\tx\t=\t1 + &\t\n\t2", {1: "x = 1 + 2"}),
    "the preprocessor": ("#ifdef A\nx = 1 + &\n#endif\n2", {2: "x = 1 + 2"}),
}  # fmt: skip
FIXED = {
    "comments": ("C it's\n* note\n! note\ncall f\n      x = 1 ! one", {5: "x = 1"}),
    "continued": ("      x = 1 +\nc note\n     & 2 +\n     ! 3\n      y = 2", {1: "x = 1 + 2 + 3", 5: "y = 2"}),
    "a label": ("   10 continue", {1: "10 continue"}),
    "a zero": ("      x = 1\n     0y = 2", {1: "x = 1", 2: "y = 2"}),
    "a blank line": ("      x = 1\n     \n      y = 2", {1: "x = 1", 3: "y = 2"}),
    "a directive": ("c$acc data\nc$acc& copy(a)\n*$acc wait", {1: "c$acc data copy(a)", 3: "*$acc wait"}),
    "past column 72": ("      x = 1".ljust(72) + "SEQ00010", {1: "x = 1"}),
    "both forms": ("      x = 1 +".ljust(72) + "&\n     & 2", {1: "x = 1 + 2"}),
    "a continued string": ("      s = 'a\n     & ! b' ! c\n      x = 1", {1: "s = 'a ! b'", 3: "x = 1"}),
    "tabs": ("\tx = 1 +\n\t1 2\n10\ty = 2", {1: "x = 1 + 2", 3: "10 y = 2"}),
}  # fmt: skip


def statements_in(name, text):
    return {each.number: each.text for each in FortranFile(name, text).statements}


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize("case", FREE)
def test_free_form(case, newline):
    text, expected = FREE[case]
    assert statements_in("a.f90", f"{text}\n".replace("\n", newline)) == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize("case", FIXED)
def test_fixed_form(case, newline):
    text, expected = FIXED[case]
    assert statements_in("a.F", f"{text}\n".replace("\n", newline)) == expected


def test_each_line_of_a_statement_leads_to_it():
    file = FortranFile("a.f90", "\tx = &\n! note\n 1\n  y = 2")
    first, second = file.statements
    assert [file.at(number) for number in range(1, 6)] == [first, None, first, second, None]
    assert [file.neighbour(first, step) for step in (-1, 1, 2)] == [None, second, None]
    assert file.indents == {1: 8, 4: 2}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x = 1", True),
        ("call f(x)", True),
        ("data(::2) = [real :: 1, 2]", True),
        ("type%a(i)%b(f(')')) = 1", True),
        ("pointer => x", True),
        ("real(8) :: x(3) = 1", False),
        ("character(len=3) s", False),
        ("END DO", False),
        ("10 continue", False),
        ("!$acc wait", False),
    ],
)
def test_what_does_work(text, expected):
    statement = SourceLine("a.f90", 1, text)
    assert does_work(statement) == expected
    assert is_directive_line(statement) == text.startswith("!")


def located(body, name, text):
    program = function(body, "%x: !fir.ref<i32>, %v: i32")
    program.sources = {name: (name, text)}
    return program


def test_the_loops_under_a_directive():
    text = "!$acc parallel\n!$acc loop\nouter: do j = 1, n\nDO 10 i = 1, n\ndo(i) = 1"
    program = located('acc.wait loc("a.f90":1:1)', "a.f90", text)
    statements = Statements(program)
    directive = statements.of(ops(program, "acc.wait")[0])
    assert [each.number for each in statements.loops_at(directive, 1)] == [3]
    assert [each.number for each in statements.loops_at(directive, 3)] == [3, 4]


@pytest.mark.parametrize("location", ["unknown", '"other.f90":1:1', '"a.f90":9:1'])
def test_an_op_may_have_no_statement(location):
    program = located(f"acc.wait loc({location})", "a.f90", "!$acc wait")
    assert Statements(program).of(ops(program, "acc.wait")[0]) is None


def test_an_atomic_belongs_to_the_statement_under_its_directive():
    program = acclab.load("histogram_atomics")
    statements = Statements(program)
    atomics = [op for op in program.walk() if op.name.startswith("acc.atomic.")]
    outermost = [op for op in atomics if op.parent not in atomics]
    assert [statements.of(op).text for op in outermost] == [
        "overflow = 1",
        "bins(b) = bins(b) + 1",
        "next_ticket = next_ticket + 1",
        "mine = bins(i)",
    ]
    update = outermost[1]
    assert statements.of(update.operands[0].op) == statements.of(update)
    assert statements.of(update.body.first) == statements.of(update)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.f", "c$acc atomic write\nc note\n      x = v\n"),
        ("a.f90", "!$acc atomic &\r\n!$acc write\r\nx = v\r\n"),
        ("a.F90", "!$acc atomic write\n#define A\nx = v\n"),
    ],
)
def test_comments_may_stand_between_an_atomic_and_its_statement(name, text):
    body = f'acc.atomic.write %x = %v : !fir.ref<i32>, i32 loc("{name}":1:1)'
    program = located(body, name, text)
    assert Statements(program).of(ops(program, "acc.atomic.write")[0]) == (name, 3, "x = v")
