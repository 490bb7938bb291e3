"""A simulator of a host and its devices, which runs FIR and says what goes wrong."""

from .entry import CannotSimulate, simulate
from .findings import FAULTS, HAZARDS, Finding
from .judge import Comparison, Verdict, compare
from .recorder import StopRequested
from .simulation import Event, Simulation

__all__ = [
    "FAULTS",
    "HAZARDS",
    "CannotSimulate",
    "Comparison",
    "Event",
    "Finding",
    "Simulation",
    "StopRequested",
    "Verdict",
    "compare",
    "simulate",
]
