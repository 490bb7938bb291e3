"""The judge's verdicts and blame, and that neither depends on a message's words."""

import itertools
import pkgutil
import re
from pathlib import Path

import pytest

import acclab
from acclab import sim
from acclab.sim import recorder, registry
from acclab.testing.interesting import changes_behaviour
from acclab.testing.reduce import reduce
from acclab.testing.trial import Subject, try_on
from acclab.widgets.timeline import lane_of

DIVIDE = "%zero = arith.constant 0 : i32\n%q = arith.divsi %r, %zero : i32"
UNKNOWN_CALL = "func.call @elsewhere() : () -> ()"


def program(result=1, body=""):
    return acclab.parse(f"""
        func.func private @elsewhere()
        func.func @f() -> i32 {{
          %r = arith.constant {result} : i32
          {body}
          return %r : i32
        }}""")


def loop(trips):
    return f"""
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %n = arith.constant {trips} : index
        scf.for %i = %c0 to %n step %c1 {{
          %sum = arith.addi %i, %c1 : index
        }}"""


@pytest.mark.parametrize(
    ("before", "after", "answer", "code"),
    [
        ((1, ""), (1, loop(3)), "same", "same"),
        ((1, DIVIDE), (1, DIVIDE), "same", "same-fault"),
        ((1, ""), (2, ""), "different", "result"),
        ((1, ""), (1, DIVIDE), "different", "new-finding"),
        ((1, DIVIDE), (1, ""), "different", "lost-fault"),
        ((1, ""), (1, UNKNOWN_CALL), "unknown", "unsupported"),
        ((1, UNKNOWN_CALL), (1, ""), "unknown", "unsupported"),
        ((1, loop(10**6)), (1, loop(10**6)), "unknown", "limit"),
        ((1, loop(900)), (1, loop(1100)), "unknown", "limit"),
        ((1, ""), (1, loop(10**6)), "different", "new-finding"),
    ],
)
def test_verdicts(before, after, answer, code):
    found = sim.compare(program(*before), program(*after), max_steps=2000)
    assert (found.verdict.answer, found.verdict.code) == (answer, code)
    assert (found.same, found.different) == (answer == "same", answer == "different")


def returning(number):
    def change(rewriter):
        constant = rewriter.module.functions()[0].body.first
        rewriter.update(constant, "a test asks for it", attrs={"value": f"{number} : i32"})

    return change


@pytest.mark.parametrize(
    ("results", "guilty"), [([2, 3], [1]), ([2, 1], []), ([2, 1, 3], [3]), ([2, 1, 3, 4], [3])]
)
def test_the_first_pass_whose_damage_lasts_is_blamed(results, guilty):
    run = acclab.apply(program(), list(map(returning, results)))
    suspects = sim.compare(run).suspects
    assert [id(stage) for stage in suspects] == [id(run.stages[index]) for index in guilty]


def test_a_stage_that_cannot_be_judged_shares_the_blame():
    run = acclab.apply(program(), [returning(2), returning(3)])
    run.stages[1].module.functions()[0].regions = program(1, UNKNOWN_CALL).functions()[0].regions
    assert len(sim.compare(run).suspects) == 2


def test_a_run_that_the_user_stops_proves_nothing():
    def watch(simulation):
        if simulation.steps > 5:
            raise sim.StopRequested("enough")

    found = sim.compare(program(), program(1, loop(3)), watch=watch, max_steps=10**6)
    assert (found.verdict.answer, found.verdict.finding.code) == ("unknown", "stopped")


def test_a_refusal_has_a_code():
    with pytest.raises(sim.CannotSimulate) as refusal:
        sim.simulate(acclab.parse("module {}"))
    assert refusal.value.code == "no-main"


def wrong_device():
    return acclab.load("two_devices"), "acc-to-llvm", acclab.RULES.without("wait-devnum")


def test_events_and_findings_say_which_device_and_queue():
    found = sim.compare(acclab.apply(*wrong_device()))
    devices = [
        [event.device for event in simulation.events if event.kind == "wait"]
        for simulation in (found.before, found.after)
    ]
    assert devices == [[1], [0]]
    assert found.after.findings[0].queue.device == 1


def decisions():
    """All that the judge, the trial, the reducer and the timeline make of a miscompiled program."""
    module, passes, rules = wrong_device()
    found = sim.compare(acclab.apply(module, passes, rules))
    return (
        found.verdict.code,
        found.pass_name,
        sim.compare(program(1, DIVIDE), program(1, DIVIDE)).verdict.code,
        [(finding.kind, finding.variable, finding.place) for finding in found.after.findings],
        list(map(lane_of, found.after.events)),
        try_on(passes, Subject(module), rules).code,
        repr(reduce(module, changes_behaviour(passes, rules), max_tries=8)),
    )


def test_other_words_change_no_decision(monkeypatch):
    wanted = decisions()
    numbers = itertools.count()
    worded = recorder.worded
    new_event = sim.Event.__new__

    def reworded(finding, module):
        causes = tuple((op, str(next(numbers))) for op, _ in finding.causes)
        return worded(finding._replace(message=str(next(numbers)), causes=causes), module)

    def event(cls, kind, op, text, *rest, **fields):
        return new_event(cls, kind, op, str(next(numbers)), *rest, **fields)

    monkeypatch.setattr(recorder, "worded", reworded)
    monkeypatch.setattr(sim.Event, "__new__", event)
    assert decisions() == wanted
    assert next(numbers) > 0


@pytest.mark.parametrize("package", registry.MODULES)
def test_the_registry_lists_each_module_that_registers_something(package):
    folder = Path(sim.__file__).parent / package
    registers = re.compile(r"@checks|(interprets|prepares|runtime_function)\(|MEANINGS|LIBRARY")
    names = [module.name for module in pkgutil.iter_modules([str(folder)])]
    wanted = {name for name in names if registers.search((folder / f"{name}.py").read_text())}
    assert set(registry.MODULES[package].split()) == wanted


def test_a_global_that_the_function_sets_counts():
    def setting(value):
        return acclab.parse(f"""
            fir.global @count : i32 {{
              %zero = arith.constant 0 : i32
              fir.has_value %zero : i32
            }}
            func.func @f() {{
              %value = arith.constant {value} : i32
              %count = fir.address_of(@count) : !fir.ref<i32>
              fir.store %value to %count : !fir.ref<i32>
              return
            }}""")

    assert acclab.compare(setting(1), setting(1), function="f").same
    assert acclab.compare(setting(1), setting(2), function="f").verdict.code == "global"
    assert acclab.compare(setting(0), setting(2), function="f").verdict.code == "global"


def test_two_programs_that_lack_their_input_cannot_be_told_apart(flang, tmp_path):
    programs = []
    for factor in (2, 3):
        path = tmp_path / f"times{factor}.f90"
        path.write_text(f"read *, n\nprint *, {factor} * n\nend\n")
        programs.append(acclab.load(path))
    assert acclab.compare(*programs).verdict[:2] == ("unknown", "no-input")
    assert acclab.compare(*programs, stdin="5").verdict.code == "output"
