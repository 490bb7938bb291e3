"""Checks the ops that name a symbol, where MLIR does. It leaves `fir.call` and `fir.address_of` alone."""

from .core import Op

# For each user: its attribute that names the symbol, and the ops that may define that.
SYMBOL_USERS = {
    "func.call": ("callee", ("func.func",)),
    "func.constant": ("value", ("func.func",)),
    "llvm.call": ("callee", ("llvm.func", "llvm.mlir.ifunc")),
    "llvm.mlir.addressof": ("global_name", ("llvm.mlir.global", "llvm.func", "llvm.mlir.alias")),
    "memref.get_global": ("name", ("memref.global",)),
}


def check_symbol_use(user: Op, module: Op, table: dict[str | None, Op]) -> str | None:
    """The complaint, if the symbol is not in the table or does not fit its use."""
    attribute, kinds = SYMBOL_USERS[user.name]
    if attribute not in user.attrs:  # an indirect call
        return None
    symbol = user.attrs[attribute]
    target = table.get(symbol.string)
    if target is None:
        if any(not op.definition.known for op in module.children()):
            return None  # the text of an unknown op may define it
        return f"names {symbol}, which this module does not define"
    if target.definition.known and target.name not in kinds:
        return f"needs {symbol} to be a {kinds[0]}, but it is a {target.name}"
    if user.name == "memref.get_global" and user.result.type != target.attrs["type"].type:
        return f"gives a {user.result.type}, but {symbol} is a {target.attrs['type']}"
    if user.name == "func.constant" and user.result.type != target.attrs["function_type"].type:
        return f"gives a {user.result.type}, but {symbol} is a {target.attrs['function_type']}"
    if attribute == "callee" and target.definition.known:
        return check_call(user, target)
    return None


def check_call(call: Op, function: Op) -> str | None:
    declared = function.attrs["function_type"].type
    inputs, results = declared.signature
    given = [value.type for value in call.group("args")]
    if inputs[-1:] == ["..."]:
        inputs = inputs[:-1]
        given = given[: len(inputs)]
    if given == list(inputs) and [value.type for value in call.results] == list(results):
        return None
    return f"does not fit the type of @{function.symbol}, which is {declared}"
