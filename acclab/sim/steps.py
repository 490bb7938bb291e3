"""What each op means, and a block as a list of steps in which all that never changes is worked out.

An op's meaning takes the machine, the op and its operands' values. It returns the op's result, a
list if there are several, or for a branch the number of the successor to take.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from ..ir import Block, Op, Value
from .checks.moves import only_moves
from .recorder import Unsupported

F = TypeVar("F", bound=Callable[..., Any])
Function = Callable[..., Any]

MEANINGS: dict[str, Function] = {}
NOWHERE, BRANCH = object(), object()  # the keys of a result that is dropped, and of a branch's
COMPUTING = ("fir.convert", "fir.no_reassoc", "fir.array_coor")


@dataclass
class Prepared:
    """A meaning in two stages: `prepare(m, op)` runs once, and gives a function of the operands."""

    prepare: Function

    def __call__(self, m: Any, op: Op, *operands: Any) -> Any:
        return self.prepare(m, op)(*operands)


def interprets(names: str) -> Callable[[F], F]:
    def enter(meaning: F) -> F:
        MEANINGS.update(dict.fromkeys(names.split(), meaning))
        return meaning

    return enter


def prepares(names: str) -> Callable[[F], F]:
    """For an op that runs often."""

    def enter(prepare: F) -> F:
        interprets(names)(Prepared(prepare))
        return prepare

    return enter


# An op, its function, how many operands it has, two keys that find them, and its result.
Step = tuple[Op, Function, int, Any, Any, Any]


class Plan(NamedTuple):
    steps: list[Step]
    cost: int
    yielded: Sequence[Value]  # the operands of a terminator that leaves the region
    branches: list[tuple[Block, list[Value]]]


def plan(m: Any, block: Block) -> Plan:
    ops = list(block)
    end = block.last
    cost = len(ops)
    if end and end.has("terminator") and not end.successors and end.name not in MEANINGS:
        return Plan(steps_of(m, ops[:-1]), cost, end.operands, [])
    return Plan(steps_of(m, ops), cost, [], end.branches() if end else [])


def steps_of(m: Any, ops: list[Op]) -> list[Step]:
    """An op that only repeats a number needs no step, if its users can take the earlier one.

    Most of Flang's ops do: they widen an integer, or load a variable that was just loaded.
    """
    steps = []
    earlier: dict[Value, Value] = {}
    loaded: dict[Value, Value] = {}  # by address, since memory was last changed
    for op in ops:
        function = function_of(m, op)
        operands = [earlier.get(operand, operand) for operand in op.operands]
        if op.name == "fir.load" and op.result.type.is_trivial:
            if operands[0] in loaded:
                function = same
                operands = [loaded[operands[0]]]
            elif not only_moves(m.symbols, op):  # so the checks have seen a use
                loaded[operands[0]] = op.result
        elif not only_computes(op):
            loaded.clear()
        if function is same and op.result.type.is_trivial:
            earlier[op.result] = operands[0]
            if all(takes_earlier_value(user, op) for user in op.result.uses):
                continue
        steps.append(step(m, op, function, operands))
    return steps


def only_computes(op: Op) -> bool:
    return op.name.startswith(("arith.", "math.")) or op.name in COMPUTING


def takes_earlier_value(user: Op, op: Op) -> bool:
    """Other meanings may look an operand up by themselves."""
    if user.block is not op.block or op.result in user.group("typeparams"):
        return False
    return only_computes(user) or user.name == "fir.store"


def step(m: Any, op: Op, function: Function, operands: list[Value]) -> Step:
    """One or two operands are looked up by the machine; more by a function in the first's place."""
    arity = len(operands)
    first, second = [*operands, None, None][:2]
    result = NOWHERE
    if op.successors:
        result = BRANCH
    elif len(op.results) == 1:
        result = op.result
    elif op.results:
        function = spreading(m, op, function)
    return op, function, arity, itemgetter(*operands) if arity > 2 else first, second, result


def operands_of(values: dict[Any, Any], arity: int, first: Any, second: Any) -> list[Any]:
    """Those of a step."""
    if arity > 2:
        return list(first(values))
    return [values[key] for key in (first, second)[:arity]]


def function_of(m: Any, op: Op) -> Function:
    """What cannot be run is refused only if the program gets there."""
    meaning = MEANINGS.get("acc.declare_action" if "acc.declare_action" in op.attrs else op.name)
    if meaning is None or op.name not in MEANINGS:
        return partial(refuse, f"the op {op.name}")
    if isinstance(meaning, Prepared):
        try:
            return meaning.prepare(m, op)
        except Exception:  # it is raised again when the op runs
            return partial(meaning, m, op)
    if len(op.results) != 1:
        return partial(meaning, m, op)

    def only_result(*operands: Any) -> Any:
        result = meaning(m, op, *operands)
        return result[0] if type(result) is list else result

    return only_result


def spreading(m: Any, op: Op, function: Function) -> Function:
    def keep_results(*operands: Any) -> None:
        results = function(*operands)
        m.values.update(zip(op.results, results, strict=True))

    return keep_results


def refuse(what: str, *_: Any) -> None:
    raise Unsupported(what)


def same(value: Any) -> Any:
    return value
