"""Turns text into ops: reads each op by its definition, and ties names to values and blocks."""

import re
import warnings
from typing import NamedTuple

from ..core import Block, Op, Region, Value
from ..definitions import build
from ..errors import Error, Place, Source, shorten
from ..garbage import gc_paused
from ..locations import Location
from ..module import Module
from ..text import STRING, VALUE, Malformed, quote
from ..types import UNKNOWN, Type
from ..verifier import verify
from .forms import Reading, read_op
from .lexer import BlockText, OpText, RegionText, outline
from .printer import UNKNOWN_CLAUSE, Writer
from .progress_bar import Progress
from .reader import Argument, Mention, Reader
from .resources import metadata_start, read_resources
from .scanner import KEPT_ALIAS, Scanner, SourceText
from .unknown import misspelt_op

_VALUES = re.compile(f"({VALUE})")
_LOCATION_ALIAS = re.compile(r" loc\(#[\w$-]+\)")


class UnknownOpWarning(UserWarning):
    pass


class _Scope(NamedTuple):
    """The names that one region defines."""

    values: list[tuple[str, Value | None]]  # each with the value that it hides
    blocks: dict[str, Block]
    jumps: list[tuple[Op, list[Mention]]]


class _TrialWriter(Writer):
    """Prints an op only to see that it can. To label a block, it would have to label all."""

    def label(self, block: Block) -> str:
        return "^bb"


