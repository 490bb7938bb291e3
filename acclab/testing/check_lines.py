"""CHECK lines for a program, in the style of LLVM's tests: a label for each symbol, values captured."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from ..ir import Module, Value, print_lines
from ..ir.text import STRING
from ..passes.value_names import arguments_of

MARKED_VALUE = re.compile(r"%__([A-Z]\w*)")
SYMBOL_HEAD = re.compile(r'[^%"]*?@(?:"[^"]*"|[\w$.-]+) ?[^%\s]?')
PATTERN_START = re.compile(r"\[\[|\{\{")  # would start a variable or a regular expression
# acc-to-llvm makes globals that hold the file's name and a line, which change with the test itself.
PLACE = re.compile(r"(?<=loc_)\d+_\d+_\d+")
LIT_KEYWORD = re.compile(r"(RUN|REQUIRES|UNSUPPORTED|XFAIL|DEFINE|ALLOW_RETRIES|CHECK[\w{}-]*):")
BLOCK_COMMENT = re.compile(r"^(\s*\^.*:)\s+//.*")


class CheckWriter:
    """Checks on the lines of `program` that differ from those of any of the `others`.

    `context` is how many lines are checked on each side of such a line; None is its whole function.
    """

    def __init__(self, program: Module, others: Sequence[Module], newer: bool) -> None:
        self.plain = lines_by_child(program, newer)
        self.others = [lines_by_child(other, newer) for other in others]
        named = program.copy()
        name_for_captures(named)
        self.marked = lines_by_child(named, newer)
        self.symbols = {child.id: child.symbol for child in program.children()}
        self.captured: set[str] = set()

    def lines(self, context: int | None) -> list[str]:
        self.captured.clear()
        edited = {id: self.edited_lines(id) for id in self.plain}
        gone = self.gone_before()
        if not gone and not any(edited.values()):  # it is a test that nothing changes
            edited = {id: set(range(len(texts))) for id, texts in self.plain.items()}
        lines = []
        for id, numbers in edited.items():
            lines += gone.get(id, [])
            if (numbers or id in gone) and not PLACE.search(self.symbols[id] or ""):
                reach = len(self.plain[id]) if context is None and numbers else context or 0
                lines += [*self.checks_on(id, numbers, reach), ""]
        return lines + gone.get(None, [])

    def edited_lines(self, id: int) -> set[int]:
        """A line that is gone counts for the two that it stood between."""
        ours = self.plain[id]
        numbers: set[int] = set()
        for other in self.others:
            matcher = SequenceMatcher(None, other.get(id, []), ours, autojunk=False)
            for change, _, _, start, end in matcher.get_opcodes():
                if change == "delete":
                    numbers.update((start - 1, start))
                elif change != "equal":
                    numbers.update(range(start, end))
        return numbers

    def gone_before(self) -> dict[int | None, list[str]]:
        """CHECK-NOT lines for the symbols that only another program has, by the op that follows."""
        gone: dict[int | None, list[str]] = {}
        for other in self.others:
            following = None
            for id, texts in reversed(other.items()):
                head = SYMBOL_HEAD.match(texts[0])
                if id in self.plain:
                    following = id
                elif head and not any(ours[0].startswith(head[0]) for ours in self.plain.values()):
                    line = self.check("CHECK-NOT:", head[0])
                    if line not in gone.setdefault(following, []):
                        gone[following].append(line)
        return gone

    def checks_on(self, id: int, numbers: set[int], reach: int) -> list[str]:
        texts = self.marked[id]
        near = {number + step for number in numbers for step in range(-reach, reach + 1)}
        lines = [self.check("CHECK:", texts[0])] if not self.symbols[id] else []
        if self.symbols[id] and (head := SYMBOL_HEAD.match(texts[0])):  # a label has no variable
            lines.append(self.check("CHECK-LABEL:", head[0]))
            if rest := texts[0][head.end() :].strip():
                lines.append(self.check("CHECK-SAME:", rest))
        for number, text in enumerate(texts):
            if number and number in near and text.strip():
                follows = number == 1 or number - 1 in near
                lines.append(self.check("CHECK-NEXT:" if follows else "CHECK:", text))
        return lines

    def check(self, directive: str, text: str) -> str:
        pattern = PLACE.sub("{{[0-9_]+}}", PATTERN_START.sub(escaped, text))
        pattern = LIT_KEYWORD.sub(r"\1{{:}}", MARKED_VALUE.sub(self.capture, pattern))
        return f"// {directive:12} {pattern}"

    def capture(self, match: re.Match[str]) -> str:
        if match[1] in self.captured:
            return f"%[[{match[1]}]]"
        self.captured.add(match[1])
        return f"%[[{match[1]}:.*]]"


def without_keywords(source: str) -> str:
    """lit and FileCheck find `RUN:` and `CHECK:` anywhere, also in a string of the IR."""
    return re.sub(STRING, lambda string: LIT_KEYWORD.sub(r"\1\\3A", string[0]), source)


def escaped(match: re.Match[str]) -> str:
    return "{{" + re.escape(match[0]) + "}}"


def lines_by_child(program: Module, newer: bool) -> dict[int, list[str]]:
    """The printed lines of each op that stands directly in the module, by its id."""
    child_around = {op: child for child in program.children() for op in child.walk()}
    lines: dict[int, list[str]] = {}
    for text, op in print_lines(program, newer):
        if op in child_around:
            plain = BLOCK_COMMENT.sub(r"\1", text).removeprefix("  ")
            lines.setdefault(child_around[op].id, []).append(plain)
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
