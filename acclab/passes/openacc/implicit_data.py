"""acc-implicit-data: gives a data clause to each variable that a compute construct uses without one.

It finds those variables among the construct's live-ins, and knows them by their types alone: an
address that has become an integer is not seen. OpenACC says which clause each gets: a scalar is
firstprivate, an array or derived type is copied in and out, and what is there already is present.
"""

from typing import NamedTuple

from ...ir import Op, Rules, Symbols, Value
from ...ir.dominance import reachable
from ...ir.interfaces import MAPPABLE, PARTIAL_ACCESS, POINTER_LIKE, VIEW_LIKE
from ...ir.text import quote
from ...ir.type_models import whole_variable
from ..analysis.alias import Aliases
from ..pipeline import register
from ..rewriter import Rewriter, after, before
from .constructs import COMPUTE, EXITS, clause_of
from .implicit_parts import bounds_for, clause_name, firstprivate_recipe

KEEPS_PRESENT = ("acc.copyin", "acc.create", "acc.present", "acc.nocreate", "acc.deviceptr")


class Choice(NamedTuple):
    op: str
    why: str
    attrs: dict[str, str] | None = None
    bounds: tuple[Value, ...] = ()


@register("acc-initialize-fir-analyses")
def initialize_analyses(rewriter: Rewriter) -> None:
    """Do nothing. LLVM needs this before acc-implicit-data; acclab always has FIR's analyses."""


@register("acc-implicit-data")
def map_implicitly(rewriter: Rewriter) -> None:
    """Add data clauses for the variables that compute constructs use and no clause names."""
    aliases = Aliases(rewriter.rules, rewriter.symbols)
    for construct in rewriter.module.walk(inner_first=True):
        if construct.name in COMPUTE:
            map_live_ins(construct, aliases, rewriter)


def map_live_ins(construct: Op, aliases: Aliases, rewriter: Rewriter) -> None:
    visible, added = visible_clauses(construct), []
    for value in construct.live_ins():
        choice = choose(value, construct, visible, aliases, rewriter.rules)
        if isinstance(choice, str):
            rewriter.refuse(value, f"gets no clause on {construct.name}: {choice}")
            continue
        attrs = {"implicit": "true", "name": quote(clause_name(value)), **(choice.attrs or {})}
        if choice.op == "acc.firstprivate":
            attrs["recipe"] = firstprivate_recipe(value, rewriter)
        bounds = choice.bounds or bounds_for(value, before(construct), rewriter)
        operands = {"var": [value], "bounds": bounds}
        added.append(
            rewriter.create(choice.op, before(construct), choice.why, operands, [value.type], attrs)
        )
        rewriter.note(value, f"gets {choice.op} on {construct.name}: {choice.why}")
        visible += added[-1:]
    for clause in added:
        rewriter.redirect(
            clause.operands[0],
            clause.result,
            f"that is what {clause.name} gives the device",
            construct,
        )
    if added:
        attach(added, construct, rewriter)


def choose(
    value: Value, construct: Op, visible: list[Op], aliases: Aliases, rules: Rules
) -> Choice | str:
    """The clause for one live-in, or the reason why it gets none."""
    category_of = rules.model(value.type, MAPPABLE) or rules.model(value.type, POINTER_LIKE)
    users = {role(user, value, aliases.symbols) for user in value.uses if construct.encloses(user)}
    default = default_clause(construct)
    if not category_of:
        return f"its type, {value.type.kind}, is neither {MAPPABLE} nor {POINTER_LIKE}; it is passed as is"
    if clause_of(value):
        return "it comes from a clause already"
    if users == {"acc.private"}:
        return "only private clauses use it, and they need no value from the host"
    if default == "none":
        return "default(none) forbids implicit clauses"

    for clause in visible:
        if clause.name in KEEPS_PRESENT and aliases.alias(clause.operands[0], value) == "must":
            name = (
                clause.name if clause.name in ("acc.nocreate", "acc.deviceptr") else "acc.present"
            )
            return Choice(
                name,
                f"{value} is the variable that {clause} names",
                bounds=tuple(clause.group("bounds")),
            )
    category, copy = category_of(value), {"dataClause": "#acc<data_clause acc_copy>"}
    if category is None:
        return "its type does not tell what it points to"
    if category != "scalar":
        part = "a part of " * (whole_variable(value).type.data != value.type.data)
        what = f"{value} is {part}{'an' if category == 'array' else 'a'} {category} variable"
        if default == "present":
            return Choice(
                "acc.present", f"{what}, under default(present)", {"acc.from_default": "unit"}
            )
        return Choice("acc.copyin", f"{what}, so it is copied in and out", copy)
    if users == {"acc.reduction"}:
        why = f"{value} receives a reduction, so it is copied in and out"
        return Choice("acc.copyin", why, {"dataClause": "#acc<data_clause acc_reduction>"})
    if construct.name == "acc.kernels":
        return Choice(
            "acc.copyin", f"{value} is a scalar, which acc.kernels copies in and out", copy
        )
    return Choice("acc.firstprivate", f"{value} is a scalar, so each gang starts with its value")


