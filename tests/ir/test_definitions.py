"""An op's definition is checked when it is loaded."""

import runpy
import subprocess
import sys

import pytest

import acclab
from acclab.ir import OPS, dialect, print_ir
from acclab.ir.define import check_in_full
from tests.helpers import function, ops

STORE = " %value to %memref$attrs : $type(value), $type(memref)"
PLUGIN = 'from acclab.ir import dialect\nop = dialect("demo")\nop("nop", "$attrs", "pure")\n'


@pytest.fixture(autouse=True)
def forget_new_ops():
    before = set(OPS)
    yield
    for name in set(OPS) - before:
        del OPS[name]


def test_the_built_in_definitions_pass_every_check():
    assert len(OPS) > 500
    for definition in OPS.values():
        check_in_full(definition)


def test_importing_compiles_few_assembly_formats():
    count = "from acclab.ir import OPS; print(sum('syntax' in vars(d) for d in OPS.values()))"
    compiled = subprocess.run([sys.executable, "-c", count], capture_output=True, check=True)
    assert int(compiled.stdout) < len(OPS) / 5


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"flags": "write(memrf)"}, "did you mean 'memref'"),
        ({"flags": "wirte(memref)"}, "did you mean 'write'"),
        ({"flags": "write(@debgu)"}, "did you mean '@debug'"),
        ({"flags": "write(memref"}, "write the effect"),
        ({"flags": "read(value, memref)"}, "write the effect"),
        ({"flags": "write"}, "write the effect"),
        ({"flags": "puer"}, "did you mean 'pure'"),
        ({"flags": "pure write(memref)"}, "cannot be pure"),
        ({"flags": "alloc(result)"}, "has no result"),
        ({"flags": ["pure"]}, "must be a string"),
        ({"types": "valeu=i32"}, "did you mean 'value'"),
        ({"types": "value=*memrf"}, "did you mean 'memref'"),
        ({"types": "value=~intger"}, "did you mean 'integer'"),
        ({"types": "value=indx"}, "did you mean 'index'"),
        ({"types": "value=#kidn", "properties": "kind"}, "did you mean 'kind'"),
        ({"types": "value"}, "write the type"),
        ({"operands": "memref valeu"}, "did you mean 'value'"),
        ({"operands": "memref"}, "leave out the group 'value'"),
        ({"propertis": "kind"}, "did you mean 'properties'"),
        ({"parents": "func.fnuc"}, "did you mean 'func.func'"),
        ({"check": "positive"}, "must be a function"),
        ({"assembly_format": " %value$atrs"}, "did you mean 'attrs'"),
        ({"assembly_format": " %value : $type(valeu)"}, "did you mean 'value'"),
        ({"assembly_format": " %value : $type"}, "wrong arguments"),
        ({"assembly_format": " %value{ to %memref"}, "braces"),
        ({"assembly_format": " %value} to {%memref", "flags": "read(nothing)"}, "braces"),
        ({"assembly_format": " %value$atrs", "flags": "read(valeu)"}, "did you mean 'attrs'"),
    ],
)
def test_a_mistake_is_refused_and_defines_nothing(mistake, message):
    with pytest.raises(acclab.Error, match=message):
        dialect("demo")("store", **{"assembly_format": STORE} | mistake)
    assert "demo.store" not in OPS


def test_an_op_has_its_dialects_attribute_formats_and_its_own():
    op = dialect("demo", attribute_formats={"size": "* : i64"})
    op(
        "tag",
        " #size #kind$attrs",
        discardable="kind",
        attribute_formats={"kind": "* : i32 of a b"},
    )
    [tag] = ops(function("demo.tag 4 b"), "demo.tag")
    assert print_ir(tag, generic=True).startswith(
        '"demo.tag"() <{size = 4 : i64}> {kind = 1 : i32}'
    )


def test_a_built_in_op_cannot_be_defined_again():
    with pytest.raises(acclab.Error, match=r"fir.load is defined twice.*fir\.py"):
        dialect("fir")("load", "$attrs")


@pytest.mark.parametrize("again", ['op("nop", "")', 'dialect("demo")("nop", "")', 'op("a a", "")'])
def test_an_op_defined_twice_in_one_run_is_refused(tmp_path, again):
    (plugin := tmp_path / "plugin.py").write_text(PLUGIN + again)
    with pytest.raises(acclab.Error, match="defined twice"):
        runpy.run_path(str(plugin))
    OPS.pop("demo.nop")
    OPS.pop("demo.a", None)
    with pytest.raises(acclab.Error, match="defined twice"):
        exec(PLUGIN + again, {})


def test_a_plugin_may_run_again_but_not_replace_the_op_of_another(tmp_path):
    for flags in ("pure", "effect-free"):
        (plugin := tmp_path / "plugin.py").write_text(PLUGIN.replace("pure", flags))
        runpy.run_path(str(plugin))
        assert OPS["demo.nop"].traits == {flags}
    (other := tmp_path / "other.py").write_text(PLUGIN)
    with pytest.raises(acclab.Error, match=r"line 3 of .*plugin\.py"):
        runpy.run_path(str(other))


def test_a_cell_may_run_again_edited_or_not():
    notebook = {"op": dialect("demo")}
    for cell, flags in (("first", "pure"), ("first", "pure"), ("edited", "effect-free")):
        exec(compile(f'op("nop", "$attrs", "{flags}")', cell, "exec"), notebook)
        assert OPS["demo.nop"].traits == {flags}


def test_a_new_terminator_passes_its_operands_whatever_their_group_is_called():
    dialect("demo")("jump", " ^next$attrs", "terminator")
    jump = "%one = arith.constant 1 : i32\ndemo.jump ^end(%one : i32)\n^end(%x: {}):"
    assert ops(function(jump.format("i32")), "demo.jump")
    with pytest.raises(acclab.Error, match=r"passes \(i32\) where \(f32\)"):
        function(jump.format("f32"))
