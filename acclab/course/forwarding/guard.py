"""Judges a learner's lit test: does it guard the pass against the first attempt's fault?"""

from collections.abc import Iterator
from random import Random
from typing import Any

from ...driver.loading import parse
from ...exercises import Complaint, cite, find_all
from ...ir import RULES, Error, Module, Op, Symbols, Value
from ...ir.effects import effects
from ...passes import Aliases, Pass, Run, apply, constant_of
from ...passes.pipeline import PassFunction
from ...sim import compare
from ..lit import lit, passes_of
from . import first_attempt, third_attempt

PASS_NAME = "forward-stores"
CALLS = 64  # of a function, before the first attempt is taken to do it no harm
MAX_STEPS = 5000  # of each call


def may_write(op: Op, address: Value, aliases: Aliases) -> bool:
    """Unlike `aliases.modifier`, this leaves out a construct's bookkeeping, which changes no variable."""
    accesses = effects(op)
    if accesses is None:
        return True
    return any(
        access.kind == "write" and access.value and aliases.alias(access.value, address) != "no"
        for access in accesses
    )


def passed_over(program: Module, a_pass: PassFunction) -> Iterator[tuple[Op, Op]]:
    """Each load that the pass replaces, with each op between it and its store."""
    left = {op.id for op in find_all(apply(program, a_pass).result, "fir.load")}
    for load in find_all(program, "fir.load"):
        above = None if load.id in left else load.previous
        while above and not (above.name == "fir.store" and above.operands[1] is load.operands[0]):
            yield load, above
            above = above.previous


def hard_cases(program: Module) -> list[Op]:
    """The loads that the first attempt replaces, although something may write there after the store."""
    aliases = Aliases(RULES, Symbols())
    pairs = passed_over(program, first_attempt)
    return list(
        dict.fromkeys(load for load, op in pairs if may_write(op, load.operands[0], aliases))
    )


def argument_lists(function: Op) -> Iterator[list[int]]:
    """Small numbers, and those around the function's constants, on which its branches may turn."""
    constants = [constant_of(value) for op in function.walk() for value in op.results]
    centres = [0, 3, *(number for number in constants if isinstance(number, int))]
    numbers = sorted({centre + step for centre in centres for step in (-1, 0, 1)})
    random = Random(0)
    for _ in range(CALLS):
        yield [random.choice((0, 1) if it.type == "i1" else numbers) for it in function.body.args]


def is_harmless(load: Op, run: Run) -> bool:
    """Is the first attempt right about this load's function after all? In doubt, it is not."""
    if not load.result.uses:
        return True
    function = next(op for op in load.ancestors() if op.symbol)
    codes = set()
    for arguments in argument_lists(function):
        try:
            verdict = compare(run, None, function.symbol, arguments, max_steps=MAX_STEPS).verdict
        except Error:  # it takes other things than numbers
            return False
        if not verdict.same:
            return False
        codes.add(verdict.code)
    return "same" in codes


def why_replaced(program: Module) -> list[str]:
    """A test may expect a load to stay, for a store that in Fortran cannot reach its address."""
    return [
        f"A correct pass replaces {cite(load)} in spite of {cite(op)}: as in Fortran, "
        "two arguments are taken never to overlap."
        for load, op in passed_over(program, third_attempt)
        if op.name == "fir.store" and op.operands[1].op is None and load.operands[0].op is None
    ]


def guards_the_pass(test: Any) -> Complaint | None:
    """Run the RUN line with a right pass, an idle one and the first attempt as `--forward-stores`."""
    if PASS_NAME not in passes_of(test):
        return Complaint("other-pass", f"The RUN line must run your pass, `--{PASS_NAME}`.")
    result = lit(test, Pass(PASS_NAME, third_attempt))
    program = parse(test, "your test")
    if not result.passed:
        notes = why_replaced(program)
        text = "\n".join(["The test fails on a correct pass:", result.complaint, *notes])
        return Complaint("fails", text, distinct_arguments=bool(notes))
    if lit(test, Pass(PASS_NAME, lambda rewriter: None)).passed:
        text = "The test also passes if the pass does nothing. Check that some load is gone."
        return Complaint("passes-idle", text)
    hard = hard_cases(program)
    if not hard:
        text = (
            "The first attempt gets every function here right. Add one that it gets wrong, "
            "in which something writes to the address between the store and the load."
        )
        return Complaint("no-hard-case", text)
    run = apply(program, first_attempt)
    harmed = [load for load in hard if not is_harmless(load, run)]
    if not harmed:
        text = (
            f"The first attempt replaces {cite(hard[0])}, but no call that we tried shows any harm, "
            "so a correct pass might do the same. Write another value in between, and return what "
            "is loaded."
        )
        return Complaint("harmless", text)
    if lit(test, Pass(PASS_NAME, first_attempt)).passed:
        text = (
            f"The test also passes on the first attempt, which wrongly replaces {cite(harmed[0])}. "
            "Add a CHECK line for that load."
        )
        return Complaint("unchecked", text)
    return None
