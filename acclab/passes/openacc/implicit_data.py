"""acc-implicit-data: gives a data clause to each variable that a compute construct uses without one.

It finds those variables among the construct's live-ins, and knows them by their types alone: an
address that has become an integer is not seen. OpenACC says which clause each gets: a scalar is
firstprivate, an array or derived type is copied in and out, and what is there already is present.
"""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from ...ir import Op, Rules, Symbols, Value
from ...ir.dialects.acc_attributes import data_clause_attr, keyword_of
from ...ir.interfaces import MAPPABLE, PARTIAL_ACCESS, POINTER_LIKE, VIEW_LIKE
from ...ir.text import quote
from ...ir.type_models import whole_variable
from ..analysis.alias import Aliases
from ..analysis.names import fortran_name
from ..analysis.users import users_inside
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Point, Rewriter, after, before
from .constructs import COMPUTE, EXITS, clause_of, data_clauses, plain_name, unknown_clause
from .implicit_parts import bounds_for, firstprivate_recipe
from .visible_clauses import Declares, VisibleClauses

COPY = data_clause_attr("copy")


class Choice(NamedTuple):
    """The clause that a live-in should get."""

    op_name: str
    why: Reason
    attrs: dict[str, str] | None = None
    bounds: tuple[Value, ...] = ()


@register("acc-initialize-fir-analyses")
def initialize_analyses(rewriter: Rewriter) -> None:
    """Do nothing. LLVM needs this before acc-implicit-data; acclab always has FIR's analyses."""


@register("acc-implicit-data")
def map_implicitly(rewriter: Rewriter, enable_implicit_reduction_copy: bool = True) -> None:
    """Add data clauses for the variables that compute constructs use and no clause names."""
    aliases = Aliases(rewriter.rules, rewriter.symbols)
    declares = Declares(rewriter.module)
    for construct in rewriter.module.walk(inner_first=True):
        if plain_name(construct) not in COMPUTE:
            continue
        holders = (construct, *construct.ancestors(), *declares.in_force(construct))
        if unknown := unknown_clause(holders):
            why = Reason("unknown-op", "acclab does not know what {unknown} maps", unknown=unknown)
            rewriter.refuse(construct, "gets no implicit clauses", why)
        else:
            visible = VisibleClauses(construct, declares, aliases)
            map_live_ins(construct, visible, rewriter, enable_implicit_reduction_copy)


def map_live_ins(
    construct: Op, visible: VisibleClauses, rewriter: Rewriter, copy_reductions: bool
) -> None:
    added = []
    for value in construct.live_ins():
        choice = choose(value, construct, visible, rewriter, copy_reductions)
        if isinstance(choice, Reason):
            rewriter.refuse(value, f"gets no clause on {construct.name}", choice)
            continue
        clause = create_clause(value, choice, construct, rewriter)
        rewriter.note(value, f"gets {clause.name} on {construct.name}", choice.why)
        added.append(clause)
        visible.add(clause)
    for clause in added:
        why = Reason("clause-result", "that is what {clause.name} gives the device", clause=clause)
        rewriter.redirect(clause.operands[0], clause.result, why, inside=construct)
    if added:
        attach(added, construct, rewriter)


