"""A Python that lacks what only POSIX has, as on Windows."""

import os
import sys

import pytest

import acclab
from acclab.exercises import progress
from acclab.testing.user_command import UserCommand


@pytest.fixture(autouse=True)
def no_posix(monkeypatch):
    monkeypatch.delattr(os, "chown")
    monkeypatch.delattr(os, "killpg")


def test_a_file_is_written_again(tmp_path):
    path = tmp_path / progress.FILE
    for state in ("not yet", "right"):
        progress.record(path, "01.moves", [], state, "")
    assert progress.read(path)["01.moves"]["done"]


def test_a_command_that_hangs_is_ended():
    command = UserCommand([sys.executable, "-c", "import time; time.sleep(600)"], timeout=0.1)
    with pytest.raises(acclab.Error, match="gave no answer"):
        command(acclab.parse("module {}"))
