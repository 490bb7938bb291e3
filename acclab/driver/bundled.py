"""Where the lessons and examples are: beside the package in a checkout, inside it in a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = (_PACKAGE / "_bundled").is_dir()
_ROOT = _PACKAGE / "_bundled" if _INSTALLED else _PACKAGE.parent

DATA = _ROOT / "data"
NOTEBOOKS = _ROOT / "notebooks"


def is_bundled(path: Path) -> bool:
    """Is this an example, or a file of a lesson? Such a file goes by its name alone."""
    return path.is_relative_to(DATA) or path.is_relative_to(_PACKAGE / "course")
