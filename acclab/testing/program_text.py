"""Writes the text of a FIR function line by line, and makes up the names of its values."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from .generated import REF

ROWS, COLUMNS = 3, 5  # a tile of 2 divides neither
MATRIX = f"!fir.ref<!fir.array<{ROWS}x{COLUMNS}xi32>>"


class FunctionText:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.constants: dict[str, str] = {}  # they stand at the top, as in Flang's FIR
        self.numbers = count()

    def add(self, line: str) -> None:
        self.lines.append(line)

    def name(self) -> str:
        return f"%{next(self.numbers)}"

    def define(self, text: str) -> str:
        name = self.name()
        self.add(f"{name} = {text}")
        return name

    @contextmanager
    def region(self, header: str, end: str = "}") -> Iterator[None]:
        self.add(header + " {")
        yield
        self.add(end)

    def constant(self, number: int, type: str = "i32") -> str:
        name = f"%c{number}_{type}"
        self.constants[name] = f"{name} = arith.constant {number} : {type}"
        return name

    def index(self, number: int) -> str:
        return self.constant(number, "index")

    def load(self, address: str) -> str:
        return self.define(f"fir.load {address} : {REF}")

    def store(self, value: str, address: str) -> None:
        self.add(f"fir.store {value} to {address} : {REF}")

    def arith(self, name: str, left: str, right: str) -> str:
        return self.define(f"arith.{name} {left}, {right} : i32")

    def declare(self, address: str, name: str) -> str:
        """The variable `a` is a matrix, and every other an integer."""
        unique = f'{{uniq_name = "_QFE{name}"}}'
        if name == "a":
            types = f"({MATRIX}, !fir.shape<2>) -> {MATRIX}"
            return self.define(f"fir.declare {address}(%shape) {unique} : {types}")
        return self.define(f"fir.declare {address} {unique} : ({REF}) -> {REF}")

    def element(self, matrix: str, row: str, column: str) -> str:
        types = f"({MATRIX}, !fir.shape<2>, i32, i32) -> {REF}"
        return self.define(f"fir.array_coor {matrix}(%shape) {row}, {column} : {types}")

    @contextmanager
    def do_loop(self, first: str, last: str) -> Iterator[str]:
        """Gives the loop's counter, as an i32."""
        counter = self.name()
        with self.region(f"fir.do_loop {counter} = {first} to {last} step {self.index(1)}"):
            yield self.define(f"fir.convert {counter} : (index) -> i32")
