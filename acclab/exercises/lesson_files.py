"""A lesson keeps its IR and its solutions as files, each named for its exercise.

exercises.py          defines the dictionary `EXERCISES`
map.mlir              the IR to start from, as the notebook has it
map.solution.mlir     an edit of it that meets the goal
model.solution.py     Python as a learner would write it, which sets `answer`
stored.json           what the steps of a real build gave
"""

from collections.abc import Sequence
from pathlib import Path

from .. import browser
from ..driver import loading
from ..ir import Error, Module, Source
from ..llvm.opt_steps import pipeline_text
from ..llvm.replay import KeptStep
from ..llvm.toolchain import named_program
from ..passes import Pass
from .replies import Prose

EXERCISES_FILE = "exercises.py"
RESULTS_FILE = "stored.json"


class LessonFiles:
    """`files = LessonFiles(__file__)` stands for the folder of that file."""

    def __init__(self, module_file: str) -> None:
        self.folder = Path(module_file).parent
        self.steps: list[KeptStep] = []

    def read(self, name: str) -> str:
        try:
            with (self.folder / name).open("rb") as file:
                return loading.decode(file, name).text
        except OSError as error:
            raise Error(f"cannot read {self.folder / name}: {error.strerror}") from None

    def load(self, name: str) -> Module:
        """A file of IR, with the Fortran beside it that its locations name.

        It goes by its name alone, so that outputs do not depend on where the lesson lies.
        """
        program = loading.read_module(Source(name, self.read(name)))
        program.title = Path(name).stem
        sources = {}
        for file in sorted(loading.files_named_in(program) - {name}):
            if Path(file).name == file and loading.is_readable(self.folder / file):
                sources[file] = (file, loading.read_text(self.folder / file))
                if Path(file).stem == program.title:
                    program.fortran = sources[file][1]
        program.sources = sources
        return program

    def llvm_pass(self, text: str, tool: str, plugins: Sequence[str] = ()) -> Pass:
        """As `acclab.llvm_pass`, but replayed from stored.json where the build is missing.

        `tool` is a command or a path. A relative path starts at this folder.
        """
        text = pipeline_text(text)
        found = named_program(self.folder / tool) or named_program(tool)
        libraries = [self.folder / plugin for plugin in plugins]
        absent = [library.name for library in libraries if not library.is_file()]
        missing = ""
        if browser.IN_BROWSER:
            missing = f"Running it {browser.needs('that build')}."
        elif not found or absent:
            missing = f"This machine has no {absent[0] if found else tool}."
        step = KeptStep(
            text,
            found,
            tuple(map(str, libraries)),
            file=self.folder / RESULTS_FILE,
            key=" ".join([text, "in", tool, *plugins]),
            name=Path(tool).name,
            missing=missing,
        )
        self.steps.append(step)
        return step.as_pass()

    def status(self) -> Prose:
        """For each of the lesson's LLVM steps, whether it runs here or is replayed."""
        return Prose("\n".join(step.status() for step in self.steps))
