"""The calls that Flang makes of its runtime: assignment and allocation."""

from functools import cache
from itertools import cycle
from typing import Any

from ...ir import Type, type_named
from ..data_layout import Box, Dimension, fields_of, name_of_type, packed, size_of, zero
from ..findings import VARIABLE
from ..machine import Machine, runtime_function
from ..ops.data_clauses import DESCRIPTOR
from .derived import intrinsic_type, refuse_defined_assignment, refuse_final, same_type

ADDRESS = type_named("i64")
NOT_ALLOCATED, ALREADY_ALLOCATED, NOT_WHOLE = 11, 12, 110  # as `stat=` gives them
FAILURES = {  # what a finding says, and what `errmsg=` gets
    NOT_ALLOCATED: ("is not allocated", b"Base address is null"),
    ALREADY_ALLOCATED: ("is allocated already", b"Base address is not null"),
    NOT_WHOLE: (
        "does not point at the whole of what an `allocate` made",
        b"DEALLOCATE of a pointer that is not the whole content of a pointer ALLOCATE",
    ),
}

# Assignment and allocation. A variable that may change shape is given by its descriptor's address.


def allocate_like(m: Machine, at: int, model: Box) -> Box:
    model = with_components(m, model)
    address = m.memory.allocate(model.length * model.size, m.memory.find(at).name)
    box = packed(
        address,
        model.type,
        model.shape,
        [dimension.lower for dimension in model.dimensions],
        model.size,
    )
    m.memory.store(at, DESCRIPTOR, box)
    return box


def with_components(m: Machine, box: Box) -> Box:
    """Inside a recursive type, the type itself is written as a bare name."""
    if box.type.kind != "!fir.type" or box.type.fields:
        return box
    info = m.symbols.find(m.record.op, name_of_type(box.type))
    if info is None:
        return box
    type = info.attrs["type"].type
    return box._replace(type=type, size=size_of(type))


@cache
def allocatable_parts(type: Type) -> list[int]:
    """The offsets of the descriptors of a derived type's allocatable components."""
    offsets = []
    for offset, field in fields_of(type) if type.kind == "!fir.type" else ():
        if field.is_box:
            if field.element.kind == "!fir.heap":
                offsets.append(offset)
        elif inner := allocatable_parts(field.scalar):
            starts = packed(offset, field.scalar, [n or 0 for n in field.shape]).addresses()
            offsets += [start + offset_inside for start in starts for offset_inside in inner]
    return offsets


def own_parts(m: Machine, address: int, type: Type) -> None:
    """Give a value that was copied bit by bit its own copy of each allocatable component."""
    for at in (address + offset for offset in allocatable_parts(type)):
        if (shared := m.memory.load(at, DESCRIPTOR)).address:
            copy_elements(m, shared, allocate_like(m, at, shared))


def copy_elements(m: Machine, source: Box, target: Box, deep: bool = True) -> None:
    """The bytes are moved and not used. A scalar goes to every element, and a string is padded."""
    if source.size == target.size and source.length == target.length and is_one_run(source, target):
        m.memory.copy(source.address, target.address, source.size * source.length)
    elif m.memory.find(source.address) is m.memory.find(target.address) and source.size:
        spare = m.memory.allocate(source.length * source.size, None)
        copy_apart(m, source, saved := packed(spare, source.type, source.shape, size=source.size))
        copy_apart(m, saved, target)
        m.memory.free(spare)
    else:
        copy_apart(m, source, target)
    if deep and allocatable_parts(target.type):
        for address in target.addresses():
            own_parts(m, address, target.type)


def is_one_run(*boxes: Box) -> bool:
    return all(box.is_contiguous for box in boxes)


def copy_apart(m: Machine, source: Box, target: Box) -> None:
    size = min(source.size, target.size)
    padding = blanks(target.type, target.size - size)
    for address, origin in zip(target.addresses(), cycle(source.addresses())):
        m.memory.copy(origin, address, size)
        if padding:
            m.memory.write(address + size, padding)


