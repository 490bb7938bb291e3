"""What crosses the border of a construct: its clauses, and what comes in without one.

The region graph's rows, the Live-ins drawer and `acclab.borders` are all this one account. It is
read from the IR alone, so it serves a log or a pass of your own as it serves acclab's passes.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..ir import RULES, Module, Op, Rules, Value
from ..ir.dialects.acc_attributes import (
    flags_of,
    is_implicit,
    keyword_of,
    keywords_of,
    modifiers_of,
    par_dim_of,
    par_dims_of,
)
from ..ir.dialects.gpu_syntax import launch_sizes
from ..ir.interfaces import OFFLOAD_REGION
from .analysis.names import fortran_name, variable_name
from .analysis.statements import fortran_line
from .analysis.users import users_inside
from .generic.fold import constant_of
from .openacc.constructs import EXITS, PRIVATE_GROUPS, RECIPES, clause_of, defining_ops
from .to_gpu.compute_clauses import LEVELS, Target, levels_of, mode_of

FROM_RECIPE = "from recipe"
NOTHING = "no transfer"
# What a clause does. One that copies does so only if the variable is not on the device yet.
COPIES = {"copy": "in and out", "copyin": "in only", "copyout": "out only"}
MOVES = COPIES | {
    "firstprivate": "by value",
    "reduction": "combined",
    "update device": "host to device",
    "update self": "device to host",
    "attach": "the pointer",
    "detach": "the pointer",
}
COMBINE = "acc.reduction_combine_region"
KEEPS_PRESENT = ("acc.copyin", "acc.create", "acc.present")
CLAUSE_NAMES = {
    "acc.firstprivate_map": "firstprivate",
    "acc.nocreate": "no_create",
    "acc.update_device": "update device",
    "acc.update_host": "update self",
    "acc.map_info": "map",
}
CLAUSE_GROUPS = ("dataClauseOperands", *PRIVATE_GROUPS, "cacheOperands")
OPERATORS = {"add": "+", "mul": "*", "land": ".and.", "lor": ".or.", "xor": "ieor"}
# Operands that are no variables: the kind of their row, and the unit after each.
SETTINGS = {
    "numGangs": ("sizes", " gangs"),
    "numWorkers": ("sizes", " workers"),
    "vectorLength": ("sizes", " lanes"),
    "asyncOperand": ("async", ""),
    "asyncOperands": ("async", ""),
    "waitOperands": ("wait", ""),
    "waitDevnum": ("devnum", ""),
    "deviceNum": ("device_num", ""),
    "ifCond": ("if", ""),
    "selfCond": ("self", ""),
}
# Clauses with no operand: the kind of their row, and what the bare word means.
BARE_SETTINGS = {
    "async": ("async", "default queue"),
    "asyncOnly": ("async", "default queue"),
    "wait": ("wait", "all queues"),
    "waitOnly": ("wait", "all queues"),
}
OPENMP_GROUPS = {"map_vars": "map", "private_vars": "private", "reduction_vars": "reduction"}


class Crossing(NamedTuple):
    """One variable or value in a row."""

    name: str  # its Fortran name if it has one, and else the value's
    value: Value | None  # the clause's result, or the live-in
    ops: tuple[Op, ...] = ()  # those that carry out the clause


class Heading(NamedTuple):
    """What all the crossings of a row have in common."""

    kind: str  # a clause such as "copy" or "reduction(+)", or "raw", or a setting such as "sizes"
    # "stated", "implicit", "from recipe" once inlined, or by an "inner loop". Empty if it is no clause.
    origin: str = ""
    effect: str = ""  # such as "in and out", or "host addresses"
    moves: bool = False  # can it move data, or hand the device a value?


class BorderRow(NamedTuple):
    kind: str
    origin: str
    effect: str
    moves: bool
    crossings: list[Crossing]

    @property
    def names(self) -> list[str]:
        return [crossing.name for crossing in self.crossings]

    @property
    def note(self) -> str:
        return ", ".join(part for part in (self.origin, self.effect) if part)

    def __repr__(self) -> str:
        text = f"{self.kind} {', '.join(self.names)}".rstrip()
        if self.note:
            text += f" ({self.note})"
        return text


class Border(NamedTuple):
    op: Op
    line: int | None  # in the Fortran
    levels: str  # of a loop, such as "gang vector", "seq" or "block_x"
    rows: list[BorderRow]

    @property
    def title(self) -> str:
        title = f"{self.op.name} {self.levels}".rstrip()
        if self.line:
            title += f", line {self.line}"
        return title

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"  {row}" for row in self.rows)])


def borders(root: Op, rules: Rules = RULES) -> list[Border]:
    """Each construct, directive and launch in a program or a function, with what crosses its border."""
    module = [root, *root.ancestors()][-1]
    found = []
    for op in root.walk():
        if has_border(op, rules):
            source = fortran_line(op, module) if isinstance(module, Module) else None
            line = source.number if source else None
            found.append(Border(op, line, levels(op), rows_of(op, rules)))
    return found


def has_border(op: Op, rules: Rules) -> bool:
    if not op.regions:
        if op.name in ("gpu.launch_func", "acc.declare_enter"):
            return True
        is_directive = op.name.startswith(("acc.", "omp.")) and not op.results
        return is_directive and not is_part(op) and not op.has("terminator")
    if op.name == "scf.parallel" or "acc.par_dims" in op.attrs:
        return not any(is_part(around) for around in op.ancestors())
    if op.name == "acc.kernel_environment":  # a compute region's border has its clauses
        return all(inner.name != "acc.compute_region" for inner in op.children())
    if op.name.startswith(("acc.", "omp.")):
        return not is_part(op)
    return is_device_region(op, rules)


def is_part(op: Op) -> bool:
    """Does it belong to a clause or to one statement?"""
    prefixes = ("acc.atomic.", "omp.atomic.", "acc.reduction_", "acc.routine")
    return op.name in EXITS or op.name in RECIPES or op.name.startswith(prefixes)


def is_device_region(op: Op, rules: Rules) -> bool:
    """An offload region, or the gpu.func that one has become."""
    return bool(op.regions) and (op.name == "gpu.func" or rules.has(op, OFFLOAD_REGION))


def inputs_of(region: Op) -> list[Value]:
    """What the device gets from the host. An isolated region has no live-ins, and lists these."""
    if region.name == "gpu.func":
        return region.body.args[: len(region.attrs["function_type"].type.signature[0])]
    listed = group(region, "inputArgs") + group(region, "kernelOperands")
    return list(dict.fromkeys(listed + region.live_ins()))


def group(op: Op, name: str) -> list[Value]:
    if name not in op.definition.groups:
        return []
    return op.group(name)


def levels(op: Op) -> str:
    """How a loop's iterations are shared out."""
    if "acc.par_dims" in op.attrs:
        return " ".join(par_dims_of(op))
    if op.name != "acc.loop":
        return ""
    text = levels_on(op, "none")
    for device in Target("none", merges_clauses=False).others(op):
        if levels_on(op, device) != levels_on(op, "none"):
            text += f"; {device}: {levels_on(op, device)}"
    if len(op.body.args) > 1 and not keywords_of(op, "tileOperandsDeviceType"):
        text += f" collapse({len(op.body.args)})"
    return text


