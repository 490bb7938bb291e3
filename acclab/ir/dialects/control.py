"""Control flow: jumps between blocks (`cf`), structured loops (`scf`), and the loop headers of others."""

import re

from ..asm.formats import Directive, directive
from ..asm.printer import Writer
from ..asm.reader import Mention, Reader
from ..attributes import array
from ..core import Op, Value
from ..define import dialect
from ..matchers import constant
from ..types import result_list, type_named
from ..verifier import mismatch, paired
from .builtin import YIELD

INDEX = type_named("index")
BOUNDS = {"lowerBound": "", "upperBound": "", "step": ""}


def read_assignments(r: Reader, group: str) -> list[Mention]:
    """Read `(%arg = %value, ...)`. Returns the arguments' names."""

    def one() -> Mention:
        name = r.value()
        r.expect("=")
        r.operand(group)
        return name

    return r.enclosed("()", one)


def assignments(w: Writer, args: list[Value], values: list[Value]) -> str:
    pairs = paired(args, "arguments", values, "first values")
    return "(" + ", ".join(f"{w.name(arg)} = {w.name(value)}" for arg, value in pairs) + ")"


@directive("counter")
class Counter(Directive):
    """`%i = %from to %to step %step`."""

    groups = BOUNDS

    def read(self, r: Reader) -> None:
        r.bind([r.value()], [INDEX])
        for word, group in zip(("=", "to", "step"), BOUNDS, strict=True):
            r.expect(word)
            r.operand(group)

    def write(self, op: Op, w: Writer) -> str:
        return "{} = {} to {} step {}".format(*map(w.name, (op.body.args[0], *op.operands[:3])))


@directive("carried")
class Carried(Directive):
    """` iter_args(%arg = %first) -> (types)`, then ` : type` if the counter is no index.

    A FIR loop may give its counter's last value as one more result, in front.
    """

    groups = {"initArgs": "*"}

    def __init__(self, *final: str) -> None:
        self.attrs = final

    def read(self, r: Reader) -> None:
        names = read_assignments(r, "initArgs") if r.take("iter_args") else []
        results = r.types["result"] = r.result_types() if r.take("->") else []
        flags = len(r.operands.get("iterateIn", ()))
        if flags and not results:
            results.append(type_named("i1"))
        elif flags and len(results) == len(names):
            results.insert(0, type_named("i1"))
        if self.attrs and len(results) > len(names) + flags:
            r.set("finalValue", "unit")
        r.types["initArgs"] = results[flags + ("finalValue" in r.attrs) :]
        r.bind(names, r.types["initArgs"])
        if r.take(":"):
            r.arguments[0] = r.arguments[0]._replace(type=r.type())

    def write(self, op: Op, w: Writer) -> str:
        firsts, counter = op.group("initArgs"), op.body.args[0]
        flags, final = len(op.group("iterateIn")), "finalValue" in op.attrs
        text = f" iter_args{assignments(w, op.body.args[1 + flags :], firsts)}" if firsts else ""
        if firsts or (final and flags):
            text += f" -> ({w.types(op.results[0 if final else flags :])})"
        elif final:
            text += f" -> {w.types(op.results)}"
        gap = " " if op.name == "scf.for" else ""
        return text + ("" if counter.type == "index" else f"{gap} : {w.type(counter.type)}")


@directive("nest")
class Nest(Directive):
    """`(%i, %j) = (%a, %b) to (%c, %d) step (%e, %f)`. OpenMP adds a type, and `inclusive`."""

    def __init__(self, *groups: str) -> None:
        self.groups = dict.fromkeys(groups[:3], "*")
        self.attrs = groups[3:]

    def read(self, r: Reader) -> None:
        names = r.enclosed("()", r.value)
        r.bind(names, [r.type() if r.take(":") else INDEX] * len(names))
        for word, group in zip(("=", "to", "step"), self.groups, strict=True):
            if word == "step" and self.attrs and r.take("inclusive"):
                r.set(self.attrs[0], "unit")
            r.expect(word)
            r.operands[group] = r.enclosed("()", r.value)
            if len(r.operands[group]) != len(names):
                r.fail(f"expected {len(names)} values, one for each counter", r.at - 1)
            r.types[group] = [argument.type for argument in r.arguments[: len(names)]]

    def write(self, op: Op, w: Writer) -> str:
        lower, upper, step = map(op.group, self.groups)
        counters = op.body.args[: len(lower)]
        type = f" : {w.type(counters[0].type)}" if self.attrs else ""
        inclusive = " inclusive" if any(name in op.attrs for name in self.attrs) else ""
        bounds = f"({w.values(lower)}) to ({w.values(upper)}){inclusive} step ({w.values(step)})"
        return f"({w.values(counters)}){type} = {bounds}"


