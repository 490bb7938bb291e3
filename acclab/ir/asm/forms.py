"""Reads one op, in any of three forms: its row's custom syntax, the generic form, or unknown syntax."""

import re
from collections.abc import Container
from typing import NamedTuple

from ..attributes import Attribute
from ..core import Op
from ..definitions import OPS, OpDefinition
from ..locations import Location
from ..text import STRING, VALUE, Malformed, closing
from ..types import UNKNOWN, Type, type_named
from .formats import Directive, Operands, RegionDirective, Series, Text
from .lexer import OpText, RegionText
from .printer import Writer
from .reader import Argument, Mention, Reader
from .scanner import SourceText


class Reading(NamedTuple):
    """All that an op's text says. Each operand comes with its rank in the text and its stated type."""

    definition: OpDefinition
    custom: bool
    operands: list[tuple[Mention, int, Type | None]]
    sizes: tuple[int, ...]
    results: list[Type]
    attrs: dict[str, Attribute]
    successors: list[Mention]
    region_count: int
    regions: dict[int, tuple[RegionText, list[Argument]]]
    loc: Location | None

    @property
    def reusable(self) -> bool:
        """Does it hold for any op whose text differs only in the names of values?"""
        return self.definition.known and not self.successors and not self.region_count


def read_op(document: SourceText, text: OpText, visible: Container[str]) -> Reading:
    r, name = Reader(document, text), text.name.strip('"')
    custom = name == text.name
    row = OPS.get(name) or (
        OPS.get(f"func.{name}") or OPS.get(f"builtin.{name}") if custom else None
    )
    if not custom:
        row = _generic(r, row, name)
    elif row is None:
        row = _unknown(r, name, visible)
    elif row.template is None:
        r.fail(
            f"'{name}' has no custom syntax; write it in generic form, with its name in quotes",
            text.start,
        )
    else:
        row.syntax.read(r)
    loc = r.location()
    r.finish()

    if custom:
        sizes = tuple(len(r.operands.get(group, ())) for group in row.groups)
        mentions = [mention for group in row.groups for mention in r.operands.get(group, ())]
    else:
        mentions = r.operands.get("operands", [])
        sizes = _sizes(r, row, len(mentions), text.start)
    types: list[Type | None] = list(r.all_types or ())
    if r.all_types is None:
        for group, size in zip(row.groups, sizes, strict=True):
            types += r.types.get(group) or [None] * size
    if len(types) != len(mentions):
        r.fail(f"'{name}' has {len(mentions)} operands, and types for {len(types)}", text.start)
    rank = {mention: index for index, mention in enumerate(sorted(mentions, key=lambda m: m.at))}
    operands = [
        (mention, rank[mention], type) for mention, type in zip(mentions, types, strict=True)
    ]
    results = r.types["result"] if "result" in r.types else _inferred_results(r, row)
    regions = max(row.region_count, len(r.regions)) if custom else len(r.regions)
    attrs = row.filled | r.attrs
    return Reading(
        row, custom, operands, sizes, results, attrs, r.successors, regions, r.regions, loc
    )


def _inferred_results(r: Reader, row: OpDefinition) -> list[Type]:
    rule = next((rule for name, rule in row.constraints if name == "result" and rule[0] != "~"), "")
    if rule.startswith("*"):
        return [r.types[rule[1:]][0].element]
    if rule.startswith("#"):
        return [r.attrs[rule[1:]].type]
    return [type_named(rule)] if rule else []


def _generic(r: Reader, row: OpDefinition | None, name: str) -> OpDefinition:
    """Read `(operands)[successors] <{properties}> (regions) {attributes} : types`."""
    r.operands["operands"] = r.enclosed("()", r.value)
    if r.sees(r"\["):
        r.enclosed("[]", lambda: r.successor(""))
    if r.take("<"):
        r.attrs |= r.dictionary()
        r.expect(">")
    own = frozenset(r.attrs)
    if r.sees(r"\("):
        r.enclosed("()", lambda: r.region(len(r.regions)))
    if r.sees(r"\{"):
        r.attrs |= r.dictionary()
    r.expect(":")
    r.all_types = r.enclosed("()", r.type)
    r.expect("->")
    r.types["result"] = r.result_types()
    if row is None:
        row = OpDefinition(name, operands="operands*", results=None, known=False)
        row.own = own
    return row


def _sizes(r: Reader, row: OpDefinition, count: int, at: int) -> tuple[int, ...]:
    sizes = row.sizes_for(count)
    if row.segmented:
        stated = r.attrs.pop("operandSegmentSizes", "")
        if not re.fullmatch(r"array<i32: \d{1,9}(, \d{1,9})*>", stated):
            r.fail(f"'{row.name}' needs operandSegmentSizes, as array<i32: 1, 0>", at)
        sizes = tuple(int(size) for size in Attribute(stated).items)
        sizes += (0,) * (bool(row.newer) and len(sizes) < len(row.groups))
    if len(sizes) != len(row.groups) or sum(sizes) != count:
        groups = ", ".join(name + arity for name, arity in row.arities.items()) or "none"
        r.fail(f"'{row.name}' cannot take these {count} operands; its operands are: {groups}", at)
    return sizes


class _Bound(Directive):
    """In unknown syntax, the name of an argument of the op's first region."""

    def __init__(self, index: int) -> None:
        self.index = index

    def write(self, op: Op, w: Writer) -> str:
        return w.name(op.body.args[self.index])


class _Label(_Bound):
    """In unknown syntax, a successor."""

    def write(self, op: Op, w: Writer) -> str:
        return w.label(op.successors[self.index])


def _unknown(r: Reader, name: str, visible: Container[str]) -> OpDefinition:
    """Make a row of the op's own text: its values, successors and regions are found, the rest kept."""
    pieces: list[Directive] = []
    advice = (
        f"cannot tell where the unknown op '{name}' ends; print the IR with --mlir-print-op-generic"
    )
    start, bound, plain = r.at - len(name), dict[str, int](), ""
    while r.sees(r"(?!loc\()\S"):
        begin = r.at
        space = r.text[begin : r.at] if r.match(r"(?=\S)") is not None else ""
        pieces.append(Text(" " if "\n" in space else space))
        if r.at in r.region_texts:
            pieces.append(region := RegionDirective("bound" if r.arguments else ""))
            region.index = len(r.regions)
            r.region(region.index)
        elif r.sees(VALUE):
            mention = r.value()
            if (
                r.region_texts
                and not r.regions
                and mention.name.partition("#")[0] not in visible
                and (f"{mention.name}#0" not in visible and mention.name not in visible)
            ):
                if mention.name not in bound:
                    bound[mention.name] = len(r.arguments)
                    r.arguments.append(Argument(mention, UNKNOWN))
                pieces.append(_Bound(bound[mention.name]))
            else:
                pieces.append(Operands(group := f"operand{len(r.operands)}", "", False))
                r.operands[group] = [mention]
        elif label := r.match(r"\^[\w$.-]+"):
            pieces.append(_Label(len(r.successors)))
            r.successors.append(Mention(label, r.at - len(label)))
        else:
            token = r.need(rf"{STRING}|[!#@]?[\w$.]+|->|\S", "more")
            token = token if r.text.startswith("<", r.at) else r.expand(token, r.at)
            pieces.append(Text(token))
            plain += token
    try:
        if closing(f"({plain})", 0) != len(plain) + 2 or plain.endswith((",", "=", ":", "->")):
            raise Malformed(advice)
    except Malformed:
        r.fail(advice, start)
    row = OpDefinition(name, "", results=None, known=False)
    row.syntax = Series(pieces)
    return row
