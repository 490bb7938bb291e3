"""Store-to-load forwarding, the pass of lesson 7: two attempts that miscompile, and one that does not."""

from functools import cache
from typing import Any

from ...exercises import LessonFiles
from ...ir import Value
from ...passes import Rewriter
from ...passes.pipeline import PassFunction

read = LessonFiles(__file__).read


@cache
def solution_of(exercise: str) -> PassFunction:
    names: dict[str, Any] = {}
    exec(read(f"{exercise}.solution.py"), names)
    return names["answer"]


def first_attempt(rewriter: Rewriter) -> None:
    solution_of("first")(rewriter)


def second_attempt(rewriter: Rewriter) -> None:
    for block in rewriter.blocks():
        stored: dict[Value, Value] = {}
        for op in block:
            if op.name == "fir.store":
                value, address = op.operands
                stored[address] = value
            elif op.name == "fir.load" and op.operands[0] in stored:
                rewriter.replace(op, [stored[op.operands[0]]], "that was the last value stored")
            elif op.regions or op.name == "fir.call" or op.name.startswith("acc."):
                stored.clear()


def third_attempt(rewriter: Rewriter) -> None:
    solution_of("sound")(rewriter)
