"""A user's passes and their options on the command line."""

import pytest

from acclab.cli import main
from acclab.passes import PASSES

PLUGIN = '''
from acclab.passes.pipeline import register

@register("tag")
def tag(rewriter, *, text: str = "none", count: int = 1):
    """Tag 100% of the functions."""
    for function in rewriter.module.functions():
        rewriter.update(function, "it was asked for", attrs={"tag": f'"{text} {count}"'})
'''


@pytest.fixture
def plugin(tmp_path):
    (path := tmp_path / "mine.py").write_text(PLUGIN)
    yield f"--load-pass-plugin={path}"
    PASSES.pop("tag", None)


@pytest.mark.parametrize(
    ("flag", "tag"),
    [
        ("--tag", "none 1"),
        ("-tag=count=3 text='a, (b'", "a, (b 3"),
        ("--pass-pipeline=builtin.module(cse, func.func(tag{text='x,y)' count=2}))", "x,y) 2"),
    ],
)
def test_options_reach_the_pass(plugin, capfd, flag, tag):
    assert main(["opt", flag, "fill", plugin]) == 0
    assert f'tag = "{tag}"' in capfd.readouterr().out


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--tag=cont=3", "did you mean 'count'"),
        ("--tag=count=many", "an integer"),
        ("--cse=fast=1", "option"),
        ("--pass-pipeline=tag{count=2", "cannot read the pipeline"),
        ("--pass-pipeline=)cse(", "cannot read the pipeline"),
        ("--load-pass-plugin=missing.py", "missing.py"),
    ],
)
def test_a_mistake_is_named(plugin, capfd, flag, message):
    assert main(["opt", "fill", plugin, flag]) == 1
    assert message in capfd.readouterr().err


def test_help_lists_the_options(plugin, capfd):
    with pytest.raises(SystemExit):
        main(["opt", plugin, "--help"])
    said = " ".join(capfd.readouterr().out.split())
    assert "100% of the functions" in said and "count: an integer (default 1)" in said


@pytest.mark.slow
def test_run_and_report_load_it_too(plugin, tmp_path):
    assert main(["run", "saxpy_implicit_data", plugin, "--tag=count=2"]) == 0
    assert main(["report", "fill", plugin, "--tag", "-o", str(tmp_path / "run.svg")]) == 0
    assert "after tag" in (tmp_path / "run.svg").read_text()
