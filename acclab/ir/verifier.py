"""Checks that IR is well formed: dominance, isolation, terminators, and each op's definition."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from .constraints import TYPE_CONSTRAINTS
from .core import Block, Op, Region, Value
from .dominance import dominator_walk
from .errors import shorten
from .symbol_uses import SYMBOL_USERS, check_symbol_use
from .text import Malformed
from .types import UNKNOWN, type_named

A = TypeVar("A")
B = TypeVar("B")
# A dialect's attributes may stand on any op. Each of these checks those of one dialect.
ATTRIBUTE_CHECKS: list[Callable[[Op], str | None]] = []


def verify(root: Op, is_fragment: bool = False) -> None:
    """Raise an Error at the first op that breaks a rule. A fragment may name symbols that it lacks."""
    verifier = _Verifier()
    verifier.op(root, set())
    for user in [] if is_fragment else verifier.symbol_users:
        verifier.symbol_use(user)


def mismatch(what: str, values: Sequence[Value], types: Sequence[str]) -> str | None:
    """The complaint if these values do not have these types."""
    have = [value.type for value in values]
    if len(have) == len(types) and all(
        a == b or UNKNOWN in (a, b) for a, b in zip(have, types, strict=True)
    ):
        return None
    return f"{what} ({shorten(', '.join(have))}) where ({shorten(', '.join(types))}) is needed"


def paired(left: Sequence[A], lefts: str, right: Sequence[B], rights: str) -> Iterator[tuple[A, B]]:
    """Zip two lists of an op that must be equally long. The words name them in the complaint."""
    if len(left) != len(right):
        raise Malformed(f"it has {len(left)} {lefts}, but {len(right)} {rights}")
    return zip(left, right, strict=True)


class _Verifier:
    def __init__(self) -> None:
        self.fitting: set[tuple[object, ...]] = (
            set()
        )  # kinds of op, with types or attributes that fit
        self.symbol_users: list[Op] = []
        self.tables: dict[Op, dict[str | None, Op]] = {}

    def symbol_use(self, user: Op) -> None:
        """An op that acclab does not know may hold symbols of its own, or may not."""
        for around in user.ancestors():
            if not around.definition.known:
                return
            if around.has("symbol-table"):
                if around not in self.tables:
                    self.tables[around] = {op.symbol: op for op in around.children()}
                if complaint := check_symbol_use(user, around, self.tables[around]):
                    raise user.error(complaint)
                return

    def op(self, op: Op, visible: set[Value] | None) -> None:
        """`visible` holds the values that dominate the op; it is None in code that never runs."""
        definition = op.definition
        if visible is not None and not visible.issuperset(op.operands):
            raise op.error(_why_not_visible(op, next(v for v in op.operands if v not in visible)))
        key = (definition, op.sizes, *[value.type for value in op.operands + op.results])
        if definition.known and (key not in self.fitting or op.regions or op.successors):
            if complaint := _check_against_definition(op):
                raise op.error(complaint)
            if UNKNOWN not in key and "#" not in definition.types:
                self.fitting.add(key)
        if (
            definition.parents
            and (parent := op.parent)
            and parent.definition.known
            and parent.name not in definition.parents.split()
        ):
            raise op.error(
                f"belongs in {' or '.join(definition.parents.split())}, not in {parent.name}"
            )
        if (key := (op.name, op.sizes, *op.attrs.items())) not in self.fitting:
            _check_attributes(op)
            self.fitting.add(key)
        if op.name in SYMBOL_USERS:
            self.symbol_users.append(op)
        if "sym_name" in op.attrs:
            _check_symbol(op)
        if op.next and (op.successors or "terminator" in definition.traits):
            raise op.error("ends its block, so no op may follow it")
        for region in op.regions:
            self.region(region, set() if "isolated" in definition.traits else visible)
        if "symbol-table" in definition.traits:
            defined: dict[str, Op] = {}
            for child in op.children():
                if child.symbol and defined.setdefault(child.symbol, child) is not child:
                    raise child.error(f"defines @{child.symbol} a second time")
        if definition.check and (complaint := definition.check(op)):
            raise op.error(complaint)

    def region(self, region: Region, visible: set[Value] | None) -> None:
        owner = region.op
        unreached = dict.fromkeys(region.blocks)
        if len(region.blocks) > 1 and (owner.has("single-block") or owner.definition.implicit):
            raise owner.error("allows only one block in a region")
        for block in region.blocks:
            _check_end(block, region)
        for block, entering in dominator_walk(region) if visible is not None else ():
            assert visible is not None
            if not entering:
                visible.difference_update(block.args, *(op.results for op in block))
                continue
            del unreached[block]
            visible.update(block.args)
            for op in block:
                self.op(op, visible)
                visible.update(op.results)
        for block in unreached:
            for op in block:
                self.op(op, None)


def _check_attributes(op: Op) -> None:
    for check in ATTRIBUTE_CHECKS:
        if complaint := check(op):
            raise op.error(complaint, "malformed-attribute")


def _check_symbol(op: Op) -> None:
    parent = op.parent
    if "sym_name" not in op.definition.shown or op.has("stands-anywhere"):
        return
    if parent and parent.definition.known and not parent.has("symbol-table"):
        raise op.error(
            f"defines the symbol @{op.symbol}, so it belongs in a module, not in {parent.name}"
        )


def _check_end(block: Block, region: Region) -> None:
    owner = region.op
    last = block.last
    if owner.definition.known and not owner.has("no-terminator"):
        if last is None:
            raise owner.error("has an empty block; a block ends with a terminator")
        if last.definition.known and not last.has("terminator"):
            raise last.error(
                f"is last in a block of {owner.name}, but a block ends with a terminator"
            )
    if last is None or not last.successors:
        return
    if any(to.region is not region or to is region.blocks[0] for to in last.successors):
        raise last.error("may only jump within its region, and not to the first block")
    if last.definition.known:
        passed = [value for name in last.definition.successor_groups for value in last.group(name)]
        if complaint := mismatch(
            "passes", passed, [arg.type for to in last.successors for arg in to.args]
        ):
            raise last.error(complaint)


def _check_against_definition(op: Op) -> str | None:
    definition = op.definition
    for (name, arity), size in zip(definition.arities.items(), op.sizes, strict=True):
        if arity == "" and size != 1:
            return f"takes one operand as its {name}, not {size}"
        if arity == "?" and size > 1:
            return f"takes at most one operand as its {name}, not {size}"
    if definition.results not in (None, len(op.results)):
        return f"has {definition.results} results, not {len(op.results)}"
    extra = len(op.regions) - definition.region_count
    if extra < 0 or (extra and not op.has("more-regions")):
        return f"has {definition.region_count} regions, not {len(op.regions)}"
    if op.successors and not op.has("terminator"):
        return "is no terminator, so it cannot jump"
    if op.has("needs-body") and not (op.regions[0].blocks and op.body.first):
        return "needs at least one op in its region"
    return _check_types(op)


def _check_types(op: Op) -> str | None:
    """A value of unknown type gets the type that is asked of it."""
    wanted = list(op.definition.constraints)
    for first, *others in op.definition.same_types:
        wanted += [(name, op.named(first)[0].type) for name in others]
    for name, rule in wanted:
        if rule[0] == "*":
            rule = op.named(rule[1:])[0].type.element
        elif rule[0] == "#":
            rule = op.attrs[rule[1:]].type
        if rule[0] == "~":
            words, fits = TYPE_CONSTRAINTS[rule[1:]]
        else:
            words = f"of type {shorten(rule)}"
            fits = rule.__eq__
        for value in op.named(name):
            if value.type == UNKNOWN and rule[0] != "~":
                value.type = type_named(rule)
            if UNKNOWN not in (value.type, rule) and not fits(value.type):
                return f"needs its {name} to be {words}, but {value} is {shorten(value.type)}"
    return None


def _why_not_visible(user: Op, value: Value) -> str:
    holder = value.block.parent
    if holder is None:
        return f"uses {value}, whose op has been erased"
    if not holder.encloses(user):
        return f"uses {value} outside the {holder.name} that defines it"
    for op in user.ancestors():
        if op is holder:
            break
        if op.has("isolated"):
            return (
                f"uses {value} from outside {op.name}, which is isolated from the values around it"
            )
    return (
        f"uses {value} where its definition may not have run. A definition must dominate its "
        "uses: it must come before them on every path through the program"
    )
