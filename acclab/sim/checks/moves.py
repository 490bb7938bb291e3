"""Tells an op that uses what it reads from one that only moves it. Unset bytes may be moved."""

from ...ir import Op, Symbols, Value

LOADS = ("fir.load", "llvm.load", "memref.load")
STORES = ("fir.store", "llvm.store", "memref.store")
# A loop nest reads the variables of its `linear` clauses, in which Flang puts the DO variable.
CLAUSE_READERS = ("acc.firstprivate", "acc.firstprivate_map", "omp.loop_nest")
REARRANGING = ("Transpose", "Reshape", "Spread", "Pack", "Unpack", "Cshift", "Eoshift")


def only_moves(symbols: Symbols, op: Op) -> bool:
    if op.name in LOADS:
        return is_only_moved(symbols, op.result)
    if "callee" in op.attrs:
        return op.attrs["callee"].string.removeprefix("_FortranA").startswith(REARRANGING)
    return op.name in CLAUSE_READERS


def is_only_moved(symbols: Symbols, value: Value) -> bool:
    """Is it only stored, passed by value, or offered to a `merge`?"""
    for user in value.uses:
        if user.name in STORES:
            is_moved = value not in user.operands[1:]
        elif user.name == "arith.select":
            is_moved = value is not user.operands[0]
        elif keeps_value(user):
            is_moved = is_only_moved(symbols, user.result)
        elif user.name == "fir.result" and user.parent and user.parent.name == "fir.if":
            is_moved = is_only_moved(symbols, user.parent.results[user.operands.index(value)])
        elif "callee" in user.attrs:
            callee = symbols.find(user, user.attrs["callee"].string)
            is_moved = bool(callee and callee.regions[0].blocks)
        else:
            is_moved = False
        if not is_moved:
            return False
    return True


def keeps_value(op: Op) -> bool:
    """Parentheses, or a logical that changes its representation."""
    if op.name == "fir.convert":
        return "!fir.logical" in (op.operands[0].type.kind, op.result.type.kind)
    return op.name == "fir.no_reassoc"


def load_behind(store: Op) -> Op | None:
    """The load whose value this stores, if the one runs whenever the other does."""
    source = store.operands[0].op
    while source and keeps_value(source):
        source = source.operands[0].op
    if source and source.name in LOADS and source.block is store.block:
        return source
    return None
