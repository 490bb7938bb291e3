"""A plugin: one op, one pattern, and a pass with an option."""

from acclab.ir import dialect
from acclab.passes import Builder, apply_patterns_greedily, before, constant_of, pattern, register

op = dialect("toy")
op("power", " %base, %exponent$attrs : $same(result base exponent)", "pure", "an integer power")


@register("expand-powers")
def expand_powers(rewriter, *, limit: int = 4):
    """Turn small powers into multiplications."""

    @pattern("toy.power")
    def expand(op, rewriter):
        base, exponent = op.operands
        count = constant_of(exponent)
        if count is None or not 0 <= count <= limit:
            return
        builder = Builder(rewriter, before(op), "multiplying is cheaper")
        product = builder.constant(1, base.type)
        for _ in range(count):
            product = builder.create_or_fold("arith.muli", [product, base], base.type)
        rewriter.replace(op, [product], f"the exponent is at most {limit}")

    apply_patterns_greedily(rewriter, [expand])
