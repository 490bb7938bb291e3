"""The lowered loops run the iterations that Python's `range` gives. Their shape is in filetests."""

import pytest

import acclab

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
