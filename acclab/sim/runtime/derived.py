"""What the runtime knows of a type: what it extends, and which procedures are called for it."""

from ...ir import Type, type_named
from ..data_layout import Box, name_of_type
from ..machine import Machine, runtime_function
from ..recorder import Unsupported

# Flang's numbers for a type's special bindings.
BINDINGS = {"assignment": range(1, 3), "I/O": range(3, 7)}
REALS = {2: "f16", 3: "bf16", 4: "f32", 8: "f64", 10: "f80", 16: "f128"}  # by kind


def special_bindings(m: Machine, type: Type) -> list[int]:
    """They are listed in a global: for the type `_QMmTt`, in `_QMmE.s.t`."""
    key = ("special bindings", type)
    if key not in m.memo:
        scope, _, name = name_of_type(type).rpartition("T")
        table = m.symbols.find(m.record.op, f"{scope}E.s.{name}")
        m.memo[key] = [
            constant.attrs["value"].number
            for op in (table.walk() if table else ())
            if op.name == "fir.insert_value" and '"which"' in op.attrs["coor"]
            if (constant := op.operands[1].op)
        ]
    return list(m.memo[key])


def refuse_defined(m: Machine, type: Type, what: str) -> None:
    if any(number in BINDINGS[what] for number in special_bindings(m, type)):
        name = name_of_type(type).rpartition("T")[2]
        raise Unsupported(f"the defined {what} of the type `{name}`")


def refuse_defined_assignment(m: Machine, type: Type) -> None:
    """Assigning a value calls the defined assignments of its components."""
    for field in type.fields.values() if type.kind == "!fir.type" else ():
        is_pointer = field.is_box and field.element.kind != "!fir.heap"
        if field.scalar.kind == "!fir.type" and not is_pointer:
            refuse_defined(m, field.scalar, "assignment")
            if not field.is_box:
                refuse_defined_assignment(m, field.scalar)


def refuse_final(m: Machine, box: Box) -> None:
    if box.address and box.type.kind == "!fir.type":
        info = m.symbols.find(m.record.op, name_of_type(box.type))
        if info and "no_final" not in info.attrs:
            raise Unsupported(f"the final procedure of @{info.symbol}")


def intrinsic_type(category: int, kind: int) -> Type:
    """The categories are Flang's: integer, unsigned, real, complex, character and logical."""
    real = REALS.get(kind)
    names = [f"i{8 * kind}", f"ui{8 * kind}", f"{real}", f"complex<{real}>"]
    return type_named([*names, f"!fir.char<{kind},?>", f"!fir.logical<{kind}>"][category])


def identity(type: Type) -> str:
    """A string's length is no part of its type."""
    if type.kind == "!fir.char":
        return f"character({type.parameters[0]})"
    return name_of_type(type) if type.kind == "!fir.type" else str(type)


def same_type(a: Type, b: Type) -> bool:
    return identity(a) == identity(b)


def extends(m: Machine, type: Type, ancestor: Type) -> bool:
    if ancestor == "none" or same_type(type, ancestor):
        return True
    parent = type.kind == "!fir.type" and m.definition(identity(type)).attrs.get("parent_type")
    return extends(m, parent.type, ancestor) if parent else False


runtime_function("SameTypeAs")(lambda m, a, b: int(a.type != "none" and same_type(a.type, b.type)))
runtime_function("ExtendsTypeOf")(lambda m, box, mold: int(extends(m, box.type, mold.type)))
