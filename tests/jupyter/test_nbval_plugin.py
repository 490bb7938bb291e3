"""`pytest --nbval`, in a folder with no configuration."""

import base64
import os
import re
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

import acclab
from acclab.driver.bundled import NOTEBOOKS
from acclab.jupyter import storing
from acclab.jupyter.copies import as_bytes, fresh
from acclab.jupyter.stored_pictures import DIGEST, without_layout

IR = """func.func @shown(%x: !fir.ref<i32>) {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  acc.serial {
    fir.store %one to %x : !fir.ref<i32>
    fir.store %two to %x : !fir.ref<i32>
    acc.yield
  }
  return
}
func.func @hidden() -> i32 {
  %seven = arith.constant 7 : i32
  return %seven : i32
}"""
ONE, TWO = IR.splitlines()[1:3]
CHANGES = {
    "none": ("", ""),
    "order": (f"{ONE}\n{TWO}", f"{TWO}\n{ONE}"),
    "region": (f"{TWO}\n  acc.serial {{", f"  acc.serial {{\n{TWO}"),
    "label": ("constant 2", "constant 3"),
    "not drawn": ("constant 7", "constant 8"),
}


def store(path, *sources):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, kernel_name="python3").execute(cwd=path.parent)
    nbformat.write(notebook, path)


def nbval(folder, *flags, **env):
    """The outcomes in order, and all that pytest printed. No `dot` is on the PATH."""
    command = [sys.executable, "-m", "pytest", "-v", "--nbval", *flags, "."]
    env = os.environ | {"PATH": str(folder), "ACCLAB_PROGRESS": "on"} | env
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    return re.findall(r"(?m)^\S+::.* (PASSED|FAILED|SKIPPED|ERROR)\b", done.stdout), done.stdout


def image(svg):
    return f'<img src="data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}" alt="">'


@pytest.mark.slow
def test_either_graphviz_passes_and_any_change_of_the_result_fails(tmp_path):
    cells = [
        "import acclab",
        'acclab.apply(acclab.load("pointer_cast"), ["offload-livein-value-canonicalization"])',
    ]
    for name in CHANGES:
        (tmp_path / f"{name}.mlir").write_text(IR)
        run = f'acclab.apply(acclab.load("{name}.mlir"), ["cse"])'
        cells.append(f'acclab.explore({run}, function="shown")')
    store(tmp_path / "a.ipynb", *cells)
    for name, (old, new) in CHANGES.items():
        (tmp_path / f"{name}.mlir").write_text(IR.replace(old, new))
    outcomes, printed = nbval(tmp_path)
    assert outcomes == ["PASSED"] * 3 + ["FAILED"] * 4
    assert "The IR differs, in a part that the picture hides." in printed


@pytest.mark.parametrize("change", ["order", "label"])
def test_a_picture_without_a_digest_still_tells_a_change(change):
    def picture(text):
        return DIGEST.sub("", without_layout(acclab.show(acclab.parse(text)).still()))

    assert picture(IR) == picture(IR)
    assert picture(IR) != picture(IR.replace(*CHANGES[change]))


def test_other_pictures_are_left_alone():
    svg = '<svg width="1"><text x="1">a</text></svg>'
    for output in (svg, image(svg), image(svg).replace("base64,", "base64,A"), 'x="1"'):
        assert without_layout(output) == output


@pytest.mark.slow
def test_it_takes_this_environment_and_nobodys_progress(tmp_path, monkeypatch):
    kernel = tmp_path / ".jupyter/kernels/python3/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text('{"argv": ["false"], "display_name": "Another", "language": "python"}')
    cells = ['import acclab\nacclab.exercise("00.live_ins")', 'print("at", id(object))']
    store(tmp_path / "a.ipynb", *cells, "!acclab --help")
    monkeypatch.setenv("SHELL", "/bin/sh")  # for `!`; IPython would look for `sh` on the PATH
    monkeypatch.setenv("PATH", str(tmp_path))
    storing.store(tmp_path / "a.ipynb")
    assert "usage: acclab COMMAND" in (tmp_path / "a.ipynb").read_text()
    progress = '{"version": 1, "exercises": {"00.live_ins": {"ticked": [], "state": "right", "feedback": "", "done": true}}}'
    (tmp_path / "acclab-progress.json").write_text(progress)
    (tmp_path / ".rules").write_text("[a]\nregex: at \\d+\nreplace: at\n")
    (tmp_path / "start.ipynb").write_bytes(as_bytes(fresh(NOTEBOOKS / "start.ipynb")))
    outcomes, printed = nbval(
        tmp_path, "--nbval-sanitize-with=.rules", JUPYTER_PATH=str(tmp_path / ".jupyter")
    )
    assert outcomes == ["PASSED"] * 4, printed
    assert "Exercise 00.live_ins PASSED" in printed and "1 skipped" in printed
    assert (tmp_path / "acclab-progress.json").read_text() == progress


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--nbval"], ["-p", "no:nbval"]])
def test_a_run_without_acclab_does_not_import_it(tmp_path, flags):
    nbformat.write(nbformat.v4.new_notebook(), tmp_path / "other.ipynb")
    test = "import sys\ndef test(): assert 'pytest_acclab' in sys.modules and 'acclab' not in sys.modules"
    (tmp_path / "test_other.py").write_text(test)
    subprocess.run([sys.executable, "-m", "pytest", *flags], cwd=tmp_path, check=True)


EXERCISES = """
from acclab.exercises import Complaint, Edit, Write

def is_two(answer):
    return None if answer == 2 else Complaint("other", "It is not two.")

ONE = "%a = arith.constant 1 : i32"
EXERCISES = {
    "sound": Write(task="", hints=[], goal=is_two, source="answer = 2"),
    "unsolved": Write(task="", hints=[], goal=is_two, source="answer = 3"),
    "anything": Write(task="", hints=[], goal=lambda answer: None, source="answer = 2"),
    "done": Edit(task="", hints=[], goal=lambda ir: None, start=ONE, answer=ONE.replace("1", "2")),
}
"""


@pytest.mark.slow
def test_an_exercise_has_to_tell_its_solution_from_a_blank(tmp_path):
    (tmp_path / "team/my_lesson").mkdir(parents=True)
    (tmp_path / "team/my_lesson/exercises.py").write_text(EXERCISES)
    parts = ["sound", "unsolved", "anything", "done"]
    calls = [f'acclab.exercise("my_lesson.{part}")' for part in parts]
    store(tmp_path / "team/a.ipynb", "\n".join(["import acclab", *calls]))
    outcomes, printed = nbval(tmp_path)
    assert outcomes == ["PASSED"] * 2 + ["FAILED"] * 3
    assert "my_lesson.unsolved refuses its own solution: ✗ Not yet. It is not two." in printed
    assert "my_lesson.anything accepts a blank" in printed
    assert "my_lesson.done accepts a blank" in printed
