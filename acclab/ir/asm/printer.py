"""Prints IR as mlir-opt does, in custom or generic form."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from ..attributes import array, dictionary
from ..core import Block, Op, Region, Value
from ..errors import Place
from ..locations import Location, LocationAliases, location_of
from ..types import UNKNOWN, function_type
from .naming import number_values
from .progress_bar import Progress
from .resources import resources_text

REGION = "\0"  # stands for a region in the text of one op
# Ends the name of an op that has a clause unknown to acclab, so that no pass takes it for the op
# that it knows. It is not printed.
UNKNOWN_CLAUSE = "?"
DEFAULT_DIALECT = {"func.func": "func.", "builtin.module": "builtin."}
BLANK = re.compile(r"\x00(\d+)\x00")  # stands for a value, by its position
ALIAS = re.compile(r"#[\w$-]+")


class Writer:
    """What the directives of an assembly format write with."""

    def __init__(self, names: Mapping[Value, str] | None = None) -> None:
        self.name = names.__getitem__ if names is not None else repr
        self.labels: dict[Block, str] = {}
        self.regions: list[tuple[Region, bool]] = []
        self.locations: LocationAliases | None = None
        self.indent = ""
        self.newer = False  # print the syntax of newer LLVM

    def values(self, values: Iterable[Value]) -> str:
        return ", ".join(map(self.name, values))

    def type(self, text: str) -> str:
        return text

    def attribute(self, text: str) -> str:
        return text

    def types(self, values: Iterable[Value]) -> str:
        return self.type(", ".join([value.type for value in values]))

    def typed(self, values: Sequence[Value]) -> str:
        return f"{self.values(values)} : {self.types(values)}" if values else ""

    def argument(self, arg: Value, attrs: str = "") -> str:
        loc = self.locations.of_argument(_location(arg)) if self.locations else ""
        return f"{self.name(arg)}: {self.type(arg.type)}{attrs}{loc}"

    def dictionary(self, attrs: Mapping[str, str], keyword: str = "") -> str:
        if not attrs:
            return ""
        return f" {keyword} {dictionary(attrs)}" if keyword else f" {dictionary(attrs)}"

    def label(self, block: Block) -> str:
        if block not in self.labels and block.region:
            blocks = block.region.blocks
            names = [each.name or f"^bb{index}" for index, each in enumerate(blocks)]
            if self.name is not repr or len(set(names)) < len(names):
                names = [f"^bb{index}" for index in range(len(blocks))]
            self.labels.update(zip(blocks, names, strict=True))
        return self.labels[block]

    def successor(self, block: Block, passed: Sequence[Value]) -> str:
        return self.label(block) + (f"({self.typed(passed)})" if passed else "")

    def region(self, region: Region, label: bool = True) -> str:
        self.regions.append((region, label))
        return REGION

    def op(self, op: Op, generic: bool = False) -> str:
        """The text of one op, with `REGION` where each region goes."""
        text = self._generic(op) if is_generic(op, generic) else _short_name(op) + self.custom(op)
        if len(op.results) == 1:
            return f"{self.name(op.results[0])} = {text}"
        packs: dict[str, int] = {}
        for result in op.results:
            stem = self.name(result).partition("#")[0]
            packs[stem] = packs.get(stem, 0) + 1
        results = ", ".join(
            stem if count == 1 else f"{stem}:{count}" for stem, count in packs.items()
        )
        return f"{results} = {text}" if results else text

    def custom(self, op: Op) -> str:
        """What follows the op's name."""
        return op.definition.syntax.write(op, self)

    def _generic(self, op: Op) -> str:
        inherent = {
            name: value for name, value in op.attrs.items() if name in op.definition.inherent
        }
        if op.definition.segmented:
            inherent["operandSegmentSizes"] = array(
                op.sizes[: -1 if op.definition.newer and not op.sizes[-1] else None], "i32"
            )
        text = f'"{op.name.removesuffix(UNKNOWN_CLAUSE)}"({self.values(op.operands)})'
        if op.successors:
            text += f"[{', '.join(map(self.label, op.successors))}]"
        if properties := self.dictionary(inherent):
            text += f" <{properties[1:]}>"
        if op.regions:
            text += f" ({', '.join(self.region(region) for region in op.regions)})"
        text += self.dictionary(
            {name: value for name, value in op.attrs.items() if name not in inherent}
        )
        types = [value.type for value in op.operands], [value.type for value in op.results]
        if UNKNOWN in types[0]:
            raise op.error("uses a result of an unknown op, whose type the generic form would need")
        return f"{text} : {self.type(function_type(*types))}"


