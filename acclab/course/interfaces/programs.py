"""Small functions whose offload region uses a product or a slice that the host made.

Names and numbers are drawn at random, so a model can tell nothing by them.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from ...driver.loading import parse
from ...ir import Module
from ..buggy.programs import CONSTRUCTS

SOURCES = ("constant", "argument", "load", "sum", "convert")  # where an operand can come from
NAMES = "tile area rows columns slice first c1 c2 c4 c8 n m k x y z cst arg0 arg1 size"


class Function:
    """The text of a function, written line by line."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.names = random.sample([*NAMES.split(), *(f"v{n}" for n in range(40))], 60)
        self.arguments: list[str] = []
        self.lines: list[str] = []

    def argument(self, type: str) -> str:
        self.arguments.append(f"%{(name := self.names.pop())}: {type}")
        return f"%{name}"

    def define(self, text: str) -> str:
        self.lines.append(f"%{(name := self.names.pop())} = {text}")
        return f"%{name}"

    def number(self, source: str, type: str) -> str:
        if source == "constant":
            return self.define(f"arith.constant {self.random.choice((1, 2, 3, 8, 999))} : {type}")
        if source == "argument":
            return self.argument(type)
        if source == "load":
            return self.define(f"fir.load {self.argument(f'!fir.ref<{type}>')} : !fir.ref<{type}>")
        if source == "convert":
            return self.define(f"fir.convert {self.argument('i16')} : (i16) -> {type}")
        a, b = (self.number(self.random.choice(SOURCES[:2]), type) for _ in range(2))
        return self.define(f"arith.addi {a}, {b} : {type}")

    def offload(self, line: str) -> None:
        construct = self.random.choice(list(CONSTRUCTS))
        self.lines += [f"{construct} {{", line, CONSTRUCTS[construct], "}"]

    def program(self) -> Module:
        opening = f"func.func @generated({', '.join(self.arguments)}) {{"
        return parse("\n".join([opening, *self.lines, "return", "}"]), "a generated function")


def products() -> Iterator[Module]:
    """One product in each function: of each pair of sources and type, used by the host or not."""
    random = Random(0)
    for sources, type in product(product(SOURCES, repeat=2), ("i32", "i64", "index")):
        for host_uses_it in (False, True) if len(set(sources)) == 1 else (random.random() < 0.5,):
            function = Function(random)
            a, b = (function.number(source, type) for source in sources)
            result = function.define(f"arith.muli {a}, {b} : {type}")
            store = (
                f"fir.store {result} to {function.argument(f'!fir.ref<{type}>')} : !fir.ref<{type}>"
            )
            function.offload(store)
            if host_uses_it:
                function.lines.append(store)
            yield function.program()


def slices() -> Iterator[Module]:
    """One slice in each function: of each rank and source of its numbers, for one region or two."""
    random = Random(0)
    for rank, source, regions in product((1, 2, 3), SOURCES, (1, 2)):
        function = Function(random)
        triples = [function.number(source, "index") for _ in range(3 * rank)]
        types = ", ".join(["index"] * len(triples))
        section = function.define(
            f"fir.slice {', '.join(triples)} : ({types}) -> !fir.slice<{rank}>"
        )
        box = f"!fir.box<!fir.array<{'?x' * rank}f32>>"
        array = function.argument(box)
        for _ in range(regions):
            function.offload(
                f"%box = fir.rebox {array} [{section}] : ({box}, !fir.slice<{rank}>) -> {box}"
            )
        yield function.program()
