"""FIR's alias and mod-ref analysis, as LLVM 22 has it.

Two addresses alias if they name the same memory. The analysis finds the origin of each, and then
applies Fortran's promise: distinct variables, and distinct arguments, share no memory unless they
are declared `pointer` or `target`. On that rests the mod-ref question: may this op modify that memory?
"""

import re
from collections.abc import Iterator
from typing import Literal

from ...ir import Op, Rules, Symbols, Type, Value
from ...ir.effects import Access, own_effects
from ...ir.interfaces import VIEW_LIKE
from ..remarks import Reason, in_words
from .origins import Origin, origin_of

Answer = Literal["no", "may", "must"]


class Aliases:
    """Origins are remembered. Moving ops leaves them valid, but changing operands does not."""

    def __init__(self, rules: Rules, symbols: Symbols) -> None:
        self.rules = rules
        self.symbols = symbols
        self.origins: dict[Value, Origin] = {}

    def origin(self, value: Value) -> Origin:
        if value not in self.origins:
            self.origins[value] = origin_of(value, self.rules, self.symbols)
        return self.origins[value]

    def alias(self, a: Value, b: Value) -> Answer:
        """Do the two name the same memory? MLIR's own analysis, which knows casts, is asked first.

        That one also says "no" of some `fir.alloca` in a region, where this says "may".
        """
        if self.uncast(a) is self.uncast(b):
            return "must"
        return self.compare(a, b)[0]

    def uncast(self, value: Value) -> Value:
        seen = set()
        while value.op and value not in seen:
            source_of = self.rules.model(value.op, VIEW_LIKE)
            if not source_of:
                break
            seen.add(value)
            value = source_of(value.op)
        return value

    def compare(self, a: Value, b: Value) -> tuple[Answer, str]:
        """FIR's answer, and the reason for it."""
        x = self.origin(a)
        y = self.origin(b)
        for value, origin in ((a, x), (b, y)):
            if origin.kind == "unknown":
                return "may", f"nothing is known of where {in_words(value)} points"
        if x.root == y.root:
            if x.is_data == y.is_data:
                if x.is_part or y.is_part:
                    return "may", "they lie in the same variable"
                return "must", "they are the same variable"
            if (is_record(a.type) and not y.is_data) or (is_record(b.type) and not x.is_data):
                return "may", "one may be a component of the other"
        if x.kind == y.kind == "host":
            return "may", "variables of the containing procedure may overlap"
        if x.kind == y.kind == "global" and x.root != y.root and "pointer" not in x.words | y.words:
            return "no", "they are distinct globals"
        if why := may_share(x, y, b) or may_share(y, x, a):
            return "may", why
        return "no", "they are distinct variables"

    def modifier(self, root: Op, address: Value) -> str | None:
        """Which op, of `root` and those inside it, may modify the memory at an address, and why."""
        why = self.modification(root, address)
        if why:
            return why.text
        return None

    def modification(self, root: Op, address: Value) -> Reason | None:
        """As `modifier`, for a remark: the op that may write is related to it."""
        for op in self.suspects(root, address):
            if op.name == "fir.call":
                why = self.call_modifies(op, address)
            else:
                why = self.writes(op, address)
            if why:
                return Reason("may-be-modified", "{why}", why=why, writer=op)
        return None

    def suspects(self, root: Op, address: Value) -> Iterator[Op]:
        """The ops whose effects count as those of `root`, in program order."""
        stack = [root]
        while stack:
            op = stack.pop()
            yield op
            if op.has("recursive"):
                stack += op.children()[::-1]

    def writes(self, op: Op, address: Value) -> str | None:
        """LLVM 22 counts every effect but a read, even one that is only bookkeeping."""
        if (accesses := own_effects(op)) is None:
            return f"{op} has unknown effects"
        for access in accesses:
            if access.kind == "read":
                continue
            if access.value is None:
                return f"{op} {describe(access)}, which LLVM 22 takes as a write to anything"
            if access.value is address:
                return f"{op.name} {describe(access)}"
            answer, why = self.compare(access.value, address)
            if answer != "no":
                other = in_words(address)
                return f"{op.name} {describe(access)}, which {answer} alias {other} ({why})"
        return None

    def call_modifies(self, call: Op, address: Value) -> str | None:
        """A Fortran procedure reaches a variable of its caller only if it is handed the way there."""
        origin = self.origin(address)
        label = f"the call of @{callee_of(call)}" if callee_of(call) else "an indirect call"
        if not is_fortran_call(call):
            return f"{label} may write anywhere, as it is not known to be of a Fortran procedure"
        declared = origin.declare.attrs.get("uniq_name") if origin.declare else None
        if not (declared and VARIABLE.fullmatch(declared.string)):
            return f"{label} may write to it, as it is no variable of the Fortran source"
        if origin.words & {"pointer", "target"}:
            return f"{label} may reach it through a pointer"
        if origin.kind == "host" or "internal_assoc" in origin.words:
            return f"{label} may reach it through a contained procedure"
        saved = isinstance(origin.root, str) and SAVED_LOCAL.fullmatch(origin.root)
        dummy = origin.declare and origin.declare.group("dummy_scope")
        if origin.kind not in ("local", "argument") and not saved and not dummy:
            return f"{label} may write to it, as it is not local to this procedure"
        for argument in filter(is_passed_by_address, call.operands):
            if argument is address:
                return f"{label} is handed {in_words(argument)}"
            if self.compare(argument, address)[0] != "no":
                handed = f"{label} is handed {in_words(argument)}"
                return f"{handed}, which may alias {in_words(address)}"
        return None


