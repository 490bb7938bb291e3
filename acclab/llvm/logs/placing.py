"""Works out which op of the program each dump shows, and pairs the dumps before and after a pass.

A pass on functions is dumped one function at a time, with no word on which module holds it.
"""

from collections import Counter
from itertools import compress, pairwise
from typing import NamedTuple

from ...ir import Error, Module, Op, Source, parse_source
from .dumps import Dump
from .op_paths import OpPath, content, find, key_of, members, put, within
from .renames import first_name, location, nameless
from .visits import Visit

MODULE_SCOPE = "--mlir-print-ir-module-scope --mlir-disable-threading"


class Parsed(NamedTuple):
    dump: Dump
    module: Module

    @property
    def op(self) -> Op:
        return self.module if self.dump.is_module else self.module.children()[0]


def symbols_in(op: Op) -> set[str]:
    return {symbol for _, member in members(op) if (symbol := member.symbol)}


def whole_programs(log: list[Parsed]) -> list[bool]:
    """For each dump, whether it has the outermost module."""
    modules = [parsed for parsed in log if parsed.dump.is_module]
    inner = {key_of(op) for parsed in modules for _, op in members(parsed.module)}
    outermost = {key_of(parsed.module) for parsed in modules} - inner
    spaced = any(parsed.dump.blank_lines == 2 for parsed in modules)
    printed = {key_of(parsed.module) for parsed in modules if not parsed.dump.name}

    def is_whole(dump: Dump, module: Module) -> bool:
        if dump.scope or not dump.name or dump.blank_lines == 2:
            return True
        if key_of(module) in inner:  # an inner module may have the name of the outermost, or none
            return not spaced and key_of(module) in {key_of(op) for _, op in members(module)}
        return key_of(module) in (printed or outermost) and len(printed or outermost) == 1

    whole = [parsed.dump.is_module and is_whole(*parsed) for parsed in log]
    if not spaced and not printed and are_siblings(list(compress(log, whole))):
        return [bool(parsed.dump.scope) for parsed in log]
    return whole


def are_siblings(modules: list[Parsed]) -> bool:
    """Does a pass begin on a module that shares no symbol with what the last pass left?"""
    passes = set()
    for last, following in pairwise(modules):
        passes.add(last.dump.name)
        old = symbols_in(last.module)
        new = symbols_in(following.module)
        again = last.dump.blank_lines == 1 and following.dump.name in passes
        fresh = following.dump.when == "Before" and last.dump.when == "After"
        if old and new and old.isdisjoint(new) and (fresh or again):
            return True
    return False


def may_be_siblings(wholes: list[Parsed]) -> bool:
    """Inner modules with no names look like one program that goes through its passes again."""
    if any(dump.blank_lines != 1 or dump.scope or module.symbol for dump, module in wholes[:-1]):
        return False
    times = Counter((dump.when, dump.name) for dump, _ in wholes)
    return min(times.values(), default=0) > 1


