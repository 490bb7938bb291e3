"""A tool that cannot start, crashes or talks nonsense gets the blame, in its own words."""

import pytest

import acclab
from acclab.widgets.explorer.graph.layout import run_graphviz

HELP = '#!/bin/sh\n[ "$1" = --help ] && echo --pass-pipeline --cse && exit\n'
BROKEN = [
    ("not a program", "cannot start .*: Exec format error"),
    ("#!/no/such/shell", "cannot start"),
    ("#!/bin/sh\necho 'libLLVM.so: not found' >&2; exit 127", "cannot start .*libLLVM.so"),
    ("#!/bin/sh\nprintf 'hello \\377'", "is it LLVM's"),
    ("#!/bin/sh\necho 'Assertion failed' >&2; kill -SEGV $$", r"crashed \(Seg.*\nAssertion failed"),
    ("#!/bin/sh\nexit 134", r"crashed \(Abort.*gave no reason"),
    (HELP + "echo 'out of luck' >&2; kill -ABRT $$", "crashed .*\nout of luck"),
    (HELP + "echo 42", "printed '42' in place of IR"),
    (HELP + "exit 3", "gave no reason"),
]


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(name, script):
        (tool := tmp_path / name).write_text(script + "\n")
        tool.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))

    return install


@pytest.mark.parametrize(("script", "message"), BROKEN)
def test_a_broken_opt(install, script, message):
    install("fir-opt", script)
    with pytest.raises(acclab.Error, match=message):
        acclab.ask_llvm(acclab.apply(acclab.load("fill"), "cse"))


@pytest.mark.parametrize(("script", "message"), BROKEN)
def test_a_broken_flang(install, tmp_path, script, message):
    install("flang", script)
    (source := tmp_path / "a.f90").write_text("end\n")
    with pytest.raises(acclab.Error, match=message):
        acclab.load(source)


@pytest.mark.slow
@pytest.mark.parametrize(
    "script", ["not a program", "#!/no/such/shell", "#!/bin/sh\necho 42", "#!/bin/sh\necho {}"]
)
def test_a_broken_dot_gives_way_to_the_bundled_one(install, script):
    install("dot", script)
    [placed] = run_graphviz(["digraph { n0 }"])
    assert placed["objects"][0]["pos"]
