"""Takes from Flang's IR what lets a right program differ from its serial version.

Run on the host, the result has one gang, one memory and one copy of each variable. What is left of
the directives is the code that Flang made for their bodies.
"""

import re
from collections.abc import Collection

from ..ir import Module, Op, Symbols, Value, build
from ..passes.analysis.names import variable_name
from ..passes.analysis.statements import do_statement, is_from_directive
from .checks.quirks import LOST_INDEX, LOWER_BOUND, MAX_IDENTITY, PRIVATE_GROUPS
from .simulation import QuirkSite

NOT_EQUAL = "1 : i64"
ROUNDING = ("arith.addf", "arith.mulf", "fir.addc", "fir.mulc")


def without_parallelism(module: Module, quirks: Collection[QuirkSite]) -> Module:
    """Edits the module. A copy stays if it can matter only through a fault of Flang's."""
    faulty = {(site.code, site.variable) for site in quirks}
    for op in module.walk(inner_first=True):
        if op.name == "acc.set":  # it could choose a device again
            op.erase()
            continue
        for group in PRIVATE_GROUPS:
            if group in op.definition.groups:
                remove_copies(op, group, module, faulty)
    module.number_ops()
    return module


def remove_copies(
    owner: Op, group: str, module: Module, faulty: set[tuple[str, str | None]]
) -> None:
    for copy in owner.group(group):
        clause = copy.op
        if clause is None or must_stay(clause, owner, module, faulty):
            continue
        original = clause.operands[0]
        if owner.name == "acc.loop" and original.type.element.is_integer:
            keep_last_value(owner, copy, original)
        owner.set_group(group, [value for value in owner.group(group) if value is not copy])
        copy.replace_with(original)
        clause.erase()


def must_stay(clause: Op, owner: Op, module: Module, faulty: set[tuple[str, str | None]]) -> bool:
    name = variable_name(clause.result)
    if clause.name == "acc.reduction":
        return (MAX_IDENTITY.code, name) in faulty or is_exact_reduction(clause)
    if (LOWER_BOUND.code, name) in faulty:
        return True
    if owner.name != "acc.loop":
        return False
    if (LOST_INDEX.code, name) in faulty and not is_from_directive(owner, module):
        return True
    return name in own_variables(do_statement(owner, module))


def is_exact_reduction(clause: Op) -> bool:
    """Is the copy only updated with the clause's operator, and does that never round?

    Then the copy makes no difference, unless its recipe is wrong.
    """
    recipe = Symbols().find(clause, clause.attrs["recipe"].string)
    if recipe is None or not clause.result.type.element.is_trivial:
        return False
    operators = {op.name for op in recipe.regions[1].blocks[0]} - {"fir.load", "acc.yield"}
    if operators.intersection(ROUNDING):
        return False
    addresses = [clause.result]
    loads = []
    stores = set()
    for address in addresses:
        for user in address.uses:
            if user.name == "fir.declare":
                addresses.append(user.result)
            elif user.name == "fir.load":
                loads.append(user)
            elif user.name == "fir.store":
                stores.add(user)
            elif user.name not in ("acc.reduction", "acc.loop", "acc.parallel", "acc.serial"):
                return False
    updates = list(loads)
    for op in updates:
        updates += [user for value in op.results for user in value.uses if user not in updates]
    others = {op.name for op in updates[len(loads) :]} - operators - {"fir.convert"}
    return not others and stores == {op for op in updates if op.name == "fir.store"}


def own_variables(statement: str) -> list[str]:
    """Those of a `do concurrent` are its own in the serial program too."""
    if not re.search(r"\bconcurrent ?\(", statement):
        return []
    local = " ".join(re.findall(r"\blocal(?:_init)? ?\(([^)]*)", statement))
    return re.findall(r"(\w+) ?=(?!=)", statement) + re.findall(r"\w+", local)


def keep_last_value(loop: Op, copy: Value, original: Value) -> None:
    """If the copy is of a DO variable, leave that one step past the end, as plain DO loops do."""
    following = loop.next

    def emit(name: str, operands: list[Value], type: str, **attrs: str) -> Value:
        assert loop.block
        return loop.block.insert(build(name, operands, [type], attrs), following).result

    bounds = zip(*map(loop.group, ("lowerbound", "upperbound", "step")), strict=True)
    outer_trips: list[Value] = []
    for counter, group in zip(loop.body.args, bounds, strict=False):
        first, last, step = (emit("fir.convert", [value], "i64") for value in group)
        zero = emit("arith.constant", [], "i64", value="0 : i64")
        span = emit("arith.addi", [emit("arith.subi", [last, first], "i64"), step], "i64")
        trips = emit("arith.maxsi", [emit("arith.divsi", [span, step], "i64"), zero], "i64")
        if variable_name(copy) in names_set_from(counter):
            type = original.type.element
            end = emit("arith.addi", [first, emit("arith.muli", [trips, step], "i64")], "i64")
            end = emit("fir.convert", [end], type)
            for outer in outer_trips:  # an inner loop that never starts leaves its variable alone
                starts = emit("arith.cmpi", [outer, zero], "i1", predicate=NOT_EQUAL)
                end = emit("arith.select", [starts, end, emit("fir.load", [original], type)], type)
            assert loop.block
            loop.block.insert(build("fir.store", [end, original]), following)
        outer_trips.append(trips)


def names_set_from(counter: Value) -> set[str | None]:
    values = [counter, *(op.result for op in counter.uses if op.name == "fir.convert")]
    stores = (op for value in values for op in value.uses if op.name == "fir.store")
    return {variable_name(op.operands[1]) for op in stores}
