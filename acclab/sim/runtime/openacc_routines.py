"""The routines of `use openacc`, whose interfaces are in acclab/llvm/openacc.f90.

Each does what the directive of the same meaning does. A variable arrives as a descriptor.

Device addresses are `type(c_ptr)`. `acc_copyin` of a member does not attach it. `acc_async_test` on
a busy queue is false once, and then waits, so that a polling loop ends.
"""

from collections.abc import Callable
from functools import partial
from inspect import signature
from typing import Any

from ...ir import Value, type_named
from ...passes.analysis.names import variable_name
from ..data_layout import Box, codec
from ..device import Device, Runs, span
from ..findings import VARIABLE
from ..machine import LIBRARY, Machine
from ..ops.data_clauses import named_queue, wait_for
from ..recorder import Unsupported
from .openacc import I64, SYNC, choose_default_queue, choose_number, shut_down

NONE, DEFAULT, HOST, NOT_HOST, NVIDIA, RADEON, CURRENT = range(7)
MEMORY, FREE_MEMORY, SHARED_MEMORY, NAME, VENDOR, DRIVER = range(1, 7)
UNTYPED = type_named("none")


def routine(names: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Enter a routine under these names, which begin with `acc_`. Only the host may call it."""

    def enter(function: Callable[..., Any]) -> Callable[..., Any]:
        for name in names.split():
            LIBRARY[f"acc_{name}"] = partial(call_from_host, f"acc_{name}", function)
        return function

    return enter


def call_from_host(name: str, function: Callable[..., Any], m: Machine, *arguments: Any) -> Any:
    if m.memory.kernel:
        raise Unsupported(f"a call of {name} in device code")
    call = m.record.op
    operands = call.operands[len(call.operands) - len(arguments) :]
    given = [as_argument(*pair) for pair in zip(operands, arguments, strict=True)]
    try:
        signature(function).bind(m, *given)
    except TypeError:
        raise Unsupported(f"a call of {name} with {len(given)} arguments") from None
    result = function(m, *given)
    if not call.results:
        return None
    if result is None:
        raise Unsupported(f"a call of {name} as a function")
    if isinstance(result, bytes) and call.result.type.is_integer:
        return codec(I64).decode(result)
    return result


# Arguments and results


def as_argument(operand: Value, value: Any) -> Any:
    """A program that binds to the C routine itself passes a bare address for a variable."""
    if operand.type.is_address:
        return Box(value, UNTYPED, 0)
    if operand.type.is_box and not value:
        return None
    return value


def byte_count(m: Machine, count: Box | int) -> int:
    if isinstance(count, Box):
        if count.dimensions or not count.type.width or count.type.is_float:
            m.record.stop("runtime", "the number of bytes must be one integer")
        size: int = m.memory.load(count.address, count.type)
    else:
        size = count
    if size < 0:
        m.record.stop("runtime", f"the number of bytes is negative: {size}")
    return size


def runs_of(m: Machine, data: Box | None, count: Box | int | None) -> Runs:
    """All of a variable, or so many bytes from its start; nothing if it is absent or unallocated."""
    if not data or not data.address:
        return []
    if count is None:
        if data.type == UNTYPED and not data.size:
            raise Unsupported(f"a call of {m.record.op.attrs['callee']} with no number of bytes")
        if min(data.shape, default=0) < 0:
            m.record.stop("runtime", "an assumed-size array needs a section or a number of bytes")
        return data.runs()
    size = byte_count(m, count)
    return [(data.address, size)] if size else []


def address_in(m: Machine, data: Box) -> int:
    """Where a `c_ptr` points, or where any other variable begins."""
    is_pointer = data.type.startswith("!fir.type<_QM__fortran_builtinsT__builtin_c_ptr")
    return m.memory.load(data.address, I64) if is_pointer else data.address


def c_ptr(address: int) -> bytes:
    return codec(I64).encode(address)


# Data


def enter(m: Machine, runs: Runs, queue: int | None, copy: bool) -> None:
    m.device().enter(runs, False, copy, queue)


def leave(m: Machine, runs: Runs, queue: int | None, copy: bool, finalize: bool = False) -> None:
    if m.device().lookup(*span(runs)):
        m.device().require(runs)  # all of it, if any
    m.device().leave(runs, False, copy, queue, finalize)


def update_device(m: Machine, runs: Runs, queue: int | None) -> None:
    m.device().to_device(m.device().require(runs), runs, queue)


def update_self(m: Machine, runs: Runs, queue: int | None) -> None:
    m.device().to_host(m.device().require(runs), runs, queue)


def data_routine(names: str, action: Callable[[Machine, Runs, int | None], None]) -> None:
    """Each takes a variable, perhaps a number of bytes, and in its `_async` form a queue."""

    def call(m: Machine, data: Box, count: Box | int | None, queue: int = SYNC) -> bytes:
        if not m.on_host and (runs := runs_of(m, data, count)):
            action(m, runs, named_queue(m, queue))
        return device_pointer(m, data)  # what acc_copyin and acc_create return in C

    def call_async(m: Machine, data: Box, first: int, second: int | None = None) -> None:
        """Only in C does this name take a number of bytes before the queue."""
        if second is None:
            call(m, data, None, first)
        else:
            call(m, data, first, second)

    name = names.split()[0]
    routine(f"{names} {name}_bytes_async")(call)
    routine(f"{name}_async")(call_async)


data_routine("copyin pcopyin present_or_copyin", partial(enter, copy=True))
data_routine("create pcreate present_or_create", partial(enter, copy=False))
data_routine("copyout", partial(leave, copy=True))
data_routine("copyout_finalize", partial(leave, copy=True, finalize=True))
data_routine("delete", partial(leave, copy=False))
data_routine("delete_finalize", partial(leave, copy=False, finalize=True))
data_routine("update_device", update_device)
data_routine("update_self", update_self)


@routine("is_present")
def is_present(m: Machine, data: Box, count: Box | int | None) -> int:
    if m.on_host:
        return True
    if not data or not data.address:
        return False
    low, high = span(runs_of(m, data, count) or [(data.address, 1)])
    mapping = m.device().lookup(low, high)
    return mapping is not None and mapping.low <= low and high <= mapping.high


def pointer_passed(m: Machine) -> int:
    """The address of the pointer or allocatable that the running call was given."""
    value = argument = m.record.op.operands[0]
    if not argument.type.is_box:
        raise Unsupported(f"a call of {m.record.op.attrs['callee']} with a C pointer")
    while value.op and value.op.name in ("fir.convert", "fir.rebox", "fir.rebox_assumed_rank"):
        value = value.op.operands[0]
    if not value.op or value.op.name != "fir.load":
        name = variable_name(argument)
        m.record.stop("runtime", "only a pointer or an allocatable is attached or detached", name)
    return m.values[value.op.operands[0]]


@routine("attach attach_async")
def attach(m: Machine, target: Box, queue: int = SYNC) -> None:
    if not m.on_host and target:
        runs = runs_of(m, target, None)
        m.device().attach(pointer_passed(m), target, runs, named_queue(m, queue))


@routine("detach detach_async")
def detach(m: Machine, target: Box, queue: int = SYNC, finalize: bool = False) -> None:
    if not m.on_host:
        m.device().detach(pointer_passed(m), named_queue(m, queue), finalize)


routine("detach_finalize detach_finalize_async")(partial(detach, finalize=True))


# Device memory that the program manages itself


def need_device(m: Machine) -> None:
    if m.on_host:
        raise Unsupported("a routine for device memory while the device type is the host")


@routine("malloc")
def allocate(m: Machine, count: Box | int) -> bytes:
    need_device(m)
    size = byte_count(m, count)
    return c_ptr(m.device().allocate(size, None) if size else 0)


@routine("free")
def free(m: Machine, pointer: Box) -> None:
    need_device(m)
    if not (address := address_in(m, pointer)):
        return
    allocation = m.memory.find(address)
    made_by = allocation.op.attrs.get("callee") if allocation.op else None
    if made_by != "@acc_malloc" or allocation.start != address:
        m.record.stop("runtime", "acc_free needs an address that acc_malloc gave", allocation.name)
    if mapping := m.device().mapping_of_copy(address, len(allocation.data)):
        m.record.warn(
            "lifetime",
            f"acc_free frees the device's memory of {VARIABLE}, which is still mapped",
            mapping.host.name,
            causes=[(mapping.op, "this mapped it")],
            advice="Call `acc_unmap_data` first.",
        )
    m.memory.free(address, "acc_free freed it")


@routine("deviceptr")
def device_pointer(m: Machine, data: Box | None) -> bytes:
    if data is None:
        return c_ptr(0)
    if m.on_host:
        return c_ptr(data.address)
    mapping = m.device().lookup(data.address, data.address + 1)
    return c_ptr(mapping.on_device(data.address) if mapping else 0)


@routine("hostptr")
def host_pointer(m: Machine, pointer: Box) -> bytes:
    address = address_in(m, pointer)
    if m.on_host:
        return c_ptr(address)
    if mapping := m.device().mapping_of_copy(address, 1):
        return c_ptr(mapping.low + address - mapping.copy)
    return c_ptr(0)


@routine("map_data")
def map_data(m: Machine, data: Box, pointer: Box, count: Box | int) -> None:
    need_device(m)
    low = address_in(m, data)
    copy = address_in(m, pointer)
    size = byte_count(m, count)
    name = m.memory.find(low).name
    if not size:
        m.record.stop("runtime", f"acc_map_data is given 0 bytes of {VARIABLE}", name)
    if mapping := m.device().lookup(low, low + size):
        message = f"acc_map_data is given {VARIABLE}, which is present already"
        m.record.stop("runtime", message, name, causes=[(mapping.op, "this put it there")])
    need_on_device(m, copy, size)
    if mapping := m.device().mapping_of_copy(copy, size):
        message = f"acc_map_data gives {VARIABLE} device memory that is mapped already"
        m.record.stop("runtime", message, name, causes=[(mapping.op, "this mapped it")])
    m.device().add(low, low + size, copy=copy).dynamic_count = 1


def need_on_device(m: Machine, address: int, size: int) -> None:
    m.memory.view(address, size, "the call names")
    if (allocation := m.memory.find(address)).space != m.current_device:
        message = f"the call needs an address on device {m.current_device}, not {VARIABLE}"
        m.record.stop("host-address", message, allocation.name)


@routine("unmap_data")
def unmap_data(m: Machine, data: Box) -> None:
    need_device(m)
    address = address_in(m, data)
    mapping = m.device().require([(address, 1)])
    if not mapping.is_lent or mapping.low != address:
        problem = "is not the start of what acc_map_data mapped"
        advice = "What a clause or `acc_copyin` mapped, `exit data` takes off the device."
    elif mapping.structured_count:
        problem = "a construct still holds"
        advice = "Unmap it after the end of that construct."
    else:
        m.device().remove(mapping)
        return
    m.record.stop(
        "runtime",
        f"acc_unmap_data is given {VARIABLE}, which {problem}",
        mapping.host.name,
        causes=[(mapping.op, "this mapped it")],
        advice=advice,
    )


@routine(
    "memcpy_to_device memcpy_from_device memcpy_device "
    "memcpy_to_device_async memcpy_from_device_async memcpy_device_async"
)
def copy_memory(m: Machine, to: Box, source: Box, count: Box | int, queue: int = SYNC) -> None:
    need_device(m)
    target = address_in(m, to)
    start = address_in(m, source)
    size = byte_count(m, count)
    if not size:
        return
    name = m.record.op.attrs["callee"]
    if "from_device" not in name:
        need_on_device(m, target, size)
    if "to_device" not in name:
        need_on_device(m, start, size)
    m.device().memcpy(start, target, size, named_queue(m, queue))


# Queues


def wait(m: Machine, queues: list[int], waiter: int = SYNC, device: int | None = None) -> None:
    if not m.on_host:
        wait_for(m, device, queues, named_queue(m, waiter))


routine("wait async_wait wait_device")(lambda m, queue, device=None: wait(m, [queue], SYNC, device))
routine("wait_async wait_device_async")(lambda m, queue, *rest: wait(m, [queue], *rest))
routine("wait_all async_wait_all wait_all_device")(lambda m, device=None: wait(m, [], SYNC, device))
routine("wait_all_async wait_all_device_async")(lambda m, *rest: wait(m, [], *rest))
routine("set_default_async")(choose_default_queue)
routine("get_default_async")(lambda m: SYNC if m.default_queue is None else m.default_queue)


def is_done(m: Machine, queues: list[int], number: int | None) -> bool:
    """Work is still under way when the program first asks, and done when it asks again."""
    device = m.device(number)
    asked_about = [named_queue(m, queue) for queue in queues] or list(device.queues)
    is_busy = any(device.queues.get(queue) for queue in asked_about if queue is not None)
    question = ("acc_async_test", device, *queues)
    if not m.memo.pop(question, False) and is_busy:
        m.memo[question] = True
        return False
    wait(m, queues, SYNC, number)
    return True


routine("async_test async_test_device")(lambda m, queue, device=None: is_done(m, [queue], device))
routine("async_test_all async_test_all_device")(lambda m, device=None: is_done(m, [], device))


# Devices. The simulated ones answer to any vendor's type.


def is_host(m: Machine, type: int) -> bool:
    if not NONE <= type <= CURRENT:
        m.record.stop("runtime", f"{type} is no device type; use a name such as acc_device_default")
    return type == HOST or (type in (NONE, CURRENT) and m.on_host)


@routine("get_num_devices")
def device_count(m: Machine, type: int) -> int:
    if type == NONE:
        return 0
    return 1 if is_host(m, type) else m.settings.devices


@routine("set_device_type")
def set_device_type(m: Machine, type: int) -> None:
    m.on_host = is_host(m, type)


@routine("set_device_num")
def set_device_number(m: Machine, number: int, type: int) -> None:
    set_device_type(m, type)
    choose_number(m, number)


@routine("init_device")
def initialize(m: Machine, number: int | None, type: int) -> None:
    if not is_host(m, type):
        m.device(number)


@routine("shutdown_device")
def shutdown(m: Machine, number: int | None, type: int) -> None:
    if not is_host(m, type):
        shut_down(m, number)


routine("init")(lambda m, type: initialize(m, None, type))
routine("shutdown")(lambda m, type: shutdown(m, None, type))
routine("get_device_type")(lambda m: HOST if m.on_host else NOT_HOST)
routine("get_device_num")(lambda m, type: 0 if is_host(m, type) else m.current_device)


def is_running_on(m: Machine, type: int) -> bool:
    return type in (DEFAULT, NOT_HOST, NVIDIA, RADEON) if m.memory.kernel else type == HOST


LIBRARY["acc_on_device"] = is_running_on


def device_asked_about(m: Machine, number: int, type: int) -> Device | None:
    """A device that does not exist has no properties, and to ask for them is no error."""
    if type == CURRENT:
        return m.device()
    if type == NONE or not 0 <= number < m.settings.devices:
        return None
    return m.device(number)


@routine("get_property")
def numeric_property(m: Machine, number: int, type: int, property: int) -> int:
    if is_host(m, type):
        return int(property == SHARED_MEMORY)
    device = device_asked_about(m, number, type)
    if device is None:
        return 0
    total = m.settings.max_bytes
    used = sum(
        len(allocation.data)
        for allocation in m.memory.allocations
        if allocation.space == device.number
    )
    return {MEMORY: total, FREE_MEMORY: total - used}.get(property, 0)


@routine("get_property_string")
def text_property(m: Machine, number: int, type: int, property: int, string: Box) -> None:
    texts = {}
    if is_host(m, type):
        texts = {NAME: "host", VENDOR: "acclab", DRIVER: "acclab"}
    elif device := device_asked_about(m, number, type):
        texts = {NAME: f"simulated device {device.number}", VENDOR: "acclab", DRIVER: "acclab"}
    text = texts.get(property, "")
    m.memory.write(string.address, text.encode().ljust(string.size)[: string.size])
