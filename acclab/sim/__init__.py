"""A simulator of a host and its devices, which runs FIR and says what goes wrong."""

from .findings import FAULTS, HAZARDS, Finding
from .record import Event, Simulation
from .running import Comparison, compare, simulate

__all__ = [
    "FAULTS",
    "HAZARDS",
    "Comparison",
    "Event",
    "Finding",
    "Simulation",
    "compare",
    "simulate",
]
