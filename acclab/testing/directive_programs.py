"""Random programs that nest OpenACC's directives and clauses, in the form that Flang gives them.

Each is correct by construction. Device code reads `x`, writes only its own element of the matrix
`a`, and adds to `total` by a reduction or an atomic. The host waits for each queue that it uses,
and touches a mapped `a` only between two updates. `@main` returns `x`, `total` and a hash of `a`.
"""

import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from ..ir import Module
from .generated import RECIPES, REF, read_generated
from .program_text import COLUMNS, MATRIX, ROWS, FunctionText

WHOLE = range(1, COLUMNS + 1)
SECTIONS = (WHOLE, WHOLE, range(2, 5), range(1, 4), range(3, 6))  # of the columns of `a`
# The clauses of an outer and an inner loop, or of one loop with two counters.
NESTS = (
    ("gang", "vector"),
    ("gang", "worker"),
    ("gang worker", "vector"),
    ("gang vector", "seq"),
    ("gang tile", "seq"),
    ("gang vector collapse",),
    ("gang worker vector collapse",),
    ("gang vector tile",),
    ("tile",),
)
ANY_DEVICE = "[#acc.device_type<none>]"
DEFINITIONS = {
    "@private": RECIPES["private"],
    "@reduction": RECIPES["reduction"],
    "@firstprivate": f"""acc.firstprivate.recipe @firstprivate : {REF} init {{
        ^bb0(%original: {REF}):
        %copy = fir.alloca i32
        acc.yield %copy : {REF}
    }} copy {{
        ^bb0(%original: {REF}, %copy: {REF}):
        %value = fir.load %original : {REF}
        fir.store %value to %copy : {REF}
        acc.terminator
    }}""",
    "@seven": """fir.global internal @seven constant : i32 {
        %value = arith.constant 7 : i32
        fir.has_value %value : i32
    }""",
    "@twice": """func.func @twice(%value: i32) -> i32 {
        %sum = arith.addi %value, %value : i32
        return %sum : i32
    }""",
}


class MappedColumns(NamedTuple):
    """The columns of `a` that are on the device, and the `if` clause that put them there."""

    columns: range
    if_clause: str


class WrittenClause(NamedTuple):
    """A data clause: the result of its entry op, and the text of its exit op."""

    value: str
    type: str
    exit: str


