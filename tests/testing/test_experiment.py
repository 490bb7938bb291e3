"""An experiment's programs, variants, measures, verdicts and CSV."""

import csv
import shutil

import pytest

import acclab
from acclab.testing.experiments.spreadsheet import as_csv

LIVE_IN = "offload-livein-value-canonicalization"
PASSES = ["cse", LIVE_IN, "acc-implicit-data"]


def column(found, name):
    return [row[name] for row in found.rows]


def main_with(body, arguments="", below=""):
    return acclab.parse(f"func.func @main({arguments}) {{\n{body}\nreturn\n}}\n{below}")


def test_a_rule_matters_to_one_program():
    found = acclab.experiment(["bonus", "pointer_cast"], PASSES, vary=["convert-remat"])
    assert column(found, "variant") == ["baseline", "without convert-remat"] * 2
    assert column(found, "differs") == [False, False, False, True]
    assert column(found, "verdict") == ["same", "same", "same", "different"]
    fixed, broken = found.rows[2:]
    measures = ["edits", "raw live-ins", "implicit clauses", "bytes moved", "kernels"]
    assert [fixed[name] for name in measures] == [7, 0, 1, 8, 1]
    assert [broken[name] for name in measures] == [1, 1, 0, None, None]
    assert (broken["finding"], broken["code"]) == ("host-address", "new-finding")


@pytest.mark.parametrize(
    ("change", "name", "differs"),
    [
        (
            "fir.convert:OutlineRematerialization",
            "without OutlineRematerialization on fir.convert",
            True,
        ),
        (PASSES[::-1], ", ".join(PASSES[::-1]), True),
        ([], "no passes", True),
        (acclab.LLVM_22, "with LLVM_22", True),
        ("speculate-addresses", "with speculate-addresses", False),
    ],
)
def test_each_kind_of_variant(change, name, differs):
    row = acclab.experiment("pointer_cast", PASSES, [change]).rows[1]
    assert (row["variant"], row["differs"]) == (name, differs)


def test_another_build(fir_opt, tmp_path):
    idle = tmp_path / "fir-opt"
    idle.write_text(f'#!/bin/bash\nexec {fir_opt} "${{@/cse/symbol-dce}}"\n')
    idle.chmod(0o755)
    found = acclab.experiment("pointer_cast", "llvm:cse", {"same": fir_opt, "idle": idle})
    assert column(found, "variant") == ["baseline", "same", "idle"]
    assert column(found, "differs") == [False, False, True]


def test_a_detached_interface_hides_neither_a_live_in_nor_a_fault():
    row = acclab.experiment("set_first", LIVE_IN, "acc.serial:OffloadRegion").rows[1]
    assert row["raw live-ins"] == acclab.experiment("set_first", []).rows[0]["raw live-ins"] > 0
    neither = acclab.RULES.detach("!fir.ref", "Mappable").detach("!fir.ref", "PointerLike")
    found = acclab.experiment("saxpy_implicit_data", [], [neither])
    assert column(found, "finding") == ["", "host-address"]


@pytest.mark.parametrize(
    ("program", "code"),
    [
        ("set_first", "no-main"),
        (acclab.parse("func.func @alone() {\nreturn\n}"), "no-main"),
        (main_with("", "%n: i32"), "no-arguments"),
        (
            main_with(
                "%n = fir.call @_FortranAArgumentCount() : () -> i32",
                below="func.func private @_FortranAArgumentCount() -> i32",
            ),
            "no-arguments",
        ),
    ],
    ids=["subroutine", "one function", "arguments", "command line"],
)
def test_what_cannot_run_is_never_the_same(program, code):
    for row in acclab.experiment(program, PASSES, "shape-remat").rows:
        assert (row["verdict"], row["code"], row["kernels"]) == ("cannot tell", code, None)
        assert row["why"]


def test_arguments_let_a_subroutine_be_judged():
    [row] = acclab.experiment("scratch", "cse", function="scratch", arguments=[[0.0] * 4, 4]).rows
    assert (row["verdict"], row["kernels"]) == ("same", 1)


