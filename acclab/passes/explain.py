"""Answers `run.why(...)`: finds the ops that go by a name, and collects the remarks on them."""

from collections import defaultdict
from collections.abc import Sequence

from ..ir import Module, Op, unknown_name
from .remarks import Remark
from .value_names import defined_by, scope_of

Subject = tuple[Op, str | None]  # an op; or the op around a block's argument, and that one's name


class Explanation(str):
    """Text that a notebook shows as it is, without quotes."""

    __repr__ = str.__str__


def explain(
    what: str, function: str | None, modules: Sequence[Module], remarks: Sequence[Remark]
) -> Explanation:
    """`modules` holds the input, and the program after each pass."""
    several_passes = len(modules) > 2
    by_op = remarks_by_op(remarks)
    by_function: dict[str | None, list[str]] = defaultdict(list)
    surviving = {op.id for op in modules[-1].walk()}
    for op, argument in find(what, function, modules):
        for remark in by_op[op.id]:
            if argument != remark.argument:
                continue
            line = str(remark) if remark.op == op.id else f"{op} {remark.message}"
            if several_passes:
                line = f"[{remark.pass_name}] {line}"
            by_function[scope_of(op).symbol].append(line)
        if op.id not in surviving and (erasure := erased_with(op, by_op)):
            by_function[scope_of(op).symbol].append(f"{op} went with the op around it: {erasure}")
    lines: list[str] = []
    for name, found in by_function.items():
        if len(by_function) > 1:
            lines.append(f"in @{name}:")
            found = [f"  {line}" for line in found]
        lines += dict.fromkeys(found)
    return Explanation("\n".join(lines) or f"No pass had reason to look at {what}.")


def erased_with(op: Op, by_op: dict[int, list[Remark]]) -> Remark | None:
    """The remark that erased an op around this one, unless this one was moved or erased first."""
    for each in (op, *op.ancestors()):
        for remark in by_op[each.id]:
            if remark.action in ("moved", "erased"):
                return remark if remark.action == "erased" and each is not op else None
    return None


def remarks_by_op(remarks: Sequence[Remark]) -> dict[int, list[Remark]]:
    """By the op's id. The remark on a clone is also filed under the op that it was made from."""
    by_op = defaultdict(list)
    for remark in remarks:
        by_op[remark.op].append(remark)
        if remark.action == "cloned" and remark.other is not None:
            by_op[remark.other].append(remark)
    return by_op


def find(what: str, function: str | None, modules: Sequence[Module]) -> list[Subject]:
    """All that goes by this name at any stage."""
    ops = [op for module in modules for op in module.walk()]
    if function is not None:
        function = function.lstrip("@")
        symbols = {op.symbol for op in ops if op.symbol}
        if function not in symbols:
            raise unknown_name("function", function, symbols)
        ops = [op for op in ops if scope_of(op).symbol == function]
    named: dict[str, dict[int, Subject]] = defaultdict(dict)
    for op in ops:
        named[op.name].setdefault(op.id, (op, None))
        for value in defined_by(op):
            for name in (value.name, value.name.partition("#")[0]):
                named[name].setdefault(op.id, (op, None if value.op else name))
    found = named.get(what) or named.get(f"%{what}")
    if not found:
        raise unknown_name("value or op", what, named)
    return [found[id] for id in sorted(found)]
