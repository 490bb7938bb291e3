"""Lesson 8: each report's symptom, its fix, and the fixes that only hide it."""

import subprocess

import pytest

import acclab
from acclab.course.buggy import compiler
from acclab.course.buggy import programs as clause_programs
from acclab.course.buggy.exercises import ALWAYS_COPY, DESTROY_LAST, EXERCISES, STEPS
from acclab.course.buggy.fixes import family_subjects, misbehaviour
from acclab.course.trial import lesson_examples
from acclab.ir.interfaces import NothingLeaves
from acclab.passes import Rewriter
from acclab.passes.to_gpu.outline import outline_offload_regions

REPORTS = {"freed": "spare_row", "total": "bonus", "address": "two_steps", "rank": "column_sums"}
RULES, LIVE_IN = compiler.rules, "offload-livein-value-canonicalization"


def with_source(source, name):
    exec(source, namespace := {"compiler": compiler})
    return compiler.with_pass(namespace[name])


def guarded(model, *names):
    rules = RULES
    for name in names:
        rules = rules.attach(name, "OperationMove", model)
    return compiler.with_rules(rules)


def inline_privates(rewriter):
    """Leaves the clause, which the simulator understands."""


def refusing(test):
    class Model(acclab.OperationMove):
        def can_move_out_of(self, op, candidate):
            return candidate is None or not test(candidate)

    return guarded(Model, *CONSTRUCTS)


def hoisted(*names):
    """The loop of `08.hoist`, with the ops that define these values moved out."""
    lines = STEPS.split("\n")
    moved = [line for name in names for line in lines if line.split()[:1] == [name]]
    rest = [line for line in lines if line not in moved]
    return "\n".join([*rest[:2], *moved, *rest[2:]])


def mutant(name, old, new):
    source = EXERCISES[name].source
    assert old in source
    exec(source.replace(old, new), namespace := {"compiler": compiler})
    return namespace["answer"]


CONSTRUCTS = ["acc.serial", "acc.parallel", "acc.kernels"]
ADDRESSES_STAY = (
    EXERCISES["address"].model_answer().rules.models["acc.serial", "OperationMoveOpInterface"]
)
NO_DESTROY = with_source(
    DESTROY_LAST.replace('recipe.inline("destroy"', '("destroy"'), "inline_privates"
)
NO_COMBINER = with_source(
    ALWAYS_COPY.replace(
        "reduce(Recipe(clause, clause.operands[0], rewriter), construct)",
        "Recipe(clause, clause.operands[0], rewriter).make_copy(start_of(construct.body))",
    ).replace("\n", "from acclab.passes import start_of\n", 1),
    "inline_reductions",
)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes_and_no_answer_does_not(name):
    exercise = EXERCISES[name]
    assert exercise.check(exercise.model_answer()).state == "right"
    blank = compiler if name in REPORTS else ""
    assert exercise.check(blank).state == exercise.check().state == "not attempted"
    assert len(exercise.hints) >= 2


