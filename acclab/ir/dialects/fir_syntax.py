"""Custom directives: the parts of FIR's syntax that an assembly format cannot say."""

import re

from ..asm.formats import Directive, directive
from ..asm.printer import Writer
from ..asm.reader import Mention, Reader
from ..attributes import Attribute, array
from ..core import Op
from ..text import WORD, quote
from ..types import Type, function_type, type_named
from ..verifier import paired
from .control import read_assignments

DYNAMIC_FIELD = -(2**31)


@directive("allocated")
class Allocated(Directive):
    """Writes nothing: the result of an allocation is an address of its `in_type`."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def read(self, r: Reader) -> None:
        r.types["result"] = [type_named(f"!fir.{self.kind}<{r.attrs['in_type']}>")]

    def write(self, op: Op, w: Writer) -> str:
        return ""


@directive("callee")
class Callee(Directive):
    """`@name(%a, %b)`, or `%function(%a, %b)` with the function as the first operand."""

    groups, attrs = {"args": "*"}, ("callee",)

    def read(self, r: Reader) -> None:
        if r.sees("%"):
            r.operand("args")
        else:
            r.attrs["callee"] = r.attribute() if r.sees("@") else r.expected("a function to call")
        r.expect("(")
        r.operand_list("args")
        r.expect(")")

    def write(self, op: Op, w: Writer) -> str:
        callee = op.attrs.get("callee") or w.name(op.operands[0])
        return f"{callee}({w.values(op.operands['callee' not in op.attrs :])})"


@directive("call_types")
class CallTypes(Directive):
    """`(a {attrs}, b) -> c`: the types of a call's arguments, not counting an indirect callee.

    With `$call_types(llvm)`, that callee is a pointer, and its type stands in front.
    """

    attrs = ("arg_attrs", "res_attrs")

    def __init__(self, style: str = "") -> None:
        self.llvm = style == "llvm"

    def read(self, r: Reader) -> None:
        def entry() -> tuple[Type, str]:
            return r.type(), r.attribute() if r.sees(r"\{") else "{}"

        pointer = None
        if self.llvm and "callee" not in r.attrs:
            pointer = r.type()
            r.expect(",")
        inputs = r.enclosed("()", entry)
        r.expect("->")
        outputs = r.enclosed("()", entry) if r.sees(r"\(") else [(r.type(), "{}")]
        for name, entries in zip(self.attrs, (inputs, outputs), strict=True):
            if any(attrs != "{}" for _, attrs in entries):
                r.attrs[name] = array(attrs for _, attrs in entries)
        r.all_types, r.types["result"] = [type for type, _ in inputs], [type for type, _ in outputs]
        if "callee" not in r.attrs:
            r.all_types.insert(0, pointer or function_type(r.all_types, r.types["result"]))

    def write(self, op: Op, w: Writer) -> str:
        sides = []
        arguments = op.operands if "callee" in op.attrs else op.operands[1:]
        for name, values in zip(self.attrs, (arguments, op.results), strict=True):
            attrs = op.attrs[name].items if name in op.attrs else ["{}"] * len(values)
            pairs = paired(attrs, f"entries in {name}", values, "values for them")
            sides.append([v.type if a == "{}" else f"{v.type} {a}" for a, v in pairs])
        pointer = f"{op.operands[0].type}, " if self.llvm and "callee" not in op.attrs else ""
        if "res_attrs" in op.attrs:
            return w.type(pointer + "({}) -> ({})".format(*map(", ".join, sides)))
        return w.type(pointer + function_type(*sides))


def step_into(type: Type, field: int = DYNAMIC_FIELD) -> list[Type]:
    """The types at which the next steps of a `fir.coordinate_of` arrive: an array takes one a rank."""
    if type.kind == "!fir.array":
        return [type] * (len(type.shape) - 1) + [type.element]
    fields = list(type.fields.values())
    return [fields[field] if 0 <= field < len(fields) else type.element]


@directive("path")
class Path(Directive):
    """`, %i, name : (types) -> type`: steps into arrays and derived types, and the op's signature."""

    groups, attrs = {"coor": "*"}, ("baseType", "field_indices")

    def read(self, r: Reader) -> None:
        steps: list[str | None] = []
        while r.take(","):
            steps.append(None if r.sees("%") else r.need(rf"{WORD}|\d+", "a component's name"))
            if steps[-1] is None:
                r.operand("coor")
        at = r.at
        if r.sees_dictionary():
            r.attrs |= r.dictionary()
        r.expect(":")
        r.all_types = r.enclosed("()", r.type) or r.fail("expected the type of the base", at)
        r.expect("->")
        r.types["result"] = [r.type()]
        r.set("baseType", r.all_types[0])
        if any(steps):
            indices, ahead = [], [r.all_types[0].data]
            for step in steps:
                type = ahead.pop(0)
                names = list(type.fields)
                if step and step not in names and not step.isdigit():
                    r.fail(f"the type here has no component '{step}'", at - 1)
                indices.append(
                    DYNAMIC_FIELD if not step else names.index(step) if step in names else int(step)
                )
                ahead = ahead or step_into(type, indices[-1])
            r.attrs["field_indices"] = array(indices, "i32")

    def write(self, op: Op, w: Writer) -> str:
        values, text, ahead = iter(op.group("coor")), "", [op.operands[0].type.data]
        for index in field_indices(op):
            type = ahead.pop(0)
            names = list(type.fields) if index >= 0 else []
            text += f", {w.name(next(values)) if index < 0 else names[index] if names else index}"
            ahead = ahead or (step_into(type, index) if "field_indices" in op.attrs else [type])
        text += w.dictionary(
            {name: value for name, value in op.attrs.items() if name not in self.attrs}
        )
        return f"{text} : {w.type(function_type([v.type for v in op.operands], [op.result.type]))}"


