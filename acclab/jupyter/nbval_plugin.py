"""How `pytest --nbval` checks a notebook that uses acclab. `pytest_acclab.py` hands it over."""

import os
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import nbformat
import pytest
from nbval.kernel import CURRENT_ENV_KERNEL_NAME
from nbval.plugin import IPyNbCell, IPyNbFile

from ..driver.bundled import NOTEBOOKS
from ..exercises.overview import read_lesson
from .lab import kernel_path
from .stored_pictures import DIGEST, without_layout

DEFAULT_KERNELS = ("python", "python3")


class LessonFile(IPyNbFile):
    def collect(self) -> Iterator[pytest.Item]:
        cells = list(super().collect())
        if "acclab" in self.nb.metadata and (NOTEBOOKS / self.path.name).exists():
            pytest.skip(f"{self.path.name} is a learner's copy of acclab's course")
        for cell in cells:
            yield LessonCell.from_parent(
                self, name=cell.name, cell_num=cell.cell_num, cell=cell.cell, options=cell.options
            )
        if not cells:
            return
        for number, name in enumerate(read_lesson(self.path).links, len(cells)):
            call = f"from acclab.jupyter.self_check import self_check\nself_check({name!r})"
            yield ExerciseCheck.from_parent(
                self,
                name=f"Exercise {name}",
                cell_num=number,
                cell=nbformat.v4.new_code_cell(call),
                options=defaultdict(bool),
            )

    def setup(self) -> None:
        """Start the kernel as `acclab lab` would, but with nobody's progress."""
        kernelspec = self.nb.metadata.setdefault("kernelspec", nbformat.NotebookNode())
        if kernelspec.get("name", "python") in DEFAULT_KERNELS:
            # The user's own `python3` may be of another environment. nbval's flags still win.
            kernelspec["name"] = CURRENT_ENV_KERNEL_NAME
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("ACCLAB_PROGRESS", "off")
            patch.setenv("PATH", kernel_path())
            super().setup()


class LessonCell(IPyNbCell):
    def sanitize(self, output: Any) -> Any:
        if isinstance(output, str):
            output = without_layout(output)
            if not DIGEST.search(str(self.cell.outputs)):  # an earlier acclab stored none
                output = DIGEST.sub("", output)
        return super().sanitize(output)

    def format_output_compare(self, key: str, stored: Any, new: Any) -> None:
        if isinstance(stored, str) and DIGEST.sub("", stored) == DIGEST.sub("", str(new)):
            self.comparison_traceback.append("The IR differs, in a part that the picture hides.")
        else:
            super().format_output_compare(key, stored, new)


class ExerciseCheck(IPyNbCell):
    """Runs after the last cell and in its kernel, which has the passes that the lesson defines."""

    def runtest(self) -> None:
        super().runtest()
        report = self.test_outputs[-1]["data"]["application/json"]
        if report["fault"]:
            self.raise_cell_error(report["fault"])
        if report["cannot_tell"]:
            pytest.skip(report["cannot_tell"])

    def reportinfo(self) -> tuple[os.PathLike[str], int, str]:
        return self.path, 0, f"{self.name} of {self.path.name}"
