"""How acc-to-llvm calls the OpenACC runtime.

`RUNTIME` lists the runtime's functions. `Calls` writes the ops for one directive: the arguments, the
ident that tells the runtime where in the source it is, the branch for an `if`, and the calls.
"""

from collections.abc import Mapping, Sequence
from zlib import crc32

from ...ir import Op, Value, build, type_named
from ...ir.attributes import array, number
from ...ir.dialects.acc_attributes import DEVICE_TYPES
from ...ir.dialects.builtin import llvm_function_type
from ...ir.locations import location_of
from ...ir.module import FUNCTIONS
from ...ir.text import bare_or_quoted, quote
from ..builder import Builder
from ..generic import arithmetic
from ..remarks import Reason
from ..rewriter import Point, Rewriter, after, before, end_of, start_of
from .types import as_llvm

PTR = "!llvm.ptr"
IDENT = "!llvm.struct<(i32, i32, i32, i32, ptr)>"
SYNCHRONOUS = -1  # the async queue of a directive with no `async`
NO_VALUE = -4  # the async queue of a bare `async`
DEVICE_ZERO = Reason(
    "device-zero",
    "with no device number LLVM passes 0, though OpenACC means the current device",
)

START = {"ident": PTR, "flags": "i64", "device_type": "i64"}
LISTS = ("bases", "pointers", "sizes", "map_flags", "names", "mappers", "descriptors")
DATA = {**START, "count": "i32", **dict.fromkeys(LISTS, PTR), "async_queue": "i64"}
DEVICE = {**START, "device_num": "i64"}
QUEUES = {"queue_count": "i32", "queue_list": PTR, "async_queue": "i64"}
RUNTIME = {  # each function's parameters; its name starts with `__tgt_acc_`
    "wait": {**START, "device_num": "i32", **QUEUES},
    "init": DEVICE,
    "shutdown": DEVICE,
    "set_device_num": DEVICE,
    "set_device_type": START,
    "set_default_async": {"ident": PTR, "async_queue": "i64"},
    "data_begin": DATA,
    "data_end": DATA,
    "data_enter": DATA,
    "data_exit": DATA,
    "data_update": DATA,
}


def signature(name: str) -> str:
    parameters = [type_named(type) for type in RUNTIME[name].values()]
    if name == "wait":
        return llvm_function_type(parameters, [type_named("i32")])
    return llvm_function_type(parameters, [])


def function_around(op: Op) -> Op | None:
    for ancestor in op.ancestors():
        if ancestor.name in FUNCTIONS:
            return ancestor
    return None