class ReusingWriter(Writer):
    """Most ops differ from an earlier one only in the names of their operands, and reuse its text."""

    def __init__(self, names: Mapping[Value, str] | None = None) -> None:
        super().__init__(names)
        self.patterns: dict[tuple[object, ...], str] = {}  # with {0}, {1}, ... for the values

    def custom(self, op: Op) -> str:
        if op.regions or op.successors or not op.definition.known:
            return super().custom(op)
        values = op.operands + op.results
        types = [value.type for value in values]
        repeats = None if len(set(values)) == len(values) else tuple(map(values.index, values))
        key = (op.definition, op.sizes, repeats, self.indent, *types, *op.attrs.items())
        if (pattern := self.patterns.get(key)) is None:
            writer = Writer({value: f"\0{index}\0" for index, value in enumerate(values)})
            writer.indent, writer.newer = self.indent, self.newer
            text = writer.custom(op).replace("{", "{{").replace("}", "}}")
            pattern = self.patterns[key] = BLANK.sub(lambda blank: f"{{{blank[1]}}}", text)
        return pattern.format(*map(self.name, values))


class BriefWriter(Writer):
    """Leaves out types and attribute dictionaries."""

    def type(self, text: str) -> str:
        return "\1"

    def attribute(self, text: str) -> str:
        return re.sub(r"^([-\w.+]+) : \w+$", r"\1", text)

    def dictionary(self, attrs: Mapping[str, str], keyword: str = "") -> str:
        return ""


def is_generic(op: Op, wanted: bool) -> bool:
    """An unknown op can only be printed in the form in which it was read."""
    return op.definition.assembly_format is None or (wanted and op.definition.known)


def _short_name(op: Op) -> str:
    """Directly inside a function `func.` is left out, as is `builtin.` inside a module."""
    if not op.definition.known:
        return op.name.removesuffix(UNKNOWN_CLAUSE)
    if op.name.startswith(("func.", "builtin.")):
        parent = op.parent.name.removesuffix(UNKNOWN_CLAUSE) if op.parent else "builtin.module"
        return op.name.removeprefix(DEFAULT_DIALECT.get(parent, ""))
    return op.name


def _location(subject: Op | Value) -> Location:
    if isinstance(subject, Op):
        return location_of(subject.loc, subject.place)
    if isinstance(subject.loc, Place):
        return location_of(None, subject.loc)
    return location_of(subject.loc, None)


