"""Small random offload programs, for finding an input on which a pass goes wrong.

Each is correct OpenACC, with no race: device code writes only the array `a`, its private copies, and
scalars that a clause copies back. `@main` returns all that it computed.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from ...ir import Module
from .program_builder import PAIR, REF, ProgramBuilder


class ScalarWriter(ProgramBuilder):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.numbers: list[str] = []  # the integers that may be used here
        self.private = ""  # no source can name the original of a private variable

    def program(self, size: int) -> list[str]:
        """Write the statements, and then put before them the variables that they turned out to use."""
        statements = [self.assign] * 2 + [self.number, self.host_loop] + [self.kernel] * 2
        for _ in range(size):
            self.random.choice(statements)()
        body = self.lines
        self.lines = []
        addresses = []
        for name in ("x", "y"):
            if f"%{name}" in self.types:
                addresses.append(self.variable("i32", name))
                self.store(self.small_constant(), addresses[-1])
        if "%a" in self.types:
            self.variable(PAIR, "a")
            elements = [self.element_of_a(self.constant_here(n, "index")) for n in range(2)]
            for element in elements:
                self.store(self.constant_here(0), element)
            addresses += elements
        self.lines += body
        return [self.load(address) for address in addresses]

    @contextmanager
    def region(self, header: str, end: str = "}") -> Iterator[None]:
        outer = list(self.numbers)
        with super().region(header, end):
            yield
        self.numbers = outer

    # Values

    def small_constant(self) -> str:
        return self.constant_here(self.random.randint(1, 9))

    def scalar(self) -> str:
        name = self.random.choice(["%x", "%x", "%y"])
        if name == self.private:
            name = "%y" if name == "%x" else "%x"
        return self.value(REF, name)

    def element_of_a(self, index: str) -> str:
        return self.element(self.value(f"!fir.ref<{PAIR}>", "%a"), index)

    def number(self) -> str:
        """An integer: one at hand, a constant, a scalar's value read in one of two ways, or a sum."""
        choice = self.random.random()
        if self.numbers and choice < 0.35:
            return self.random.choice(self.numbers[-3:])
        if choice < 0.45:
            value = self.small_constant()
        elif choice < 0.65:
            value = self.load(self.scalar())
        elif choice < 0.87:
            bits = self.convert(self.scalar(), "i64")
            value = self.load(self.convert(bits, self.random.choice([REF, "!fir.ptr<i32>"])))
        else:
            operation = self.random.choice(["addi", "muli", "subi"])
            value = self.arith(operation, self.number(), self.number())
        self.numbers.append(value)
        return value

    # Statements

    def assign(self) -> None:
        self.store(self.number(), self.scalar())

    def host_loop(self) -> None:
        zero = self.constant_here(0, "index")
        one = self.constant_here(1, "index")
        last = self.random.choice([one, one, zero])
        first = self.random.choice([zero, zero, one])  # from one to zero, it never runs
        with self.do_loop(first, last, one):
            self.assign()

    def kernel(self) -> None:
        kind = self.random.choice(["plain", "plain", "copy", "private", "reduction"])
        if kind == "plain":
            with self.construct("serial"):
                value = self.number()
                position = self.constant_here(self.random.randint(0, 1), "index")
                self.store(value, self.element_of_a(position))
        elif kind == "copy":
            copy = self.data_clause("copy", self.scalar())
            with self.construct("serial", [copy]):
                self.store(self.number(), copy.value)
        else:
            with self.construct("parallel"):
                self.gang_loop(kind)

    def gang_loop(self, kind: str) -> None:
        zero = self.constant_here(0, "index")
        one = self.constant_here(1, "index")
        variable = self.scalar() if kind == "private" else self.element_of_a(zero)
        copy = self.copy_clause(kind, variable)
        with self.acc_loop("gang", [copy], (zero, one, one)) as [counter]:
            if kind == "private":
                self.private = variable
                self.store(self.number(), copy.value)
                self.private = ""
                self.store(self.load(copy.value), self.element_of_a(counter))
            else:
                self.store(self.arith("addi", self.load(copy.value), self.number()), copy.value)


def generated_program(seed: int, size: int) -> Module:
    """A program of `size` statements. The same seed and size always give the same program."""
    writer = ScalarWriter(f"{seed} {size}")
    return writer.module(writer.program(size), f"generated program {size}.{seed}")
