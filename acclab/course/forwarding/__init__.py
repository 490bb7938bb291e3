"""Store-to-load forwarding, the pass of lesson 7: two attempts that miscompile, and one that does not."""

from ...ir import Value
from ...passes import Aliases, Rewriter


def first_attempt(rewriter: Rewriter) -> None:
    for block in rewriter.blocks():
        stored: dict[Value, Value] = {}
        for op in block:
            if op.name == "fir.store":
                value, address = op.operands
                stored[address] = value
            elif op.name == "fir.load" and op.operands[0] in stored:
                rewriter.replace(op, [stored[op.operands[0]]], "that was the last value stored")
            elif op.name == "fir.load":
                rewriter.refuse(op, f"stays: no store to {op.operands[0]} is known")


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
    aliases = Aliases(rewriter.rules, rewriter.symbols)
    for block in rewriter.blocks():
        stored: dict[Value, Value] = {}
        for op in block:
            for address in list(stored):
                if aliases.modifier(op, address):
                    del stored[address]
            if op.name == "fir.store":
                value, address = op.operands
                stored[address] = value
            elif op.name == "fir.load" and op.operands[0] in stored:
                rewriter.replace(op, [stored[op.operands[0]]], "that was the last value stored")
            elif op.name == "fir.load":
                rewriter.refuse(op, f"stays: no store to {op.operands[0]} is known")
