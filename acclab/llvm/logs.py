"""Reads the log of `--mlir-print-ir-after-all` as a run, so that any LLVM pass can be looked at.

A log has only the IR after each pass. Which op of one stage is which of the next is inferred, from
locations and structure, and so are the edits. Their reasons are not known.
"""

import re
import warnings
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from itertools import count

from ..ir import LLVM_22, Error, Module, Op, Source, header, parse_source
from ..ir.asm.progress import Progress
from ..passes.pipeline import Pass, Run, Stage
from ..passes.remarks import Action, Reason, Remark, make_remark
from ..passes.rewriter import Rewriter
from ..passes.value_names import defined_by, scope_of

BANNER = re.compile(
    r"(?m)^// -----// IR Dump (Before|After) (\S+)(?: Failed)?(?: \(([^)]*)\))?.* //----- //$"
)
DIAGNOSTIC = re.compile(r"(?m)^\S.*\b(?:warning|error|remark|note): .*")
WHOLE_MODULE = re.compile(r'(?m)^(?:module|"builtin\.module")')
WHY = "inferred from the log"


def is_log(text: str) -> bool:
    return BANNER.search(text) is not None


def read_log(source: Source, first: Module | None = None) -> Run:
    """`first` is the IR that the compiler was given. Without it, the first dump stands for that."""
    stages = [Stage("input", first, [])] if first else []
    with Progress("reading the log", lambda: len(source.text)) as progress:
        for name, dumps in steps(source):
            progress.reach(dumps[0][0])
            try:
                module = assemble(
                    [part for _, part in dumps], stages[-1].module if stages else None
                )
            except Error as error:
                if not stages:
                    raise
                warnings.warn(
                    f"the log is read only up to {name}: {error.place}: {error.message}",
                    stacklevel=2,
                )
                break
            if not stages:
                stages.append(Stage("input", module, []))
            elif name:
                stages.append(Stage(name, module, match(stages[-1].module, module, name)))
    if not stages:
        raise Error(
            f"{source.name} has no `IR Dump` lines; make it with --mlir-print-ir-after-all 2> FILE"
        )
    return Run(
        [Pass(stage.name, cannot_run) for stage in stages[1:]], LLVM_22, stages, inferred=True
    )


def cannot_run(rewriter: Rewriter) -> None:
    raise Error(f"{rewriter.pass_name} comes from a log, so acclab cannot run it")


def steps(source: Source) -> list[tuple[str, list[tuple[int, Source]]]]:
    """Each pass with its dumps. A pass on functions has one for each, mixed with its neighbours'."""
    banners = list(BANNER.finditer(source.text))
    found: list[tuple[str, list[tuple[int, Source]]]] = []
    nested: dict[tuple[str, int], list[tuple[int, Source]]] = {}
    times: dict[tuple[str, str], int] = defaultdict(int)
    line, counted = source.first_line, 0
    for banner, end in zip(
        banners, [*(b.start() for b in banners[1:]), len(source.text)], strict=False
    ):
        line, counted = line + source.text.count("\n", counted, banner.end()), banner.end()
        text = source.text[banner.end() : end]
        text = text[: noise.start()] if (noise := DIAGNOSTIC.search(text)) else text
        name, dump = banner[3] or banner[2], (banner.start(), Source(source.name, text, line))
        if banner[1] == "Before":  # it repeats the last dump, unless it is the first
            if any(each for each, _ in found):
                continue
            name = ""
        if WHOLE_MODULE.search(text):
            found.append((name, [dump]))
            nested, times = {}, defaultdict(int)
            continue
        symbol = re.search(r'@[\w$.]+|sym_name = "[^"]*"|$', text)
        times[key := (name, symbol[0] if symbol else "")] += 1
        if (name, times[key]) not in nested:
            found.append((name, nested.setdefault((name, times[key]), [])))
        nested[name, times[key]].append(dump)
    return found