class Parser:
    def __init__(self, document: SourceText, progress: Progress) -> None:
        self.document, self.source, self.progress = document, document.source, progress
        self.values: dict[str, Value] = {}
        self.outside: set[Value] = set()  # visible values that an isolated region may name anew
        self.awaited: dict[str, tuple[Value, int]] = {}  # used, and not yet defined
        self.scope = _Scope([], {}, [])
        self.readings: dict[tuple[str, ...], Reading] = {}
        self.unknown: dict[str, Place] = {}
        self.printable: set[tuple[object, ...]] = set()
        self.count = 0

    def fail(self, message: str, at: int) -> Error:
        return Error(message, Place(self.source, at))

    def module(self) -> Module:
        """The text's module; if it has none of its own, one made around its ops."""
        texts = outline(self.document)
        if len(texts) == 1 and texts[0].name in ("module", "builtin.module", '"builtin.module"'):
            root = self.op(texts[0], Block())
        else:
            root, self.count = build("builtin.module"), 1
            root.loc = Location(f"{quote(self.source.name)}:0:0")
            self.region(root.regions[0], RegionText(0, 0, [BlockText(None, texts)], 0), [])
        self.expect_all_defined()
        module = Module(root.definition, (), (), (), root.attrs)
        module.id, module.next_id, module.place, module.loc = 0, self.count, root.place, root.loc
        module.regions = root.regions
        for region in module.regions:
            region.op = module
        module.title, module.aliases = self.source.name, {}
        for name, (start, end) in self.document.aliases.items():
            if self.document.kept.match(self.document.text, start):
                module.aliases[name] = Scanner(self.document, start, end).attribute()
        return module

    def op(self, text: OpText, block: Block) -> Op:
        # Most ops differ from an earlier one only in the names of their operands. What was read
        # there holds here too, which spares most of the work.
        source = "" if text.regions else self.document.text[text.start : text.end]
        loc_at = source.rfind(" loc(#")
        if has_loc := loc_at > 0 and _LOCATION_ALIAS.fullmatch(source, loc_at):
            source = source[:loc_at]
        parts = _VALUES.split(source)
        key, names = tuple(parts[::2]), parts[1::2]
        reading = self.readings.get(key)
        operands = reading and self.plain_operands(reading, names)
        if reading and operands is not None:
            op = self.add_op(reading, operands, text, block)
            op.loc = None
            if has_loc:
                op.loc = Scanner(self.document, text.start + loc_at, text.end).location()
        else:
            reading = read_op(self.document, text, self.values)
            operands = [self.use(mention, type) for mention, _, type in reading.operands]
            op = self.add_op(reading, operands, text, block)
            self.finish(op, reading, text)
            if reading.reusable and len(names) == len(operands) and (has_loc or not reading.loc):
                self.readings[key] = reading
        if text.results or op.results:
            self.name_results(op, text)
        return op

    def plain_operands(self, reading: Reading, names: list[str]) -> list[Value] | None:
        """The values of these names, if all are defined by now and have the types that were read."""
        operands = []
        for _, position, type in reading.operands:
            value = self.values.get(names[position])
            if value is None or (type is not None and value.type != type):
                return None
            operands.append(value)
        return operands

    def add_op(self, reading: Reading, operands: list[Value], text: OpText, block: Block) -> Op:
        op = Op(reading.definition, operands, reading.sizes, reading.results, reading.attrs.copy())
        op.id, op.place, op.loc = self.count, Place(self.source, text.start), reading.loc
        self.count += 1
        return block.insert(op)

    def finish(self, op: Op, reading: Reading, text: OpText) -> None:
        if not op.definition.known:
            self.note_unknown(op, text)
        if reading.successors:
            self.scope.jumps.append((op, reading.successors))
        isolated = op.has("isolated")
        if isolated:
            outer = self.outside, self.awaited
            self.outside, self.awaited = set(self.values.values()), {}
        for index in range(reading.region_count):
            region = op.add_region()
            if index in reading.regions:
                self.region(region, *reading.regions[index], custom=reading.custom)
        if isolated:
            self.expect_all_defined()
            self.outside, self.awaited = outer
        if not reading.successors:
            self.check_printable(op)

    def check_printable(self, op: Op) -> None:
        """The generic form and `{...}` can state attributes that the op's syntax has no place for."""
        if not op.successors:
            if (shape := _shape(op)) in self.printable:
                return
            self.printable.add(shape)
        missing = next((name for name in op.definition.required if name not in op.attrs), None)
        try:
            if missing:
                raise KeyError(missing)
            if op.definition.known:
                _TrialWriter().op(op)
        except KeyError as error:
            raise op.error(f"needs the attribute {error}") from None
        except (ValueError, IndexError, StopIteration) as error:
            detail = f": {shorten(str(error))}" if isinstance(error, Malformed) else ""
            raise op.error(
                f"has attributes, operands or regions that do not fit together{detail}"
            ) from None

    def note_unknown(self, op: Op, text: OpText) -> None:
        name = op.name
        if name.endswith(UNKNOWN_CLAUSE):
            why = op.definition.summary or "has more groups of operands than acclab knows"
            name = f"{name.removesuffix(UNKNOWN_CLAUSE)} ({why})"
        elif name not in self.unknown and text.name[0] != '"':
            if meant := misspelt_op(name):
                raise self.fail(f"unknown op '{name}'; did you mean '{meant}'?", text.start)
            if "." not in name:
                raise self.fail(f"unknown op '{name}'; a name begins with its dialect", text.start)
        self.unknown.setdefault(name, Place(self.source, text.start))

    def region(
        self, region: Region, text: RegionText, bound: list[Argument], custom: bool = False
    ) -> None:
        outer, self.scope = self.scope, _Scope([], {}, [])
        definition, blocks = region.op.definition, text.blocks
        self.progress.reach(text.start)
        if not blocks and (
            bound or (custom and (definition.implicit or "no-terminator" in definition.traits))
        ):
            blocks = [BlockText(None, [])]
        for block_text in blocks:
            block = region.add_block()
            if block_text.label:
                if bound:
                    raise self.fail(
                        "the op has named this block's arguments already", block_text.label[0]
                    )
                bound = self.label(block, *block_text.label)
            for name, type, loc in bound:
                self.define(name.name, arg := block.add_arg(type, name.name), name.at)
                arg.loc = loc or Place(self.source, name.at)
            bound = []
            for each in block_text.ops:
                self.op(each, block)
        if custom and definition.implicit and blocks and not (block.last and _may_end(block.last)):
            end = block.insert(build(definition.implicit))
            end.id, end.place, end.loc = self.count, region.op.place, region.op.loc
            self.count += 1
        for op, mentions in self.scope.jumps:
            for mention in mentions:
                if mention.name not in self.scope.blocks:
                    raise self.fail(f"there is no block {mention.name} in this region", mention.at)
                op.successors.append(self.scope.blocks[mention.name])
            self.check_printable(op)
        for key, hidden in self.scope.values:
            del self.values[key]
            if hidden:
                self.values[key] = hidden
        self.scope = outer

    def label(self, block: Block, start: int, end: int) -> list[Argument]:
        reader = Reader(self.document, OpText(None, "", start, end))
        block.name = reader.need(r"\^[\w$.-]+", "a label")
        if self.scope.blocks.setdefault(block.name, block) is not block:
            raise self.fail(f"the block {block.name} is defined twice", start)
        return reader.enclosed("()", reader.argument) if reader.sees(r"\(") else []

    # Names of values

    def name_results(self, op: Op, text: OpText) -> None:
        written = text.results or ""
        names = _result_names(written) if written else []
        if not op.definition.known and op.definition.assembly_format is not None and not op.results:
            op.results = [Value(UNKNOWN, op) for _ in names]
        if not written:  # MLIR lets results that nothing uses go unnamed
            names = _result_names(f"%unused{op.id}:{len(op.results)}")
        if len(names) != len(op.results):
            raise op.error(f"has {len(op.results)} results, and {len(names)} are named")
        at = self.document.text.rfind(written, 0, text.start)
        for index, result in enumerate(op.results):
            result.name = names[index]
            self.define(result.name, result, at)

    def define(self, name: str, value: Value, at: int) -> None:
        hidden = self.values.get(name)
        if hidden and hidden not in self.outside:
            raise self.fail(f"{name} is defined twice; a value is set once and never changes", at)
        self.values[name] = value
        self.scope.values.append((name, hidden))
        if self.awaited:
            for variant in (name, f"{name}#0", name.removesuffix("#0")):
                if variant in self.awaited:
                    stand_in, at = self.awaited.pop(variant)
                    stand_in.replace_with(self.use(Mention(name, at), stand_in.type))

    def use(self, mention: Mention, type: Type | None) -> Value:
        name, values = mention.name, self.values
        value = values.get(name) or values.get(f"{name}#0") or values.get(name.removesuffix("#0"))
        if value is None:
            value = self.awaited.setdefault(name, (Value(UNKNOWN, Block(), name), mention.at))[0]
        if type is not None and type != UNKNOWN and type != value.type:
            if value.type != UNKNOWN and not _only_presumed(value):
                problem = (
                    f"{name} has type {shorten(value.type)}, but is used here as {shorten(type)}"
                )
                raise self.fail(problem, mention.at)
            value.type = type
        return value

    def expect_all_defined(self) -> None:
        for name, (stand_in, at) in self.awaited.items():
            hint = "if this is a fragment, put it in a func.func that takes it as an argument"
            if not all(
                op.definition.known for user in stand_in.uses for op in (user, *user.ancestors())
            ):
                hint = "if an op unknown to acclab defines it, print the IR with --mlir-print-op-generic"
            raise self.fail(f"{name} is used but never defined; {hint}", at)


