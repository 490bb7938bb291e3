"""Both LICM passes, and what lesson 3 says of them."""

import subprocess
from pathlib import Path

import pytest

import acclab
from acclab import LLVM_22, RULES, OperationMove
from acclab.course import find_exercise
from acclab.ir import print_ir
from tests.helpers import function, home

FLANG, MLIR, MOVE = "flang-licm", "loop-invariant-code-motion", "OperationMoveOpInterface"
REF, ARRAY = "!fir.ref<f32>", "!fir.ref<!fir.array<8xf32>>"
ALLOCATABLE = "!fir.ref<!fir.box<!fir.heap<f32>>>"
ARGUMENTS = (
    f"%x: {REF}, %y: {REF}, %optional: {REF} {{fir.optional}}, %array: {ARRAY}, %n: index, %v: f32, "
    f"%flag: i1, %t: {REF} {{fir.target}}, %u: {REF} {{fir.target}}, %volatile: !fir.ref<f32, volatile>, "
    f"%allocatable: {ALLOCATABLE}"
)
PRELUDE = f"""
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%c8 = arith.constant 8 : index
%minus = arith.constant -1 : index
%n8 = arith.addi %n, %c8 overflow<nsw> : index
%element = fir.coordinate_of %array, %n : ({ARRAY}, index) -> {REF}
%named = fir.declare %x {{uniq_name = "_QFfEx"}} : ({REF}) -> {REF}
"""
DO = "fir.do_loop %i = %c1 to %n step %c1"
SQUARE = "%it = arith.mulf %v, %v : f32"
SPECULATING = RULES.including("speculate-addresses")


def load(address):
    return f"%it = fir.load {address} : {REF}\n"


def store(address):
    return f"fir.store %v to {address} : {REF}\n"


def looping(body, loop=DO):
    return function(
        f"{PRELUDE}{loop} {{\n{body}\n}}", ARGUMENTS, f"func.func private @_QPwork({REF})"
    )


def branch(body):
    return f"%it = fir.if %flag -> f32 {{\n{body}\nfir.result %in : f32\n}} else {{\nfir.result %v : f32\n}}"


def counted(start, end):
    return f"scf.for %i = {start} to {end} step %c1"


# The reason why `%it` stays, a loop in which it does, and the nearest loop from which it moves.
BLOCKERS = [
    ("uses %i, which is defined", ["%it = arith.addi %i, %n : index"], ["%it = arith.addi %c1, %n : index"]),
    ("fir.store writes to %x", [load("%x") + store("%x")], [load("%x") + store("%y")]),
    ("must alias %x", [load("%x") + store("%named")], [load("%y") + store("%named")]),
    ("may alias %t", [load("%t") + store("%u")], [load("%t") + store("%y")]),
    ("writes to %x", [load("%x") + f"fir.if %flag {{ {store('%x')} }}"], [load("%x") + f"fir.if %flag {{ {store('%y')} }}"]),
    ("is optional", [load("%optional")], [load("%x")]),
    ("is optional", [load("%optional"), "fir.do_loop %i = %c1 to %c8 step %c1"], [load("%optional"), counted("%c1", "%c8")]),
    ("not known to run", [load("%optional"), counted("%c8", "%c8")], [load("%optional"), counted("%n", "%n8")]),
    ("is an array", [load("%element")], [load("%element"), counted("%c1", "%c8")]),
    ("volatile", ["%it = fir.load %volatile : !fir.ref<f32, volatile>"], [load("%x")]),
    ("is handed %x", [load("%named") + f"fir.call @_QPwork(%x) : ({REF}) -> ()"], [load("%named") + f"fir.call @_QPwork(%y) : ({REF}) -> ()"]),
    ("bookkeeping", [load("%x") + "%scope = fir.dummy_scope : !fir.dscope"], [load("%x") + "%new = fir.alloca f32"]),
    ("unnamed memory", [load("%t") + f"hlfir.assign %v to %allocatable realloc : f32, {ALLOCATABLE}"], [load("%t") + f"hlfir.assign %v to %y : f32, {REF}"]),
    ("may be zero", ["%it = arith.divsi %n, %n : index"], ["%it = arith.divsi %n, %c8 : index"]),
    ("may be zero", ["%it = arith.divui %n, %c0 : index"], ["%it = arith.divui %n, %minus : index"]),
    ("may overflow", ["%it = arith.divsi %n, %minus : index"], ["%it = arith.divsi %n, %c1 : index"]),
    ("not marked as speculatable", ["%it = fir.convert %n : (index) -> i32"], ["%it = arith.index_cast %n : index to i32"]),
    ("allocates %it", ["%it = fir.alloca f32"], [SQUARE]),
    ("holds %in = fir.load", [branch(f"%in = fir.load %optional : {REF}")], [branch(f"%in = fir.load %x : {REF}")]),
    ("uses %own", [f"%own = fir.load %optional : {REF}\n" + branch("%in = arith.negf %own : f32")], [f"%own = fir.load %x : {REF}\n" + branch("%in = arith.negf %own : f32")]),
]  # fmt: skip
each_blocker = pytest.mark.parametrize(
    ("reason", "stays", "moves"), BLOCKERS, ids=[b[0] for b in BLOCKERS]
)