def assemble(dumps: list[Source], last: Module | None) -> Module:
    """A dump of a module stands by itself. Dumps of functions replace those of the last module."""
    with warnings.catch_warnings(action="ignore"):  # late stages are full of ops that acclab lacks
        parts = [parse_source(dump) for dump in dumps]
    if WHOLE_MODULE.search(dumps[0].text):
        return parts[0]
    module = last.copy() if last else parts.pop(0)
    held = {op.symbol: op for op in module.children()}
    for op in (op for part in parts for op in part.children()):
        module.body.insert(op, old := held.get(op.symbol))
        if old:
            old.erase()
    module.number_ops()
    return module


# Matching


def structure(module: Module) -> dict[Op, int]:
    """For each op, a hash of what it is and of all that its operands are made from."""
    hashes: dict[Op, int] = {}
    for op in module.walk():
        sources = (hashes.get(v.op, 0) if v.op else v.block.args.index(v) for v in op.operands)
        hashes[op] = hash((look(op), *sources))
    return hashes


def look(op: Op) -> Hashable:
    return op.name, op.loc, frozenset(op.attrs.items()), tuple(result.type for result in op.results)


def match(old: Module, new: Module, name: str) -> list[Remark]:
    """Give the ops of `new` the ids and value names of their counterparts. Returns the edits."""
    hashes = structure(old) | structure(new)
    partner: dict[Op, Op] = {new: old}

    def home(op: Op) -> Hashable:
        return tuple(outer.name for outer in op.ancestors())

    # From the surest sign of being the same op to the weakest; equals are paired in their order.
    signs: list[Callable[[Op], Hashable]] = [
        lambda op: op.symbol or (hashes[op], home(op)),
        lambda op: (look(op), home(op)),
        lambda op: hashes[op],
        look,
        lambda op: (op.name, op.loc, home(op)) if op.loc or op.regions else op,
    ]
    for sign in signs:
        taken, waiting = set(partner.values()), defaultdict[Hashable, deque[Op]](deque)
        for op in old.walk():
            if op not in taken:
                waiting[scope_of(op).symbol, sign(op)].append(op)
        for op in new.walk():
            if op not in partner and (equals := waiting.get((scope_of(op).symbol, sign(op)))):
                partner[op] = equals.popleft()

    ids, models = (
        count(old.next_id),
        {(scope_of(op).symbol, look(op)): op for op in old.walk() if op.results},
    )
    for op in new.walk():
        op.id = partner[op].id if op in partner else next(ids)
        model = None if op in partner else models.get((scope_of(op).symbol, look(op)))
        op.origin = partner[op].origin if op in partner else model.id if model else None
    new.next_id, new.title, new.fortran = next(ids), old.title, old.fortran
    new.sources = old.sources
    rename(new, partner)
    why = Reason("from-log", WHY)
    return [
        make_remark("Passed", action, name, op, outcome, why, other)
        for op, action, outcome, other in edits(old, new, partner)
    ]


def rename(new: Module, partner: dict[Op, Op]) -> None:
    """LLVM numbers values afresh in each dump. With the old names, only what changed looks changed."""
    for op in new.walk():
        values, before = defined_by(op), defined_by(partner[op]) if op in partner else []
        same = len(values) == len(before) and len(op.results) == len(partner.get(op, op).results)
        for index, value in enumerate(values):
            suffix = f"#{index}" * (len(op.results) > 1) if value.op else f"_{index}"
            value.name = before[index].name if same else f"%n{op.id}{suffix}"


def edits(
    old: Module, new: Module, partner: dict[Op, Op]
) -> Iterator[tuple[Op, Action, str, int | None]]:
    for op in new.walk()[1:]:
        was, around = partner.get(op), op.parent or new
        if was is None and op.origin is not None:
            yield op, "cloned", f"cloned into {around.name}", op.origin
        elif was is None:
            yield op, "created", "created", None
        elif was.parent and was.parent.id != around.id:
            yield op, "moved", f"moved from {was.parent.name} to {around.name}", None
        elif header(was) != header(op):
            yield op, "changed", "changed", None
    kept = set(partner.values())
    yield from ((op, "erased", "erased", None) for op in old.walk() if op not in kept)
