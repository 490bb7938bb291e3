"""The record that cse keeps. What it does to the IR is tested in filetests/cse."""

import acclab
from tests.helpers import function, ops


def test_a_refusal_names_the_write():
    body = """
    %x = fir.load %p : !fir.ref<i32>
    fir.store %a to %p : !fir.ref<i32>
    %y = fir.load %p : !fir.ref<i32>
    fir.call @keep(%x, %y) : (i32, i32) -> ()
    """
    program = function(body, "%a: i32, %p: !fir.ref<i32>")
    [remark] = acclab.apply(program, "cse").remarks
    [store], [first, second] = ops(program, "fir.store"), ops(program, "fir.load")
    assert (remark.op, remark.code) == (second.id, "write-between")
    assert remark.related == (store.id, first.id)
