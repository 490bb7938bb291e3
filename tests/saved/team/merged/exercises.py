"""The program, the passes and the exercises of merged.ipynb."""

import acclab
from acclab.exercises import LessonFiles, predict_edits

files = LessonFiles(__file__)
program = files.load("pointer_cast.fir")
passes = [files.llvm_pass("cse", tool="fir-opt-22")]
rules = acclab.RULES

EXERCISES = {
    "predict": predict_edits(program, passes, rules),
}