# Flang's names: after the scopes (Module, Submodule, Function, Block) comes a Procedure or an Entity.
SCOPES = r"(?:[MSFB][^A-Z]*)*"
PROCEDURE = re.compile(rf"_Q{SCOPES}P[^A-Z]+")
VARIABLE = re.compile(rf"_Q{SCOPES}E[^A-Z]+")
SAVED_LOCAL = re.compile(rf"_Q{SCOPES}F[^A-Z]*{SCOPES}E[^A-Z]+")


VERBS = {"read": "reads", "write": "writes to", "alloc": "allocates", "free": "frees"}


def callee_of(call: Op) -> str:
    if "callee" in call.attrs:
        return call.attrs["callee"].string
    return ""


def is_fortran_call(call: Op) -> bool:
    bind_c = "procedure_attrs" in call.attrs and "bind_c" in call.attrs["procedure_attrs"].words
    return bind_c or PROCEDURE.fullmatch(callee_of(call)) is not None


def is_passed_by_address(argument: Value) -> bool:
    return argument.type.is_address or argument.type.kind.startswith(("!fir.box", "!fir.class"))


def describe(access: Access) -> str:
    if access.value is None and access.resource:
        return f"has a bookkeeping effect ({access.kind} of {access.resource})"
    if access.value is None:
        return f"{VERBS[access.kind]} unnamed memory"
    return f"{VERBS[access.kind]} {in_words(access.value)}"


def may_share(x: Origin, y: Origin, y_address: Value) -> str | None:
    """The exceptions to Fortran's promise, each as seen from `x`."""
    y_words = set(y.words)
    if (x.kind, y.kind) == ("argument", "host"):  # the host's variable may be the actual argument
        y_words.add("target")
    shared = {"pointer", "target"}
    if x.is_data and y.is_data and x.words & shared and y_words & shared:
        return "each is a pointer or a target"
    if x.kind in ("argument", "host") and y.kind != "local":
        if "target" in x.words & y_words:
            return "an argument that is a target may be another target"
        x_is_pointer = "pointer" in x.words and not x.is_data
        y_is_pointer = "pointer" in y.words and not y.is_data
        in_record = isinstance(x.root, Value) and is_record(x.root.type)
        if x_is_pointer and not in_record and (y_is_pointer or is_record(y_address.type)):
            return "an argument that is a pointer may be another pointer"
    return None


def is_record(address: Type) -> bool:
    return address.is_address and address.element.kind == "!fir.type"
