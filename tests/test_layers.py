"""Imports run one way."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

import acclab

ROOT = Path(acclab.__file__).parent
LAYERS = ["ir", "passes", "sim", "widgets", "course", "notebook", "cli"]


def imported(path):
    package = ".".join(path.relative_to(ROOT.parent).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}".split(".")[:2] for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS[:5])
def test_a_layer_imports_none_of_those_that_stand_on_it(layer):
    above = [["acclab", name] for name in LAYERS[LAYERS.index(layer) + 1 :]]
    paths = sorted((ROOT / layer).rglob("*.py"))
    assert paths
    assert [(path.name, name) for path in paths for name in imported(path) if name in above] == []
