"""Writing a learner's files, so that neither a crash nor a second writer loses anything."""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ABANDONED_AFTER = 10  # seconds; a lock is held for one small write


def write_atomically(path: Path, content: bytes) -> None:
    """A reader finds the old content or the new, never a part."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other writers waiting. Making a folder is atomic even where `flock` is missing."""
    lock = path.with_name(f".{path.name}.lock")
    while True:
        try:
            lock.mkdir()
            break
        except FileExistsError:
            with suppress(FileNotFoundError):
                if abs(time.time() - lock.stat().st_mtime) > ABANDONED_AFTER:
                    lock.rmdir()
            time.sleep(0.01)
    try:
        yield
    finally:
        with suppress(FileNotFoundError):
            lock.rmdir()