def assert_as_llvm(fir_opt, program, name):
    done = subprocess.run(
        [fir_opt, f"--{name}"], input=print_ir(program), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert (
        print_ir(acclab.apply(program, name, LLVM_22).result, False, True).strip()
        == done.stdout.strip()
    )


@each_blocker
def test_an_op_stays_until_its_blocker_is_gone(reason, stays, moves):
    run = acclab.apply(looping(*stays), FLANG)
    assert home(run.result, "%it") != "func.func"
    assert reason in run.why("%it")
    assert home(acclab.apply(looping(*moves), FLANG).result, "%it") == "func.func"


@each_blocker
@pytest.mark.parametrize("name", [FLANG, MLIR])
def test_llvm_has_the_same_blockers(fir_opt, name, reason, stays, moves):
    assert_as_llvm(fir_opt, looping(*stays), name)
    assert_as_llvm(fir_opt, looping(*moves), name)


def test_mlirs_pass_hoists_no_load_and_asks_no_loop():
    assert "hoists only pure ops" in acclab.apply(looping(load("%x")), MLIR).why("%it")
    run = acclab.apply(acclab.load("two_privates"), MLIR, SPECULATING)
    assert home(run.result, "%at_a") == "acc.parallel"


@pytest.mark.parametrize("name", acclab.examples())
def test_every_op_in_a_loop_gets_a_remark(name):
    run = acclab.apply(acclab.load(name), FLANG)
    everything = [op for each in run.input.functions() for op in each.walk()]
    looped = {
        op.id for op in everything if any(a.has("loop") or a.has("repeats") for a in op.ancestors())
    }
    assert looped == {remark.op for remark in run.remarks}


@pytest.mark.parametrize("name", [FLANG, MLIR])
@pytest.mark.parametrize("file", ["nests", "members", "branches"])
def test_llvm_agrees_with_the_file_tests(fir_opt, file, name):
    folder = Path(__file__).parents[1] / "filetests" / "licm"
    assert_as_llvm(fir_opt, acclab.load(folder / f"{file}.mlir"), name)


def test_a_remark_has_its_cause_as_data():
    def remark(program, rules=RULES):
        run = acclab.apply(program, FLANG, rules)
        [found] = [each for each in run.remarks if each.subject.startswith("%it ")]
        names = {op.id: op.name for op in program.walk()}
        return found.code, found.rule, found.interface, [names[id] for id in found.related]

    convert, rule = looping("%it = fir.convert %n : (index) -> i32"), "speculate-addresses"
    modified = looping(load("%x") + store("%x"))
    assert remark(modified) == ("may-be-modified", None, None, ["fir.store"])
    assert remark(convert) == ("rule-off", rule, "ConditionallySpeculatable", [])
    assert remark(convert, SPECULATING) == ("pure", rule, "ConditionallySpeculatable", [])
    assert remark(in_acc_loop(SQUARE)) == ("loop-forbids", "acc-loop-move", MOVE, ["acc.loop"])


# The interface


@pytest.mark.parametrize(
    "construct",
    ["acc.loop", "omp.parallel", "omp.teams", "omp.task", "omp.target", "omp.wsloop", "omp.simd",
     "omp.distribute", "omp.taskloop", "omp.loop", "omp.workshare.loop_wrapper"],
)  # fmt: skip
def test_each_model_at_work(construct):
    """No OpenMP op is a loop or stands right around one, so a plain loop borrows each model."""
    model = RULES.models[construct, MOVE]
    program = looping(
        f"fir.if %flag {{ scf.for %j = %c1 to %n step %c1 {{\n{SQUARE}\n}}\n{store('%x')}}}"
    )
    assert home(acclab.apply(program, FLANG).result, "%it") == "fir.if"

    run = acclab.apply(program, FLANG, RULES.attach("scf.for", MOVE, model))
    assert "scf.for forbids any op to leave" in run.why("%it")

    run = acclab.apply(program, FLANG, RULES.attach("fir.if", MOVE, model))
    is_wrapper = construct not in (
        "acc.loop",
        "omp.parallel",
        "omp.teams",
        "omp.task",
        "omp.target",
    )
    assert home(run.result, "%it") == ("scf.for" if is_wrapper else "fir.if")
    assert ("forbids any op to come in" in run.why("%it")) == is_wrapper


def test_a_model_is_asked_in_general_and_then_for_each_op():
    asked = []

    class Recorder(OperationMove):
        def can_move_out_of(self, op, candidate):
            asked.append((op.name, str(candidate)))
            return True

        def can_move_from_descendant(self, op, descendant, candidate):
            asked.append((op.name, descendant.name, str(candidate)))
            return candidate is None

    rules = RULES.attach("fir.do_loop", MOVE, Recorder()).attach("func.func", MOVE, Recorder())
    run = acclab.apply(looping(SQUARE), FLANG, rules)
    assert asked == [
        question
        for candidate in ("None", "%it = arith.mulf")
        for question in (("fir.do_loop", candidate), ("func.func", "fir.do_loop", candidate))
    ]
    assert "func.func around the loop forbids it to come in" in run.why("%it")


def test_a_model_of_the_wrong_kind_is_refused():
    with pytest.raises(acclab.Error, match="subclass of"):
        RULES.attach("acc.loop", MOVE, lambda op, candidate: True)


def in_acc_loop(body):
    return function(
        f"""{PRELUDE} acc.parallel {{
        %mine = acc.private varPtr(%x : {REF}) recipe(@copy) -> {REF}
        acc.loop private(%mine : {REF}) control(%i : index) = (%c1 : index) to (%n : index) step (%c1 : index) {{
          {body}
          acc.yield
        }} attributes {{independent = [#acc.device_type<none>]}}
        acc.yield
        }}""",
        ARGUMENTS,
    )


ESCAPE = f"%it = fir.volatile_cast %mine : ({REF}) -> !fir.ref<f32, volatile>"


@pytest.mark.parametrize("unguarded", [LLVM_22, RULES.detach("acc.loop", MOVE)], ids=repr)
def test_a_private_value_escapes_without_the_guard(unguarded):
    program = in_acc_loop(ESCAPE)
    assert home(acclab.apply(program, FLANG).result, "%it") == "acc.loop"
    assert home(acclab.apply(program, FLANG, unguarded).result, "%it") == "acc.parallel"


def test_llvm_22_has_that_bug_and_keeps_loads_in_acc_loop(fir_opt):
    assert_as_llvm(fir_opt, in_acc_loop(ESCAPE), FLANG)
    assert_as_llvm(fir_opt, in_acc_loop(load("%y")), FLANG)


# Lesson 3


def hoisted(example, rules=RULES):
    run = acclab.apply(acclab.load(example), FLANG, rules)
    return [edit.subject.split()[0] for edit in run.stages[-1].edits]


@pytest.mark.parametrize(
    "example", ["rescale", "rescale_target", "scratch", "omp_nest", "two_privates"]
)
@pytest.mark.parametrize("name", [FLANG, MLIR])
def test_the_lessons_examples_against_llvm(fir_opt, example, name):
    assert_as_llvm(fir_opt, acclab.load(example), name)


def test_the_predictions_on_rescale():
    assert hoisted("rescale") == ["%13", "%14"]
    assert hoisted("rescale", SPECULATING) == ["%13", "%14", "%18"]
    assert hoisted("rescale_target") == []
    run = acclab.apply(acclab.load("rescale"), FLANG)
    assert "fir.store writes to total (%6)" in run.why("%12")
    assert "uses %12" in run.why("%15")
    assert "shift is optional" in run.why("%16")


def test_the_symptom_needs_the_mark_and_no_fix():
    assert hoisted("scratch", SPECULATING.without("acc-loop-move")) == ["%14"]
    assert hoisted("scratch", SPECULATING) == hoisted("scratch", LLVM_22) == []


def test_the_wrapper_is_never_asked():
    for rules in (RULES, RULES.detach("*", MOVE)):
        assert (
            home(acclab.apply(acclab.load("omp_nest"), FLANG, rules).result, "%square")
            == "omp.loop_nest"
        )


def test_the_finer_model():
    rules = SPECULATING.attach("acc.loop", MOVE, find_exercise("03.model").model_answer())
    assert hoisted("two_privates", rules) == ["%square", "%at_shared"]
    assert hoisted("scratch", rules) == []
    run = acclab.apply(acclab.load("two_privates"), FLANG, rules)
    assert "acc.loop has a bookkeeping effect (write" in run.why("%value")


def test_the_rule_that_would_let_an_op_leave_is_named():
    program = acclab.load("rescale")
    assert "the rule speculate-addresses is off" in acclab.apply(program, "flang-licm").why("%18")
    detached = acclab.RULES.detach("fir.convert", "ConditionallySpeculatable")
    assert "rule" not in acclab.apply(program, "flang-licm", detached).why("%18")


CONVERT = "%narrow = fir.convert %n : (index) -> i32\n"


@pytest.mark.parametrize(
    ("program", "name", "code"),
    [
        (lambda: looping(CONVERT), "fir.convert", "rule-off"),
        (lambda: in_acc_loop(CONVERT), "fir.convert", "loop-forbids"),
        (lambda: looping(f"fir.if %flag {{\n{CONVERT}}}"), "fir.if", "rule-off"),
        (lambda: looping(f"fir.if %flag {{\n{CONVERT}{store('%x')}}}"), "fir.if", "side-effect"),
    ],
)
def test_a_rule_that_is_off_is_blamed_only_if_it_would_let_the_op_move(program, name, code):
    def remark(rules):
        run = acclab.apply(program(), FLANG, rules)
        return [each for each in run.remarks if each.op_name == name][-1]

    assert remark(RULES).code == code
    assert (remark(SPECULATING).action == "moved") == (code == "rule-off")


def test_an_op_in_an_unknown_loop_is_told_why_it_stays():
    with pytest.warns(UserWarning, match="affine.for"):
        program = acclab.parse("""func.func @f(%x: f32) {
          affine.for %i = 0 to 4 {
            %y = arith.negf %x : f32
          }
          return
        }""")
    run = acclab.apply(program, "loop-invariant-code-motion")
    assert [(remark.op_name, remark.code) for remark in run.remarks] == [
        ("arith.negf", "unknown-op")
    ]
