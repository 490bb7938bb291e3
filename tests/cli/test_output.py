"""A command writes all of its output or says that it could not, and harms no file."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from acclab.cli import main
from acclab.driver.bundled import NOTEBOOKS

ACCLAB = f"{shlex.quote(sys.executable)} -B -m acclab"
needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shell(line):
    """`ulimit -f` stands in for a full disk."""
    line = line.replace("acclab", ACCLAB)
    return subprocess.run(["bash", "-c", line], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("command", "name"),
    [("opt", "mine.fir"), pytest.param("report", "mine.html", marks=pytest.mark.slow)],
)
def test_a_full_disk_leaves_the_file_as_it_was(tmp_path, command, name):
    (tmp_path / name).write_text("my work")
    done = shell(f"ulimit -f 2; acclab {command} rescale --cse -o {name}")
    assert (done.returncode, done.stderr) == (1, f"error: cannot write {name}: File too large\n")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my work"]


@pytest.mark.slow
def test_a_full_disk_leaves_no_half_lesson(tmp_path):
    assert "cannot copy the lessons" in shell("ulimit -f 40; acclab lab --copy-only L").stderr
    assert "kept as you left them" not in shell("acclab lab --copy-only L").stdout
    for lesson in NOTEBOOKS.glob("*.ipynb"):
        assert json.loads((tmp_path / "L" / lesson.name).read_bytes())["cells"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ulimit -f 2; PYTHONUNBUFFERED=1 acclab opt rescale > x", "File too large"),
        ("ulimit -f 2; PYTHONUNBUFFERED= acclab opt rescale > x", "File too large"),
        pytest.param("acclab opt fill > /dev/full", "No space", marks=needs_full_device),
        pytest.param("acclab --help > /dev/full", "No space", marks=needs_full_device),
        pytest.param("acclab opt --help > /dev/full", "No space", marks=needs_full_device),
        ("acclab opt fill >&-", "standard output: it is closed"),
        ("acclab opt <&-", "standard input: it is closed"),
        ("acclab opt 0> x", "cannot read standard input"),
    ],
)
def test_a_stream_that_fails_is_one_line(line, message):
    done = shell(line)
    assert done.returncode == 1 and message in done.stderr and done.stderr.count("\n") == 1


def test_remarks_stay_out_of_the_ir_when_stderr_is_closed():
    done = shell("acclab opt rescale --flang-licm --remarks 2>&-")
    assert done.stdout.startswith("module") and "remark" not in done.stdout


def test_dev_stdout_is_the_file_that_the_shell_opened(tmp_path):
    shell("{ echo first; acclab opt fill -o /dev/stdout; echo last; } >> x")
    text = (tmp_path / "x").read_text()
    assert text.startswith("first\nmodule") and text.endswith("last\n")


def test_a_link_stays_a_link_and_permissions_stay(tmp_path):
    (real := tmp_path / "real.fir").write_text("old")
    real.chmod(0o640)
    (link := tmp_path / "link.fir").symlink_to(real.name)
    assert main(["opt", "fill", "-o", link.name]) == 0
    assert link.is_symlink() and real.read_text().startswith("module")
    assert real.stat().st_mode & 0o777 == 0o640


def test_a_read_only_file_is_not_replaced(tmp_path, capfd, monkeypatch):
    (path := tmp_path / "kept.fir").write_text("old")
    path.chmod(0o444)
    real_open = type(path).open

    def open_as_a_user(self, mode="r", *rest, **options):  # root may write to any file
        if "r" not in mode and self.exists() and not self.stat().st_mode & 0o200:
            raise PermissionError(13, "Permission denied")
        return real_open(self, mode, *rest, **options)

    monkeypatch.setattr(type(path), "open", open_as_a_user)
    assert main(["opt", "fill", "-o", path.name]) == 1
    assert path.read_text() == "old" and "Permission denied" in capfd.readouterr().err


@pytest.mark.parametrize("name", ["~$draft.mlir", "n" * 250 + ".fir"], ids=["tilde", "long"])
def test_an_odd_name_is_written_and_read(name, capfd):
    assert main(["opt", "fill", "-o", name]) == main(["opt", name]) == 0
    assert capfd.readouterr().out.startswith("module")