def role(user: Op, value: Value, symbols: Symbols) -> str:
    """The user's name. A reduction that was materialized, and perhaps outlined, counts as its clause."""
    users = [user]
    callee = symbols.find(user, user.attrs["callee"].string) if user.name == "func.call" else None
    if callee and callee.regions and callee.regions[0].blocks:
        passed = zip(user.operands, callee.body.args, strict=False)
        users = [
            each for given, argument in passed if given is value for each in argument.uses
        ] or users
    inside = ([op.name for op in (each, *each.ancestors())] for each in users)
    reduces = all(any(name.startswith("acc.reduction_") for name in names) for names in inside)
    return "acc.reduction" if reduces else user.name


def default_clause(construct: Op) -> str | None:
    stated = (op.attrs.get("defaultAttr") for op in (construct, *construct.ancestors()))
    return next((default.words[-1] for default in stated if default and default.words), None)


def visible_clauses(construct: Op) -> list[Op]:
    """The data clauses of the construct, of the acc.data around it, and of `acc declare`s in force."""
    holders = [construct, *(op for op in construct.ancestors() if op.name == "acc.data")]
    for around in (construct, *construct.ancestors()):
        if around.block.region and not around.has("isolated"):
            ops = (op for block in around.block.region.blocks for op in block)
            holders += [op for op in ops if op.name == "acc.declare_enter" and spans(op, around)]
    return [value.op for op in holders for value in op.group("dataClauseOperands") if value.op]


def spans(enter: Op, op: Op) -> bool:
    """Does every path through `op` pass this acc.declare_enter before, and each of its exits after?"""

    def follows(first: Op, second: Op) -> bool:
        ops = list(first.block)
        return ops.index(first) < ops.index(second)

    def ends_at(exit: Op) -> bool:
        if exit.block is op.block:
            return follows(op, exit)
        return exit.block.region is region and all(
            b.successors for b in reachable(op.block, exit.block)
        )

    region, exits = op.block.region, list(enter.result.uses)
    assert region
    entered = (
        follows(enter, op)
        if enter.block is op.block
        else op.block not in reachable(region.blocks[0], enter.block)
    )
    return entered and bool(exits) and all(map(ends_at, exits))


def attach(added: list[Op], construct: Op, rewriter: Rewriter) -> None:
    """List the new clauses on the construct, a parent before its members, and add their exit ops."""
    mapped = [clause for clause in added if clause.name != "acc.firstprivate"]
    order = [value.op for value in construct.group("dataClauseOperands") if value.op]
    for clause in mapped:
        members = (
            each
            for each in order
            if clause.operands[0] in containers(each.operands[0], rewriter.rules)
        )
        member = next(members, None)
        order.insert(order.index(member) if member else len(order), clause)
        if member:
            # The bounds that were made for it go along, or they would come after their use.
            for op in [*made_for(clause, member), clause]:
                rewriter.move(
                    op,
                    before(member),
                    f"a variable is mapped before its member {member.operands[0]}",
                )

    point, later = after(construct), None
    for clause in reversed(order):  # exits come in the opposite order
        if clause in mapped and clause.name != "acc.deviceptr":
            exit = (
                next((op for op in reversed(later.result.uses) if op.name in EXITS), None)
                if later
                else None
            )
            point = after(exit) if exit else point
            copies = clause.name == "acc.copyin"
            operands = {"accVar": clause.results, "bounds": clause.group("bounds")}
            operands |= {"var": clause.operands[:1]} if copies else {}
            kind = "#acc<data_clause acc_copy>" if copies else clause.attrs["dataClause"]
            attrs = {"dataClause": kind, "implicit": "true", "name": clause.attrs["name"]}
            rewriter.create(
                "acc.copyout" if copies else "acc.delete",
                point,
                f"ends {clause}",
                operands,
                (),
                attrs,
            )
        later = clause
    private = construct.group("firstprivateOperands") + [
        op.result for op in added if op not in mapped
    ]
    operands = {"dataClauseOperands": [op.result for op in order], "firstprivateOperands": private}
    rewriter.update(construct, "it lists its implicit clauses", operands)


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
