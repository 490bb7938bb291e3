import subprocess
import sys

import pytest

from acclab.cli import main

LIVE_IN = "offload-livein-value-canonicalization"
CAST = """func.func @f(%p: !fir.ref<f32>) {
  %bits = fir.convert %p : (!fir.ref<f32>) -> i64
  acc.serial {
    fir.call @g(%bits) : (i64) -> ()
    acc.yield
  }
  return
}
"""


@pytest.fixture
def opt(tmp_path, capfd):
    def run(*flags, text=CAST):
        (path := tmp_path / "in.fir").write_text(text)
        return main(["opt", str(path), *flags]), *capfd.readouterr()

    return run


@pytest.mark.parametrize(
    ("flags", "moved"),
    [
        ([], False),
        ([f"--{LIVE_IN}"], True),
        ([f"-{LIVE_IN}"], True),
        ([f"--pass-pipeline=builtin.module(cse, func.func({LIVE_IN}))"], True),
        ([f"--{LIVE_IN}", "--llvm", "22"], False),
        ([f"--{LIVE_IN}", "--with", "convert-remat", "--llvm=22"], True),
        ([f"--{LIVE_IN}", "--without", "convert-remat"], False),
        ([f"--{LIVE_IN}", "--detach", "fir.convert:OutlineRematerializationOpInterface"], False),
        (
            [f"--{LIVE_IN}", "--llvm", "22", "--attach", "fir.convert:OutlineRematerialization"],
            True,
        ),
    ],
)
def test_passes_and_rules(opt, flags, moved):
    status, out, err = opt(*flags)
    assert (status, err) == (0, "")
    assert (out.index("acc.serial") < out.index("%0 = fir.convert %arg0")) == moved


def test_remarks_go_to_stderr_with_their_place(opt):
    _, out, err = opt(f"--{LIVE_IN}", "--remarks")
    assert (
        f"in.fir:2:11: remark: [Passed] {LIVE_IN}: %bits = fir.convert moved into acc.serial" in err
    )
    assert "[Missed]" in err and "remark" not in out


def test_sections_are_printed_one_by_one(opt):
    _, out, _ = opt("-split-input-file", "-mlir-print-op-generic", text=f"{CAST}// -----\n{CAST}")
    first, second = out.split("// -----\n")
    assert first == second and first.startswith('"builtin.module"')


@pytest.mark.parametrize(
    ("flags", "text", "message"),
    [
        (["--csee"], CAST, "did you mean 'cse'"),
        (["--without", "remat-convert"], CAST, "unknown rule"),
        (["--detach", "fir.shape"], CAST, "OP:INTERFACE"),
        (["--attach", "fir.slice:AddressOfGlobal"], CAST, "needs a `symbol`"),
        (["--llvm", "21"], CAST, "invalid choice"),
        (["--pass-pipeline=builtin.module(cse"], CAST, "cannot read the pipeline"),
        ([], CAST[:-3], "never closed"),
        (
            ["--outline-offload-regions"],
            CAST.replace("convert %p : (!fir.ref<f32>) -> i64", "undefined i64").replace(
                "i64", "!fir.field"
            ),
            "cannot be an argument",
        ),
    ],
)
def test_a_failure_is_a_message_and_leaves_the_output_file_alone(
    opt, tmp_path, flags, text, message
):
    (output := tmp_path / "out.fir").write_text("my work")
    status, out, err = opt(*flags, "-o", str(output), text=text)
    assert (status, out, output.read_text()) == (1, "", "my work")
    assert message in err


def test_output_goes_to_a_file(opt, tmp_path):
    assert opt("-o", str(tmp_path / "out.fir")) == (0, "", "")
    assert (tmp_path / "out.fir").read_text() == opt()[1]
    assert "cannot write" in opt("-o", str(tmp_path / "no" / "out.fir"))[2]


def test_an_unknown_op_gets_one_line_of_warning(opt):
    status, _, err = opt(text="my.op\nmy.op\nmy.other")
    assert (
        status == 0
        and err.count("\n") == 1
        and "in.fir:1: warning: " in err
        and "my.op, my.other" in err
    )


def test_stdin_is_read_and_nothing_of_jupyter_is_imported():
    command = [sys.executable, "-X", "importtime", "-m", "acclab", "opt", "--cse"]
    done = subprocess.run(command, input=CAST, capture_output=True, text=True, check=True)
    assert "fir.call @g(%0)" in done.stdout
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    heavy = {"IPython", "ipywidgets", "jupyterlab", "graphviz"}
    assert "acclab.ir" in imported
    assert not imported & {*heavy, "acclab.sim", "acclab.widgets"}
