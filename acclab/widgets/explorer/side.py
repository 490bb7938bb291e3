"""One function at one stage: what a pane of the explorer shows."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ...ir import Module, Op, Rules, Value
from ...passes.analysis.statements import Statements
from ...passes.borders import Border, borders, inputs_of, is_device_region, is_only_private
from ...passes.edits import ops_by_id
from ...passes.openacc.constructs import clause_of
from ...passes.remarks import Remark


class LiveIn(NamedTuple):
    region: Op
    value: Value
    user: Op  # the first op in the region to use it; the region itself, if it only lists it

    @property
    def by_clause(self) -> bool:
        """Does a clause stand between it and the device? If not, the device gets it raw."""
        return clause_of(self.value) is not None or is_only_private(self.value, self.region)

    @property
    def kind(self) -> str:
        """The kind of its arrow."""
        return "by-clause" if self.by_clause else "live-in"


class Side:
    """Its roots are the function, and the recipes inlined into it or the kernels split off it."""

    def __init__(self, title: str, module: Module, roots: list[Op], rules: Rules) -> None:
        self.title = title
        self.module = module
        self.roots = roots
        self.rules = rules
        self.ops = ops_by_id(*roots)
        self.marks: dict[int, str] = {}  # by op id
        self.remarks: list[Remark] = []  # those of the passes that led here
        self.regions = [op for op in self.ops.values() if is_device_region(op, rules)]
        self.statements = Statements(module)

    @cached_property
    def live_ins(self) -> dict[Op, list[LiveIn]]:
        """By region. Between two edits of a pass, a value may be defined in none of the ops here."""
        found = {}
        for region in self.regions:
            first_user: dict[Value, Op] = {}
            for op in region.walk()[1:]:
                for value in op.operands:
                    first_user.setdefault(value, op)
            values = [value for value in inputs_of(region) if self.defines(value)]
            found[region] = [LiveIn(region, v, first_user.get(v, region)) for v in values]
        return found

    def all_live_ins(self) -> list[LiveIn]:
        return [live_in for found in self.live_ins.values() for live_in in found]

    def defines(self, value: Value) -> bool:
        op = maker(value)
        return op is not None and self.ops.get(op.id) is op

    @cached_property
    def borders(self) -> dict[int, Border]:
        return {border.op.id: border for root in self.roots for border in borders(root, self.rules)}

    @cached_property
    def kernels(self) -> dict[Op, Op]:
        """For an op that launches or calls one of the other roots, that root."""
        waiting = {root.symbol: root for root in self.roots[1:]}
        found = {}
        for op in self.ops.values() if waiting else ():
            symbol = op.attrs.get("kernel") or op.attrs.get("callee")
            name = symbol and symbol.rpartition("@")[2].strip('"')
            if name in waiting and not waiting[name].encloses(op):
                found[op] = waiting.pop(name)
        return found

    def around(self, op: Op) -> Iterator[Op]:
        """The ops that the graph draws around this one. A kernel stands where it is launched."""
        launches = {kernel: launch for launch, kernel in self.kernels.items()}
        while (parent := launches.get(op, op).parent) and parent.id in self.ops:
            yield parent
            op = parent


def maker(value: Value) -> Op | None:
    """The op that defines a value, as a result or as an argument of one of its blocks."""
    return value.op or value.block.parent
