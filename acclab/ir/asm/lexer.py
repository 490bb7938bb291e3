"""Finds where ops, blocks and regions begin and end, and lets lark nest them.

MLIR has no token for the end of an op: ops may span lines or share one. So an op ends where the
next begins, at `%x = name`, at a dotted name, or at a quoted name with its operands. And only what
follows a `{` tells a region from a dictionary. lark's own lexer cannot look that far ahead.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedToken

from ..text import MAX_DEPTH, STRING, closing, match_end
from .scanner import Scanner, SourceText

_RESULT = r"%[\w$.-]++(?:\s*+:\s*+\d++)?"
_RESULTS = rf"{_RESULT}(?:\s*+,\s*+{_RESULT})*+"
_DOTTED = r"[a-z]\w*+(?:\.[\w$]++)++"
_NAME = (
    r'(?<!fir\.dispatch )"[A-Za-z_][\w$.-]*+"(?=\s*+\(\s*+[%)])'  # that one names a method
    rf"|(?:{_DOTTED}|return\b)(?!\s*+[,=])"
    r"|call(?=\s*+@)|call_indirect\b|module(?=\s*+(?:[@{]|attributes))"
)
_ASSIGNED = r'"[\w$.-]++"|(?!max\b|min\b)[a-z][\w$.]*+'
_START = rf"{_RESULTS}\s*+=\s*+(?:{_ASSIGNED})|{_NAME}"
_PARENS = rf'(?:[^()"]++|{STRING})*+'
for _ in range(5):
    _PARENS = rf'(?:[^()"]++|{STRING}|\({_PARENS}\))*+'
_LABEL = rf"\^[\w$.-]++\s*+(?:\({_PARENS}\)\s*+)?:"
_ALIAS = r"[#!][\w$-]++(?=\s*+=(?!\s*+%))"  # not `llvm.intr.dbg.declare #variable = %0`
# `{acc.loop}` and `{fir.name = "x"}` are dictionaries, but `{acc.yield}` is a region.
_LONE_OP = (
    r"return|(?:[\w.]*\.(?:yield|terminator|return|result|end|unreachable)"
    r"|scf\.reduce|gpu\.barrier|gpu\.wait|acc\.wait)\s*+\}"
)
_OPEN = rf"\{{(?=\s*+(?:\^|{_LONE_OP}|(?!{_DOTTED}[ \t]*+[:}}])(?:{_START})))"

TOKEN = re.compile(
    rf"\s*+(?:(?P<OPS>(?:(?P<results>{_RESULTS})\s*+=\s*+)?(?P<name>(?(results)(?:{_ASSIGNED})|(?:{_NAME}))))"
    rf"|(?P<OPEN>{_OPEN})|(?P<CLOSE>\}})|(?P<LABEL>{_LABEL})|(?P<ALIAS>{_ALIAS})\s*=)"
)
# No op begins after `,`, `(`, `<`, `[`, `=` or `:`, so these take the next word with them.
_ATOM = rf"%[\w$.#-]++|[@#!^]?[\w$.-]++|{STRING}"
REST = re.compile(
    rf"(?:\s*+(?:[,(<\[=:]\s*+(?:{_ATOM})?|[)>\]]++|(?!{_START}|{_LABEL}|{_ALIAS})(?:{_ATOM}|[^{{}}\"\s])"
    rf'|(?!{_OPEN})\{{(?:[^{{}}"]++|{STRING})*+\}}))*+'
)
DICTIONARY = re.compile(rf"\s*+(?!{_OPEN})(?=\{{)")


@dataclass(slots=True)
class OpText:
    results: str | None
    name: str
    start: int  # of the name
    end: int
    regions: dict[int, "RegionText"] | None = None  # by the offset of the opening brace


@dataclass(slots=True)
class BlockText:
    label: tuple[int, int] | None
    ops: list[OpText]


@dataclass(slots=True)
class RegionText:
    start: int
    end: int  # just past the closing brace
    blocks: list[BlockText]
    rest: int  # the end of the op's text that follows


class _Nest(Transformer[Token, list[Any]]):
    """What each rule of the grammar builds."""

    def start(self, items: list[Any]) -> list[OpText]:
        return _ops_among(items)

    def ops(self, items: list[Any]) -> list[OpText]:
        ops: list[OpText] = items[0].value
        if regions := items[1:]:
            ops[-1].regions = {region.start: region for region in regions}
            ops[-1].end = regions[-1].rest
        return ops

    def region(self, items: list[Any]) -> RegionText:
        entry = _ops_among(items)
        blocks = [BlockText(None, entry)] if entry else []
        blocks += [item for item in items if isinstance(item, BlockText)]
        end, rest = items[-1].value
        return RegionText(items[0].value[0], end, blocks, rest)

    def block(self, items: list[Any]) -> BlockText:
        return BlockText(items[0].value, _ops_among(items))


def _ops_among(items: list[Any]) -> list[OpText]:
    return [op for item in items if isinstance(item, list) for op in item]


@cache
def _grammar() -> Lark:
    text = Path(__file__).with_name("grammar.lark").read_text()
    return Lark(text, parser="lalr", lexer="basic", transformer=_Nest())


def _rest(text: str, at: int) -> int:
    """Where the op's text from `at` stops: at a region, a label, a closing brace or the next op."""
    at = match_end(REST, text, at)
    while nested := DICTIONARY.match(text, at):
        at = match_end(REST, text, closing(text, nested.end()))
    return at


