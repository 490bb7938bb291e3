"""Lesson 8: each report's symptom, and what its solution does to other programs."""

import re
import subprocess

import pytest

import acclab
from acclab.course.buggy import compiler
from acclab.course.buggy.exercises import EXERCISES
from acclab.course.buggy.fixes import misbehaviour
from acclab.course.buggy.showing import recipes, reduced
from acclab.course.trial import lesson_examples
from acclab.exercises.goals import lines
from acclab.passes import Rewriter
from acclab.passes.to_gpu.outline import outline_offload_regions
from acclab.testing.programs.clause_bodies import with_privates, with_reductions
from acclab.testing.programs.region_borders import with_addresses, with_host_values, with_slices
from acclab.testing.trial import members
from tests.course.answers.lesson_08 import changed

REPORTS = {"freed": "spare_row", "total": "bonus", "address": "two_steps", "rank": "column_sums"}
RULES = compiler.rules
LIVE_IN = "offload-livein-value-canonicalization"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("freed", with_privates),
        ("total", with_reductions),
        ("address", with_addresses),
        ("rank", with_slices),
    ],
)
def test_a_solution_compiles_its_whole_family_and_the_faulty_compiler_does_not(name, family):
    solution = EXERCISES[name].model_answer()
    programs = members(family)
    assert all(subject.behaviour and not subject.behaviour.findings for subject in programs)
    assert [misbehaviour(solution, subject) for subject in programs] == [None] * len(programs)
    assert any(misbehaviour(compiler, subject) for subject in programs)


@pytest.mark.slow
def test_with_all_four_fixes_every_lesson_example_compiles():
    fixed = (
        EXERCISES["freed"]
        .model_answer()
        .with_pass(EXERCISES["total"].model_answer().passes[3].function)
    )
    rules = EXERCISES["address"].model_answer().rules
    fixed = fixed.with_rules(rules.attach("fir.undefined", "OutlineRematerialization"))
    for subject in [*members(with_host_values), *lesson_examples()]:
        assert misbehaviour(fixed, subject) is None, subject.program.title


@pytest.mark.slow
def test_a_counterexample_is_short_and_its_places_are_lines_of_the_listing():
    blocks = ("construct.regions[0].blocks", "[construct.body]", "not block.successors", "True")
    outcome = EXERCISES["freed"].check(changed("freed", *blocks))
    words, _, program = outcome.feedback.partition("\n\n")
    name, line = re.search(r"\(at ([\w.]+), [^:]+:(\d+)", words).groups()
    assert name in program.splitlines()[int(line) - 1]
    assert len(program.splitlines()) < 25


def test_a_reduced_program_keeps_its_recipes_whole():
    program = members(with_reductions)[0].program
    small = reduced(program, lambda candidate: "acc.reduction varPtr" in repr(candidate))
    assert len(small.walk()) < len(program.walk())
    assert [lines(it) for it in recipes(small)] == [lines(it) for it in recipes(program)]


def test_an_error_gives_the_line_of_the_learners_code():
    def inline_privates(rewriter):
        rewriter.module.walk()[0].operands[7]

    def inline_reductions(rewriter):
        rewriter.erase(
            next(op for op in rewriter.module.walk() if op.results and op.result.uses), ""
        )

    feedback = EXERCISES["freed"].check(compiler.with_pass(inline_privates)).feedback
    line = inline_privates.__code__.co_firstlineno + 1
    assert "IndexError" in feedback
    assert f"in inline_privates, line {line}: rewriter.module" in feedback
    with pytest.raises(acclab.Error, match=r"(?s)bonus.fir:\d+.*in inline_reductions, line \d+"):
        compiler.with_pass(inline_reductions).compile(acclab.load("bonus"))


@pytest.mark.parametrize(("name", "example"), REPORTS.items())
@pytest.mark.slow
def test_a_report_prints_42_with_its_own_fix_and_with_no_other(name, example):
    program = acclab.load(example)
    fixed = EXERCISES[name].model_answer()
    assert acclab.simulate(program).output.split() == ["42"]
    assert acclab.simulate(fixed.compile(program).result).output.split() == ["42"]
    for other in REPORTS.keys() - {name}:
        assert EXERCISES[other].check(fixed).state == "not yet"


@pytest.mark.parametrize(
    ("example", "pass_name", "symptom"),
    [
        ("spare_row", "inline-privates", "new-finding"),
        ("bonus", "inline-reductions", "output"),
        ("two_steps", LIVE_IN, "new-finding"),
    ],
)
def test_the_symptoms(example, pass_name, symptom):
    found = acclab.compare(compiler.compile(acclab.load(example)))
    assert found.pass_name == pass_name
    assert found.verdict.code == symptom


def test_a_sum_of_the_usual_form_hides_the_lost_value():
    text = repr(acclab.load("bonus"))
    [store] = [line for line in text.splitlines() if "fir.store %c12_i32" in line]
    score = store.split()[3]
    usual = f"%old = fir.load {score} : !fir.ref<i32>\n%new = arith.addi %old, %c12_i32 : i32\n"
    program = acclab.parse(text.replace(store, usual + store.replace("%c12_i32", "%new")))
    assert acclab.simulate(compiler.compile(program).result).output.split() == ["42"]


def test_the_whole_array_goes_to_the_device_once_fixed():
    run = EXERCISES["address"].model_answer().compile(acclab.load("two_steps"))
    assert 12 in {e.bytes for e in acclab.simulate(run.result).events if e.kind == "to device"}


def test_the_rank_is_misread_only_after_cse():
    program = acclab.load("column_sums")
    with pytest.raises(acclab.Error, match="has a result of rank 1, but its slice"):
        compiler.compile(program)
    assert acclab.compare(acclab.apply(program, compiler.passes[1:], RULES)).same


def test_llvms_verifier_objects_to_the_same_ir(fir_opt):
    run = compiler.compile(acclab.load("column_sums"), stop_before="outline-offload-regions")
    outline_offload_regions(rewriter := Rewriter(run.result, RULES, "outline"))
    done = subprocess.run([fir_opt], input=repr(rewriter.module), capture_output=True, text=True)
    assert "'fir.rebox' op result type rank" in done.stderr


@pytest.mark.parametrize("name", ["hoist-nested", "inline-privates", "inline-reductions"])
def test_a_pass_can_be_pasted_into_a_cell(name):
    names = {}
    exec(compiler.source(name), names)
    pasted = compiler.with_pass(names[name.replace("-", "_")])
    for program in map(acclab.load, ["spare_row", "bonus", "two_steps"]):
        assert pasted.compile(program).remarks == compiler.compile(program).remarks


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: compiler.source("cse"), "built-in-pass"),
        (lambda: compiler.with_pass(lambda rewriter: None), "unknown-name"),
        (lambda: compiler.compile(acclab.load("bonus"), stop_before="outline"), "unknown-name"),
        (lambda: compiler.with_rules("convert-remat"), "wrong-type"),
    ],
)
def test_mistakes_in_using_the_compiler_get_plain_errors(call, code):
    with pytest.raises(acclab.Error) as raised:
        call()
    assert raised.value.code == code
