"""The arguments of each call of `__tgt_acc_wait`, read from the IR that acc-to-llvm made."""

from ..ir import Error
from ..passes.pipeline import Run
from ..passes.to_llvm.runtime_calls import RUNTIME
from .markup import tag, text_tag
from .style import CODE, MARKS, tinted
from .view import View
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
LEFT = "text-align:left;padding:3px 10px"
TABLE = "margin-left:0;line-height:1.3"


class WaitArguments(View):
    """A table for each call of `__tgt_acc_wait` in the result of a run.

    Where the IR leaves the device number open, `device` says what it comes to when the program runs.
    """

    caption = "The arguments of the call:"

    def __init__(self, run: Run, device: int | None = None) -> None:
        if not isinstance(run, Run):
            raise Error("WaitArguments takes what acclab.apply returns")
        self.calls = wait_arguments(run)
        for call in self.calls:
            if device is not None and call["device_num"] != str(device):
                call["device_num"] = f"{device} (from {call['device_num']})"

    def __repr__(self) -> str:
        lines = (", ".join(f"{k} = {v}" for k, v in call.items()) for call in self.calls)
        return "\n".join(lines) or "Nothing calls __tgt_acc_wait."

    def still(self) -> str:
        titles = ("", "Argument", "Type", "Value", "Meaning")
        head = tag("tr", *(text_tag("th", title, style=LEFT) for title in titles))
        tables = (tag("table", head, *self.rows(call), style=TABLE) for call in self.calls)
        return "".join(tables) or text_tag("p", repr(self))

    def rows(self, call: dict[str, str]) -> list[str]:
        rows = []
        for place, (name, value) in enumerate(call.items(), 1):
            mark = f";font-weight:bold;{tinted(MARKS['moved'].colour)}"
            style = LEFT + mark if name == "device_num" else LEFT
            code = (str(place), name, RUNTIME["wait"][name], value)
            cells = (text_tag("td", text, style=f"{style};{CODE}") for text in code)
            rows.append(tag("tr", *cells, text_tag("td", MEANINGS[name], style=style)))
        return rows
