"""Where two runs of one program decide otherwise, read from their remarks."""

from collections import defaultdict
from typing import NamedTuple

from ...passes.pipeline import Run
from ...passes.remarks import Remark


class Difference(NamedTuple):
    """What the passes do to one program in the baseline, and in a variant."""

    was: Run
    now: Run

    @property
    def name(self) -> str:
        return ", ".join(step.name for step in self.was.passes)

    @property
    def verdict(self) -> str:
        """Empty if the pass neither does nor says anything else."""
        if str(self.was.result) != str(self.now.result):
            return "changes its mind"
        return "makes the same IR, with other remarks" if self.remarks() else ""

    def remarks(self) -> list[tuple[str, str, str]]:
        """For each op of which it says something else: the op, what it said, and what it says.

        Another decision comes before another reason for the same one.
        """
        was = remarks_by_subject(self.was)
        now = remarks_by_subject(self.now)
        decisions = []
        reasons = []
        for key in {**was, **now}:
            if messages(was[key]) == messages(now[key]):
                continue
            old = first_new(was[key], now[key])
            new = first_new(now[key], was[key])
            words = [remark.message if remark else "no remark" for remark in (old, new)]
            if (old and old.outcome) == (new and new.outcome):
                reasons.append((key[1], words[0], words[1]))
            else:
                decisions.append((key[1], words[0], words[1]))
        return decisions + reasons


def remarks_by_subject(run: Run) -> defaultdict[tuple[int, str], list[Remark]]:
    """The remarks by op. One on a clone counts for its original, and edits that follow are left out."""
    known = {op.id: op for op in run.input.walk()}
    found = defaultdict[tuple[int, str], list[Remark]](list)
    for remark in run.remarks:
        if remark.action == "cloned" and remark.other in known:
            found[remark.other, str(known[remark.other])].append(remark)
        elif remark.action != "created" and not remark.swapped:
            found[remark.op if remark.op in known else -1, remark.subject].append(remark)
    return found


def messages(remarks: list[Remark]) -> list[str]:
    """Two remarks that read alike are no difference to show, even if another interface decided."""
    return [remark.message for remark in remarks]


def first_new(remarks: list[Remark], others: list[Remark]) -> Remark | None:
    return next((remark for remark in remarks if remark.message not in messages(others)), None)
