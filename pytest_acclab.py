"""pytest's entry point. pytest loads it in every run, so it stands outside the package, which takes
time to import. The plugin itself is acclab/jupyter/nbval_plugin.py.
"""

import sys
from collections.abc import Generator
from pathlib import Path

import pytest

Collectors = list[pytest.Collector]


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, Collectors, Collectors]:
    """Of the notebooks that nbval collects, take over those that mention acclab."""
    collectors = yield
    nbval = sys.modules.get("nbval.plugin")
    for index, collector in enumerate(collectors):
        if nbval and type(collector) is nbval.IPyNbFile and b"acclab" in file_path.read_bytes():
            from acclab.jupyter.nbval_plugin import LessonFile

            collectors[index] = LessonFile.from_parent(parent, path=file_path)
    return collectors