def choose(
    value: Value, construct: Op, visible: VisibleClauses, rewriter: Rewriter, copy_reductions: bool
) -> Choice | Reason:
    """The clause for one live-in, or the reason why it gets none."""
    interface = MAPPABLE if rewriter.rules.has(value.type, MAPPABLE) else POINTER_LIKE
    if not (category_of := rewriter.rules.model(value.type, interface)):
        return not_a_variable(value)
    if clause_of(value):
        return Reason("has-clause", "it comes from a clause already", clause=value)
    roles = {role(user, value, rewriter.symbols) for user in users_inside(construct, value)}
    if roles == {"acc.private"}:
        template = "only private clauses use it, and they need no value from the host"
        return Reason("only-private", template)
    default = default_clause(construct)
    if default == "none":
        return Reason("default-none", "default(none) forbids implicit clauses", construct=construct)
    if clause := visible.naming(value):
        return already_mapped(value, clause)

    because = partial(Reason, interface=interface, value=value, construct=construct)
    category = category_of(value)
    if category is None:
        return because("unknown-category", "its type does not tell what it points to")
    if category != "scalar":
        what = describe_aggregate(value, category)
        if default == "present":
            why = because("default-present", "{value} is {what}, under default(present)", what=what)
            return Choice("acc.present", why, {"acc.from_default": "unit"})
        why = because("aggregate", "{value} is {what}, so it is copied in and out", what=what)
        return Choice("acc.copyin", why, {"dataClause": COPY})
    if copy_reductions and roles == {"acc.reduction"}:
        why = because("reduction", "{value} receives a reduction, so it is copied in and out")
        return Choice("acc.copyin", why, {"dataClause": data_clause_attr("reduction")})
    if construct.name == "acc.kernels":
        why = because("kernels-scalar", "{value} is a scalar, which acc.kernels copies in and out")
        return Choice("acc.copyin", why, {"dataClause": COPY})
    why = because("scalar", "{value} is a scalar, so each gang starts with its value")
    return Choice("acc.firstprivate", why)


def not_a_variable(value: Value) -> Reason:
    template = "its type, {kind}, is neither {interface} nor {other}; it is passed as is"
    kind = value.type.kind
    return Reason("lacks-interface", template, interface=MAPPABLE, kind=kind, other=POINTER_LIKE)


def already_mapped(value: Value, clause: Op) -> Choice:
    """Another clause has put the variable on the device, so the new one only has to find it."""
    template = "{value} is the variable that {clause} names"
    why = Reason("already-mapped", template, value=value, clause=clause)
    bounds = tuple(clause.group("bounds"))
    if clause.name in ("acc.nocreate", "acc.deviceptr"):
        return Choice(clause.name, why, bounds=bounds)
    return Choice("acc.present", why, bounds=bounds)


def describe_aggregate(value: Value, category: str) -> str:
    what = "an array variable" if category == "array" else f"a {category} variable"
    if whole_variable(value).type.data != value.type.data:
        return f"a part of {what}"
    return what


def role(user: Op, value: Value, symbols: Symbols) -> str:
    """The user's name. A reduction that was materialized, and perhaps outlined, counts as its clause."""
    users = users_in_callee(user, value, symbols) or [user]
    if all(is_reduction_code(op) for op in users):
        return "acc.reduction"
    return user.name


def users_in_callee(call: Op, value: Value, symbols: Symbols) -> list[Op]:
    """If this op passes the value to a function, the ops that use it there."""
    if call.name != "func.call":
        return []
    callee = symbols.find(call, call.attrs["callee"].string)
    if not (callee and callee.regions and callee.regions[0].blocks):
        return []
    users: list[Op] = []
    for operand, argument in zip(call.operands, callee.body.args, strict=False):
        if operand is value:
            users += argument.uses
    return users


def is_reduction_code(op: Op) -> bool:
    return any(around.name.startswith("acc.reduction_") for around in (op, *op.ancestors()))


def default_clause(construct: Op) -> str | None:
    """What `default(...)` says on the construct, or else on the nearest one around it."""
    for op in (construct, *construct.ancestors()):
        if default := keyword_of(op, "defaultAttr"):
            return default
    return None


def create_clause(value: Value, choice: Choice, construct: Op, rewriter: Rewriter) -> Op:
    name = fortran_name(value, for_clause=True) or ""
    attrs = {"implicit": "true", "name": quote(name)}
    attrs.update(choice.attrs or {})
    if choice.op_name == "acc.firstprivate":
        attrs["recipe"] = firstprivate_recipe(value, rewriter)
    point = before(construct)
    bounds = choice.bounds or bounds_for(value, point, rewriter)
    operands = {"var": [value], "bounds": bounds}
    return rewriter.create(choice.op_name, point, choice.why, operands, [value.type], attrs)


