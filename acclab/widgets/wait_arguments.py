"""The arguments of each call of `__tgt_acc_wait`, read from the IR that acc-to-llvm made."""

from ..ir import Error
from ..passes.pipeline import Run
from ..passes.to_llvm.runtime_calls import RUNTIME
from .style import FONT, INK, MARKS, still_html, tag, text_tag
from .wait_calls import wait_arguments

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


class WaitArguments:
    """A table for each call of `__tgt_acc_wait` in the result of a run."""

    def __init__(self, run: Run) -> None:
        if not isinstance(run, Run):
            raise Error("WaitArguments takes what acclab.apply returns")
        self.calls = wait_arguments(run)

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
