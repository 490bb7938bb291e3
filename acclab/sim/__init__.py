"""A simulator of a host and its devices, which runs FIR and says what goes wrong."""

from .findings import FAULTS, HAZARDS, Finding
from .judge import Comparison, Verdict, compare
from .record import Event, Simulation
from .running import CannotSimulate, simulate

__all__ = [
    "FAULTS",
    "HAZARDS",
    "CannotSimulate",
    "Comparison",
    "Event",
    "Finding",
    "Simulation",
    "Verdict",
    "compare",
    "simulate",
]
