"""Ops that acclab cannot read in full: those of other dialects, and those with a newer clause.

Such an op keeps its own text as its assembly format. Only its values, successors and regions are
picked out, so passes see what it uses. It has no traits and unknown effects, so none moves it.
"""

import re
from collections.abc import Container
from difflib import get_close_matches

from ..core import Op
from ..definitions import OPS, OpDefinition
from ..errors import Error
from ..text import STRING, VALUE, Malformed, closing
from ..types import UNKNOWN
from ..typos import PARTLY_KNOWN, one_slip
from .formats import Directive, KeywordDictionary, Operands, RegionDirective, Series, Text
from .lexer import OpText
from .printer import UNKNOWN_CLAUSE, Writer
from .reader import Argument, Mention, Reader
from .scanner import SourceText

MAX_CLAUSES = 16  # unknown ones on one op; each costs another reading of it


class _Bound(Directive):
    """In unknown syntax, the name of an argument of the op's first region."""

    def __init__(self, index: int) -> None:
        self.index = index

    def write(self, op: Op, w: Writer) -> str:
        return w.name(op.body.args[self.index])


class _Label(_Bound):
    """In unknown syntax, a successor."""

    def write(self, op: Op, w: Writer) -> str:
        return w.label(op.successors[self.index])


def read_unknown(r: Reader, name: str, visible: Container[str]) -> OpDefinition:
    """Make a definition of the op's own text."""
    directives: list[Directive] = []
    start, plain = r.at, ""
    bound: dict[str, int] = {}
    while r.sees(r"(?!loc\()\S"):
        begin = r.at
        r.match("")
        space = r.text[begin : r.at]
        directives.append(Text(" " if "\n" in space else space))
        if r.at in r.region_texts:
            directives.append(region := RegionDirective("bound" if r.arguments else ""))
            region.index = len(r.regions)
            r.region(region.index)
        elif r.sees(VALUE):
            mention = r.value()
            if r.region_texts and not r.regions and not _is_visible(mention.name, visible):
                if mention.name not in bound:
                    bound[mention.name] = len(r.arguments)
                    r.arguments.append(Argument(mention, UNKNOWN))
                directives.append(_Bound(bound[mention.name]))
            else:
                directives.append(Operands(group := f"operand{len(r.operands)}", "", False))
                r.operands[group] = [mention]
        elif label := r.match(r"\^[\w$.-]+"):
            directives.append(_Label(len(r.successors)))
            r.successors.append(Mention(label, r.at - len(label)))
        else:
            token = r.need(rf"{STRING}|[!#@]?[\w$.]+|->|\S", "more")
            token = token if r.text.startswith("<", r.at) else r.expand(token, r.at)
            directives.append(Text(token))
            plain += token
    if not _is_whole(plain):
        advice = "print the IR with --mlir-print-op-generic"
        r.fail(f"cannot tell where the unknown op '{name}' ends; {advice}", start - len(name))
    definition = OpDefinition(name, "", results=None, known=False)
    definition.syntax = Series(directives)
    return definition


def _is_visible(name: str, visible: Container[str]) -> bool:
    return name in visible or f"{name}#0" in visible or name.partition("#")[0] in visible


def _is_whole(text: str) -> bool:
    """Do its brackets match, and does it end as an op can?"""
    try:
        balanced = closing(f"({text})", 0) == len(text) + 2
    except Malformed:
        return False
    return balanced and not text.endswith((",", "=", ":", "->"))


class _SkippingReader(Reader):
    """Reads an op as if some stretches of its text were not there."""

    def __init__(self, document: SourceText, text: OpText, skipped: dict[int, int]) -> None:
        self.skipped = skipped  # the end of each stretch, by its start
        super().__init__(document, text)

    @property
    def at(self) -> int:
        return self._at

    @at.setter
    def at(self, at: int) -> None:
        while at in self.skipped:
            at = self.skipped[at]
        self._at = at


def read_with_unknown_clauses(
    document: SourceText,
    text: OpText,
    definition: OpDefinition,
    visible: Container[str],
    error: Error,
) -> tuple[Reader, OpDefinition]:
    """Keep an op as an unknown one, if it reads well once the clauses that acclab lacks are left out.

    If it does not, it is simply wrong, and `error`, from the first try, is raised.
    """
    skipped: dict[int, int] = {}
    latest = error
    for _ in range(MAX_CLAUSES):
        clause = latest.place and _clause_at(document, text, definition, latest.place.offset)
        if not clause:
            break
        skipped[clause[0]] = clause[1]
        document.depth = 0
        known = _SkippingReader(document, text, skipped)
        try:
            definition.syntax.read(known)
            known.location()
            known.finish()
        except Error as again:
            latest = again
            continue
        r = Reader(document, text)
        unknown = read_unknown(r, definition.name + UNKNOWN_CLAUSE, visible)
        types = {arg.name.name: arg.type for _, args in known.regions.values() for arg in args}
        for _, args in r.regions.values():
            args[:] = [arg._replace(type=types.get(arg.name.name, UNKNOWN)) for arg in args]
        r.types["result"] = known.types.get("result", [])
        words = (Reader(document, OpText(None, "", *span)).word() for span in skipped.items())
        unknown.summary = "has a clause that acclab does not know: " + ", ".join(words)
        return r, unknown
    raise error


def _clause_at(
    document: SourceText, text: OpText, definition: OpDefinition, at: int
) -> tuple[int, int] | None:
    """The span of `word`, `word(...)`, `word<...>` or a modifier `word:`, with the space before it."""
    r = Reader(document, OpText(None, "", at, text.end))
    word = r.match(r"[A-Za-z_]\w*+(?![.$])") if text.start < at < text.end else None
    if word is None or definition.name == "builtin.module":
        return None
    literal = re.sub(r"[%#@^$]\w+(?:\([\w ]*\))?", " ", definition.assembly_format or "")
    keywords = {"attributes", *re.findall(r"\w+", literal)}
    if word in keywords:
        return None
    for keyword in sorted(keywords):
        if len(keyword) > 4 and one_slip(word, keyword):
            r.fail(f"'{definition.name}' has no clause '{word}'; did you mean '{keyword}'?", at)
    start = text.start + len(r.text[text.start : at].rstrip())
    if bracket := r.match(r"(?<=\w)[(<\[]|\((?![^()]*\)\s*->)"):
        return start, closing(r.text, r.at - len(bracket))
    if r.text[start - 1] in "({," and r.match(r"[:=]"):
        return start, r.at
    # A lone word is more often a slip: the next op misspelt, or something left at the end.
    takes_flags = any(isinstance(each, KeywordDictionary) for each in definition.syntax.walk())
    if "\n" in r.text[start:at] or not (takes_flags or r.sees(r"[%{:@]|->|\w+[(<]")):
        return None
    return start, r.at


def misspelt_op(name: str) -> str | None:
    """The op that was surely meant. Other compilers, and newer LLVM, have ops that acclab lacks."""
    if "." not in name:
        return next(iter(get_close_matches(name, OPS, 1)), None)
    dialect = name.partition(".")[0]
    for near in get_close_matches(name, OPS, 3, 0.85):
        meant = near.partition(".")[0]
        if dialect == meant:
            likely = not name.startswith(PARTLY_KNOWN)
        else:  # many dialects with short names differ by a letter: cir and fir, arc and acc
            likely = len(meant) > 4 or sorted(dialect) == sorted(meant)
        if likely and one_slip(name, near):
            return near
    return None
