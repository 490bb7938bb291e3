from acclab.course.buggy import Recipe, clauses, is_read, reduce, retire
from acclab.passes import Rewriter


def inline_reductions(rewriter: Rewriter) -> None:
    """Turn each reduction clause into the code of its recipe."""
    for clause, construct in clauses(rewriter, "reduction"):
        original = clause.operands[0]
        if is_read(clause.result):
            copy = reduce(Recipe(clause, original, rewriter), construct)  # init and combiner
            retire(rewriter, clause, construct, copy, "that is the private copy")
        else:
            retire(
                rewriter, clause, construct, original, "the body never reads it, so needs no copy"
            )