def levels_on(loop: Op, device: str) -> str:
    target = Target(device, merges_clauses=device != "none")  # "none" shows the default clauses
    words = [LEVELS[dimension] for dimension in levels_of(loop, target)]
    mode = mode_of(loop, target)
    if mode != "independent" or not words:
        words.append(mode)
    return " ".join(words)


# Rows

Found = Iterator[tuple[Heading, Crossing]]


def rows_of(op: Op, rules: Rules) -> list[BorderRow]:
    holders = [op]
    if op.name == "acc.compute_region" and op.parent and op.parent.name == "acc.kernel_environment":
        holders.append(op.parent)
    found = list(sizes(op))
    for holder in holders:
        found += [*settings(holder), *clauses(holder)]
    if is_device_region(op, rules) or op.name == "gpu.launch_func":
        found += live_ins(op, {crossing.value for _, crossing in found})
    firstprivate = {crossing.name for heading, crossing in found if heading.kind == "firstprivate"}
    for heading, crossing in inlined(op):
        if crossing.name not in firstprivate:
            found.append((heading, crossing))
    rows = defaultdict[Heading, list[Crossing]](list)
    for heading, crossing in found:
        rows[heading].append(crossing)
    return [BorderRow(*heading, crossings) for heading, crossings in rows.items()]


