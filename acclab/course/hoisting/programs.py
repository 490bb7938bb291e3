"""Generated nests of `acc.loop`, on which a model of OperationMoveOpInterface is tried.

Their ops take private and shared values in every position, and no name tells the two apart.
"""

import re
from functools import cache
from itertools import count
from random import Random

from ...driver.loading import parse
from ...ir import Module

SCALAR, ARRAY, BOX = "!fir.ref<f32>", "!fir.ref<!fir.array<2xf32>>", "!fir.box<f32>"
RECIPES = {
    ("private", SCALAR): "@scalar",
    ("private", ARRAY): "@array",
    ("private", BOX): "@box",
    ("firstprivate", SCALAR): "@first",
    ("reduction", SCALAR): "@sum",
}
# A pure op, and the type of its result. `$TYPE$` stands for any value of that type.
OPS = [
    (f"arith.select %yes, ${SCALAR}$, ${SCALAR}$ : {SCALAR}", SCALAR),
    (f"arith.select %no, ${SCALAR}$, ${SCALAR}$ : {SCALAR}", SCALAR),
    (f"fir.coordinate_of ${ARRAY}$, %c0 : ({ARRAY}, index) -> {SCALAR}", SCALAR),
    (f"fir.array_coor ${ARRAY}$(%shape) %c1 : ({ARRAY}, !fir.shape<1>, index) -> {SCALAR}", SCALAR),
    (f"fir.box_addr ${BOX}$ : ({BOX}) -> {SCALAR}", SCALAR),
    (f"fir.convert ${ARRAY}$ : ({ARRAY}) -> {SCALAR}", SCALAR),
    (f"fir.convert ${SCALAR}$ : ({SCALAR}) -> i64", "i64"),
    (f"fir.embox ${SCALAR}$ : ({SCALAR}) -> {BOX}", BOX),
    ("arith.addf %half, %half : f32", "f32"),
]
CONSTANT = "arith.constant 7 : i64"
YIELD = f"fir.result ${SCALAR}$ : {SCALAR}"
IF = f"fir.if %yes -> ({SCALAR}) {{\n{YIELD}\n}} else {{\n{YIELD}\n}}"
OPS_WITH_REGIONS = [
    (IF, SCALAR),
    (IF.replace(YIELD, f"%deep = {IF}\nfir.result %deep : {SCALAR}", 1), SCALAR),
]
NEW_SCALAR = f"""init {{
^bb0(%original: {SCALAR}):
  %zero = arith.constant 0.0 : f32
  %copy = fir.alloca f32
  fir.store %zero to %copy : {SCALAR}
  acc.yield %copy : {SCALAR}
}}"""
PROGRAM = f"""
acc.private.recipe @scalar : {SCALAR} {NEW_SCALAR}
acc.private.recipe @array : {ARRAY} init {{
^bb0(%original: {ARRAY}):
  %copy = fir.alloca !fir.array<2xf32>
  acc.yield %copy : {ARRAY}
}}
acc.private.recipe @box : {BOX} init {{
^bb0(%original: {BOX}):
  %memory = fir.alloca f32
  %copy = fir.embox %memory : ({SCALAR}) -> {BOX}
  acc.yield %copy : {BOX}
}}
acc.firstprivate.recipe @first : {SCALAR} {NEW_SCALAR} copy {{
^bb0(%original: {SCALAR}, %copy: {SCALAR}):
  %value = fir.load %original : {SCALAR}
  fir.store %value to %copy : {SCALAR}
  acc.terminator
}}
acc.reduction.recipe @sum : {SCALAR} reduction_operator <add> {NEW_SCALAR} combiner {{
^bb0(%total: {SCALAR}, %part: {SCALAR}):
  %a = fir.load %total : {SCALAR}
  %b = fir.load %part : {SCALAR}
  %sum = arith.addf %a, %b : f32
  fir.store %sum to %total : {SCALAR}
  acc.yield %total : {SCALAR}
}}
func.func @main() {{
  acc.serial {{
    %yes = arith.constant true
    %no = arith.constant false
    %half = arith.constant 0.5 : f32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %shape = fir.shape %c2 : (index) -> !fir.shape<1>
    BODY
    acc.yield
  }}
  return
}}
"""
Values = list[tuple[str, str]]  # names, with their types


@cache
def private_loops(full: bool = False) -> list[Module]:
    """Loops with a `private` clause. If `full`, with the other two clauses and `fir.if` too."""
    return [parse(NestWriter(seed, full).program(), "a generated loop") for seed in range(14)]


class NestWriter:
    def __init__(self, seed: int, full: bool) -> None:
        self.seed, self.random, self.numbers = seed, Random(seed), count()
        self.recipes = [key for key in RECIPES if full or key[0] == "private"]
        self.ops = OPS + OPS_WITH_REGIONS if full else OPS
        self.lines: list[str] = []

    def program(self) -> str:
        shared = [(self.variable(type), type) for type in (SCALAR, SCALAR, ARRAY, BOX)]
        self.loop(shared, copies=(self.seed + 2) % 7, depth=1 if self.seed < 7 else 2)
        return PROGRAM.replace("BODY", "\n".join(self.lines))

    def define(self, op: str) -> str:
        name = f"%{next(self.numbers)}"
        self.lines.append(f"{name} = {op}")
        return name

    def variable(self, type: str) -> str:
        if type == ARRAY:
            return self.define("fir.alloca !fir.array<2xf32>")
        name = self.define("fir.alloca f32")
        self.lines.append(f"fir.store %half to {name} : {SCALAR}")
        return self.define(f"fir.embox {name} : ({SCALAR}) -> {BOX}") if type == BOX else name

    def loop(self, outer: Values, copies: int, depth: int) -> None:
        clauses: dict[str, Values] = {"private": [], "firstprivate": [], "reduction": []}
        for clause, type in self.random.choices(self.recipes, k=copies):
            variable = f"{'var' if type == BOX else 'varPtr'}({self.variable(type)} : {type})"
            name = self.define(f"acc.{clause} {variable} recipe({RECIPES[clause, type]}) -> {type}")
            clauses[clause].append((name, type))
        listed = " ".join(
            f"{clause}({', '.join(n for n, _ in values)} : {', '.join(t for _, t in values)})"
            for clause, values in clauses.items()
            if values
        )
        bounds = "(%c0 : index) to (%c2 : index) step (%c1 : index)"
        self.lines.append(f"acc.loop {listed} control(%i{depth} : index) = {bounds} {{")
        visible = outer + [each for values in clauses.values() for each in values]
        made = [self.pure_op(*each, visible) for each in self.ops * 2]
        for each in self.ops:  # some ops can leave only after another has
            self.pure_op(*each, visible + made)
        if depth > 1:
            self.define(CONSTANT)
            self.loop(visible, self.random.randrange(3), depth - 1)
        self.lines.append("acc.yield\n} attributes {seq = [#acc.device_type<none>]}")

    def pure_op(self, text: str, result: str, visible: Values) -> tuple[str, str]:
        def choose(wanted: re.Match[str]) -> str:
            return self.random.choice([name for name, type in visible if type == wanted[1]])

        name = self.define(re.sub(r"\$(.*?)\$", choose, text))
        if result == SCALAR:
            self.lines.append(f"fir.store %half to {name} : {SCALAR}")
        return name, result
