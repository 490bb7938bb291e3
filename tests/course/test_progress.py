"""The progress file, the cards that write it, and the start page that reads it."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import acclab
from acclab.course import exercises
from acclab.driver.bundled import NOTEBOOKS
from acclab.exercises import progress
from acclab.exercises.card import Card
from acclab.exercises.kinds import Choose, TickBox, Write
from acclab.exercises.outcome import Complaint
from acclab.exercises.overview import lessons
from acclab.exercises.progress import FILE

OPTIONS = {"%1": TickBox("%1 = <a>", True, "It `moved`."), "%3": TickBox("%3 = b", False, "No.")}
TICK = Choose(task="Tick.", hints=["See `%1`."], lesson="So `<a>` moves.", options=lambda: OPTIONS)
WRITE = Write(
    task="Write.",
    hints=["Think."],
    goal=lambda answer: None if answer == 1 else Complaint("not-one", "Not `that`."),
    source="answer = 1  # `one`",
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "a.ipynb").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ACCLAB_PROGRESS")
    return tmp_path


def checked(*ticks):
    card = Card(TICK, "99.tick")
    for name, box in card.boxes.items():
        box.value = name in ticks
    card.buttons["Check"].click()
    return card


@pytest.mark.parametrize(("tick", "verdict"), [("%1", "✓ Right"), ("%3", "✗ Not yet")])
def test_a_new_card_has_the_old_ticks_and_verdict(tick, verdict):
    before, after = checked(tick), Card(TICK, "99.tick")
    assert after.ticked() == [tick]
    assert verdict in after.reply.value == before.reply.value
    assert verdict in after.still() and f'title="{tick}">☑' in after.still()
    assert json.loads(Path(FILE).read_text())["version"] == 1
    assert sorted(path.name for path in Path().iterdir()) == ["a.ipynb", FILE]


@pytest.mark.parametrize("tick", OPTIONS)
def test_a_verdict_goes_when_the_ticks_change_but_a_hint_stays(tick):
    card = checked(tick)
    card.boxes[tick].value = False
    assert card.reply.value == Card(TICK, "99.tick").reply.value == ""
    card.buttons["Hint"].click()
    card.boxes[tick].value = True
    assert "Hint 1" in card.reply.value
    assert Card(TICK, "99.tick").ticked() == [tick]


def test_a_cells_check_reaches_the_card_on_show_and_done_stays_done():
    shown = Card(WRITE, "99.write")
    shown._repr_mimebundle_()
    Card(WRITE, "99.write").check(1)
    shown.check(...)  # the notebook's starting code, run again
    assert "✓ Right" in shown.reply.value
    shown.check(2)
    assert "✗ Not yet" in Card(WRITE, "99.write").reply.value
    assert progress.read(Path(FILE))["99.write"]["done"]


def test_ticks_given_in_a_cell_are_kept_with_their_verdict():
    Card(TICK, "99.tick").check("%1")
    assert Card(TICK, "99.tick").ticked() == ["%1"]


def test_replies_show_code_and_print_no_backquote():
    card = Card(TICK, "99.tick")
    for reply in (card.check(["%1"]), card.hint(), card.solution()):
        assert "`" not in str(reply) + reply._repr_html_()
        assert "<code>" in reply._repr_html_() and "<a>" not in reply._repr_html_()
    assert card.check(["%1"]) == TICK.check(["%1"])
    assert str(Card(WRITE, "99.write").solution()) == WRITE.source


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "damaged"),
        (b"\xff", "damaged"),
        (b"[]", "damaged"),
        (b'{"version": "1", "exercises": {}}', "damaged"),
        (b'{"version": 1, "exercises": {"99.tick": {"ticked": 3}}}', "damaged"),
        (b'{"version": 2}', "from a newer acclab"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_kept(content, words):
    Path(FILE).write_bytes(content)
    card = checked("%1")
    assert "✓ Right" in card.reply.value and words in card.warning.value
    assert words in str(Card(WRITE, "99.write").check(1))
    assert words in repr(acclab.progress())
    assert Path(FILE).read_bytes() == content


@pytest.mark.parametrize("step", ["mkdir", "replace"])
def test_a_failed_write_is_a_message_and_loses_nothing(monkeypatch, step):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    checked("%3")
    before = Path(FILE).read_bytes()
    monkeypatch.setattr(Path, step, refuse)
    assert "Read-only file system" in checked("%1").warning.value
    assert Path(FILE).read_bytes() == before
    assert len(list(Path().iterdir())) == 2


@pytest.mark.slow
def test_kernels_that_write_at_once_lose_nothing():
    code = """import sys
