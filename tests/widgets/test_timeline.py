"""The timeline, from code and in real JupyterLab."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import acclab
from acclab.sim import Event, Finding, Simulation
from acclab.widgets.timeline import Timeline
from tests.browser.cells import TIMEOUT, output_of

SVG = "{http://www.w3.org/2000/svg}"


def two_devices(*without):
    run = acclab.apply(acclab.load("two_devices"), "acc-to-llvm", acclab.RULES.without(*without))
    return acclab.simulate(run.result)


def record(events, findings=(), output="", **fields):
    """Events as (kind, text, device, queue, bytes), and findings as (kind, message, time)."""
    program = acclab.load("add_one")
    op = program.functions()[0]
    return Simulation(
        program,
        op,
        events=[Event(kind, op, *rest) for kind, *rest in events],
        findings=[Finding(kind, op, None, *rest) for kind, *rest in findings],
        output=output,
        **fields,
    )


def svg(timeline):
    return ElementTree.fromstring(timeline.picture["panes"][0]["svg"])


def lanes(timeline):
    return {each.text: float(each.get("x")) for each in svg(timeline) if each.get("class")}


def rows(timeline):
    """By number: the lane in which the row begins, and its text."""
    starts = lanes(timeline)
    return {
        int(row.get("data-op")): (
            [name for name, x in starts.items() if x - 8 <= float(row[0].get("x"))][-1],
            " ".join(row.itertext()),
        )
        for row in svg(timeline).findall(f"{SVG}g")
    }


def test_queued_work_runs_in_its_lane_before_the_wait_ends():
    timeline = Timeline(two_devices())
    assert list(rows(timeline).values())[5:] == [
        ("device 1, queue 7", "→ answer, 4 bytes"),
        ("device 1, queue 7", "■ acc.serial, 1 gang"),
        ("device 1, queue 7", "← answer, 4 bytes"),
        ("host", "‖ wait for queue 7 of device 1"),
        ("host", "> print 42"),
    ]
    assert "1 kernel, 4 bytes to device, 4 bytes to host" in str(timeline.picture["legend"])
    assert "No fault and no hazard" in timeline.report.value


def test_a_finding_stands_where_it_was_made():
    timeline = Timeline(two_devices("wait-devnum"))
    assert "".join(text[0] for _, text in rows(timeline).values()) == "•⇢⇢⇢•‖!>→■←"
    assert "Hazard" in timeline.report.value
    assert "No fault" not in timeline.report.value


def test_each_row_has_its_op_and_queued_work_is_linked():
    picture = Timeline(two_devices("wait-devnum")).picture
    texts, cards = picture["panes"][0]["texts"], picture["ops"]
    assert "fir.load" in texts["6"]
    assert "acc.copyout" in texts["10"]
    assert (cards["3"]["linked"], cards["10"]["linked"]) == ([10], [3])


def test_lanes_are_in_order():
    places = [(1, 2), (0, 10), (1, None), (0, 0), (0, None)]
    timeline = Timeline(record([("kernel", "k", *place) for place in places]))
    assert list(lanes(timeline)) == [
        "host", "device 0", "device 0, queue 0", "device 0, queue 10", "device 1", "device 1, queue 2",
    ]  # fmt: skip


def test_a_long_run_is_folded_around_its_finding_and_a_click_opens_more():
    timeline = Timeline(record([("to device", "a", 0, None, 8)] * 5000, [("race", "oh", 3000)]))
    shown = rows(timeline)
    assert list(shown) == [*range(6), *range(2995, 3007), *range(4996, 5001)]
    assert shown[3000][1] == "! hazard: oh"
    assert "2,990 more rows: 0 kernels, 23,920 bytes to device" in shown[5][1]
    timeline.panes.selected = 3000
    assert (rows(timeline), timeline.panes.selected) == (shown, 3000)
    timeline.panes.selected = 5
    assert "2,970 more rows" in rows(timeline)[25][1]
    assert timeline.panes.selected is None


def test_many_hazards_do_not_crowd_out_the_fault():
    findings = [*(("race", f"race {n}", n) for n in range(200)), ("limit", "too long", 200)]
    timeline = Timeline(record([("kernel", "k", 0)] * 200, findings, output="line\n" * 1000))
    assert len(rows(timeline)) < 40
    assert rows(timeline)[400][1] == "× fault: too long"
    for words in ("too long", "193 more hazards", "984 more lines"):
        assert words in timeline.report.value


def test_a_finding_leads_to_its_row_and_to_its_op_in_the_graph():
    timeline = Timeline(two_devices("wait-devnum"))
    finding = timeline.simulation.findings[0]
    timeline.children[1].children[0].click()
    assert timeline.rows[timeline.panes.selected] is finding
    for op in timeline.graph.ops:
        timeline.graph.show(op)
        explorer = timeline.graph.explorer
        assert explorer.panes.selected == op.id
        assert f'data-op="{op.id}"' in explorer.picture["panes"][0]["svg"]


def test_a_note_has_a_row_and_is_no_hazard():
    simulation = record([("kernel", "k", 0)])
    simulation.notes.append(Finding("note", simulation.op, None, "Flang's doing", 1))
    timeline = Timeline(simulation)
    assert rows(timeline)[1][1] == "i note: Flang's doing"
    assert "No fault and no hazard" in timeline.report.value
    assert "hazard" not in str(timeline.picture["legend"])


def test_text_stays_text():
    text = "<script>&\x01</script>"
    timeline = Timeline(record([("print", text)], [("race", text, 0)], output=text, result=text))
    assert "<script>" not in timeline._repr_mimebundle_()["text/html"]
    assert rows(timeline)[1][1] == "> print <script>&�</script>"


def test_a_run_without_events_shows_its_outcome_alone():
    timeline = Timeline(record([], result=7, status=3))
    html = timeline._repr_mimebundle_()["text/html"]
    assert "".join(ElementTree.fromstring(f"<a>{html}</a>").itertext()).startswith(
        "Run this cell to explore the simulation.\nReturned: 7Exit status: 3"
    )
    assert "<img" not in html
    assert timeline.children == (timeline.report,)


def test_a_simulation_shows_as_a_widget_with_a_still_picture():
    program = acclab.load("two_devices")
    for simulation in (acclab.simulate(program), acclab.compare(program, program).after):
        bundle = simulation._repr_mimebundle_()
        assert "application/vnd.jupyter.widget-view+json" in bundle
        assert (
            bundle["text/html"].count('<img src="data:image/svg+xml;base64,') == 2
        )  # and a legend
        assert bundle["text/plain"].split() == ["42"]


@pytest.mark.parametrize(
    ("code", "absent"),
    [("", "acclab.sim"), ("acclab.simulate(acclab.load('two_devices'))", "ipywidgets")],
)
@pytest.mark.slow
def test_nothing_loads_before_it_is_needed(code, absent):
    script = f"import sys, acclab\n{code}\nprint(*sys.modules)"
    assert absent not in subprocess.check_output([sys.executable, "-c", script], text=True).split()


def test_a_learner_clicks_the_hazard(jupyterlab):
    jupyterlab.open("05_wait_device_number.ipynb")
    jupyterlab.run_all()
    output = output_of(jupyterlab, "simulate(broken.result)")
    expect(output).to_contain_text("Output: 0", timeout=TIMEOUT)
    output.locator("[data-op]", has_text="hazard").click()
    expect(output.locator(".acclab-card code").first).to_contain_text("fir.load")
