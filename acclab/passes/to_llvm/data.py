"""The part of acc-to-llvm that lowers `data`, `enter data`, `exit data` and `update`.

The runtime gets all of a directive's variables in one call, as lists of addresses, sizes and flags.
A `wait` clause becomes a call of its own before that. The clause ops then disappear, and whatever
used their results gets the host's address.
"""

from ...ir import Op, Value
from ...ir.attributes import Attribute
from ..builder import Builder
from ..openacc.constructs import EXITS
from ..remarks import Reason
from ..rewriter import before
from .runtime_calls import PTR, Calls, address_of
from .types import layout

FIRST_CALL = {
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
    if wait_clause(directive)[1]:
        return Reason("not-implemented", "not yet implemented: wait clause with a devnum modifier")
    for value in directive.group("dataClauseOperands"):
        clause = value.op
        if not clause or not clause.definition.known or value.type.kind != PTR:
            template = "{value} is a {value.type}, and only a clause on an {pointer} is lowered"
            return Reason("not-llvm-pointer", template, value=value, pointer=PTR)
        if any(clause.group(name) for name in ("bounds", "varPtrPtr", "desc")):
            template = "not yet implemented: {value} has bounds, a descriptor or a parent pointer"
            return Reason("not-implemented", template, value=value)
        size = clause.operand("size")
        if not (size.type.is_integer if size else layout(clause.attrs["varType"].type)):
            return Reason("unknown-size", "the size of {value} in bytes is not known", value=value)
        if unknown := flags_of(clause, directive) - set(BITS):
            template = "not yet implemented: {value} is mapped with {flag}"
            return Reason("not-implemented", template, value=value, flag=min(unknown))
        for user in sharers(value):
            if user.name not in FIRST_CALL:
                template = "{user.name} stays, and shares the clause {value}"
                return Reason("shared-clause", template, user=user, value=value)
    return None


def lower_data(directive: Op, calls: Calls) -> None:
    rewriter = calls.rewriter
    queue = calls.async_queue(*async_clause(directive))
    if (queues := wait_clause(directive)[0]) is not None:
        calls.wait(queues, queue)
    call = map_variables(FIRST_CALL[directive.name], directive, queue, calls)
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
    clauses = [value.op for value in directive.group("dataClauseOperands") if value.op]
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
    *lists, descriptors = (
        calls.stack_array(values, count, name, f"the variables' {name.replace('_', ' ')}")
        for name, values in columns.items()
    )
    return calls.call(function, [*start, count, *lists, null, descriptors, queue])


def inline_body(directive: Op, calls: Calls) -> None:
    """Put the body just before the directive, which is between the two calls."""
    rewriter, blocks = calls.rewriter, directive.regions[0].blocks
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


def size_of(clause: Op, calls: Calls) -> Value:
    if size := clause.operand("size"):
        return calls.resize(size, "i64", "size")
    type = clause.attrs["varType"].type
    count, _ = layout(type) or (0, 0)
    return calls.integer(count % 2**64, "i64", "size", f"the bytes of {type}")


def map_flags(clause: Op, directive: Op, calls: Calls) -> Value:
    flags = sorted(flags_of(clause, directive), key=BITS.__getitem__)
    why = f"the flags of {clause.result}: {', '.join(flags) or 'none'}"
    return calls.integer(sum(1 << BITS[flag] for flag in flags), "i64", "map", why)


def flags_of(clause: Op, directive: Op) -> set[str]:
    """acc.map_info states its flags. Those of a plain clause come from its entry and exit ops."""
    if clause.name == "acc.map_info":
        return set(clause.attrs.get("mapFlags", Attribute()).words[1:]) - {"none"}
    flags = set()
    for op in (clause, *exits_of(clause.result)):
        kind = "".join(op.attrs["dataClause"].words[-1:]).removeprefix("acc_")
        flags |= set(CLAUSE_FLAGS.get(kind, kind).split())
        if "zero" in op.attrs["modifiers"].words:
            flags.add("init_zero")
    if clause.attrs["implicit"] == "true":
        flags.add("implicit")
    stated = {"finalize": "delete", "ifPresent": "if_present"}
    return flags | {flag for name, flag in stated.items() if name in directive.attrs}


def name_of(clause: Op, calls: Calls) -> Value | None:
    if not (name := clause.attrs.get("name", Attribute()).string):
        return None
    why = "the variable's name, for the runtime's messages"
    string = calls.string(f"acc.var_name.{name}", name, why)
    return calls.argument(address_of(string), why, "name")


def exits_of(value: Value) -> list[Op]:
    return [op for op in value.uses if op.name in EXITS and op.operand("accVar") is value]


def sharers(value: Value) -> list[Op]:
    """The directives and constructs that list this clause."""
    groups = ("dataClause", "private", "firstprivate", "reduction")
    return [op for op in value.uses if any(value in op.group(f"{g}Operands") for g in groups)]


# A clause may be given for each device type. The one for `star` counts, else the one for `none`.


def listed(op: Op, name: str) -> list[str]:
    return [(item.words or [item])[-1] for item in op.attrs.get(name, Attribute("[]")).items]


def async_clause(op: Op) -> tuple[Value | None, bool]:
    """The queue, and whether `async` stands alone."""
    if "asyncOperand" in op.definition.groups:
        return op.operand("asyncOperand"), "async" in op.attrs
    queues = dict(
        zip(listed(op, "asyncOperandsDeviceType"), op.group("asyncOperands"), strict=False)
    )
    for device in ("star", "none"):
        if device in queues or device in listed(op, "asyncOnly"):
            return queues.get(device), device not in queues
    return None, False


def wait_clause(op: Op) -> tuple[list[Value] | None, bool]:
    """The queues (None without the clause), and whether a device number comes with them."""
    values = op.group("waitOperands")
    if "waitDevnum" in op.definition.groups:
        has_clause = values or "wait" in op.attrs
        return (values if has_clause else None), bool(op.group("waitDevnum"))
    devices = listed(op, "waitOperandsDeviceType")
    sizes = [int(size) for size in listed(op, "waitOperandsSegments")]
    for device in ("star", "none"):
        if device in listed(op, "waitOnly"):
            return [], False
        if device in devices:
            at = devices.index(device)
            queues = values[sum(sizes[:at]) : sum(sizes[: at + 1])]
            return queues, listed(op, "hasWaitDevnum")[at : at + 1] == ["true"]
    return None, False
