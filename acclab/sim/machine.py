"""The interpreter's core: it runs blocks and calls, and holds the state of the run."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from ..ir import Block, Op, Region, Symbols, Value
from ..ir.dialects.acc_attributes import declare_of
from ..ir.errors import shorten
from ..passes.analysis.names import demangled
from .constants import constant_bytes
from .data_layout import codec, static_size
from .device import Device, DeviceWatcher
from .memory import ANYWHERE, HOST, Allocation, Memory, Watcher
from .recorder import Recorder, Unsupported
from .schedule import Schedule
from .steps import BRANCH, Plan, plan
from .steps import MEANINGS as MEANINGS
from .steps import interprets as interprets
from .steps import prepares as prepares

HOLDS_ADDRESS = re.compile(r"!fir\.(?:box|class|ref|ptr|heap)|!llvm\.ptr|__address")
F = TypeVar("F", bound=Callable[..., Any])

# A function that the program declares and does not define takes the machine and its arguments.
LIBRARY: dict[str, Callable[..., Any]] = {}


def runtime_function(names: str, prefix: str = "_FortranA") -> Callable[[F], F]:
    def enter(function: F) -> F:
        LIBRARY.update({prefix + name: function for name in names.split()})
        return function

    return enter


class Check(Watcher):
    """A family of findings. Each machine has one of every subclass that is marked `@checks`."""

    def __init__(self, m: "Machine") -> None:
        self.m = m
        self.memory = m.memory
        self.record = m.record

    def allocated(self, allocation: Allocation) -> None:
        """There is new memory. To hear more of it, call `allocation.watch`."""


C = TypeVar("C", bound=Check)
CHECKS: list[type[Check]] = []


def checks(family: type[C]) -> type[C]:
    CHECKS.append(family)
    return family


class Settings(NamedTuple):
    gangs: int = 4  # for a construct that has a gang loop and no num_gangs
    devices: int = 4
    max_steps: int = 20_000_000
    max_bytes: int = 2**30
    seed: int = 0


class Machine:
    def __init__(self, record: Recorder, settings: Settings) -> None:
        self.record = record
        self.settings = settings
        self.memory = Memory(record, settings.max_bytes)
        self.symbols = Symbols()
        self.values: dict[Any, Any] = {}  # of the function that runs now
        self.stack: list[int] = []  # its local variables
        self.globals: dict[Op, int] = {}
        self.first_values: dict[Op, int] = {}  # a checksum of each variable among those
        self.functions: dict[int, Op] = {}  # by address
        self.bound: dict[str | int, str] = {}  # what device code calls in a function's place
        self.devices: dict[int, Device] = {}
        self.current_device = 0
        self.default_queue: int | None = 0  # None if work on it is synchronous
        self.on_host = False  # the program chose the host as its device type
        self.tickets = count()
        self.temporaries: list[int] = []  # first values, which the next kernel frees
        self.statements: list[Any] = []  # the I/O statements under way
        self.lists: dict[int, list[Any]] = {}  # those that a `forall` keeps, by their handles
        self.plans: dict[Block, Plan] = {}
        self.hosts: dict[int, int] = {}  # what an internal procedure sees, by its address
        self.memo: dict[object, Any] = {}  # for what is worked out once about an op
        self.schedule = Schedule(self.tickets)
        self.entry = record.op
        self.checks: dict[type[Check], Any] = {family: family(self) for family in CHECKS}
        self.memory.on_allocate += [check.allocated for check in self.checks.values()]

    def check(self, family: type[C]) -> C:
        return self.checks[family]

    # Running

    def run(self, region: Region, arguments: Sequence[Any] = ()) -> list[Any]:
        """Run a region to its end. Returns the operands of the terminator that left it."""
        values = self.values
        record = self.record
        if not region.blocks:
            return []
        block = region.blocks[0]
        while True:
            steps, cost, yielded, branches = self.plans.get(block) or self.plan(block)
            record.steps += cost
            if record.steps > record.checkpoint:
                record.op = block.first or record.op
                record.check_in()
            for position, parameter in enumerate(block.args):
                values[parameter] = arguments[position]
            for record.op, function, arity, first, second, result in steps:
                if arity == 1:
                    values[result] = function(values[first])
                elif arity == 2:
                    values[result] = function(values[first], values[second])
                elif arity:
                    values[result] = function(*first(values))
                else:
                    values[result] = function()
            if not branches:
                return self.get(yielded) if yielded else []
            block, passed = branches[values[BRANCH]]
            arguments = self.get(passed)

    def plan(self, block: Block) -> Plan:
        self.plans[block] = plan(self, block)
        return self.plans[block]

    def get(self, values: Sequence[Value]) -> list[Any]:
        return [*map(self.values.__getitem__, values)]

    def group(self, op: Op, name: str) -> list[Any]:
        return self.get(op.group(name))

    def operand(self, op: Op, name: str, default: Any = None) -> Any:
        return next(iter(self.group(op, name)), default)

    @contextmanager
    def scope(self, values: dict[Any, Any] | None = None) -> Iterator[None]:
        """Local variables made inside end with it. With `values`, it is a new frame."""
        outer = self.values
        height = len(self.stack)
        self.values = outer if values is None else values
        yield
        self.values = outer
        self.unwind(height)

    def unwind(self, height: int) -> None:
        while len(self.stack) > height:
            self.memory.free(self.stack.pop(), "its procedure or block ended")

    def local(self, size: int, name: str | None = None) -> int:
        self.stack.append(self.memory.allocate(size, name))
        return self.stack[-1]

    def lasts_to_the_end(self, allocation: Allocation) -> bool:
        """Is it a local variable of the main program, or of the function that was asked for?"""
        op = allocation.op
        return op is not None and op.name.endswith(".alloca") and op.parent is self.entry

    # Symbols

    def lookup(self, name: str) -> Op | None:
        if (key := (self.record.op, "@", name)) not in self.memo:
            self.memo[key] = self.symbols.find(self.record.op, name)
        return self.memo[key]

    def definition(self, name: str) -> Op:
        if found := self.lookup(name):
            return found
        raise Unsupported(f"a use of @{name}, which this module does not define")

    def call(self, callee: str | int, arguments: Sequence[Any]) -> Any:
        """Call a function by its name or its address."""
        if self.memory.kernel:
            callee = self.bound.get(callee, callee)
        function = self.function_at(callee) if isinstance(callee, int) else self.lookup(callee)
        if function and function.regions[0].blocks:
            if callee in self.hosts:
                arguments = [*arguments, self.hosts[int(callee)]]
            if len(arguments) < (wanted := len(function.body.args)):
                message = f"@{function.symbol} takes {wanted} arguments, and gets {len(arguments)}"
                self.record.stop("runtime", message)
            outer = self.values
            height = len(self.stack)
            self.values = {}
            results = self.run(function.regions[0], arguments)
            self.values = outer
            self.record.op = function.regions[0].blocks[-1].last or function  # its locals end there
            self.unwind(height)
            return results
        self.record.steps += 1  # so that the clocks never stand still
        name = str(function.symbol if function else callee)
        if name not in LIBRARY:
            raise Unsupported(f"a call of @{shorten(name)}, which has no body here")
        return LIBRARY[name](self, *arguments)

    def function_at(self, address: int) -> Op:
        if address not in self.functions:
            self.record.stop("runtime", "a procedure is called through a null or wild pointer")
        return self.functions[address]

    def address_of(self, definition: Op) -> int:
        """The host's address of a global or a function. A global gets its value when first named."""
        if definition not in self.globals:
            type = definition.attrs.get("type") or definition.attrs.get("global_type")
            if type is None:
                self.globals[definition] = address = self.memory.allocate(0, None, ANYWHERE)
                self.functions[address] = definition
                return address
            size = static_size(type.type)
            space = self.space_of(definition)
            self.globals[definition] = self.memory.allocate(
                size, demangled(str(definition.symbol)), space, has_initializer(definition)
            )
            self.initialize(definition, self.globals[definition])
            allocation = self.memory.find(self.globals[definition])
            if space == ANYWHERE:
                allocation.watch(ReadOnly(self.record))
            elif not HOLDS_ADDRESS.search(type):
                self.first_values[definition] = crc32(allocation.data)
        return self.globals[definition]

    def changed_globals(self) -> dict[str, bytes]:
        """By symbol. An address differs from run to run, so a global that holds one is left out."""
        changed = {}
        for definition, first_value in self.first_values.items():
            data = self.memory.find(self.globals[definition]).data
            if crc32(data) != first_value:
                changed[str(definition.symbol)] = bytes(data)
        return changed

    def space_of(self, variable: Op) -> int:
        if "constant" in variable.attrs:
            return ANYWHERE
        in_kernel_module = variable.parent and variable.parent.name == "gpu.module"
        return self.memory.space if in_kernel_module else HOST

    def initialize(self, definition: Op, address: int) -> None:
        op = self.record.op
        data = b""
        if stated := next(
            (definition.attrs[k] for k in INITIAL_VALUES if k in definition.attrs), None
        ):
            data = constant_bytes(stated)
        elif definition.regions and definition.regions[0].blocks and (end := definition.body.last):
            kernel = self.memory.kernel
            self.memory.kernel = None
            with self.scope({}):
                data = codec(end.operands[0].type).encode(self.run(definition.regions[0])[0])
            self.memory.kernel = kernel
            self.record.op = op
        elif is_defined_elsewhere(definition):
            self.memory.find(address).watch(Undefined())
        self.memory.find(address).data[: len(data)] = data

    # Devices

    def device(self, number: int | None = None) -> Device:
        """A device starts with a copy of each declared global, as it was when the program started."""
        if self.memory.kernel:
            number = self.memory.kernel.device
        elif number is None:
            number = self.current_device
        if not 0 <= number < self.settings.devices:
            self.record.stop(
                "runtime", f"there is no device {number}; they are 0 to {self.settings.devices - 1}"
            )
        if number not in self.devices:
            watchers = [check for check in self.checks.values() if isinstance(check, DeviceWatcher)]
            self.devices[number] = device = Device(number, self.memory, self.schedule, watchers)
            current = self.record.op
            for op in self.record.simulation.module.children():
                if starts_on_device(op):
                    host = self.memory.find(self.address_of(op))
                    self.record.op = op
                    mapping = device.add(host.start, host.start + len(host.data))
                    mapping.structured_count = 1
                    self.initialize(op, mapping.copy)
            self.record.op = current
        return self.devices[number]


