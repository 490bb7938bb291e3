"""The edits by which the reducer makes a program smaller, each in place.

They keep to what LLVM's verifier asks, which for directives is more than acclab's does. An edit
that cannot be made raises `DoesNotFit`, and may leave the program half edited.
"""

import re
from collections.abc import Iterator

from ..ir import Block, Module, Op, Region, Value, build
from ..ir.dominance import dominator_tree
from ..ir.types import Type
from ..passes.value_names import ValueNames

SYMBOL = re.compile(r'@(?:"([^"]*)"|([\w$.-]+))')
DIRECTIVES = ("acc.", "omp.")
# The ops directly inside these are fixed in kind or in number.
RIGID = ("acc.atomic.capture", "omp.atomic.capture", "omp.sections")
# The other OpenACC directives that take data clauses need at least one.
MAY_LACK_DATA = ("acc.parallel", "acc.kernels", "acc.serial", "acc.loop")
# A clause of these groups may lose one operand. Any other clause goes as a whole.
LISTS = (
    "dataClauseOperands", "privateOperands", "firstprivateOperands", "reductionOperands",
    "cacheOperands",
)  # fmt: skip
CLAUSES = (
    "asyncOperands", "waitOperands", "numGangs", "numWorkers", "vectorLength", "ifCond", "selfCond",
    "gangOperands", "workerNumOperands", "vectorOperands", "tileOperands", "bounds",
)  # fmt: skip


class DoesNotFit(Exception):
    pass


def symbols_used_by(op: Op) -> list[str]:
    return [quoted or plain for text in op.attrs.values() for quoted, plain in SYMBOL.findall(text)]


def is_loop_wrapper(op: Op) -> bool:
    return op.name.startswith("omp.") and op.has("no-terminator")


def is_fixed_part(op: Op) -> bool:
    return op.parent is not None and (op.parent.name in RIGID or is_loop_wrapper(op.parent))


def ends_block(op: Op) -> bool:
    return op.has("terminator") or bool(op.successors) or not (op.definition.known or op.next)


def needs_this_op(user: Op, op: Op) -> bool:
    """A directive takes its data from clauses, and from no other op."""
    uses_memory = ".atomic." in user.name or user.has("terminator")
    return op.name.startswith(DIRECTIVES) and user.name.startswith(DIRECTIVES) and not uses_memory


def suits_llvm(op: Op) -> bool:
    """What LLVM's verifier asks of a directive, and an edit nearby can break."""
    if op.name.endswith(".atomic.read"):
        return op.operand("x") is not op.operand("v")
    if op.name.endswith(".atomic.capture"):
        return len({inner.operands[0] for inner in op.body if ".atomic." in inner.name}) == 1
    if op.name == "omp.parallel" and "omp.composite" in op.attrs:
        return any(inner.name == "omp.distribute" for inner in op.body)
    if op.name == "omp.distribute" and op.body.first and op.body.first.name == "omp.wsloop":
        return op.parent is not None and "omp.composite" in op.parent.attrs
    if op.name == "omp.target":
        start = len(op.group("has_device_addr_vars"))
        from_host = op.body.args[start : start + len(op.group("host_eval_vars"))]
        return all(may_use_host_value(user) for arg in from_host for user in arg.uses)
    return True


def may_use_host_value(op: Op) -> bool:
    """The host works out only the sizes of a kernel: its teams, threads and iterations."""
    if op.name != "omp.loop_nest":
        return op.name in ("omp.teams", "omp.parallel")
    around = {outer.name for outer in op.ancestors()}
    return "omp.teams" in around if "omp.distribute" in around else "omp.parallel" in around


