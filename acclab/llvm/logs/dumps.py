"""Finds the dumps in a log, among whatever else the compiler or a CI wrote there."""

import re
import warnings
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...ir import Module, Source, parse_source
from ...ir.asm.scanner import KEPT_ALIAS
from ...ir.text import STRING

# What stands before a banner is a time stamp or the like, unless it is a comment or a string.
BANNER = re.compile(
    r'(?m)^(?P<prefix>(?:[^\n"/]|/(?!/))*+)'
    r"// -----// IR Dump (?P<when>Before|After) (?P<title>.*) //----- //[ \t\r]*$"
)
SCOPE = re.compile(r" \('([\w.]+)' operation(?:: @(.*))?\)$")
COLOUR = re.compile(r"\x1b\[[\d;]*m")
ALIAS = re.compile(r"[#!][\w$.-]+ = ")
DEBUG_INFO = re.compile(r"\s*#llvm\.di_")  # too large to spell out
MODULE = re.compile(r'(?:module(?= [{@]| attributes)|"builtin\.module"\()')
NOT_CODE = re.compile(rf"{STRING}|//.*")
CRASH = re.compile(
    r"(?m)^(?:PLEASE submit a bug report|Stack dump|LLVM ERROR: |UNREACHABLE executed|"
    r"(?:\S[^\"\n]*)?(?:Segmentation fault|\(core dumped\))|\S.*: Assertion .* failed).*"
)


class Dump(NamedTuple):
    when: Literal["Before", "After"]
    name: str  # of the pass; empty for the tool's own output, which `2>&1` puts last
    source: Source
    failed: bool = False
    # With --mlir-print-ir-module-scope, the name and the symbol of the op that the pass ran on.
    scope: tuple[str, str | None] | None = None
    blank_lines: int = 0  # after it. MLIR leaves two after the outermost op, and one after others

    @property
    def is_module(self) -> bool:
        lines = (line for line in self.source.text.split("\n") if line.strip())
        return bool(MODULE.match(next((line for line in lines if not ALIAS.match(line)), "")))

    @property
    def stands_alone(self) -> bool:
        return self.is_module and self.blank_lines != 1 and not self.scope

    def parse(self, keep_aliases: bool) -> Module:
        """Each dump numbers its aliases afresh, so those that will be mixed are spelled out."""
        with warnings.catch_warnings(action="ignore"):  # late stages have ops that acclab lacks
            return parse_source(
                self.source, KEPT_ALIAS if keep_aliases else DEBUG_INFO, is_fragment=True
            )


def is_log(text: str) -> bool:
    return "IR Dump" in text and BANNER.search(COLOUR.sub("", text)) is not None


def plain_text(text: str) -> str:
    """The log without colours, and without the time stamp that a CI puts before each line."""
    text = COLOUR.sub("", text).replace("\r\n", "\n")
    prefixes = {re.sub(r"\d+", "0", banner["prefix"]) for banner in BANNER.finditer(text)}
    for prefix in prefixes - {""}:
        pattern = re.escape(prefix.rstrip()).replace("0", r"\d+")
        gap = len(prefix) - len(prefix.rstrip())
        text = re.sub(rf"(?m)^{pattern}[ \t]{{0,{gap}}}", "", text)
    return text


def pass_name(title: str) -> str:
    """The pass's flag in `CSE (cse)` or `CSE: cse{...}`; or, where it has none, its class."""
    if named := re.search(r"(?<!:): ([\w.-]+)(?:\{.*\})?$| \(([\w.-]+)\)$", title):
        return named[1] or named[2]
    title = re.sub(r"(?: \(\)|(?<!:):(?: .*)?)$", "", title)
    return title.partition("<")[0].rpartition("::")[2]


def end_of_op(lines: list[str], start: int) -> int:
    """The line after the op that begins at `start`, counting its aliases above and below."""
    depth = 0
    begun = False
    for number in range(start, len(lines)):
        line = lines[number]
        if depth <= 0 and ALIAS.match(line):
            continue
        if depth <= 0 and begun:
            return number
        code = NOT_CODE.sub("", line)
        depth += code.count("{") - code.count("}")
        begun = begun or bool(code.strip())
    return len(lines)


def find_dumps(source: Source) -> Iterator[Dump]:
    lines = source.text.split("\n")
    banners = {
        number: banner
        for number, line in enumerate(lines)
        if "IR Dump" in line and (banner := BANNER.match(line))
    }
    starts = list(banners)
    end = len(lines)
    for number, limit in zip(starts, [*starts[1:], len(lines)], strict=False):
        banner = banners[number]
        start = number + 1
        end = start + end_of_op(lines[start:limit], 0)
        scope = SCOPE.search(banner["title"])
        title, failures = re.subn(r" Failed\b", "", SCOPE.sub("", banner["title"]))
        after = (n for n in range(end, limit) if lines[n].strip())
        yield Dump(
            "Before" if banner["when"] == "Before" else "After",
            pass_name(title),
            Source(source.name, "\n".join(lines[start:end]), source.first_line + start),
            failed=failures > 0,
            scope=(scope[1], scope[2]) if scope else None,
            blank_lines=next(after, min(limit, len(lines) - 1)) - end,
        )
    for start in range(end, len(lines)):
        if ALIAS.match(lines[start]) or MODULE.match(lines[start]):
            text = "\n".join(lines[start : end_of_op(lines, start)])
            yield Dump("Before", "", Source(source.name, text, source.first_line + start))
            break
