"""Generated nests of `acc.loop`, on which a model of OperationMoveOpInterface is tried.

Their ops take private and shared values in every position, and no name tells the two apart.
"""

import re
from functools import cache

from ...ir import Module
from ...testing.programs.program_builder import ProgramBuilder, pointee

SCALAR = "!fir.ref<f32>"
ARRAY = "!fir.ref<!fir.array<2xf32>>"
BOX = "!fir.box<f32>"
PRIVATES = [("private", SCALAR), ("private", ARRAY), ("private", BOX)]
OTHER_CLAUSES = [("firstprivate", SCALAR), ("reduction", SCALAR)]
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
YIELD = f"fir.result ${SCALAR}$ : {SCALAR}"
IF = f"fir.if %yes -> ({SCALAR}) {{\n{YIELD}\n}} else {{\n{YIELD}\n}}"
# Unlike `fir.if`, it can take a private value as an operand of its own.
DO_LOOP = f"""fir.do_loop %turn = %c0 to %c1 step %c1 iter_args(%carried = ${SCALAR}$) -> ({SCALAR}) {{
fir.result %carried : {SCALAR}
}}"""
OPS_WITH_REGIONS = [
    (IF, SCALAR),
    (IF.replace(YIELD, f"%deep = {IF}\nfir.result %deep : {SCALAR}", 1), SCALAR),
    (DO_LOOP, SCALAR),
]
BOX_RECIPE = f"""acc.private.recipe @box : {BOX} init {{
^bb0(%original: {BOX}):
  %memory = fir.alloca f32
  %copy = fir.embox %memory : ({SCALAR}) -> {BOX}
  acc.yield %copy : {BOX}
}}"""
SHARED_VALUES = """%yes = arith.constant true
%no = arith.constant false
%half = arith.constant 0.5 : f32
%shape = fir.shape %c2 : (index) -> !fir.shape<1>"""


@cache
def private_loops(full: bool = False) -> list[Module]:
    """Loops with a `private` clause. If `full`, with the other two, and ops with regions."""
    return [NestWriter(seed, full).program(seed) for seed in range(14)]


class NestWriter(ProgramBuilder):
    def __init__(self, seed: int, full: bool) -> None:
        super().__init__(seed)
        self.definitions["@box"] = BOX_RECIPE
        self.clauses = PRIVATES + OTHER_CLAUSES if full else PRIVATES
        self.ops = OPS + OPS_WITH_REGIONS if full else OPS

    def program(self, seed: int) -> Module:
        with self.construct("serial"):
            self.add(SHARED_VALUES)
            shared = [self.new_variable(type) for type in (SCALAR, SCALAR, ARRAY, BOX)]
            self.loop(shared, copies=(seed + 2) % 7, depth=1 + seed // 7)
        return self.module(title="a generated loop")

    def new_variable(self, type: str) -> str:
        address = self.variable(pointee(type))
        if type != ARRAY:
            self.store("%half", address)
        if type == BOX:
            return self.op("fir.embox {}", [address], BOX)
        return address

    def loop(self, outer: list[str], copies: int, depth: int) -> None:
        clauses = [
            self.copy_clause(kind, self.new_variable(type), recipe="@box" if type == BOX else "")
            for kind, type in self.random.choices(self.clauses, k=copies)
        ]
        with self.acc_loop("seq", clauses, (self.index(0), self.index(2), self.index(1))):
            visible = outer + [clause.value for clause in clauses]
            made = [self.pure_op(text, type, visible) for text, type in self.ops * 2]
            for text, type in self.ops:  # some ops can leave only after another has
                self.pure_op(text, type, visible + made)
            if depth > 1:
                self.constant_here(7, "i64")
                self.loop(visible, self.random.randrange(3), depth - 1)

    def pure_op(self, text: str, type: str, visible: list[str]) -> str:
        def choose(wanted: re.Match[str]) -> str:
            return self.random.choice([name for name in visible if self.types[name] == wanted[1]])

        result = self.define(re.sub(r"\$(.*?)\$", choose, text), type)
        if type == SCALAR:
            self.store("%half", result)
        return result
