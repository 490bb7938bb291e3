"""What a long simulation shows while it runs: how far it is, and what it has printed and found."""

import time
from collections.abc import Callable

from ..ir.errors import shorten
from ..passes.analysis.statements import fortran_line
from ..sim import Simulation

QUIET_STEPS = 300_000  # a shorter run shows nothing
PERIOD = 0.3  # seconds between two updates
LAST_LINES = 8  # of the output


class RunProgress:
    """A `watch` for `simulate`. It hands a few lines of text to `show`, now and then."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self.show = show
        self.due = 0.0

    def __call__(self, simulation: Simulation) -> None:
        if simulation.steps >= QUIET_STEPS and time.monotonic() >= self.due:
            self.show(progress_text(simulation))
            self.due = time.monotonic() + PERIOD


def progress_text(simulation: Simulation) -> str:
    line = fortran_line(simulation.op, simulation.module)
    lines = [
        f"Running: {simulation.steps:,} steps" + (f", at {line}" if line else ""),
        *simulation.output[-10_000:].splitlines()[-LAST_LINES:],
        *(finding.headline for finding in simulation.findings[:LAST_LINES]),
    ]
    return "\n".join(shorten(line, 300) for line in lines)
