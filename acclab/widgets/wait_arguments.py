"""The arguments of each call of `__tgt_acc_wait`, read from the IR that acc-to-llvm made."""

from ..ir import Error, Op, Value, header
from ..passes.pipeline import Run
from ..passes.to_llvm.runtime_calls import RUNTIME
from .style import FONT, INK, MARKS, still_html, tag, text_tag

MEANINGS = {
    "ident": "where in the source the directive is",
    "flags": "options; none is set",
    "device_type": "the kind of device; 0 names none",
    "device_num": "which device",
    "queue_count": "how many queues to wait for; 0 means all",
    "queue_list": "the address of their numbers",
    "async_queue": "who waits: -1 is the host, all else a queue",
}
LEFT, CODE = "text-align:left;padding:3px 10px", f"font-family:{FONT};font-size:12px"
TABLE = "margin-left:0;line-height:1.3"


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
        return still_html(self.tables(), "The arguments of the call:")

    def tables(self) -> str:
        titles = ("", "Argument", "Type", "Value", "Meaning")
        head = tag("tr", *(text_tag("th", title, style=LEFT) for title in titles))
        tables = (tag("table", head, *self.rows(call), style=TABLE) for call in self.calls)
        return "".join(tables) or text_tag("p", repr(self))

    def rows(self, call: dict[str, str]) -> list[str]:
        rows = []
        for place, (name, value) in enumerate(call.items(), 1):
            mark = f";font-weight:bold;color:{INK};background-color:{MARKS['moved'].colour}"
            style = LEFT + mark if name == "device_num" else LEFT
            code = (str(place), name, RUNTIME["wait"][name], value)
            cells = (text_tag("td", text, style=f"{style};{CODE}") for text in code)
            rows.append(tag("tr", *cells, text_tag("td", MEANINGS[name], style=style)))
        return rows
