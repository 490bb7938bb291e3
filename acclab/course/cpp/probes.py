"""A program that asks `shouldComeIn` about each kind of op that the trial's Fortran has.

It has a function for each kind. That holds one such op, whose operands are the function's
arguments, and a region that uses its result. The ops that need more around them are in probes.mlir.
"""

from collections.abc import Iterator
from functools import cache

from ...driver.loading import parse
from ...ir import Module, Op, Value, header
from ...testing.trial import from_flang
from . import read

NEED_CLAUSES = ("acc.declare_enter", "omp.map.info")


def kind_of(op: Op) -> tuple[str, ...]:
    """A convert does many jobs, so each pair of types is a kind of its own."""
    if op.name == "fir.convert":
        return op.name, op.operands[0].type.kind, op.result.type.kind
    return (op.name,)


def is_plain(op: Op) -> bool:
    """Is it valid with nothing around it, and whatever defines its operands?"""
    if not op.results or op.regions or "recipe" in op.attrs or op.name in NEED_CLAUSES:
        return False
    return not any(value.type.kind == "!fir.slice" for value in op.operands)


def samples() -> Iterator[Op]:
    seen = set()
    for subject in from_flang():
        for op in subject.program.walk():
            if is_plain(op) and kind_of(op) not in seen:
                seen.add(kind_of(op))
                yield op


def typed(values: list[Value]) -> str:
    return ", ".join(f"{value}: {value.type}" for value in dict.fromkeys(values))


def probe(number: int, op: Op) -> str:
    return f"""func.func @probe{number}({typed(op.operands)}) {{
      {header(op)}
      acc.serial {{
        fir.call @use({op.results[0]}) : ({op.results[0].type}) -> ()
        acc.yield
      }}
      return
    }}"""


@cache
def probes() -> Module:
    functions = [probe(*numbered) for numbered in enumerate(samples())]
    return parse("\n".join([*functions, read("probes.mlir")]), "probes")