@directive("typed_nest")
class TypedNest(Directive):
    """`(%i : i32) = (%a : i32) to (%b : i32)  step (%c : i32)`, as in acc.loop and cuf.kernel."""

    groups = dict.fromkeys(("lowerbound", "upperbound", "step"), "*")
    first = r"\("

    def read(self, r: Reader) -> None:
        r.arguments += r.enclosed("()", r.argument)
        for word, group in zip(("=", "to", "step"), self.groups, strict=True):
            r.expect(word, "(")
            if r.operand_list(group, typed=True) != len(r.arguments):
                r.fail(f"expected {len(r.arguments)} values, one for each counter", r.at - 1)
            r.expect(")")

    def write(self, op: Op, w: Writer) -> str:
        counters = ", ".join(w.typed([arg]) for arg in op.body.args)
        return "({}) = ({}) to ({})  step ({})".format(
            counters, *(w.typed(op.group(g)) for g in self.groups)
        )


@directive("arrow")
class Arrow(Directive):
    """` -> (types)`, if the op has results. With `$arrow(bare)` one type needs no brackets."""

    def __init__(self, style: str = "") -> None:
        self.bare = style == "bare"

    def read(self, r: Reader) -> None:
        r.types["result"] = r.result_types() if r.take("->") else []

    def write(self, op: Op, w: Writer) -> str:
        types = [result.type for result in op.results]
        if not types:
            return ""
        return " -> " + w.type(result_list(types) if self.bare else f"({', '.join(types)})")


@directive("while")
class While(Directive):
    """` (%arg = %first) : (types) -> types`."""

    groups = {"inits": "*"}

    def read(self, r: Reader) -> None:
        names = read_assignments(r, "inits") if r.sees(r"\(") else []
        r.expect(":")
        r.all_types = r.enclosed("()", r.type)
        r.bind(names, r.all_types)
        r.expect("->")
        r.types["result"] = r.result_types()

    def write(self, op: Op, w: Writer) -> str:
        types = f"({', '.join(v.type for v in op.operands)}) -> {result_list(v.type for v in op.results)}"
        firsts = f" {assignments(w, op.body.args, op.operands)}" if op.operands else ""
        return f"{firsts} : {w.type(types)}"