def test_a_folder_gives_a_row_for_each_program_and_says_why_one_fails(tmp_path):
    (tmp_path / "inner").mkdir()
    for name in ("a.fir", "inner/a.fir", ".hidden.fir"):
        shutil.copy(acclab.examples()["bonus"], tmp_path / name)
    (tmp_path / "a.f90").write_text("end\n")
    (tmp_path / "bad.mlir").write_text("func.func @f( {\n")
    found = acclab.experiment([tmp_path, "bonu"], "cse")
    assert column(found, "program") == ["a.fir", "bad.mlir", "inner/a.fir", "bonu"]
    assert column(found, "verdict") == ["same", "failed", "same", "failed"]
    assert "bad.mlir:1:" in found.rows[1]["why"]
    assert "did you mean 'bonus'" in found.rows[3]["why"]
    paths = [tmp_path / "a.fir", tmp_path / "inner/a.fir"]
    assert column(acclab.experiment(paths, []), "program") == list(map(str, paths))


def test_a_pass_or_a_measure_that_raises_spoils_only_its_own_place():
    def crash(rewriter):
        raise ValueError("no")

    measures = {"output": lambda run: run.simulation.output.strip(), "odd": lambda run: 1 / 0}
    good, bad = acclab.experiment("pointer_cast", PASSES, [[crash]], measures=measures).rows
    assert good["output"] == acclab.simulate(acclab.load("pointer_cast")).output.strip()
    assert (good["verdict"], good["odd"]) == ("same", None)
    assert "the measure 'odd' failed: ZeroDivisionError" in good["why"]
    assert (bad["verdict"], bad["differs"], bad["edits"]) == ("failed", True, None)
    assert bad["why"].startswith("ValueError: no")


def test_an_interrupt_keeps_what_is_done_and_the_rest_can_follow():
    seen = []

    def interrupt_once(rewriter):
        seen.append(rewriter.module.title)
        if len(seen) == 2:
            raise KeyboardInterrupt

    found = acclab.experiment(["bonus", "spare_row", "two_steps"], interrupt_once)
    assert column(found, "code") == ["same", "interrupted", "interrupted"]
    assert column(found, "verdict") == ["same", "cannot tell", "cannot tell"]
    assert repr(found).startswith("Interrupted after 1 of 3 programs.")
    found.more.click()
    assert column(found, "verdict") == ["same"] * 3
    assert seen == ["bonus", "spare_row", "spare_row", "two_steps"]


def test_the_csv_has_a_row_for_each_program_and_variant(tmp_path):
    programs = {'=cmd("a,b")': "pointer_cast"}
    acclab.experiment(programs, PASSES, "convert-remat").save(tmp_path / "rows.csv")
    with (tmp_path / "rows.csv").open(newline="") as file:
        head, baseline, variant = csv.reader(file)
    assert head[:2] == ["program", "variant"]
    assert baseline[0] == variant[0] == """'=cmd("a,b")"""
    assert variant[head.index("finding")] == "host-address"


@pytest.mark.parametrize("name", ["+a", "-a", "@a", "\t=a", "007", "1e5", "1-2", "mar1", "TRUE"])
def test_names_stay_text_and_numbers_stay_numbers(name):
    lines = as_csv(["a", "b", "c"], [{"a": name, "b": -1, "c": "01_a.fir"}]).split("\r\n")
    assert lines[1] == f"'{name},-1,01_a.fir"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"programs": []}, "at least one program"),
        ({"programs": [3]}, "a program is"),
        ({"passes": ["cs"]}, "unknown pass"),
        ({"vary": ["convert-rmat"]}, "did you mean 'convert-remat'"),
        ({"vary": ["flang-licm"]}, "give a list"),
        ({"vary": [3]}, "a variant is"),
        ({"vary": ["fir.load:OffloadRegion"]}, "nothing to detach"),
        ({"vary": ["build/fir-opt"]}, "none of the passes is LLVM's"),
        ({"measures": {"edits": len}}, "column 'edits' already"),
        ({"measures": ["edits"]}, "a measure is a function"),
        ({"measure": len}, "did you mean 'measures'"),
        ({"rules": "convert-remat"}, "rules takes"),
    ],
)
def test_bad_arguments_are_explained(arguments, message):
    with pytest.raises(acclab.Error, match=message):
        acclab.experiment(**{"programs": "bonus", "passes": "cse"} | arguments)
