from acclab.course.buggy import Recipe, clauses, compiler, retire
from acclab.passes import before, start_of


def inline_privates(rewriter):
    """Turn each private clause into the code of its recipe."""
    for clause, construct in clauses(rewriter, "private"):
        recipe = Recipe(clause, clause.operands[0], rewriter)
        point = start_of(construct.body)
        copy = recipe.make_copy(point)
        for block in construct.regions[0].blocks:
            if not block.successors:  # its last op leaves the construct
                recipe.inline("destroy", before(block.last), copy)
        retire(rewriter, clause, construct, copy, "that is the private copy")


answer = compiler.with_pass(inline_privates)
