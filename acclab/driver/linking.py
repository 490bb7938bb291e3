"""Joins the modules that flang makes of several files into one, as a linker would."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..ir import Error, Module, Op, Source, parse_source

# Symbols that mean nothing outside their file, and that flang numbers afresh in each.
LOCAL = re.compile(r"(?m)^ *(?:fir\.global internal|acc\.routine) @([\w$.]+)")
SYMBOL = re.compile(r"@([\w$.]+)")


def link(texts: Mapping[Path, str]) -> Module:
    """One module with one op for each symbol: its definition, if any file has that."""
    taken: set[str] = set()
    program, *others = (
        parse_source(Source(f"{path} (as FIR)", with_own_locals(text, taken, number)))
        for number, (path, text) in enumerate(texts.items())
    )
    first, *paths = texts
    symbols = {op.symbol: (op, first) for op in program.children() if op.symbol}
    for path, other in zip(paths, others, strict=True):
        program.aliases |= other.aliases
        for op in other.children():
            if op.symbol in symbols:
                rival, home = symbols[op.symbol]
                if is_sole_definition(op) and is_sole_definition(rival):
                    raise Error(f"both {home} and {path} define {described(op)}")
                if strength(op) <= strength(rival):
                    continue
                rival.detach()
            op.detach()
            program.body.insert(op)
            if op.symbol:
                symbols[op.symbol] = op, path
    program.number_ops()
    return program


def with_own_locals(text: str, taken: set[str], number: int) -> str:
    """Rename the local symbols whose names an earlier file has taken."""
    names = set(LOCAL.findall(text))
    clashing = names & taken
    taken |= names
    return SYMBOL.sub(lambda use: f"{use[0]}.file{number}" if use[1] in clashing else use[0], text)


def is_defined(op: Op) -> bool:
    return "initVal" in op.attrs or any(region.blocks for region in op.regions)


def is_sole_definition(op: Op) -> bool:
    """Recipes, strings, type tables and plain COMMON blocks are repeated in each file that uses them."""
    may_repeat = op.name not in ("func.func", "fir.global") or any(
        "linkage" in name or name == "linkName" for name in op.attrs
    )
    return is_defined(op) and not may_repeat


def strength(op: Op) -> tuple[bool, bool, int]:
    """Of two COMMON blocks, the one with initial values counts, or else the longer."""
    shape = op.attrs["type"].type.shape if op.name == "fir.global" else ()
    return is_sole_definition(op), is_defined(op), (shape[0] or 0) if shape else 0


def described(op: Op) -> str:
    return "a main program" if op.symbol in ("_QQmain", "main") else f"@{op.symbol}"
