"""Fortran names for values. `variable_name` reads what one op records, and `fortran_name` searches."""

import re
from functools import lru_cache
from typing import NamedTuple

from ...ir import Op, Value
from ...ir.dialects.fir_syntax import field_indices
from ...ir.module import FUNCTIONS
from .origins import argument_attributes

# Their result is still the whole variable that their first operand is.
LOADS_AND_CASTS = ("fir.load", "fir.convert", "fir.box_addr", "fir.embox", "fir.rebox")
# Their result is the variable that their first operand is, or elements of it.
VIEWS = (
    *LOADS_AND_CASTS,
    "fir.array_coor",
    "fir.coordinate_of",
    "fir.emboxchar",
    "fir.unboxchar",
    "hlfir.designate",
)
SUBSCRIPTS = ("fir.array_coor", "hlfir.designate")
MAX_PARTS = 20  # components and subscripts inside one another


def fortran_name(value: Value, for_clause: bool = False, depth: int = 0) -> str | None:
    """The variable that a value is, or that it was loaded or cast from.

    With `for_clause` it is the name that LLVM gives an implicit data clause. That may be a part of
    a variable, such as `grid%cells(i)`.
    """
    indices: list[Value] = []
    seen: set[Value] = set()  # unreachable code may define a value by itself
    while value not in seen and depth < MAX_PARTS:
        op = value.op
        if for_clause and op and op.has("constant") and value.type.is_integer and not seen:
            return op.attrs["value"].partition(" : ")[0]
        seen.add(value)
        name = _as_llvm_reads(op, depth) if for_clause else variable_name(value)
        if name and indices and op and not _stated_in_full(op):
            subscripts = [fortran_name(index, True, depth + 1) or "?" for index in indices]
            return f"{name}({', '.join(subscripts)})"
        if name or op is None:
            return name
        if for_clause and _takes_part(op):
            indices += op.group("indices")
        elif op.name not in LOADS_AND_CASTS:
            break
        value = op.operands[0]
    return None


def variable_name(value: Value) -> str | None:
    """The Fortran name of the variable that a value stands for, if the IR records one."""
    op = value.op
    if op is None:
        if passed := _passed_in(value):
            return fortran_name(passed)
        attrs = argument_attributes(value) or {}
    else:
        attrs = op.attrs
    if not attrs:
        return None
    for key in ("bindc_name", "fir.bindc_name", "acc.var_name"):
        if key in attrs:
            return attrs[key].string
    if op and op.name.startswith(("acc.", "omp.")) and "name" in attrs:
        return attrs["name"].string or None
    mangled = attrs.get("uniq_name") or attrs.get("symbol")
    return demangled(mangled.string) if mangled else None


def designator(value: Value) -> str | None:
    """The variable or component that an address lies in, without subscripts: `grid%cells`."""
    components: list[str] = []
    seen: set[Value] = set()  # unreachable code may define a value by itself
    while value not in seen:
        seen.add(value)
        op = value.op
        if name := variable_name(value):
            return None if "." in name else "%".join([re.sub(r"\([^%]*\)", "", name), *components])
        if op is None or op.name not in VIEWS:
            break
        components = components_of(op) + components
        value = op.operands[0]
    return None


def components_of(op: Op) -> list[str]:
    if op.name == "hlfir.designate" and "component" in op.attrs:
        return [op.attrs["component"].string]
    if op.name != "fir.coordinate_of":
        return []
    names, type = [], op.operands[0].type.scalar
    for step in field_indices(op):
        if type.kind == "!fir.type" and 0 <= step < len(type.fields):
            name = list(type.fields)[step]
            names.append(name)
            type = type.fields[name].scalar
    return names


class FortranVariable(NamedTuple):
    name: str  # as Fortran writes it: `dt`, `grid%cells`, or in a clause `a(1:n)`
    is_itself: bool  # if not, the value was loaded, cast or indexed from the variable


def variable_of(subject: Op | Value) -> FortranVariable | None:
    """The variable that a value or an op stands for or comes from. Temporaries have none."""
    if isinstance(subject, Value):
        return _variable_behind(subject)
    if subject.results:
        return _variable_behind(subject.results[0])
    name = None
    if subject.name == "fir.global":
        name = demangled(subject.symbol or "")
    elif "dataClause" in subject.attrs and "name" in subject.attrs:  # the end of a clause
        name = subject.attrs["name"].string
    return FortranVariable(name, True) if name and "." not in name else None


