"""Lesson 11's C++: shown beside the Python, built with the learner's condition, and run in fir-opt.

Where nothing can be compiled, a stored result stands in. It is found by a digest of the whole
source and of the input, so it never answers for other C++ or another program.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from pygments.lexers import CppLexer, PythonLexer, TableGenLexer

from ... import browser
from ...driver.loading import parse
from ...exercises import LessonFiles, Prose
from ...ir import Error, Module, unknown_name
from ...llvm.opt_steps import LLVMStep
from ...llvm.plugin_build import INSTALL, build_plugin, lacking
from ...llvm.replay import KeptStep, digest, is_recording
from ...llvm.toolchain import chosen_tool
from ...passes import Pass
from ...testing.lit import run_text
from ...widgets.highlight import coloured
from ...widgets.markup import NO_MATH, tag, text_tag
from ...widgets.view import View
from .bring_in import bring_in as bring_in

FOLDER = Path(__file__).parent
STORED = FOLDER / "stored.json"
PASS_NAME = "bring-in"
LEXERS = {"Python": PythonLexer, "C++": CppLexer, "TableGen": TableGenLexer}


read = LessonFiles(__file__).read


def parts(name: str) -> dict[str, str]:
    """The text under each `Part:` comment of a file."""
    pieces = re.split(r"(?m)^(?://|#) Part: (\w+)\n", read(name))[1:]
    return {part: text.strip() for part, text in zip(pieces[::2], pieces[1::2], strict=True)}


CONDITION = parts("BringIn.cpp")["interface"]
WITH_CONVERT = read("condition.solution.cpp").strip()


def example() -> Module:
    return parse(read("example.mlir"), "fill")


@dataclass(repr=False)
class SideBySide(View):
    texts: dict[str, str]  # by the name of their language

    def __repr__(self) -> str:
        return "\n\n".join(self.texts.values())

    def still(self) -> str:
        columns = []
        for language, text in self.texts.items():
            column = text_tag("b", language) + coloured(text, LEXERS[language]())
            columns.append(tag("div", column, style="flex:1 1 auto;min-width:0"))
        style = "display:flex;flex-wrap:wrap;gap:8px 20px;font-size:12px"
        return tag("div", *columns, class_=NO_MATH, style=style)


def beside(part: str) -> SideBySide:
    """One part of the pass in both languages. The Python is shown without its annotations."""
    python = parts("bring_in.py") | parts("toy.py")
    if part not in python:
        raise unknown_name("part", str(part), python)
    plain = re.sub(r": (?:Op|Rules|Rewriter)\b| -> [^:]+", "", python[part])
    if part == "op":
        return SideBySide({"Python": plain, "TableGen": parts("Toy.td")[part]})
    return SideBySide({"Python": plain, "C++": parts("BringIn.cpp")[part]})


def source(condition: str = CONDITION) -> str:
    """The whole plugin with this `shouldComeIn`. The compiler counts its lines from the first."""
    if not isinstance(condition, str):
        raise Error("give the C++ function shouldComeIn as text")
    above, _, below = read("BringIn.cpp").partition(CONDITION)
    top = f'{above}#line 1 "condition"\n{condition.strip()}\n'
    next_line = top.count("\n") + 2
    return f'{top}#line {next_line} "BringIn.cpp"{below}'


def cannot_compile() -> str:
    """Why this machine cannot; nothing if it can."""
    if browser.IN_BROWSER:
        return f"Compiling C++ {browser.needs('a compiler')}."
    if missing := lacking():
        return f"This machine has no {missing}, so it cannot compile C++. On Debian: `{INSTALL}`."
    return ""


@dataclass(frozen=True, repr=False)
class CppPass:
    condition: str
    library: Path | None  # None if it was not compiled

    @property
    def kept(self) -> KeptStep:
        missing = ""
        if not self.library:
            missing = cannot_compile() or "`cpp.build` compiles it."
        return KeptStep(
            PASS_NAME,
            plugins=(str(self.library),),
            file=STORED,
            key=digest(source(self.condition)),
            name="fir-opt",
            missing=missing,
        )

    @property
    def step(self) -> Pass:
        return self.kept.as_pass()

    @property
    def live_step(self) -> Pass:
        """The compiled pass, whose results are never stored."""
        return LLVMStep(PASS_NAME, plugins=(str(self.library),)).as_pass()

    def lit(self, test: str) -> Prose:
        """Run a test by its RUN line, in the real fir-opt with this plugin loaded."""
        if not self.library:
            return Prose(f"not run, since the plugin is not compiled. {cannot_compile()}".strip())
        results = run_text(test, build=chosen_tool(None), plugins=[str(self.library)])
        return Prose("\n".join(f"{it.status} {it.reason or ''}".strip() for it in results))

    def __repr__(self) -> str:
        if self.library:
            return "Compiled. The step runs in the real fir-opt."
        if self.kept.results():
            return f"Not compiled: the step replays what fir-opt 22 gave.\n{cannot_compile()}"
        return f"Not compiled, and no result is stored for this C++.\n{cannot_compile()}"


def stored(condition: str) -> CppPass:
    """The pass with this `shouldComeIn`, not compiled: it can only replay stored results."""
    if is_recording() and not lacking():
        return build(condition)
    return CppPass(condition, None)


def is_stored(condition: str) -> bool:
    return bool(CppPass(condition, None).kept.results())


def build(condition: str = CONDITION) -> CppPass:
    """The pass with this `shouldComeIn`, compiled if this machine can."""
    text = source(condition)
    if lacking():
        return stored(condition)
    try:
        return CppPass(condition, build_plugin(text, "BringIn.cpp"))
    except Error as error:
        raise Error(with_quoted_lines(error.message, condition), code="cpp-error") from None


def with_quoted_lines(message: str, condition: str) -> str:
    """The compiler cannot quote a line of the condition, since that is in no file."""
    lines = dict(enumerate(condition.strip().split("\n"), 1))

    def quoted(found: re.Match[str]) -> str:
        number = int(found[1])
        return f"{found[0]}\n{number:5} | {lines[number]}" if number in lines else found[0]

    return re.sub(r"(?m)^condition:(\d+):.*", quoted, message)
