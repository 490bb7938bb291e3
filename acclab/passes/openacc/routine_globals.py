"""Flang names every variable of a module in each of its routines, used or not.

To declare one on the device changes the program: `copy` then finds it present, and moves nothing.
"""

from collections.abc import Iterator

from ...ir import Op
from ..remarks import Reason
from ..rewriter import Rewriter

# These only describe a variable, and do not touch its memory.
DESCRIBING = (
    "fir.declare",
    "hlfir.declare",
    "fir.coordinate_of",
    "fir.convert",
    "fir.embox",
    "fir.emboxchar",
)
UNUSED = Reason("unused-global", "the routine never uses this variable", rule="declare-used-only")


def drop_unused_globals(rewriter: Rewriter) -> None:
    def erase(op: Op) -> None:
        while users := users_of(op):
            erase(users[0])
        rewriter.erase(op, UNUSED)

    for address in list(addresses_in_routines(rewriter.module)):
        if users_of(address) and is_unused(address):
            erase(address)


def addresses_in_routines(module: Op) -> Iterator[Op]:
    for function in module.children():
        if "acc.routine_info" in function.attrs:
            yield from (op for op in function.walk() if op.name == "fir.address_of")


def users_of(op: Op) -> list[Op]:
    return [user for result in op.results for user in result.uses]


def is_unused(op: Op) -> bool:
    return all(user.name in DESCRIBING and is_unused(user) for user in users_of(op))
