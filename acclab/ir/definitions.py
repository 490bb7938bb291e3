"""Op definitions. One says all that acclab knows of an op, for the parser, printer and verifier.

`define.py` makes and checks them, and the tables in `dialects/` list them.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .asm.formats import (
    Attr,
    AttributeFormat,
    RegionDirective,
    SameType,
    Series,
    Successor,
    compile_format,
)
from .attributes import Attribute
from .core import Op, Value
from .errors import Error, unknown_name
from .types import type_named

TRAITS = {
    # Effects. An op with no effects listed, and none of these three, may do anything.
    "pure": "has no effects, and is speculatable: safe to run where it would not have run",
    "effect-free": "has no effects, but is not known to be speculatable",
    "recursive": "has the effects of the ops inside it",
    "boxes-by-value": "`*` in its effects leaves out the operands that are descriptors",
    # Speculation
    "speculatable-if-body": "is speculatable if the ops inside it are",
    "division": "is speculatable if its second operand is a constant other than zero",
    "signed": "as a division, it may also overflow if that constant is -1",
    "power": "is speculatable if its base is a constant other than zero, or its exponent is not negative",
    "valid-address": "its result is always the address of something",
    "opaque-view": "LLVM does not look through it to learn whether an address is valid",
    # What it computes
    "constant": "its result is known at compile time",
    "commutative": "the order of its operands does not matter",
    "loop": "has LoopLikeOpInterface",
    "repeats": "runs its region many times, but lacks LoopLikeOpInterface",
    # Structure
    "terminator": "ends a block",
    "isolated": "its regions use no value from outside",
    "no-terminator": "its blocks need no terminator",
    "single-block": "each of its regions has at most one block",
    "needs-body": "its first region may not be empty",
    "more-regions": "may have more regions than its assembly format names",
    "equal-groups": "its operand groups of variable size all have the same size",
    "presumed-types": "its arguments have its operands' types, unless their first use says otherwise",
    "stands-anywhere": "it has a sym_name, and yet need not stand in a symbol table",
    "symbol-table": "the symbols inside it have distinct names",
}
EFFECT = re.compile(r"(\w+)\(([\w*]*)(@\w+)?\)")


class Effect(NamedTuple):
    """Written as `read(memref)`, `alloc(result)`, `write()` or `write(@debug)`."""

    kind: str  # read, write, alloc or free
    on: str  # an operand group, "result", `*` for each operand in memory, or "" for anywhere
    resource: str  # "" for the program's memory; else bookkeeping, such as @debug or @runtime


@dataclass(eq=False)
class OpDefinition:
    """What the ops of one name have in common. The parts of its strings are worked out on demand."""

    name: str
    assembly_format: str | None = None  # see asm/formats.py; None if it has only the generic form
    flags: str = ""  # its TRAITS and its effects
    summary: str = ""

    # Operands, results and attributes
    operands: str = ""  # the groups in their stored order, where that is not the format's
    newer: str = ""  # a last group that LLVM 22 lacks, and that the generic form may leave out
    successor_operands: str = ""  # the groups passed to other blocks, beyond the format's `^name`
    results: int | None = 1  # None for any number
    types: str = ""  # `a=i1`, `a=*b` for b's element type, `a=~integer`, or `result=#attribute`
    properties: str = ""  # inherent attributes beyond the format's; `name=text` has a default
    discardable: str = ""  # attributes in the format that are not inherent
    # For an op that LLVM has changed: the definition that fits its header and its regions' text.
    form: Callable[[str, str], OpDefinition] | None = None

    # Verifying
    implicit: str = ""  # the terminator that custom syntax leaves out
    parents: str = ""  # the ops that it may stand in
    check: Callable[[Op], str | None] | None = None  # what else must hold; returns the complaint

    # Answers that depend on the op at hand
    extra_effects: Callable[[Op], Sequence[str]] | None = None  # kinds of effect on any memory
    speculation_risk: Callable[[Op], str | None] = lambda op: None  # why this one is not safe
    always_runs: Callable[[Op], bool] = lambda op: False  # is the loop sure to have an iteration?

    # Printing
    result_name: Callable[[Op], str | None] = lambda op: None  # what mlir-opt calls its result
    argument_name: Callable[[Op], str | None] = lambda op: None  # and its region's arguments
    shows_end: Callable[[int], bool] = lambda index: False  # is `implicit` printed in that region?
    attribute_formats: Mapping[str, AttributeFormat] = field(default_factory=dict)

    known: bool = True  # False for an op that is only kept as it was read

    @cached_property
    def syntax(self) -> Series:
        return compile_format(self.assembly_format or "", self.attribute_formats)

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
    def successor_groups(self) -> list[str]:
        """The groups whose operands become the arguments of the blocks that the op jumps to."""
        named = [each.name for each in self.syntax.walk() if isinstance(each, Successor)]
        return named + self.successor_operands.split()

    @cached_property
    def region_count(self) -> int:
        return sum(isinstance(each, RegionDirective) for each in self.syntax.walk())

    @cached_property
    def same_types(self) -> list[Sequence[str]]:
        """Each set of groups for which the assembly format states one type."""
        return [each.names for each in self.syntax.walk() if isinstance(each, SameType)]

    @cached_property
    def shown(self) -> frozenset[str]:
        return frozenset(self.syntax.attrs)

    @cached_property
    def required(self) -> list[str]:
        """The attributes that the assembly format cannot do without."""
        return [each.name for each in self.syntax.directives if isinstance(each, Attr)]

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
    def inherent(self) -> frozenset[str]:
        """The attributes that the generic form prints as properties, in `<{...}>`."""
        listed = re.sub(r"\??=(?:<[^>]*>| : |\S)+", "", self.properties).split()
        return frozenset((*self.shown, *listed)) - set(self.discardable.split())

    @cached_property
    def traits(self) -> frozenset[str]:
        return frozenset(word for word in self.flags.split() if "(" not in word)

    @cached_property
    def effects(self) -> tuple[Effect, ...] | None:
        """The op's own effects on memory; None if they are unknown."""
        found = EFFECT.findall(self.flags)
        if not found and self.traits.isdisjoint(("pure", "effect-free", "recursive")):
            return None
        return tuple(Effect(*each) for each in found)

    @cached_property
    def constraints(self) -> list[tuple[str, str]]:
        return re.findall(r"(\w+)=(\S+)", self.types)

    def has_group(self, name: str) -> bool:
        """The assembly format is compiled only if it does not plainly say `%name`."""
        plain = re.findall(r"%(\w+)", self.assembly_format or "")
        return (name in plain and not self.operands) or name in self.groups

    def refuse_unknown_group(self, name: str) -> None:
        """Any op may be asked for a group that some kind of op has. Another name is a typo."""
        if name in _GROUP_NAMES:
            return
        # Few formats get compiled if those that mention the name are asked first.
        likely = [d for d in OPS.values() if str(name) in f"{d.assembly_format} {d.operands}"]
        if not any(each.has_group(name) for each in (*likely, *OPS.values())):
            raise self.unknown_group(name)
        _GROUP_NAMES.add(name)

    def unknown_group(self, name: str) -> Error:
        if not self.groups:
            return Error(f"unknown operand group '{name}'; {self.name} has no groups")
        return unknown_name(f"operand group of {self.name}", str(name), self.groups)

    def complete(self, attrs: Mapping[str, str]) -> dict[str, Attribute]:
        """These attributes, and the defaults of those that are left out."""
        return self.filled | {name: Attribute(text) for name, text in attrs.items()}

    def sizes_for(self, count: int) -> tuple[int, ...]:
        """How that many operands fall into the groups: those of variable size share the rest."""
        variable = sum(map(bool, self.arities.values()))
        share = max(0, count - len(self.arities) + variable) // (variable or 1)
        return tuple(share if arity else 1 for arity in self.arities.values())


