"""Writing a learner's files, so that no crash, full disk or second writer loses anything."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..ir.errors import Error

ABANDONED_AFTER = 10  # seconds; a lock is held for one small write


def save_text(name: str | Path, text: str) -> None:
    """Write a file that the user named, or say why that failed."""
    try:
        path = Path(os.path.expanduser(name))  # noqa: PTH111 (pathlib raises for `~$draft`)
        write_atomically(path, text.encode(errors="replace"))
    except BrokenPipeError:  # the reader has had enough, which needs no message
        raise
    except OSError as error:
        raise Error(f"cannot write {name}: {error.strerror}") from None


def write_atomically(path: Path, content: bytes) -> None:
    """A reader finds the old content or the new, never a part. Links and permissions stay."""
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and (not stat.S_ISREG(old.st_mode) or names_open_file(path)):
        with path.open("ab") as stream:  # a pipe or a device cannot be replaced
            stream.write(content)
        return
    path = path.resolve()
    if old:
        path.open("ab").close()  # fails for a read-only file, which a rename would replace
    draft = path.with_name(f".acclab-{os.urandom(8).hex()}")
    try:
        file = draft.open("xb")
    except PermissionError as error:
        raise PermissionError(error.errno, f"{error.strerror} in {path.parent}") from None
    try:
        with file:
            if old:
                if hasattr(os, "chown"):  # Windows has none
                    with suppress(PermissionError):  # only root may give a file away
                        os.chown(draft, old.st_uid, old.st_gid)
                draft.chmod(stat.S_IMODE(old.st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def names_open_file(path: Path) -> bool:
    """Is it a name such as /dev/stdout? The shell holds that file open, so it has to stay."""
    if path.parent.resolve() == Path("/dev/fd").resolve():
        return True
    return path.is_symlink() and names_open_file(path.parent / path.readlink())


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other writers waiting. Making a folder is atomic even where `flock` is missing."""
    lock = path.with_name(f".{path.name[:50]}.lock")  # a name may have only 255 bytes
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
