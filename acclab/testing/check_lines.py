"""CHECK lines for a program, in the style of LLVM's tests: a label for each symbol, values captured."""

import re
from collections import Counter
from collections.abc import Container

from ..ir import Module, Op, Value, print_lines
from ..passes.value_names import arguments_of

MARKED_VALUE = re.compile(r"%__([A-Z]\w*)")
SYMBOL_HEAD = re.compile(r'[^%"]*?@(?:"[^"]*"|[\w$.-]+) ?[^%\s]?')
PATTERN_START = re.compile(r"\[\[|\{\{")  # would start a variable or a regular expression
# acc-to-llvm makes globals that hold the file's name and a line, which change with the test itself.
PLACE = re.compile(r"(?<=loc_)\d+_\d+_\d+")
BLOCK_COMMENT = re.compile(r"^(\s*\^.*:)\s+//.*")


def check_lines(program: Module, wanted: Container[int]) -> list[str]:
    """Checks that pin down, line by line, the module's children with these ids."""
    program = program.copy()
    lines: list[str] = []
    captured: set[str] = set()

    def capture(match: re.Match[str]) -> str:
        is_new = match[1] not in captured
        captured.add(match[1])
        return f"%[[{match[1]}:.*]]" if is_new else f"%[[{match[1]}]]"

    name_for_captures(program)
    for child, texts in lines_by_child(program).items():
        if child.id not in wanted or PLACE.search(child.symbol or ""):
            continue
        directives = [("CHECK:", texts[0])]
        if child.symbol and (head := SYMBOL_HEAD.match(texts[0])):  # a label may hold no variable
            directives = [("CHECK-LABEL:", head[0]), ("CHECK-SAME:", texts[0][head.end() :])]
        directives += [("CHECK-NEXT:", text) for text in texts[1:]]
        for directive, text in directives:
            if text.strip():
                pattern = PLACE.sub("{{[0-9_]+}}", PATTERN_START.sub(escaped, text))
                pattern = MARKED_VALUE.sub(capture, pattern)
                lines.append(f"// {directive:12} {pattern}")
        lines.append("")
    return lines


def escaped(match: re.Match[str]) -> str:
    return "{{" + re.escape(match[0]) + "}}"


def lines_by_child(program: Module) -> dict[Op, list[str]]:
    child_around = {op: child for child in program.children() for op in child.walk()}
    lines: dict[Op, list[str]] = {}
    for text, op in print_lines(program):
        if op in child_around:
            plain = BLOCK_COMMENT.sub(r"\1", text).removeprefix("  ")
            lines.setdefault(child_around[op], []).append(plain)
    return lines


def name_for_captures(program: Module) -> None:
    """Give each value a name of its own, such as `%__LOAD_0`, and number the blocks afresh."""
    counts: Counter[str] = Counter()

    def rename(values: list[Value], like: str) -> None:
        stem = re.sub(r"^(?![A-Z])|\W", "V", like.upper())
        for index, value in enumerate(values):
            value.name = f"%__{stem}_{counts[stem]}" + (f"#{index}" if len(values) > 1 else "")
        counts[stem] += 1

    for op in program.walk():
        if op.results:
            rename(op.results, op.name.rpartition(".")[2])
        for arg in arguments_of(op):
            rename([arg], "arg")
        for region in op.regions:
            for block in region.blocks:
                block.name = ""
