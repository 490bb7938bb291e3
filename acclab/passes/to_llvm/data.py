"""The part of acc-to-llvm that lowers `data`, `enter data`, `exit data` and `update`.

The runtime gets all of a directive's variables in one call, as lists of addresses, sizes and flags.
A `wait` clause becomes a call of its own before that. The clause ops then disappear, and whatever
used their results gets the host's address.
"""

from ...ir import Op, Value
from ...ir.dialects.acc_attributes import (
    WaitClause,
    data_clause_of,
    device_type_for,
    flags_of,
    has_modifier,
    is_implicit,
    keyword_of,
    keywords_of,
    listed_device_types,
    merged,
    modifiers_of,
    operands_for,
    wait_clauses_for,
)
from ..builder import Builder
from ..openacc.constructs import DEFAULT_CLAUSE, EXITS, PRIVATE_GROUPS, data_clauses
from ..remarks import Reason
from ..rewriter import before
from .runtime_calls import LISTS, PTR, Calls, address_of
from .types import layout

DIRECTIVES = {  # and the function of the runtime that each calls first
    "acc.data": "data_begin",
    "acc.enter_data": "data_enter",
    "acc.exit_data": "data_exit",
    "acc.update": "data_update",
}
# fmt: off
BITS = {
    "to": 0, "from": 1, "delete": 3, "ptr_and_obj": 4, "private": 7, "literal": 8, "implicit": 9,
    "devptr": 10, "managed_devptr": 11, "no_create": 13, "gang_private": 14, "worker_private": 15,
    "vector_private": 16, "init_zero": 17, "device_resident": 18, "if_present": 19, "present": 20,
    "descriptor": 21, "reduction": 22, "attach": 23, "detach": 24,
}
CLAUSE_FLAGS = {
    "copyin": "to", "copyin_readonly": "to", "update_device": "to", "copy": "to from",
    "copyout": "from", "copyout_zero": "from init_zero", "update_host": "from", "update_self": "from",
    "create": "", "create_zero": "init_zero", "delete": "", "getdeviceptr": "",
    "present": "present", "no_create": "no_create", "deviceptr": "devptr",
    "reduction": "to from reduction",
}
# fmt: on
REPLACED = Reason("runtime-call", "calls of the runtime take its place")


def obstacle(directive: Op) -> Reason | None:
    """Why this data directive cannot be lowered, if it cannot."""
    if any(wait.device for wait in wait_clauses(directive)):
        return Reason("not-implemented", "not yet implemented: wait clause with a devnum modifier")
    for value in directive.group("dataClauseOperands"):
        clause = value.op
        if not clause or not clause.definition.known or value.type.kind != PTR:
            template = "{value} is a {value.type}, and only a clause on an {pointer} is lowered"
            return Reason("not-llvm-pointer", template, value=value, pointer=PTR)
        if any(clause.group(name) for name in ("bounds", "varPtrPtr", "desc")):
            template = "not yet implemented: {value} has bounds, a descriptor or a parent pointer"
            return Reason("not-implemented", template, value=value)
        if not has_known_size(clause):
            return Reason("unknown-size", "the size of {value} in bytes is not known", value=value)
        if unknown := map_flag_names(clause, directive) - set(BITS):
            template = "not yet implemented: {value} is mapped with {flag}"
            return Reason("not-implemented", template, value=value, flag=min(unknown))
        for user in sharers(value):
            if user.name not in DIRECTIVES:
                template = "{user.name} stays, and shares the clause {value}"
                return Reason("shared-clause", template, user=user, value=value)
    return None


def lower_data(directive: Op, calls: Calls) -> None:
    rewriter = calls.rewriter
    if others := sorted(listed_device_types(directive) - {"none", "star"}):
        why = Reason("other-device", "the pass lowers for no device type in particular")
        rewriter.note(directive, f"loses its clauses for {', '.join(others)}", why)
    if default := keyword_of(directive, "defaultAttr"):
        rewriter.note(directive, f"loses its default({default}) clause", DEFAULT_CLAUSE)
    queue = async_queue(directive, calls)
    if waits := wait_clauses(directive):
        calls.wait(merged(waits).queues, queue)
    call = map_variables(DIRECTIVES[directive.name], directive, queue, calls)
    if directive.regions:
        inline_body(directive, calls)
        map_variables("data_end", directive, queue, calls)
    clauses = dict.fromkeys(directive.group("dataClauseOperands"))
    calls.replace_directive(REPLACED, call)
    for value in clauses:
        if value.op and not sharers(value):
            why = Reason("runtime-call", "the runtime's call does its work")
            for exit in exits_of(value):
                rewriter.erase(exit, why)
            rewriter.replace(value.op, value.op.group("var"), why)


