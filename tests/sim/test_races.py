"""Races, private copies and Flang's quirks, before and after recipes are materialized."""

import pytest

import acclab

MATERIALIZE = ["cse", "flang-licm", "acc-implicit-data", "acc-recipe-materialization"]
START = """integer :: i, j, k, s, t, a(8), b(8, 8), w(4), h(0:2)
integer, allocatable :: v(:)
integer(1) :: bytes(8)
real :: x, r(8)
a = 1; b = 1; s = 0; t = 0; k = 0; w = 0; h = 0; x = -9; r = -2
"""


@pytest.fixture
def fortran(flang, tmp_path):
    def load(text):
        lines = (START + text).replace(" | ", "\n").replace("$", "!$acc ")
        (path := tmp_path / "p.f90").write_text(lines + "\nend\n")
        return acclab.load(path)

    return load


def stages(program):
    return [acclab.simulate(program), acclab.simulate(acclab.apply(program, MATERIALIZE).result)]


def outcome(done):
    return " ".join([*done.output.split(), *(f"{f.kind}:{f.variable}" for f in done.findings)])


def single(directive, body):
    return f"$ {directive} | do i = 1, 8 | {body} | end do"


def nest(outer, inner, body, first="", last=""):
    return single(outer, f"{first} | $ loop {inner} | do j = 1, 8 | {body} | end do | {last}")


def region(directive, body):
    return f"$ {directive} | {body} | $ end {directive.split()[0]}"


