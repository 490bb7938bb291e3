"""Attributes of the acc dialect: what is read is kept, and what is malformed is a located error."""

import subprocess

import pytest

import acclab
from acclab.ir import print_ir
from acclab.testing.lit import run_text
from tests.helpers import function, ops

NONE = "#acc.device_type<none>"
NVIDIA = "#acc.device_type<nvidia>"
ARGUMENTS = "%q: i32, %m: memref<i32>"
BOTH = f"([{NONE}], %q : i32 [{NVIDIA}])"
REST = f"""control(%i : i32) = (%q : i32) to (%q : i32) step (%q : i32) {{
  acc.yield
}} attributes {{independent = [{NONE}]}}"""
BARE = {
    "asyncOnly": f"acc.serial async{BOTH} {{\nacc.yield\n}}",
    "worker": f"acc.loop worker{BOTH} {REST}",
    "vector": f"acc.loop vector{BOTH} {REST}",
}


def loop(attributes):
    return f"acc.loop {{\nacc.yield\n}} attributes {{{attributes}}}"


def copyin(rest):
    return f"%a = acc.copyin varPtr(%m : memref<i32>) {rest}"


@pytest.mark.parametrize(
    "clause",
    [f"async{BOTH}", f"async([{NVIDIA}])", f"wait([{NVIDIA}], {{%q : i32}})", f"wait([{NVIDIA}])"],
)
def test_a_list_of_device_types_is_kept(clause):
    module = function(f"acc.serial {clause} {{\nacc.yield\n}}", ARGUMENTS)
    assert f"acc.serial {clause} {{" in print_ir(module)


@pytest.mark.parametrize("name", BARE)
@pytest.mark.parametrize(
    ("flags", "generic", "is_kept"),
    [("", False, True), ("--llvm 22", False, False), ("--llvm 22", True, True)],
)
def test_only_llvm_22_drops_a_bare_clause_and_only_in_custom_form(name, flags, generic, is_kept):
    text = print_ir(function(BARE[name], ARGUMENTS), generic)
    check = "CHECK" if is_kept else "CHECK-NOT"
    run_line = f"acclab opt %s {flags} --mlir-print-op-generic | FileCheck %s"
    (result,) = run_text(f"// RUN: {run_line}\n// {check}: {name} = [{NONE}]\n{text}")
    assert result.passed


@pytest.mark.parametrize("name", BARE)
def test_llvm_22_does_drop_it(name, fir_opt):
    text = print_ir(function(BARE[name], ARGUMENTS))
    printed = subprocess.check_output([fir_opt], input=text, text=True)
    assert not any(name in op.attrs for op in acclab.parse(printed).walk())


def test_a_pass_of_llvm_is_given_the_bare_clause(fir_opt):
    run = acclab.apply(function(BARE["asyncOnly"], ARGUMENTS), "llvm:cse")
    assert ops(run.result, "acc.serial")[0].attrs["asyncOnly"] == f"[{NONE}]"


@pytest.mark.parametrize(
    "body",
    [
        loop("seq = [#acc.device_type<,>]"),
        loop("seq = [#acc.device_type<>]"),
        loop(f"seq = [{NONE}, #acc.device_type<abacus>]"),
        loop("seq = [#acc.device_type<host, nvidia>]"),
        loop("seq = [#acc.device_type]"),
        loop(f"seq = {NONE}"),
        loop("seq = [1]"),
        loop("inclusiveUpperbound = true"),
        loop("collapse = 2"),
        loop("acc.par_dims = #acc<par_dims[block_x, block_w]>"),
        loop("acc.par_dims = 1"),
        "%w = acc.par_width {par_dim = #acc.par_dim<warp>}",
        "%k = arith.constant {acc.declare = #acc.declare<dataClause = acc_borrow>} 1 : i32",
        "acc.init attributes {device_types = [#acc.device_type<abacus>]}",
        "acc.serial async(%q : i32 [#acc.device_type<abacus>]) {\nacc.yield\n}",
        "acc.serial {\nacc.yield\n} defaultAttr(shared)",
        "acc.reduction_combine %m into %m <average> : memref<i32>",
        copyin("dataClause(acc_borrow) -> memref<i32>"),
        copyin("modifiers(zero, twice) -> memref<i32>"),
        copyin("-> memref<i32> {dataClause = #acc.device_type<host>}"),
        copyin("-> memref<i32> {name = 3}"),
    ],
)
def test_a_malformed_attribute_is_an_error_at_its_op(body):
    with pytest.raises(acclab.Error) as caught:
        function(body, ARGUMENTS)
    assert caught.value.code == "malformed-attribute"
    assert caught.value.place.position[0] == 3


@pytest.mark.parametrize(
    "body",
    [
        f"acc.serial async([{NONE}], [{NVIDIA}]) {{\nacc.yield\n}}",
        "acc.enter_data async(%q : i32) attributes {async}",
        f"acc.routine @r func(@f) seq([{NONE}], [{NVIDIA}])",
        "acc.routine @r func(@f) bind(3)",
    ],
)
def test_what_could_not_be_printed_again_is_an_error(body):
    with pytest.raises(acclab.Error) as caught:
        function(body, ARGUMENTS)
    assert caught.value.place.position[0] == 3


@pytest.mark.parametrize(
    "attribute",
    [
        "#acc<device_type<host>>",
        '#acc.device_type<"host">',
        "#acc.reduction_operator<maxnumf>",
        "#acc<data_clause_modifier zero,readonly>",
        "#acc<par_dims[]>",
        "#acc<par_dims[block_z, thread_z]>",
        '#acc.specialized_routine<@r, <gang_dim1>, "f">',
        "#acc.not_yet_invented<x>",
        '["#acc.device_type<only in a string>"]',
    ],
)
def test_other_valid_spellings_are_kept(attribute):
    assert attribute in print_ir(function(loop(f"note = {attribute}")))
