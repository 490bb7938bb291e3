"""Running passes, and the record of a run: everything that a learner sees is read from it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar, cast

from ..ir import RULES, Error, Module, Op, Rules, unknown_name, verify
from . import options as pass_options
from .audit import Audit
from .explain import Explanation as Explanation
from .explain import explain
from .nesting import only_on
from .remarks import Remark
from .rewriter import Rewriter

PassFunction = Callable[..., None]  # takes a rewriter, and then the pass's options
Function = TypeVar("Function", bound=PassFunction)


class Pass(NamedTuple):
    name: str
    function: PassFunction
    rules: tuple[str, ...] = ()  # the named rules that can change what it does
    options: tuple[tuple[str, object], ...] = ()  # the keyword arguments that it is run with
    is_external: bool = False  # another program runs it, so its edits are known only afterwards
    is_listed: bool = True  # help, menus and suggestions offer it
    anchors: tuple[str, ...] = ()  # the ops that a pipeline nests it on, from the module in

    @property
    def summary(self) -> str:
        return (self.function.__doc__ or "").strip().partition("\n")[0]

    @property
    def text(self) -> str:
        """As a pipeline writes it: `name`, or `name{key=value}`."""
        options = pass_options.options_text(dict(self.options))
        return f"{self.name}{{{options}}}" if options else self.name

    @property
    def nested_text(self) -> str:
        """The same inside its anchors: `func.func(name)`."""
        return "(".join([*self.anchors, self.text]) + ")" * len(self.anchors)

    @property
    def is_built_in(self) -> bool:
        return str(self.function.__module__).startswith("acclab.")

    def with_options(self, text: str = "", /, **options: object) -> "Pass":
        """This pass with more options, given as `"key=value ..."` or as keyword arguments."""
        arguments = dict(self.options)
        written = pass_options.read_options(text, self.name)
        arguments |= pass_options.checked(self.function, self.name, written, from_text=True)
        arguments |= pass_options.checked(self.function, self.name, options, from_text=False)
        return self._replace(options=tuple(arguments.items()))

    def run(self, rewriter: Rewriter, audited: bool = True, before: Module | None = None) -> None:
        """`before` is a copy of the rewriter's module, if the caller has one."""
        pass_options.require_all(self.function, self.name, dict(self.options))
        audit = None  # finds the edits that go around the rewriter
        if audited and not self.is_external:
            audit = Audit(rewriter, before or rewriter.module.copy())
        with only_on(self.anchors, rewriter):
            self.function(rewriter, **dict(self.options))
        if audit:
            audit.finish()


PASSES: dict[str, Pass] = {}
PASS_PREFIXES: dict[str, Callable[[str], Pass]] = {}  # what makes the pass for `llvm:canonicalize`


def register(
    name: str, rules: Sequence[str] = (), listed: bool = True
) -> Callable[[Function], Function]:
    """Make a function a pass that pipelines and the command line know by name."""
    if not isinstance(name, str) or not pass_options.PASS_NAME.fullmatch(name):
        raise Error('register takes the name of the pass, as in @register("my-pass")')
    if name in PASSES and PASSES[name].is_built_in:
        raise Error(f"acclab already has a pass '{name}'; give yours another name")

    def add(function: Function) -> Function:
        PASSES[name] = Pass(name, function, tuple(rules), is_listed=listed)
        return function

    return add


def listed_passes() -> list[str]:
    """The names to offer. A pass that serves only one lesson can be named, but is not offered."""
    return [name for name in PASSES if PASSES[name].is_listed]


