"""Finds undefined behaviour that the verifier accepts and the simulator gives no finding for.

A reducer drifts towards such programs, and a pass is not to blame for what it does to them.
"""

from collections.abc import Iterator

from ..ir import Module, Op, Value
from ..passes.openacc.constructs import PRIVATE_CLAUSES

MAPPING_CLAUSES = ("acc.copyin", "acc.create", "acc.present", "acc.getdeviceptr")
OTHER_NAMES = (
    "fir.declare",
    "fir.convert",
    "fir.array_coor",
    "fir.coordinate_of",
    "acc.copyin",
    "acc.firstprivate",
)


def count_undefined(program: Module) -> int:
    """The misuses, and the values that stand for no value."""
    placeholders = (".undefined", "_conversion_cast")
    return count_misuses(program) + sum(op.name.endswith(placeholders) for op in program.walk())


def count_misuses(program: Module) -> int:
    """The clauses and the local variables that are used as no compiler would use them."""
    order = {op: number for number, op in enumerate(program.walk())}
    return sum(is_stray_clause(op) or is_read_before_set(op, order) for op in order)


def is_stray_clause(op: Op) -> bool:
    """No directive has this clause, or code that is not inside the directive uses its result."""
    if op.name not in MAPPING_CLAUSES + PRIVATE_CLAUSES:
        return False
    users = list(op.result.uses)
    directives = [user for user in users if is_directive(user)]
    code = [user for user in users if not user.name.startswith("acc.")]
    return not directives or not all(
        any(directive.encloses(user) for directive in directives) for user in code
    )


def is_directive(op: Op) -> bool:
    return op.name.startswith("acc.") and not op.results and not op.group("accVar")


def is_read_before_set(op: Op, order: dict[Op, int]) -> bool:
    """A local variable whose first use in the text is a load."""
    if op.name != "fir.alloca":
        return False
    first = min(users_of(op.result), key=order.__getitem__, default=None)
    return first is not None and first.name == "fir.load"


def users_of(address: Value) -> Iterator[Op]:
    """Looks through the ops that only give the variable, or a part of it, another name."""
    for user in address.uses:
        if user.name == "acc.private":  # it neither reads nor writes the original
            continue
        if user.name in OTHER_NAMES:
            yield from users_of(user.result)
        elif not is_directive(user) or user.name.startswith("acc.atomic"):
            yield user
