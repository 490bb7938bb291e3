"""Lesson 12's patches. Each is a package with a small pass before and after, and a test."""

from difflib import unified_diff
from importlib import import_module
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from ...ir import unknown_name
from ...passes import Pass
from ...widgets.markup import NO_MATH, escaped_lines, tag
from ...widgets.view import View
from ..lit import Result, lit

# Each patch, and the name by which a RUN line calls its pass.
PATCHES = {"constants": "acc-implicit-declare", "branches": "flang-licm", "bounds": "flang-licm"}
TINTS = {"+": "#2da44e30", "-": "#cf222e30", "@": "#0969da20"}


class BothResults(NamedTuple):
    before: Result
    after: Result

    def __repr__(self) -> str:
        lines = []
        for when, result in (("Before", self.before), ("After", self.after)):
            if result.passed:
                lines.append(f"{when} the patch: PASS")
            else:
                lines.append(f"{when} the patch: FAIL")
                lines.append(indent(result.complaint, "    "))
        return "\n".join(lines)


class Patch(View):
    """A description, a diff and a test. `before` and `after` are the pass that the test runs."""

    def __init__(self, name: str) -> None:
        if name not in PATCHES:
            raise unknown_name("patch", str(name), PATCHES)
        package = f"{__name__}.{name}"
        self.name = name
        self.description = import_module(package).__doc__
        self.before = Pass(PATCHES[name], import_module(f"{package}.before").run)
        self.after = Pass(PATCHES[name], import_module(f"{package}.after").run)
        self.test = self.read("test.mlir")

    def read(self, file: str) -> str:
        return (Path(__file__).parent / self.name / file).read_text(encoding="utf-8")

    def lit(self, test: str) -> BothResults:
        """Run a test without the patch, and with it."""
        return BothResults(lit(test, self.before), lit(test, self.after))

    def __repr__(self) -> str:
        file = self.before.name.replace("-", "_") + ".py"
        code = diff(self.read("before.py"), self.read("after.py"), f"a/{file}", f"b/{file}")
        test = diff("", self.test, "/dev/null", f"b/test/{self.name}.mlir")
        return f"{self.description}\n{code}\n{test}"

    def still(self) -> str:
        rows = (
            tag(
                "div", escaped_lines(line) or " ", style=f"background:{TINTS.get(line[:1], 'none')}"
            )
            for line in repr(self).splitlines()
        )
        return tag("pre", *rows, class_=NO_MATH, style="line-height:1.4")


def diff(old: str, new: str, old_name: str, new_name: str) -> str:
    lines = unified_diff(old.splitlines(), new.splitlines(), old_name, new_name, n=6, lineterm="")
    return "\n".join(lines)
