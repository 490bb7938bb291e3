"""The builder, and the greedy driver."""

import pytest

import acclab
from acclab.ir import print_ir
from acclab.passes import Builder, apply_patterns_greedily, before, pattern
from tests.helpers import defining, ops

TEXT = """func.func @f(%x: index, %c: i1) -> index {
  %a = arith.addi %x, %x : index
  %b = arith.addi %a, %a : index
  return %b : index
}"""


def rewritten(*patterns, **options):
    def rewrite(rewriter):
        apply_patterns_greedily(rewriter, patterns, **options)

    return acclab.apply(acclab.parse(TEXT), rewrite)


def doubling(name, amount, benefit=1):
    @pattern("arith.addi", benefit=benefit)
    def double(op, rewriter):
        builder = Builder(rewriter, before(op), "it doubles")
        operands = [op.operands[0], builder.constant(amount, "index")]
        rewriter.replace(op, builder.create(name, operands, ["index"]).results, "it doubles")

    return double


@pytest.mark.parametrize("top_down", [False, True])
def test_the_best_pattern_wins_and_its_constants_are_merged(top_down):
    run = rewritten(doubling("arith.muli", 2), doubling("arith.shli", 1, 2), top_down=top_down)
    names = [op.name for op in run.result.functions()[0].body]
    assert names == ["arith.constant", "arith.shli", "arith.shli", "func.return"]


def test_what_a_pattern_made_is_folded():
    assert len(rewritten(doubling("arith.muli", 1)).result.functions()[0].children()) == 1
    assert ops(rewritten(doubling("arith.muli", 1), fold=False).result, "arith.muli")


def test_patterns_that_never_finish_are_named():
    @pattern("arith.addi")
    def swap(op, rewriter):
        rewriter.update(op, "why not", {"lhs": op.group("rhs"), "rhs": op.group("lhs")})

    with pytest.raises(acclab.Error, match=r"do not converge: after 50 rewrites.*match: swap"):
        rewritten(swap, max_rewrites=50)


def test_a_pattern_for_a_misspelt_op_is_refused():
    with pytest.raises(acclab.Error, match=r"did you mean 'arith.muli'"):
        pattern("arith.mul")


def test_a_builder_fills_regions_and_inlines_blocks():
    def wrap(rewriter):
        end = ops(rewriter.module, "func.return")[0]
        total = defining(rewriter.module, "%b").result
        builder = Builder(rewriter, before(end), "a test")
        zero, one = builder.constant(0, "index"), builder.constant(1, "index")
        loop = builder.create("scf.for", [zero, total, one])
        with builder.insertion_guard():
            body = builder.create_block(loop.regions[0], ["index"])
            assert builder.create_or_fold("arith.addi", [zero, body.args[0]], "index") in body.args
            builder.create("arith.muli", body.args * 2, ["index"], name="square")
            builder.create("scf.yield")
        assert builder.at == before(end)
        if peel:
            builder.inline_block(body, [one])
            rewriter.erase(loop, "it is inlined")

    peel = False
    run = acclab.apply(acclab.parse(TEXT), wrap)
    assert "%square = arith.muli %arg, %arg" in repr(run.result)
    assert print_ir(acclab.parse(repr(run.result))) == repr(run.result)
    peel = True
    run = acclab.apply(acclab.parse(TEXT), wrap)
    assert "%square = arith.muli %c1, %c1" in repr(run.result)
    assert "direct-edit" not in {remark.code for remark in run.remarks}