def field_indices(op: Op) -> list[int]:
    """The steps of a `fir.coordinate_of`: a component's number, or below 0 for the next operand."""
    if "field_indices" in op.attrs:
        return [int(index) for index in op.attrs["field_indices"].items]
    return [DYNAMIC_FIELD] * len(op.group("coor"))


@directive("cases")
class Cases(Directive):
    """`[tag, %compared, ^block, ...]`, for the four `fir.select` ops."""

    groups = {"compareArgs": "*", "targetArgs": "*"}
    attrs = ("case_tags", "compare_operand_offsets", "target_operand_offsets")

    def __init__(self, style: str = "") -> None:
        self.compares = style == "compare"

    def read(self, r: Reader) -> None:
        def case() -> tuple[str, int, int]:
            tag = r.attribute().removesuffix(" : i64")
            r.expect(",")
            compared = r.operand_list("compareArgs")
            r.expect(*[","][:compared])
            return tag, compared, r.successor("targetArgs")

        cases = r.enclosed("[]", case)
        r.attrs["case_tags"] = array(case[0] for case in cases)
        r.attrs["target_operand_offsets"] = array((case[2] for case in cases), "i32")
        if self.compares:
            r.attrs["compare_operand_offsets"] = array((case[1] for case in cases), "i32")

    def write(self, op: Op, w: Writer) -> str:
        compared, parts = iter(op.group("compareArgs")), []
        counts = (
            op.attrs["compare_operand_offsets"].items
            if self.compares
            else ["0"] * len(op.successors)
        )
        cases = list(paired(op.attrs["case_tags"].items, "case_tags", op.branches(), "successors"))
        for (tag, branch), count in paired(cases, "cases", counts, "compare_operand_offsets"):
            parts += [tag.partition(" : ")[0], *[w.name(next(compared)) for _ in range(int(count))]]
            parts.append(w.successor(*branch))
        return array(parts)


@directive("flag_argument")
class FlagArgument(Directive):
    """`(%go = %first)`: the condition that `fir.iterate_while` carries."""

    groups = {"iterateIn": ""}

    def read(self, r: Reader) -> None:
        r.bind(read_assignments(r, "iterateIn"), [type_named("i1")])

    def write(self, op: Op, w: Writer) -> str:
        return f"({w.name(op.body.args[1])} = {w.name(op.operands[3])})"


@directive("reductions")
class Reductions(Directive):
    """`#fir.reduce_attr<add> -> %x : type, ...`."""

    groups, attrs = {"reduceOperands": "*"}, ("reduceAttrs",)

    def read(self, r: Reader) -> None:
        def one() -> Attribute:
            kind = r.attribute()
            r.expect("->")
            r.operand("reduceOperands", typed=True)
            return kind

        r.attrs["reduceAttrs"] = array(r.several(one))

    def write(self, op: Op, w: Writer) -> str:
        pairs = paired(
            op.attrs["reduceAttrs"].items,
            "reduceAttrs",
            op.group("reduceOperands"),
            "values to reduce",
        )
        return ", ".join(f"{kind} -> {w.typed([value])}" for kind, value in pairs)


@directive("literal")
class Literal(Directive):
    """`"text"(4)`; wide characters come as a list of numbers."""

    attrs = ("value", "xlist", "size")

    def read(self, r: Reader) -> None:
        value = r.attribute()
        r.attrs["value" if value[0] == '"' else "xlist"] = value
        r.expect("(")
        r.set("size", f"{r.integer()} : i64")
        r.expect(")")

    def write(self, op: Op, w: Writer) -> str:
        return f"{op.attrs.get('xlist') or op.attrs['value']}({op.attrs['size'].number})"


