from acclab.course.buggy import Recipe, clauses, retire
from acclab.passes import Rewriter, start_of


def inline_privates(rewriter: Rewriter) -> None:
    """Turn each private clause into the code of its recipe."""
    for clause, construct in clauses(rewriter, "private"):
        recipe = Recipe(clause, clause.operands[0], rewriter)
        point = start_of(construct.body)
        copy = recipe.make_copy(point)
        recipe.inline("destroy", point, copy)
        retire(rewriter, clause, construct, copy, "that is the private copy")
