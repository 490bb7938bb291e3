"""Rows. One row says all that acclab knows of an op, and drives its parser, printer and verifier."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from .asm.formats import AttributeFormat, OptionalGroups, RegionDirective, Series, compile_template
from .attributes import Attribute
from .core import Op, Value
from .errors import Error, unknown_name
from .types import type_named


class Effect(NamedTuple):
    """As a row writes it: `read(memref)`, `alloc(result)`, `write()` or `write(@debug)`."""

    kind: str  # read, write, alloc or free
    on: str  # an operand group, "result", `*` for each operand in memory, or "" for anywhere
    resource: str  # "" for the program's memory; else bookkeeping, such as @debug or @runtime


@dataclass(eq=False)
class OpDefinition:
    """An op's declaration.

    `flags` holds its memory effects and its traits. An op with neither effects nor one of the first
    three traits may do anything.

        pure            no effects, and safe to run where it would not have run (speculatable)
        effect-free     no effects, but not known to be speculatable
        recursive       has the effects of the ops inside it
        speculatable-if-body, constant, commutative, terminator, loop
        repeats         it runs its region many times, but lacks LoopLikeOpInterface, which `loop` stands for
        isolated        its regions use no value from outside
        no-terminator   its blocks need none
        single-block    each of its regions has at most one block
        more-regions    it may have more regions than its template names
        presumed-types  its arguments have its operands' types, unless their first use says otherwise
        symbol-table    the symbols inside it have distinct names
    """

    name: str
    template: str | None = (
        None  # its custom syntax (see syntax.py); None if it has only the generic
    )
    flags: str = ""
    summary: str = ""
    operands: str = ""  # the groups in their stored order, where that is not the template's
    newer: str = ""  # a last group that LLVM 22 lacks, and that the generic form may leave out
    results: int | None = 1  # None for any number
    types: str = (
        ""  # `group=i1`, `group=*other` for other's element type, `group=~kind` or `result=#attr`
    )
    properties: str = ""  # attributes of its own beyond the template's; `name=text` has a default
    loose: str = ""  # attributes in the template that the generic form does not count as its own
    implicit: str = ""  # the terminator that custom syntax leaves out
    parents: str = ""  # the ops that it may stand in
    check: Callable[[Op], str | None] | None = None  # what else must hold; returns the complaint
    result_name: Callable[[Op], str | None] = lambda op: None  # what mlir-opt calls its result
    argument_name: Callable[[Op], str | None] = lambda op: None  # and its region's arguments
    shows_end: Callable[[int], bool] = lambda index: False  # is `implicit` printed in that region?
    spellings: Mapping[str, AttributeFormat] = field(default_factory=dict)
    known: bool = True

    @cached_property
    def syntax(self) -> Series:
        return compile_template(self.template or "", self.spellings)

    @cached_property
    def arities(self) -> dict[str, str]:
        """Each operand group, with "" for one operand, "?" for at most one, or "*"."""
        written = self.syntax.groups
        stored = re.findall(r"(\w+)([?*]?)", self.operands)
        return {name: arity or written.get(name, "") for name, arity in stored} or dict(written)

    @cached_property
    def groups(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.arities)}

    @cached_property
    def segmented(self) -> bool:
        """Does the generic form need `operandSegmentSizes` to tell the groups apart?"""
        return sum(map(bool, self.arities.values())) > 1 and "equal-groups" not in self.traits

    @cached_property
    def region_count(self) -> int:
        return sum(isinstance(piece, RegionDirective) for piece in self.syntax.walk())

    @cached_property
    def shown(self) -> frozenset[str]:
        return frozenset(self.syntax.attrs)

    @cached_property
    def required(self) -> list[str]:
        """The attributes that the template cannot do without."""
        plain = (
            p
            for p in self.syntax.pieces
            if not isinstance(p, OptionalGroups) and hasattr(p, "spelling")
        )
        return [name for piece in plain for name in piece.attrs]

    @cached_property
    def defaults(self) -> dict[str, Attribute]:
        """The values that custom syntax leaves out."""
        pairs = re.findall(r"(\w+)\??=((?:<[^>]*>| : |\S)+)", self.properties)
        return {name: Attribute(text) for name, text in pairs}

    @cached_property
    def filled(self) -> dict[str, Attribute]:
        """The defaults that are stored on every op: all but those written `name?=text`."""
        return {
            name: text for name, text in self.defaults.items() if f"{name}?=" not in self.properties
        }

    @cached_property
    def own(self) -> frozenset[str]:
        """The attributes that the generic form prints as properties, in `<{...}>`."""
        listed = re.sub(r"\??=(?:<[^>]*>| : |\S)+", "", self.properties).split()
        return frozenset((*self.shown, *listed)) - set(self.loose.split())

    @cached_property
    def traits(self) -> frozenset[str]:
        return frozenset(word for word in self.flags.split() if "(" not in word)

    @cached_property
    def effects(self) -> tuple[Effect, ...] | None:
        """The op's own effects on memory; None if they are unknown."""
        found = re.findall(r"(\w+)\(([\w*]*)(@\w+)?\)", self.flags)
        if not found and self.traits.isdisjoint(("pure", "effect-free", "recursive")):
            return None
        return tuple(Effect(*each) for each in found)

    @cached_property
    def constraints(self) -> list[tuple[str, str]]:
        return re.findall(r"(\w+)=(\S+)", self.types)

    def complete(self, attrs: Mapping[str, str]) -> dict[str, Attribute]:
        """These attributes, and the defaults of those that are left out."""
        return self.filled | {name: Attribute(text) for name, text in attrs.items()}

    def sizes_for(self, count: int) -> tuple[int, ...]:
        """How that many operands fall into the groups: those of variable size share the rest."""
        variable = sum(map(bool, self.arities.values()))
        share = max(0, count - len(self.arities) + variable) // (variable or 1)
        return tuple(share if arity else 1 for arity in self.arities.values())