def blanks(type: Type, size: int) -> bytes:
    if type.kind != "!fir.char":
        return b""
    width = int(type.parameters[0])
    return b" ".ljust(width, b"\0") * (size // width)


def variable_type(m: Machine) -> Type:
    """The type of descriptor that this call's first argument points at. The call's own type hides it."""
    given = m.record.op.operands[0]
    while given.op and given.op.name == "fir.convert":
        given = given.op.operands[0]
    return given.type.element


@runtime_function("Initialize")
def initialize(m: Machine, box: Box, *_: int) -> None:
    """Give the components of a derived type their default values."""
    if box.type.kind != "!fir.type":
        return
    info = m.symbols.find(m.record.op, name_of_type(box.type))
    components = [op for op in info.children() if "init_val" in op.attrs] if info else []
    defaults = {op.attrs["name"].string: op.attrs["init_val"].string for op in components}
    for name, (offset, field) in zip(box.type.fields, fields_of(box.type), strict=True):
        for at in (address + offset for address in box.addresses()):
            if name in defaults:
                first = m.address_of(m.definition(defaults[name]))
                m.memory.write(at, bytes(m.memory.find(first).data))
            elif field.is_box:
                m.memory.store(at, field, zero(field))
            else:
                initialize(m, packed(at, field.scalar, [n or 0 for n in field.shape]))


@runtime_function("AssignTemporary")
def assign_temporary(m: Machine, at: int, source: Box, *_: int, keep_size: bool = False) -> None:
    target = m.memory.load(at, DESCRIPTOR)
    variable = variable_type(m)
    old = 0
    reshaped = bool(source.dimensions) and source.shape != target.shape
    like = target  # whose type and size the elements get
    if variable.kind == "!fir.class" or (source.type.kind == "!fir.char" and not keep_size):
        like = source
    changes = reshaped or like.size != target.size or not same_type(like.type, target.type)
    if variable.element.kind == "!fir.heap" and (changes or not target.address):
        model = source if source.dimensions else target
        old = target.address
        like = like if like.size or keep_size else source
        target = allocate_like(m, at, model._replace(type=like.type, size=like.size))
    elif reshaped:
        m.record.stop(
            "runtime",
            f"an array of shape {source.shape} is assigned to one of shape {target.shape}",
            m.memory.find(target.address).name,
        )
    copy_elements(m, source, target)
    m.memory.free(old)


@runtime_function("Assign AssignPolymorphic")
def assign(m: Machine, at: int, source: Box, *_: int, keep_size: bool = False) -> None:
    """The old components are freed last, since the new value may lie in one of them."""
    target = m.memory.load(at, DESCRIPTOR)
    refuse_defined_assignment(m, source.type)
    refuse_final(m, target)
    old_parts = [m.memory.load(place, DESCRIPTOR) for place in places_of_parts(target)]
    assign_temporary(m, at, source, keep_size=keep_size)
    for part in old_parts:
        destroy(m, part)
        m.memory.free(part.address)


def places_of_parts(box: Box) -> list[int]:
    offsets = allocatable_parts(box.type) if box.address else []
    return [address + offset for offset in offsets for address in box.addresses()]


runtime_function("AssignExplicitLengthCharacter")(lambda m, *rest: assign(m, *rest, keep_size=True))


@runtime_function("CopyInAssign ShallowCopy")
def copy_in(m: Machine, at: int, source: Box, *_: int) -> None:
    copy_elements(m, source, allocate_like(m, at, source), deep=False)


@runtime_function("CopyOutAssign")
def copy_out(m: Machine, at: int, temporary: int, *_: int) -> None:
    source = m.memory.load(temporary, DESCRIPTOR)
    if at:
        copy_elements(m, source, m.memory.load(at, DESCRIPTOR), deep=False)
    m.memory.free(source.address)


@runtime_function("AllocatableSetBounds PointerSetBounds")
def set_bounds(m: Machine, at: int, rank: int, lower: int, upper: int) -> None:
    if keeps_descriptor(m, at):
        return
    box = m.memory.load(at, DESCRIPTOR)
    new = Dimension(lower, max(0, upper - lower + 1), 0)
    dimensions = (*box.dimensions[:rank], new, *box.dimensions[rank + 1 :])
    m.memory.store(at, DESCRIPTOR, box._replace(dimensions=dimensions))


def fail(m: Machine, at: int, status: int, has_stat: int, message: Box | None, *_: int) -> int:
    phrase, words = FAILURES[status]
    if not has_stat:
        variable = m.memory.find(at)
        m.record.stop("runtime", f"{VARIABLE} {phrase}", variable.name)
    if message and message.address:
        m.memory.write(message.address, words[: message.size].ljust(message.size))
    return status


@runtime_function("PointerAllocate")
def allocate_target(m: Machine, at: int, *_: Any) -> int:
    initialize(m, allocate_like(m, at, m.memory.load(at, DESCRIPTOR)))
    return 0


@runtime_function("AllocatableAllocate")
def allocate(m: Machine, at: int, stream: int, *handlers: Any) -> int:
    if m.memory.load(at, DESCRIPTOR).address:
        return fail(m, at, ALREADY_ALLOCATED, *handlers)
    return allocate_target(m, at)


@runtime_function("PointerAllocateSource")
def allocate_target_from(m: Machine, at: int, source: Box, *_: Any) -> int:
    target = allocate_like(m, at, m.memory.load(at, DESCRIPTOR))
    if source.dimensions and source.shape != target.shape:
        message = f"a source of shape {source.shape} is given for an array of shape {target.shape}"
        m.record.stop("runtime", message, m.memory.find(at).name)
    copy_elements(m, source, target)
    return 0


@runtime_function("AllocatableAllocateSource")
def allocate_from(m: Machine, at: int, source: Box, *handlers: Any) -> int:
    if m.memory.load(at, DESCRIPTOR).address:
        return fail(m, at, ALREADY_ALLOCATED, *handlers)
    return allocate_target_from(m, at, source)


def keeps_descriptor(m: Machine, at: int) -> bool:
    """An allocatable that is allocated stays as it is, and its `allocate` will fail."""
    is_allocatable = "Allocatable" in m.record.op.attrs["callee"]
    return is_allocatable and bool(m.memory.load(at, DESCRIPTOR).address)


@runtime_function("AllocatableInitDerivedForAllocate PointerNullifyDerived")
def set_type(m: Machine, at: int, type: Type, rank: int, *_: int, size: int | None = None) -> None:
    if not keeps_descriptor(m, at):
        m.memory.store(at, DESCRIPTOR, packed(0, type, [0] * rank, size=size))


@runtime_function("AllocatableInitCharacterForAllocate PointerNullifyCharacter")
def set_length(m: Machine, at: int, length: int, kind: int, rank: int, *_: int) -> None:
    set_type(m, at, type_named(f"!fir.char<{kind},?>"), rank, size=max(0, length) * kind)


@runtime_function("AllocatableInitIntrinsicForAllocate PointerNullifyIntrinsic")
def set_intrinsic_type(m: Machine, at: int, category: int, kind: int, rank: int, *_: int) -> None:
    set_type(m, at, intrinsic_type(category, kind), rank)


@runtime_function("AllocatableApplyMold PointerApplyMold")
def apply_mold(m: Machine, at: int, mold: Box, rank: int) -> None:
    """Only a polymorphic variable takes the mold's type, and only a deferred length its length."""
    if keeps_descriptor(m, at):
        return
    box = m.memory.load(at, DESCRIPTOR)
    variable = variable_type(m)
    is_deferred = variable.scalar.kind == "!fir.char" and not box.size
    like = mold if variable.kind == "!fir.class" or is_deferred else box
    m.memory.store(at, DESCRIPTOR, Box(0, like.type, like.size, mold.dimensions or box.dimensions))


@runtime_function("AllocatableDeallocate PointerDeallocate")
def deallocate(m: Machine, at: int, *handlers: Any) -> int:
    box = m.memory.load(at, DESCRIPTOR)
    if not box.address:
        return fail(m, at, NOT_ALLOCATED, *handlers)
    if not m.memory.find(box.address).gone and not is_whole_allocation(m, box):
        return fail(m, at, NOT_WHOLE, *handlers)
    release(m, at)
    return 0


def is_whole_allocation(m: Machine, box: Box) -> bool:
    allocation = m.memory.find(box.address)
    if box.address in m.stack or box.address in m.globals.values():
        return False
    return (box.address, box.length * box.size) == (allocation.start, len(allocation.data))


@runtime_function("AllocatableDeallocatePolymorphic PointerDeallocatePolymorphic")
def deallocate_polymorphic(m: Machine, at: int, declared: Any, *handlers: Any) -> int:
    status = deallocate(m, at, *handlers)
    if not status:
        type = declared if isinstance(declared, Type) else type_named("none")
        set_type(m, at, type, len(m.memory.load(at, DESCRIPTOR).dimensions))
    return status


def release(m: Machine, at: int) -> None:
    box = m.memory.load(at, DESCRIPTOR)
    destroy(m, box)
    m.memory.free(box.address)
    m.memory.store(at, DESCRIPTOR, box._replace(address=0))


@runtime_function("Destroy")
def destroy(m: Machine, given: Box | int) -> None:
    """A function's polymorphic result is given by its descriptor's address."""
    box = given if isinstance(given, Box) else m.memory.load(given, DESCRIPTOR)
    refuse_final(m, box)
    release_parts(m, box)


runtime_function("Finalize")(lambda m, box, *_: refuse_final(m, box))


@runtime_function("DestroyWithoutFinalization")
def release_parts(m: Machine, box: Box) -> None:
    for place in places_of_parts(box):
        release(m, place)


@runtime_function("PointerAssociateScalar")
def associate(m: Machine, at: int, address: int) -> None:
    m.memory.store(at, DESCRIPTOR, m.memory.load(at, DESCRIPTOR)._replace(address=address))


@runtime_function("PointerAssociate")
def point_at(m: Machine, at: int, target: Box) -> None:
    m.memory.store(at, DESCRIPTOR, target)


@runtime_function("PointerAssociateLowerBounds")
def point_with_bounds(m: Machine, at: int, target: Box, bounds: Box) -> None:
    pairs = zip(target.dimensions, m.memory.values(bounds), strict=True)
    point_at(m, at, target._replace(dimensions=tuple(d._replace(lower=low) for d, low in pairs)))


@runtime_function("PointerAssociateRemapping")
def remap(m: Machine, at: int, target: Box, bounds: Box, *_: int) -> None:
    ends = m.memory.values(bounds)
    shape = [max(0, high - low + 1) for low, high in zip(ends[::2], ends[1::2], strict=True)]
    box = packed(target.address, target.type, shape, ends[::2], target.dimensions[0].stride)
    if box.length > target.length:
        m.record.stop("runtime", f"a pointer of shape {shape} is given {target.length} elements")
    point_at(m, at, box._replace(size=target.size))


@runtime_function("PointerIsAssociatedWith")
def is_associated(m: Machine, pointer: Box, target: Box | None) -> int:
    if not (target and pointer.address and pointer.length):
        return 0
    return int(pointer.shape == target.shape and pointer.runs() == target.runs())


@runtime_function("MoveAlloc")
def move(m: Machine, to: int, source: int, *_: Any) -> int:
    release(m, to)
    m.memory.store(to, DESCRIPTOR, box := m.memory.load(source, DESCRIPTOR))
    m.memory.store(source, DESCRIPTOR, box._replace(address=0))
    return 0


# An array constructor. Its state is the address of its result's descriptor, and a count of elements.


@runtime_function("InitArrayConstructorVector")
def begin_constructor(m: Machine, state: int, at: int, *_: int) -> None:
    m.memory.store(state, ADDRESS, at)
    m.memory.store(state + 8, ADDRESS, 0)


@runtime_function("PushArrayConstructorValue")
def push(m: Machine, state: int, more: Box) -> None:
    at = m.memory.load(state, ADDRESS)
    filled = m.memory.load(state + 8, ADDRESS)
    box = m.memory.load(at, DESCRIPTOR)
    wanted = filled + more.length
    size = box.size or more.size
    if not box.address or len(m.memory.find(box.address).data) < wanted * size:
        old = box.address  # twice the room, so that the copying stays linear
        box = allocate_like(m, at, packed(0, box.type, [max(wanted, 2 * filled)], size=size))
        m.memory.copy(old, box.address, filled * size)
        m.memory.free(old)
    m.memory.store(at, DESCRIPTOR, packed(box.address, box.type, [wanted], size=size))
    m.memory.store(state + 8, ADDRESS, wanted)
    start = box.address + filled * box.size
    copy_elements(m, more, packed(start, box.type, [more.length], size=box.size))


@runtime_function("PushArrayConstructorSimpleScalar")
def push_scalar(m: Machine, state: int, address: int) -> None:
    box = m.memory.load(m.memory.load(state, ADDRESS), DESCRIPTOR)
    push(m, state, Box(address, box.type, box.size))


# A `forall` that changes what it reads first saves its values, or its targets, in a list.


@runtime_function("CreateValueStack CreateDescriptorStack")
def create_list(m: Machine, *_: int) -> int:
    m.lists[handle := m.memory.allocate(0, None)] = []
    return handle


@runtime_function("PushValue")
def save_value(m: Machine, handle: int, box: Box) -> None:
    address = m.memory.allocate(box.length * box.size, None)
    m.lists[handle].append(copy := packed(address, box.type, box.shape, size=box.size))
    copy_elements(m, box, copy)


@runtime_function("DestroyValueStack")
def free_values(m: Machine, handle: int) -> None:
    for box in m.lists.pop(handle):
        m.memory.free(box.address)


runtime_function("PushDescriptor")(lambda m, handle, box: m.lists[handle].append(box))
runtime_function("DestroyDescriptorStack")(lambda m, handle: m.lists.pop(handle))
runtime_function("ValueAt DescriptorAt")(
    lambda m, handle, i, at: point_at(m, at, m.lists[handle][i])
)
