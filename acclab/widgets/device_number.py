"""Lesson 5's widget: write a wait, and see its bits, what the program does, its call and its graph.

All four are read from runs of acc-to-llvm and from the simulator. None works out a cast by itself.
"""

import ipywidgets

from ..driver.loading import parse
from ..ir import NAMED_RULES, RULES, Error, Module, unknown_name
from ..passes.pipeline import Run, apply
from ..sim import simulate
from .controls import bar, checkbox, discard, picker, text_field
from .explorer.explorer import Explorer
from .explorer.still import as_html
from .markup import tag, text_tag
from .style import CODE, INK, MARKS
from .timeline import Timeline
from .view import LiveView
from .wait_arguments import LEFT, TABLE, WaitArguments
from .wait_calls import CONVERSION_CAST, Journey, journey, waits

RULE = "wait-devnum"
TYPES = ("ui1", "i1", "ui8", "si8", "i8", "ui16", "i16", "ui32", "i32", "ui64", "i64", "index")
KEPT = "#e6e9ed"
ADDED = MARKS["added"].colour
DROPPED = MARKS["erased"].colour
# The device and the queue that the program's work goes to.
DEVICE = 1
QUEUE = 7
SETTING = f"A kernel in queue {QUEUE} of device {DEVICE} works out 42. You write the wait for it."
ABOUT_THE_CAST = (
    "The unrealized_conversion_cast changes no bit. It gives %device a type that the llvm dialect "
    "has, and goes away when the rest of the program is lowered."
)


def waiting_program(type: str, value: int, queue: int) -> Module:
    """Lesson 5's program in short. Its wait has a function to itself, so that the graph is small."""
    if queue not in range(2**31):
        raise Error(f"there is no queue {queue}: choose from 0 to {2**31 - 1}")
    address = "!fir.ref<i32>"
    text = f"""func.func @wait_for_it(%device: {type}) {{
      %queue = arith.constant {queue} : i64
      acc.wait(%queue : i64) wait_devnum(%device : {type})
      return
    }}
    func.func @answer() -> i32 {{
      %c0 = arith.constant 0 : i32
      %c42 = arith.constant 42 : i32
      %device = arith.constant {DEVICE} : i32
      %queue = arith.constant {QUEUE} : i32
      %host = fir.alloca i32 {{bindc_name = "answer"}}
      fir.store %c0 to %host : {address}
      acc.set device_num(%device : i32)
      %copy = acc.create varPtr(%host : {address}) async(%queue : i32) -> {address} {{name = "answer"}}
      acc.serial dataOperands(%copy : {address}) async(%queue : i32) {{
        fir.store %c42 to %copy : {address}
        acc.yield
      }}
      acc.copyout accPtr(%copy : {address}) async(%queue : i32) to varPtr(%host : {address})
      %number = arith.constant {value} : i64
      %chosen = fir.convert %number : (i64) -> {type}
      fir.call @wait_for_it(%chosen) : ({type}) -> ()
      %result = fir.load %host : {address}
      return %result : i32
    }}"""
    return parse(text, "wait.mlir")


def bits(value: int, width: int, kept: int, colour: str, decoration: str) -> str:
    """The bits in groups of eight. All but the lowest `kept` get the colour and the decoration."""
    digits = f"{value % 2**width:0{width}b}"
    spaced = [f"{bit} " if (width - done) % 8 == 0 else bit for done, bit in enumerate(digits, 1)]
    spaced[-1] = digits[-1]
    cut = max(0, width - kept)
    style = f"color:{INK};padding:3px 0;background-color:"
    high = "".join(spaced[:cut])
    low = "".join(spaced[cut:])
    marked = text_tag("span", high, style=f"{style}{colour};text-decoration:{decoration}")
    return marked + text_tag("span", low, style=f"{style}{KEPT};font-weight:bold")


def draw(trip: Journey) -> str:
    kept = 0 if trip.ignored else min(trip.width, 32)
    sent = bits(trip.sent, trip.width, kept, DROPPED, "line-through")
    received = bits(trip.received, 32, kept, ADDED, "underline")
    rows = (
        ("directive", text_tag("span", trip.directive), "left"),
        (
            "lowered to",
            text_tag("span", trip.cast or "no cast: %device is passed as it is"),
            "left",
        ),
        ("bits given", sent, "right"),
        ("bits received", received, "right"),
    )
    table = (
        tag(
            "tr",
            text_tag("th", title, style=LEFT),
            tag("td", cell, style=f"{CODE};text-align:{side};white-space:pre;padding:3px 10px"),
        )
        for title, cell, side in rows
    )
    legend = "Bold bits are kept, underlined ones added, and those struck out dropped."
    return tag(
        "div",
        tag("table", *table, style=TABLE),
        tag("p", text_tag("b", trip.verdict), text_tag("span", f" {legend}")),
    )