class Calls(Builder):
    """A builder that starts just before the directive, and gives its ops the directive's place."""

    def __init__(self, directive: Op, rewriter: Rewriter) -> None:
        super().__init__(rewriter, before(directive), location=directive)
        self.directive = directive
        self.module = next(op for op in directive.ancestors() if op.has("symbol-table"))
        self.written: list[Op] = []  # the calls so far

    # Arguments

    def argument(self, op: Op, why: str, name: str) -> Value:
        return self.insert(op, reason("runtime-argument", why), name).result

    def integer(self, value: int, type: str, name: str, why: str) -> Value:
        op = build("llvm.mlir.constant", [], [type], {"value": number(value, type)})
        return self.argument(op, why, name)

    def null(self, name: str, why: str) -> Value:
        return self.argument(build("llvm.mlir.zero", [], [PTR]), why, name)

    def resize(self, value: Value, type: str, name: str, unsigned: bool = False) -> Value:
        """An integer in the width that the runtime takes. The cast of a constant is folded."""
        old_width = value.type.width
        new_width = type_named(type).width
        why = f"the runtime takes an {type}, and this is {value.type}"
        value = as_llvm(value, self.at, self.rewriter)
        if old_width == new_width:
            return value
        if old_width > new_width:
            cast = "llvm.trunc"
        elif unsigned:
            cast = "llvm.zext"
        else:
            cast = "llvm.sext"

        known = integer_constant(value)
        if known is None:
            return self.argument(build(cast, [value], [type]), why, name)
        if cast == "llvm.zext":
            folded = arithmetic.unsigned(known, old_width)
        else:
            folded = arithmetic.signed(known, min(old_width, new_width))
        return self.integer(folded, type, name, f"{why}; {cast}, folded")

    def stack_array(self, values: Sequence[Value], count: Value, name: str, why: str) -> Value:
        """Room on the stack, with the values stored in it."""
        element = {"elem_type": values[0].type}
        start = self.argument(build("llvm.alloca", [count], [PTR], element), why, name)
        dynamic = {**element, "rawConstantIndices": array([-(2**31)], "i32")}
        for index, value in enumerate(values):
            why = f"{value} is element {index} of {start}"
            operands = [start, self.integer(index, "i32", "index", why)]
            slot = self.argument(build("llvm.getelementptr", operands, [PTR], dynamic), why, "slot")
            self.create("llvm.store", [value, slot], why=reason("runtime-argument", why))
        return start

    def async_queue(self, operand: Value | None, bare: bool) -> Value:
        if operand:
            return self.resize(operand, "i64", "async_queue")
        if bare:
            return self.integer(NO_VALUE, "i64", "async_queue", "stands for async with no value")
        return self.integer(SYNCHRONOUS, "i64", "async_queue", "no async clause: the host waits")

    def device_type(self, name: str = "none") -> Value:
        why = f"the runtime's number for the device type `{name}`"
        return self.integer(DEVICE_TYPES.index(name), "i64", "device_type", why)

    def flags(self) -> Value:
        return self.integer(0, "i64", "flags", "no flag is set")

    # Globals

    def ident(self) -> Value:
        """The address of a record that names the directive's file, function, line and column."""
        string = self.source_position()
        name = f"ident_{string.symbol}"
        record = self.find(name)
        while record and record.attrs.get("global_type") != IDENT:  # the name is taken
            name += "0"
            record = self.find(name)
        why = "tells the runtime where in the source the call comes from"
        if record is None:
            record = self.declare(ident_global(name, string), after(string), why)
        return self.argument(address_of(record), why, "ident")

    def source_position(self) -> Op:
        """The global string that an ident points to."""
        why = "a directive's place in the source"
        position = location_of(self.directive.loc, self.directive.place).position
        if not position:
            return self.string("loc__", ";unknown;unknown;0;0;;", why)
        file, line, column = position
        function = function_around(self.directive)
        assert function
        text = f";{file};{function.symbol};{line};{column};;"
        checksum = crc32(quote(text).encode())
        return self.string(f"loc_{line}_{column}_{checksum}", text, why)

    def string(self, name: str, text: str, why: str) -> Op:
        """A global that holds this text. It is made if the module lacks it."""
        value = quote(text + "\0")
        while found := self.find(name):
            if found.attrs.get("value") == value:
                return found
            name += "0"
        length = len(text.encode(errors="surrogateescape")) + 1
        new = constant_global(name, f"!llvm.array<{length} x i8>", {"value": value})
        return self.declare(new, start_of(self.module.body), why)

    def declare(self, symbol: Op, at: Point, why: str) -> Op:
        return self.insert(symbol, reason("runtime-symbol", why), at=at)

    def find(self, name: str) -> Op | None:
        return self.rewriter.symbols.find(self.module, name)

    # Calls

    def call(self, name: str, arguments: Sequence[Value]) -> Op:
        symbol = f"__tgt_acc_{name}"
        type = type_named(signature(name))
        if not self.find(symbol):
            function = build("llvm.func", attrs={"sym_name": quote(symbol), "function_type": type})
            self.declare(function, end_of(self.module.body), "declares a function of the runtime")
        why = Reason("runtime-call", "the runtime does the work of {op.name}", op=self.directive)
        callee = {"callee": f"@{symbol}"}
        _, results = type.signature
        call = self.create("llvm.call", {"args": arguments}, results, callee, why=why)
        self.written.append(call)
        return call

    def replace_directive(self, why: Reason, call: Op | None = None) -> None:
        """The directive becomes this call, or else the first. One that needs no call just goes."""
        if self.written:
            self.rewriter.replace_op(self.directive, call or self.written[0], why)
        else:
            self.rewriter.erase(self.directive, why)

    def wait(
        self, queues: Sequence[Value], async_queue: Value, device: Value | None = None
    ) -> None:
        queues = [self.resize(queue, "i64", "queue") for queue in queues]
        count = self.integer(len(queues), "i32", "queue_count", "how many queues are named")
        if queues:
            listed = self.stack_array(queues, count, "queue_list", "the queues to wait for")
        else:
            listed = self.null("queue_list", "an empty list means all queues")
        start = [self.ident(), self.flags(), self.device_type()]
        if device is None:
            if not self.directive.operand("waitDevnum"):
                self.rewriter.note(self.directive, "waits on device 0", DEVICE_ZERO)
            device = self.integer(0, "i32", "device_num", "no device number is passed on")
        self.call("wait", [*start, device, count, listed, async_queue])

    def guard(self) -> None:
        """Make what is written from now on run only if the directive's `if` holds."""
        if not (condition := self.directive.operand("ifCond")):
            return
        template = "{op.name} acts only if {condition} holds"
        why = Reason("if-clause", template, op=self.directive, condition=condition)
        head = self.at.block
        assert head.region
        if head.region.op.name in FUNCTIONS or len(head.region.blocks) > 1:
            rest = self.rewriter.split_block(self.at, "^continue")
            then = self.rewriter.split_block(end_of(head), "^then")
            self.at = end_of(head)
            self.create("llvm.cond_br", [condition], successors=[then, rest], why=why)
            self.at = end_of(then)
            self.at = before(self.create("llvm.br", successors=[rest], why=why))
        else:
            branch = build("scf.if", [condition])
            end = branch.regions[0].add_block().insert(build("scf.yield"))
            why = why.within("{why}, and {op.name} may allow only one block", op=head.region.op)
            self.insert(branch, why)
            self.at = before(end)


