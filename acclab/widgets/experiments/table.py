"""An experiment's rows as an HTML table with small bars, and as plain text."""

import math
from collections import Counter
from collections.abc import Callable
from numbers import Real
from typing import Any

from ...ir.errors import shorten
from ...testing.experiments.experiment import Experiment, ResultRow
from ...testing.experiments.variants import BASELINE
from ..markup import NO_MATH, count, escaped, escaped_lines, tag, text_tag
from ..style import MARKS, OFFLOAD_BOX, OTHER_BOX, tinted

BAR = 40  # the width of the longest bar, in pixels
CELL = "padding:2px 6px;vertical-align:top"
LEFT = f"{CELL};text-align:left"
RIGHT = f"{CELL};text-align:right"
VERDICT_COLOURS = {"different": MARKS["erased"].colour, "failed": MARKS["failed"].colour}

Group = list[ResultRow]  # the rows of one program, the baseline's first
Opener = Callable[[ResultRow], str]  # the markup of a row's variant, which may open its graph


def plain_name(row: ResultRow) -> str:
    return escaped(row["variant"])


def is_bad(row: ResultRow) -> bool:
    return row["verdict"] in VERDICT_COLOURS


def stands_out(group: Group) -> bool:
    return any(row["differs"] or is_bad(row) for row in group)


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def as_words(value: object) -> str:
    if value is None:
        return "–"
    if isinstance(value, float):
        return f"{value:,.6g}"
    if is_number(value) and isinstance(value, int):
        return f"{value:,}"
    return shorten(str(value), 60)


def verdict_words(row: ResultRow) -> str:
    if row["finding"]:
        return f"{row['verdict']} ({row['finding']})"
    return row["verdict"]


class ResultTable:
    """The rows that are done. Programs that differ come first, and those that broke lead them."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        groups: dict[str, Group] = {}
        for program in experiment.programs:
            for variant in experiment.chosen:
                if (program, variant) in experiment.done:
                    groups.setdefault(program, []).append(experiment.row(program, variant))
        self.groups = sorted(groups.values(), key=self.interest, reverse=True)
        self.rows = [row for group in self.groups for row in group]

    @staticmethod
    def interest(group: Group) -> tuple[bool, bool]:
        return any(row["differs"] for row in group), any(map(is_bad, group))

    def summary(self) -> list[str]:
        """A line for each variant. "Cannot tell" is counted by itself."""
        lines = []
        total = len(self.experiment.programs)
        if waiting := sum(bool(self.experiment.waiting(name)) for name in self.experiment.programs):
            lines.append(f"Interrupted after {total - waiting} of {count(total, 'program')}.")
        for variant in self.experiment.chosen:
            rows = [row for row in self.rows if row["variant"] == variant]
            if not rows:
                continue
            verdicts = Counter(row["verdict"] for row in rows)
            order = ("different", "failed", "same", "cannot tell")
            tally = ", ".join(f"{verdicts[word]} {word}" for word in order if verdicts[word])
            programs = count(len(rows), "program")
            if variant != BASELINE:
                programs = f"changes {sum(row['differs'] for row in rows)} of {programs}"
            lines.append(f"{variant}: {programs}. Verdicts: {tally}.")
        return lines

    def text(self) -> str:
        lines = self.summary()
        for group in filter(stands_out, self.groups):
            lines.append(group[0]["program"])
            for row in group:
                known = [name for name in self.experiment.measures if row[name] is not None]
                parts = [f"{name} {as_words(row[name])}" for name in known]
                parts.append(verdict_words(row))
                lines.append(f"  {row['variant']}: {', '.join(parts)}")
                lines += [f"    {line}" for line in row["why"].splitlines()]
        return "\n".join(lines)

    def html(self, opener: Opener = plain_name) -> str:
        parts = [text_tag("div", line) for line in self.summary()]
        first = [group for group in self.groups if stands_out(group)]
        rest = [group for group in self.groups if not stands_out(group)]
        if first:
            parts.append(self.table(first, opener))
        if rest:
            words = f"{count(len(rest), 'program')} that no variant changes"
            summary = text_tag("summary", words, style="cursor:pointer;margin-top:6px")
            state = {} if first else {"open": ""}
            parts.append(tag("details", summary, self.table(rest, opener), **state))
        return tag("div", *parts, class_=f"acclab-experiment {NO_MATH}", style="line-height:1.45")

    def table(self, groups: list[Group], opener: Opener) -> str:
        head = [text_tag("th", name, style=LEFT) for name in ("program", "variant")]
        head += [text_tag("th", name, style=RIGHT) for name in self.experiment.measures]
        about = "Does the result behave as the program did before the passes?"
        head.append(text_tag("th", "verdict", style=LEFT, title=about))
        largest = {name: largest_of(name, groups) for name in self.experiment.measures}
        rows = [table_row(row, group[0], largest, opener) for group in groups for row in group]
        style = "border-collapse:collapse;table-layout:auto;width:100%;margin:6px 0;font-size:12px"
        return tag("table", tag("thead", tag("tr", *head)), tag("tbody", *rows), style=style)


def largest_of(measure: str, groups: list[Group]) -> float:
    values = (row[measure] for group in groups for row in group)
    return max((abs(value) for value in values if is_number(value)), default=0)


def table_row(
    row: ResultRow, baseline: ResultRow, largest: dict[str, float], opener: Opener
) -> str:
    name = ""
    line = "background:none"
    if row is baseline:
        name = row["program"]
        line += f";border-top:1px solid {OTHER_BOX[1]}"
    sign = text_tag("b", "≠ ", title="differs from the baseline") if row["differs"] else ""
    cells = [
        text_tag("td", name, style=f"{LEFT};overflow-wrap:anywhere;min-width:9em"),
        tag("td", sign, opener(row), style=f"{LEFT};min-width:15em"),
        *(measure_cell(row[name], baseline[name], largest[name]) for name in largest),
        verdict_cell(row),
    ]
    return tag("tr", *cells, style=line)


def measure_cell(value: Any, baseline: object, largest: float) -> str:
    """A value other than the baseline's is bold."""
    words = as_words(value)
    has_changed = value is not None and words != as_words(baseline)
    parts = [text_tag("b" if has_changed else "span", words)]
    if is_number(value) and value:
        width = math.ceil(BAR * abs(value) / largest)
        colour = OFFLOAD_BOX[1] if has_changed else OTHER_BOX[1]
        style = f"width:{width}px;height:4px;margin-left:auto;background-color:{colour}"
        parts.append(tag("div", style=style))
    return tag("td", *parts, style=f"{RIGHT};min-width:{BAR}px;white-space:nowrap")


def verdict_cell(row: ResultRow) -> str:
    style = f"padding:0 4px;{tinted(VERDICT_COLOURS[row['verdict']])}" if is_bad(row) else ""
    parts = [text_tag("span", verdict_words(row), style=style)]
    if row["why"]:
        why = escaped_lines(shorten(row["why"], 400))
        parts.append(tag("div", why, style="white-space:pre-wrap;overflow-wrap:anywhere"))
    return tag("td", *parts, style=f"{LEFT};width:30%")