@pytest.mark.parametrize(
    ("name", "answer", "feedback"),
    [
        ("blame", "cse", "After cse the program still works"),
        ("blame", "acc-implicit-data", "Look earlier"),
        ("blame", "inline-private", "did you mean"),
        ("freed", NO_DESTROY, "leaks"),
        ("freed", compiler.with_pass(inline_privates), "acc.private` is still there"),
        ("freed", inline_privates, "give a compiler"),
        ("total", NO_COMBINER, "was '42', and is '30'"),
        ("hoisted", ["%21"], "At least one box"),
        ("hoist", hoisted("%a2"), "in other places"),
        ("hoist", hoisted("%a2", "%x", "%n"), "fir.load"),
        ("address", guarded(ADDRESSES_STAY, "acc.serial"), "acc.parallel"),
        ("address", guarded(ADDRESSES_STAY, "acc.serial", "acc.parallel"), "acc.kernels"),
        ("address", guarded(NothingLeaves, *CONSTRUCTS), "arith.muli stays"),
        ("address", guarded(ADDRESSES_STAY, "fir.do_loop"), "forbids too much"),
        ("address", compiler.with_rules(RULES.without("speculate-addresses")), "forbids too much"),
        ("address", compiler.with_rules(RULES.without("convert-remat")), "works, but"),
        ("address", compiler.with_rules(RULES.detach("fir.array_coor", "ConditionallySpeculatable")), "works, but"),
        ("address", compiler.with_rules(RULES.attach("fir.array_coor", "OutlineRematerialization")), "works, but"),
        ("rank", compiler.with_rules(RULES.attach("fir.slice", "OutlineRematerialization")), "gives rank 2"),
        ("rank", compiler.with_rules(RULES.detach("acc.serial", "OffloadRegion")), "no longer outlined"),
    ],
)  # fmt: skip
def test_a_wrong_answer_is_told_why(name, answer, feedback):
    outcome = EXERCISES[name].check(answer)
    assert outcome.state == "not yet"
    assert feedback in outcome.feedback


RETIRE = 'retire(rewriter, clause, construct, copy, "that is the private copy")'
REDUCE = "copy = reduce(Recipe(clause, clause.operands[0], rewriter), construct)"
LAST = "before(construct.body.last)"


def short_cut(condition):
    """Code that skips the private copy under a condition."""
    return (
        "from acclab.course.buggy import is_read\n"
        f"        if {condition}:\n"
        '            retire(rewriter, clause, construct, clause.operands[0], "no copy")\n'
        f"            continue\n        {REDUCE}"
    )


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("freed", "construct, copy,", "construct, clause.operands[0],"),
        ("freed", f"{LAST}, copy", f"{LAST}, clause.operands[0]"),
        ("freed", LAST, "before(construct.body.last.previous)"),
        ("freed", LAST, "before(construct)"),
        ("freed", LAST, f'{LAST} if construct.name == "acc.serial" else point'),
        ("freed", 'recipe.inline("destroy"', 'construct.name != "acc.loop" and recipe.inline("destroy"'),
        ("freed", 'recipe.inline("destroy"', 'for _ in "12": recipe.inline("destroy"'),
        ("freed", '"private"):', '"private")[:1]:'),
        ("total", REDUCE, short_cut("is_read(clause.result)")),
        ("total", REDUCE, short_cut('construct.name == "acc.loop"')),
        ("total", REDUCE, short_cut('construct.name != "acc.serial" and not is_read(clause.result)')),
        ("total", REDUCE, short_cut('clause.result.type != "!fir.ref<i32>"')),
        ("total", REDUCE, short_cut('any(user.name == "fir.call" for user in clause.result.uses)')),
        ("total", "construct, copy,", "construct, clause.operands[0],"),
        ("total", '"reduction"):', '"reduction")[:1]:'),
        ("address", "candidate.operands + candidate.results", "candidate.operands"),
        ("address", "candidate.operands + candidate.results", "candidate.results"),
        ("address", "not any(", "not all("),
        ("address", "not any(", "any("),
        ("address", "return True", "return False"),
        ("address", "can_move_out_of(self, op,", "can_move_from_descendant(self, op, inner,"),
        ("rank", '"fir.undefined"', '"fir.rebox"'),
        ("rank", "with_rules(rules)", 'with_rules(rules.attach("fir.load", "OutlineRematerialization"))'),
        ("rank", "with_rules(rules)", 'with_rules(rules.detach("acc.kernels", "OffloadRegion"))'),
    ],
    ids=lambda value: value[-40:],
)  # fmt: skip
@pytest.mark.slow
def test_a_mutation_of_a_solution_is_refused(name, old, new):
    assert EXERCISES[name].check(mutant(name, old, new)).state == "not yet"


