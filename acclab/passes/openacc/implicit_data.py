"""acc-implicit-data: gives a data clause to each variable that a compute construct uses without one.

It finds those variables among the construct's live-ins, and knows them by their types alone: an
address that has become an integer is not seen. OpenACC says which clause each gets: a scalar is
firstprivate, an array or derived type is copied in and out, and what is there already is present.
"""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from ...ir import Op, Rules, Symbols, Value
from ...ir.interfaces import MAPPABLE, PARTIAL_ACCESS, POINTER_LIKE, VIEW_LIKE
from ...ir.text import quote
from ...ir.type_models import whole_variable
from ..analysis.alias import Aliases
from ..analysis.names import fortran_name
from ..analysis.users import users_inside
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Rewriter, after, before
from .constructs import COMPUTE, EXITS, clause_of, plain_name, unknown_clause
from .implicit_parts import bounds_for, firstprivate_recipe
from .visible_clauses import Declares, VisibleClauses

COPY = "#acc<data_clause acc_copy>"


class Choice(NamedTuple):
    op: str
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
    added, point = [], before(construct)
    for value in construct.live_ins():
        choice = choose(value, construct, visible, rewriter, copy_reductions)
        if isinstance(choice, Reason):
            rewriter.refuse(value, f"gets no clause on {construct.name}", choice)
            continue
        attrs = {
            "implicit": "true",
            "name": quote(fortran_name(value, for_clause=True) or ""),
            **(choice.attrs or {}),
        }
        if choice.op == "acc.firstprivate":
            attrs["recipe"] = firstprivate_recipe(value, rewriter)
        operands = {"var": [value], "bounds": choice.bounds or bounds_for(value, point, rewriter)}
        clause = rewriter.create(choice.op, point, choice.why, operands, [value.type], attrs)
        rewriter.note(value, f"gets {choice.op} on {construct.name}", choice.why)
        added.append(clause)
        visible.add(clause)
    for clause in added:
        why = Reason("clause-result", "that is what {clause.name} gives the device", clause=clause)
        rewriter.redirect(clause.operands[0], clause.result, why, construct)
    if added:
        attach(added, construct, rewriter)


def choose(
    value: Value, construct: Op, visible: VisibleClauses, rewriter: Rewriter, copy_reductions: bool
) -> Choice | Reason:
    """The clause for one live-in, or the reason why it gets none."""
    interface = MAPPABLE if rewriter.rules.has(value.type, MAPPABLE) else POINTER_LIKE
    if not (category_of := rewriter.rules.model(value.type, interface)):
        template = "its type, {kind}, is neither {interface} nor {other}; it is passed as is"
        kind = value.type.kind
        return Reason(
            "lacks-interface", template, interface=MAPPABLE, kind=kind, other=POINTER_LIKE
        )
    if clause_of(value):
        return Reason("has-clause", "it comes from a clause already", clause=value)
    users = {role(user, value, rewriter.symbols) for user in users_inside(construct, value)}
    if users == {"acc.private"}:
        return Reason(
            "only-private", "only private clauses use it, and they need no value from the host"
        )
    default = default_clause(construct)
    if default == "none":
        return Reason("default-none", "default(none) forbids implicit clauses", construct=construct)

    if clause := visible.naming(value):
        name = clause.name if clause.name in ("acc.nocreate", "acc.deviceptr") else "acc.present"
        template = "{value} is the variable that {clause} names"
        why = Reason("already-mapped", template, value=value, clause=clause)
        return Choice(name, why, bounds=tuple(clause.group("bounds")))

    because = partial(Reason, interface=interface, value=value, construct=construct)
    category = category_of(value)
    if category is None:
        return because("unknown-category", "its type does not tell what it points to")
    if category != "scalar":
        what = "an array variable" if category == "array" else f"a {category} variable"
        if whole_variable(value).type.data != value.type.data:
            what = f"a part of {what}"
        if default == "present":
            why = because("default-present", "{value} is {what}, under default(present)", what=what)
            return Choice("acc.present", why, {"acc.from_default": "unit"})
        why = because("aggregate", "{value} is {what}, so it is copied in and out", what=what)
        return Choice("acc.copyin", why, {"dataClause": COPY})
    if copy_reductions and users == {"acc.reduction"}:
        why = because("reduction", "{value} receives a reduction, so it is copied in and out")
        return Choice("acc.copyin", why, {"dataClause": "#acc<data_clause acc_reduction>"})
    if construct.name == "acc.kernels":
        why = because("kernels-scalar", "{value} is a scalar, which acc.kernels copies in and out")
        return Choice("acc.copyin", why, {"dataClause": COPY})
    why = because("scalar", "{value} is a scalar, so each gang starts with its value")
    return Choice("acc.firstprivate", why)


