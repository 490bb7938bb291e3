"""The passes that give every variable its place on the device before a run.

Flang's raw output leaves variables without a clause. The simulator adds only what the
specification implies, and says so where a compiler must add more than that.
"""

from ..ir import Module, Op, Rules
from ..ir.dialects.acc_attributes import declare_of
from ..passes import apply
from ..passes.analysis.names import demangled
from ..passes.openacc.routine_globals import DESCRIBING, addresses_in_routines, is_unused, users_of
from .findings import VARIABLE
from .recorder import Recorder

IMPLICIT = ("acc-implicit-declare", "offload-livein-value-canonicalization", "acc-implicit-data")
# The live-in pass is there only to let a declared global be the device's own. It fixes nothing else.
LEFT_OUT = ("constant-remat", "shape-remat", "convert-remat", "narrow-convert-remat")


def with_implicit_clauses(program: Module, rules: Rules) -> Module:
    return apply(program, IMPLICIT, implicit_rules(rules)).result


def implicit_rules(rules: Rules) -> Rules:
    return rules.without(*LEFT_OUT).including("declare-used-only")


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
