"""gpu-kernel-outlining: the same text as mlir-opt, and a reason for each launch that stays."""

import subprocess
from pathlib import Path

import pytest

import acclab
from acclab.ir import print_ir

PASS = "gpu-kernel-outlining"
FILES = sorted((Path(__file__).parents[1] / "filetests" / "kernel_outlining").glob("*.mlir"))


def launch(body=""):
    return f"""
      %n = arith.constant 1 : index
      gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
                 threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {{
        {body}
        gpu.terminator
      }}"""


def function(body=""):
    return f"func.func @f(%a: memref<?xindex>) {{ {launch(body)}\n return }}"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_text_is_that_of_mlir_opt(mlir_opt, path):
    result = acclab.apply(acclab.load(path), PASS).result
    for generic, flags in ((False, []), (True, ["--mlir-print-op-generic"])):
        theirs = subprocess.check_output([mlir_opt, path, f"--{PASS}", *flags], text=True)
        assert print_ir(result, generic, renumber=True).strip() == theirs.strip()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"module {{ module @inner {{ {function()} }} }}", "in a nested module"),
        (launch(), "in no function"),
        (function("func.call @f(%a) : (memref<?xindex>) -> ()"), "calls @f, which launches it"),
        (function("fir.call @lost() : () -> ()"), "needs @lost"),
        (
            "func.func private @f_kernel()\n" + function("func.call @f_kernel() : () -> ()"),
            "would have that name too",
        ),
    ],
    ids=["nested", "no-function", "recursive", "unknown", "clash"],
)
def test_a_launch_that_cannot_be_outlined_stays_and_says_why(text, why):
    run = acclab.apply(acclab.parse(text), PASS)
    (remark,) = run.remarks
    assert remark.kind == "Failure"
    assert why in str(remark)
    assert repr(run.result) == repr(run.input)


def test_each_edit_has_a_reason_of_one_line_and_the_live_ins_become_arguments():
    run = acclab.apply(acclab.parse(function("memref.store %n, %a[%tx] : memref<?xindex>")), PASS)
    said = [str(remark) for remark in run.remarks]
    assert [line for line in said if "\n" in line or "without the rewriter" in line] == []
    assert sum("is passed to @f_kernel::@f_kernel" in line for line in said) == 2
    [launch] = acclab.borders(run.input)
    call, kernel = acclab.borders(run.result)
    for border in (launch, call, kernel):
        names = [name for row in border.rows if row.kind != "sizes" for name in row.names]
        assert names == ["%n", "%a"]
