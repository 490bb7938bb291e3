"""An experiment as one offline page. It needs no script: a row links to its picture below."""

from ...testing.experiments.experiment import Experiment, ResultRow
from ...testing.experiments.variants import BASELINE, rules_title, title_of
from ..controls import discard
from ..explorer.explorer import Explorer
from ..markup import offline_page, tag, text_tag
from .detail import RowDetail
from .table import ResultTable, is_bad, plain_name


def page(experiment: Experiment) -> str:
    """Only the rows that differ or went wrong have pictures."""
    table = ResultTable(experiment)
    sections: list[str] = []

    def link(row: ResultRow) -> str:
        if not row["differs"] and not is_bad(row):
            return plain_name(row)
        detail = RowDetail(experiment, row["program"], row["variant"])
        if detail.run is None:
            return plain_name(row)
        id = f"row-{len(sections)}"
        sections.append(section(detail, id))
        return text_tag("a", row["variant"], href=f"#{id}")

    passes, rules = experiment.variants[BASELINE]
    about = text_tag("p", f"The baseline is {title_of(passes)}, with {rules_title(rules)}.")
    rows = table.html(link)
    return offline_page("acclab: an experiment", about, rows, *sections)


def section(detail: RowDetail, id: str) -> str:
    assert detail.run
    parts = [text_tag("h3", detail.title), text_tag("a", "Back to the table", href="#")]
    for function in detail.functions:
        explorer = Explorer(detail.run, "graph", function, ())
        parts.append(explorer.still())
        discard(explorer)
    return tag("section", *parts, detail.remarks, id=id)
