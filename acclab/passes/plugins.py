"""Loads a user's Python file of passes and dialects, as `--load-pass-plugin` does."""

import functools
import os
import sys
import tokenize
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

from ..ir import OPS, Error, Place, Source
from .pipeline import PASSES, PassFunction


@dataclass
class Plugin:
    """A loaded file, and the names of what it added."""

    source: Source
    module: ModuleType
    passes: list[str] = field(default_factory=list)
    ops: list[str] = field(default_factory=list)


_LOADED: dict[str, Plugin] = {}  # by absolute path


def load_plugin(path: str | os.PathLike[str]) -> Plugin:
    """Run the file. If it has changed since it was last loaded, what it added then is replaced."""
    path = Path(os.path.expanduser(path))  # noqa: PTH111  (pathlib's raises for `~$name.py`)
    source = _read(path)
    file = str(path.resolve())
    earlier = _LOADED.get(file)
    if earlier and earlier.source.text == source.text:
        return earlier
    loaded_before = dict(_LOADED)
    passes = dict(PASSES)
    ops = dict(OPS)
    if earlier:
        _unload(earlier)
    module = ModuleType(f"acclab_plugin_{Path(file).stem}")
    module.__file__ = file
    sys.modules[module.__name__] = module  # dataclasses and `inspect` look there
    _LOADED[file] = plugin = Plugin(source, module)
    try:
        with plugin_errors():
            exec(compile(source.text, file, "exec", dont_inherit=True), vars(module))
    except Error:  # a file that fails halfway leaves all as it was
        PASSES.clear()
        PASSES.update(passes)
        OPS.clear()
        OPS.update(ops)
        _LOADED.clear()
        _LOADED.update(loaded_before)
        raise
    for other, inner in _LOADED.items():
        if inner is not loaded_before.get(
            other
        ):  # this file loaded it, and what it added is its own
            ops |= {name: OPS[name] for name in inner.ops}
            passes |= {name: PASSES[name] for name in inner.passes}
    plugin.ops = [name for name in OPS if OPS[name] is not ops.get(name)]
    plugin.passes = [name for name in PASSES if PASSES[name] is not passes.get(name)]
    for name in plugin.passes:
        PASSES[name] = PASSES[name]._replace(function=_guarded(PASSES[name].function))
    return plugin


def _read(path: Path) -> Source:
    try:
        with tokenize.open(path) as file:
            return Source(str(path), file.read())
    except OSError as error:
        raise Error(f"cannot read the plugin {path}: {error.strerror}") from None
    except (SyntaxError, UnicodeError):
        raise Error(f"the plugin {path} is not a Python file in UTF-8") from None


def _unload(plugin: Plugin) -> None:
    for name in plugin.passes:
        PASSES.pop(name, None)
    for name in plugin.ops:
        OPS.pop(name, None)


def _guarded(function: PassFunction) -> PassFunction:
    @functools.wraps(function)
    def guarded(*arguments: object, **options: object) -> None:
        with plugin_errors():
            function(*arguments, **options)

    return guarded


@contextmanager
def plugin_errors() -> Iterator[None]:
    """Turn an exception that came through a plugin's code into an `Error` at that line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if isinstance(error, Error) and error.place:
            raise
        if isinstance(error, SyntaxError) and (error.filename or "") in _LOADED:
            place = _place(str(error.filename), error.lineno, (error.offset or 1) - 1)
            raise Error(f"{type(error).__name__}: {error.msg}", place) from None
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in _LOADED]
        if not frames:
            raise
        place = _place(frames[-1].filename, frames[-1].lineno, frames[-1].colno or 0)
        if isinstance(error, Error):
            raise Error(error.message, place) from None
        raise Error(f"{type(error).__name__}: {error}".removesuffix(": "), place) from None


def _place(file: str, line: int | None, column: int) -> Place:
    source = _LOADED[file].source
    start = source.line_starts[min(line or 1, len(source.line_starts)) - 1]
    return Place(source, min(start + column, len(source.text)))
