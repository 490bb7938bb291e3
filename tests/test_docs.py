"""The examples in the README and the docs run, and the reference is up to date."""

import inspect
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import acclab

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


@pytest.fixture(autouse=True)
def files(tmp_path):
    """A block whose first line is a comment with only a file's name is that file."""
    for page in PAGES:
        for block in blocks(page, r"\w+"):
            if name := file_name(block):
                (tmp_path / name).write_text(block)


def file_name(block):
    found = re.match(r"(?:#|//|!) (\w+\.\w+)\n", block)
    return found and found[1]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "python")], ids=lambda page: page.name
)
def test_the_python_of_a_page_runs(page, tmp_path, request):
    code = "\n".join(block for block in blocks(page, "python") if not file_name(block))
    if "ask_llvm" in code or "llvm:" in code or "%%fortran" in code:
        request.getfixturevalue("fir_opt")
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


COMMANDS = [
    line
    for page in PAGES
    for block in blocks(page, "sh")
    for line in block.splitlines()
    if re.match(r"acclab (opt|run|report) ", line)
]


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_runs(line, tmp_path, request):
    if "--llvm-pass" in line:
        request.getfixturevalue("fir_opt")
    if ".f90" in line:
        request.getfixturevalue("flang")
    command = [sys.executable, "-m", *shlex.split(line, comments=True)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|<img src=")(?!https?:|#)([^)#"]+)', page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_sections_find_their_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text())
    assert [link for link in links if link[1] not in anchors(page.parent / (link[0] or page))] == []


def test_the_reference_is_what_the_code_says():
    """If not, run `make reference`."""
    script = runpy.run_path(str(ROOT / "scripts/reference.py"))
    assert script["PAGE"].read_text() == script["page"]()


def test_every_public_name_is_listed():
    text = "".join(page.read_text() for page in PAGES)
    assert [name for name in acclab.__all__ if not re.search(rf"[`.]{name}[`(]", text)] == []


def test_the_parameters_that_are_shown_exist_and_can_be_given_so():
    shown = re.findall(r"`(\w+)\((.+?)\)`", (ROOT / "docs/interface.md").read_text())
    functions = [(getattr(acclab, name), words) for name, words in shown if name in acclab.__all__]
    assert len(functions) > 10
    for function, words in functions:
        positional, _, keywords = re.sub(r"=\w+", "", words).partition("*")
        signature = inspect.signature(function)
        names = re.findall(r"\w+", positional)
        assert list(signature.bind_partial(*names).arguments) == names
        assert set(re.findall(r"\w+", keywords)) <= set(signature.parameters)


def test_a_page_that_a_lesson_or_the_code_names_exists():
    files = [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("acclab/**/*.py")]
    named = {name for file in files for name in re.findall(r"(?<!/)docs/\S+\.md", file.read_text())}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