class Placer:
    """Goes through the dumps, and keeps the program as they have shown it so far."""

    def __init__(self, log: list[Parsed], first: Module | None) -> None:
        self.visits: list[Visit] = []
        self.notes: list[str] = []
        self.open: dict[OpPath, Visit] = {}  # dumped before the pass, and not yet after it
        self.unfinished: dict[tuple[OpPath, str], Visit] = {}  # also those that others followed
        self.times: Counter[tuple[OpPath, str]] = Counter()
        self.first_paths: dict[OpPath, OpPath] = {}  # of the ops that were renamed
        self.dumped_after = {parsed.dump.name for parsed in log if parsed.dump.when == "After"}
        whole = whole_programs(log)
        wholes = [parsed for parsed, is_whole in zip(log, whole, strict=True) if is_whole]
        if may_be_siblings(wholes):
            self.notes.append(
                "all dumps are taken to show one module; if the passes ran on several inner "
                f"modules with no names, that is wrong, and {MODULE_SCOPE} settles it"
            )
        self.is_partial = not wholes and not first
        if wholes and not first:
            first = wholes[0].module
        self.start = first or parse_source(Source(log[0].dump.source.name, "module {\n}"))
        self.program = self.start.copy()
        self.last_whole = self.start
        following = iter(wholes[1:])
        for parsed, is_whole in zip(log, whole, strict=True):
            if is_whole:
                self.add_whole(parsed, next(following, None))
            else:
                self.add_part(parsed)
        for visit in self.visits:
            visit.first_path = self.first_paths.get(visit.path, visit.path)

    def add_whole(self, parsed: Parsed, following: Parsed | None) -> None:
        dump, module = parsed
        path = self.path_in_scope(parsed, following)
        op = find(module, path) or module
        if not find(self.program, path):
            path = self.follow_rename(dump, path, op)
        self.record(dump, path, op)
        self.last_whole = module
        if following and not self.dumped_after:  # the pass may add what the next dumps show
            module = following.module
        self.program = module.copy()

    def path_in_scope(self, parsed: Parsed, following: Parsed | None) -> OpPath:
        """The banner names the op. Among namesakes, it is the one that the pass changes."""
        dump, module = parsed
        ops = {
            path: op for path, op in [((), module), *members(module)] if key_of(op) == dump.scope
        }
        if len(ops) < 2:
            return next(iter(ops), ())
        other = self.last_whole
        if dump.when == "Before" and following:
            other = following.module
        elif begun := self.begun(dump, list(ops)):
            return begun[-1]
        if () in ops and dump.scope == ("builtin.module", None):
            del ops[()]
            if not self.differing(ops, other):
                return ()
        paths = self.differing(ops, other) or list(ops)
        return min(paths, key=lambda path: self.times[path, dump.name])

    def differing(self, ops: dict[OpPath, Op], other: Module) -> list[OpPath]:
        twins = {path: find(other, path) for path in ops}
        return [p for p, twin in twins.items() if not twin or content(twin) != content(ops[p])]

    def begun(self, dump: Dump, paths: list[OpPath]) -> list[OpPath]:
        return [path for path in paths if path in self.open and self.open[path].name == dump.name]

    def add_part(self, parsed: Parsed) -> None:
        dump = parsed.dump
        op = parsed.op
        namesakes = {path: old for path, old in members(self.program) if key_of(old) == key_of(op)}
        fitting = namesakes
        if op.has("symbol-table") and not op.symbol and (symbols := symbols_in(op)):
            fitting = {path: old for path, old in namesakes.items() if symbols & symbols_in(old)}
        if not fitting:
            path: OpPath = ((key_of(op), sum(len(path) == 1 for path in namesakes)),)
            path = self.follow_rename(dump, path, op)
        elif len(fitting) == 1:
            (path,) = fitting
            self.refuse_hidden_namesake(dump, op, fitting[path], path)
        else:
            path = self.choose(dump, op, fitting)
        self.record(dump, path, op)
        put(self.program, path, op)

    def follow_rename(self, dump: Dump, path: OpPath, op: Op) -> OpPath:
        """The path for a dump of an op that the program lacks, unless by another name."""
        if not op.symbol:
            return path
        others = {path: old for path, old in members(self.program) if old.name == op.name}
        begun = self.begun(dump, list(others)) if dump.when == "After" else []
        for sign in (first_name, location, nameless):  # with threads, the pass is on several ops
            if sign(op) is not None:
                begun = [other for other in begun if sign(others[other]) == sign(op)] or begun
        former = begun or [other for other in others if first_name(others[other]) == first_name(op)]
        if not former:
            return path
        path = (*former[0][:-1], (key_of(op), 0))
        self.first_paths[path] = self.first_paths.get(former[0], former[0])
        return begun[0] if begun else path

    def refuse_hidden_namesake(self, dump: Dump, op: Op, old: Op, path: OpPath) -> None:
        if not self.is_partial:
            return
        up_to_date = path not in self.open or self.open[path].name in self.dumped_after
        if dump.when == "Before" and up_to_date and content(op) != content(old):
            raise Error(
                f"{op} at line {dump.source.first_line} of {dump.source.name} is not as the last "
                "dump left it: either two modules have one of that name, or a pass is not in the "
                f"log. Make the log with {MODULE_SCOPE}"
            )

    def choose(self, dump: Dump, op: Op, namesakes: dict[OpPath, Op]) -> OpPath:
        paths = list(namesakes)
        if dump.when == "After":
            paths = self.begun(dump, paths) or paths
        paths = [path for path in paths if op.loc and namesakes[path].loc is op.loc] or paths
        if len(paths) == 1:
            return paths[0]
        if dump.when == "Before":
            paths = [p for p in paths if content(namesakes[p]) == content(op)]
        elif len({content(namesakes[path]) for path in paths}) > 1:
            paths = [p for p in self.begun(dump, paths) if content(namesakes[p]) == content(op)]
        unsure = f"several modules have a {op}, and the log does not say which one a dump shows"
        if not paths:
            raise Error(
                f"{unsure} (line {dump.source.first_line} of {dump.source.name}); "
                f"make it with {MODULE_SCOPE}"
            )
        if len(paths) > 1:
            self.notes.append(f"{unsure}; equal ones are taken in turn. {MODULE_SCOPE} settles it")
        return min(paths, key=lambda path: self.times[path, dump.name])

    def record(self, dump: Dump, path: OpPath, op: Op) -> None:
        if dump.when == "After" and (visit := self.unfinished.pop((path, dump.name), None)):
            self.open.pop(path, None)
            visit.after = op
            # A pass such as the inliner runs other passes as a part of its own work.
            start = self.visits.index(visit) + 1
            for inner in self.visits[start:]:
                if within(inner.path, path):
                    self.visits.remove(inner)
                    self.unfinished.pop((inner.path, inner.name), None)
            return
        self.times[path, dump.name] += 1
        if dump.when == "Before":
            self.open[path] = self.unfinished[path, dump.name] = Visit(dump.name, path, before=op)
            self.visits.append(self.open[path])
        else:
            self.open.pop(path, None)
            if path and self.begun(dump, [()]):  # that dump only showed the program around this op
                self.open.pop(()).name = ""
            self.visits.append(Visit(dump.name, path, after=op))
