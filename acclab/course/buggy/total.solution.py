from acclab.course.buggy import Recipe, clauses, compiler, reduce, retire


def inline_reductions(rewriter):
    for clause, construct in clauses(rewriter, "reduction"):
        copy = reduce(Recipe(clause, clause.operands[0], rewriter), construct)
        retire(rewriter, clause, construct, copy, "that is the private copy")


answer = compiler.with_pass(inline_reductions)
