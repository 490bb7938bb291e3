"""What any course needs. These names are public, and acclab's own lessons use no others of it."""

from .fingerprints import example_programs
from .goals import (
    breaks_without,
    computes_the_same,
    first_change,
    lines,
    only_added,
    only_moved,
    same_lines,
    same_region,
)
from .kinds import Choose, Edit, Exercise, TickBox, Write, WriteText, as_program, unreadable_op
from .lesson_files import LessonFiles
from .outcome import Complaint, Outcome, cite, line_of
from .predictions import (
    Predict,
    find_all,
    label,
    named,
    predict_edits,
    reason,
    was_moved,
)
from .replies import Prose

__all__ = [
    "Choose",
    "Complaint",
    "Edit",
    "Exercise",
    "LessonFiles",
    "Outcome",
    "Predict",
    "Prose",
    "TickBox",
    "Write",
    "WriteText",
    "as_program",
    "breaks_without",
    "cite",
    "computes_the_same",
    "example_programs",
    "find_all",
    "first_change",
    "label",
    "line_of",
    "lines",
    "named",
    "only_added",
    "only_moved",
    "predict_edits",
    "reason",
    "same_lines",
    "same_region",
    "unreadable_op",
    "was_moved",
]
