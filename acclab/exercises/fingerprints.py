"""Recognises a bundled example that is handed in as one's own program."""

from functools import cache

from ..driver.loading import examples, load
from ..ir import Module, Op, Value
from ..ir.effects import own_effects


def copied_example(program: Module) -> str | None:
    """The name of an example whose OpenACC code this program repeats, if there is one."""
    known = example_fingerprints()
    return next((known[key] for key in map(fingerprint, program.functions()) if key in known), None)


@cache
def example_programs() -> dict[str, Module]:
    """Every bundled example, read once. Callers share them, and must not edit them."""
    return {name: load(path) for name, path in examples().items()}


@cache
def example_fingerprints() -> dict[tuple[int, ...], str]:
    return {
        fingerprint(function): name
        for name, program in example_programs().items()
        for function in program.functions()
        if any(op.name.startswith("acc.") for op in function.walk())
    }


def fingerprint(function: Op) -> tuple[int, ...]:
    """The function's stores, calls and constructs in order, each with how its operands are made.

    Names, attributes and layout do not count. Nor do unused values, or where a value is computed.
    """
    made: dict[Value, int] = {}
    steps = []
    for op in function.walk():
        key = hash((op.name, *(made.get(value, 0) for value in op.operands)))
        for index, value in enumerate(op.results):
            made[value] = hash((key, index, value.type.kind))
        if not op.results or own_effects(op) is None:
            steps.append(key)
    return tuple(steps)