OPS: dict[str, OpDefinition] = {}


def dialect(
    prefix: str, spellings: Mapping[str, AttributeFormat] | None = None
) -> Callable[..., None]:
    """The function that adds a dialect's rows. Several names in one call share the row's shape."""

    def add(
        names: str, template: str | None, flags: str = "", summary: str = "", **rest: Any
    ) -> None:
        gives = "result" in f"{template} {rest.get('types')}" or "$sig" in str(template)
        rest.setdefault("results", int(gives))
        rest["spellings"] = {**(spellings or {}), **rest.get("spellings", {})}
        for name in names.split():
            OPS[f"{prefix}.{name}"] = OpDefinition(
                f"{prefix}.{name}", template, flags, summary, **rest
            )

    return add


def build(
    name: str,
    operands: Sequence[Value] | Mapping[str, Sequence[Value]] = (),
    types: Sequence[str] = (),
    attrs: Mapping[str, str] | None = None,
) -> Op:
    """Make an op that is in no block yet. Its regions are there, and empty."""
    if name not in OPS:
        raise unknown_name("op", name, OPS)
    row = OPS[name]
    if isinstance(operands, Mapping):
        if wrong := set(operands) - set(row.groups):
            raise unknown_name(f"operand group of {name}", wrong.pop(), row.groups)
        sizes = tuple(len(operands.get(group, ())) for group in row.groups)
        operands = [value for group in row.groups for value in operands.get(group, ())]
    elif row.segmented:  # the groups that must be there are filled, and no others
        sizes = tuple(int(not arity) for arity in row.arities.values())
    else:
        sizes = row.sizes_for(len(operands))
    if sum(sizes) != len(operands):
        raise Error(
            f"'{name}' takes its operands in the groups {', '.join(row.groups) or '(none)'}"
        )
    op = Op(row, operands, sizes, [type_named(type) for type in types], row.complete(attrs or {}))
    if "varType" in row.shown and (variable := op.operand("var")):
        op.attrs.setdefault("varType", Attribute(variable.type.pointee))
    for _ in range(row.region_count):
        op.add_region()
    return op