def sizes(op: Op) -> Found:
    for width in group(op, "launchArgs"):
        if width.op and "par_dim" in width.op.attrs:
            words = [spelled(size) for size in width.op.operands]
            words.append(par_dim_of(width.op))
            yield Heading("sizes"), Crossing(" ".join(words), width, (width.op,))
    if op.name in ("gpu.launch", "gpu.launch_func"):
        for level in ("blocks", "threads"):
            size = "×".join(map(spelled, launch_sizes(op, level)))
            yield Heading("sizes"), Crossing(f"{size} {level}", None)


def settings(op: Op) -> Found:
    if not op.name.startswith("acc."):
        return
    for name, (kind, unit) in SETTINGS.items():
        for value in group(op, name):
            yield Heading(kind), Crossing(spelled(value) + unit, value)
    for name, (kind, meaning) in BARE_SETTINGS.items():
        if name in op.attrs:
            yield Heading(kind), Crossing(meaning, None)


def spelled(value: Value) -> str:
    number = constant_of(value)
    if number is None:
        return name_of(value)
    return str(number)


def name_of(value: Value) -> str:
    return fortran_name(value) or value.name


def clauses(op: Op) -> Found:
    for name in CLAUSE_GROUPS:
        for value in group(op, name):
            if clause := clause_of(value):
                yield heading_of(clause, op), crossing_of(clause)
            else:
                yield Heading("unknown clause"), Crossing(name_of(value), value)
    for name, kind in OPENMP_GROUPS.items():
        for value in group(op, name):
            if value.op and value.op.name == "omp.map.info":
                heading = map_heading(kind, "", flags_of(value.op, "map_type"))
                yield heading, Crossing(name_of(value), value, (value.op,))
            else:
                yield Heading(kind), Crossing(name_of(value), value)


def map_heading(kind: str, origin: str, flags: list[str]) -> Heading:
    moves = "to" in flags or "from" in flags
    return Heading(kind, origin, ", ".join(flags), moves)


def crossing_of(clause: Op) -> Crossing:
    ends = [op for op in clause.result.uses if op.name in EXITS or op.name.endswith(".declare")]
    name = variable_name(clause.result) or name_of(clause.operands[0])
    return Crossing(name, clause.result, (*bounds_of(clause), clause, *ends))


def bounds_of(clause: Op) -> list[Op]:
    """The ops that work out a clause's bounds, and do nothing else."""
    found = dict.fromkeys(defining_ops(clause.group("bounds")))
    waiting = list(found)
    while waiting:
        for value in waiting.pop().operands:
            op = value.op
            if op is None or op in found or op.regions or "callee" in op.attrs:
                continue
            if all(user in found for result in op.results for user in result.uses):
                found[op] = None
                waiting.append(op)
    return list(reversed(found))


def heading_of(clause: Op, holder: Op) -> Heading:
    kind = kind_of(clause, holder)
    origin = "implicit" if is_implicit(clause) else "stated"
    if kind in COPIES and is_there_already(clause, holder):
        return Heading(kind, origin, "there already")
    if kind == "reduction":
        return Heading(reduction(operator_of(clause)), origin, MOVES[kind], True)
    if kind == "map":
        return map_heading(kind, origin, flags_of(clause, "mapFlags"))
    return Heading(kind, origin, MOVES.get(kind, NOTHING), kind in MOVES)


def kind_of(clause: Op, holder: Op) -> str:
    """By the ops that do the work. Their dataClause attribute only records what was written."""
    exits = [op.name for op in clause.result.uses if op.name in EXITS]
    name = clause.name
    if exits and (name == "acc.getdeviceptr" or holder.name == "acc.declare_exit"):
        name = exits[0]
    elif "acc.copyout" in exits and holder.name != "acc.declare_enter":
        if name == "acc.copyin":
            return "copy"
        return "copyout"
    return CLAUSE_NAMES.get(name, name.removeprefix("acc.").removeprefix("declare_"))