OPS: dict[str, OpDefinition] = {}
_GROUP_NAMES: set[str] = set()  # those that some op was found to have


def build(
    name: str,
    operands: Sequence[Value] | Mapping[str, Sequence[Value]] = (),
    types: Sequence[str] = (),
    attrs: Mapping[str, str] | None = None,
) -> Op:
    """Make an op that is in no block yet. Its regions are there, and empty."""
    if name not in OPS:
        raise unknown_name("op", name, OPS)
    definition = OPS[name]
    if isinstance(operands, Mapping):
        if wrong := set(operands) - set(definition.groups):
            raise definition.unknown_group(wrong.pop())
        sizes = tuple(len(operands.get(group, ())) for group in definition.groups)
        operands = [value for group in definition.groups for value in operands.get(group, ())]
    elif definition.segmented:  # the groups that must be there are filled, and no others
        sizes = tuple(int(not arity) for arity in definition.arities.values())
    else:
        sizes = definition.sizes_for(len(operands))
    if sum(sizes) != len(operands):
        raise Error(
            f"'{name}' takes its operands in the groups {', '.join(definition.groups) or '(none)'}"
        )
    op = Op(
        definition,
        operands,
        sizes,
        [type_named(type) for type in types],
        definition.complete(attrs or {}),
    )
    if "varType" in definition.shown and (variable := op.operand("var")):
        op.attrs.setdefault("varType", Attribute(variable.type.pointee))
    for _ in range(definition.region_count):
        op.add_region()
    return op
