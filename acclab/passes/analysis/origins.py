"""Where an address comes from: the first half of FIR's alias analysis.

It follows an address back through declarations, views and descriptors, until it meets the memory
itself: a local variable, a global or an argument. On the way it gathers what Fortran says of the
variable, such as `pointer` or `target`. If it meets an op that it cannot see through, the origin is
unknown.
"""

from dataclasses import dataclass, field
from typing import Literal

from ...ir import Attribute, Op, Rules, Symbols, Type, Value
from ...ir.effects import own_effects
from ...ir.interfaces import FORTRAN_VIEW
from ...ir.module import FUNCTIONS

DECLARES = ("fir.declare", "hlfir.declare")


@dataclass
class Origin:
    """`host` is a variable of the procedure that contains this one."""

    root: Value | str  # where the walk ended; for a global, its name
    kind: Literal["local", "global", "argument", "host", "unknown"] = "unknown"
    is_data: bool = True  # False for the address of a descriptor, as against the data it describes
    is_part: bool = False  # it may be only an element, a section or a component of the root
    words: set[str] = field(default_factory=set)  # Fortran's attributes
    declare: Op | None = None  # the first declaration on the way


def origin_of(value: Value, rules: Rules, symbols: Symbols) -> Origin:
    found = Origin(value, is_data=not holds_descriptor(value.type))
    through_box = value.type.is_box
    seen = set()
    while value not in seen:  # unreachable code may define a value by itself
        seen.add(value)
        found.root = value
        op = value.op
        if is_allocation(value):
            found.kind = "local"
        elif op is None:
            meet_argument(found, value)
        elif op.name == "fir.address_of":
            found.kind = "global"
            found.root = op.attrs["symbol"].string
            definition = symbols.find(op, found.root)
            if definition and "target" in definition.attrs:
                found.words.add("target")
            found.words |= pointer_if(holds_pointer(value.type))
        elif op.name == "hlfir.associate" and op.operands[0].type.is_trivial:
            found.kind = "local"
        elif op.name in ("hlfir.associate", "hlfir.as_expr", "fir.pack_array"):
            found.is_part |= op.name == "fir.pack_array"
            value = op.operands[0]  # the temporary may be its operand's memory after all
        elif op.name == "fir.load":
            if is_target_variable(op.operands[0]):
                value = op.operands[0]
            elif value.type.is_box and found.is_data:
                found.words |= pointer_if(value.type.element.kind == "!fir.ptr")
                meet_descriptor(found, origin_of(op.operands[0], rules, symbols))
        elif view := rules.model(op, FORTRAN_VIEW):
            source = view.source(op)
            found.words |= fortran_words(op)
            if op.name in DECLARES:
                found.declare = found.declare or op
                if "host_assoc" in fortran_words(op):
                    found.kind = "host"
                elif is_private(source, op):
                    found.kind = "local"
                else:
                    value = mapped_variable(source, op) or source
            elif through_box or op.name not in ("fir.embox", "fir.rebox"):
                found.words |= pointer_if(holds_pointer(value.type))
                found.is_part |= not view.same_start(op)
                through_box |= source.type.is_box
                value = source
    return found


def meet_descriptor(found: Origin, holder: Origin) -> None:
    """Data is known by the variable that holds its descriptor, if no other descriptor leads there.

    So LLVM 22 knows `a%x(i)` for an allocatable `x`, but not `a%b(j)%x(i)` if `b` is one too.
    """
    found.words |= holder.words
    found.is_part |= holder.is_part
    found.declare = found.declare or holder.declare
    allocated = isinstance(holder.root, Value) and is_allocation(holder.root)
    if allocated or holder.kind in ("global", "argument"):
        found.kind = holder.kind
        found.root = holder.root


def meet_argument(found: Origin, value: Value) -> None:
    if (attrs := argument_attributes(value)) is not None:
        found.kind = "argument"
        if "fir.target" in attrs:
            found.words.add("target")
        found.words |= pointer_if(holds_pointer(value.type))
    elif value.block.parent and value.block.parent.name == "hlfir.eval_in_mem":
        found.kind = "local"


def argument_attributes(value: Value) -> dict[str, Attribute] | None:
    """What a function says of this argument; None if the value is no argument of a function."""
    function = value.block.parent
    if value.op or function is None or function.name not in FUNCTIONS:
        return None
    if value.block is not function.body:
        return None
    if "arg_attrs" not in function.attrs:
        return {}
    listed = function.attrs["arg_attrs"].items
    index = value.block.args.index(value)
    if index < len(listed):
        return listed[index].entries
    return {}


def is_allocation(value: Value) -> bool:
    if value.op is None:
        return False
    accesses = own_effects(value.op) or []
    return any(access.kind == "alloc" and access.value is value for access in accesses)


def fortran_words(op: Op) -> set[str]:
    if "fortran_attrs" in op.attrs:
        return set(op.attrs["fortran_attrs"].words)
    return set()


def holds_descriptor(type: Type) -> bool:
    return type.is_address and type.element.is_box


def holds_pointer(type: Type) -> bool:
    if type.is_address and holds_descriptor(type.element):  # as a contained procedure gets one
        type = type.element
    if holds_descriptor(type):
        return type.element.element.kind == "!fir.ptr"
    return type.is_address and type.element.kind == "!fir.ptr"


def pointer_if(condition: bool) -> set[str]:
    if condition:
        return {"pointer"}
    return set()


# OpenMP hands the variables of a clause to its region as arguments, in the order of these groups.
CLAUSES = ("has_device_addr", "host_eval", "in_reduction", "map", "private")


def clause_operand(argument: Value, declare: Op, clause: str) -> Value | None:
    """The operand behind an argument, if it belongs to that clause of the op around `declare`."""
    construct = declare.parent
    if not construct or f"{clause}_vars" not in construct.definition.groups:
        return None
    earlier = CLAUSES[: CLAUSES.index(clause)]
    start = sum(len(construct.group(f"{name}_vars")) for name in earlier)
    pairs = zip(construct.body.args[start:], construct.group(f"{clause}_vars"), strict=False)
    return dict(pairs).get(argument)


def is_private(argument: Value, declare: Op) -> bool:
    return clause_operand(argument, declare, "private") is not None


def mapped_variable(argument: Value, declare: Op) -> Value | None:
    mapping = clause_operand(argument, declare, "map")
    if mapping and mapping.op:
        return mapping.op.operand("var_ptr")
    return None


def is_target_variable(address: Value) -> bool:
    op = address.op
    return bool(op and op.name in DECLARES and op.parent and op.parent.name == "omp.target")