@directive("switch")
class Switch(Directive):
    """`[default: ^a, 1: ^b(%x : i32)]`, a case to a line."""

    groups = {"defaultOperands": "*", "caseOperands": "*"}
    attrs = ("case_values", "case_operand_segments")

    def read(self, r: Reader) -> None:
        r.expect("[", "default", ":")
        r.successor("defaultOperands")
        values, sizes, span = [], [], 1 << min(r.types["flag"][0].width or 64, 64)
        while r.take(","):
            values.append((r.integer() + span // 2) % span - span // 2)
            r.expect(":")
            sizes.append(r.successor("caseOperands"))
        r.expect("]")
        r.attrs["case_operand_segments"] = array(sizes, "i32")
        if values:
            dense = array(values) if len(set(values)) > 1 else values[0]
            r.set("case_values", f"dense<{dense}> : vector<{len(values)}x{r.types['flag'][0]}>")

    def write(self, op: Op, w: Writer) -> str:
        span = 1 << min(op.operands[0].type.width or 64, 64)  # MLIR prints the values unsigned
        values = ["default", *(str(value % span) for value in switch_values(op))]
        cases = paired(values, "cases", op.branches(), "blocks to jump to")
        lines = (f"\n{w.indent}  {value}: {w.successor(*branch)}" for value, branch in cases)
        return f"[{','.join(lines)}\n{w.indent}]"


def switch_values(op: Op) -> list[int]:
    listed = op.attrs.get("case_values", "").partition(" : ")[0]
    return [int(value) for value in re.findall(r"-?\d+", listed)]


@directive("reducers")
class Reducers(Directive):
    """One region for each value that a `scf.parallel` reduces."""

    def read(self, r: Reader) -> None:
        for index in range(len(r.operands.get("values", ()))):
            if index:
                r.expect(",")
            r.region(index)

    def write(self, op: Op, w: Writer) -> str:
        return ", ".join(map(w.region, op.regions))


@directive("case_regions")
class CaseRegions(Directive):
    """`case 1 {...}` for each case, and `default`, each on a line. The default is the first region."""

    attrs = ("cases",)

    def read(self, r: Reader) -> None:
        values = []
        while r.take("case"):
            values.append(r.integer())
            r.region(len(values))
        r.expect("default")
        r.attrs["cases"] = array(values, "i64")

    def write(self, op: Op, w: Writer) -> str:
        cases = paired(op.attrs["cases"].items, "cases", op.regions[1:], "regions for them")
        lines = [f"case {value} {w.region(region)}" for value, region in cases]
        return "".join(f"\n{w.indent}{line}" for line in [*lines, "default"])


def check_yield(op: Op) -> str | None:
    """What ends the body of a loop or of an `if` gives that op's results."""
    parent = op.parent
    if parent is None or not parent.definition.known:
        return None
    wanted = parent.body.args if parent.name == "scf.while" else parent.results
    return mismatch("gives", op.operands, [value.type for value in wanted])


def check_if(op: Op) -> str | None:
    if not op.regions[0].blocks:
        return "needs a first region"
    return "has results, so it needs an `else`" if op.results and not op.regions[1].blocks else None


def check_counter(op: Op) -> str | None:
    firsts = [*op.group("iterateIn"), *op.group("initArgs")]
    return mismatch("has the bounds", op.operands[:3], [op.body.args[0].type] * 3) or mismatch(
        "starts with", firsts, [arg.type for arg in op.body.args[1:]]
    )


def may_not_end(loop: Op) -> str | None:
    return (
        None if constant(loop.operands[2]) == 1 else "with a step other than 1 it might never end"
    )


def always_runs(loop: Op) -> bool:
    """Is a `scf.for` sure to have an iteration?"""
    start, end, step = map(constant, loop.operands[:3])
    add, unsigned = loop.operands[1].op, "unsignedCmp" in loop.attrs
    if add and add.name == "arith.addi" and add.operands[0] is loop.operands[0]:
        flags = add.attrs["overflowFlags"].words if "overflowFlags" in add.attrs else []
        if ("nuw" if unsigned else "nsw") in flags:  # from n to n + 8, which cannot wrap around
            start, end = 0, constant(add.operands[1])
    if start is None or end is None or not step:
        return False
    if unsigned:
        start, end = (bound % 2 ** loop.operands[0].type.width for bound in (start, end))
    return step > 0 and start < end


IF = " %condition$arrow $region{ else $region}$attrs"
COND_BR = " %condition{ weights(#branch_weights)}, ^trueDestOperands, ^falseDestOperands$attrs"

# fmt: off
cf = dialect("cf", {"branch_weights": "array<i32: *>"})
cf("br", " ^destOperands$attrs", "pure terminator", "jumps to another block")
cf("cond_br", COND_BR, "pure terminator", "jumps to one of two blocks", types="condition=i1")
cf("switch", " %flag:, $switch$attrs", "pure terminator", successor_operands="defaultOperands caseOperands")
cf("assert", " %condition, #msg$attrs", "write()", types="condition=i1")

scf = dialect("scf")
scf("for", "{ unsigned#unsignedCmp!} $counter$carried $region(bound)$attrs",
    "recursive speculatable-if-body loop", "a counted loop", results=None, implicit="scf.yield",
    check=check_counter, speculation_risk=may_not_end, always_runs=always_runs)
scf("if", IF, "recursive speculatable-if-body", "runs one of two regions", results=None, implicit="scf.yield",
    types="condition=i1", check=check_if)
scf("while", "$while $region(bound) do $region$attributes", "recursive loop single-block", results=None)
scf("execute_region", "$arrow(bare){ no_inline#no_inline!} $region$attrs", "recursive needs-body",
    results=None)
scf("parallel", " $nest(lowerBound upperBound step){ init (%initVals*)}$arrow(bare) $region(bound)$attrs",
    "recursive loop", results=None, implicit="scf.reduce", shows_end=lambda index: True)
scf("reduce", "{(%values*:)} $reducers$attrs", "recursive terminator more-regions", parents="scf.parallel")
scf("reduce.return", " %value$attrs : $type(value)", "pure terminator", parents="scf.reduce")
scf("index_switch", " %arg$attrs{ -> $type(result)} $case_regions $region", "recursive more-regions",
    results=None, implicit="scf.yield", shows_end=lambda index: index > 0, types="arg=index")
scf("condition", "(%condition)$attrs{ %args*:}", "pure terminator", types="condition=i1", parents="scf.while")
scf("yield", YIELD, "pure terminator", "ends a region, and gives its results", check=check_yield,
    parents="scf.for scf.if scf.while scf.execute_region scf.index_switch")