from acclab.exercises import progress
for n in range(25): progress.record(progress.progress_file(), f"{sys.argv[1]}.{n}", [], "right", "")"""
    writers = [subprocess.Popen([sys.executable, "-c", code, name]) for name in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len(progress.read(Path(FILE))) == 75


def test_the_lock_of_a_killed_kernel_is_taken_over():
    lock = Path(f".{FILE}.lock")
    lock.mkdir()
    os.utime(lock, (0, 0))
    checked("%1")
    assert Path(FILE).exists() and not lock.exists()


def test_nothing_is_kept_when_switched_off_or_away_from_notebooks(monkeypatch):
    checked("%1")
    monkeypatch.setenv("ACCLAB_PROGRESS", "off")
    assert Card(TICK, "99.tick").ticked() == []
    monkeypatch.delenv("ACCLAB_PROGRESS")
    for path in list(Path().iterdir()):
        path.unlink()
    checked("%1")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("work", "wanted"),  # in order of time; a capital is a right answer
    [("", "a"), ("Ab", "b"), ("AC", "d"), ("AD", "b"), ("ABCD", None), ("dA", "b"), ("adA", "b")],
)
def test_the_next_exercise_follows_the_latest_work_and_then_goes_back(work, wanted):
    for name in work:
        progress.record(Path(FILE), name.lower(), [], "right" if name.isupper() else "not yet", "")
    assert progress.next_exercise(list("abcd"), progress.read(Path(FILE))) == wanted


def test_a_tick_that_is_taken_back_does_not_move_the_next_exercise():
    box = Card(TICK, "99.tick").boxes["%1"]
    for ticked, wanted in ((True, "99.tick"), (False, "00.a")):
        box.value = ticked
        assert progress.next_exercise(["00.a", "99.tick"], progress.read(Path(FILE))) == wanted


def test_the_overview_follows_the_learners_own_notebooks():
    lesson = min(NOTEBOOKS.glob("00_*.ipynb")).name
    sources = ['acclab.exercise("00.b")', "x = exercise('00.a')", 'acclab.exercise("00.a").check()']
    cells = [nbformat.v4.new_code_cell(text, id=f"c{n}") for n, text in enumerate(sources)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), lesson)
    progress.record(Path(FILE), "00.b", [], "right", "")
    assert "✓ 00.b  ○ 00.a\n" in repr(acclab.progress())
    assert f'Next: exercise <a href="{lesson}#cell-id=c1">' in acclab.progress()._repr_html_()


def test_the_entry_of_a_removed_exercise_is_kept():
    entry = {"ticked": ["%9"], "state": "right", "feedback": "", "done": True}
    Path(FILE).write_text(json.dumps({"version": 1, "exercises": {"02.erased": entry}}))
    assert "02.erased" not in exercises()
    overview = acclab.progress()
    assert (overview.warning, overview.done, overview.next) == ("", [], "00.live_ins")
    assert acclab.exercise("00.live_ins").check("%cst %1 %2").state == "right"
    entries = progress.read(Path(FILE))
    assert entries["02.erased"] == entry
    assert entries["00.live_ins"]["done"]


def test_every_lesson_lists_exercises_that_exist():
    for lesson in lessons(NOTEBOOKS):
        assert lesson.links and set(lesson.links) <= set(exercises())