def focus_of(run: Run) -> list[str]:
    """The wait and the call, with the ops that carry the device number and the queue between them."""
    [call] = waits(run)
    values = (call["device_num"].name, call["queue_list"].name, "%device", "%queue")
    return [*values, "acc.wait", "llvm.store", "@__tgt_acc_wait"]


def heading(title: str) -> str:
    return text_tag("div", title, style="font-weight:bold;margin-top:10px")


class DeviceNumber(LiveView):
    """Pick the type and the value of a wait's device number, and its queue.

    `run` is the lowering on show, and `simulation` what the lowered program did.
    """

    caption = "Run this cell to write a wait of your own."

    def __init__(self, type: str = "i8", value: int = 3, queue: int = QUEUE) -> None:
        if type not in TYPES:
            raise unknown_name("type", str(type), TYPES)
        self.type = picker("type", [(name, name) for name in TYPES])
        self.type.value = type
        # Text, since a browser's numbers lose the low bits of a 64-bit integer.
        self.number = text_field("value", str(value), "16em")
        self.queue = text_field("queue", str(queue), "10em")
        self.rule = checkbox(RULE, True, NAMED_RULES[RULE].summary)
        self.picture = ipywidgets.HTML()
        self.call = ipywidgets.HTML()
        self.graph_box = ipywidgets.VBox()
        self.timeline_box = ipywidgets.VBox()
        self.views: list[Explorer | Timeline] = []
        controls = [self.type, self.number, self.queue, self.rule]
        parts = [self.picture, self.timeline_box, self.call, self.graph_box]
        super().__init__([ipywidgets.HTML(text_tag("div", SETTING)), bar(controls), *parts])
        for control in controls:
            control.observe(self.redraw, "value")
        self.redraw()

    def redraw(self, change: object = None) -> None:
        old = self.views
        try:
            self.show_wait(whole_number(self.number.value), whole_number(self.queue.value))
        except Error as error:  # raised from here, it would reach only Jupyter's log
            self.summary = error.message
            self.picture.value = text_tag("p", error.message)
            self.views = []
            self.call.value = ""
            self.graph_box.children = self.timeline_box.children = ()
        for view in old:
            discard(view)

    def show_wait(self, value: int, queue: int) -> None:
        type = self.type.value
        rules = RULES if self.rule.value else RULES.without(RULE)
        trip = journey(type, value, rules)
        self.run = apply(waiting_program(type, value, queue), "acc-to-llvm", rules)
        self.simulation = done = simulate(self.run.result, "answer")
        graph = Explorer(self.run, "graph", "wait_for_it", [], focus=focus_of(self.run))
        timeline = Timeline(done)
        call = WaitArguments(self.run, device=trip.received)
        if done.fault:
            outcome = f"✗ The program stops: {done.fault.message}."
        elif done.findings:
            outcome = f"✗ The program returns {done.result}: the kernel's 42 comes too late."
        else:
            outcome = f"✓ The program returns {done.result}."
        self.summary = "\n".join(
            [trip.directive, trip.cast or "no cast", trip.verdict, repr(call), outcome]
        )
        self.picture.value = draw(trip) + text_tag("b", outcome) + heading("The timeline")
        self.call.value = heading("The call") + call.still() + heading("The graph")
        if any(op.name == CONVERSION_CAST for op in self.run.result.walk()):
            self.call.value += text_tag("div", ABOUT_THE_CAST)
        self.graph_box.children = [graph.panes]
        self.timeline_box.children = [timeline]
        self.views = [graph, timeline]

    def __repr__(self) -> str:
        return self.summary

    def still(self) -> str:
        parts = [text_tag("p", SETTING), self.picture.value]
        if self.views:
            graph, timeline = self.views
            parts += [as_html(timeline.picture), self.call.value, as_html(graph.picture)]
        return "".join(parts)


def whole_number(text: str) -> int:
    try:
        if len(text) <= 80:
            return int(text, 0 if text.strip().lstrip("-")[:2] in ("0x", "0b") else 10)
    except ValueError:
        pass
    raise Error("type a whole number, such as 3, -3 or 0xff")
