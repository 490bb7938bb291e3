"""The lowered loops run the iterations that Python's `range` gives. Their shape is in filetests."""

from itertools import product

import pytest

import acclab
from acclab.ir.dialects.acc_attributes import par_dims_of
from tests.helpers import function, ops

PROGRAM = """
func.func @main() -> i32 {{
  %zero = arith.constant 0 : i32
  %weight = arith.constant 100 : i32
  %lower = arith.constant {lower} : i32
  %upper = arith.constant {upper} : i32
  %step = arith.constant {step} : i32
  %sum = memref.alloca() : memref<i32>
  memref.store %zero, %sum[] : memref<i32>
  acc.loop control(%i : i32, %j : i32) = (%lower, %lower : i32, i32) to (%upper, %upper : i32, i32)
      step (%step, %step : i32, i32) {{
    %old = memref.load %sum[] : memref<i32>
    %scaled = arith.muli %i, %weight : i32
    %term = arith.addi %scaled, %j : i32
    %new = arith.addi %old, %term : i32
    memref.store %new, %sum[] : memref<i32>
    acc.yield
  }} attributes {{{mode} = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true, false>}}
  %total = memref.load %sum[] : memref<i32>
  return %total : i32
}}
"""


@pytest.mark.parametrize("mode", ["seq", "auto_", "independent"])
@pytest.mark.parametrize(
    ("lower", "upper", "step"),
    [(1, 10, 3), (2, 9, 3), (10, 1, -3), (9, 2, -3), (5, 4, -1), (4, 4, 2), (9, 1, 2), (1, 9, -2)],
)
def test_a_lowered_loop_runs_the_same_iterations(mode, lower, upper, step):
    program = acclab.parse(PROGRAM.format(mode=mode, lower=lower, upper=upper, step=step))
    lowered = acclab.apply(program, "acc-compute-lowering").result
    inclusive = range(lower, upper + (1 if step > 0 else -1), step)
    assert "acc.loop" not in str(lowered)
    assert acclab.simulate(lowered, "main").result == sum(
        100 * i + j for i in inclusive for j in range(lower, upper, step)
    )


COUNTS = """
func.func @main(%lower: index, %upper: index, %step: index) -> index {{
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %count = memref.alloca() : memref<index>
  memref.store %zero, %count[] : memref<index>
  acc.loop control(%i : index, %j : index) = (%lower, %lower : index, index)
      to (%upper, %upper : index, index) step (%step, %step : index, index) {{
    %old = memref.load %count[] : memref<index>
    %new = arith.addi %old, %one : index
    memref.store %new, %count[] : memref<index>
    acc.yield
  }} attributes {{{mode} = [#acc.device_type<none>]}}
  %total = memref.load %count[] : memref<index>
  return %total : index
}}
"""


def lower(program, rules=acclab.RULES, device="none"):
    return acclab.apply(program, f"acc-compute-lowering{{device-type={device}}}", rules)


@pytest.mark.parametrize("mode", ["seq", "auto_", "independent"])
def test_the_trip_count_is_exact_for_a_step_known_at_run_time(mode):
    lowered = lower(acclab.parse(COUNTS.format(mode=mode))).result
    for bounds in product((0, 5), (0, 1, 6), (-2, -1, 1, 3)):
        assert acclab.simulate(lowered, "main", list(bounds)).result == len(range(*bounds)) ** 2


def test_without_the_rule_it_is_llvms_and_a_remark_says_so():
    run = lower(acclab.parse(COUNTS.format(mode="seq")), acclab.LLVM_22)
    assert acclab.simulate(run.result, "main", [5, 1, -2]).result == 3 * 3
    codes = {remark.code for remark in run.remarks if remark.rule == "exact-trip-count"}
    assert codes == {"unknown-direction", "negative-trips"}


@pytest.mark.parametrize("mode", ["seq", "auto_"])
def test_a_merged_loop_says_how_many_it_stands_for(mode):
    (loop,) = ops(lower(acclab.parse(COUNTS.format(mode=mode))).result, "scf.for")
    assert loop.attrs["acc.collapse_count"].number == 2


def lowered_loop(clauses, device, rules=acclab.RULES):
    """What a loop becomes, whose clauses are given as "seq:star gang:none"."""
    attributes = {"independent": ["#acc.device_type<none>"]}
    for clause in clauses.split():
        name, device_type = clause.split(":")
        attributes.setdefault(name, []).append(f"#acc.device_type<{device_type}>")
    text = ", ".join(f"{name} = [{', '.join(types)}]" for name, types in attributes.items())
    body = f"""acc.parallel {{
      acc.loop control(%i : index) = (%n : index) to (%n : index) step (%n : index) {{
        memref.store %i, %a[] : memref<index>
        acc.yield
      }} attributes {{{text}}}
      acc.yield
    }}"""
    result = lower(function(body, "%n: index, %a: memref<index>"), rules, device).result
    (loop,) = ops(result, "scf.for") + ops(result, "scf.parallel")
    return par_dims_of(loop)


@pytest.mark.parametrize(
    ("clauses", "device", "dims", "in_llvm"),
    [
        ("seq:star", "none", ["sequential"], []),
        ("seq:star", "nvidia", ["sequential"], []),
        ("seq:star vector:nvidia", "nvidia", ["thread_x"], ["thread_x"]),
        ("gang:star worker:nvidia", "radeon", ["block_x"], []),
        ("gang:none worker:nvidia", "nvidia", ["block_x", "thread_y"], ["thread_y"]),
        ("gang:none vector:star", "none", ["block_x", "thread_x"], ["block_x"]),
    ],
)
def test_whose_clauses_count(clauses, device, dims, in_llvm):
    assert lowered_loop(clauses, device) == dims
    assert lowered_loop(clauses, device, acclab.LLVM_22) == in_llvm


def lower_waits(clauses):
    body = f"acc.serial wait({clauses}) {{\nmemref.store %q, %a[] : memref<i32>\nacc.yield\n}}"
    return lower(function(body, "%d: i32, %q: i32, %r: i32, %a: memref<i32>"))


@pytest.mark.parametrize(
    ("clauses", "device", "queues"),
    [
        ("{%q : i32}, {%r : i32}", [], ["%q", "%r"]),
        ("{devnum: %d : i32, %q : i32}, {devnum: %d : i32, %r : i32}", ["%d"], ["%q", "%r"]),
        ("{%q : i32}, {%r : i32} [#acc.device_type<star>]", [], ["%r"]),
        ("[#acc.device_type<none>], {%q : i32}", [], []),
    ],
)
def test_every_wait_clause_counts(clauses, device, queues):
    (environment,) = ops(lower_waits(clauses).result, "acc.kernel_environment")
    assert [value.name for value in environment.group("waitDevnum")] == device
    assert [value.name for value in environment.group("waitOperands")] == queues
    assert ("waitOnly" in environment.attrs) == (not queues)


def test_a_construct_that_waits_for_two_devices_stays():
    run = lower_waits("{%q : i32}, {devnum: %d : i32, %r : i32}")
    assert [remark.code for remark in run.remarks if remark.kind == "Missed"] == ["several-devices"]
