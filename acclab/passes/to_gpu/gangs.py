"""Which loops the gangs share out, also without a `gang` clause (OpenACC 3.3, 2.9.2).

Each gang runs the whole of any other loop. So a gang loop must stay one, or its work is repeated.
"""

from ...ir import Op, Symbols
from ..generic.fold import constant_of
from ..openacc.constructs import COMPUTE
from .compute_clauses import GANG_DIMS, Target, levels_of, mode_of, sizes_of


def is_gang_loop(loop: Op, target: Target) -> bool:
    return says_gang(loop, target) or implies_gang(loop, target)


def says_gang(loop: Op, target: Target) -> bool:
    if mode_of(loop, target) == "seq":
        return False
    return any(dim in GANG_DIMS for dim in levels_of(loop, target))


def implies_gang(loop: Op, target: Target) -> bool:
    """An independent loop that has no `gang` clause gets one wherever that would be allowed."""
    if mode_of(loop, target) != "independent" or says_gang(loop, target):
        return False
    if any(needs_gangs(op, target) for op in loop.walk()[1:]):
        return False
    for around in loop.ancestors():
        if around.name in COMPUTE:
            return around.name == "acc.parallel"
        if around.name == "acc.loop" and not leaves_gangs_free(around, target):
            return False
        if is_gang_routine(around):
            return True
    return False


def leaves_gangs_free(loop: Op, target: Target) -> bool:
    """May a loop inside this one still take the first dimension of gangs?"""
    if mode_of(loop, target) != "independent":
        return True
    return set(levels_of(loop, target)) <= set(GANG_DIMS[1:]) and not implies_gang(loop, target)


def needs_gangs(op: Op, target: Target) -> bool:
    """Is it a loop that says `gang`, or a call of a gang routine?"""
    if op.name == "acc.loop":
        return says_gang(op, target)
    if "callee" not in op.attrs:
        return False
    callee = Symbols().find(op, op.attrs["callee"].string)
    return callee is not None and is_gang_routine(callee)


def is_gang_routine(function: Op) -> bool:
    if "acc.routine_info" not in function.attrs or not function.parent:
        return False
    for op in function.parent.children():
        if op.name == "acc.routine" and op.attrs["func_name"].string == function.symbol:
            return any(op.attrs.get(name, "[]") != "[]" for name in ("gang", "gangDim"))
    return False


def has_several_gangs(construct: Op, target: Target) -> bool:
    """Its num_gangs says so; or it has none, and something in it asks for gangs."""
    sizes = sizes_of(construct, target)
    if "block_x" in sizes:
        return any(constant_of(sizes[dim]) != 1 for dim in GANG_DIMS if dim in sizes)
    return any(asks_for_gangs(op, target) for op in construct.walk())


def asks_for_gangs(op: Op, target: Target) -> bool:
    if op.name != "acc.loop":
        return needs_gangs(op, target)
    if not op.body.args:  # with no bounds to divide, it can do with one
        return False
    return says_gang(op, target) or (not levels_of(op, target) and implies_gang(op, target))


def lacks_its_gang(loop: Op, target: Target) -> bool:
    """It names only `worker` or `vector`, and yet several gangs share it."""
    if not levels_of(loop, target) or not implies_gang(loop, target):
        return False
    return any(has_several_gangs(op, target) for op in loop.ancestors() if op.name in COMPUTE)
