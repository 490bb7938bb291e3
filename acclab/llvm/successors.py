"""Infers which op became which, for a pass of LLVM's that erased one op and made another.

The ops of both stages have their ids by now. An op has a successor only where one new op plainly
took its place: it has the old one's name or its body, or it alone does that kind of work among the
ops that came from the same place.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from ..ir import Op
from ..passes.edits import Ops

Sign = Callable[[Op], Hashable]  # ops with equal signs may belong together; None is no sign
CAST = "builtin.unrealized_conversion_cast"  # does no work: it only joins lowered ops to the rest


def find_successors(old: Ops, new: Ops, source: Sign) -> dict[int, int]:
    """By id. `source` tells where an op of either stage came from: its tag, or its location."""
    successors = body_holders(old, new)
    taken = set(successors.values())
    kept = old.keys() & new.keys()
    parents = [(op, new[id]) for id, op in old.items() if op.regions and id in new]
    parents += successors.items()
    for old_parent, new_parent in parents:
        gone = [op for op in old_parent.children() if op.id not in new and op not in successors]
        made = [op for op in new_parent.children() if op.id not in old and op not in taken]
        for before, op in pair_siblings(gone, made, source, kept).items():
            successors[before] = op
            parents.append((before, op))
    return {before.id: op.id for before, op in successors.items()}


def pair_siblings(gone: list[Op], made: list[Op], source: Sign, kept: set[int]) -> dict[Op, Op]:
    """Among the ops that left one body and those that came into it, from the surest sign on."""
    made = [op for op in made if op.origin is None and op.name != CAST]
    if not gone or not made:
        return {}
    # In a log, all ops of a Fortran statement may have one location.
    alone = {place for place, ops in group_by(gone, source).items() if len(ops) == 1}

    def same_users(op: Op) -> Hashable:
        users = frozenset(user.id for user in users_of(op) if user.id in kept)
        if users and source(op) is not None:
            return source(op), role(op), result_types(op), users
        return None

    def same_work(op: Op) -> Hashable:
        if op.symbol or source(op) is None:
            return None
        return source(op), role(op), result_types(op)

    def last_of_several(op: Op) -> Hashable:
        """The types may be lowered too. Then the successor is the op that the rest only feed."""
        if op.symbol or source(op) not in alone:
            return None
        users = users_of(op)
        if users and all(source(user) == source(op) and user.name != CAST for user in users):
            return None
        return source(op), role(op)

    found: dict[Op, Op] = {}
    signs: list[Sign] = [lambda op: op.symbol, same_users, same_work, last_of_several]
    for sign in signs:
        found.update(only_pairs(gone, made, sign))
        taken = set(found.values())
        gone = [op for op in gone if op not in found]
        made = [op for op in made if op not in taken]
    return found


def group_by(ops: Iterable[Op], sign: Sign) -> dict[Hashable, list[Op]]:
    groups = defaultdict(list)
    for op in ops:
        if (key := sign(op)) is not None:
            groups[key].append(op)
    return groups


def only_pairs(old: Iterable[Op], new: Iterable[Op], sign: Sign) -> Iterator[tuple[Op, Op]]:
    """Each old and new op that share a sign which no other op has."""
    new_groups = group_by(new, sign)
    for key, ops in group_by(old, sign).items():
        if len(ops) == 1 and len(new_groups.get(key, ())) == 1:
            yield ops[0], new_groups[key][0]


def role(op: Op) -> Hashable:
    """An op's kind of work: to end a block, to be a constant, to give a value, or only an effect."""
    ends_block = op.has("terminator") or bool(op.successors)
    return ends_block, op.has("constant"), bool(users_of(op))


def users_of(op: Op) -> list[Op]:
    return [user for result in op.results for user in result.uses]


def result_types(op: Op) -> tuple[str, ...]:
    """Those of the results that are used."""
    return tuple(result.type for result in op.results if result.uses)


def body_holders(old: Ops, new: Ops) -> dict[Op, Op]:
    """For an op that is gone, the new op that stands in its place and holds its body."""
    holders: dict[Op, set[Op]] = defaultdict(set)
    bodies: dict[Op, set[Op]] = defaultdict(set)
    for id, op in new.items():
        if id not in old or op.has("terminator"):
            continue
        gone, old_home = split_ancestors(old[id], new)
        made, new_home = split_ancestors(op, old)
        if old_home == new_home and len(gone) == len(made):
            for before, holder in zip(gone, made, strict=True):
                holders[before].add(holder)
                bodies[holder].add(before)
    found = {}
    for before, (holder, *others) in holders.items():
        if not others and len(bodies[holder]) == 1:
            found[before] = holder
    return found


def split_ancestors(op: Op, other_stage: Ops) -> tuple[list[Op], int | None]:
    """The ops around this one that the other stage lacks, and the id of the first that it has."""
    lacking: list[Op] = []
    for around in op.ancestors():
        if around.id in other_stage:
            return lacking, around.id
        lacking.append(around)
    return lacking, None
