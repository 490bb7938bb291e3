"""Random programs that nest OpenACC's directives and clauses, in the form that Flang gives them.

Each is correct by construction. Device code reads `x`, writes only its own element of the matrix
`a`, and adds to `total` by a reduction or an atomic. The host waits for each queue that it uses,
and touches a mapped `a` only between two updates. `@main` returns `x`, `total` and a hash of `a`.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from ...ir import Module
from .program_builder import REF, ProgramBuilder, WrittenClause

ROWS = 3
COLUMNS = 5  # a tile of 2 divides neither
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
DEFINITIONS = {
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


class DirectiveWriter(ProgramBuilder):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.definitions |= DEFINITIONS
        self.mapped: MappedColumns | None = None
        self.depth = 0
        self.variables: dict[str, str] = {}  # each one's address, in the region that is written
        self.counters: list[str] = []
        extents = [self.index(ROWS), self.index(COLUMNS)]
        self.shape = self.op("fir.shape {}, {}", extents, "!fir.shape<2>")

    def program(self, size: int) -> list[str]:
        self.declare("a", self.variable(f"!fir.array<{ROWS}x{COLUMNS}xi32>"))
        for name in ("x", "total", "t"):
            self.declare(name, self.variable("i32"))
        for name in ("x", "total"):
            self.store(self.small_constant(), self.variables[name])
        with self.each_element(WHOLE) as address:
            self.store(self.arith("subi", *self.counters), address)
        for _ in range(size):
            self.statement()
        return [self.load(self.variables["x"]), self.load(self.variables["total"]), self.hash()]

    def hash(self) -> str:
        so_far = self.variables["t"]
        self.store(self.constant(0), so_far)
        with self.each_element(WHOLE) as address:
            shifted = self.arith("muli", self.load(so_far), self.constant(31))
            self.store(self.arith("addi", shifted, self.load(address)), so_far)
        return self.load(so_far)

    @contextmanager
    def scope(self) -> Iterator[None]:
        """What is named inside a region is forgotten after it."""
        variables = dict(self.variables)
        counters = list(self.counters)
        self.depth += 1
        yield
        self.depth -= 1
        self.variables = variables
        self.counters = counters

    def declare(self, name: str, address: str) -> None:
        attributes = f'{{uniq_name = "_QFE{name}"}}'
        type = self.types[address]
        if name == "a":
            declared = self.op("fir.declare {}({}) " + attributes, [address, self.shape], type)
        else:
            declared = self.op("fir.declare {} " + attributes, [address], type)
        self.variables[name] = declared
        self.variable_names[declared] = name

    def own_element(self) -> str:
        column, row = self.counters
        operands = [self.variables["a"], self.shape, row, column]
        return self.op("fir.array_coor {}({}) {}, {}", operands, REF)

    # Values

    def small_constant(self) -> str:
        return self.constant(self.random.randint(1, 9))

    def number(self) -> str:
        left = self.load(self.variables["x"])
        if self.chance(0.15):
            left = self.load(self.define("fir.address_of(@seven) : !fir.ref<i32>", REF))
        elif self.chance(0.1):
            left = self.op("fir.call @twice({})", [left], "i32")
        right = self.random.choice([self.small_constant(), *self.counters])
        if self.chance(0.2):  # it reads no memory, so it may be hoisted out of the inner loops
            right = self.arith("muli", right, self.small_constant())
        return self.arith(self.random.choice(["addi", "subi", "muli"]), left, right)

    def condition(self) -> str:
        predicate = self.random.choice(["slt", "sge"])
        operands = f"{self.number()}, {self.small_constant()}"
        return self.define(f"arith.cmpi {predicate}, {operands} : i32", "i1")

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
        with self.scope(), self.count(self.index(1), self.convert(turns, "index")):
            statement()

    @contextmanager
    def count(self, first: str, last: str) -> Iterator[str]:
        with self.do_loop(first, last, self.index(1)) as counter:
            yield self.convert(counter, "i32")

    @contextmanager
    def each_element(self, columns: range) -> Iterator[str]:
        with (
            self.scope(),
            self.count(self.index(columns[0]), self.index(columns[-1])) as column,
            self.count(self.index(1), self.index(ROWS)) as row,
        ):
            self.counters = [column, row]
            yield self.own_element()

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
                f"stride({one} : index) startIdx({one} : index)",
                "!acc.data_bounds_ty",
            )
            for first, last, extent in ((1, ROWS, ROWS), (columns[0], columns[-1], COLUMNS))
        ]
        return f"bounds({', '.join(dimensions)})"

    def data_directive(self, name: str, kind: str, mapped: MappedColumns) -> None:
        bounds = self.bounds(mapped.columns)
        clause = self.data_clause(kind, self.variables["a"], bounds, structured=False)
        self.add(self.directive(name, [clause], mapped.if_clause))
        self.add(clause.exit)

    def data_region(self) -> None:
        self.mapped = mapped = MappedColumns(self.random.choice(SECTIONS), self.if_clause())
        clause = self.data_clause("copy", self.variables["a"], self.bounds(mapped.columns))
        with self.scope(), self.construct("data", [clause], mapped.if_clause):
            self.statements()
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
        first = self.constant(1)
        second = self.constant(self.random.randint(1, 2))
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
        words = [queue, self.if_clause() if if_clause is None else if_clause]
        if construct != "serial" and self.chance(0.5):
            two = self.constant(2)
            words.append(f"num_gangs({{{self.constant(3)} : i32}}) num_workers({two} : i32)")
            words.append(f"vector_length({two} : i32)")
        clauses = {}
        if columns != WHOLE or self.chance(0.6):  # or else it is left to acc-implicit-data
            kind = "present" if self.mapped and self.chance(0.6) else "copy"
            clauses["a"] = self.data_clause(kind, self.variables["a"], self.bounds(columns) + queue)
        if sums_by:
            clauses["total"] = self.data_clause("copy", self.variables["total"], queue)
        if construct == "kernels" and queue:  # its implicit copy back would race with the host
            clauses["x"] = self.data_clause("copyin", self.variables["x"], queue)
        if construct != "kernels" and self.chance(0.4):
            clauses["x"] = self.copy_clause("firstprivate", self.variables["x"])
        with self.scope(), self.construct(construct, list(clauses.values()), *words):
            self.declare_all(clauses)
            self.loop_nest(columns, sums_by)

    def declare_all(self, clauses: dict[str, WrittenClause]) -> None:
        for name, clause in clauses.items():
            self.declare(name, clause.value)

    def loop_nest(self, columns: range, sums_by: str) -> None:
        nest = self.random.choice(NESTS)
        columns = self.random.choice([columns, columns, columns[::2], columns[::-1]])
        bounds = [
            [self.constant(number) for number in (span[0], span[-1], span.step)]
            for span in (columns, range(1, ROWS + 1))
        ]
        spaces = [bounds] if len(nest) == 1 else [bounds[:1], bounds[1:]]
        copies = {"total": "reduction"} if sums_by == "reduction" else {}
        if self.chance(0.3):
            copies["t"] = "private"
        self.counters = []
        with ExitStack() as loops:
            for modes, space in zip(nest, spaces, strict=True):
                clauses = {
                    name: self.copy_clause(kind, self.variables[name])
                    for name, kind in copies.items()
                }
                loop = self.acc_loop(modes, list(clauses.values()), *space)
                self.counters += loops.enter_context(loop)
                self.declare_all(clauses)
            self.device_statement("t" in copies)
            if sums_by:
                self.add_to_total(sums_by)

    def device_statement(self, has_private: bool) -> None:
        def change_element() -> None:
            value = self.number()
            if has_private:
                self.store(value, self.variables["t"])
                value = self.load(self.variables["t"])
            address = self.own_element()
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
        total = self.variables["total"]
        value = self.number()
        if by == "reduction":
            self.update(total, "addi", value)
            return
        old = self.value("i32")
        with self.region(f"acc.atomic.update {total} : {REF}"):
            self.add(f"^bb0({old}: i32):")
            self.add(f"acc.yield {self.arith('addi', old, value)} : i32")


def directive_program(seed: int, size: int = 1) -> Module:
    """A program of `size` outer statements. The same seed and size give the same program."""
    writer = DirectiveWriter(seed)
    return writer.module(writer.program(size), f"generated program with directives {size}.{seed}")