INITIAL_VALUES = ("initVal", "initial_value", "value")


def has_initializer(variable: Op) -> bool:
    """Flang fills a Fortran variable that has none with `fir.zero_bits`."""
    if not str(variable.symbol).startswith("_Q") or not any(r.blocks for r in variable.regions):
        return True
    return [op.name for op in variable.body] != ["fir.zero_bits", "fir.has_value"]


def starts_on_device(variable: Op) -> bool:
    """Of a variable in `declare link`, only the descriptor does, if it has one."""
    declare = declare_of(variable)
    if declare is None or "constant" in variable.attrs:
        return False
    if declare.clause == "declare_link":
        return "type" in variable.attrs and variable.attrs["type"].type.is_box
    return True


def is_defined_elsewhere(declaration: Op) -> bool:
    """It belongs to a module whose file was not given. The null pointers of C are zeros anyway."""
    symbol = str(declaration.symbol)
    return symbol.startswith("_QM") and "c_null_" not in symbol


class Undefined(Watcher):
    def read(self, allocation: Allocation, offset: int, size: int) -> None:
        raise Unsupported(
            f"a use of {allocation.label}, whose module is in a file that is not given"
        )

    copied_out = wrote = read


class ReadOnly(Watcher):
    def __init__(self, record: Recorder) -> None:
        self.record = record

    def wrote(self, allocation: Allocation, offset: int, size: int) -> None:
        if size:
            self.record.stop("runtime", "the program writes to a constant", allocation.name)
