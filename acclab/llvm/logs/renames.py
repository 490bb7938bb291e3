"""Finds the functions, globals and modules that have another name in the next dump."""

import re
from collections.abc import Hashable

from ...ir import Attribute, Op
from ...ir.text import STRING
from ...passes.edits import comparable_attrs, defined_types
from ..successors import Sign, group_by, only_pairs

SYMBOL = re.compile(rf"@(?:{STRING}|[\w$.-]+)")


def find_renames(old: Op, new: Op) -> dict[Op, Op]:
    """For each symbol inside `new` that was renamed, that op of `old`."""
    old_symbols = {op.symbol: op for op in old.children() if op.symbol}
    new_symbols = {op.symbol: op for op in new.children() if op.symbol}
    gone = [op for name, op in old_symbols.items() if name not in new_symbols]
    made = [op for name, op in new_symbols.items() if name not in old_symbols]
    renames = {}
    if gone and made:
        kept = old_symbols.keys() & new_symbols.keys()
        renames = pair_symbols(gone, made, neighbours(old, kept) | neighbours(new, kept))
    for name, op in new_symbols.items():
        before = old_symbols.get(name) or renames.get(op)
        if before and op.has("symbol-table"):
            renames |= find_renames(before, op)
    for before, op in zip(nameless_modules(old), nameless_modules(new), strict=False):
        renames |= find_renames(before, op)
    return renames


def nameless_modules(parent: Op) -> list[Op]:
    return [op for op in parent.children() if op.has("symbol-table") and not op.symbol]


def neighbours(parent: Op, kept: set[str]) -> dict[Op, str | None]:
    """For each op of a module, the last symbol above it that kept its name."""
    found: dict[Op, str | None] = {}
    last = None
    for op in parent.children():
        found[op] = last
        if op.symbol in kept:
            last = op.symbol
    return found


def pair_symbols(gone: list[Op], made: list[Op], above: dict[Op, str | None]) -> dict[Op, Op]:
    """From the surest sign of being the same symbol to the weakest."""
    renames: dict[Op, Op] = {}
    signs: list[Sign] = [first_name, location, body]
    for sign in signs:
        for before, op in only_pairs(gone, made, sign):
            renames[op] = before
        taken = set(renames.values())
        gone = [op for op in gone if op not in taken]
        made = [op for op in made if op not in renames]

    def in_place(op: Op) -> Hashable:
        return above[op], nameless(op)

    # Declarations and twins are told by their place alone.
    old_groups = group_by(gone, in_place)
    for key, ops in group_by(made, in_place).items():
        if len(ops) == len(old_groups.get(key, ())):
            renames.update(zip(ops, old_groups[key], strict=True))
    return renames


def first_name(op: Op) -> Hashable:
    """Flang notes on a function what it was called before it got its name for the linker."""
    if "fir.internal_name" in op.attrs:
        return op.name, op.attrs["fir.internal_name"].string
    return op.name, op.symbol


def location(op: Op) -> Hashable:
    if op.loc and op.loc.position:
        return op.name, op.loc
    return None


def body(op: Op) -> Hashable:
    return nameless(op) if op.children() else None


def nameless(root: Op) -> Hashable:
    """What an op is and holds, whatever the symbols in it are called."""
    found = []
    for op in root.walk():
        attrs = comparable_attrs(op)
        attrs.pop("sym_name", None)
        texts = frozenset((name, SYMBOL.sub("@", text)) for name, text in attrs.items())
        found.append((op.name, texts, tuple(map(tuple, defined_types(op)))))
    return tuple(found)


def with_old_names(text: str, old_names: dict[str, str]) -> str:
    """The text of an attribute, as it was before the symbols that it names were renamed."""

    def old_name(reference: re.Match[str]) -> str:
        name = Attribute(reference[0]).string
        return "@" + old_names.get(name, name)

    return SYMBOL.sub(old_name, text)
