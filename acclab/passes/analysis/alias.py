"""FIR's alias and mod-ref analysis, as LLVM 22 has it.

Two addresses alias if they name the same memory. The analysis finds the origin of each, and then
applies Fortran's promise: distinct variables, and distinct arguments, share no memory unless they
are declared `pointer` or `target`. On that rests the mod-ref question: may this op modify that memory?
"""

import re
from typing import Literal

from ...ir import Op, Rules, Symbols, Type, Value
from ...ir.effects import Access, own_effects
from ...ir.interfaces import VIEW_LIKE
from .origins import Origin, origin_of

Answer = Literal["no", "may", "must"]


class Aliases:
    """Origins are remembered. Moving ops leaves them valid, but changing operands does not."""

    def __init__(self, rules: Rules, symbols: Symbols) -> None:
        self.rules, self.symbols = rules, symbols
        self.origins: dict[Value, Origin] = {}

    def origin(self, value: Value) -> Origin:
        if value not in self.origins:
            self.origins[value] = origin_of(value, self.rules, self.symbols)
        return self.origins[value]

    def alias(self, a: Value, b: Value) -> Answer:
        """Do the two name the same memory? MLIR's own analysis, which knows casts, is asked first.

        That one also says "no" of some `fir.alloca` in a region, where this says "may".
        """
        return "must" if self.uncast(a) is self.uncast(b) else self.compare(a, b)[0]

    def uncast(self, value: Value) -> Value:
        seen = set()
        while (
            value.op and value not in seen and (source_of := self.rules.model(value.op, VIEW_LIKE))
        ):
            seen.add(value)
            value = source_of(value.op)
        return value

    def compare(self, a: Value, b: Value) -> tuple[Answer, str]:
        """FIR's answer, and the reason for it."""
        x, y = self.origin(a), self.origin(b)
        for value, origin in ((a, x), (b, y)):
            if origin.kind == "unknown":
                return "may", f"nothing is known of where {value} points"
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
        stack = [root]
        while stack:
            op = stack.pop()
            if (
                why := self.call_modifies(op, address)
                if op.name == "fir.call"
                else self.writes(op, address)
            ):
                return why
            if op.has("recursive"):
                stack += op.children()[::-1]
        return None

    def writes(self, op: Op, address: Value) -> str | None:
        """LLVM 22 counts every effect but a read, even one that is only bookkeeping."""
        if (accesses := own_effects(op)) is None:
            return f"{op} has unknown effects"
        for access in (access for access in accesses if access.kind != "read"):
            if access.value is None:
                return f"{op} {describe(access)}, which LLVM 22 takes as a write to anything"
            if access.value is address:
                return f"{op.name} {describe(access)}"
            answer, why = self.compare(access.value, address)
            if answer != "no":
                return f"{op.name} {describe(access)}, which {answer} alias {address} ({why})"
        return None

    def call_modifies(self, call: Op, address: Value) -> str | None:
        """A Fortran procedure reaches a variable of its caller only if it is handed the way there."""
        origin = self.origin(address)
        callee = call.attrs["callee"].string if "callee" in call.attrs else ""
        label = f"the call of @{callee}" if callee else "an indirect call"
        bind_c = "procedure_attrs" in call.attrs and "bind_c" in call.attrs["procedure_attrs"].words
        if not (bind_c or PROCEDURE.fullmatch(callee)):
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
        for argument in call.operands:
            by_address = argument.type.is_address or argument.type.kind.startswith(
                ("!fir.box", "!fir.class")
            )
            if by_address and self.compare(argument, address)[0] != "no":
                return f"{label} is handed {argument}" + f", which may alias {address}" * (
                    argument is not address
                )
        return None


# Flang's names: after the scopes (Module, Submodule, Function, Block) comes a Procedure or an Entity.
SCOPES = r"(?:[MSFB][^A-Z]*)*"
PROCEDURE = re.compile(rf"_Q{SCOPES}P[^A-Z]+")
VARIABLE = re.compile(rf"_Q{SCOPES}E[^A-Z]+")
SAVED_LOCAL = re.compile(rf"_Q{SCOPES}F[^A-Z]*{SCOPES}E[^A-Z]+")


def describe(access: Access) -> str:
    if access.value is None and access.resource:
        return f"has a bookkeeping effect ({access.kind} of {access.resource})"
    verb = {"read": "reads", "write": "writes to", "alloc": "allocates", "free": "frees"}[
        access.kind
    ]
    return f"{verb} {access.value or 'unnamed memory'}"


def may_share(x: Origin, y: Origin, y_address: Value) -> str | None:
    """The exceptions to Fortran's promise, each as seen from `x`."""
    y_words = y.words | ({"target"} if (x.kind, y.kind) == ("argument", "host") else set())
    if (
        x.is_data
        and y.is_data
        and x.words & {"pointer", "target"}
        and y_words & {"pointer", "target"}
    ):
        return "each is a pointer or a target"
    if x.kind in ("argument", "host") and y.kind != "local":
        if "target" in x.words & y_words:
            return "an argument that is a target may be another target"
        x_is_pointer, y_is_pointer = (
            "pointer" in each.words and not each.is_data for each in (x, y)
        )
        in_record = isinstance(x.root, Value) and is_record(x.root.type)
        if x_is_pointer and not in_record and (y_is_pointer or is_record(y_address.type)):
            return "an argument that is a pointer may be another pointer"
    return None


def is_record(address: Type) -> bool:
    return address.is_address and address.element.kind == "!fir.type"
