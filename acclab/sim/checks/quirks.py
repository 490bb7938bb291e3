"""Where Flang 22 lowers correct Fortran wrongly. The IR runs as it stands, and a note says so.

Each quirk is known by the shape of the IR, with its recipes materialized or not, so a race that has
any other cause is still a hazard.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ...ir import Module, Op, Value
from ...ir.dialects.acc_attributes import data_clause_of, declare_of, is_implicit
from ...passes.analysis.names import demangled, fortran_name, variable_name
from ...passes.analysis.statements import do_statement
from ...passes.openacc.constructs import COMPUTE
from ..data_layout import Box
from ..findings import VARIABLE, Finding
from ..machine import Check, Machine, checks
from ..memory import Allocation
from ..simulation import QuirkSite, Simulation

PRIVATE_GROUPS = ("firstprivateOperands", "privateOperands", "reductionOperands")
LOOPS = ("acc.loop", "scf.parallel", "scf.for")  # the last two are what the first is lowered to
CONSTRUCTS = (*COMPUTE, "acc.compute_region")
STORING = ("fir.store", "fir.call", "fir.if", "fir.do_loop", "acc.atomic.")
# The negative f32 and f64 that are nearest zero.
NEAREST_ZERO = {4: b"\1\0\0\x80", 8: b"\1\0\0\0\0\0\0\x80"}


class Quirk(NamedTuple):
    code: str
    what: str  # that Flang does
    way_around: str


COMBINED = Quirk(
    "combined",
    "makes the body of a combined construct use the shared {name} in place of its private copy, "
    "so the compiled loop races",
    "With `parallel` and `loop` as two directives, it uses the copy.",
)
SECTION = Quirk(
    "section",
    "ignores the private copy of a section or an element of {name}, so the compiled loop races",
    "With the whole array in the clause, it uses the copy.",
)
MAX_IDENTITY = Quirk(
    "max-identity",
    "starts the `max` reduction of {name} from just below zero, so a negative maximum is lost",
    "LLVM PR 187647 fixes this.",
)
UNSTRUCTURED = Quirk(
    "unstructured",
    "gives this loop no bounds because of the branches in it, so one gang runs all of it",
    "A `select case`, an `exit` or a `goto` in the body causes this.",
)
LOST_INDEX = Quirk(
    "lost-index",
    "does not keep the last value of the DO index {name} in device code, so this reads an older one",
    "Keep the value that you need in another variable.",
)
LOWER_BOUND = Quirk(
    "lower-bound",
    "gives the private copy of {name} a lower bound of 1, so its subscripts are shifted",
    "Allocate it with a lower bound of 1.",
)
BARE_ADDRESS = Quirk(
    "bare-address",
    "has the recipe for {name} yield an address where a descriptor is due; acclab makes one",
    "",
)
COLLAPSE_FORCE = Quirk(
    "collapse-force",
    "keeps an inner loop of `collapse(force:)` inside the collapsed one, so its body runs too often",
    "Leave out `collapse`, or move the statements between the loops into the innermost.",
)
LOST_MASK = Quirk(
    "lost-mask",
    "drops the mask of this `do concurrent`, so every iteration runs",
    "Test the condition with an `if` in the body.",
)
COMMON_BLOCK = Quirk(
    "common-block",
    "takes a procedure's `declare` of the common block {name} for the whole program's, "
    "so no clause moves it",
    "Name the block in a clause of the construct instead.",
)
# The findings that a quirk can bring about in its construct.
SIDE_EFFECTS = ("race", "uninitialized", "out-of-bounds", "arithmetic")
HAVE_SIDE_EFFECTS = (LOST_INDEX.code, LOWER_BOUND.code, COLLAPSE_FORCE.code, LOST_MASK.code)


@checks
class Quirks(Check):
    def __init__(self, m: Machine) -> None:
        super().__init__(m)
        # In this kernel: memory that should have been private, and the op that asked for that.
        self.not_private: dict[Allocation, dict[Op, Quirk]] = {}
        self.lost_indices: set[Op] = set()
        self.originals = cache(originals)
        self.inspected: set[Op] = set()
        self.repeating: set[Op] = set()  # collapsed loops that run an inner loop again

    def report(self, quirk: Quirk, name: str | None, at: Op) -> None:
        message = "Flang 22 " + quirk.what.format(name=VARIABLE if name else "a variable")
        advice = f"This is no mistake in your program. {quirk.way_around}".strip()
        self.record.simulation.quirks.add(QuirkSite(quirk.code, name, at))
        self.record.note(quirk.code, message, name, advice=advice, at=at)

    def enter(self, owner: Op) -> None:
        """A compute construct or a loop starts on the device."""
        if not self.inspected:
            for block in misdeclared_blocks(self.record.simulation.module):
                self.report(COMMON_BLOCK, demangled(str(block.symbol)), block)
        if owner not in self.inspected:
            self.inspected.add(owner)
            for loop in loops_to_inspect(owner):
                self.inspect(loop)
        for value, quirk in self.originals(owner):
            data = self.data_of(value, self.m.values[value])
            if quirk is not LOWER_BOUND:
                address = data.address if isinstance(data, Box) else data
                self.not_private.setdefault(self.memory.find(address), {})[owner] = quirk
            elif has_other_lower_bound(data):
                self.report(quirk, fortran_name(value), owner)
        if owner.name in COMPUTE:
            self.inspect_descriptors(owner)

    def inspect_descriptors(self, construct: Op) -> None:
        """A construct's clauses stand outside it, so their variables are no live-ins."""
        for group in PRIVATE_GROUPS[:2]:
            for copy in construct.group(group):
                if copy.op not in self.m.values or not copy.type.is_address:
                    continue
                original, _ = self.m.values[copy.op]
                if has_other_lower_bound(self.data_of(copy, original)):
                    self.report(LOWER_BOUND, variable_name(copy), construct)

    def inspect(self, loop: Op) -> None:
        for load in reads_of_lost_index(loop):
            self.lost_indices.add(load)
            self.report(LOST_INDEX, variable_name(load.operands[0]), load)
        if repeats_inner_loop(loop):
            self.repeating.add(loop)
            self.report(COLLAPSE_FORCE, None, loop)
        if has_lost_mask(loop, self.record.simulation.module):
            self.report(LOST_MASK, None, loop)

    def data_of(self, value: Value, data: Box | int) -> Box | int:
        if data and isinstance(data, int) and value.type.is_address and value.type.element.is_box:
            return self.memory.load(data, value.type.element)
        return data

    def explains_race(self, allocation: Allocation, fork: Op) -> bool:
        """A loop further in would race on the private copy too, so the quirk is no excuse for it."""
        if any(fork is loop or fork.encloses(loop) for loop in self.running(self.repeating)):
            return True
        for owner, quirk in self.not_private.get(allocation, {}).items():
            if fork is owner or fork.encloses(owner) or is_outermost_loop(fork, owner):
                self.report(quirk, allocation.name, owner)
                return True
        return False

    def running(self, loops: set[Op]) -> list[Op]:
        return [loop for loop in loops if loop.encloses(self.record.op)]

    def reduction_started(self, op: Op, operator: str, copy: Box | int) -> None:
        """`op` is the clause, or the acc.reduction_init that it became."""
        element = op.result.type.scalar
        if "max" not in operator or element not in ("f32", "f64"):
            return
        if op.result.type.is_address and op.result.type.element.is_box:
            assert isinstance(copy, int)
            copy = self.memory.load(copy, op.result.type.element)
        data = self.memory.find(copy.address if isinstance(copy, Box) else copy).data
        if data.startswith(NEAREST_ZERO[element.width // 8]):
            self.report(MAX_IDENTITY, variable_name(op.result), op)


def has_other_lower_bound(data: Box | int) -> bool:
    return isinstance(data, Box) and any(dimension.lower != 1 for dimension in data.dimensions)


def is_from_common_block(finding: Finding, simulation: Simulation) -> bool:
    """Is it about a copy of a common block that Flang keeps the clauses from moving?"""
    blocks = {site.variable for site in simulation.quirks if site.code == COMMON_BLOCK.code}
    return finding.kind in ("stale", "uninitialized") and finding.variable in blocks


def may_be_side_effect(finding: Finding, simulation: Simulation) -> bool:
    """Could a quirk that the run has met be the cause of this finding?"""
    if is_from_common_block(finding, simulation):
        return True
    if finding.kind not in SIDE_EFFECTS:
        return False
    for site in simulation.quirks:
        holders = (op for op in (site.op, *site.op.ancestors()) if op.name in CONSTRUCTS)
        if site.code in HAVE_SIDE_EFFECTS and next(holders, site.op).encloses(finding.op):
            return True
    return False


def misdeclared_blocks(module: Module) -> Iterator[Op]:
    """Common blocks that are on the device for good, though a procedure declared them for a call."""
    ops = module.children()
    for block in ops:
        declare = declare_of(block)
        if not declare or block.attrs.get("linkName") != '"common"':
            continue
        if declare.clause == "present":
            yield block
        elif declare.clause in ("copy", "copyin", "copyout"):
            constructors = (op for op in ops if op.symbol == f"{block.symbol}_acc_ctor")
            if any(is_written_in_procedure(op, module) for op in constructors):
                yield block


def is_written_in_procedure(op: Op, module: Module) -> bool:
    position = module.position(op)
    for function in module.functions():
        first = module.position(function)
        lines = [line for inner in function.walk() if (line := module.position(inner))]
        if position and first and function.symbol != "_QQmain" and first < position < max(lines):
            return True
    return False


def repeats_inner_loop(loop: Op) -> bool:
    """Fortran lets no inner loop have the DO variable of an outer one."""
    names = index_names(loop) - {None}
    if len(names) < 2:
        return False
    return any(names & index_names(op) for op in loop.walk()[1:] if op.name in LOOPS)


def has_lost_mask(loop: Op, module: Module) -> bool:
    """The source has a mask, and the loop has no branch that stems from its DO statement."""
    header = re.search(r"\bdo ?,? ?concurrent ?\((.*)", do_statement(loop, module))
    if not header:
        return False
    text = header[1]
    while (flat := re.sub(r"\([^()]*\)|\[[^][]*\]", "", text)) != text:
        text = flat
    if ":" in text.partition(")")[0].rpartition(",")[2]:  # the last item is a range
        return False
    branches = (op for op in loop.children() if op.name in ("fir.if", "cf.cond_br"))
    return not any(do_statement(op, module) == do_statement(loop, module) for op in branches)


def loops_to_inspect(owner: Op) -> list[Op]:
    if owner.name == "acc.compute_region":
        return [op for op in owner.walk() if op.name in LOOPS]
    return [owner] if owner.name == "acc.loop" else []


def is_combined(loop: Op) -> bool:
    """Lowering drops the mark, so then it may be any loop after which its region stores nothing."""
    if loop.name == "acc.loop" or not loop.parent:
        return "combined" in loop.attrs
    siblings = loop.parent.children()
    after = siblings[siblings.index(loop) + 1 :]
    stores = (op for op in after if op.name.startswith((*LOOPS, *STORING)))
    return loop.parent.name == "acc.compute_region" and not any(stores)


def is_outermost_loop(loop: Op, construct: Op) -> bool:
    around = (op for op in loop.ancestors() if op is construct or op.name in LOOPS)
    return construct.name not in LOOPS and next(around, None) is construct


def privatized_names(owner: Op) -> list[str]:
    """As the clauses spell them, such as `w(1:2)`. Materialized copies keep that name."""
    values = [value for group in PRIVATE_GROUPS for value in owner.group(group)]
    values += [op.results[0] for op in owner.children() if is_private_copy(op, owner)]
    op = owner.next
    while op and op.name not in LOOPS:  # a loop's reductions are combined after it
        if op.name == "acc.reduction_combine_region" and is_reduction_of(op.operands[1], owner):
            values.append(op.operands[1])
        op = op.next
    return [name for value in values if (name := variable_name(value))]


def is_private_copy(op: Op, owner: Op) -> bool:
    if op.name == "acc.reduction_init" and owner.name in LOOPS:
        return False  # it belongs to a loop further in
    return "acc.var_name" in op.attrs and bool(op.results)


def is_reduction_of(value: Value, loop: Op) -> bool:
    return bool(value.op and value.op.name == "acc.reduction_init" and value.block is loop.block)


def mapped_by_directive(loop: Op) -> set[str | None]:
    """The variables in a combined construct's data clauses. Flang adds one for each reduction."""
    if loop.name not in LOOPS or not is_combined(loop):
        return set()
    holders = (op for op in loop.ancestors() if op.name != "acc.compute_region")
    clauses = (value.op for value in next(holders).group("dataClauseOperands") if value.op)
    return {
        variable_name(op.result)
        for op in clauses
        if not is_implicit(op) or data_clause_of(op) == "reduction"
    }


def originals(owner: Op) -> list[tuple[Value, Quirk]]:
    """The shared variables behind those private copies of a construct or loop that may be wrong."""
    names = privatized_names(owner)
    found = []
    sections = {re.sub(r"\(.*", "", name) for name in names if "(" in name}
    mapped = mapped_by_directive(owner)
    clauses = [value.op for group in PRIVATE_GROUPS for value in owner.group(group) if value.op]
    own = {clause.result for clause in clauses}
    inputs = owner.body.args if owner.name == "acc.compute_region" else owner.live_ins()
    for value in (*inputs, *(c.operands[0] for c in clauses if owner.name == "acc.loop")):
        if value in own or not (value.type.is_address or value.type.is_box):
            continue
        name = fortran_name(value)
        if name in sections:
            found.append((value, SECTION))
        elif name in names and name in mapped and not is_reduction_of(value, owner):
            found.append((value, COMBINED))
        elif name in names and value.type.is_address and value.type.element.is_box:
            found.append((value, LOWER_BOUND))
    return found


def index_names(loop: Op) -> set[str | None]:
    """The DO variables: those that the counters are stored in, or else the first that is set."""
    if "unstructured" in loop.attrs and not loop.body.args:
        names = (variable_name(op.operands[1]) for op in loop.body if op.name == "fir.store")
        return {next(filter(None, names), None)}
    stores = (store for arg in loop.body.args for store in stores_of(arg, loop.name != "acc.loop"))
    return {variable_name(store.operands[1]) for store in stores if store.parent is loop}


def stores_of(counter: Value, is_lowered: bool) -> Iterator[Op]:
    """A lowered loop counts from 0, and computes the DO variable from that."""
    for user in counter.uses:
        if user.name == "fir.store":
            yield user
        elif is_lowered and counter.type == "index" and user.name.startswith(("arith.", "affine.")):
            for result in user.results:
                yield from stores_of(result, is_lowered)


def reads_of_lost_index(loop: Op) -> Iterator[Op]:
    """Loads of a DO variable after its loop, in device code, before anything sets it again."""
    for name in index_names(loop) - {None}:
        for op in accesses_after(loop, name):
            if op.name != "fir.load":
                break
            yield op


def accesses_after(loop: Op, name: str | None) -> Iterator[Op]:
    for outer in (loop, *loop.ancestors()):
        if outer.name in (*CONSTRUCTS, "func.func"):
            return
        later = outer.next
        while later:
            for op in later.walk():
                if op.name not in ("fir.load", "fir.store", "fir.call"):
                    continue
                if any(variable_name(v) == name and not later.encloses(v) for v in op.operands):
                    yield op
            later = later.next
