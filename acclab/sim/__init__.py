"""A simulator of a host and its devices, which runs FIR and says what goes wrong."""

from .record import FAULTS, HAZARDS, Event, Finding, Simulation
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