class ProgramWriter(FunctionText):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self.random = random.Random(seed)
        self.mapped: MappedColumns | None = None
        self.depth = 0
        self.variables: dict[str, str] = {}  # each one's address, in the region that is written
        self.counters: list[str] = []

    def program(self, size: int) -> str:
        extents = f"{self.index(ROWS)}, {self.index(COLUMNS)}"
        self.add(f"%shape = fir.shape {extents} : (index, index) -> !fir.shape<2>")
        for name in ("a", "x", "total", "t"):
            type = MATRIX if name == "a" else REF
            memory = self.define(f"fir.alloca {type.removeprefix('!fir.ref<')[:-1]}")
            self.variables[name] = self.declare(memory, name)
        for name in ("x", "total"):
            self.store(self.small_constant(), self.variables[name])
        with self.each_element(WHOLE) as address:
            self.store(self.arith("subi", *self.counters), address)
        for _ in range(size):
            self.statement()
        results = [self.load(self.variables["x"]), self.load(self.variables["total"]), self.hash()]
        self.add(f"return {', '.join(results)} : i32, i32, i32")
        body = "\n".join([*self.constants.values(), *self.lines])
        needed = [text for name, text in DEFINITIONS.items() if name in body]
        return "\n".join([*needed, "func.func @main() -> (i32, i32, i32) {", body, "}"])

    def hash(self) -> str:
        so_far = self.variables["t"]
        self.store(self.constant(0), so_far)
        with self.each_element(WHOLE) as address:
            shifted = self.arith("muli", self.load(so_far), self.constant(31))
            self.store(self.arith("addi", shifted, self.load(address)), so_far)
        return self.load(so_far)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    @contextmanager
    def scope(self) -> Iterator[None]:
        """What is named inside a region is forgotten after it."""
        variables, counters = dict(self.variables), list(self.counters)
        self.depth += 1
        yield
        self.depth -= 1
        self.variables, self.counters = variables, counters

    # Values

    def small_constant(self) -> str:
        return self.constant(self.random.randint(1, 9))

    def number(self) -> str:
        left = self.load(self.variables["x"])
        if self.chance(0.15):
            left = self.load(self.define(f"fir.address_of(@seven) : {REF}"))
        elif self.chance(0.1):
            left = self.define(f"fir.call @twice({left}) : (i32) -> i32")
        right = self.random.choice([self.small_constant(), *self.counters])
        if self.chance(0.2):  # it reads no memory, so it may be hoisted out of the inner loops
            right = self.arith("muli", right, self.small_constant())
        return self.arith(self.random.choice(["addi", "subi", "muli"]), left, right)

    def condition(self) -> str:
        predicate = self.random.choice(["slt", "sge"])
        return self.arith(f"cmpi {predicate},", self.number(), self.small_constant())

    def if_clause(self) -> str:
        """Inside a data region, a directive must run on the side that the data is on."""
        if self.mapped:
            return self.mapped.if_clause
        return f"if({self.condition()})" if self.chance(0.4) else ""

    # Control flow, on either side

    def branch(self, statement: Callable[[], None]) -> None:
        with self.scope(), self.region(f"fir.if {self.condition()}"):
            statement()
            if self.chance(0.4):
                self.add("} else {")
                statement()

    def repeat(self, statement: Callable[[], None]) -> None:
        """A loop of up to three turns, or of none, with a bound that no pass can know."""
        turns = self.arith("andi", self.number(), self.constant(3))
        last = self.define(f"fir.convert {turns} : (i32) -> index")
        with self.scope(), self.do_loop(self.index(1), last):
            statement()

    @contextmanager
    def each_element(self, columns: range) -> Iterator[str]:
        with (
            self.scope(),
            self.do_loop(self.index(columns[0]), self.index(columns[-1])) as column,
            self.do_loop(self.index(1), self.index(ROWS)) as row,
        ):
            self.counters = [column, row]
            yield self.element(self.variables["a"], row, column)

    # The host's statements

    def statement(self) -> None:
        choices = [self.kernel, self.kernel, self.queued_kernels]
        if self.depth < 2:
            choices += [lambda: self.branch(self.statements), lambda: self.repeat(self.statements)]
        if self.depth < 2 and not self.mapped:
            choices += [self.data_region, self.enter_and_exit_data]
        self.random.choice(choices)()

    def statements(self) -> None:
        self.statement()
        if self.chance(0.3):
            self.store(self.number(), self.variables["x"])
        if self.mapped and self.chance(0.4):
            self.change_on_host(self.mapped)
            self.statement()

    def bounds(self, columns: range) -> str:
        if columns == WHOLE:
            return ""
        one = self.index(1)
        dimensions = [
            self.define(
                f"acc.bounds lowerbound({self.index(first - 1)} : index) "
                f"upperbound({self.index(last - 1)} : index) extent({self.index(extent)} : index) "
                f"stride({one} : index) startIdx({one} : index)"
            )
            for first, last, extent in ((1, ROWS, ROWS), (columns[0], columns[-1], COLUMNS))
        ]
        return f"bounds({', '.join(dimensions)})"

    def clause(
        self, kind: str, name: str, columns: range = WHOLE, queue: str = "", structured: bool = True
    ) -> WrittenClause:
        entry, exit = {
            "copy": ("copyin", "copyout"),
            "present": ("present", "delete"),
            "copyin": ("copyin", "delete" if structured else ""),
            "copyout": ("getdeviceptr", "copyout"),
            "update_self": ("getdeviceptr", "update_host"),
            "update_device": ("update_device", ""),
        }[kind]
        type = MATRIX if name == "a" else REF
        variable, extras = f"varPtr({self.variables[name]} : {type})", self.bounds(columns) + queue
        attributes = (
            f'{{dataClause = #acc<data_clause acc_{kind}>, name = "{name}", '
            f"structured = {str(structured).lower()}}}"
        )
        value = self.define(f"acc.{entry} {variable} {extras} -> {type} {attributes}")
        target = "" if exit == "delete" else f"to {variable}"
        text = f"acc.{exit} accPtr({value} : {type}) {extras} {target} {attributes}"
        return WrittenClause(value, type, text if exit else "")

    def data_directive(self, directive: str, kind: str, mapped: MappedColumns) -> None:
        clause = self.clause(kind, "a", mapped.columns, structured=False)
        self.add(f"acc.{directive} {mapped.if_clause} {data_operands([clause])}")
        self.add(clause.exit)

    def data_region(self) -> None:
        self.mapped = mapped = MappedColumns(self.random.choice(SECTIONS), self.if_clause())
        clause = self.clause("copy", "a", mapped.columns)
        header = f"acc.data {mapped.if_clause} {data_operands([clause])}"
        with self.scope(), self.region(header, "acc.terminator }"):
            self.statements()
        self.add(clause.exit)
        self.mapped = None

    def enter_and_exit_data(self) -> None:
        self.mapped = mapped = MappedColumns(self.random.choice(SECTIONS), self.if_clause())
        self.data_directive("enter_data", "copyin", mapped)
        self.statements()
        self.data_directive("exit_data", "copyout", mapped)
        self.mapped = None

    def change_on_host(self, mapped: MappedColumns) -> None:
        self.data_directive("update", "update_self", mapped)
        with self.each_element(mapped.columns) as address:
            self.store(self.arith("addi", self.load(address), self.number()), address)
        self.data_directive("update", "update_device", mapped)

    def queued_kernels(self) -> None:
        """Two kernels on one queue, or on two of which the second waits for the first."""
        first, second = self.constant(1), self.constant(self.random.randint(1, 2))
        if_clause = self.if_clause()  # on the host, one would not wait for the other
        self.kernel(f" async({first} : i32)", if_clause)
        if second != first:
            self.add(f"acc.wait({first} : i32) async({second} : i32)")
        self.kernel(f" async({second} : i32)", if_clause)
        self.add(self.random.choice(["acc.wait", f"acc.wait({second} : i32)"]))

    # Compute constructs

    def kernel(self, queue: str = "", if_clause: str | None = None) -> None:
        construct = self.random.choice(["parallel", "parallel", "serial", "kernels"])
        sums_by = self.random.choice(["", "", "reduction", "atomic"])
        columns = self.mapped.columns if self.mapped else self.random.choice(SECTIONS)
        words = [f"acc.{construct}", queue, self.if_clause() if if_clause is None else if_clause]
        if construct != "serial" and self.chance(0.5):
            two, three = self.constant(2), self.constant(3)
            words.append(f"num_gangs({{{three} : i32}}) num_workers({two} : i32)")
            words.append(f"vector_length({two} : i32)")
        clauses = {}
        if columns != WHOLE or self.chance(0.6):  # or else it is left to acc-implicit-data
            kind = "present" if self.mapped and self.chance(0.6) else "copy"
            clauses["a"] = self.clause(kind, "a", columns, queue)
        if sums_by:
            clauses["total"] = self.clause("copy", "total", queue=queue)
        if construct == "kernels" and queue:  # its implicit copy back would race with the host
            clauses["x"] = self.clause("copyin", "x", queue=queue)
        words.append(data_operands(list(clauses.values())))
        inside = {name: clause.value for name, clause in clauses.items()}
        if construct != "kernels" and self.chance(0.4):
            inside["x"] = self.own_copy("firstprivate", "x")
            words.append(f"firstprivate({inside['x']} : {REF})")
        end = "acc.terminator }" if construct == "kernels" else "acc.yield }"
        with self.scope(), self.region(" ".join(words), end):
            self.variables |= {name: self.declare(value, name) for name, value in inside.items()}
            self.loop_nest(columns, sums_by)
        self.lines += [clause.exit for clause in clauses.values()]

    def own_copy(self, kind: str, name: str) -> str:
        variable = f"varPtr({self.variables[name]} : {REF})"
        return self.define(f'acc.{kind} {variable} recipe(@{kind}) -> {REF} {{name = "{name}"}}')

    def loop_nest(self, columns: range, sums_by: str) -> None:
        nest, rows = self.random.choice(NESTS), range(1, ROWS + 1)
        columns = self.random.choice([columns, columns, columns[::2], columns[::-1]])
        spaces = [[columns, rows]] if len(nest) == 1 else [[columns], [rows]]
        copies = {"total": "reduction"} if sums_by == "reduction" else {}
        if self.chance(0.3):
            copies["t"] = "private"
        self.counters = []
        with ExitStack() as loops:
            for clauses, ranges in zip(nest, spaces, strict=True):
                loops.enter_context(self.acc_loop(clauses.split(), ranges, copies))
            self.device_statement("t" in copies)
            if sums_by:
                self.add_to_total(sums_by)

    @contextmanager
    def acc_loop(
        self, clauses: list[str], ranges: list[range], copies: dict[str, str]
    ) -> Iterator[None]:
        def listed(values: list[str]) -> str:
            return f"({', '.join(values)} : {', '.join(['i32'] * len(values))})"

        words = [word for word in clauses if word in ("gang", "worker", "vector")]
        own = {name: self.own_copy(kind, name) for name, kind in copies.items()}
        words += [f"{copies[name]}({value} : {REF})" for name, value in own.items()]
        if "tile" in clauses:
            sizes = ", ".join(f"{self.constant(2)} : i32" for _ in ranges)
            words.append(f"tile({{{sizes}}})")
        counters = [self.name() for _ in ranges]
        words += [
            f"control({', '.join(f'{counter} : i32' for counter in counters)}) =",
            listed([self.constant(each[0]) for each in ranges]) + " to",
            listed([self.constant(each[-1]) for each in ranges]) + " step",
            listed([self.constant(each.step) for each in ranges]),
        ]
        attributes = [
            f"inclusiveUpperbound = array<i1: {', '.join('true' for _ in ranges)}>",
            f"{'seq' if 'seq' in clauses else 'independent'} = {ANY_DEVICE}",
        ]
        if "collapse" in clauses:
            attributes.append(f"collapse = [2], collapseDeviceType = {ANY_DEVICE}")
        end = f"acc.yield }} attributes {{{', '.join(attributes)}}}"
        with self.region(" ".join(["acc.loop", *words]), end):
            self.variables |= {name: self.declare(value, name) for name, value in own.items()}
            self.counters += counters
            yield

    def device_statement(self, has_private: bool) -> None:
        def change_element() -> None:
            value = self.number()
            if has_private:
                self.store(value, self.variables["t"])
                value = self.load(self.variables["t"])
            column, row = self.counters
            address = self.element(self.variables["a"], row, column)
            old = self.arith("muli", self.load(address), self.constant(3))
            self.store(self.arith("addi", old, value), address)

        self.random.choice(
            [
                change_element,
                change_element,
                lambda: self.branch(change_element),
                lambda: self.repeat(change_element),
                lambda: self.repeat(lambda: self.branch(change_element)),
            ]
        )()

    def add_to_total(self, by: str) -> None:
        total, value = self.variables["total"], self.number()
        if by == "reduction":
            self.store(self.arith("addi", self.load(total), value), total)
            return
        old = self.name()
        with self.region(f"acc.atomic.update {total} : {REF}"):
            self.add(f"^bb0({old}: i32):")
            self.add(f"acc.yield {self.arith('addi', old, value)} : i32")


def data_operands(clauses: list[WrittenClause]) -> str:
    if not clauses:
        return ""
    values = ", ".join(clause.value for clause in clauses)
    return f"dataOperands({values} : {', '.join(clause.type for clause in clauses)})"


def directive_program(seed: int, size: int = 1) -> Module:
    """A program of `size` outer statements. The same seed and size give the same program."""
    text = ProgramWriter(seed).program(size)
    return read_generated(text, f"generated program with directives {size}.{seed}")
