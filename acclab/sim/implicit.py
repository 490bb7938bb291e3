"""The passes that give every variable its place on the device before a run.

Flang's raw output leaves variables without a clause. The simulator adds only what the
specification implies, and says so where a compiler must add more than that.
"""

from collections.abc import Iterator

from ..ir import Module, Op, Rules
from ..ir.dialects.acc_attributes import declare_of
from ..passes import apply
from ..passes.analysis.names import demangled
from ..passes.rewriter import Rewriter
from .findings import VARIABLE
from .recorder import Recorder

IMPLICIT = ("acc-implicit-declare", "offload-livein-value-canonicalization", "acc-implicit-data")
# The live-in pass is there only to let a declared global be the device's own. It fixes nothing else.
LEFT_OUT = ("constant-remat", "shape-remat", "convert-remat", "narrow-convert-remat")
# These only describe a variable, and do not touch its memory.
DESCRIBING = ("fir.declare", "fir.coordinate_of", "fir.convert", "fir.embox", "fir.emboxchar")


def with_implicit_clauses(program: Module, rules: Rules) -> Module:
    if any(map(is_unused, addresses_in_routines(program))):
        program = apply(program, [drop_unused_globals], rules).result
    return apply(program, IMPLICIT, rules.without(*LEFT_OUT)).result


def addresses_in_routines(module: Module) -> Iterator[Op]:
    for function in module.functions():
        if "acc.routine_info" in function.attrs:
            yield from (op for op in function.walk() if op.name == "fir.address_of")


def users_of(op: Op) -> list[Op]:
    return [user for result in op.results for user in result.uses]


def is_unused(op: Op) -> bool:
    return all(user.name in DESCRIBING and is_unused(user) for user in users_of(op))


def drop_unused_globals(rewriter: Rewriter) -> None:
    """Flang names every variable of a module in each of its routines, used or not."""

    def erase(op: Op) -> None:
        while users := users_of(op):
            erase(users[0])
        rewriter.erase(op, "the routine never uses this variable")

    for address in list(addresses_in_routines(rewriter.module)):
        if is_unused(address):
            erase(address)


def note_undeclared_globals(program: Module, record: Recorder) -> None:
    """The variables that routines use, and that only the implicit passes have declared."""
    undeclared = set()
    for op in program.children():
        is_variable = op.name == "fir.global" and "constant" not in op.attrs
        if is_variable and not declare_of(op) and "." not in str(op.symbol):
            undeclared.add(op.symbol)
    for address in addresses_in_routines(record.simulation.module):
        symbol = address.attrs["symbol"].string
        if symbol in undeclared:
            record.note(
                "undeclared-global",
                f"a routine uses {VARIABLE}, which is in no `declare` directive; "
                "Flang declares it implicitly, but other compilers reject the program",
                demangled(symbol),
                symbol,
                advice="Add `!$acc declare create(...)` where it is declared. "
                "Either way it stays on the device, so only `update` moves it.",
                at=first_use(address),
            )


def first_use(op: Op) -> Op:
    for user in users_of(op):
        if user.name not in DESCRIBING:
            return user
        if not is_unused(user):
            return first_use(user)
    return op
