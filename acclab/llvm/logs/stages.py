"""Makes a run of a log, and warns of all that the log leaves open."""

import warnings

from ...ir import LLVM_22, Error, Module, Op, Source
from ...ir.asm.progress_bar import Progress
from ...ir.cloning import clone
from ...passes.pipeline import Pass, Run, Stage
from ...passes.rewriter import Rewriter
from .dumps import CRASH, Dump, find_dumps, plain_text
from .matching import match
from .op_paths import OpPath, content, find, put, within
from .placing import MODULE_SCOPE, Parsed, Placer
from .visits import Visit, in_pass_order

UNLOGGED = "(not in the log)"  # the stage for what changed between one pass's dumps and the next's


def read_log(source: Source, first: Module | None = None) -> Run:
    """`first` is the IR that the compiler was given. Without it, the first dumps stand for that."""
    source = Source(source.name, plain_text(source.text), source.first_line)
    dumps = list(find_dumps(source))
    if not dumps:
        raise Error(
            f"{source.name} has no `IR Dump` lines; make it with --mlir-print-ir-after-all 2> FILE"
        )
    notes = how_it_ended(source, dumps)
    with Progress("reading the log", lambda: 2 * len(dumps)) as progress:
        log = parse_dumps(dumps, notes, progress)
        placer = Placer(log, first)
        notes += placer.notes
        visits = placer.visits
        if log[-1].dump.scope and log[-1].dump.when == "After":  # it shows more than its own op
            visits.append(Visit("", (), before=log[-1].module))
        fill_in_results(placer, notes)
        start = first or find_input(placer, notes)
        stages = [Stage("input", start, [])]
        for group in in_pass_order(visits):
            progress.reach(len(dumps) + len(dumps) * visits.index(group[0]) // len(visits))
            if has_no_result(group, placer):
                notes.append(
                    f"the log has no dump after {group[0].name}, so the run ends before it"
                )
                break
            add_stages(stages, group)
    for note in dict.fromkeys(notes):
        warnings.warn(note, stacklevel=2)
    passes = [Pass(stage.name, cannot_run) for stage in stages[1:]]
    return Run(passes, LLVM_22, stages, inferred=True)


def cannot_run(rewriter: Rewriter) -> None:
    raise Error(f"{rewriter.pass_name} comes from a log, so acclab cannot run it")


def how_it_ended(source: Source, dumps: list[Dump]) -> list[str]:
    notes = [
        f"{dump.name} failed; its dump shows where it gave up" for dump in dumps if dump.failed
    ]
    if crash := CRASH.search(source.text):
        line = source.first_line + source.text.count("\n", 0, crash.start())
        last = next((dump for dump in dumps[::-1] if dump.source.first_line <= line), dumps[0])
        where = "in" if last.when == "Before" else "at some point after"
        notes.append(f"the compiler crashed {where} {last.name}: see line {line} of {source.name}")
    return notes


def parse_dumps(dumps: list[Dump], notes: list[str], progress: Progress) -> list[Parsed]:
    """As many as can be read. Most dumps repeat an earlier one, so each text is read once."""
    log: list[Parsed] = []
    modules: dict[str, Module] = {}
    all_whole = all(dump.stands_alone for dump in dumps if dump.name)
    for dump in dumps:
        progress.reach(len(log))
        try:
            if dump.source.text not in modules:
                modules[dump.source.text] = dump.parse(all_whole)
            if not dump.is_module and not modules[dump.source.text].children():
                raise Error(f"the dump at line {dump.source.first_line} is empty")
        except Error as error:
            if not log:
                raise
            cause = f"{error.place}: {error.message}" if error.place else error.message
            notes.append(f"the log is read only up to {dump.name or 'the output'}: {cause}")
            break
        log.append(Parsed(dump, modules[dump.source.text]))
    return log


def fill_in_results(placer: Placer, notes: list[str]) -> None:
    """A pass that is never dumped afterwards left what the next dumps begin with."""
    lacking = {visit.name for visit in placer.visits} - placer.dumped_after - {""}
    if not lacking:
        return
    if not placer.dumped_after:
        notes.append("the log has only dumps before passes, so each result is read from the next")
    elif any(visit.before is None for visit in placer.visits):
        notes.append("the log has only some of the dumps, so a stage may hold other passes' edits")
    program = placer.program.copy()
    known = set[OpPath]()
    for visit in reversed(placer.visits):
        if visit.name in lacking and any(within(visit.path, path) for path in known):
            if not visit.path:
                visit.after = program.copy()
            elif part := find(program, visit.path):
                visit.after = clone(part)
        if visit.before:
            program = put(program, visit.path, visit.before)
            known.add(visit.path)
        else:
            known = {path for path in known if not within(visit.path, path)}


def has_no_result(group: list[Visit], placer: Placer) -> bool:
    """With --mlir-print-ir-after-change, a later dump shows that a pass ended and changed nothing."""
    if not placer.dumped_after:
        return any(visit.name and not visit.after for visit in group)
    last = placer.visits[-1]
    return last in group and last.name != "" and not any(visit.after for visit in group)


def find_input(placer: Placer, notes: list[str]) -> Module:
    """Each op as it was first dumped. If that was after a pass, the pass cannot be a stage."""
    program = placer.start.copy()
    seen = set[OpPath]()
    firsts = []
    for visit in placer.visits:
        if not any(within(visit.first_path, path) for path in seen):
            seen.add(visit.first_path)
            firsts.append(visit)
    for visit in firsts + firsts[::-1]:  # once to put new ops in order, and then the earliest last
        op = visit.before or visit.after
        assert op
        program = put(program, visit.path, op)
    unseen = [visit for visit in firsts if not visit.before]
    if names := ", ".join(dict.fromkeys(visit.name for visit in unseen)):
        notes.append(
            f"the log has no dump before {names}, so the input already holds edits from there; "
            "add --mlir-print-ir-before-all, or give load_log the input"
        )
    for visit in unseen:
        if not any(other.path != visit.path and within(other.path, visit.path) for other in firsts):
            placer.visits.remove(visit)
    if placer.is_partial:
        notes.append(
            "the log never shows the whole program, so the run has only the ops that were dumped, "
            f"one of each name; {MODULE_SCOPE} shows all"
        )
    program.number_ops()
    return program


def add_stages(stages: list[Stage], group: list[Visit]) -> None:
    """The stage of one pass; and before it, one for any change that no pass accounts for."""
    surprises = []
    for visit in group:
        held = find(stages[-1].module, visit.path)
        if visit.before and not (held and content(held) == content(visit.before)):
            surprises.append((visit.path, visit.before))
    if surprises:
        stages.append(next_stage(stages[-1].module, UNLOGGED, surprises))
    if name := group[0].name:
        results = [(visit.path, visit.after) for visit in group if visit.after]
        stages.append(next_stage(stages[-1].module, name, results))


def next_stage(last: Module, name: str, parts: list[tuple[OpPath, Op]]) -> Stage:
    module = last.copy()
    for path, op in parts:
        module = put(module, path, op)
    return Stage(name, module, match(last, module, name))
