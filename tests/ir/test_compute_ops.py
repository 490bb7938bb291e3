"""The two forms of acc.kernel_environment, and mistakes in the ops that lead to a kernel."""

import pytest

from acclab import Error, parse
from acclab.ir import print_ir

REGION = 'acc.compute_region { acc.yield } {origin = "acc.serial"}'
OTHER = "%c = arith.constant 0 : i32"


def function(body):
    return parse(f"func.func @f(%q: i32, %n: index) {{\n{body}\nreturn\n}}")


@pytest.mark.parametrize(
    ("clauses", "body", "sizes"),
    [
        ("async(%q : i32)", REGION, "0, 1, 0, 0"),
        ("async(%q : i32)", OTHER, "0, 1, 0"),
        ("wait({%q : i32})", REGION, "0, 0, 1"),
        ("async(%q : i32 [#acc.device_type<nvidia>])", REGION, "0, 1, 0"),
        ("wait(%q : i32)", OTHER, "0, 0, 0, 1"),
        ("wait_devnum(%q : i32) wait", OTHER, "0, 0, 1, 0"),
    ],
)
def test_a_kernel_environment_keeps_its_form(clauses, body, sizes):
    module = function(f"acc.kernel_environment {clauses} {{\n{body}\n}}")
    generic = print_ir(module, generic=True)
    assert f"operandSegmentSizes = array<i32: {sizes}>" in generic
    assert f"acc.kernel_environment {clauses} {{" in print_ir(parse(generic))


def test_a_lone_barrier_in_braces_is_a_region():
    module = function("%c = arith.constant true\nscf.if %c { gpu.barrier }")
    assert [op.parent.name for op in module.walk() if op.name == "gpu.barrier"] == ["scf.if"]


def test_the_newer_spelling_of_a_width_is_read():
    module = function("%w = acc.par_width %n par_dim(#acc.par_dim<block_x>)")
    assert "acc.par_width %n {par_dim = #acc.par_dim<block_x>}" in print_ir(module)


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("%w = acc.par_width %n", "needs the attribute 'par_dim'"),
        ("acc.compute_region { acc.yield }", "needs the attribute 'origin'"),
        (REGION.replace("{", "launch(%w = %n) {", 1), "result of acc.par_width"),
        (REGION.replace("{", "{ %x = arith.addi %n, %n : index\n", 1), "isolated"),
        ("%r = gpu.all_reduce %q {} : (i32) -> i32", "needs either an operation"),
        ("%i:3 = affine.delinearize_index %n into (4) : index, index, index", "has 1 sizes"),
        ("%i = affine.delinearize_index %n into (0) : index", "above zero"),
        ("gpu.launch_func @m::@k blocks in (%n) threads in (%n)", "three dimensions"),
    ],
)
def test_a_mistake_is_named(body, complaint):
    with pytest.raises(Error, match=complaint):
        function(body)
