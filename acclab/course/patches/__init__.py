"""Lesson 12's patches. Each is applied to private copies of acclab's modules, never to acclab."""

import builtins
import re
from html import escape
from importlib import import_module
from inspect import getsource
from pathlib import Path
from textwrap import indent
from types import ModuleType
from typing import Any, NamedTuple

from ...ir import Error, unknown_name
from ...passes import pipeline
from ...passes.pipeline import Pass, find_pass
from ...testing.lit.lesson import Result, lit, passes_of

# The modules that lead from the file that a patch changes up to its pass.
MODULES = {
    "constants": ["openacc.implicit_declare"],
    "branches": ["generic.licm"],
    "bounds": ["analysis.speculation", "analysis.hoisting", "generic.licm"],
}
FILE_HEADER = re.compile(r"(?m)^--- .*\n\+\+\+ b/(.*)\n")
HUNK_HEADER = re.compile(r"(?m)^@@ .*\n")
TINTS = {"+": "#2da44e30", "-": "#cf222e30", "@": "#0969da20"}


class BothResults(NamedTuple):
    before: Result
    after: Result

    def __repr__(self) -> str:
        lines = []
        for when, result in (("Before", self.before), ("After", self.after)):
            lines.append(f"{when} the patch: {'PASS' if result.passed else 'FAIL'}")
            if not result.passed:
                lines.append(indent(result.complaint, "    "))
        return "\n".join(lines)


class Patch:
    """A description, a diff and a test. `before` and `after` are the pass that the test runs."""

    def __init__(self, name: str) -> None:
        if name not in MODULES:
            raise unknown_name("patch", str(name), MODULES)
        self.text = Path(__file__).with_name(f"{name}.patch").read_text(encoding="utf-8")
        _, path, diff, _, test_diff = FILE_HEADER.split(self.text)
        self.test = side(HUNK_HEADER.sub("", test_diff), "+")
        modules = [import_module(f"acclab.passes.{each}") for each in MODULES[name]]
        self.changed = modules[0]
        self.sources = {module: getsource(module) for module in modules}
        self.sources[self.changed] = patched(self.sources[self.changed], diff, path)
        [pass_name] = passes_of(self.test)
        self.before, self.after = find_pass(pass_name), private_passes(self.sources)[pass_name]

    def with_slip(self, right: str, wrong: str) -> Pass:
        """The patched pass, had its author written `wrong` in place of `right`."""
        source = self.sources[self.changed]
        if source.count(right) != 1:
            raise Error(f"the patched file does not have `{right}` exactly once")
        sources = self.sources | {self.changed: source.replace(right, wrong)}
        return private_passes(sources)[self.before.name]

    def lit(self, test: str) -> BothResults:
        """Run a test without the patch, and with it."""
        return BothResults(lit(test), lit(test, self.after))

    def __repr__(self) -> str:
        return self.text.rstrip()

    def _repr_html_(self) -> str:
        rows = "".join(
            f'<div style="background:{TINTS.get(line[:1], "none")}">{escape(line) or " "}</div>'
            for line in self.text.splitlines()
        )
        return f'<pre class="mathjax_ignore" style="line-height:1.4">{rows}</pre>'


def side(hunk: str, sign: str) -> str:
    """A hunk's old text, for the sign `-`, or its new text, for `+`."""
    return "".join(line[1:] for line in hunk.splitlines(keepends=True) if line[0] in (" ", sign))


def patched(source: str, diff: str, path: str) -> str:
    """A hunk goes where its old text is, whatever its line numbers say."""
    for number, hunk in enumerate(HUNK_HEADER.split(diff)[1:], 1):
        if source.count(side(hunk, "-")) != 1:
            raise Error(f"hunk {number} of the patch does not apply to {path}")
        source = source.replace(side(hunk, "-"), side(hunk, "+"))
    return source


def private_passes(sources: dict[ModuleType, str]) -> dict[str, Pass]:
    """Run each source as a copy of its module. The copies import each other, and register here."""
    passes: dict[str, Pass] = {}

    def register(name: str, rules: Any = ()) -> Any:
        return lambda function: passes.setdefault(name, Pass(name, function, tuple(rules))).function

    def import_copy(*arguments: Any) -> ModuleType:
        module = builtins.__import__(*arguments)
        return copies.get(module, module)

    copies: dict[ModuleType, ModuleType] = {pipeline: ModuleType(pipeline.__name__)}
    vars(copies[pipeline]).update(vars(pipeline), register=register)
    for module, source in sources.items():
        copy = copies[module] = ModuleType(module.__name__)
        copy.__package__ = module.__package__
        vars(copy)["__builtins__"] = vars(builtins) | {"__import__": import_copy}
        exec(compile(source, f"<patched {module.__name__}>", "exec"), vars(copy))
    return passes
