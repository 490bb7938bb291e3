"""What branches, loops and calls mean."""

from collections.abc import Iterator
from typing import Any

from ...ir import Op
from ...ir.dialects.control import switch_values
from ..data_layout import Box, character, name_of_type
from ..machine import MEANINGS, Machine, interprets

for name in ("cf.br", "llvm.br"):
    MEANINGS[name] = lambda m, op, *passed: 0
for name in ("cf.cond_br", "llvm.cond_br"):
    MEANINGS[name] = lambda m, op, condition, *passed: 0 if condition else 1


@interprets("cf.switch")
def switch(m: Machine, op: Op, flag: int, *passed: Any) -> int:
    cases = switch_values(op)
    return cases.index(flag) + 1 if flag in cases else 0


@interprets("fir.select fir.select_case fir.select_rank")
def select(m: Machine, op: Op, selector: int, *others: Any) -> int:
    bounds = iter(others)
    tags = op.attrs["case_tags"].items
    for index, tag in enumerate(tags):
        if tag == "unit":
            continue
        low = high = next(bounds) if tag[0] == "#" else tag.number
        high = next(bounds) if tag == "#fir.interval" else high
        if (tag == "#fir.upper" or low <= selector) and (tag == "#fir.lower" or selector <= high):
            return index
    return [*map(str, tags)].index("unit")


@interprets("fir.select_type")
def select_type(m: Machine, op: Op, box: Box, *_: Any) -> int:
    """`type is` comes first, then `class is` from the nearest ancestor up, then the default."""
    tags = [*map(str, op.attrs["case_tags"].items)]
    type = box.type
    wanted = [f"#fir.type_is<{type}>"]
    if type.kind == "!fir.char":  # of any length
        wanted.append(f"#fir.type_is<!fir.char<{character(type)[0]},?>>")
    while type.kind == "!fir.type":
        wanted.append(f"#fir.class_is<{type}>")
        if not (parent := m.definition(name_of_type(type)).attrs.get("parent_type")):
            break
        type = parent.type
    return next(tags.index(tag) for tag in (*wanted, "unit") if tag in tags)


@interprets("fir.if scf.if")
def choose(m: Machine, op: Op, condition: int) -> list[Any]:
    return m.run(op.regions[0 if condition else 1])


@interprets("scf.execute_region")
def run_once(m: Machine, op: Op, *_: Any) -> list[Any]:
    return m.run(op.regions[0])


def counter(m: Machine, first: int, last: int, step: int, inclusive: bool = True) -> range:
    if not step:
        m.record.stop("runtime", "a loop has a step of zero")
    if inclusive:
        last += 1 if step > 0 else -1
    return range(first, last, step)


def counter_of(m: Machine, loop: Op, first: int, last: int, step: int) -> range:
    """FIR's loops include their bound, and may count down. Those of scf do neither."""
    is_scf = loop.name.startswith("scf.")
    if is_scf and step < 0:
        m.record.stop("runtime", f"an {loop.name} has the step {step}, and needs one above zero")
    return counter(m, first, last, step, inclusive=not is_scf)


def iterations(ranges: list[range]) -> Iterator[tuple[int, ...]]:
    """The points of a loop nest, the last counter running fastest."""
    if not ranges:
        yield ()
        return
    for outer in iterations(ranges[:-1]):
        for last in ranges[-1]:
            yield (*outer, last)


@interprets("fir.do_loop scf.for fir.iterate_while")
def loop(m: Machine, op: Op, first: int, last: int, step: int, *_: Any) -> list[Any]:
    """A loop that gives its counter's last value has its body compute that, in front of the others."""
    body = op.regions[0]
    may_leave = op.name == "fir.iterate_while"
    state = [*m.group(op, "iterateIn"), *m.group(op, "initArgs")]
    final = [first] if "finalValue" in op.attrs else []
    keeps_locals = any(not result.type.is_trivial for result in op.results)
    height = len(m.stack)
    for index in counter_of(m, op, first, last, step):
        if may_leave and not state[0]:
            break
        state = m.run(body, [index, *state])
        if final:
            final = [index + step]
            state = state[1:]
        if len(m.stack) > height and not keeps_locals:
            m.unwind(height)
    return final + state


@interprets("scf.while")
def loop_while(m: Machine, op: Op, *carried: Any) -> list[Any]:
    while (state := m.run(op.regions[0], carried))[0]:
        carried = tuple(m.run(op.regions[1], state[1:]))
    return state[1:]


@interprets("fir.call func.call func.call_indirect llvm.call")
def call(m: Machine, op: Op, *arguments: Any) -> Any:
    if "callee" in op.attrs:
        return m.call(op.attrs["callee"].string, arguments)
    return m.call(arguments[0], arguments[1:])


@interprets("fir.dispatch")
def dispatch(m: Machine, op: Op, box: Any, *arguments: Any) -> Any:
    table = m.definition(name_of_type(box.type))
    entry = next(
        entry for entry in table.children() if entry.attrs.get("method") == op.attrs["method"]
    )
    return m.call(entry.attrs["proc"].string, arguments)


@interprets("fir.unreachable llvm.unreachable")
def unreachable(m: Machine, op: Op) -> None:
    m.record.stop("runtime", "the program got to a place marked unreachable")


@interprets("cf.assert")
def check(m: Machine, op: Op, condition: int) -> None:
    if not condition:
        m.record.stop("runtime", f"an assertion failed: {op.attrs['msg'].string}")
