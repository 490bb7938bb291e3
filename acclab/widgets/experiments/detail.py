"""What stands behind one row: the remarks that differ, and the two results as a graph."""

from ...ir import Module, print_ir
from ...passes.pipeline import Run
from ...testing.experiments.difference import Difference
from ...testing.experiments.experiment import Experiment
from ...testing.experiments.variants import BASELINE
from ..explorer.contrast import contrast
from ..markup import count, tag, text_tag
from ..style import CODE

MOST_SHOWN = 3  # ops whose remarks are not folded


def draw_remarks(difference: Difference) -> str:
    remarks = [draw_remark(*remark) for remark in difference.remarks()]
    parts = remarks[:MOST_SHOWN]
    if more := remarks[MOST_SHOWN:]:
        words = f"and {count(len(more), 'more op')}"
        parts.append(tag("details", text_tag("summary", words, style="cursor:pointer"), *more))
    return "".join(parts)


def draw_remark(op: str, was: str, now: str) -> str:
    lines = (
        text_tag("div", op, style=CODE),
        tag("div", text_tag("i", "was: "), text_tag("span", was)),
        tag("div", text_tag("i", "now: "), text_tag("span", now)),
    )
    return tag("div", *lines, style="margin:4px 0;padding-left:8px;border-left:3px solid #2563b0")


class RowDetail:
    """A variant stands beside the baseline. Where only one of them ran, that stands beside its input."""

    def __init__(self, experiment: Experiment, program: str, variant: str) -> None:
        own = experiment.runs.get((program, variant))
        baseline = experiment.runs.get((program, BASELINE))
        self.run: Run | None = own or baseline
        self.functions: list[str | None] = [None]  # to draw; None leaves that to the explorer
        self.remarks = ""
        if own and baseline and variant != BASELINE:
            self.title = f"{program}: {BASELINE} against {variant}"
            self.run = contrast(baseline, own, (BASELINE, variant))
            self.functions = [*changed_functions(baseline.result, own.result)] or [None]
            self.remarks = draw_remarks(Difference(baseline, own))
        elif self.run:
            self.title = f"{program}: before and after the passes, {variant if own else BASELINE}"
        else:
            self.title = f"{program}: there is no result to draw"


def changed_functions(one: Module, other: Module) -> list[str]:
    texts = {op.symbol: print_ir(op, renumber=True) for op in one.functions()}
    return [
        op.symbol
        for op in other.functions()
        if op.symbol and texts.get(op.symbol) != print_ir(op, renumber=True)
    ]