def find_pass(wanted: str | Pass | PassFunction) -> Pass:
    """The pass for a name such as `cse`, `unroll{factor=4}` or `func.func(cse)`, or a function."""
    if isinstance(wanted, Pass):
        return wanted
    if isinstance(wanted, partial) and not wanted.args:
        return find_pass(wanted.func).with_options(**wanted.keywords)
    if callable(wanted):
        name = getattr(wanted, "__name__", "pass")
        return Pass(name.replace("_", "-"), wanted)
    prefix, colon, rest = str(wanted).strip().partition(":")
    if colon and prefix in PASS_PREFIXES:
        return PASS_PREFIXES[prefix](rest)
    if nested := re.fullmatch(r"(?s)([\w.]+)\((.*)\)", str(wanted).strip()):
        inner = find_pass(nested[2])
        return inner._replace(anchors=(nested[1], *inner.anchors))
    name, options = pass_options.split_name(str(wanted))
    if name not in PASSES:
        raise unknown_name("pass", name, listed_passes())
    return PASSES[name].with_options(options)


def find_passes(
    wanted: str | Pass | PassFunction | Sequence[str | Pass | PassFunction],
) -> list[Pass]:
    if isinstance(wanted, str | Pass) or not isinstance(wanted, Sequence):
        return [find_pass(wanted)]
    return [find_pass(step) for step in cast(Sequence[str | Pass | PassFunction], wanted)]


class Stage(NamedTuple):
    """The program after one pass, and what that pass said. The first stage is the input."""

    name: str
    module: Module
    remarks: list[Remark]

    @property
    def edits(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.kind == "Passed"]


@dataclass(repr=False, eq=False)
class Run:
    passes: list[Pass]
    rules: Rules
    stages: list[Stage]
    inferred: bool = False  # read from a log, so which op is which was worked out afterwards

    def __repr__(self) -> str:
        lines = []
        for stage in self.stages[1:]:
            noun = "edit" if len(stage.edits) == 1 else "edits"
            lines.append(f"{stage.name}: {len(stage.edits)} {noun}")
        return "\n".join(lines) or "no passes"

    @property
    def input(self) -> Module:
        return self.stages[0].module

    @property
    def result(self) -> Module:
        return self.stages[-1].module

    @property
    def remarks(self) -> list[Remark]:
        return [remark for stage in self.stages for remark in stage.remarks]

    def remarks_on(self, op: Op | int) -> list[Remark]:
        """What the passes said about an op, given by itself or by its id, and about its clones."""
        id = op if isinstance(op, int) else op.id
        return [r for r in self.remarks if r.op == id or (r.action == "cloned" and r.other == id)]

    def why(self, what: str, function: str | None = None) -> Explanation:
        """Explain what happened to a value (`"%addr"`) or to each op of one name (`"fir.shape"`).

        It also takes Fortran's names: a variable (`"dt"`, `"grid%cells"`) or a procedure.
        Every function numbers its values from %0, so `function` narrows the search to one.
        """
        modules = [stage.module for stage in self.stages]
        return explain(str(what), function, modules, self.remarks)


class InvalidResult(Error):
    """A pass left IR that does not verify."""

    def __init__(self, pass_name: str, error: Error) -> None:
        super().__init__(f"after {pass_name}, {error.message}", error.place, "invalid-result")
        self.pass_name = pass_name
        self.reason = error.message


def apply(
    program: Module,
    passes: str | Pass | PassFunction | Sequence[str | Pass | PassFunction],
    rules: Rules = RULES,
    in_place: bool = False,
) -> Run:
    """Run passes in order, each on a copy of what the last one left, and verify after each.

    `in_place` changes `program` itself. That is faster, where only the result is wanted.
    """
    run = Run(find_passes(passes), rules, [Stage("input", program, [])])
    for each in run.passes:
        if in_place:
            rewriter = Rewriter(program, rules, each.name)
            each.run(rewriter, audited=not each.is_built_in)
        else:
            rewriter = Rewriter(run.result.copy(), rules, each.name)
            each.run(rewriter, before=run.result)
        try:
            verify(rewriter.module)
        except Error as error:
            raise InvalidResult(each.name, error) from None
        run.stages.append(Stage(each.name, rewriter.module, rewriter.remarks))
    return run
