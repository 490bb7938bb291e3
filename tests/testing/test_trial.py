"""The trial, the programs with directives that it runs on, and the faults that it has found."""

import subprocess

import pytest

import acclab
from acclab.course.forwarding import first_attempt, third_attempt
from acclab.course.trial import trial, try_on
from acclab.testing.programs.nested_directives import directive_program
from acclab.testing.trial import FAMILIES, Subject, members, with_directives
from acclab.testing.undefined import count_misuses

LIVE_IN = "offload-livein-value-canonicalization"
WHOLE = [
    "cse",
    "flang-licm",
    "acc-implicit-declare",
    LIVE_IN,
    "acc-implicit-data",
    "acc-recipe-materialization",
    "acc-optimize-firstprivate-map",
    "outline-offload-regions",
    "acc-to-llvm",
]


@pytest.fixture(scope="module")
def programs():
    return [*with_directives(1), *with_directives(2)]


def idle(rewriter):
    pass


def dropping(name):
    def drop(rewriter):
        for op in rewriter.module.walk():
            if op.name == name:
                rewriter.erase(op, "it looks idle")

    return drop


def test_a_seed_gives_one_program():
    assert repr(directive_program(3)) == repr(directive_program(3)) != repr(directive_program(4))


@pytest.mark.slow
def test_the_programs_are_correct_and_varied(programs):
    for each in programs:
        assert (each.behaviour.findings, each.behaviour.notes) == ([], []), each.program.title
        assert count_misuses(each.program) == 0
    text = "\n".join(repr(each.program) for each in programs)
    words = """acc.parallel acc.serial acc.kernels acc.data acc.enter_data acc.update acc.bounds
        acc.atomic.update acc.wait acc.reduction acc.firstprivate async( if( tile( collapse worker
        vector fir.if else"""
    assert [word for word in words.split() if word not in text] == []


def test_llvm_reads_the_programs(programs, fir_opt):
    programs = [*programs, *(subject for family in FAMILIES for subject in members(family))]
    text = "\n// -----\n".join(repr(each.program) for each in programs)
    done = subprocess.run(
        [fir_opt, "--split-input-file"], input=text, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("name", ["acc.wait", "acc.update_host", "acc.enter_data"])
def test_the_programs_need_their_directives(programs, name):
    assert any(try_on(dropping(name), each).failed for each in programs)


@pytest.mark.slow
def test_the_whole_pipeline_keeps_what_the_programs_do(programs):
    for each in programs[::3]:
        outcome = try_on(WHOLE, each)
        assert (outcome.passed, outcome.compared) == (True, 1), outcome


def test_the_slice_of_lesson_8_breaks_the_pipeline_until_its_rule_is_added():
    program = Subject(acclab.load("column_sums"))
    broken = try_on(WHOLE, program)
    assert (broken.code, broken.error.pass_name) == ("breaks-ir", "outline-offload-regions")
    rules = acclab.RULES.attach("fir.undefined", "OutlineRematerializationOpInterface")
    assert not try_on(WHOLE, program, rules).failed


def test_each_pass_of_a_list_that_did_nothing_is_named():
    found = trial([third_attempt, idle], seeds=1)
    assert found.passed
    assert 0 < found.compared <= found.changed < found.tried
    assert found.idle == ("idle",)
    assert "idle" in repr(found).splitlines()[-2]


def test_a_program_that_cannot_run_is_not_counted_as_compared():
    def tidy(rewriter):
        for op in rewriter.module.walk():
            if op.name == "arith.constant" and op.attrs["value"] == "12345 : i32":
                rewriter.erase(op, "nothing uses it")

    program = acclab.parse("func.func @f(%x: i32) {\n%0 = arith.constant 12345 : i32\nreturn\n}")
    outcome = try_on(tidy, Subject(program))
    assert (outcome.code, outcome.changed, outcome.compared) == ("cannot-tell", 1, 0)
    assert not outcome.passed and not outcome.failed


def test_the_guilty_pass_of_a_list_is_blamed():
    found = trial(["cse", LIVE_IN, first_attempt, "flang-licm"])
    assert (found.code, found.comparison.pass_name) == ("miscompiles", "first-attempt")


def test_a_counterexample_is_reduced_and_still_makes_sense():
    original = directive_program(1)
    found = trial(dropping("acc.atomic.update"), original)
    assert not found.passed
    assert len(found.program.walk()) < len(original.walk()) / 3
    assert count_misuses(found.program) == 0
    assert not acclab.simulate(found.program).findings
    assert not acclab.compare(found.run).same


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ([[]], {}, "at least one"),
        (["cse", "cse"], {}, "one list"),
        (["cse"], {"seeds": -1}, "0 or"),
    ],
)
def test_a_bad_request_is_refused(arguments, options, message):
    with pytest.raises(acclab.Error, match=message):
        trial(*arguments, **options)


def test_a_misspelt_pass_of_llvm_is_no_counterexample(fir_opt):
    with pytest.raises(acclab.Error, match="canonicalise"):
        trial("llvm:canonicalise")


@pytest.mark.slow
def test_llvm_22_tiles_a_descending_loop_wrongly(programs, fir_opt):
    tiled = [each for each in programs if "tile(" in repr(each.program)]
    outcomes = (try_on("llvm:acc-loop-tiling", each) for each in tiled)
    failure = next(each for each in outcomes if each.failed and "step (%c-1" in repr(each.program))
    assert failure.comparison.pass_name == "llvm:acc-loop-tiling"
