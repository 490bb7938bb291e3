"""What the built folder holds, and what a build does to the folder that it is given."""

import io
import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from packaging.requirements import Requirement

from acclab.driver.bundled import NOTEBOOKS
from acclab.jupyter.lab import lab

from ..browser.team import copy_team
from .conftest import BUILD

ROOT = Path(__file__).parents[2]
LISTED = tomllib.loads((ROOT / "scripts/site/packages.toml").read_text())
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def failed_build(folder, **env):
    done = subprocess.run([*BUILD, folder], env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("The site was not built: ")
    return done.stderr


def test_the_lessons_are_those_of_acclab_lab(site_folder, tmp_path):
    lab([str(copy_team(tmp_path)), "--copy-only"])
    found = contents(site_folder / "files")
    assert found.keys() == contents(tmp_path).keys()
    for path in NOTEBOOKS.glob("*.ipynb"):
        assert json.loads(found[path.name]) == nbformat.read(tmp_path / path.name, 4)


def test_nothing_tells_of_the_machine_that_built_it(site_folder):
    files = contents(site_folder)
    with ZipFile(io.BytesIO(files["python/python_stdlib.zip"])) as archive:
        files |= {name: archive.read(name) for name in archive.namelist()}
    private = [str(path).encode() for path in (ROOT, site_folder.parent, sys.prefix)]
    private += [b"site-tools", b"acclab-site-"]
    assert [
        name for name, content in files.items() if any(map(content.__contains__, private))
    ] == []


def test_nor_does_the_kernel(site):
    site.open("start.ipynb")
    search = f"""
import pathlib, site
files = [path for path in pathlib.Path(site.getsitepackages()[0]).rglob("*") if path.is_file()]
print(len(files) > 500, [path for path in files if {str(ROOT).encode()} in path.read_bytes()])
"""
    assert site.python(search) == "True []\n"


def test_it_has_no_source_maps_and_no_other_app(site_folder):
    assert list(site_folder.rglob("*.map")) == []
    assert [path.parent.name for path in site_folder.glob("*/index.html")] == ["lab"]


def test_each_package_has_its_licence(site_folder):
    titles = re.findall(
        r"(?m)^={80}\n(.*)\n={80}$", (site_folder / "licenses.txt").read_text("utf-8-sig")
    )
    wheels = [Requirement(each).name.replace("-", "_") + "-" for each in LISTED["wheels"]]
    for name in [*wheels, "acclab", "jupyterlite_core", "Pyodide", "Python", "Graphviz", "fflate"]:
        assert any(name in title for title in titles), name


def test_versions_are_bounded_and_agree_with_acclabs():
    listed = {each.name: each for each in map(Requirement, LISTED["tools"] + LISTED["wheels"])}
    assert all(
        {">=", "<"} == {bound.operator for bound in each.specifier} for each in listed.values()
    )
    assert all(re.search(r"@[~^]\d", each) for each in LISTED["npm"])
    for needed in map(Requirement, PROJECT["dependencies"]):
        assert not needed.name.startswith("jupyterlite")
        if needed.name in listed:
            lowest = next(
                each.version for each in listed[needed.name].specifier if each.operator == ">="
            )
            assert lowest in needed.specifier


@pytest.mark.parametrize("manifest", [None, '{"version": 1, "files": ["index.html"]}', "[not json"])
def test_a_folder_with_other_files_is_left_alone(tmp_path, manifest):
    (tmp_path / "CNAME").write_text("mine")
    if manifest:
        (tmp_path / "acclab-site.json").write_text(manifest)
    before = contents(tmp_path)
    assert "files that no build put there, such as CNAME" in failed_build(tmp_path)
    assert "is not a folder" in failed_build(tmp_path / "CNAME")
    assert contents(tmp_path) == before


def test_without_npm_it_says_what_to_install(tmp_path):
    assert "apt-get install nodejs npm" in failed_build(tmp_path / "site", PATH=str(tmp_path))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.usefixtures("site_folder")  # so that the downloads are there
def test_a_build_that_fails_at_its_last_step_keeps_the_old_site(tmp_path):
    node, site = tmp_path / "bin/node", tmp_path / "public/site"
    node.parent.mkdir()
    node.write_text("#!/bin/sh\necho out of memory\nexit 1\n")
    node.chmod(0o755)
    site.mkdir(parents=True)
    (site / "index.html").write_text("old")
    (site / "acclab-site.json").write_text('{"version": 1, "files": ["index.html"]}')
    before = contents(site.parent)
    told = failed_build(site, PATH=f"{node.parent}{os.pathsep}{os.environ['PATH']}")
    assert "cannot start acclab in Pyodide" in told and "out of memory" in told
    assert contents(site.parent) == before
    assert list(site.parent.iterdir()) == [site]