def _ops_in_a_row(text: str, head: re.Match[str] | None) -> list[OpText]:
    ops = []
    while head and head.lastgroup == "OPS":
        end = _rest(text, head.end())
        ops.append(OpText(head["results"], head["name"], head.start("name"), end))
        head = TOKEN.match(text, end)
    return ops


def _tokens(document: SourceText) -> Iterator[Token]:
    text = document.text
    at = 0
    last = 0  # where the latest op or closing brace is
    opened: list[tuple[int, int]] = []  # each open brace, with `last` as it was there
    closed: list[tuple[int, int, int]] = []  # the same, and the brace that closed it
    while found := TOKEN.match(text, at):
        kind, at = str(found.lastgroup), found.end()
        start = found.start(kind)
        value: object = (start, at)
        if kind == "OPS":
            value = ops = _ops_in_a_row(text, found)
            at = ops[-1].end
            last = ops[-1].start
        elif kind == "OPEN":
            opened.append((start, last))
            if len(opened) > MAX_DEPTH:
                Scanner(document, 0, 0).fail(f"more than {MAX_DEPTH} levels of nesting", start)
        elif kind == "CLOSE":
            if opened:
                closed.append((*opened.pop(), start))
            last = start
            at = _rest(text, at)
            value = (found.end(), at)
        elif kind == "ALIAS":
            if found[kind] in document.aliases:
                Scanner(document, 0, 0).fail(f"the alias {found[kind]} is defined twice", start)
            at = _rest(text, at - 1)
            document.aliases[found[kind]] = (found.end(), at)
        token = Token(kind, "", start)
        token.value = value
        yield token
    scanner = Scanner(document, at, len(text))
    if scanner.sees('"(?![^\n]*")'):
        scanner.fail("this string does not end on its line")
    if scanner.sees(r"\S"):
        scanner.expected("an op, such as `%x = arith.constant 1 : i32`")
    if opened:
        # Each later `}` has then closed the wrong region, which only the indentation shows.
        for brace, head, end in closed:
            if _indentation(text, end) < _indentation(text, head):
                scanner.fail("this '{' is never closed, to judge by the indentation", brace)
        scanner.fail("this '{' is never closed; is the text cut short?", opened[-1][0])


def _indentation(text: str, at: int) -> int:
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return len(line) - len(line.lstrip())


def outline(document: SourceText) -> list[OpText]:
    """The outermost ops of a text, with all that is nested in them. Notes the aliases, too."""
    parser = _grammar().parse_interactive("")
    try:
        for token in _tokens(document):
            parser.feed_token(token)
    except UnexpectedToken as error:
        problem = {
            "CLOSE": "this '}' closes nothing",
            "LABEL": "a block's label belongs inside a region",
            "ALIAS": "an alias belongs outside all ops",
        }.get(error.token.type, "a region belongs to an op")
        Scanner(document, 0, 0).fail(problem, error.token.start_pos)
    ops: list[OpText] = parser.feed_eof()
    return ops