def _shape(op: Op) -> tuple[object, ...]:
    """All that decides whether an op can be printed. What its strings say makes no difference."""
    attrs = [name if value[:1] == '"' else (name, value) for name, value in op.attrs.items()]
    types = [value.type for value in op.operands + op.results]
    regions = [
        tuple((block.first is None, *[arg.type for arg in block.args]) for block in region.blocks)
        for region in op.regions
    ]
    return op.definition, op.sizes, len(op.results), tuple(attrs), tuple(types), tuple(regions)


def _result_names(written: str) -> list[str]:
    """`%a, %b:2` names %a, %b#0 and %b#1."""
    if ":" not in written and "," not in written:
        return [written]
    names = []
    for name, count in re.findall(r"(%[\w$.-]+)(?:\s*:\s*(\d+))?", written):
        size = min(int(count[:9] or 1), 2**16)
        names += [name] if size == 1 else [f"{name}#{index}" for index in range(size)]
    return names


def _only_presumed(value: Value) -> bool:
    """Is this an argument whose type was only a guess, and which nothing has used yet?"""
    owner = value.block.parent
    return not value.op and not value.uses and owner is not None and owner.has("presumed-types")


def _may_end(op: Op) -> bool:
    return op.has("terminator") or (not op.definition.known and op.name.endswith("yield"))


def parse_source(
    source: Source, kept_aliases: re.Pattern[str] = KEPT_ALIAS, is_fragment: bool = False
) -> Module:
    """Read and verify a module. Warns once, if there are ops that acclab does not know."""
    text = source.text
    if "//" in text:
        text = re.sub(rf"({STRING}?)|//.*", lambda m: m[1] or " " * len(m[0]), text)
    end = metadata_start(text)
    try:
        with gc_paused(), Progress("reading", lambda: len(text)) as progress:
            parser = Parser(SourceText(source, text[:end], kept_aliases), progress)
            module = parser.module()
            module.resources = read_resources(Scanner(SourceText(source, text), end, len(text)))
    except Malformed as error:
        raise Error(str(error), Place(source, error.offset)) from None
    verify(module, is_fragment)
    if parser.unknown:
        first = next(iter(parser.unknown.values()))
        message = (
            f"unknown ops are kept as they are, and no pass moves them: {', '.join(parser.unknown)}"
        )
        warnings.warn_explicit(message, UnknownOpWarning, source.name, first.position[0])
    return module
