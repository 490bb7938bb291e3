"""Cuts a counterexample to a fix down to what a learner has to read."""

from collections.abc import Callable
from contextlib import suppress

from ...driver.loading import parse
from ...exercises import lines
from ...ir import RULES, Module, Op
from ...passes import Rewriter, before
from ...testing.reduce import reduce
from ...testing.undefined import count_misuses
from ..trial import listing

MAX_TRIES = 80  # of the reducer; fewer than the trial's, since each runs two compilers


def recipes(program: Module) -> list[Op]:
    return [op for op in program.children() if op.name.endswith(".recipe")]


def reduced(program: Module, shows_fault: Callable[[Module], bool]) -> Module:
    """As little of the program as shows the fault. An example goes by its name, so it stays whole.

    So does each recipe: without its combiner, a sum would be no sum.
    """
    allowed = count_misuses(program)
    whole = [lines(recipe) for recipe in recipes(program)]

    def test(candidate: Module) -> bool:
        if all(lines(recipe) in whole for recipe in recipes(candidate)):
            with suppress(Exception):  # a learner's pass or model may raise anything
                return count_misuses(candidate) <= allowed and shows_fault(candidate)
        return False

    if not listing(program) or not test(program):
        return program
    small = reduce(program, test, max_tries=MAX_TRIES)
    rewriter = Rewriter(small, RULES, "reduce")
    for op in small.children():
        if (first := recipes(small)[:1]) and op not in recipes(small):
            rewriter.move(op, before(first[0]), "the recipes go last")
    # Read it again, so that an error's line is a line of the listing that is shown.
    small = parse(repr(small), program.title or "")
    return small if test(small) else program


def brief_listing(program: Module) -> str:
    """Recipes at the end are left out, which changes the number of no other line."""
    text = listing(program)
    last = recipes(program)
    if not text or not last or program.children()[-len(last) :] != last:
        return text
    code = text.partition(f"\n  {last[0].name} ")[0]
    return f"{code}\n  // and the recipes\n}}"
