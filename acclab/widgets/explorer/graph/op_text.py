"""The text of one op. It is wrapped before it is cut, and what changed is never cut."""

import re
import textwrap
from collections.abc import Set

from ....ir import Op, header
from ....passes.analysis.names import fortran_name
from ....passes.edits import swapped_operands
from ....passes.generic.fold import constant_of
from ....passes.openacc.constructs import RECIPES
from ....passes.openacc.recipe_inlining import REGIONS
from ...markup import printable
from ..comparison import StageComparison
from ..side import maker
from .spans import NodeText, Span, TextLine, cut, signed

OP_COLUMNS = 40
MOST_LINES = 3
MANY_ARGUMENTS = 5  # a call in focus with so many has a line for each
WORD = re.compile(r"[%@^]?[\w.#$-]+")


def op_text(comparison: StageComparison, number: int, op: Op) -> NodeText:
    mark = comparison.sides[number].marks.get(op.id)
    stressed = changed_words(comparison, number, op)
    if lists_arguments(comparison, op):
        lines = argument_lines(op, mark, stressed)
    else:
        lines = wrapped(signed(brief(op), mark), stressed, OP_COLUMNS)
    if note := note_on(comparison, op):
        column = lines[-1][-1].end + 2
        if column + len(note) > OP_COLUMNS + 4:
            lines.append([])
            column = 2
        lines[-1].append(Span(column, note, "variable"))
    if mark == "changed" and not stressed:
        lines += unseen_changes(comparison, number, op)
    return NodeText(lines, op.id, mark, uses_of(op))


def uses_of(op: Op) -> tuple[int, ...]:
    return tuple(dict.fromkeys(definer.id for definer in map(maker, op.operands) if definer))


def brief(op: Op) -> str:
    """Without what takes room and says little: fast-math flags, and the zeros of 2.000000e+00."""
    text = re.sub(r" (?:fastmath|overflow)<[\w, ]*>| recipe\(@[^)]*\)", "", header(op, brief=True))
    text = re.sub(r"(?<= )-?\d\.\d+e[-+]\d+$", lambda number: repr(float(number[0])), text)
    text = re.sub(r" dummy_scope %\S+(?: arg \d+)?", " …", text)
    if op.name == "fir.convert" and len(op.result.type) <= 16:
        text += f" to {op.result.type}"
    return printable(text)


def wrapped(
    text: str,
    stressed: frozenset[str],
    columns: int,
    style: str = "plain",
    needed: Set[str] = set(),
) -> list[TextLine]:
    """Neither a word that is `stressed` nor one that is `needed` is left out."""
    words = [cut(word, columns) for word in text.split()]
    lines = wrap(words, columns)
    if len(lines) > MOST_LINES:
        lines = wrap(abridged(words, stressed | needed, columns), columns)
    return [
        [Span(len(line) - len(line.lstrip()), line.lstrip(), style, stressed=stressed)]
        for line in lines
    ]


def wrap(words: list[str], columns: int) -> list[str]:
    text = " ".join(words)
    if len(text) <= columns:  # most are, and textwrap is slow
        return [text]
    return textwrap.wrap(
        text, columns, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )


def abridged(words: list[str], stressed: frozenset[str], columns: int) -> list[str]:
    """The first line's words, and of the rest only those that changed."""
    kept = wrap(words, columns)[0].split()
    for word in words[len(kept) :]:
        if not stressed.isdisjoint(WORD.findall(word)):
            kept.append(word)
        elif kept[-1] != "…":
            kept.append("…")
    return kept


def lists_arguments(comparison: StageComparison, op: Op) -> bool:
    """A long call in focus does, and so does the directive that it came from."""
    call = comparison.sides[-1].ops.get(comparison.became.get(op.id, op.id), op)
    is_long = "callee" in call.attrs and len(call.operands) >= MANY_ARGUMENTS
    return is_long and not comparison.focus.isdisjoint((op.id, call.id))


def argument_lines(op: Op, mark: str | None, stressed: frozenset[str]) -> list[TextLine]:
    title = cut(printable(f"{op!r} {op.attrs.get('callee', '')}".rstrip()), 2 * OP_COLUMNS)
    if "callee" in op.attrs:
        labels = [f"argument {number + 1}" for number in range(len(op.operands))]
    else:
        labels = [name for name in op.definition.groups for _ in op.group(name)]
    column = max(map(len, labels), default=0) + 4
    lines = [[Span(0, signed(title, mark))]]
    for label, value in zip(labels, op.operands, strict=True):
        known = constant_of(value)
        text = value.name if known is None else f"{value.name} = {known}"
        operand = Span(column, cut(text, OP_COLUMNS), stressed=stressed)
        lines.append([Span(2, label, "faint"), operand])
    return lines


def note_on(comparison: StageComparison, op: Op) -> str:
    """Its Fortran name. An op that was inlined names the recipe's region, and the variable."""
    before = comparison.sides[0].ops
    model = before.get(-1 if op.origin is None else op.origin)
    clause = before.get(-1 if op.clause is None else op.clause)
    recipe = model and model.parent
    if model and clause and recipe and recipe.name in RECIPES and model.block.region:
        region = REGIONS[recipe.name][recipe.regions.index(model.block.region)]
        return printable(cut(f"{region} of {fortran_name(clause.result) or clause.result}", 24))
    name = fortran_name(op.result) if op.results else None
    return printable(cut(name, 20)) if name and op.name != "fir.convert" else ""


def counterpart(comparison: StageComparison, number: int, op: Op) -> Op | None:
    """The same op on the other side, if it has changed."""
    if len(comparison.sides) < 2 or op.id not in comparison.marks:
        return None
    return comparison.sides[1 - number].ops.get(op.id)


def changed_words(comparison: StageComparison, number: int, op: Op) -> frozenset[str]:
    other = counterpart(comparison, number, op)
    if other is None:
        return frozenset()
    words = {new.name for _, new in swapped_operands(other, op)}
    differing = set(WORD.findall(brief(op))) - set(WORD.findall(brief(other)))
    if comparison.run.inferred or len(op.operands) == len(other.operands):
        differing = {word for word in differing if not word.startswith("%")}  # it may be renamed
    return frozenset(words | differing)


def unseen_changes(comparison: StageComparison, number: int, op: Op) -> list[TextLine]:
    """Attributes and types, which an op's brief text leaves out."""
    other = counterpart(comparison, number, op)
    if other is None:
        return []
    changes = [f"{key} = {text}" for key, text in op.attrs.items() if other.attrs.get(key) != text]
    changes += [f"no {key}" for key in other.attrs if key not in op.attrs]
    if (types := [result.type for result in op.results]) != [
        result.type for result in other.results
    ]:
        changes.append(f": {', '.join(types)}")
    if len(changes) > MOST_LINES:
        changes[MOST_LINES - 1 :] = [f"and {len(changes) - MOST_LINES + 1} more attributes"]
    return [[Span(4, cut(printable(change), OP_COLUMNS + 8), "bold")] for change in changes]