def _variable_behind(value: Value) -> FortranVariable | None:
    """A pass may be halfway through an edit, so an op may lack its operands."""
    components: list[str] = []
    is_itself = True
    for _ in range(MAX_PARTS):
        op = value.op
        if op is None and (passed := _passed_in(value)):
            value = passed
        elif name := variable_name(value):
            return (
                None if "." in name else FortranVariable("%".join([name, *components]), is_itself)
            )
        elif op and op.name in VIEWS and op.operands:
            selected = components_of(op)
            components = selected + components
            is_itself = is_itself and bool(selected) and len(op.operands) == 1
            value = op.operands[0]
        else:
            break
    return None


def _passed_in(argument: Value) -> Value | None:
    """The operand that an argument of a compute region stands for."""
    parent = argument.block.parent
    if parent is None or parent.name != "acc.compute_region":
        return None
    index = argument.block.args.index(argument)
    return parent.operands[index] if index < len(parent.operands) else None


def procedure_of(op: Op) -> str | None:
    """The Fortran name of the procedure that an op defines or calls."""
    if "callee" in op.attrs:
        symbol = op.attrs["callee"].string
    elif op.name in FUNCTIONS:
        symbol = op.symbol or ""
    else:
        return None
    if symbol == "_QQmain" and "fir.bindc_name" in op.attrs:
        return op.attrs["fir.bindc_name"].string.lower()
    match = re.fullmatch(r"_Q(?!Q).*P([a-z_][^A-Z]*)", symbol)
    return match[1] if match else symbol


def without_subscripts(text: str) -> str:
    count = 1
    while count:  # the innermost first
        text, count = re.subn(r"\([^()]*\)", "", text)
    return text


def spellings(variable: str) -> set[str]:
    """The names that find `grid%cells(1:n)`: itself, `grid%cells` and `grid`, in lower case."""
    names = {variable.lower().replace(" ", "")}
    whole = without_subscripts(variable.lower())
    while whole:
        names.add(whole)
        whole = whole.rpartition("%")[0]
    return names


def names_of(op: Op) -> set[str]:
    """What a user may call an op: its own name, its results', its variable's, or its callee's."""
    names = {op.name, *(value.name.partition("#")[0] for value in op.results)}
    if "callee" in op.attrs:
        names |= {op.attrs["callee"], procedure_of(op) or op.name}
    variable = variable_of(op)
    if variable and variable.is_itself:
        names |= {variable.name, *spellings(variable.name)}
    return names


@lru_cache(maxsize=4096)
def demangled(name: str) -> str | None:
    """Flang mangles `x` of subroutine `s` as `_QFsEx`: capitals are tags, and names are lower case."""
    if name.startswith("_Q"):
        return match[1] if (match := re.fullmatch(r"_Q(?!Q).*EC?([a-z_][^A-Z]*)", name)) else None
    return name if name and "." not in name else None


def _as_llvm_reads(op: Op | None, depth: int) -> str | None:
    """LLVM names components too, but neither arguments nor globals, and it keeps a name with a dot."""
    if op is None:
        return None
    if field := _component(op):
        return f"{fortran_name(op.operands[0], True, depth + 1) or ''}%{field}"
    if op.name.endswith(".declare") or op.name == "fir.alloca":
        stated = op.attrs.get("bindc_name") or op.attrs.get("uniq_name")
        return re.sub(r"^_Q.*[A-Z](?=[^A-Z]*$)", "", stated.string) if stated else None
    return _stated_in_full(op)


def _stated_in_full(op: Op) -> str | None:
    is_clause = op.name.startswith("acc.") and "varPtrPtr" in op.definition.groups
    stated = op.attrs.get("name" if is_clause else "acc.var_name")
    return stated.string if stated else None


def _takes_part(op: Op) -> bool:
    return op.name in SUBSCRIPTS or (op.name.startswith("memref.") and bool(op.group("source")))


def _component(op: Op) -> str | None:
    if op.name == "fir.coordinate_of":
        names, steps = list(op.operands[0].type.scalar.fields), field_indices(op)
        return names[steps[0]] if steps and 0 <= steps[0] < len(names) else None
    return op.attrs["component"].string if "component" in op.attrs else None
