import pytest

import acclab
from tests.helpers import function

LIVE_IN, OUTLINE = "offload-livein-value-canonicalization", "outline-offload-regions"
SHAPED = """%n = arith.constant 8 : index
%shape = fir.shape %n : (index) -> !fir.shape<1>
acc.parallel {
  %at = fir.array_coor %a(%shape) %n : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
  acc.yield
}"""


def kernels(run):
    return [op for op in run.result.functions() if "_kernel" in op.symbol]


def test_a_shape_cannot_be_an_argument():
    program = function(SHAPED, "%a: !fir.ref<!fir.array<8xf32>>")
    run = acclab.apply(program, OUTLINE)
    assert [remark.kind for remark in run.remarks] == ["Failure"]
    assert "%shape is a !fir.shape<1>" in run.why("acc.parallel")
    assert repr(run.result) == repr(program)


@pytest.mark.parametrize("name", acclab.examples())
def test_every_example_can_be_outlined_after_the_live_in_pass(name):
    run = acclab.apply(acclab.load(name), [LIVE_IN, OUTLINE])
    assert len(kernels(run)) == sum(
        acclab.RULES.has(op, "OffloadRegion") for op in run.input.walk()
    )
    assert repr(acclab.parse(repr(run.result))) == repr(run.result)
