"""What lesson 5 says in prose, and its two widgets."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

import acclab
from acclab.course.waits.exercises import NUMBERS
from acclab.widgets import DeviceNumber, WaitArguments
from acclab.widgets.device_number import TYPES
from acclab.widgets.wait_calls import journey
from tests.browser.cells import TIMEOUT, output_of
from tests.helpers import function, ops

LESSON = "05_wait_device_number"
BEFORE_FIX = acclab.RULES.without("wait-devnum")


def arguments(program, rules=acclab.RULES):
    [call] = WaitArguments(acclab.apply(program, "acc-to-llvm", rules)).calls
    return call


def test_the_work_and_its_copies_go_to_queue_7_of_device_1():
    program = acclab.load("two_devices")
    steps = [
        (op.name, *(value.op.attrs["value"].number for value in op.operands if value.type == "i32"))
        for op in program.functions()[0].body
        if op.name.startswith("acc.")
    ]
    assert steps == [
        ("acc.set", 1), ("acc.copyin", 7), ("acc.serial", 7), ("acc.copyout", 7), ("acc.set", 0), ("acc.wait", 7, 1),
    ]  # fmt: skip


def test_three_ops_go_and_three_calls_come():
    run = acclab.apply(acclab.load("two_devices"), "acc-to-llvm")
    assert [r.subject for r in run.remarks if r.became] == [
        "acc.set",
        "acc.set",
        "acc.wait",
    ]
    assert len(ops(run.result, "llvm.call")) == 3
    assert len(ops(run.result, "acc.serial")) == 1


def test_the_bug_changes_the_fourth_argument_alone():
    program = acclab.load("two_devices")
    fixed, broken = arguments(program), arguments(program, BEFORE_FIX)
    assert list(fixed.values())[1:] == ["0", "0", "1", "1", "→ [7]", "-1"]
    assert list(fixed)[3] == "device_num"
    assert broken == fixed | {"device_num": "0"}
    line, column = ops(program, "acc.wait")[0].place.position
    assert fixed["ident"] == f"→ ;two_devices.fir;_QQmain;{line};{column};;"


@pytest.mark.parametrize(
    ("rules", "printed", "findings", "last"),
    [(acclab.RULES, 42, [], "print"), (BEFORE_FIX, 0, ["stale"], "to host")],
)
def test_the_answer_comes_too_late_without_the_fix(rules, printed, findings, last):
    done = acclab.simulate(acclab.apply(acclab.load("two_devices"), "acc-to-llvm", rules).result)
    assert (int(done.output), [each.kind for each in done.findings]) == (printed, findings)
    assert done.events[-1].kind == last


def test_a_wait_with_an_async_of_its_own_and_no_device():
    call = arguments(function("%q = arith.constant 3 : i32\nacc.wait async(%q : i32)"))
    assert list(call.values())[3:] == ["0", "0", "null", "3"]


def test_the_casts_that_change_a_number():
    trips = [journey(type, value) for type, value in NUMBERS.items()]
    assert [trip.received for trip in trips] == [-56, 200, -56, 1, 1, -1]
    assert {f"{trip.sent % 256:b}" for trip in trips[:3]} == {"11001000"}


def test_fortrans_kinds_give_these_widths(flang, tmp_path):
    source = tmp_path / "kinds.f90"
    source.write_text(
        "subroutine s(a, b)\ninteger(1) :: a\ninteger(8) :: b\n"
        "!$acc wait(devnum: a : queues: 1)\n!$acc wait(devnum: b : queues: 1)\nend\n"
    )
    program = acclab.load(source)
    assert [op.operand("waitDevnum").type for op in ops(program, "acc.wait")] == ["i8", "i64"]
    calls = WaitArguments(acclab.apply(program, "acc-to-llvm")).calls
    assert [call["device_num"].split()[0] for call in calls] == ["llvm.sext", "llvm.trunc"]


def test_the_lowered_type_has_no_sign():
    program = function("acc.wait(%q : i64) wait_devnum(%d : ui1)", "%d: ui1, %q: i64")
    [lowered] = acclab.apply(program, "acc-to-llvm").result.functions()
    assert (lowered.name, lowered.body.args[0].type) == ("llvm.func", "i1")
    assert [user.name for user in lowered.body.args[0].uses] == ["llvm.zext"]


def test_llvm_22_lacks_the_pass(mlir_opt):
    assert "--acc-to-llvm" not in subprocess.check_output([mlir_opt, "--help"], text=True)


@pytest.mark.parametrize("type", TYPES)
def test_the_widget_follows_its_controls(type):
    widget = DeviceNumber()
    widget.type.value, widget.number.value = type, "1"
    assert f"wait_devnum(%device : {type})" in widget.picture.value
    assert ("device -1, not 1" if type == "i1" else "gets device 1.") in repr(widget)
    number = "-1" if type == "i1" else "1"
    assert re.search(rf">{number} \(from (llvm\.(sext|zext|trunc) )?%device\)<", widget.call.value)
    widget.rule.value = False
    assert "gets device 0, not 1" in repr(widget)
    assert "device_num = 0," in repr(widget)


@pytest.mark.parametrize(
    ("type", "value", "queue", "rule", "waited", "result"),
    [
        ("i8", 1, 7, True, "queue 7 of device 1", 42),
        ("i8", 1, 3, True, "queue 3 of device 1", 0),
        ("i8", 2, 7, True, "queue 7 of device 2", 0),
        ("i8", 1, 7, False, "queue 7 of device 0", 0),
        ("ui1", 1, 7, True, "queue 7 of device 1", 42),
        ("i64", 2**32 + 1, 7, True, "queue 7 of device 1", 42),
    ],
)
@pytest.mark.slow
def test_the_graph_the_call_and_the_timeline_follow(type, value, queue, rule, waited, result):
    widget = DeviceNumber("i16", 0, queue=0)
    widget.type.value, widget.rule.value = type, rule
    widget.number.value, widget.queue.value = str(value), str(queue)
    [panes], [timeline] = widget.graph_box.children, widget.timeline_box.children
    before, after = (list(pane["texts"].values()) for pane in panes.picture["panes"])
    assert any(f"arith.constant {queue} : i64" in text for text in before)
    assert any("@__tgt_acc_wait" in text for text in after)
    assert f"→ [{queue}]" in widget.call.value
    assert f"wait for {waited}" in str(timeline.picture["panes"])
    assert widget.simulation.result == result
    assert f"The program returns {result}" in widget.picture.value


def test_a_device_that_does_not_exist_stops_the_program():
    assert "The program stops: there is no device -56" in repr(DeviceNumber("i8", 200))


@pytest.mark.parametrize("text", ["-1", "", "x", str(2**63)])
def test_a_bad_queue_leaves_no_old_picture(text):
    widget = DeviceNumber("i8", 1)
    widget.queue.value = text
    assert re.search("no queue|whole number", widget._repr_mimebundle_()["text/html"])
    assert (widget.graph_box.children, widget.call.value) == ((), "")
    widget.queue.value = "7"
    assert "returns 42" in repr(widget)


def test_the_widget_closes_the_views_that_it_replaces():
    widget = DeviceNumber()
    old = [*widget.graph_box.children, *widget.timeline_box.children]
    widget.queue.value = "3"
    assert all(each.comm is None for each in old)


def test_the_widget_shows_the_bits():
    still = DeviceNumber("si8", -56)._repr_mimebundle_()["text/html"]
    runs = re.findall(r">([01 ]+)</span>", still)
    assert runs == ["11001000", "11111111 11111111 11111111 ", "11001000"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("256", "from 0 to 255"),
        ("", "whole number"),
        ("<b>", "whole number"),
        ("9" * 5000, "whole number"),
    ],
    ids=["large", "empty", "markup", "endless"],
)
def test_the_widget_explains_a_bad_value(text, message):
    widget = DeviceNumber("ui8", 1)
    widget.number.value = text
    assert message in widget.picture.value
    widget.number.value = "0xff"
    assert "gets device 255." in widget.picture.value


def test_wrong_arguments():
    with pytest.raises(acclab.Error, match="unknown type 'f32'"):
        DeviceNumber("f32")
    with pytest.raises(acclab.Error, match="apply returns"):
        WaitArguments(function(""))
    assert "Nothing calls" in repr(WaitArguments(acclab.apply(function(""), "acc-to-llvm")))


def test_a_learner_picks_a_type_and_a_value(jupyterlab):
    jupyterlab.open(f"{LESSON}.ipynb")
    jupyterlab.run_all()
    output = output_of(jupyterlab, 'DeviceNumber("i8"')
    output.get_by_label("value").fill("200")
    expect(output).to_contain_text("gets device -56, not 200", timeout=TIMEOUT)
    output.get_by_label("type").select_option("ui8")
    expect(output).to_contain_text("llvm.zext", timeout=TIMEOUT)
    expect(output).to_contain_text("gets device 200.")
    output.get_by_label("value").fill("1")
    output.get_by_label("queue", exact=True).fill("3")
    expect(output).to_contain_text("wait for queue 3 of device 1", timeout=TIMEOUT)
    expect(output).to_contain_text("→ [3]")
