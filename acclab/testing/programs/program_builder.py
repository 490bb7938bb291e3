"""Writes a FIR function with OpenACC, line by line.

A value is its name, such as `%3`. The builder makes up the names and remembers each one's type, so
a caller seldom spells either.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from random import Random
from typing import NamedTuple

from ...driver.loading import parse
from ...ir import Module
from .recipe_text import recipe_text

REF = "!fir.ref<i32>"
PAIR = "!fir.array<2xi32>"
ANY_DEVICE = "[#acc.device_type<none>]"
CONSTRUCTS = ("serial", "parallel", "kernels")
# The entry op and the exit op of each data clause.
DATA_OPS = {
    "copy": ("copyin", "copyout"),
    "present": ("present", "delete"),
    "copyin": ("copyin", "delete"),
    "copyout": ("getdeviceptr", "copyout"),
    "update_self": ("getdeviceptr", "update_host"),
    "update_device": ("update_device", ""),
}


class WrittenClause(NamedTuple):
    """A clause whose entry op is written. Its exit op, if any, comes after the directive."""

    keyword: str
    value: str
    exit: str = ""


def pointee(type: str) -> str:
    return type.partition("<")[2].removesuffix(">")


class ProgramBuilder:
    def __init__(self, seed: int | str = 0) -> None:
        self.random = Random(seed)
        self.names: Iterator[str] = map(str, count())
        self.types: dict[str, str] = {}
        self.variable_names: dict[str, str] = {}  # the Fortran name at an address
        self.definitions: dict[str, str] = {}  # by symbol; only those that are used are kept
        self.arguments: list[str] = []
        self.constants: dict[str, str] = {}
        self.lines: list[str] = []

    def function(self, symbol: str, results: Sequence[str] = ()) -> str:
        signature = f"{symbol}({', '.join(self.arguments)}) -> ({self.types_of(results)})"
        body = [*self.constants.values(), *self.lines, f"return {self.typed(results)}"]
        return "\n".join([f"func.func {signature} {{", *body, "}"])

    def module(
        self, results: Sequence[str] = (), title: str = "a generated program", symbol: str = "@main"
    ) -> Module:
        """The program whose function is what was written, and returns `results`."""
        text = self.function(symbol, results)
        for name, definition in reversed(self.definitions.items()):
            if re.search(rf"{name}\b", text):
                text = f"{definition}\n{text}"
        # Print it and read it again, so that an error's line is a line of the listing.
        return parse(repr(parse(text)), title)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    # Values

    def add(self, text: str) -> None:
        self.lines.append(text)

    def value(self, type: str, name: str = "") -> str:
        name = name or f"%{next(self.names)}"
        self.types[name] = type
        return name

    def define(self, text: str, type: str, name: str = "") -> str:
        result = self.value(type, name)
        self.add(f"{result} = {text}")
        return result

    def argument(self, type: str) -> str:
        name = self.value(type)
        self.arguments.append(f"{name}: {type}")
        return name

    def types_of(self, values: Sequence[str]) -> str:
        return ", ".join(self.types[value] for value in values)

    def typed(self, values: Sequence[str]) -> str:
        if not values:
            return ""
        return f"{', '.join(values)} : {self.types_of(values)}"

    def op(self, text: str, operands: Sequence[str], type: str) -> str:
        """An op that ends in a function type. Each `{}` in its text is the next operand."""
        text = text.replace("{}", "%s") % tuple(operands)
        return self.define(f"{text} : ({self.types_of(operands)}) -> {type}", type)

    def constant(self, number: float, type: str = "i32") -> str:
        """It stands once, at the top of the function, as in Flang's FIR."""
        name = self.value(type, f"%c{number}_{type}".removesuffix("_index"))
        self.constants[name] = f"{name} = arith.constant {number} : {type}"
        return name

    def index(self, number: int) -> str:
        return self.constant(number, "index")

    def constant_here(self, number: int, type: str = "i32") -> str:
        return self.define(f"arith.constant {number} : {type}", type)

    def arith(self, name: str, left: str, right: str) -> str:
        type = self.types[left]
        return self.define(f"arith.{name} {left}, {right} : {type}", type)

    def convert(self, value: str, type: str) -> str:
        return self.op("fir.convert {}", [value], type)

    def slice(self, triples: Sequence[str]) -> str:
        type = f"!fir.slice<{len(triples) // 3}>"
        return self.op("fir.slice " + ", ".join("{}" for _ in triples), triples, type)

    # Variables and arrays

    def variable(self, type: str, name: str = "") -> str:
        if not name:
            return self.define(f"fir.alloca {type}", f"!fir.ref<{type}>")
        text = f'fir.alloca {type} {{bindc_name = "{name}"}}'
        self.variable_names[f"%{name}"] = name
        return self.define(text, f"!fir.ref<{type}>", f"%{name}")

    def load(self, address: str) -> str:
        type = self.types[address]
        return self.define(f"fir.load {address} : {type}", pointee(type))

    def store(self, value: str, address: str) -> None:
        self.add(f"fir.store {value} to {self.typed([address])}")

    def update(self, address: str, operation: str, value: str) -> None:
        self.store(self.arith(operation, self.load(address), value), address)

    def element(self, array: str, *indices: str) -> str:
        """The address of an integer in an array. The indices count from zero."""
        return self.op("fir.coordinate_of {}" + ", {}" * len(indices), [array, *indices], REF)

    # Regions

    @contextmanager
    def region(self, header: str, end: str = "}") -> Iterator[None]:
        self.add(header + " {")
        yield
        self.add(end)

    @contextmanager
    def do_loop(self, first: str, last: str, step: str) -> Iterator[str]:
        counter = self.value("index")
        with self.region(f"fir.do_loop {counter} = {first} to {last} step {step}"):
            yield counter

    # OpenACC

    def clause_name(self, variable: str) -> list[str]:
        if variable not in self.variable_names:
            return []
        return [f'name = "{self.variable_names[variable]}"']

    def data_clause(
        self, kind: str, variable: str, operands: str = "", structured: bool = True
    ) -> WrittenClause:
        """`operands` are the bounds and the queue, which the entry and exit ops share."""
        entry, exit = DATA_OPS[kind]
        type = self.types[variable]
        host = f"varPtr({variable} : {type})"
        fields = [f"dataClause = #acc<data_clause acc_{kind}>", *self.clause_name(variable)]
        attributes = f"{{{', '.join(fields)}, structured = {str(structured).lower()}}}"
        value = self.define(f"acc.{entry} {host} {operands} -> {type} {attributes}", type)
        if not exit or (exit == "delete" and not structured):
            return WrittenClause("dataOperands", value)
        if exit != "delete":
            operands += f" to {host}"
        exit = f"acc.{exit} accPtr({value} : {type}) {operands} {attributes}"
        return WrittenClause("dataOperands", value, exit)

    def copy_clause(
        self, kind: str, variable: str, operator: str = "add", recipe: str = ""
    ) -> WrittenClause:
        """A `private`, `firstprivate` or `reduction`. Its recipe is written, unless one is named."""
        type = self.types[variable]
        if not recipe:
            label = operator if kind == "reduction" else kind
            recipe = "@" + "_".join([label, *re.findall(r"\w+", pointee(type))])
            self.definitions[recipe] = recipe_text(kind, recipe, pointee(type), operator)
        keyword = "var" if type.startswith("!fir.box") else "varPtr"
        text = f"acc.{kind} {keyword}({variable} : {type}) recipe({recipe}) -> {type}"
        attributes = "".join(f" {{{name}}}" for name in self.clause_name(variable))
        return WrittenClause(kind, self.define(text + attributes, type))

    def directive(self, name: str, clauses: Sequence[WrittenClause], *words: str) -> str:
        groups: dict[str, list[str]] = {}
        for clause in clauses:
            groups.setdefault(clause.keyword, []).append(clause.value)
        listed = [f"{keyword}({self.typed(values)})" for keyword, values in groups.items()]
        return " ".join([f"acc.{name}", *words, *listed])

    @contextmanager
    def construct(
        self, name: str, clauses: Sequence[WrittenClause] = (), *words: str
    ) -> Iterator[None]:
        """A compute construct or a data region, and then the exit ops of its clauses."""
        end = "acc.terminator }" if name in ("kernels", "data") else "acc.yield }"
        with self.region(self.directive(name, clauses, *words), end):
            yield
        self.lines += [clause.exit for clause in clauses]

    @contextmanager
    def acc_loop(
        self, modes: str, clauses: Sequence[WrittenClause], *bounds: Sequence[str]
    ) -> Iterator[list[str]]:
        """`modes` is such as "gang vector tile". A counter's bounds are its first, last and step."""
        words = [word for word in modes.split() if word in ("gang", "worker", "vector")]
        if "tile" in modes:
            words.append(f"tile({{{', '.join(self.typed([self.constant(2)]) for _ in bounds)}}})")
        counters = [self.value(self.types[first]) for first, _, _ in bounds]
        firsts, lasts, steps = map(self.typed, zip(*bounds, strict=True))
        control = ", ".join(self.typed([counter]) for counter in counters)
        header = self.directive("loop", clauses, *words)
        header += f" control({control}) = ({firsts}) to ({lasts}) step ({steps})"
        attributes = f"inclusiveUpperbound = array<i1: {', '.join('true' for _ in bounds)}>"
        attributes += f", {'seq' if 'seq' in modes else 'independent'} = {ANY_DEVICE}"
        if "collapse" in modes:
            attributes += f", collapse = [{len(bounds)}], collapseDeviceType = {ANY_DEVICE}"
        with self.region(header, f"acc.yield }} attributes {{{attributes}}}"):
            yield counters
