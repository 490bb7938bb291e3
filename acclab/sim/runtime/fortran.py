"""The calls that Flang makes of its runtime: assignment, allocation, random numbers, clocks."""

from itertools import cycle
from typing import Any

from ...ir import Type, type_named
from ..layout import Box, Dimension, fields_of, name_of_type, packed, zero
from ..machine import Machine, runtime_function
from ..ops.data import DESCRIPTOR
from ..record import Unsupported

ADDRESS = type_named("i64")
NOT_ALLOCATED, ALREADY_ALLOCATED = 11, 12  # as `stat=` gives them

# Assignment and allocation. A variable that may change shape is given by its descriptor's address.


def allocate_like(m: Machine, at: int, model: Box) -> Box:
    address = m.memory.allocate(model.length * model.size, m.memory.find(at).name)
    box = packed(
        address, model.type, model.shape, [each.lower for each in model.dimensions], model.size
    )
    m.memory.store(at, DESCRIPTOR, box)
    return box


def allocatable_parts(type: Type) -> list[int]:
    """The offsets of the descriptors of a derived type's allocatable components."""
    offsets = []
    for offset, field in fields_of(type) if type.kind == "!fir.type" else ():
        if field.is_box:
            if field.element.kind == "!fir.heap":
                offsets.append(offset)
        elif inner := allocatable_parts(field.scalar):
            starts = packed(offset, field.scalar, [n or 0 for n in field.shape]).addresses()
            offsets += [start + each for start in starts for each in inner]
    return offsets


def own_parts(m: Machine, address: int, type: Type) -> None:
    """Give a value that was copied bit by bit its own copy of each allocatable component."""
    for at in (address + offset for offset in allocatable_parts(type)):
        if (shared := m.memory.load(at, DESCRIPTOR)).address:
            copy_elements(m, shared, allocate_like(m, at, shared))


def copy_elements(m: Machine, source: Box, target: Box, deep: bool = True) -> None:
    items = [m.memory.read(address, source.size) for address in source.addresses()]
    for address, item in zip(target.addresses(), cycle(items)):
        m.memory.write(address, item[: target.size].ljust(target.size))
        if deep:
            own_parts(m, address, source.type)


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


@runtime_function("Assign AssignTemporary AssignPolymorphic")
def assign(m: Machine, at: int, source: Box, *_: int, keep_size: bool = False) -> None:
    target, old = m.memory.load(at, DESCRIPTOR), 0
    given = m.record.op.operands[0]
    declared = (
        given.op.operands[0].type if given.op and given.op.name == "fir.convert" else given.type
    )
    differs = bool(source.dimensions) and source.shape != target.shape
    variable = declared.element
    resized = source.size != target.size and not keep_size
    if variable.element.kind == "!fir.heap" and (differs or resized or not target.address):
        model = source if source.dimensions else target
        like = target if keep_size and target.size else source
        old = target.address
        target = allocate_like(m, at, model._replace(type=like.type, size=like.size))
    elif differs:
        name = m.memory.find(target.address).name
        m.record.stop(
            "runtime",
            f"an array of shape {source.shape} is assigned to one of shape {target.shape}",
            name,
        )
    copy_elements(m, source, target)
    m.memory.free(old)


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
    box = m.memory.load(at, DESCRIPTOR)
    if box.address and "Allocatable" in m.record.op.attrs["callee"]:  # its `allocate` will fail
        return
    new = Dimension(lower, max(0, upper - lower + 1), 0)
    dimensions = (*box.dimensions[:rank], new, *box.dimensions[rank + 1 :])
    m.memory.store(at, DESCRIPTOR, box._replace(dimensions=dimensions))


def refuse(m: Machine, at: int, has_stat: int, status: int) -> int:
    if not has_stat:
        variable = m.memory.find(at)
        state = "allocated already" if status == ALREADY_ALLOCATED else "not allocated"
        m.record.stop("runtime", f"{variable.label} is {state}", variable.name)
    return status


@runtime_function("PointerAllocate")
def allocate_target(m: Machine, at: int, *_: Any) -> int:
    initialize(m, allocate_like(m, at, m.memory.load(at, DESCRIPTOR)))
    return 0


@runtime_function("AllocatableAllocate")
def allocate(m: Machine, at: int, stream: int, has_stat: int, *_: Any) -> int:
    taken = m.memory.load(at, DESCRIPTOR).address
    return refuse(m, at, has_stat, ALREADY_ALLOCATED) if taken else allocate_target(m, at)


@runtime_function("AllocatableAllocateSource PointerAllocateSource")
def allocate_from(m: Machine, at: int, source: Box, *_: Any) -> int:
    copy_elements(m, source, allocate_like(m, at, m.memory.load(at, DESCRIPTOR)))
    return 0


