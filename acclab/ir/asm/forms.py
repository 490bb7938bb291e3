"""Reads one op, in any of three forms: its assembly format, the generic form, or unknown syntax."""

import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from ..attributes import Attribute
from ..definitions import OPS, OpDefinition
from ..errors import Error
from ..locations import Location
from ..types import Type, type_named
from .lexer import OpText, RegionText
from .printer import UNKNOWN_CLAUSE
from .reader import Argument, Mention, Reader
from .scanner import SourceText
from .unknown import read_unknown, read_with_unknown_clauses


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
    definition = OPS.get(name)
    if custom and definition is None:
        definition = OPS.get(f"func.{name}") or OPS.get(f"builtin.{name}")
    if definition and definition.form:
        definition = definition.form(*_header_and_body(document, text))
    if not custom:
        definition = _generic(r, definition, name)
    elif definition is None:
        definition = read_unknown(r, name, visible)
    elif definition.assembly_format is None:
        r.fail(
            f"'{name}' has no custom syntax; write it in generic form, with its name in quotes",
            text.start,
        )
    else:
        try:
            definition.syntax.read(r)
            if not r.sees(r"loc\s*\(|\Z"):
                r.finish()
        except Error as error:
            r, definition = read_with_unknown_clauses(document, text, definition, visible, error)
    loc = r.location()
    r.finish()

    if custom:
        sizes = tuple(len(r.operands.get(group, ())) for group in definition.groups)
        mentions = [mention for group in definition.groups for mention in r.operands.get(group, ())]
    else:
        mentions = r.operands.get("operands", [])
        sizes = _sizes(r, definition, len(mentions), text.start)
    types: list[Type | None] = list(r.all_types or ())
    if r.all_types is None:
        for group, size in zip(definition.groups, sizes, strict=True):
            types += r.types.get(group) or [None] * size
    if len(types) != len(mentions):
        r.fail(f"'{name}' has {len(mentions)} operands, and types for {len(types)}", text.start)
    rank = {mention: index for index, mention in enumerate(sorted(mentions, key=lambda m: m.at))}
    operands = [
        (mention, rank[mention], type) for mention, type in zip(mentions, types, strict=True)
    ]
    results = r.types["result"] if "result" in r.types else _inferred_results(r, definition)
    regions = max(definition.region_count, len(r.regions)) if custom else len(r.regions)
    attrs = definition.filled | r.attrs
    return Reading(
        definition, custom, operands, sizes, results, attrs, r.successors, regions, r.regions, loc
    )


def _header_and_body(document: SourceText, text: OpText) -> tuple[str, str]:
    """The op's text around its regions, and in them."""
    regions, source = (text.regions or {}).values(), document.text
    start = min((region.start for region in regions), default=text.end)
    end = max((region.end for region in regions), default=text.end)
    return source[text.start : start] + source[end : text.end], source[start:end]


def _inferred_results(r: Reader, definition: OpDefinition) -> list[Type]:
    rule = next(
        (rule for name, rule in definition.constraints if name == "result" and rule[0] != "~"), ""
    )
    if rule.startswith("*"):
        return [r.types[rule[1:]][0].element]
    if rule.startswith("#"):
        return [r.attrs[rule[1:]].type]
    return [type_named(rule)] if rule else []


def _generic(r: Reader, definition: OpDefinition | None, name: str) -> OpDefinition:
    """Read `(operands)[successors] <{properties}> (regions) {attributes} : types`."""
    r.operands["operands"] = r.enclosed("()", r.value)
    if r.sees(r"\["):
        r.enclosed("[]", lambda: r.successor(""))
    if r.take("<"):
        r.attrs |= r.dictionary()
        r.expect(">")
    inherent = frozenset(r.attrs)
    if r.sees(r"\("):
        r.enclosed("()", lambda: r.region(len(r.regions)))
    if r.sees(r"\{"):
        r.attrs |= r.dictionary()
    r.expect(":")
    r.all_types, r.types["result"] = r.signature()
    if definition is not None and _has_more_groups(r, definition):
        definition, name = None, name + UNKNOWN_CLAUSE
    if definition is None:
        definition = OpDefinition(name, operands="operands*", results=None, known=False)
        definition.inherent = inherent
    return definition


def _has_more_groups(r: Reader, definition: OpDefinition) -> bool:
    """In generic form, a clause that acclab lacks shows as a further group of operands."""
    sizes = _stated_sizes(r.attrs.get("operandSegmentSizes", "")) if definition.segmented else ()
    return len(sizes) > len(definition.groups) and sum(sizes) == len(r.operands["operands"])


@lru_cache
def _stated_sizes(stated: str) -> tuple[int, ...]:
    found = re.fullmatch(r"array<i32: (\d{1,9}(?:, \d{1,9})*)>", stated)
    return tuple(map(int, found[1].split(","))) if found else ()


def _sizes(r: Reader, definition: OpDefinition, count: int, at: int) -> tuple[int, ...]:
    if definition.segmented:
        sizes = _stated_sizes(r.attrs.pop("operandSegmentSizes", ""))
        if not sizes:
            r.fail(f"'{definition.name}' needs operandSegmentSizes, as array<i32: 1, 0>", at)
        if definition.newer and len(sizes) < len(definition.groups):
            sizes += (0,)
    else:
        sizes = definition.sizes_for(count)
    if len(sizes) != len(definition.groups) or sum(sizes) != count:
        groups = ", ".join(name + arity for name, arity in definition.arities.items()) or "none"
        r.fail(
            f"'{definition.name}' cannot take these {count} operands; its operands are: {groups}",
            at,
        )
    return sizes
