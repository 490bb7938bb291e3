"""The region graph around a finding, with a button for its op and for each of its causes."""

from functools import partial

import ipywidgets

from ..ir import Module, Op
from ..ir.errors import shorten
from ..passes import apply
from ..sim import Finding
from .explorer.widget import Explorer, bar
from .workbench.controls import button, refill


class FindingGraph(ipywidgets.VBox):
    """`explorer` is open on the function of the op on show, and has that op selected."""

    def __init__(self, module: Module, finding: Finding) -> None:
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
        functions = {each.id: each.symbol for each in self.run.input.functions()}
        homes = [functions[each.id] for each in (op, *op.ancestors()) if each.id in functions]
        if not homes:
            self.explorer = None
            words = f"{op} is in no function, but in a recipe or a global, so no graph shows it."
            refill(self.holder, [ipywidgets.Label(words)])
            return
        self.explorer = Explorer(self.run, "graph", homes[0], examples=())
        self.explorer.panes.selected = op.id
        refill(self.holder, [self.explorer])
