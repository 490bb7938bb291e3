"""Small random offload programs, for finding an input on which a pass goes wrong.

Each is correct OpenACC, with no race: device code writes only the array `a`, its private copies, and
scalars that a clause copies back. `@main` returns all that it computed.
"""

import random
from collections.abc import Callable
from itertools import count

from ..driver.loading import parse
from ..ir import Module

REF, ARRAY = "!fir.ref<i32>", "!fir.ref<!fir.array<2xi32>>"
RECIPES = {
    "private": f"""acc.private.recipe @private : {REF} init {{
^bb0(%original: {REF}):
  %copy = fir.alloca i32
  acc.yield %copy : {REF}
}}""",
    "reduction": f"""acc.reduction.recipe @reduction : {REF} reduction_operator <add> init {{
^bb0(%original: {REF}):
  %zero = arith.constant 0 : i32
  %copy = fir.alloca i32
  fir.store %zero to %copy : {REF}
  acc.yield %copy : {REF}
}} combiner {{
^bb0(%original: {REF}, %copy: {REF}):
  %old = fir.load %original : {REF}
  %part = fir.load %copy : {REF}
  %sum = arith.addi %old, %part : i32
  fir.store %sum to %original : {REF}
  acc.yield %original : {REF}
}}""",
}


class Generator:
    def __init__(self, seed: int, size: int) -> None:
        self.random, self.numbers = random.Random(f"{seed} {size}"), count()
        self.lines: list[str] = []
        self.values: list[str] = []  # the integers that may be used here
        self.used: set[str] = set()  # the variables and recipes that the program needs
        self.private: str | None = None  # no source can name the original of a private variable
        for _ in range(size):
            self.random.choice(
                [self.assign, self.assign, self.number, self.host_loop, self.kernel, self.kernel]
            )()

    def text(self) -> str:
        """The statements, between the variables that they need and the return of those."""
        body, self.lines, self.values = self.lines, [], []
        scalars = [name for name in ("%x", "%y") if name in self.used]
        for name in scalars:
            self.lines.append(f'{name} = fir.alloca i32 {{bindc_name = "{name[1:]}"}}')
            self.store(self.constant(), name)
        addresses = []
        if "%a" in self.used:
            self.lines.append('%a = fir.alloca !fir.array<2xi32> {bindc_name = "a"}')
            addresses = [self.element(self.constant(n, "index")) for n in range(2)]
        for address in addresses:
            self.store(self.constant(0), address)
        self.lines += body
        results = [self.load(address) for address in scalars + addresses]
        types = ", ".join(["i32"] * len(results))
        self.lines.append(f"return {', '.join(results)} : {types}" if results else "return")
        recipes = [text for name, text in RECIPES.items() if name in self.used]
        return "\n".join([*recipes, f"func.func @main() -> ({types}) {{", *self.lines, "}"])

    # Values

    def define(self, text: str) -> str:
        self.lines.append(f"{(name := f'%{next(self.numbers)}')} = {text}")
        return name

    def constant(self, number: int | None = None, type: str = "i32") -> str:
        return self.define(
            f"arith.constant {self.random.randint(1, 9) if number is None else number} : {type}"
        )

    def scalar(self) -> str:
        name = self.random.choice(["%x", "%x", "%y"])
        if name == self.private:
            name = "%y" if name == "%x" else "%x"
        self.used.add(name)
        return name

    def element(self, index: str) -> str:
        self.used.add("%a")
        return self.define(f"fir.coordinate_of %a, {index} : ({ARRAY}, index) -> {REF}")

    def load(self, address: str) -> str:
        return self.define(f"fir.load {address} : {REF}")

    def store(self, value: str, address: str) -> None:
        self.lines.append(f"fir.store {value} to {address} : {REF}")

    def number(self) -> str:
        """An integer: one at hand, a constant, a scalar's value read in one of two ways, or a sum."""
        choice = self.random.random()
        if self.values and choice < 0.35:
            return self.random.choice(self.values[-3:])
        if choice < 0.45:
            value = self.constant()
        elif choice < 0.65:
            value = self.load(self.scalar())
        elif choice < 0.87:
            bits = self.define(f"fir.convert {self.scalar()} : ({REF}) -> i64")
            pointer = self.random.choice([REF, "!fir.ptr<i32>"])
            address = self.define(f"fir.convert {bits} : (i64) -> {pointer}")
            value = self.define(f"fir.load {address} : {pointer}")
        else:
            value = self.define(
                f"arith.{self.random.choice(['addi', 'muli', 'subi'])} {self.number()}, {self.number()} : i32"
            )
        self.values.append(value)
        return value

    # Statements

    def assign(self) -> None:
        self.store(self.number(), self.scalar())

    def region(self, header: str, body: Callable[[], object], end: str) -> None:
        self.lines.append(header + " {")
        outer = list(self.values)
        body()
        self.values = outer
        self.lines.append(end)

    def bounds(self) -> tuple[str, str, str]:
        return self.constant(0, "index"), self.constant(1, "index"), f"%i{next(self.numbers)}"

    def host_loop(self) -> None:
        zero, one, i = self.bounds()
        last = self.random.choice([one, one, zero])
        first = self.random.choice([zero, zero, one])  # from one to zero, it never runs
        self.region(f"fir.do_loop {i} = {first} to {last} step {one}", self.assign, "}")

    def kernel(self) -> None:
        def write_element() -> None:
            self.store(
                self.number(), self.element(self.constant(self.random.randint(0, 1), "index"))
            )

        kind = self.random.choice(["plain", "plain", "copy", "private", "reduction"])
        if kind == "plain":
            self.region("acc.serial", write_element, "acc.yield }")
        elif kind == "copy":
            copy = self.define(f"acc.copyin varPtr({(name := self.scalar())} : {REF}) -> {REF}")
            header = f"acc.serial dataOperands({copy} : {REF})"
            self.region(header, lambda: self.store(self.number(), copy), "acc.yield }")
            self.lines.append(f"acc.copyout accPtr({copy} : {REF}) to varPtr({name} : {REF})")
        else:
            self.used.add(kind)
            self.region("acc.parallel", lambda: self.gang_loop(kind), "acc.yield }")

    def gang_loop(self, kind: str) -> None:
        def body() -> None:
            if kind == "private":
                self.private = variable
                self.store(self.number(), own)
                self.private = None
                self.store(self.load(own), self.element(i))
            else:
                self.store(self.define(f"arith.addi {self.load(own)}, {self.number()} : i32"), own)

        zero, one, i = self.bounds()
        variable = self.scalar() if kind == "private" else self.element(zero)
        own = self.define(f"acc.{kind} varPtr({variable} : {REF}) recipe(@{kind}) -> {REF}")
        control = f"control({i} : index) = ({zero} : index) to ({one} : index) step ({one} : index)"
        modes = "inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]"
        self.region(
            f"acc.loop gang {kind}({own} : {REF}) {control}",
            body,
            f"acc.yield }} attributes {{{modes}}}",
        )


def generated_program(seed: int, size: int) -> Module:
    """A program of `size` statements. The same seed and size always give the same program."""
    return read_generated(Generator(seed, size).text(), f"generated program {size}.{seed}")


def read_generated(text: str, name: str) -> Module:
    """Print it and read it again, so that an error's line is a line of the listing that is shown."""
    return parse(repr(parse(text)), name)