class Printer:
    def __init__(
        self, root: Op, generic: bool, renumber: bool, locations: bool, newer: bool = False
    ) -> None:
        self.generic, self.lines = generic, list[tuple[str, Op]]()
        self.writer = ReusingWriter(number_values(root, generic) if renumber else None)
        self.writer.newer = newer
        if locations:
            self.writer.locations = LocationAliases()
        with Progress("printing", lambda: len(root.walk())) as self.progress:
            if self.writer.locations:
                self._op(root, "")
                self.writer.locations.assign_names()
                self.lines.clear()
            self._op(root, "")

    def _op(self, op: Op, indent: str) -> None:
        writer = self.writer
        writer.indent = indent
        loc = writer.locations.of_op(_location(op)) if writer.locations else ""
        text = indent + writer.op(op, self.generic) + loc
        if writer.regions:
            self.progress.reach(len(self.lines))
            regions, writer.regions = writer.regions, []
            text, *rest = text.split(REGION)
            for (region, label), following in zip(regions, rest, strict=True):
                self.lines.append((text + "{", op))
                self._region(region, label, indent)
                text = indent + "}" + following
        self.lines.append((text, op))

    def _region(self, region: Region, label: bool, indent: str) -> None:
        writer, owner = self.writer, region.op
        before: dict[Block, list[Block]] = {block: [] for block in region.blocks}
        for block in region.blocks:
            for successor in block.successors:
                before[successor].append(block)
        for index, block in enumerate(region.blocks):
            if index or (
                label and (block.args or (not block.first and is_generic(owner, self.generic)))
            ):
                args = f"({', '.join(map(writer.argument, block.args))})" if block.args else ""
                names = [writer.label(each) for each in before[block]]
                count = {0: "no predecessors", 1: "pred: "}.get(len(names), f"{len(names)} preds: ")
                comment = f"  // {count}{', '.join(names)}" if index else ""
                self.lines.append((f"{indent}{writer.label(block)}{args}:{comment}", owner))
            for op in self._shown(block):
                self._op(op, indent + "  ")

    def _shown(self, block: Block) -> list[Op]:
        """A block's ops, without a terminator that custom syntax takes for granted."""
        ops, last, owner = list(block), block.last, block.parent
        implied = (
            last
            and owner
            and last.name == owner.definition.implicit
            and not (last.operands or last.attrs)
        )
        if implied and (region := block.region):
            implied = not region.op.definition.shows_end(region.op.regions.index(region))
        return ops[:-1] if implied and not self.generic else ops


def print_lines(op: Op, newer: bool = False) -> list[tuple[str, Op]]:
    """Each line of the op's text, with the op that it belongs to."""
    printed = Printer(op, False, False, False, newer).lines
    return [(line, owner) for text, owner in printed for line in text.split("\n")]


def print_ir(
    op: Op,
    generic: bool = False,
    renumber: bool = False,
    locations: bool = False,
    newer: bool = False,
) -> str:
    """The op's text. Values keep the names that they were read with, unless `renumber` is set."""
    printer = Printer(op, generic, renumber, locations, newer)
    text = "\n".join([line for line, _ in printer.lines])
    above = _used_aliases(text, getattr(op, "aliases", {}))
    below = {}
    if named := printer.writer.locations:
        above |= named.definitions(True)
        below = named.definitions(False)
    text = "\n".join([*_definitions(_by_depth(above)), text, *_definitions(below)])
    if resources := getattr(op, "resources", None):
        text += resources_text(resources, text)
    return text


def _definitions(aliases: dict[str, str]) -> list[str]:
    return [f"{name} = {value}" for name, value in aliases.items()]


def _used_aliases(text: str, aliases: dict[str, str]) -> dict[str, str]:
    used = set(ALIAS.findall(text)) if aliases else set()
    for name, value in reversed(aliases.items()):
        used.update(ALIAS.findall(value) if name in used else ())
    return {name: value for name, value in aliases.items() if name in used}


def _by_depth(aliases: dict[str, str]) -> dict[str, str]:
    """MLIR defines first the aliases that name no others, then those that name only these, ..."""
    depth: dict[str, int] = {}
    for name, value in aliases.items():
        depth[name] = 1 + max((depth.get(inner, 0) for inner in ALIAS.findall(value)), default=0)
    return dict(
        sorted(aliases.items(), key=lambda item: (depth[item[0]], item[0].rstrip("0123456789")))
    )


def header(op: Op, brief: bool = False) -> str:
    """The op on one line, without its regions. If `brief`, without types and attributes too."""
    text = (BriefWriter() if brief else Writer()).op(op)
    if brief:
        text = text.partition(REGION)[0]
        text = re.sub(r"(?:\s*(?::|->|\bto|,))?\s*(?:\(\1\)|\1)".replace(r"\1", "\1"), "", text)
    return (
        re.sub(r"\s+", " ", text.replace(REGION, "{...}"))
        .strip()
        .removesuffix(" {...}")
        .removesuffix(" (")
    )