@directive("range")
class Range(Directive):
    """`from (0, 0) to (9, 4)`, stored as the two ends of each dimension in turn."""

    attrs = ("coor",)

    def read(self, r: Reader) -> None:
        r.expect("from")
        lower = r.enclosed("()", r.integer)
        r.expect("to")
        upper = r.enclosed("()", r.integer)
        if not lower or len(lower) != len(upper):
            r.fail("both ends need one number for each dimension", r.at - 1)
        ends = [end for pair in zip(lower, upper, strict=True) for end in pair]
        r.set(
            "coor",
            f"dense<{array(ends) if len(set(ends)) > 1 else ends[0]}> : tensor<{len(ends)}xindex>",
        )

    def write(self, op: Op, w: Writer) -> str:
        ends = range_ends(op)
        return "from ({}) to ({})".format(*(", ".join(map(str, ends[side::2])) for side in (0, 1)))


def range_ends(op: Op) -> list[int]:
    *ends, count = map(int, re.findall(r"-?\d+", op.attrs["coor"]))
    return ends if len(ends) > 1 else ends * min(count, 30)


@directive("limits")
class Limits(Directive):
    """`{max_size = 100 : ui64}`: the arrays that are worth packing."""

    attrs = ("max_size", "max_element_size", "min_stride")

    def read(self, r: Reader) -> None:
        r.attrs |= r.dictionary()

    def write(self, op: Op, w: Writer) -> str:
        return w.dictionary({name: op.attrs[name] for name in self.attrs if name in op.attrs})


@directive("global_name")
class GlobalName(Directive):
    """`@name`, which a `fir.global` stores twice."""

    attrs = ("sym_name", "symref")

    def read(self, r: Reader) -> None:
        r.attrs["symref"] = r.attribute() if r.sees("@") else r.expected("a symbol, such as @name")
        r.set("sym_name", quote(r.attrs["symref"].string))

    def write(self, op: Op, w: Writer) -> str:
        return op.attrs["symref"]


@directive("braced")
class Braced(Directive):
    """`{type = private}`: an attribute that is written as its braces alone."""

    def __init__(self, name: str, dialect: str, mnemonic: str) -> None:
        self.attrs, self.prefix = (name,), f"#{dialect}<{mnemonic}"

    def read(self, r: Reader) -> None:
        r.expect("{", "type", "=")
        r.set(self.attrs[0], f"{self.prefix}{{type = {r.word()}}}>")
        r.expect("}")

    def write(self, op: Op, w: Writer) -> str:
        return f"{{type = {op.attrs[self.attrs[0]].words[-1]}}}"


@directive("mapped")
class Mapped(Directive):
    """`byref @recipe %x -> %arg, ... : types`: operands that the region sees as its arguments.

    `fir.do_concurrent.loop` and OpenMP's clauses are written so. `stem` names the group and its
    attributes, and `before` the groups whose arguments come first.
    """

    def __init__(self, stem: str, *before: str) -> None:
        self.group, self.before = f"{stem}_vars", before
        self.reduces = "reduc" in stem
        self.syms, self.byref, self.kinds, self.maps = (
            f"{stem}_{x}" for x in ("syms", "byref", "attrs", "maps")
        )
        self.groups, self.attrs = {self.group: "*"}, (self.syms, self.byref, self.kinds, self.maps)

    def present(self, op: Op) -> bool:
        return bool(op.group(self.group))

    def read(self, r: Reader) -> None:
        def one() -> tuple[bool, str, str, int]:
            byref = r.take("byref")
            symbol, kind = (r.attribute() if r.sees(sigil) else "" for sigil in "@#")
            r.operand(self.group)
            r.expect("->")
            names.append(r.value())
            index = r.match(r"\[\s*map_idx\s*=\s*\d+\s*\]")
            return byref, symbol, kind, int(re.sub(r"\D", "", index)[:9]) if index else -1

        names: list[Mention] = []
        byref, symbols, kinds, maps = zip(*r.several(one), strict=True)
        r.expect(":")
        r.type_list(self.group, len(names))
        r.bind(names, r.types[self.group])
        lists = {self.syms: symbols, self.kinds: kinds}
        r.attrs |= {name: array(items) for name, items in lists.items() if all(items)}
        r.attrs |= {self.byref: array(byref, "i1")} if self.reduces else {}
        r.attrs |= {self.maps: array(maps, "i64")} if max(maps) >= 0 else {}

    def write(self, op: Op, w: Writer) -> str:
        values, parts = op.group(self.group), []
        skipped = sum(len(op.group(name)) for name in self.before)
        for index, value in enumerate(values):
            symbol, byref, kind, map = (
                op.attrs[a].items[index] if a in op.attrs else "" for a in self.attrs
            )
            words = ["byref" if byref == "true" else "", symbol, kind, w.name(value), "->"]
            words += [
                w.name(op.body.args[skipped + index]),
                "" if map in ("", "-1") else f"[map_idx={map}]",
            ]
            parts.append(" ".join(filter(None, words)))
        return f"{', '.join(parts)} : {w.types(values)}"
