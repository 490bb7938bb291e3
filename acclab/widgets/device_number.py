"""What reaches `__tgt_acc_wait`: its arguments, and the bits of its device number.

Both pictures are read from the IR that acc-to-llvm made. Neither works out a cast by itself.
"""

from typing import Any, NamedTuple

import ipywidgets

from ..ir import NAMED_RULES, RULES, Error, Op, Rules, Value, header, type_named, unknown_name
from ..ir.attributes import number
from ..loading import parse
from ..passes.pipeline import Run, apply
from ..passes.runtime_calls import RUNTIME
from .explorer import bar, checkbox, picker
from .style import FONT, INK, MARKS, tag, text_tag

RULE = "wait-devnum"
TYPES = ("ui1", "i1", "ui8", "si8", "i8", "ui16", "i16", "ui32", "i32", "ui64", "i64", "index")
MEANINGS = {
    "ident": "where in the source the directive is",
    "flags": "options; none is set",
    "device_type": "the kind of device; 0 names none",
    "device_num": "which device",
    "queue_count": "how many queues to wait for; 0 means all",
    "queue_list": "the address of their numbers",
    "async_queue": "who waits: -1 is the host, all else a queue",
}
KEPT, ADDED, DROPPED = "#e6e9ed", MARKS["added"].colour, MARKS["erased"].colour
LEFT, CODE = "text-align:left;padding:3px 10px", f"font-family:{FONT};font-size:12px"
TEASER = "<!-- A picture. Run the cell to see it. -->\n"  # a folded output shows its first line


def waits(run: Run) -> list[dict[str, Value]]:
    """The arguments of each call of `__tgt_acc_wait`, by the names of its parameters."""
    calls = (op for op in run.result.walk() if op.attrs.get("callee") == "@__tgt_acc_wait")
    wanted = RUNTIME["wait"]
    return [
        dict(zip(wanted, op.operands, strict=True))
        for op in calls
        if len(op.operands) == len(wanted)
    ]


def contents(value: Value, run: Run) -> str:
    """What a value holds, as far as the IR tells."""
    op = value.op
    if op is None:
        return value.name
    if op.name == "llvm.mlir.zero":
        return "null"
    if op.name == "llvm.alloca":
        slots = (user.result for user in value.uses if user.name == "llvm.getelementptr")
        stored = (store.operands[0] for slot in slots for store in slot.uses)
        return f"→ [{', '.join(contents(each, run) for each in stored)}]"
    if op.name == "llvm.mlir.addressof":
        return f"→ {text_of(op, run)}"
    if op.has("constant") and "value" in op.attrs and value.type.is_integer:
        return str(op.attrs["value"].number)
    return header(op, brief=True).partition(" = ")[2]


def text_of(address: Op, run: Run) -> str:
    """The string that an ident points to; of any other global, its name."""
    by_name = {op.symbol: op for op in run.result.walk() if op.name == "llvm.mlir.global"}
    name = address.attrs["global_name"]
    for op in by_name[name.string].walk() if name.string in by_name else ():
        string = by_name.get(op.attrs["global_name"].string) if "global_name" in op.attrs else None
        if string and "value" in string.attrs:
            return string.attrs["value"].string.rstrip("\0")
    return name


class WaitArguments:
    """A table for each call of `__tgt_acc_wait` in the result of a run."""

    def __init__(self, run: Run) -> None:
        if not isinstance(run, Run):
            raise Error("WaitArguments takes what acclab.apply returns")
        self.calls = [
            {name: contents(value, run) for name, value in call.items()} for call in waits(run)
        ]

    def __repr__(self) -> str:
        lines = (", ".join(f"{k} = {v}" for k, v in call.items()) for call in self.calls)
        return "\n".join(lines) or "Nothing calls __tgt_acc_wait."

    def _repr_html_(self) -> str:
        titles = ("", "Argument", "Type", "Value", "Meaning")
        head = tag("tr", *(text_tag("th", title, style=LEFT) for title in titles))
        tables = (
            tag("table", head, *self.rows(call), style="margin-left:0") for call in self.calls
        )
        return TEASER + ("".join(tables) or text_tag("p", repr(self)))

    def rows(self, call: dict[str, str]) -> list[str]:
        rows = []
        for place, (name, value) in enumerate(call.items(), 1):
            mark = f";font-weight:bold;color:{INK};background-color:{MARKS['moved'].colour}"
            style = LEFT + mark * (name == "device_num")
            code = (str(place), name, RUNTIME["wait"][name], value)
            cells = (text_tag("td", text, style=f"{style};{CODE}") for text in code)
            rows.append(tag("tr", *cells, text_tag("td", MEANINGS[name], style=style)))
        return rows