ROW = ("s = s + b(j, i)", "s = 0", "a(i) = s")
TEMPORARY = "t = b(j, i) | b(j, i) = t + 1"
BRANCHY = "select case (a(i)) | case (1) | {} | end select"
ROUTINE = """contains | subroutine shift(a) | $ routine {} | integer :: a(8), n
$ loop | do n = 1, 7 | a(n) = a(n + 1) | end do | end subroutine"""
CALL = single("parallel loop gang", "call shift(b(:, i))") + " | "
CASES = {
    "two iterations of one gang": (single("parallel loop", "if (i == 2) a(2) = a(1) | a(i) = 3"), "race:a"),
    "one gang": (single("parallel loop gang num_gangs(1)", "a(1) = i"), ""),
    "one lane": (nest("parallel loop gang private(s) vector_length(1)", "vector", *ROW), ""),
    "neighbouring bytes": (single("parallel loop gang vector", "bytes(i) = 1"), ""),
    "lanes": (nest("parallel loop gang private(s)", "vector", *ROW), "race:s"),
    "workers": (nest("parallel loop gang private(s)", "worker", *ROW), "race:s"),
    "any level": (nest("parallel loop", "", *ROW), "race:s"),
    "lanes that reduce": (nest("parallel loop gang private(s)", "vector reduction(+:s)", *ROW), ""),
    "in order": (nest("parallel loop gang private(s)", "seq", *ROW), ""),
    "a temporary of the lanes": (nest("parallel loop gang private(t)", "vector", TEMPORARY), "race:t"),
    "a temporary that the compiler places": (nest("parallel loop", "", TEMPORARY), ""),
    "a temporary in kernels": (nest("kernels loop independent", "independent", TEMPORARY), ""),
    "a gang's scratch array": (nest("parallel loop gang private(w)", "vector", "w(1) = j"), "race:w"),
    "no inner reduction": (nest("parallel loop gang reduction(+:s)", "vector", ROW[0]), "race:s"),
    "no outer reduction": (nest("parallel loop gang copy(s)", "vector reduction(+:s)", ROW[0]), "race:s"),
    "both reductions": (nest("parallel loop gang reduction(+:s)", "vector reduction(+:s)", ROW[0]) + " | print *, s", "64"),
    "no reduction at all": (single("parallel loop", "s = s + i") + " | print *, s", "0 race:s"),
    "the construct's reduction": (region("parallel reduction(+:s)", single("loop gang vector", "s = s + i")) + " | print *, s", "36"),
    "a gang's partial sum": (region("parallel copy(s)", "t = 0 | " + single("loop gang", "t = t + i") + " | $ atomic | s = s + t") + " | print *, s", "36"),
    "kernels at its word": (single("kernels loop independent", "a(9 - i) = a(i)"), "race:a"),
    "kernels by itself": (single("kernels loop", "a(9 - i) = a(i)"), ""),
    "serial": (single("serial loop gang vector", "a(9 - i) = a(i)"), ""),
    "no barrier for gangs": (region("parallel", single("loop gang", "a(i) = i") + " | " + single("loop gang", "b(i, 1) = a(9 - i)")), "race:a"),
    "half atomic": (single("parallel loop copy(s)", "$ atomic | s = s + 1 | a(i) = s"), "race:s"),
    "a loop with no bounds": (single("parallel loop copy(s)", "a(i) = 1 | " + BRANCHY.format("a(i) = 2")), ""),
    "a vector routine": (CALL + ROUTINE.format("vector"), "race:b"),
    "a seq routine": (CALL + ROUTINE.format("seq"), ""),
    "an unset private": (single("parallel loop private(t)", "if (i == 1) t = 1 | a(i) = t"), "uninitialized:t"),
    "a lost scalar": (region("serial", "t = 5") + " | print *, t", "0 lost-scalar:t"),
    "a scalar set again": (region("serial", "t = 5") + " | t = 1 | print *, t", "1"),
    "a scalar fetched later": (region("serial", "t = 5") + " | " + region("serial copyout(t)", "t = 0") + " | print *, t", "0"),
    "a temporary twice": (" | ".join([single("parallel loop", "t = i | a(i) = t")] * 2), ""),
    "a copy that was asked for": (region("serial firstprivate(t)", "t = 5") + " | print *, t", "0"),
    "gangs for any device": (region("parallel reduction(+:s) num_gangs(2) device_type(*) num_gangs(3)", "s = s + 1") + " | print *, s", "3"),
    "a loop for any device": (single("parallel loop gang device_type(*) seq", "a(1) = i"), ""),
    "another dimension": (region("parallel num_gangs(1, 2) copy(s)", single("loop gang(dim:1)", "$ atomic | s = s + 1")) + " | print *, s", "16"),
    "two dimensions": (nest("parallel loop gang(dim:2) num_gangs(2, 3)", "gang(dim:1)", "b(j, i) = b(j, i) + 1") + " | print *, sum(b)", "128"),
    "static chunks": (single("parallel loop gang(static:1) num_gangs(2) firstprivate(t)", "a(i) = i") + " | print *, sum(a)", "36"),
    "an atomic that converts": (region("serial copy(s, x)", "$ atomic read | s = x") + " | print *, s", "-9"),
    "bind": (region("serial copy(s)", "call f(s)") + """ | call f(t) | print *, s, t | contains
        subroutine g(n) | $ routine seq | n = 2 | end subroutine
        subroutine f(n) | $ routine seq bind(g) | n = 1 | end subroutine""", "2 1"),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_what_is_found(fortran, case):
    text, expected = CASES[case]
    assert [outcome(done) for done in stages(fortran(text))] == [expected] * 2


QUIRKS = {
    "combined": (single("parallel loop reduction(+:s, t)", "s = s + i | t = t + 1"), "combined construct"),
    "private and copy": (single("parallel loop private(t) copy(t)", "t = i | a(i) = t"), "combined construct"),
    "max": (region("parallel reduction(max:x)", single("loop", "x = max(x, r(i))")), "187647"),
    "branches": (single("parallel loop vector", "do k = 1, 3 | if (k > a(i)) exit | end do"), "no bounds"),
    "private section": (single("parallel loop private(w(1:2))", "w(1) = i | a(i) = w(1)"), "a section"),
    "firstprivate section": (region("parallel firstprivate(w(1:4))", single("loop", "w(1) = i")), "a section"),
    "reduced section": (region("parallel", single("loop reduction(+:w(:))", "w(1) = w(1) + i")), "a section"),
    "reduced element": (single("parallel loop reduction(+:w(2))", "w(2) = w(2) + i"), "a section"),
    "index": (single("parallel loop private(k)", "do k = 1, 2 | a(i) = 0 | end do | a(i) = k"), "DO index"),
    "lower bound": ("allocate(v(0:3)) | " + single("parallel loop private(v)", "v(1) = i"), "lower bound"),
}  # fmt: skip


@pytest.mark.parametrize("case", QUIRKS)
def test_a_quirk_gets_one_note_and_no_hazard(fortran, case):
    text, words = QUIRKS[case]
    for done in stages(fortran(text)):
        assert done.findings == []
        assert [words in repr(note) for note in done.notes] == [True]


def test_a_recipe_that_yields_no_descriptor(fortran):
    text = region("parallel reduction(+:h)", single("loop", "h(1) = h(1) + i")) + " | print *, h"
    before, after = stages(fortran(text))
    assert outcome(before) == outcome(after) == "0 36 0"
    assert ["descriptor" in note.message for note in before.notes] == [True]


def test_a_race_is_found_in_a_loop_with_no_bounds(fortran):
    program = fortran(single("parallel loop copy(s)", BRANCHY.format("s = s + 1")))
    assert outcome(acclab.simulate(program)) == "race:s"


def test_a_quirk_does_not_hide_another_race(fortran):
    program = fortran(single("parallel loop reduction(+:s) copy(t)", "s = s + i | t = t + i"))
    assert [outcome(done) for done in stages(program)] == ["race:t"] * 2


def test_compare_sees_a_pass_that_drops_the_reduction(fortran):
    text = single("parallel loop reduction(+:s)", "s = s + i")
    before, after = fortran(text), fortran(text)
    (loop,) = (op for op in after.walk() if op.name == "acc.loop")
    (copy,) = loop.group("reductionOperands")
    loop.set_group("reductionOperands", [])
    copy.replace_with(copy.op.operands[0])
    copy.op.erase()
    assert "nothing orders" in acclab.compare(before, after).difference


def test_a_loops_firstprivate_may_stand_outside_its_construct():
    program = acclab.parse("""
    acc.firstprivate.recipe @first : !fir.ref<i32> init {
    ^bb0(%old: !fir.ref<i32>):
      %new = fir.alloca i32
      acc.yield %new : !fir.ref<i32>
    } copy {
    ^bb0(%old: !fir.ref<i32>, %new: !fir.ref<i32>):
      %value = fir.load %old : !fir.ref<i32>
      fir.store %value to %new : !fir.ref<i32>
      acc.terminator
    }
    func.func @f(%x: !fir.ref<i32>, %y: !fir.ref<i32>) {
      %one = arith.constant 1 : i32
      %p = acc.firstprivate varPtr(%x : !fir.ref<i32>) recipe(@first) -> !fir.ref<i32>
      %d = acc.create varPtr(%y : !fir.ref<i32>) -> !fir.ref<i32>
      acc.parallel dataOperands(%d : !fir.ref<i32>) {
        acc.loop firstprivate(%p : !fir.ref<i32>) control(%i : i32) = (%one : i32) to (%one : i32) step (%one : i32) {
          %value = fir.load %p : !fir.ref<i32>
          fir.store %value to %d : !fir.ref<i32>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        acc.yield
      }
      acc.copyout accPtr(%d : !fir.ref<i32>) to varPtr(%y : !fir.ref<i32>)
      return
    }""")
    done = acclab.simulate(program, "f", [7, 0], implicit=False)
    assert (done.arguments, done.findings) == ([7, 7], [])


def two_loops(first, second, clause="gang", construct="parallel", bounds="2, 7"):
    loops = f"$ loop {clause} | do i = 2, 7 | {first} | end do | "
    return region(construct, loops + f"$ loop {clause} | do i = {bounds} | {second} | end do")


STATIC = "gang(static:*)"
SET, SAME, LEFT = "a(i) = i", "b(i, 1) = a(i)", "b(i, 1) = a(i - 1)"
PAIR = "b(i, 1) = a(i - mod(i, 2))"  # each odd iteration reads the one before it
GANG_LOOPS = {
    "a neighbour": (two_loops(SET, PAIR), "race:a"),
    "static is no barrier": (two_loops(SET, PAIR, STATIC), "race:a"),
    "the same iteration": (two_loops(SET, SAME, STATIC), ""),
    "the same iteration at another index": (two_loops(SET, LEFT, STATIC, bounds="3, 8"), ""),
    "another count": (two_loops(SET, SAME, STATIC, bounds="2, 6"), "race:a"),
    "the second reader": (two_loops("b(i, 1) = a(i) + a(i - mod(i, 2))", SET), "race:a"),
    "the first reader": (two_loops(PAIR, "a(i) = a(i) + 1"), "race:a"),
    "only readers": (two_loops(SAME, "b(i, 2) = a(i - 1)"), ""),
    "only atomics": (two_loops(*["$ atomic | h(1) = h(1) + 1"] * 2), ""),
    "in one chunk": (two_loops(SET, PAIR, "gang(static:2)"), ""),
    "in the next chunk": (two_loops(SET, LEFT, "gang(static:2)"), "race:a"),
    "a gang's next chunk": (two_loops(SET, "if (i > 3) b(i, 1) = a(i - 2)", "gang(static:1)", "parallel num_gangs(2)"), ""),
    "one gang": (two_loops(SET, LEFT, construct="parallel num_gangs(1)"), ""),
    "serial": (two_loops(SET, LEFT, construct="serial"), ""),
    "kernels": (two_loops(SET, LEFT, "gang independent", "kernels"), ""),
    "steps in time": (region("parallel", "do t = 1, 2 | " + single("loop", "b(i, t + 1) = b(i - mod(i + 1, 2), t)") + " | end do"), "race:b"),
    "after the loop": (region("parallel", single("loop gang", SET) + " | t = a(1) | $ atomic | h(1) = h(1) + t"), "race:a"),
}  # fmt: skip


@pytest.mark.parametrize("case", GANG_LOOPS)
def test_gang_loops_get_one_verdict_for_any_number_of_gangs(fortran, case):
    text, expected = GANG_LOOPS[case]
    program = fortran(text)
    for gangs in (1, 2, 4, 100):
        done = acclab.simulate(program, gangs=gangs)
        assert outcome(done) == expected
        assert expected or not done.notes


def test_a_loop_that_flang_leaves_to_one_gang_is_no_race_with_the_next(fortran):
    done = acclab.simulate(fortran(two_loops(BRANCHY.format(SET), SAME, STATIC)))
    assert done.findings == []
    assert [note.code for note in done.notes] == ["unstructured"]


def test_the_same_gang_is_promised_only_by_static(fortran):
    done = acclab.simulate(fortran(two_loops(SET, SAME)))
    assert done.findings == []
    assert [(note.code, note.variable) for note in done.notes] == [("same-gang", "a")]


def test_a_dependence_between_gang_loops_is_found_in_a_compute_region(fortran):
    passes = [*MATERIALIZE, "acc-compute-lowering"]
    for second, expected in [(PAIR, "race:a"), (SAME, "")]:
        lowered = acclab.apply(fortran(two_loops(SET, second)), passes).result
        assert outcome(acclab.simulate(lowered, gangs=1)) == expected


def routine(name, level, body):
    directive = f"$ routine {level}" if level else ""
    return f" | subroutine {name}(a) | {directive} | integer :: a(8), i | {body} | end subroutine"


def calling(loop, level, body="", more=""):
    call = single(f"parallel loop {loop}", "call f(b(:, i))")
    return call + " | contains" + routine("f", level, body) + more


LEVELS = {
    "vector in vector": (calling("gang vector", "vector"), "level:f"),
    "vector in worker": (calling("gang worker", "vector", single("loop vector", SET)), ""),
    "worker in worker": (calling("gang worker", "worker"), "level:f"),
    "gang in gang": (calling("gang", "gang"), "level:f"),
    "gang in a higher dimension": (calling("gang(dim:2)", "gang"), ""),
    "a higher dimension in gang": (calling("gang(dim:2)", "gang(dim:2)"), "level:f"),
    "seq anywhere": (calling("gang worker vector", "seq"), ""),
    "the compiler picks the level": (calling("", "worker", single("loop", SET)), ""),
    "a loop above its routine": (calling("gang", "vector", single("loop worker", SET)), "level:f"),
    "a loop in a seq routine": (calling("gang", "seq", single("loop vector", SET)), "level:f"),
    "a loop with no routine": (calling("gang vector", "", single("loop vector", SET)), "level:f"),
    "a call above its routine": (calling("gang", "seq", "call g(a)", routine("g", "vector", "")), "level:g"),
    "a call below its routine": (calling("gang", "worker", "call g(a)", routine("g", "vector", "")), ""),
}  # fmt: skip


@pytest.mark.parametrize("case", LEVELS)
def test_a_level_is_used_once(fortran, case):
    text, expected = LEVELS[case]
    assert [outcome(done) for done in stages(fortran(text))] == [expected] * 2