def role(user: Op, value: Value, symbols: Symbols) -> str:
    """The user's name. A reduction that was materialized, and perhaps outlined, counts as its clause."""
    users = [user]
    callee = symbols.find(user, user.attrs["callee"].string) if user.name == "func.call" else None
    if callee and callee.regions and callee.regions[0].blocks:
        passed = zip(user.operands, callee.body.args, strict=False)
        arguments = [argument for given, argument in passed if given is value]
        users = [each for argument in arguments for each in argument.uses] or users
    inside = ([op.name for op in (each, *each.ancestors())] for each in users)
    reduces = all(any(name.startswith("acc.reduction_") for name in names) for names in inside)
    return "acc.reduction" if reduces else user.name


def default_clause(construct: Op) -> str | None:
    stated = (op.attrs.get("defaultAttr") for op in (construct, *construct.ancestors()))
    return next((default.words[-1] for default in stated if default and default.words), None)


def attach(added: list[Op], construct: Op, rewriter: Rewriter) -> None:
    """List the new clauses on the construct, and add their exit ops."""
    private = [clause.result for clause in added if clause.name == "acc.firstprivate"]
    mapped = [clause for clause in added if clause.name != "acc.firstprivate"]
    order = parents_first(mapped, construct, rewriter)
    add_exits({op for op in mapped if op.name != "acc.deviceptr"}, order, construct, rewriter)
    operands = {
        "dataClauseOperands": [clause.result for clause in order],
        "firstprivateOperands": construct.group("firstprivateOperands") + private,
    }
    rewriter.update(construct, Reason("lists-clauses", "it lists its implicit clauses"), operands)


def parents_first(new: list[Op], construct: Op, rewriter: Rewriter) -> list[Op]:
    """All data clauses of the construct. A new one comes last, or else before its first member."""
    order = [value.op for value in construct.group("dataClauseOperands") if value.op]
    members = defaultdict[Value, list[Op]](list)  # for a variable, the clauses on it and its parts

    def file_as_member(clause: Op) -> None:
        for variable in containers(clause.operands[0], rewriter.rules):
            members[variable].append(clause)

    for clause in order:
        file_as_member(clause)
    for clause in new:
        if member := min(members[clause.operands[0]], key=order.index, default=None):
            order.insert(order.index(member), clause)
            template = "a variable is mapped before its member {part}"
            why = Reason("parent-first", template, member=member, part=member.operands[0])
            # The bounds that were made for it go along, or they would come after their use.
            for op in [*made_for(clause, member), clause]:
                rewriter.move(op, before(member), why)
        else:
            order.append(clause)
        file_as_member(clause)
    return order


def add_exits(new: set[Op], order: list[Op], construct: Op, rewriter: Rewriter) -> None:
    """Exit ops come in the opposite order to their clauses."""
    point = after(construct)
    later_uses: list[Op] = []  # of the next clause in the order
    for clause in reversed(order):
        if clause in new:
            if exits := [op for op in later_uses if op.name in EXITS]:
                point = after(exits[-1])
            name, kind = "acc.delete", str(clause.attrs["dataClause"])
            operands = {"accVar": clause.results, "bounds": clause.group("bounds")}
            if clause.name == "acc.copyin":
                name, kind, operands["var"] = "acc.copyout", COPY, clause.operands[:1]
            attrs = {"dataClause": kind, "implicit": "true", "name": clause.attrs["name"]}
            why = Reason("ends-clause", "ends {clause}", clause=clause)
            rewriter.create(name, point, why, operands, attrs=attrs)
        later_uses = list(clause.result.uses)


def made_for(clause: Op, start: Op) -> list[Op]:
    """The ops between `start` and the clause that the clause depends on, in order."""
    needed, op = [clause], clause.previous
    while op and op is not start and start.block is clause.block:
        if any(user in needed for result in op.results for user in result.uses):
            needed.append(op)
        op = op.previous
    return needed[:0:-1]


def containers(value: Value, rules: Rules) -> list[Value]:
    """The value, and each variable that it is a view or a part of."""
    chain = [value]
    while op := chain[-1].op:
        # A declare without storage names a whole variable, not a part of one.
        whole = op.name.endswith(".declare") and not op.group("storage")
        source_of = rules.model(op, VIEW_LIKE) or (not whole and rules.model(op, PARTIAL_ACCESS))
        if not source_of or source_of(op) in chain:
            break
        chain.append(source_of(op))
    return chain
