"""Small programs for lesson 8: for each fault, others of the kind that its report shows.

Each has a variable of its own for every clause, and `@main` returns all that it computed.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import product

from ...ir import Module
from ...testing.programs.program_builder import CONSTRUCTS, PAIR, REF, ProgramBuilder, WrittenClause
from ...testing.programs.recipe_text import OPERATORS

# What can carry a clause: a construct, or a loop of so many trips inside one.
Carrier = tuple[str, int | None]
CARRIERS: list[Carrier] = [
    ("serial", None),
    ("parallel", None),
    ("parallel", 3),
    ("kernels", 1),
    ("parallel", 0),
]


@contextmanager
def carrying(
    builder: ProgramBuilder,
    carrier: Carrier,
    write_clause: Callable[[str], WrittenClause],
    variables: list[str],
) -> Iterator[list[str]]:
    """Put a clause for each variable on the carrier, and give their copies to its body."""
    construct, trips = carrier
    if trips is None:
        clauses = [write_clause(variable) for variable in variables]
        with builder.construct(construct, clauses):
            yield [clause.value for clause in clauses]
        return
    with builder.construct(construct):
        clauses = [write_clause(variable) for variable in variables]
        bounds = (builder.index(1), builder.index(trips), builder.index(1))
        with builder.acc_loop("gang", clauses, bounds):
            yield [clause.value for clause in clauses]


# Private clauses

HEAP_RECIPE = """
acc.private.recipe @on_heap : !fir.ref<!fir.array<2xi32>> init {
^bb0(%original: !fir.ref<!fir.array<2xi32>>):
  %memory = fir.allocmem !fir.array<2xi32>
  %copy = fir.convert %memory : (!fir.heap<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>>
  acc.yield %copy : !fir.ref<!fir.array<2xi32>>
} destroy {
^bb0(%original: !fir.ref<!fir.array<2xi32>>, %copy: !fir.ref<!fir.array<2xi32>>):
  %memory = fir.convert %copy : (!fir.ref<!fir.array<2xi32>>) -> !fir.heap<!fir.array<2xi32>>
  fir.freemem %memory : !fir.heap<!fir.array<2xi32>>
  acc.terminator
}"""


def privates(recipes: dict[str, str], carrier: Carrier) -> Module:
    builder = ProgramBuilder()
    builder.definitions["@on_heap"] = HEAP_RECIPE
    arrays = {builder.variable(PAIR, name): recipe for name, recipe in recipes.items()}
    firsts = [builder.element(array, builder.index(0)) for array in arrays]
    for first in firsts:
        builder.store(builder.constant(1), first)

    def private(array: str) -> WrittenClause:
        return builder.copy_clause("private", array, recipe=arrays[array])

    with carrying(builder, carrier, private, list(arrays)) as copies:
        for copy in copies:
            builder.store(builder.constant(2), builder.element(copy, builder.index(0)))
    return builder.module([builder.load(first) for first in firsts])


def with_privates() -> Iterator[Module]:
    """The body writes to its copies up to its last op, and the host then reads the originals."""
    # With no recipe named, the copy is on the stack.
    for recipes in ({"a": "@on_heap"}, {"a": ""}, {"a": "@on_heap", "b": "", "c": "@on_heap"}):
        for carrier in CARRIERS:
            yield privates(recipes, carrier)


# Reductions

TYPES = {"add": "i32", "mul": "f32", "max": "i64"}
BODIES = ("update", "assign", "assign, then update", "through a view", "in a call", "leave alone")


def number(builder: ProgramBuilder, value: int, type: str) -> str:
    return builder.constant(float(value) if type == "f32" else value, type)


def reduction_body(builder: ProgramBuilder, form: str, operator: str, copy: str) -> None:
    type = TYPES[operator]
    term = number(builder, 12, type)
    if "assign" in form:
        builder.store(term, copy)
    if "update" in form:
        combine, _ = OPERATORS[operator, type]
        builder.update(copy, combine, term)
    if form == "through a view":
        builder.store(term, builder.convert(copy, f"!fir.ptr<{type}>"))
    if form == "in a call":
        setter = ProgramBuilder()
        address = setter.argument(builder.types[copy])
        setter.store(setter.argument(type), address)
        builder.definitions[f"@set_{type}"] = setter.function(f"@set_{type}")
        builder.add(f"fir.call @set_{type}({copy}, {term}) : (!fir.ref<{type}>, {type}) -> ()")


def reductions(operators: list[str], form: str, carrier: Carrier) -> Module:
    builder = ProgramBuilder()
    totals = {builder.variable(TYPES[operator], operator): operator for operator in operators}
    for total, operator in totals.items():
        builder.store(number(builder, 30, TYPES[operator]), total)

    def reduction(total: str) -> WrittenClause:
        return builder.copy_clause("reduction", total, totals[total])

    with (
        builder.construct("data", [builder.data_clause("copy", total) for total in totals]),
        carrying(builder, carrier, reduction, list(totals)) as copies,
    ):
        for operator, copy in zip(operators, copies, strict=True):
            reduction_body(builder, form, operator, copy)
    return builder.module([builder.load(total) for total in totals])


def with_reductions() -> Iterator[Module]:
    """Each form of body with a sum, and the two commonest with a clause for each operator."""
    for form, carrier in product(BODIES, CARRIERS):
        yield reductions(["add"], form, carrier)
    for form, carrier in product(BODIES[:2], CARRIERS):
        yield reductions(list(TYPES), form, carrier)


# Regions in loops

WHOLE = "!fir.ref<!fir.array<3xi32>>"
OPEN = "!fir.ref<!fir.array<?xi32>>"
BOX = "!fir.box<!fir.array<3xi32>>"
# Ways to compute `%at`, the address of a(2).
ADDRESSES = [
    f"%at = fir.array_coor %a(%shape) %c2 : ({WHOLE}, !fir.shape<1>, index) -> {REF}",
    f"%at = fir.coordinate_of %a, %c1 : ({WHOLE}, index) -> {REF}",
    f"""%bits = fir.convert %a : ({WHOLE}) -> i64
    %four = arith.constant 4 : i64
    %further = arith.addi %bits, %four : i64
    %at = fir.convert %further : (i64) -> {REF}""",
    f"%at = fir.array_coor %box %c2 : ({BOX}, index) -> {REF}",
    f"""%view = fir.embox %a(%shape) : ({WHOLE}, !fir.shape<1>) -> {BOX}
    %at = fir.array_coor %view %c2 : ({BOX}, index) -> {REF}""",
    f"""%yes = arith.constant true
    %chosen = arith.select %yes, %a, %b : {WHOLE}
    %at = fir.coordinate_of %chosen, %c1 : ({WHOLE}, index) -> {REF}
    %direct = fir.coordinate_of %a, %c0 : ({WHOLE}, index) -> {REF}
    fir.store %n to %direct : {REF}""",
]
ARRAYS = f"""
%n = arith.constant 7 : i32
%shape = fir.shape %c3 : (index) -> !fir.shape<1>
%a = fir.alloca !fir.array<3xi32> {{bindc_name = "a"}}
%b = fir.alloca !fir.array<3xi32> {{bindc_name = "b"}}
%box = fir.embox %a(%shape) : ({WHOLE}, !fir.shape<1>) -> {BOX}
%first = fir.coordinate_of %a, %c0 : ({WHOLE}, index) -> {REF}
%last = fir.array_coor %a(%shape) %c3 : ({WHOLE}, !fir.shape<1>, index) -> {REF}
fir.store %n to %first : {REF}
fir.store %n to %last : {REF}"""
ADD_TO_NEXT = f"""
func.func @add_to_next(%x: {OPEN}, %n: i32) {{
  %c1 = arith.constant 1 : index
  %next = fir.coordinate_of %x, %c1 : ({OPEN}, index) -> {REF}
  %old = fir.load %next : {REF}
  %sum = arith.addi %old, %n : i32
  fir.store %sum to %next : {REF}
  return
}}"""
CALL = f"""%x = fir.convert %at : ({REF}) -> {OPEN}
fir.call @add_to_next(%x, %n) : ({OPEN}, i32) -> ()"""


def on_arrays(body: str, construct: str = "", trips: int | None = 2, host: str = "") -> Module:
    """After the `host` code, the body runs in a construct, if one is named, in a loop of `trips`."""
    builder = ProgramBuilder()
    builder.definitions["@add_to_next"] = ADD_TO_NEXT
    indices = [builder.index(number) for number in range(4)]
    builder.add(f"{ARRAYS}\n{host}")
    with ExitStack() as regions:
        if trips is not None:
            regions.enter_context(builder.do_loop(indices[1], indices[trips], indices[1]))
        if construct:
            regions.enter_context(builder.construct(construct))
        builder.add(body)
    return builder.module([builder.load(builder.value(REF, name)) for name in ("%first", "%last")])


def with_addresses() -> Iterator[Module]:
    """As in report 3, with each construct and each way to compute the address."""
    for name, address in product(CONSTRUCTS, ADDRESSES):
        yield on_arrays(f"{address}\n{CALL}", name)
    for name in CONSTRUCTS:
        nested = f"fir.do_loop %inner = %c1 to %c2 step %c1 {{\n{ADDRESSES[0]}\n{CALL}\n}}"
        yield on_arrays(nested, name)
    # These are about what must stay in any loop: a load, and a division that never runs.
    count = "%old = fir.load %last : !fir.ref<i32>\n%sum = arith.addi %old, %n : i32"
    yield on_arrays(f"{count}\nfir.store %sum to %last : {REF}")
    divide = "%zero = arith.subi %n, %n : i32\n%ratio = arith.divsi %n, %zero : i32"
    yield on_arrays(f"{divide}\nfir.store %ratio to %last : {REF}", trips=0)


def with_invariants() -> Iterator[Module]:
    """Each op whose result is called `%invariant...` can leave its loop, and does no harm."""
    numbers = f"""%invariant_product = arith.muli %n, %n : i32
    %invariant_real = fir.convert %invariant_product : (i32) -> f32
    %invariant_sum = arith.addf %invariant_real, %invariant_real : f32
    %invariant_whole = fir.convert %invariant_sum : (f32) -> i32
    %invariant_test = arith.cmpi slt, %n, %invariant_whole : i32
    %invariant_choice = arith.select %invariant_test, %invariant_whole, %n : i32
    {ADDRESSES[0]}
    {CALL.replace("%n)", "%invariant_choice)")}"""
    for name in CONSTRUCTS:
        yield on_arrays(numbers, name)
    for address in ADDRESSES:
        yield on_arrays(f"{address}\n{CALL}".replace("%at", "%invariant_address"))


def with_loaded_values() -> Iterator[Module]:
    """The region uses a value that the host loaded from a variable, and has overwritten since."""
    host = """%old = fir.load %last : !fir.ref<i32>
    %twice = arith.addi %old, %old : i32
    fir.store %twice to %last : !fir.ref<i32>"""
    for name in CONSTRUCTS:
        body = f"{ADDRESSES[1]}\n{CALL.replace('%n)', '%old)')}"
        yield on_arrays(body, name, trips=None, host=host)


# Slices


def set_second(builder: ProgramBuilder, box: str, triples: list[int | None], value: int) -> None:
    """Store to the second element of a row or a column. A single index has no end and no step."""
    undefined = builder.define("fir.undefined index", "index")
    section = builder.slice([builder.index(index) if index else undefined for index in triples])
    part = builder.op("fir.rebox {} [{}]", [box, section], "!fir.box<!fir.array<?xi32>>")
    address = builder.op("fir.array_coor {} {}", [part, builder.index(2)], REF)
    builder.store(builder.constant_here(value), address)


def with_slices() -> Iterator[Module]:
    """As in report 4, with a row or a column, on the host and then in two constructs."""
    for name in CONSTRUCTS:
        builder = ProgramBuilder()
        table = builder.variable("!fir.array<2x2xi32>", "table")
        shape = builder.op("fir.shape {}, {}", [builder.index(2)] * 2, "!fir.shape<2>")
        box = builder.op("fir.embox {}({})", [table, shape], "!fir.box<!fir.array<2x2xi32>>")
        results = [builder.element(table, builder.index(row), builder.index(1)) for row in (1, 0)]
        set_second(builder, box, [1, 2, 1, 1, None, None], 5)
        with builder.construct(name):
            set_second(builder, box, [1, 2, 1, 2, None, None], 6)
        with builder.construct(name):
            set_second(builder, box, [1, None, None, 1, 2, 1], 7)
        yield builder.module([builder.load(address) for address in results])
