"""Imports run one way, and a class's name means one thing."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import acclab

ROOT = Path(acclab.__file__).parent
LAYERS = [
    "browser",
    "ir",
    "passes",
    "llvm",
    "driver",
    "sim",
    "testing",
    "widgets",
    "exercises",
    "course",
    "jupyter",
    "cli",
]
TEST_FOLDERS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py"))
PATHS = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in ROOT.rglob("*.py")
}
TREES = {name: ast.parse(path.read_text()) for name, path in PATHS.items()}


def running(node):
    """The nodes under this one, but for those that only a type checker reads."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield child
            yield from running(child)


def imported(name):
    """The modules of acclab that this one imports, at its top or inside a function."""
    package = ".".join(PATHS[name].relative_to(ROOT.parent).parts[:-1])
    for node in running(TREES[name]):
        if isinstance(node, ast.ImportFrom) and node.level:
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{module}.{alias.name}" if f"{module}.{alias.name}" in PATHS else module


def layer(name):
    """The package's own `__init__` and `__main__` stand on all layers."""
    top = name.partition(".")[2].partition(".")[0]
    return len(LAYERS) if top in ("", "__main__") else LAYERS.index(top)


def test_a_package_imports_none_of_those_that_stand_on_it():
    assert [(a, b) for a in PATHS for b in imported(a) if layer(b) > layer(a)] == []


def test_imports_make_no_circle():
    graph = {name: set(imported(name)) for name in PATHS}
    assert len(list(TopologicalSorter(graph).static_order())) == len(PATHS)


def test_no_two_classes_have_one_name():
    nodes = (node for tree in TREES.values() for node in ast.walk(tree))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


@pytest.mark.parametrize("folder", TEST_FOLDERS)
def test_no_test_imports_a_test_file(folder):
    """What two test files share goes in a helper module."""
    found = []
    for path in Path(__file__).parent.glob(f"{folder}/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
                if any(part.startswith("test_") for name in names for part in name.split(".")):
                    found.append(f"{path}:{node.lineno}")
    assert found == []