def reason(code: str, text: str) -> Reason:
    """A reason whose sentence is ready, and that speaks of no other op."""
    return Reason(code, "{text}", text=text)


def integer_constant(value: Value) -> int | None:
    if not (value.op and value.op.has("constant")):
        return None
    attribute = value.op.attrs.get("value")
    if attribute and attribute.type.is_integer:
        return int(attribute.number)
    return None


def address_of(variable: Op) -> Op:
    name = "@" + bare_or_quoted(str(variable.symbol))
    return build("llvm.mlir.addressof", [], [PTR], {"global_name": name})


def constant_global(name: str, type: str, more: Mapping[str, str]) -> Op:
    attrs = {"sym_name": quote(name), "global_type": type, "linkage": "#llvm.linkage<internal>"}
    return build("llvm.mlir.global", attrs={**attrs, "constant": "unit", **more})


def ident_global(name: str, string: Op) -> Op:
    """Four zeros, and the address of the string's first character."""
    record = constant_global(name, IDENT, {})
    add = record.regions[0].add_block().insert
    zeros = add(build("llvm.mlir.zero", [], [IDENT]))
    text = add(address_of(string))
    origin = {"elem_type": string.attrs["global_type"], "rawConstantIndices": array([0, 0], "i32")}
    first = add(build("llvm.getelementptr", text.results, [PTR], origin))
    field = {"position": array([4], "i64")}
    filled = add(build("llvm.insertvalue", [zeros.result, first.result], [IDENT], field))
    add(build("llvm.return", filled.results))
    return record
