"""`acclab lab --from`: carrying on with work that was downloaded from the browser site."""

import json
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Barrier, BrokenBarrierError

import nbformat
import pytest

from acclab.driver.bundled import NOTEBOOKS
from acclab.exercises import progress
from acclab.ir.errors import Error
from acclab.jupyter import archive, copies
from acclab.jupyter.copies import fresh
from acclab.jupyter.lab import lab

LESSON = "01_live_in_values.ipynb"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pack(files, manifest=None, compression=zipfile.ZIP_DEFLATED):
    manifest = json.dumps({"version": 1, "files": list(files)}) if manifest is None else manifest
    with zipfile.ZipFile("work.zip", "w", compression) as packed:
        for name, content in ({".acclab-work.json": manifest} | files).items():
            packed.writestr(zipfile.ZipInfo(name), content, compression)


def carry():
    return lab(["mine", "--from", "work.zip", "--copy-only"])


def edited(words):
    notebook = fresh(NOTEBOOKS / LESSON)
    notebook["cells"][0]["source"] = words
    notebook["metadata"]["kernelspec"]["name"] = "python"
    return json.dumps(notebook)


def verdicts(**states):
    entries = {
        name: progress.blank() | {"state": state, "done": state == "right"}
        for name, state in states.items()
    }
    return json.dumps({"version": 1, "exercises": entries})


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("exists", [False, True])
def test_work_takes_the_place_of_untouched_lessons(exists, capsys):
    if exists:
        lab(["mine", "--copy-only"])
    pack({LESSON: edited("from the browser"), "logs/größe.bin": b"\xff\0"})
    assert carry() == 0
    notebook = nbformat.read(f"mine/{LESSON}", 4)
    nbformat.validate(notebook)
    assert notebook.cells[0].source == "from the browser"
    assert notebook.metadata.kernelspec.name == "python3"
    assert Path("mine/logs/größe.bin").read_bytes() == b"\xff\0"
    assert Path("mine/start.ipynb").exists()
    said = capsys.readouterr().out
    assert f"{LESSON}: copied" in said and "kept as you left" not in said


def only_read(notebook):
    """As JupyterLab saves it: it notes which outputs are folded, and which cells it trusts."""
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            folded = cell["metadata"].get("jupyter", {}).get("outputs_hidden", False)
            cell["metadata"] |= {"trusted": False} | ({"collapsed": True} if folded else {})
    return notebook


def test_a_lesson_that_was_only_read_and_saved_gives_way_to_work():
    lab(["mine", "--copy-only"])
    notebook = only_read(nbformat.read(f"mine/{LESSON}", 4))
    next(cell for cell in notebook.cells if "jupyter" in cell.metadata).metadata = {}  # unfolded
    Path("mine", LESSON).write_text(json.dumps(notebook))
    pack({LESSON: edited("from the browser")})
    carry()
    assert nbformat.read(f"mine/{LESSON}", 4).cells[0].source == "from the browser"
    assert list(Path("mine").glob("*from-browser*")) == []


def test_a_copy_by_an_older_acclab_has_work_only_once_it_is_run():
    stored = Path(__file__).parents[1] / "saved/d570883/copied_start.json"
    notebook = only_read(json.loads(stored.read_bytes()))
    assert copies.has_no_work(json.dumps(notebook).encode())
    next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")["execution_count"] = 7
    assert not copies.has_no_work(json.dumps(notebook).encode())


@pytest.mark.parametrize("rival", ["carries", "copies"])
def test_two_runs_at_once_lose_no_work(rival, monkeypatch):
    """Each waits at its write for the other, which only a lock keeps from getting there."""
    both = Barrier(2)
    write = copies.write_atomically

    def write_late(path, content):
        with suppress(BrokenBarrierError):
            both.wait(0.3)
        write(path, content)

    monkeypatch.setattr(copies, "write_atomically", write_late)
    folder = Path("mine")
    folder.mkdir()
    works = ["first work", "second work"] if rival == "carries" else ["first work"]
    with ThreadPoolExecutor() as pool:
        runs = [
            pool.submit(copies.carry_over, Path(LESSON), edited(x).encode(), folder) for x in works
        ]
        if rival == "copies":
            runs.append(pool.submit(copies.copy_lesson, NOTEBOOKS / LESSON, folder / LESSON))
    for run in runs:
        run.result()
    assert sorted(nbformat.read(path, 4).cells[0].source for path in folder.iterdir()) == works


def test_a_workbench_folder_of_each_side_becomes_one():
    Path("mine/acclab-workbench").mkdir(parents=True)
    Path("mine/acclab-workbench/version").write_text("1\n")
    files = {"version": "2\n", "setup.json": "{}", "texts/a.txt": "mine"}
    pack({f"acclab-workbench/{name}": content for name, content in files.items()})
    carry()
    kept = {path.name for path in Path("mine/acclab-workbench").rglob("*")}
    assert kept == {"version", "setup.json", "texts", "a.txt"}