def is_there_already(clause: Op, holder: Op) -> bool:
    """Does a data region around it surely hold all of the variable? A pointer may have changed."""
    variable = clause.operands[0]
    always_copies = any(modifier.startswith("always") for modifier in modifiers_of(clause))
    if always_copies or variable.type.element.is_box:
        return False
    for data in holder.ancestors():
        if data.name != "acc.data" or data.group("ifCond"):
            continue
        for outer in map(clause_of, data.group("dataClauseOperands")):
            if outer and outer.name in KEEPS_PRESENT and outer.operands[0] is variable:
                # The name of a section has its bounds, as in `a(1:n)`.
                return "name" in outer.attrs and "(" not in outer.attrs["name"].string
    return False


def operator_of(clause: Op) -> str:
    """That of an acc.reduction_init, or of the recipe that an acc.reduction names."""
    if operator := keyword_of(clause, "reductionOperator"):
        return operator
    if "recipe" not in clause.attrs:
        return ""
    symbol = clause.attrs["recipe"].string
    module = next(op for op in clause.ancestors() if op.has("symbol-table"))
    recipe = module.body.first  # Flang puts recipes first, so this search is short
    while recipe and recipe.symbol != symbol:
        recipe = recipe.next
    if recipe is None:
        return ""
    return operator_of(recipe)


def reduction(operator: str) -> str:
    if not operator:
        return "reduction"
    return f"reduction({OPERATORS.get(operator, operator)})"


def live_ins(region: Op, listed: set[Value | None]) -> Found:
    for value in inputs_of(region):
        clause = clause_of(value)
        if region.name == "gpu.func":
            yield Heading("arguments", moves=True), Crossing(name_of(value), value)
        elif clause and value in listed:
            continue
        elif clause and clause.name == "acc.firstprivate_map":
            yield heading_of(clause, region), crossing_of(clause)
        elif clause:
            yield Heading("mapped", "", "by a clause around it"), Crossing(name_of(value), value)
        elif is_only_private(value, region):
            yield Heading("private", "inner loop", NOTHING), Crossing(name_of(value), value)
        elif is_address(value):
            yield Heading("raw", "", "host addresses"), Crossing(name_of(value), value)
        elif value.op and value.op.name == "fir.convert" and is_address(value.op.operands[0]):
            name = f"loc({name_of(value.op.operands[0])})"
            yield Heading("raw", "", "host addresses"), Crossing(name, value)
        else:
            yield Heading("raw", "", "host values", True), Crossing(name_of(value), value)


def is_only_private(value: Value, region: Op) -> bool:
    """A private clause takes the host's variable only as the model for its copies."""
    if not is_address(value):
        return False
    return {user.name for user in users_inside(region, value)} == {"acc.private"}


def is_address(value: Value) -> bool:
    type = value.type
    return type.is_address or type.is_box or type.kind in ("memref", "!fir.boxchar")


def inlined(construct: Op) -> Found:
    """The private copies that materialized recipes make for this construct."""
    ops = construct.children()
    if construct.has("loop"):  # a loop's reduction is combined after the loop
        following = construct.next
        while following and is_recipe_code(following):
            ops.append(following)
            following = following.next
    by_clause = defaultdict[int | None, list[Op]](list)
    for op in ops:
        by_clause[op.clause].append(op)
    for op in ops:
        if op.name == COMBINE and reduced_over(op) is construct:
            copy = op.operands[1]
            operator = operator_of(copy.op) if copy.op else ""
            heading = Heading(reduction(operator), FROM_RECIPE, MOVES["reduction"], True)
        elif "acc.var_name" in op.attrs and op.results and not op.regions:
            copy = op.result
            heading = Heading("private", FROM_RECIPE, NOTHING)
        else:
            continue
        behind = [op]
        if op.clause is not None:
            behind = by_clause[op.clause].copy()
        if copy.op and copy.op not in behind:
            behind.append(copy.op)
        behind += [user for user in copy.uses if user.name.endswith(".declare")]
        yield heading, Crossing(name_of(copy), copy, tuple(behind))


def is_recipe_code(op: Op) -> bool:
    return op.name == COMBINE or op.clause is not None


def reduced_over(combine: Op) -> Op | None:
    """The loop just before it, if only that uses the private copy. Else the construct around it."""
    loop = combine.previous
    while loop and is_recipe_code(loop):
        loop = loop.previous
    if loop is None or not loop.has("loop"):
        return combine.parent
    for user in combine.operands[1].uses:
        if user is combine or user.clause is not None:
            continue
        if not loop.encloses(user) and not combine.encloses(user):
            return combine.parent
    return loop
