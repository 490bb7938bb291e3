"""Runs each .mlir file here by its RUN lines, as README.md describes."""

from pathlib import Path

import pytest

from acclab.testing.lit import run_file

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "path", sorted(HERE.rglob("*.mlir")), ids=lambda path: str(path.relative_to(HERE))
)
def test_file(path):
    results = run_file(path)
    assert results
    assert [each for each in results if not each.passed] == []
