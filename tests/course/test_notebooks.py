"""The stored notebooks, and the tools that store and compare them."""

import base64
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from acclab.course.buggy import OWN, compiler
from acclab.driver.bundled import NOTEBOOKS

ROOT = Path(__file__).resolve().parents[2]
each_lesson = pytest.mark.parametrize(
    "path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem
)


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)


def write(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


@each_lesson
def test_a_lesson_was_run_from_top_to_bottom(path):
    """nbval does not compare a cell that has no execution count."""
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    counts = [cell.execution_count for cell in cells if cell.source.strip()]
    assert counts, "a lesson has code"
    assert counts == list(range(1, len(counts) + 1)), "run `make notebooks`"


@each_lesson
def test_a_lesson_stores_no_widget_and_no_timing(path):
    text = path.read_text(encoding="utf-8")
    assert not re.findall(r'application/vnd\.jupyter\.widget|"execution":', text), (
        "run `make notebooks`"
    )


@each_lesson
def test_a_lesson_holds_no_path_of_a_machine(path):
    text = path.read_text(encoding="utf-8")
    pictures = re.findall(r"svg\+xml;base64,([A-Za-z0-9+/=]+)", text)
    text = re.sub(r"[A-Za-z0-9+/=]{200,}", "", text)
    text += "".join(base64.b64decode(picture).decode() for picture in pictures)
    paths = rf"{re.escape(str(ROOT))}/|/(?:home|root|tmp|Users)/|site-packages"
    assert not re.findall(rf"(?:{paths})\S*", text)


@pytest.mark.slow
def test_refreshing_stores_a_widgets_fallback_alone(tmp_path):
    path = write(tmp_path / "a.ipynb", "import ipywidgets; ipywidgets.Checkbox()")
    assert python("-m", "acclab", "lesson", "store", path).returncode == 0
    notebook = nbformat.read(path, 4)
    assert notebook.cells[0].outputs[0].data == {"text/plain": "Checkbox(value=False)"}
    assert notebook.cells[0].metadata == {}
    assert "widgets" not in notebook.metadata


@pytest.mark.slow
def test_refreshing_leaves_a_failing_notebook_alone(tmp_path):
    path = write(tmp_path / "a.ipynb", "1 / 0")
    before = path.read_text()
    done = python("-m", "acclab", "lesson", "store", path)
    assert done.returncode == 1
    assert "a.ipynb is left as it was" in done.stderr
    assert path.read_text() == before


@pytest.mark.parametrize(("setting", "status"), [("", 0), ("1", 1)])
@pytest.mark.slow
def test_a_skip_fails_on_request(tmp_path, setting, status):
    shutil.copy(ROOT / "conftest.py", tmp_path)
    (tmp_path / "test_a.py").write_text("import pytest\ndef test_a(): pytest.skip('no tool')")
    done = python("-m", "pytest", "-ra", cwd=tmp_path, env=os.environ | {"ACCLAB_NO_SKIP": setting})
    assert done.returncode == status
    assert "no tool" in done.stdout


def imports_in(text):
    """Each name that this code takes from a module under acclab, in full."""
    for module, names in re.findall(r"(?m)^\s*from (acclab\S*) import (.+)", text):
        yield from (f"{module}.{name.strip()}" for name in names.split(","))


def test_lessons_and_their_solutions_import_only_public_names():
    cells = [cell for path in NOTEBOOKS.glob("*.ipynb") for cell in nbformat.read(path, 4).cells]
    texts = [cell.source for cell in cells if cell.cell_type == "code"]
    texts += [compiler.source(name) for name in OWN]
    texts += [path.read_text() for path in (ROOT / "acclab/course").glob("*/exercises.py")]
    texts += [path.read_text() for path in (ROOT / "acclab/course").glob("*/*.solution.py")]
    rows = (ROOT / "docs/interface.md").read_text().splitlines()

    def is_public(name):
        module, _, last = name.rpartition(".")
        return any(f"`{module}" in row and re.search(rf"[`.]{last}[`(]", row) for row in rows)

    names = {name for text in texts for name in imports_in(text)}
    assert len(names) > 5
    assert sorted(name for name in names if not is_public(name)) == []
