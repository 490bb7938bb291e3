"""The region graph around a finding, with a button for its op and for each of its causes."""

from functools import partial

import ipywidgets

from ..ir import Module, Op, Symbols
from ..ir.errors import shorten
from ..passes import apply
from ..passes.value_names import scope_of
from ..sim import Finding
from .controls import bar, button, refill
from .explorer.explorer import Explorer


class FindingGraph(ipywidgets.VBox):
    """`explorer` is open on the function of the op on show, and has that op selected."""

    def __init__(self, module: Module, finding: Finding, kernel: Op | None) -> None:
        """`kernel` is the last that began before the finding."""
        self.kernel = kernel
        self.run = apply(module, [])
        self.ops = [finding.op, *(op for op, _ in finding.causes if op)]
        self.explorer: Explorer | None = None
        buttons = [
            button(shorten(site.phrase or "where it shows", 60), site.place, partial(self.show, op))
            for site in finding.sites
            if (op := site.op)
        ]
        self.holder = ipywidgets.VBox()
        super().__init__([bar(buttons), self.holder] if len(buttons) > 1 else [self.holder])
        self.show(finding.op)

    def show(self, op: Op) -> None:
        functions = {function.id: function.symbol for function in self.run.input.functions()}
        homes = [functions[outer.id] for outer in (op, *op.ancestors()) if outer.id in functions]
        if not homes:
            self.explorer = None
            words = f"{op} is in no function, but in a recipe or a global, so no graph shows it."
            refill(self.holder, [ipywidgets.Label(words)])
            return
        self.explorer = Explorer(self.run, "graph", homes[0], examples=(), focus=[op])
        self.explorer.panes.selected = op.id
        self.explorer.panes.add_class("acclab-finding")
        refill(self.holder, [*self.caller(op), self.explorer])

    def caller(self, op: Op) -> list[ipywidgets.Widget]:
        """An op of a routine may run in a kernel, which is in another function."""
        call = call_towards(op, self.kernel) if self.kernel and op is self.ops[0] else None
        if call is None or self.kernel is None:
            return []
        words = (
            f"The last kernel that began is this {self.kernel.name}. It calls the routine below."
        )
        graph = Explorer(self.run, "graph", scope_of(call).symbol, examples=(), focus=[call])
        return [ipywidgets.Label(words), graph.panes]


def call_towards(op: Op, kernel: Op) -> Op | None:
    """The call in a kernel that leads to the function of `op`."""
    symbols = Symbols()
    seen: set[Op] = set()
    for first in (inner for inner in kernel.walk() if "callee" in inner.attrs):
        calls = [first]
        while calls:
            call = calls.pop()
            callee = symbols.find(call, call.attrs["callee"].string)
            if callee is None or callee in seen:
                continue
            if callee.encloses(op):
                return first
            seen.add(callee)
            calls += [inner for inner in callee.walk() if "callee" in inner.attrs]
    return None
