"""The examples in the README and the docs run, and the docs' tables are complete."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from acclab.cli import COMMANDS as COMMAND_NAMES
from acclab.ir import LLVM_22, NAMED_RULES, RULES
from acclab.passes.pipeline import listed_passes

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


def test_every_pass_and_rule_is_listed():
    text = (ROOT / "docs/interface.md").read_text()
    assert [name for name in (*listed_passes(), *NAMED_RULES) if f"`{name}`" not in text] == []


def test_every_command_is_listed():
    text = (ROOT / "docs/interface.md").read_text()
    assert [name for name in COMMAND_NAMES if f"`acclab {name}`" not in text] == []


def test_the_table_of_rules_gives_each_pull_request_and_state():
    text = (ROOT / "docs/interface.md").read_text()
    for name, rule in NAMED_RULES.items():
        default, in_22 = ("on" if rules.enabled(name) else "off" for rules in (RULES, LLVM_22))
        assert f"| `{name}` | {rule.pull_request or 'none'} | {default} | {in_22} |" in text
