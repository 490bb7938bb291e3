"""Nothing that is read is dropped: the section of resources, and an op with no dialect."""

import subprocess

import pytest

import acclab
from acclab.ir import print_ir

TEXT = """func.func @f() -> tensor<1xi32> {
  %table = arith.constant dense_resource<second> : tensor<1xi32>
  %other = arith.constant dense_resource<"the first"> : tensor<1xi32>
  return %table : tensor<1xi32>
}
{-# external_resources: { tool: { note: "a//b", on: true } },
    dialect_resources: { builtin: { "the first": "0x040000000a000000",
      unused: "0x0400000001000000", second: "0x0400000002000000" } } #-}
"""


def test_a_blob_stays_as_long_as_an_op_uses_it():
    program = acclab.parse(TEXT)
    assert '"the first": "0x040000000A000000"' in str(program)
    printed = str(acclab.apply(program, "cse").result)
    assert 'second: "0x0400000002000000"' in printed
    assert "the first" not in printed
    assert str(acclab.parse(printed)) == printed


def test_the_section_is_printed_as_mlir_does(mlir_opt):
    theirs = subprocess.check_output([mlir_opt], input=TEXT, text=True)
    assert print_ir(acclab.parse(TEXT), renumber=True) == theirs.rstrip()


def test_a_damaged_section_is_an_error_with_its_place():
    with pytest.raises(acclab.Error) as raised:
        acclab.parse(TEXT.replace("on: true", "on"))
    assert raised.value.place.position[0] == 6


def test_a_generic_op_needs_no_dialect():
    with pytest.warns(UserWarning, match="mark"):
        program = acclab.parse('func.func @f() {\n  "mark"() : () -> ()\n  return\n}')
    assert [op.name for op in program.functions()[0].children()] == ["mark", "func.return"]