@pytest.mark.parametrize(
    "test",
    [
        lambda op: op.name == "fir.array_coor",
        lambda op: op.name in ("fir.array_coor", "fir.coordinate_of", "fir.embox"),
        lambda op: op.name.startswith("fir."),
        lambda op: op.name != "arith.muli",
    ],
)
def test_a_model_that_goes_by_name_is_refused(test):
    assert "works, but" in EXERCISES["address"].check(refusing(test)).feedback


@pytest.mark.slow
def test_other_right_answers_are_accepted():
    only_numbers = refusing(lambda op: not all(v.type.is_trivial for v in op.operands + op.results))
    unused = mutant("total", REDUCE, short_cut("len(clause.result.uses) == 1"))
    both = (
        EXERCISES["freed"]
        .model_answer()
        .with_rules(only_numbers.rules.attach("fir.undefined", "OutlineRematerialization"))
    )
    for name, answer in [("address", only_numbers), ("total", unused), ("freed", both)]:
        assert EXERCISES[name].check(answer).state == "right", name


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("freed", clause_programs.with_privates),
        ("total", clause_programs.with_reductions),
        ("address", clause_programs.with_addresses),
        ("rank", clause_programs.with_slices),
    ],
)
def test_a_solution_compiles_its_whole_family_and_the_faulty_compiler_does_not(name, family):
    solution, programs = EXERCISES[name].model_answer(), family_subjects(family)
    assert all(each.behaviour and not each.behaviour.findings for each in programs)
    assert [misbehaviour(solution, each) for each in programs] == [None] * len(programs)
    assert any(misbehaviour(compiler, each) for each in programs)


def test_with_all_four_fixes_every_lesson_example_compiles():
    fixed = (
        EXERCISES["freed"]
        .model_answer()
        .with_pass(EXERCISES["total"].model_answer().passes[3].function)
    )
    rules = EXERCISES["address"].model_answer().rules
    fixed = fixed.with_rules(rules.attach("fir.undefined", "OutlineRematerialization"))
    for each in [*family_subjects(clause_programs.with_loaded_values), *lesson_examples()]:
        assert misbehaviour(fixed, each) is None, each.program.title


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
    assert "in <lambda>, line" in EXERCISES["address"].check(refusing(lambda op: op.typo)).feedback


@pytest.mark.parametrize(("name", "example"), REPORTS.items())
def test_a_report_prints_42_with_its_own_fix_and_with_no_other(name, example):
    program, fixed = acclab.load(example), EXERCISES[name].model_answer()
    assert acclab.simulate(program).output.split() == ["42"]
    assert acclab.simulate(fixed.compile(program).result).output.split() == ["42"]
    for other in REPORTS.keys() - {name}:
        assert EXERCISES[other].check(fixed).state == "not yet"


@pytest.mark.parametrize(
    ("example", "pass_name", "symptom"),
    [
        ("spare_row", "inline-privates", "after it was deallocated"),
        ("bonus", "inline-reductions", "was '42', and is '12'"),
        ("two_steps", LIVE_IN, "mapped 4 of its 12 bytes"),
    ],
)
def test_the_symptoms(example, pass_name, symptom):
    found = acclab.compare(compiler.compile(acclab.load(example)))
    assert found.pass_name == pass_name
    assert symptom in found.difference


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
    pasted = with_source(compiler.source(name), name.replace("-", "_"))
    for program in map(acclab.load, ["spare_row", "bonus", "two_steps"]):
        assert pasted.compile(program).remarks == compiler.compile(program).remarks


def test_mistakes_in_using_the_compiler_get_plain_errors():
    with pytest.raises(acclab.Error, match="only its rules"):
        compiler.source("cse")
    with pytest.raises(acclab.Error, match="unknown pass"):
        compiler.with_pass(lambda rewriter: None)
    with pytest.raises(acclab.Error, match="did you mean 'outline-offload-regions'"):
        compiler.compile(acclab.load("bonus"), stop_before="outline")
    with pytest.raises(acclab.Error, match="takes rules"):
        compiler.with_rules("convert-remat")
