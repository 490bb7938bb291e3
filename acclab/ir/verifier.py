"""Checks that IR is well formed: dominance, isolation, terminators, and what each op's row says."""

from collections.abc import Callable, Sequence

from .asm.formats import SameType
from .core import Block, Op, Region, Value
from .dominance import dominator_walk
from .errors import shorten
from .types import UNKNOWN, Type, type_named


def _scalar(type: Type) -> Type:
    return type.element if type.kind in ("vector", "tensor") else type


KINDS: dict[str, tuple[str, Callable[[Type], bool]]] = {
    "integer": ("an integer", lambda t: _scalar(t).is_integer or t.kind == "!fir.int"),
    "float": ("a float", lambda t: _scalar(t).is_float),
    "complex": ("a complex number", lambda t: t.kind == "complex"),
    "address": ("an address", lambda t: t.is_address),
    "memory": (
        "an address or a box",
        lambda t: t.is_address or t.is_box or t.kind == "!fir.boxchar",
    ),
    "box": ("a box", lambda t: t.kind.startswith(("!fir.box", "!fir.class"))),
    "memref": ("a memref", lambda t: t.kind == "memref"),
    "shape": (
        "a shape or a shift",
        lambda t: t.kind in ("!fir.shape", "!fir.shapeshift", "!fir.shift"),
    ),
}


def verify(root: Op) -> None:
    """Raise an Error at the first op that breaks a rule."""
    _Verifier().op(root, set())


def mismatch(what: str, values: Sequence[Value], types: Sequence[str]) -> str | None:
    """The complaint if these values do not have these types."""
    have = [value.type for value in values]
    if len(have) == len(types) and all(
        a == b or UNKNOWN in (a, b) for a, b in zip(have, types, strict=True)
    ):
        return None
    return f"{what} ({shorten(', '.join(have))}) where ({shorten(', '.join(types))}) is needed"


class _Verifier:
    def __init__(self) -> None:
        self.fitting: set[tuple[object, ...]] = set()  # rows and types that were found to fit

    def op(self, op: Op, visible: set[Value] | None) -> None:
        """`visible` holds the values that dominate the op; it is None in code that never runs."""
        row = op.definition
        if visible is not None and not visible.issuperset(op.operands):
            raise op.error(_why_not_visible(op, next(v for v in op.operands if v not in visible)))
        key = (row, op.sizes, *[value.type for value in op.operands + op.results])
        if row.known and (key not in self.fitting or op.regions or op.successors):
            if complaint := _check_row(op):
                raise op.error(complaint)
            if UNKNOWN not in key and "#" not in row.types:
                self.fitting.add(key)
        if (
            row.parents
            and (parent := op.parent)
            and parent.definition.known
            and parent.name not in row.parents.split()
        ):
            raise op.error(f"belongs in {' or '.join(row.parents.split())}, not in {parent.name}")
        if op.next and (op.successors or "terminator" in row.traits):
            raise op.error("ends its block, so no op may follow it")
        for region in op.regions:
            self.region(region, set() if "isolated" in row.traits else visible)
        if "symbol-table" in row.traits:
            defined: dict[str, Op] = {}
            for child in op.children():
                if child.symbol and defined.setdefault(child.symbol, child) is not child:
                    raise child.error(f"defines @{child.symbol} a second time")
        if row.check and (complaint := row.check(op)):
            raise op.error(complaint)

    def region(self, region: Region, visible: set[Value] | None) -> None:
        owner, unreached = region.op, dict.fromkeys(region.blocks)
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


def _check_end(block: Block, region: Region) -> None:
    owner, last = region.op, block.last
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
        groups = [
            name for name in last.definition.groups if name.endswith(("Operands", "targetArgs"))
        ]
        passed = [value for name in groups for value in last.group(name)]
        if complaint := mismatch(
            "passes", passed, [arg.type for to in last.successors for arg in to.args]
        ):
            raise last.error(complaint)


def _check_row(op: Op) -> str | None:
    row = op.definition
    for (name, arity), size in zip(row.arities.items(), op.sizes, strict=True):
        if (arity == "" and size != 1) or (arity == "?" and size > 1):
            return f"takes {'at most ' * len(arity)}one operand as its {name}, not {size}"
    if row.results not in (None, len(op.results)):
        return f"has {row.results} results, not {len(op.results)}"
    extra = len(op.regions) - row.region_count
    if extra < 0 or (extra and not op.has("more-regions")):
        return f"has {row.region_count} regions, not {len(op.regions)}"
    if op.successors and not op.has("terminator"):
        return "is no terminator, so it cannot jump"
    wanted = list(row.constraints)
    for piece in row.syntax.walk():
        if isinstance(piece, SameType):
            wanted += [(name, op.named(piece.names[0])[0].type) for name in piece.names[1:]]
    for name, rule in wanted:
        if rule[0] in "*#":
            rule = op.named(rule[1:])[0].type.element if rule[0] == "*" else op.attrs[rule[1:]].type
        for value in op.named(name):
            if value.type == UNKNOWN and rule[0] != "~":
                value.type = type_named(rule)
            words, fits = (
                KINDS[rule[1:]] if rule[0] == "~" else (f"of type {shorten(rule)}", rule.__eq__)
            )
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
