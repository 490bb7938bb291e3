"""Pass options, and files of passes and dialects."""

from functools import partial
from pathlib import Path
from typing import Literal

import pytest

import acclab
from acclab.ir import OPS
from acclab.passes import PASSES, find_pass, load_plugin, plugins
from acclab.passes.stepping import one_edit
from tests.helpers import ops

TOY = Path(__file__).with_name("toy_plugin.py")
CUBE = """func.func @cube(%x: i32) -> i32 {
  %three = arith.constant 3 : i32
  %cube = toy.power %x, %three : i32
  return %cube : i32
}"""


@pytest.fixture(autouse=True)
def forget_plugins():
    yield
    while plugins._LOADED:
        plugins._unload(plugins._LOADED.popitem()[1])


def tile(
    rewriter,
    size: int = 2,
    *,
    full_only=False,
    label: str | None = None,
    level: Literal["gang", "vector"] = "gang",
    sizes: tuple[int, ...] = (),
):
    rewriter.note(rewriter.module, repr((size, full_only, label, level, sizes)))


def test_options_are_converted_and_their_text_reads_back():
    plain = find_pass(tile)
    written = plain.with_options("size=4 full-only label='a b' level=vector sizes=1,2")
    [remark] = acclab.apply(acclab.parse("module {}"), written).remarks
    assert remark.message == "(4, True, 'a b', 'vector', (1, 2))"
    assert plain.with_options(written.text.removeprefix("tile{").removesuffix("}")) == written
    assert find_pass(partial(tile, size=4)) == plain.with_options(size=4)


@pytest.mark.parametrize(
    ("text", "keywords", "message"),
    [
        ("siz=4", {}, "did you mean 'size'"),
        ("size=four", {}, "takes an integer, not 'four'"),
        ("size", {}, "takes an integer, and has no value"),
        ("size=1 size=2", {}, "given twice"),
        ("full-only=perhaps", {}, "takes true or false"),
        ("level=worker", {}, "one of gang, vector"),
        ("sizes=1,x", {}, "each an integer"),
        ("label='open", {}, "no closing quotation"),
        ("", {"size": "4"}, "takes an integer, not '4'"),
        ("", {"size": True}, "takes an integer, not True"),
    ],
)
def test_a_wrong_option_is_refused(text, keywords, message):
    with pytest.raises(acclab.Error, match=message):
        find_pass(tile).with_options(text, **keywords)


def test_a_missing_option_and_one_too_many_are_refused():
    with pytest.raises(acclab.Error, match="needs the option 'count'"):
        acclab.apply(acclab.parse("module {}"), lambda rewriter, count: None)
    with pytest.raises(acclab.Error, match="cse takes no options"):
        find_pass("cse{a=1}")


@pytest.mark.parametrize("form", ["{limit=2}", "=limit=2", "='limit=2'"])
def test_a_plugin_adds_an_op_and_a_pass_with_an_option(form):
    assert load_plugin(TOY) is load_plugin(TOY)
    cube = acclab.parse(CUBE)
    assert len(ops(acclab.apply(cube, "expand-powers").result, "arith.muli")) == 2
    assert ops(acclab.apply(cube, "expand-powers" + form).result, "toy.power")


def test_stepping_and_the_explorer_keep_the_options():
    load_plugin(TOY)
    run = acclab.apply(acclab.parse(CUBE.replace("3 :", "5 :")), "expand-powers{limit=5}")
    assert repr(one_edit(run, 1, len(run.stages[1].edits)).result) == repr(run.result)
    assert acclab.explore(run).run.passes[0].text == "expand-powers{limit=5}"


def test_an_edited_plugin_replaces_its_earlier_self_unless_it_fails(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(TOY.read_text(), encoding="utf-8-sig", newline="\r\n")
    load_plugin(path)
    path.write_text(TOY.read_text().replace("expand-powers", "powers"))
    load_plugin(path)
    path.write_text(TOY.read_text() + "1 / 0\n")
    with pytest.raises(acclab.Error, match="ZeroDivisionError"):
        load_plugin(path)
    assert "powers" in PASSES and "expand-powers" not in PASSES and "toy.power" in OPS


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("def broken(:", "SyntaxError"),
        ("import nothing_of_that_name", "ModuleNotFoundError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("register('cse')", "acclab already has a pass 'cse'"),
        ("register(print)", "takes the name of the pass"),
        ("register('mine')(lambda rewriter: rewriter.nothing)", "AttributeError"),
    ],
)
def test_an_error_in_a_plugin_names_its_line(tmp_path, line, message):
    path = tmp_path / "mine.py"
    path.write_text(f"from acclab.passes import register\n{line}\n")
    with pytest.raises(acclab.Error, match=rf"mine.py:2:\d+: error: .*{message}"):
        load_plugin(path)
        acclab.apply(acclab.parse("module {}"), "mine")


def test_a_missing_plugin_is_named(tmp_path):
    with pytest.raises(acclab.Error, match=r"cannot read the plugin .*absent.py"):
        load_plugin(tmp_path / "absent.py")