def map_variables(function: str, directive: Op, queue: Value, calls: Calls) -> Op | None:
    clauses = data_clauses(directive)
    if not clauses:
        return None
    calls.at = before(directive)
    calls.guard()
    start = [calls.ident(), calls.flags(), calls.device_type()]
    count = calls.integer(len(clauses), "i32", "count", "how many variables are mapped")
    null = calls.null("null", "a plain variable has no base, mapper or descriptor")
    columns = {
        "bases": [null] * len(clauses),
        "pointers": [clause.group("var")[0] for clause in clauses],
        "sizes": [size_of(clause, calls) for clause in clauses],
        "map_flags": [map_flags(clause, directive, calls) for clause in clauses],
        "names": [name_of(clause, calls) or null for clause in clauses],
        "descriptors": [null] * len(clauses),
    }
    lists = {"mappers": null}
    for name, values in columns.items():
        why = f"the variables' {name.replace('_', ' ')}"
        lists[name] = calls.stack_array(values, count, name, why)
    in_order = [lists[name] for name in LISTS]
    return calls.call(function, [*start, count, *in_order, queue])


def inline_body(directive: Op, calls: Calls) -> None:
    """Put the body just before the directive, which is between the two calls."""
    rewriter = calls.rewriter
    blocks = directive.regions[0].blocks
    why = Reason("host-code", "the body of acc.data is host code, and runs between the two calls")
    if len(blocks) == 1 and blocks[0].last and blocks[0].last.name == "acc.terminator":
        Builder(rewriter, before(directive), why).inline_block(blocks[0])
        return
    branches = Reason("several-blocks", "holds a body that branches")
    holder = rewriter.create("scf.execute_region", before(directive), branches)
    for block in list(blocks):
        rewriter.move_block(block, holder.regions[0], why)
        if block.last and block.last.name == "acc.terminator":
            ends = Reason("several-blocks", "it ends an {holder.name} now", holder=holder)
            rewriter.become(block.last, "scf.yield", ends)


# What the runtime is told of one variable


def has_known_size(clause: Op) -> bool:
    if size := clause.operand("size"):
        return size.type.is_integer
    return layout(clause.attrs["varType"].type) is not None


def size_of(clause: Op, calls: Calls) -> Value:
    if size := clause.operand("size"):
        return calls.resize(size, "i64", "size")
    type = clause.attrs["varType"].type
    known = layout(type)
    assert known
    return calls.integer(known.size % 2**64, "i64", "size", f"the bytes of {type}")


def map_flags(clause: Op, directive: Op, calls: Calls) -> Value:
    flags = sorted(map_flag_names(clause, directive), key=lambda flag: BITS[flag])
    why = f"the flags of {clause.result}: {', '.join(flags) or 'none'}"
    return calls.integer(sum(1 << BITS[flag] for flag in flags), "i64", "map", why)


def map_flag_names(clause: Op, directive: Op) -> set[str]:
    """acc.map_info states its flags. Those of a plain clause come from its entry and exit ops."""
    if clause.name == "acc.map_info":
        return set(flags_of(clause, "mapFlags")) - {"none"}
    flags = set()
    for op in (clause, *exits_of(clause.result)):
        kind = data_clause_of(op)
        flags.update(CLAUSE_FLAGS.get(kind, kind).split())
        if has_modifier(op, "zero"):
            flags.add("init_zero")
        flags.update(set(modifiers_of(op)) - {"none", "zero", "readonly"})  # these have no bit
    if is_implicit(clause):
        flags.add("implicit")
    if "finalize" in directive.attrs:
        flags.add("delete")
    if "ifPresent" in directive.attrs:
        flags.add("if_present")
    return flags


def name_of(clause: Op, calls: Calls) -> Value | None:
    if "name" not in clause.attrs or not clause.attrs["name"].string:
        return None
    name = clause.attrs["name"].string
    why = "the variable's name, for the runtime's messages"
    string = calls.string(f"acc.var_name.{name}", name, why)
    return calls.argument(address_of(string), why, "name")


def exits_of(value: Value) -> list[Op]:
    return [op for op in value.uses if op.name in EXITS and op.operand("accVar") is value]


def sharers(value: Value) -> list[Op]:
    """The directives and constructs that list this clause."""
    groups = ("dataClauseOperands", *PRIVATE_GROUPS)
    found = []
    for user in value.uses:
        if any(value in user.group(group) for group in groups):
            found.append(user)
    return found


# A clause may be given for each device type. The one for `star` counts, else the one for `none`.


def async_queue(directive: Op, calls: Calls) -> Value:
    if "asyncOperand" in directive.definition.groups:
        return calls.async_queue(directive.operand("asyncOperand"), "async" in directive.attrs)
    device = device_type_for(directive, "star", "asyncOperandsDeviceType", "asyncOnly")
    if queues := operands_for(directive, "asyncOperands", device):
        return calls.async_queue(queues[-1], bare=False)
    return calls.async_queue(None, bare=device in keywords_of(directive, "asyncOnly"))


def wait_clauses(directive: Op) -> list[WaitClause]:
    if "waitDevnum" not in directive.definition.groups:
        device_type = device_type_for(directive, "star", "waitOperandsDeviceType", "waitOnly")
        return wait_clauses_for(directive, device_type)
    clause = WaitClause(directive.group("waitOperands"), directive.operand("waitDevnum"))
    if clause.queues or clause.device or "wait" in directive.attrs:
        return [clause]
    return []