class Shrinker:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.names = ValueNames()
        self.is_fir = any(op.name.startswith(("fir.", "hlfir.")) for op in module.walk())

    def holds(self, op: Op) -> bool:
        return self.module.encloses(op)

    # Erasing

    def erase(self, first: Op) -> None:
        """Erase an op, and all that cannot do without it."""
        doomed = [first]
        while doomed:
            if not self.holds(op := doomed.pop()):
                continue
            if op.parent and (is_fixed_part(op) or op.has("terminator")):
                doomed.append(op.parent)
                continue
            if op.symbol:
                doomed += [
                    user for user in self.module.walk() if op.symbol in symbols_used_by(user)
                ]
            for value in op.results:
                doomed += [user for user in list(value.uses) if not self.release(user, value)]
            op.erase()

    def release(self, user: Op, value: Value) -> bool:
        """Let a user do without a value, if it is a terminator or the value is one of its clauses."""
        if ends_block(user):
            value.replace_with(self.stand_in(value.type, user), [user])
        elif user.name.startswith("acc."):
            for group in LISTS:
                if group in user.definition.groups and value in (values := user.group(group)):
                    user.set_group(group, [other for other in values if other is not value])
                    if len(values) == 1 and user.name not in MAY_LACK_DATA:
                        return False
        elif user.name.startswith("omp.target") and value in user.group("map_vars"):
            return self.unmap(user, value)
        return value not in user.operands

    def unmap(self, op: Op, value: Value) -> bool:
        """Drop a map clause. In omp.target, an argument of the region goes with it."""
        maps = op.group("map_vars")
        index = maps.index(value)
        if op.name == "omp.target":
            earlier = ("has_device_addr_vars", "host_eval_vars", "in_reduction_vars")
            arg = op.body.args.pop(index + sum(len(op.group(name)) for name in earlier))
            if arg.uses and op.body.first:
                arg.replace_with(self.stand_in(arg.type, op.body.first))
        op.set_group("map_vars", maps[:index] + maps[index + 1 :])
        return value not in op.operands and (op.name == "omp.target" or len(maps) > 1)

    def drop_clause(self, op: Op, group: str) -> None:
        op.set_group(group, [])
        op.attrs = {name: text for name, text in op.attrs.items() if not name.startswith(group)}
        if group == "waitOperands":
            op.attrs.pop("hasWaitDevnum", None)
            if op.group("waitDevnum"):
                op.set_group("waitDevnum", [])

    def share_variables(self, op: Op) -> None:
        """Drop OpenMP's private and reduction clauses, whose copies are the region's arguments."""
        originals = op.group("private_vars") + op.group("reduction_vars")
        if len(originals) != len(op.body.args):
            raise DoesNotFit
        for arg, original in zip(op.body.args, originals, strict=True):
            arg.replace_with(original)
        op.body.args = []
        for group in op.definition.groups.keys() & {"private_vars", "reduction_vars"}:
            op.set_group(group, [])
        clauses = ("private_", "reduction_")
        op.attrs = {name: text for name, text in op.attrs.items() if not name.startswith(clauses)}

    def drop_attribute(self, op: Op, name: str) -> None:
        del op.attrs[name]

    # Replacing values

    def stand_in(self, type: Type, before: Op) -> Value:
        """A value of that type that needs no other. A number is 1, which suits a step or a divisor."""
        if type == "i1":
            op = build("arith.constant", (), [type], {"value": "true"})
        elif re.fullmatch(r"i\d+|index", type):
            op = build("arith.constant", (), [type], {"value": f"1 : {type}"})
        elif type.is_float:
            op = build("arith.constant", (), [type], {"value": f"1.000000e+00 : {type}"})
        elif self.is_fir:
            op = build("fir.undefined", (), [type])
        else:
            op = build("builtin.unrealized_conversion_cast", (), [type])
        while before.parent and is_fixed_part(before):
            before = before.parent
        self.add(op, before.block, before)
        return op.result

    def add(self, op: Op, block: Block, before: Op | None) -> None:
        op.id = self.module.next_id
        self.module.next_id = self.module.next_id + 1
        block.insert(op, before)
        self.names.name_ops([op])

    def replace(self, op: Op, how: str) -> None:
        """Erase an op, and give its users one of its operands, an earlier value, or a new one."""
        for value in op.results:
            users = [user for user in value.uses if not needs_this_op(user, op)]
            if not users:
                continue
            if how == "new":
                other: Value | None = self.stand_in(value.type, op)
            else:
                choices = op.operands if how == "operand" else list(values_before(op))[::-1]
                other = next((choice for choice in choices if choice.type == value.type), None)
            if other is None:
                raise DoesNotFit
            value.replace_with(other, users)
        self.erase(op)

    # Control flow

    def unwrap(self, op: Op, index: int) -> None:
        """Put the ops of one region in the place of the op that holds it."""
        inner = op
        while is_loop_wrapper(inner) and inner.body.first:
            inner = inner.body.first
        blocks = inner.regions[index].blocks
        if len(blocks) != 1 or op.name == "omp.sections":
            raise DoesNotFit
        holder: Op | None = inner
        while holder and holder is not op.parent:
            for arg in holder.regions[index].blocks[0].args:
                arg.replace_with(self.start_value(arg, op))
            holder = holder.parent
        passed = []
        for moved in blocks[0]:
            if moved.has("terminator"):
                passed = moved.operands
            else:
                op.block.insert(moved, op)
                self.names.after_move(moved)
        for result, value in zip(op.results[::-1], passed[::-1], strict=False):
            if result.type == value.type:
                result.replace_with(value)
        self.replace(op, "new")

    def start_value(self, arg: Value, op: Op) -> Value:
        """For a loop's index, the first operand of its type is the lower bound."""
        fitting = (operand for operand in op.operands if operand.type == arg.type)
        return next(fitting, None) or self.stand_in(arg.type, op)

    def take_branch(self, op: Op, index: int) -> None:
        """Always jump the same way, and tidy the blocks."""
        block = op.block
        (target, passed) = op.branches()[index]
        jump = build("llvm.br" if op.name.startswith("llvm.") else "cf.br", passed)
        jump.successors = [target]
        op.erase()
        self.add(jump, block, None)
        assert block.region
        drop_unreachable_blocks(block.region)
        merge_blocks(block.region)


def values_before(op: Op) -> Iterator[Value]:
    """Values that dominate an op, from the nearest to the farthest."""
    for outer in (op, *op.ancestors()):
        if outer is not op and outer.has("isolated"):
            return
        earlier = outer.previous
        while earlier:
            yield from earlier.results
            earlier = earlier.previous
        yield from outer.block.args


def drop_unreachable_blocks(region: Region) -> None:
    reached = dominator_tree(region)
    for block in region.blocks:
        if block not in reached:
            for op in block:
                op.erase()
    region.blocks = [block for block in region.blocks if block in reached]


def merge_blocks(region: Region) -> None:
    """Join each block to the one before it, if that is the only way in and leads nowhere else."""
    targets = [target for block in region.blocks for target in block.successors]
    for block in list(region.blocks):
        while (jump := block.last) and jump.name in ("cf.br", "llvm.br"):
            ((target, passed),) = jump.branches()
            if targets.count(target) > 1:
                break
            for arg, value in zip(target.args, passed, strict=True):
                arg.replace_with(value)
            jump.erase()
            for op in target:
                block.insert(op)
            region.blocks.remove(target)
