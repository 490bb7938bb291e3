"""A team's own lesson: written by one command, found as acclab's are, and replayed without its build."""

import ast
import json
import shutil
from pathlib import Path

import pytest

import acclab
from acclab import exercises
from acclab.cli import main
from acclab.course import find_exercise
from acclab.exercises import LessonFiles, predict_edits
from acclab.ir import Error
from acclab.llvm.replay import RECORDING
from acclab.passes import Builder, before

LIVE_IN = "offload-livein-value-canonicalization"
SAVED = Path(__file__).parent.parent / "saved" / "team"
PLUGIN = """
from acclab.passes import register

@register("team-drop-emboxes")
def drop(rewriter):
    for op in rewriter.module.walk():
        if op.name == "fir.embox" and not op.result.uses:
            rewriter.erase(op, "nothing uses it")
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(*words):
    return main(["lesson", "new", *words])


def outputs(path):
    cells = json.loads(Path(path).read_bytes())["cells"]
    return json.dumps([cell.get("outputs") for cell in cells])


@pytest.mark.slow
def test_a_new_lesson_shows_what_goes_wrong_and_is_in_the_overview(monkeypatch):
    flags = ["--cse", f"--{LIVE_IN}", "--without", "convert-remat"]
    assert new("team/my-remat.ipynb", "pointer_cast", *flags) == 0
    assert "the device read host memory" in outputs("team/my-remat.ipynb")
    assert "pointer_cast.f90:17" in outputs("team/my-remat.ipynb")
    shutil.copy("team/my-remat.ipynb", "team/my-remat-Copy1.ipynb")
    monkeypatch.chdir("team")
    assert [lesson.file for lesson in acclab.progress().lessons] == ["my-remat.ipynb"]
    assert acclab.exercise("my-remat.predict").check(["%4", "%9", "%10"]).state == "right"
    assert main(["lab", ".", "--copy-only"]) == 0
    assert list(acclab.progress().links)[-1] == "my-remat.predict"
    assert acclab.progress().next.startswith("00.")


@pytest.mark.slow
def test_a_python_plugin_goes_with_its_lesson_and_survives_an_edit():
    Path("mine.py").write_text(PLUGIN)
    flags = [
        "--load-pass-plugin=mine.py",
        "--team-drop-emboxes",
        "--pass-pipeline=any(func.func(cse))",
    ]
    assert new("drop.ipynb", "fill_n", *flags) == 0
    Path("mine.py").unlink()
    first = find_exercise("drop.predict").model_answer()
    with Path("drop/exercises.py").open("a") as file:
        file.write("# edited\n")
    assert find_exercise("drop.predict").model_answer() == first
    assert acclab.lesson("drop").passes[1] == "func.func(cse)"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mine.ipynb", "fill", "--cse"], "exists"),
        (["work.ipynb", "fill", "--cse"], "exists"),
        (["a b.ipynb", "fill", "--cse"], "NAME.ipynb"),
        (["03.ipynb", "fill", "--cse"], "another name"),
        (["a.ipynb", "fill"], "needs a pass"),
        (["a.ipynb", "set_first", "--flang-licm"], "nothing to predict"),
        (["a.ipynb", "pointer_cast", "--cse", "--without=wait-devnum"], "same IR"),
    ],
)
def test_a_lesson_that_would_replace_a_file_or_teach_nothing_is_refused(words, cause, capsys):
    Path("mine.ipynb").write_text("my work")
    Path("work").mkdir()
    assert new(*words) == 1
    assert cause in capsys.readouterr().err
    assert sorted(path.name for path in Path().iterdir()) == ["mine.ipynb", "work"]
    assert Path("mine.ipynb").read_text() == "my work"


def test_a_fault_in_a_teams_exercises_is_given_with_its_line():
    Path("bad").mkdir()
    Path("bad/exercises.py").write_text("import acclab\nacclab.load('nowhere')\n")
    with pytest.raises(Error, match=r"exercises\.py:2"):
        acclab.exercise("bad.part")
    Path("bad/exercises.py").write_text("EXERCISES = {'part': 1}\n")
    with pytest.raises(Error, match="dictionary of exercises"):
        acclab.exercise("bad.part")
    with pytest.raises(Error, match="bad"):
        acclab.exercise("bda.part")


@pytest.mark.parametrize(
    ("name", "passes"),
    [
        ("pointer_cast", "cse"),
        ("fill_n", LIVE_IN),
        ("saxpy_implicit_data", "acc-implicit-data"),
        ("two_devices", "acc-to-llvm"),
    ],
)
def test_a_prediction_ticks_the_ops_that_were_edited(name, passes):
    exercise = predict_edits(acclab.load(name), [passes])
    run, ops = exercise.offered()
    edited = [name for name in ops if any(r.kind == "Passed" for r in run.remarks_on(ops[name]))]
    assert 0 < len(edited) < len(ops)
    assert exercise.check(edited).state == "right"
    assert exercise.check(list(ops)).state == "not yet"


def test_a_pass_that_only_adds_ops_gets_a_prediction_too():
    def add_constant(rewriter):
        load = next(op for op in rewriter.module.walk() if op.name == "fir.load")
        Builder(rewriter, before(load), "for show").constant(7, acclab.ir.Type("i32"))

    assert predict_edits(acclab.load("fill_n"), [add_constant]).model_answer() == ["arith.constant"]


def test_the_course_uses_only_the_public_names_of_exercises():
    for path in Path(acclab.course.__file__).parent.glob("*/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if (
                isinstance(node, ast.ImportFrom)
                and node.level > 2
                and "exercises" in str(node.module)
            ):
                assert node.module == "exercises", path
                assert {alias.name for alias in node.names} <= set(exercises.__all__), path


# With a real build


def test_a_lesson_of_version_1_is_replayed_with_no_build(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    shutil.copytree(SAVED, "team")
    lesson = acclab.lesson("merged", Path("team"))
    assert "replays" in lesson.files.status()
    assert find_exercise("merged.predict", Path("team")).model_answer() == ["%9"]
    with pytest.raises(Error) as refusal:
        acclab.apply(acclab.load("fill"), lesson.passes)
    assert refusal.value.code == "not-stored"


def test_a_replay_gives_the_builds_result_and_only_storing_writes(fir_opt, monkeypatch):
    Path("build").mkdir()
    Path("build/fir-opt").symlink_to(fir_opt)
    files = LessonFiles("lesson.py")

    def run(name):
        return acclab.apply(acclab.load(name), files.llvm_pass("canonicalize", "build/fir-opt"))

    run("fill")
    assert not Path("stored.json").exists()
    monkeypatch.setenv(RECORDING, "1")
    live = run("fill_n")
    Path("build/fir-opt").unlink()
    replayed = run("fill_n")
    assert str(replayed.result) == str(live.result) != str(live.input)
    assert replayed.remarks == live.remarks
    assert [bool(step.missing) for step in files.steps] == [False, False, True]
