"""The archive that the browser site's "Download my work" makes, and carrying it into a folder.

It is a zip of the learner's files and of MANIFEST. `labextension/acclab/static/site/download.js`
writes it.
"""

import json
import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from ..exercises import progress
from ..ir.errors import Error
from .copies import carry_over

MANIFEST = ".acclab-work.json"
VERSION = 1
MAX_BYTES = 2**30
MAX_FILES = 10_000
# These hold no text, and a second copy of either would be of no use.
WORKBENCH_FILES = (Path("acclab-workbench/version"), Path("acclab-workbench/setup.json"))
# RuntimeError is what zipfile raises for a password, or for a compression that it lacks.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


def read_archive(path: Path) -> dict[Path, bytes]:
    """All of it is read and checked before anything is written."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if member.filename[-1:] != "/"]
            if len(members) > MAX_FILES or sum(each.file_size for each in members) > MAX_BYTES:
                raise Error(f"{path} unpacks to more than 1 GB or {MAX_FILES} files")
            files = {member.filename: read_member(archive, member) for member in members}
    except IsADirectoryError:  # Safari unpacks what it downloads
        raise Error(
            f"{path} is a folder, not a zip file; open it with: acclab lab {path}"
        ) from None
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror or 'it is damaged'}") from None
    except DAMAGE:
        raise Error(f"{path} is damaged, or is no zip file; download your work again") from None
    if missing := listed_files(path, files.pop(MANIFEST, b"")) - set(files):
        raise Error(f"{path} is damaged: it lacks {min(missing)!r}; download your work again")
    for name in files:
        if {"", ".", ".."} & set(name.split("/")) or re.search(r"[\x00-\x1f\\]|^\w:", name):
            raise Error(f"{path} is refused: {name!r} is not a name inside the lessons' folder")
    folders = {folder.as_posix() for name in files for folder in Path(name).parents}
    if len(files) + 1 < len(members) or folders & set(files):
        raise Error(f"{path} is refused: it uses one name twice")
    return {Path(name): content for name, content in files.items()}


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more is unpacked than the archive declares, which bzip2 and LZMA could not promise."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def listed_files(path: Path, content: bytes) -> set[str]:
    """What the manifest lists. A zip's checksums do not cover its own list of files."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        manifest = json.loads(content)
        if manifest["version"] > VERSION:
            raise Error(f"{path} is from a newer acclab; upgrade acclab to open it")
        if manifest["version"] == VERSION:
            return set(map(str, manifest["files"]))
    raise Error(f'{path} was not made by "Download my work": it has no readable {MANIFEST}')


def carry_archive(path: Path, folder: Path) -> str:
    """Add an archive's work to a folder's, and return what the learner should be told."""
    files = read_archive(path)
    hidden = [name for name in files if any(part.startswith(".") for part in name.parts)]
    wanted = {name: content for name, content in files.items() if name not in hidden}
    try:
        for inner in {folder / parent for name in wanted for parent in name.parents[:-1]}:
            if inner.is_symlink() or inner.is_file():
                raise Error(f"{path} has a folder where you have the file or link {inner}")
        folder.mkdir(parents=True, exist_ok=True)
        notes = {name: carry_file(name, content, folder) for name, content in wanted.items()}
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise Error(f"cannot copy your work to {folder}: {reason}") from None
    notes |= dict.fromkeys(hidden, "left in the archive, since a hidden file can change your tools")
    lines = "".join(f"  {name}: {note}\n" for name, note in notes.items() if note)
    return f"From {path}:\n{lines}" if lines else f"{path} has nothing that {folder} lacks.\n"


def carry_file(name: Path, content: bytes, folder: Path) -> str | None:
    if name == Path(progress.FILE):
        with suppress(Error):  # where either cannot be read, both are kept, like any other file
            changed = progress.merge(folder / name, progress.parse(content))
            return "your ticks and verdicts are added" if changed else None
    if name in WORKBENCH_FILES and (folder / name).exists():
        return None
    place = carry_over(name, content, folder)
    if place is None:
        return None
    return "copied" if place == folder / name else f"copied as {place.name}, beside the one here"