class Journey(NamedTuple):
    """One device number, from the directive to the runtime."""

    directive: str
    sent: int
    width: int
    cast: str  # the op that defines the runtime's argument; "" if the number is passed as it is
    received: int
    ignored: bool  # is the argument the same whatever the number?

    @property
    def verdict(self) -> str:
        if self.received == self.sent:
            return f"✓ The runtime gets device {self.received}."
        return f"✗ The runtime gets device {self.received}, not {self.sent}."


def journey(type: str, value: int, rules: Rules = RULES) -> Journey:
    """Lower two waits. An argument's shows the cast; a constant's, where it folds, the outcome."""
    width = type_named(type).width
    try:
        number(value, type)
    except ValueError:
        low = 0 if type[0] == "u" else -(2 ** (width - 1))
        high = 2 ** (width - (type[0] == "s")) - 1
        raise Error(f"{value} does not fit in {type}: choose from {low} to {high}") from None
    directive = f"acc.wait(%queue : i64) wait_devnum(%device : {type})"
    program = parse(f"""
    func.func @argument(%queue: i64, %device: {type}) {{
      {directive}
      return
    }}
    func.func @constant(%queue: i64) {{
      %bits = arith.constant {value} : i{width}
      %device = builtin.unrealized_conversion_cast %bits : i{width} to {type}
      {directive}
      return
    }}""")
    run = apply(program, "acc-to-llvm", rules)
    passed, folded = (call["device_num"] for call in waits(run))
    cast, ignored = (header(passed.op), passed.op.has("constant")) if passed.op else ("", False)
    return Journey(directive, value, width, cast, int(contents(folded, run)), ignored)


def bits(value: int, width: int, kept: int, colour: str, decoration: str) -> str:
    """The bits in groups of eight. All but the lowest `kept` get the colour and the decoration."""
    digits = f"{value % 2**width:0{width}b}"
    spaced = [digit + " " * (left % 8 == 0) for left, digit in enumerate(reversed(digits))][::-1]
    cut, style = max(0, width - kept), f"color:{INK};padding:3px 0;background-color:"
    high, low = "".join(spaced[:cut]), "".join(spaced[cut:]).rstrip()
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
        tag("table", *table, style="margin-left:0"),
        tag("p", text_tag("b", trip.verdict), text_tag("span", f" {legend}")),
    )


class DeviceNumber(ipywidgets.VBox):
    """Pick a type and a value, and see the cast and the bits that reach the runtime."""

    def __init__(self, type: str = "i8", value: int = 3) -> None:
        if type not in TYPES:
            raise unknown_name("type", str(type), TYPES)
        self.type = picker("type", [(name, name) for name in TYPES])
        self.type.value = type
        # Text, since a browser's numbers lose the low bits of a 64-bit integer.
        look = {"style": {"description_width": "auto"}, "layout": {"width": "16em"}}
        self.number = ipywidgets.Text(str(value), description="value", **look)
        self.rule = checkbox(RULE, True, NAMED_RULES[RULE].summary)
        self.picture, self.summary = ipywidgets.HTML(), ""
        super().__init__([bar([self.type, self.number, self.rule]), self.picture])
        for control in (self.type, self.number, self.rule):
            control.observe(self.redraw, "value")
        self.redraw()

    def redraw(self, change: object = None) -> None:
        rules = RULES if self.rule.value else RULES.without(RULE)
        try:
            trip = journey(self.type.value, whole_number(self.number.value), rules)
        except Error as error:  # raised from here, it would reach only Jupyter's log
            self.summary, self.picture.value = error.message, text_tag("p", error.message)
        else:
            self.summary = f"{trip.directive}\n{trip.cast or 'no cast'}\n{trip.verdict}"
            self.picture.value = draw(trip)

    def __repr__(self) -> str:
        return self.summary

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live widget, and a still picture for wherever no kernel stands behind it."""
        live = super()._repr_mimebundle_(**options)
        return {**live, "text/plain": repr(self), "text/html": TEASER + self.picture.value}


def whole_number(text: str) -> int:
    try:
        if len(text) <= 80:
            return int(text, 0 if text.strip().lstrip("-")[:2] in ("0x", "0b") else 10)
    except ValueError:
        pass
    raise Error("type a whole number, such as 3, -3 or 0xff")
