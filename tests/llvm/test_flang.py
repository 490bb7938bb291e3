"""Lowering Fortran with the real flang, and the IR that is stored beside each example."""

import re
import subprocess
from pathlib import Path

import pytest

from acclab.cli import main
from acclab.driver.bundled import DATA
from acclab.driver.loading import LOCATIONS, load, parse
from acclab.ir.errors import Error
from acclab.llvm.flang import lower
from acclab.llvm.toolchain import find_tool

SOURCES = sorted({*DATA.rglob("*.f90"), *DATA.rglob("*.cuf")})
each_example = pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@each_example
def test_stored_ir_is_what_flang_makes(flang, source):
    stored = source.with_suffix(".fir").read_text(encoding="utf-8")
    made = lower(source, flags=["-triple", re.search(r'target_triple = "(.*?)"', stored)[1]])
    vendor = re.compile(r'llvm\.ident = ".*?"')
    assert vendor.sub("", made) == vendor.sub("", stored), "run `make examples`"


@each_example
def test_stored_lines_are_what_flang_gives(flang, source):
    example = load(source.stem)
    target = re.search(r'target_triple = "(.*?)"', repr(example))[1]
    located = parse(lower(source, flags=["-triple", target, *LOCATIONS]))
    expected = []
    for op in located.walk():
        file, number = located.position(op) or ("", 0)
        expected.append(number if Path(file).name == source.name else 0)
    stored = source.with_suffix(".lines").read_text(encoding="utf-8")
    assert list(map(int, stored.split())) == expected, "run `make examples`"
    for op, number in zip(example.walk(), expected, strict=True):
        if number:
            assert example.position(op) == (source.name, number)


@each_example
def test_stored_ir_names_its_source_without_a_folder(source):
    stored = source.with_suffix(".fir").read_text(encoding="utf-8")
    assert set(re.findall(r'string_lit "(/.*)\\00"', stored)) <= {f"/{source.name}"}


def test_the_ir_is_the_same_in_any_folder(flang, tmp_path):
    here, there = (write(tmp_path / name / "a b.f90", "print *, 1\nend") for name in ("x", "y z"))
    assert '"/a b.f90\\00"' in lower(here)
    assert lower(here) == lower(there)


@pytest.mark.parametrize(
    ("name", "text", "op"),
    [
        ("a.f90", "  !$ACC serial\n!$acc end serial\nend", "acc.serial"),
        ("a.f90", "\ufeff!$omp barrier\nend", "omp.barrier"),
        ("a.f90", "!$omp barrier\n!$acc wait\nend", "acc.wait"),
        ("a.f", "c$acc wait\n      end", "acc.wait"),
        ("a.f90", "\xa0!$acc wait\nend", "acc.wait"),
        ("a.f90", "\xa0!$omp barrier\nend", "omp.barrier"),
        ("a.f90", "i = 1\r!$acc wait\rend", "acc.wait"),
        ("a.ftn", "c$acc wait\n      end", "acc.wait"),
        ("a.f77", "c$omp barrier\n      end", "omp.barrier"),
        ("a.For", "c$acc wait\n      end", "acc.wait"),
        ('a"b\\.f90', "!$acc wait\nend", "acc.wait"),
        ("a.F90", "#define N 1234\nprint *, N\nend", "arith.constant 1234"),
        ("a.cuf", "attributes(global) subroutine k()\nend", "cuf.proc_attr"),
    ],
)
def test_the_source_chooses_the_language(flang, tmp_path, name, text, op):
    assert op in lower(write(tmp_path / name, text + "\n"))


@pytest.mark.parametrize(
    ("directive", "op"), [("!$acc wait", "acc.wait"), ("!$omp barrier", "omp.barrier")]
)
def test_a_directive_may_stand_in_an_included_file(flang, tmp_path, directive, op):
    write(tmp_path / "outer.inc", "include 'inner.inc'\n")
    write(tmp_path / "inner.inc", directive + "\n")
    assert op in lower(write(tmp_path / "a.f90", "include 'outer.inc'\nend\n"))


def test_without_its_directives_openmp_needs_a_flag(flang, tmp_path, capfd):
    source = write(tmp_path / "a.f90", "! this has no !$omp directive\n!$ print *, 1234\nend\n")
    for flags, expected in (([], False), (["-fopenmp"], True)):
        assert main(["opt", str(source), *flags]) == 0
        assert ("constant 1234" in capfd.readouterr().out) == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.f90", b"real a(4)\n!$acc update self(a(1:4:2))\nend", "stride cannot be specified"),
        ("a.f90", "print *, 1\nend".encode("utf-16"), "save it as UTF-8"),
        ("a.f90", b"C note\n      I =\n     & 1\n      END", "in fixed form"),
        ("a.f", b"program p\ni = &\n1\nend", "in free form"),
        ("a.f90", b"?\n" * 200, r"and \d+ more lines"),
    ],
    ids=["an error with status 0", "UTF-16", "fixed", "free", "a flood"],
)
def test_a_refusal_gives_the_cause(flang, tmp_path, name, content, message):
    (source := tmp_path / name).write_bytes(content + b"\n")
    with pytest.raises(Error, match=message):
        lower(source)


def test_hlfir(flang, tmp_path):
    assert "hlfir.assign" in lower(write(tmp_path / "a.f90", "i = 1\nend"), "hlfir")


def test_files_beside_the_source_are_found_and_none_is_added(flang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(Path("src/n.inc"), "integer, parameter :: n = 1200")
    write(Path("src/old.f90"), "module old\ninteger, parameter :: k = 34\nend")
    subprocess.run([flang, "-fsyntax-only", "old.f90"], cwd="src", check=True)
    text = "module new\ninclude 'n.inc'\nend\nuse new\nuse old\nprint *, n + k\nend"
    source = write(Path("src/a.f90"), text)
    before = set(tmp_path.rglob("*"))
    assert "arith.constant 1234" in lower(source)
    assert set(tmp_path.rglob("*")) == before


def test_errors_name_the_users_file_and_line(flang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Error) as caught:
        lower(write(Path("src/a.f90"), "implicit none\nx = 1\nend"))
    assert "src/a.f90:2:1: error: No explicit type declared for 'x'" in str(caught.value)
    assert set(re.findall(r"\S*a\.f90", str(caught.value))) == {"src/a.f90"}
    assert caught.value.line == 2


def test_without_flang_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert find_tool("fir-opt") is None
    with pytest.raises(Error, match="apt-get install flang-22"):
        lower(SOURCES[0])


def test_a_missing_file_and_an_unknown_form(tmp_path):
    with pytest.raises(Error, match=r"cannot read .*a\.f90: No such file"):
        lower(tmp_path / "a.f90")
    with pytest.raises(Error, match="unknown form of IR 'llvm'"):
        lower(SOURCES[0], "llvm")