@runtime_function("AllocatableInitCharacterForAllocate PointerNullifyCharacter")
def set_length(m: Machine, at: int, length: int, kind: int, *_: int) -> None:
    box = m.memory.load(at, DESCRIPTOR)
    m.memory.store(at, DESCRIPTOR, box._replace(size=max(0, length) * kind))


@runtime_function("AllocatableInitDerivedForAllocate PointerNullifyDerived")
def set_type(m: Machine, at: int, type: Type, rank: int, *_: int) -> None:
    if not m.memory.load(at, DESCRIPTOR).address or "Pointer" in m.record.op.attrs["callee"]:
        m.memory.store(at, DESCRIPTOR, packed(0, type, [0] * rank))


@runtime_function("AllocatableApplyMold PointerApplyMold")
def apply_mold(m: Machine, at: int, mold: Box, rank: int) -> None:
    box = m.memory.load(at, DESCRIPTOR)
    if not box.address or "Pointer" in m.record.op.attrs["callee"]:
        dimensions = mold.dimensions or box.dimensions
        m.memory.store(at, DESCRIPTOR, Box(0, mold.type, mold.size, dimensions))


@runtime_function(
    "AllocatableDeallocate PointerDeallocate AllocatableDeallocatePolymorphic PointerDeallocatePolymorphic"
)
def deallocate(m: Machine, at: int, *rest: Any) -> int:
    if not m.memory.load(at, DESCRIPTOR).address:
        return refuse(m, at, rest[-4], NOT_ALLOCATED)
    release(m, at)
    return 0


def release(m: Machine, at: int) -> None:
    box = m.memory.load(at, DESCRIPTOR)
    destroy(m, box)
    m.memory.free(box.address)
    m.memory.store(at, DESCRIPTOR, box._replace(address=0))


@runtime_function("Destroy")
def destroy(m: Machine, box: Box) -> None:
    if box.address and box.type.kind == "!fir.type":
        info = m.symbols.find(m.record.op, name_of_type(box.type))
        if info and "no_final" not in info.attrs:
            raise Unsupported(f"the final procedure of @{info.symbol}")
    release_parts(m, box)


@runtime_function("DestroyWithoutFinalization")
def release_parts(m: Machine, box: Box) -> None:
    for offset in allocatable_parts(box.type) if box.address else ():
        for address in box.addresses():
            release(m, address + offset)


@runtime_function("PointerAssociateScalar")
def associate(m: Machine, at: int, address: int) -> None:
    m.memory.store(at, DESCRIPTOR, m.memory.load(at, DESCRIPTOR)._replace(address=address))


@runtime_function("PointerAssociate")
def point_at(m: Machine, at: int, target: Box) -> None:
    m.memory.store(at, DESCRIPTOR, target)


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
    at, filled = m.memory.load(state, ADDRESS), m.memory.load(state + 8, ADDRESS)
    box = m.memory.load(at, DESCRIPTOR)
    if not box.address or box.length < filled + more.length:
        old, shape = box, [filled + more.length]
        box = allocate_like(m, at, packed(0, box.type, shape, size=box.size or more.size))
        m.memory.copy(old.address, box.address, filled * box.size)
        m.memory.free(old.address)
    m.memory.store(state + 8, ADDRESS, filled + more.length)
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

# A clock that gives the same times in every run: a step takes a microsecond.

runtime_function("CpuTime")(lambda m: m.record.steps / 1e6)
runtime_function("SystemClockCount")(lambda m, kind: m.record.steps)
runtime_function("SystemClockCountRate")(lambda m, kind: 10**6)
runtime_function("SystemClockCountMax")(lambda m, kind: 2 ** (8 * min(kind, 8) - 1) - 1)

# Random numbers


@runtime_function("RandomNumber")
def random_number(m: Machine, box: Box, *_: int) -> None:
    if not box.type.is_float:
        raise Unsupported(f"random numbers of type {box.type}")
    bits = {"f16": 11, "f32": 24}.get(box.type, 53)
    for address in box.addresses():
        m.memory.store(address, box.type, m.random.getrandbits(bits) / 2**bits)


runtime_function("RandomSeedPut")(
    lambda m, box, *_: m.random.seed(repr([m.settings.seed, *m.memory.values(box)]))
)
runtime_function("RandomSeedDefaultPut RandomInit")(lambda m, *_: m.random.seed(m.settings.seed))
runtime_function("RandomSeedSize")(lambda m, box, *_: m.memory.store(box.address, box.type, 1))