def test_a_lesson_from_an_older_site_is_named(capsys):
    notebook = json.loads(edited("from the browser"))
    notebook["metadata"]["acclab"]["text"] = "of an older lesson"
    pack({LESSON: json.dumps(notebook)})
    carry()
    assert f"{LESSON}: there is a newer version" in capsys.readouterr().out


def test_work_on_both_sides_is_kept_and_a_second_time_adds_nothing(capsys):
    lab(["mine", "--copy-only"])
    Path("mine", LESSON).write_text(edited("local"))
    Path("mine/notes.txt").write_text("local")
    before = everything()
    pack({LESSON: edited("browser"), "notes.txt": "browser"})
    carry()
    after = everything()
    assert before.items() <= after.items()
    beside = sorted(Path("mine").glob("*-from-browser-*"))
    assert [b"browser" in after[path] for path in beside] == [True, True]
    assert f"notes.txt: copied as {beside[1].name}" in capsys.readouterr().out
    carry()
    assert everything() == after
    assert "has nothing that mine lacks" in capsys.readouterr().out


def test_verdicts_from_both_sides_are_kept():
    Path("mine").mkdir()
    path = Path("mine", progress.FILE)
    path.write_text(verdicts(here="not yet", a="right", b="not yet"))
    pack({progress.FILE: verdicts(there="right", a="not yet", b="right")})
    carry()
    both = verdicts(here="not yet", there="right", a="right", b="right")
    assert progress.read(path) == progress.parse(both)


@pytest.mark.parametrize(("local", "browser"), [("{", verdicts()), (verdicts(), '{"version": 2}')])
def test_progress_that_cannot_be_merged_is_kept_beside(local, browser):
    Path("mine").mkdir()
    Path("mine", progress.FILE).write_text(local)
    pack({progress.FILE: browser})
    carry()
    assert {path.read_text() for path in Path("mine").glob("acclab-progress*")} == {local, browser}


def refused(words):
    before = everything()
    with pytest.raises(Error, match=words):
        carry()
    assert everything() == before


@pytest.mark.parametrize(
    "name", ["../x", "a/../../x", "{}/x", "..\\x", "C:x", "a//b", "", "\x1b[2J"]
)
def test_a_name_outside_the_folder_is_refused(name, tmp_path):
    pack({"first.txt": "fine", name.format(tmp_path): "x"})
    refused("is not a name inside")


@pytest.mark.parametrize(
    ("manifest", "words"),
    [('{"version": 2}', "newer acclab"), ("[", "not made by"), ('{"version": "1"}', "not made by")],
)
def test_the_version_is_checked(manifest, words):
    pack({"a": "b"}, manifest)
    refused(words)


def test_other_archives_that_cannot_be_used(monkeypatch):
    refused("cannot read work.zip: No such file")
    with zipfile.ZipFile("work.zip", "w") as other:
        other.writestr("a", "b")
    refused("not made by")
    pack({"a": "file", "a/b": "in a folder"})
    refused("one name twice")
    pack({"a": "b"}, compression=zipfile.ZIP_BZIP2)
    refused("damaged")
    monkeypatch.setattr(archive, "MAX_BYTES", 1000)
    pack({"a": "0" * 1001})
    refused("unpacks to more")
    with pytest.raises(Error, match="open it with: acclab lab"):
        lab(["--from", "."])
    with pytest.raises(Error, match="--from: expected one"):
        lab(["--from"])


def test_damage_anywhere_is_an_error_or_does_no_harm():
    pack({"notes.txt": "my notes " * 20})
    whole, dice = Path("work.zip").read_bytes(), random.Random(0)
    for place in range(len(whole)):
        changed = whole[:place] + dice.randbytes(1) + whole[place + 1 :]
        for content in (changed, whole[:place]):
            Path("work.zip").write_bytes(content)
            try:
                files = archive.read_archive(Path("work.zip"))
            except Error:
                continue
            assert files == {Path("notes.txt"): b"my notes " * 20}


def test_nothing_is_written_through_a_link_or_into_hidden_files(capsys):
    Path("outside").mkdir()
    Path("mine").mkdir()
    Path("mine/link").symlink_to("../outside")
    pack({"first.txt": "fine", "link/x": "x"})
    refused("the file or link mine/link")
    pack({".git/hooks/pre-commit": "x"})
    carry()
    assert not Path("mine/.git").exists()
    assert "pre-commit: left in the archive" in capsys.readouterr().out


def test_a_teams_lesson_with_no_work_only_fills_a_gap_and_gives_way_to_later_work():
    published = json.dumps(fresh(NOTEBOOKS / LESSON))
    Path("mine").mkdir()
    Path("mine/kept.ipynb").write_text("the author's")
    pack({"kept.ipynb": published, "team.ipynb": published})
    carry()
    assert Path("mine/kept.ipynb").read_text() == "the author's"
    assert Path("mine/team.ipynb").exists()
    pack({"team.ipynb": edited("later")})
    carry()
    assert nbformat.read("mine/team.ipynb", 4).cells[0].source == "later"
    assert list(Path("mine").glob("*from-browser*")) == []
