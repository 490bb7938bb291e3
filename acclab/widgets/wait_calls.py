"""What acc-to-llvm made of a wait, read from its result. Lesson 5 grades by this, and shows it."""

from typing import NamedTuple

from ..driver.loading import parse
from ..ir import RULES, Error, Op, Rules, Value, header, type_named
from ..ir.attributes import number
from ..passes.pipeline import Run, apply
from ..passes.to_llvm.runtime_calls import RUNTIME

CONVERSION_CAST = "builtin.unrealized_conversion_cast"


def waits(run: Run) -> list[dict[str, Value]]:
    """The arguments of each call of `__tgt_acc_wait`, by the names of its parameters."""
    calls = (op for op in run.result.walk() if op.attrs.get("callee") == "@__tgt_acc_wait")
    wanted = RUNTIME["wait"]
    return [
        dict(zip(wanted, op.operands, strict=True))
        for op in calls
        if len(op.operands) == len(wanted)
    ]


def wait_arguments(run: Run) -> list[dict[str, str]]:
    """The same, with what each argument holds."""
    return [{name: contents(value, run) for name, value in call.items()} for call in waits(run)]


def contents(value: Value, run: Run) -> str:
    """What a value holds, as far as the IR tells."""
    value = uncast(value)
    op = value.op
    if op is None:
        return value.name
    if op.name == "llvm.mlir.zero":
        return "null"
    if op.name == "llvm.alloca":
        slots = (user.result for user in value.uses if user.name == "llvm.getelementptr")
        stored = (store.operands[0] for slot in slots for store in slot.uses)
        return f"→ [{', '.join(contents(item, run) for item in stored)}]"
    if op.name == "llvm.mlir.addressof":
        return f"→ {text_of(op, run)}"
    if op.has("constant") and "value" in op.attrs and value.type.is_integer:
        return str(op.attrs["value"].number)
    if len(op.operands) == 1:
        return f"{op.name} {uncast(op.operands[0])}"
    return header(op, brief=True).partition(" = ")[2]


def uncast(value: Value) -> Value:
    """A conversion cast changes only the name of the type, and no bit."""
    while value.op and value.op.name == CONVERSION_CAST and len(value.op.operands) == 1:
        value = value.op.operands[0]
    return value


def text_of(address: Op, run: Run) -> str:
    """The string that an ident points to; of any other global, its name."""
    by_name = {op.symbol: op for op in run.result.walk() if op.name == "llvm.mlir.global"}
    name = address.attrs["global_name"]
    for op in by_name[name.string].walk() if name.string in by_name else ():
        string = by_name.get(op.attrs["global_name"].string) if "global_name" in op.attrs else None
        if string and "value" in string.attrs:
            return string.attrs["value"].string.rstrip("\0")
    return name


class Journey(NamedTuple):
    """One device number, from the directive to the runtime."""

    directive: str
    sent: int
    width: int
    cast: str  # the op that defines the runtime's argument; "" if the number is passed as it is
    cast_name: str  # that op's name
    received: int
    ignored: bool  # is the argument the same whatever the number?

    @property
    def verdict(self) -> str:
        if self.received == self.sent:
            return f"✓ The runtime gets device {self.received}."
        return f"✗ The runtime gets device {self.received}, not {self.sent}."


def check_fit(value: int, type: str) -> None:
    try:
        number(value, type)
    except ValueError:
        width = type_named(type).width
        low = 0 if type.startswith("u") else -(2 ** (width - 1))
        high = 2 ** (width - 1 if type.startswith("s") else width) - 1
        raise Error(f"{value} does not fit in {type}: choose from {low} to {high}") from None


def journey(type: str, value: int, rules: Rules = RULES) -> Journey:
    """Lower two waits. An argument's shows the cast; a constant's, where it folds, the outcome."""
    width = type_named(type).width
    check_fit(value, type)
    directive = f"acc.wait(%queue : i64) wait_devnum(%device : {type})"
    program = parse(f"""
    func.func @argument(%queue: i64, %device: {type}) {{
      {directive}
      return
    }}
    func.func @constant(%queue: i64) {{
      %bits = arith.constant {value} : i{width}
      %device = builtin.unrealized_conversion_cast %bits : i{width} to {type}
      {directive}
      return
    }}""")
    run = apply(program, "acc-to-llvm", rules)
    passed, folded = (call["device_num"] for call in waits(run))
    received = int(contents(folded, run))
    if not (cast := passed.op):
        return Journey(directive, value, width, "", "", received, ignored=False)
    return Journey(directive, value, width, header(cast), cast.name, received, cast.has("constant"))