def attach(added: list[Op], construct: Op, rewriter: Rewriter) -> None:
    """List the new clauses on the construct, and add their exit ops."""
    private = [clause.result for clause in added if clause.name == "acc.firstprivate"]
    mapped = [clause for clause in added if clause.name != "acc.firstprivate"]
    order = parents_first(mapped, construct, rewriter)
    needs_exit = {clause for clause in mapped if clause.name != "acc.deviceptr"}
    add_exits(needs_exit, order, construct, rewriter)
    operands = {
        "dataClauseOperands": [clause.result for clause in order],
        "firstprivateOperands": construct.group("firstprivateOperands") + private,
    }
    rewriter.update(construct, Reason("lists-clauses", "it lists its implicit clauses"), operands)


def parents_first(new: list[Op], construct: Op, rewriter: Rewriter) -> list[Op]:
    """All data clauses of the construct. A new one comes last, or else before its first member."""
    order = data_clauses(construct)
    members = defaultdict[Value, list[Op]](list)  # for a variable, the clauses on it and its parts

    def file_as_member(clause: Op) -> None:
        for variable in containers(clause.operands[0], rewriter.rules):
            members[variable].append(clause)

    for clause in order:
        file_as_member(clause)
    for clause in new:
        if its_members := members[clause.operands[0]]:
            first_member = min(its_members, key=order.index)
            order.insert(order.index(first_member), clause)
            move_before_member(clause, first_member, rewriter)
        else:
            order.append(clause)
        file_as_member(clause)
    return order


def move_before_member(clause: Op, member: Op, rewriter: Rewriter) -> None:
    """The clause's bounds move along, or they would come after their use."""
    template = "a variable is mapped before its member {part}"
    why = Reason("parent-first", template, member=member, part=member.operands[0])
    for op in [*made_for(clause, member), clause]:
        rewriter.move(op, before(member), why)


def add_exits(new: set[Op], order: list[Op], construct: Op, rewriter: Rewriter) -> None:
    """Exit ops come in the opposite order to their clauses."""
    point = after(construct)
    later_exits: list[Op] = []  # those of the next clause in the order
    for clause in reversed(order):
        if clause in new:
            if later_exits:
                point = after(later_exits[-1])
            create_exit(clause, point, rewriter)
        later_exits = [op for op in clause.result.uses if op.name in EXITS]


def create_exit(clause: Op, point: Point, rewriter: Rewriter) -> None:
    """What was copied in is copied out. Anything else is only released."""
    why = Reason("ends-clause", "ends {clause}", clause=clause)
    operands = {"accVar": clause.results, "bounds": clause.group("bounds")}
    attrs = {"dataClause": COPY, "implicit": "true", "name": clause.attrs["name"]}
    if clause.name == "acc.copyin":
        operands["var"] = clause.group("var")
        rewriter.create("acc.copyout", point, why, operands, attrs=attrs)
    else:
        attrs["dataClause"] = clause.attrs["dataClause"]
        rewriter.create("acc.delete", point, why, operands, attrs=attrs)


def made_for(clause: Op, start: Op) -> list[Op]:
    """The ops between `start` and the clause that the clause depends on, in order."""
    if start.block is not clause.block:
        return []
    needed: list[Op] = []
    op = clause.previous
    while op and op is not start:
        users = [user for result in op.results for user in result.uses]
        if any(user is clause or user in needed for user in users):
            needed.insert(0, op)
        op = op.previous
    return needed


def containers(value: Value, rules: Rules) -> list[Value]:
    """The value, and each variable that it is a view or a part of."""
    chain = [value]
    while op := chain[-1].op:
        # A declare without storage names a whole variable, not a part of one.
        is_whole = op.name.endswith(".declare") and not op.group("storage")
        source_of = rules.model(op, VIEW_LIKE)
        if not source_of and not is_whole:
            source_of = rules.model(op, PARTIAL_ACCESS)
        if not source_of or source_of(op) in chain:
            break
        chain.append(source_of(op))
    return chain
