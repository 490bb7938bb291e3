"""Small programs that go wrong if an op crosses a construct's border, or fails to.

The ops compute addresses, slices, and values that hold only for a time. `@main` returns two
elements of the array that the program works on.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import product

from ...ir import Module
from .program_builder import CONSTRUCTS, REF, ProgramBuilder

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

INNER_REGIONS = [
    "fir.do_loop %inner = %c1 to %c2 step %c1",
    "%wanted = arith.constant true\nfir.if %wanted",
]
# Ways in which the host gets `%old`. To do it again later would give another value.
HOST_VALUES = [
    f"""%old = fir.load %last : {REF}
    %twice = arith.addi %old, %old : i32
    fir.store %twice to %last : {REF}""",
    f"""%old = fir.call @next_ticket(%first) : ({REF}) -> i32
    fir.store %old to %last : {REF}""",
    f"""%old = func.call @next_ticket(%first) : ({REF}) -> i32
    fir.store %old to %last : {REF}""",
]
NEXT_TICKET = f"""
func.func @next_ticket(%counter: {REF}) -> i32 {{
  %old = fir.load %counter : {REF}
  %twice = arith.addi %old, %old : i32
  fir.store %twice to %counter : {REF}
  return %old : i32
}}"""


def on_arrays(body: str, construct: str = "", trips: int | None = 2, host: str = "") -> Module:
    """After the `host` code, the body runs in a construct, if one is named, in a loop of `trips`."""
    builder = ProgramBuilder()
    builder.definitions["@add_to_next"] = ADD_TO_NEXT
    builder.definitions["@next_ticket"] = NEXT_TICKET
    indices = [builder.index(number) for number in range(4)]
    builder.add(f"{ARRAYS}\n{host}")
    with ExitStack() as regions:
        if trips is not None:
            regions.enter_context(builder.do_loop(indices[1], indices[trips], indices[1]))
        if construct:
            regions.enter_context(builder.construct(construct))
        builder.add(body)
    results = [builder.load(builder.value(REF, name)) for name in ("%first", "%last")]
    return builder.module(results, "a program with an array")


def with_addresses() -> Iterator[Module]:
    """A region in a loop passes on an element's address, and the callee uses the next element."""
    for name, address in product(CONSTRUCTS, ADDRESSES):
        yield on_arrays(f"{address}\n{CALL}", name)
    for name, inner in product(CONSTRUCTS, INNER_REGIONS):
        yield on_arrays(f"{inner} {{\n{ADDRESSES[0]}\n{CALL}\n}}", name)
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


def with_host_values() -> Iterator[Module]:
    """The region uses a value that only the host could compute, and only when it did."""
    for name, host in product(CONSTRUCTS, HOST_VALUES):
        body = f"{ADDRESSES[1]}\n{CALL.replace('%n)', '%old)')}"
        yield on_arrays(body, name, trips=None, host=host)


# Slices


def set_second(
    builder: ProgramBuilder, box: str, triples: list[int | None], value: int, extent: str = "?"
) -> None:
    """Store to the second element of a row or a column. A single index has no end and no step."""
    undefined = builder.define("fir.undefined index", "index")
    section = builder.slice([builder.index(index) if index else undefined for index in triples])
    part_type = f"!fir.box<!fir.array<{extent}xi32>>"
    part = builder.op("fir.rebox {} [{}]", [box, section], part_type)
    address = builder.op("fir.array_coor {} {}", [part, builder.index(2)], REF)
    builder.store(builder.constant_here(value), address)


def with_slices() -> Iterator[Module]:
    """A column on the host, and then a column and a row in constructs. Last, the host's column."""
    for column, name in product((2, 1), CONSTRUCTS):
        builder = ProgramBuilder()
        table = builder.variable("!fir.array<2x2xi32>", "table")
        shape = builder.op("fir.shape {}, {}", [builder.index(2)] * 2, "!fir.shape<2>")
        box = builder.op("fir.embox {}({})", [table, shape], "!fir.box<!fir.array<2x2xi32>>")
        results = [builder.element(table, builder.index(row), builder.index(1)) for row in (1, 0)]
        builder.store(builder.constant(4), results[0])
        set_second(builder, box, [1, 2, 1, 1, None, None], 5, extent="2")
        with builder.construct(name):
            set_second(builder, box, [1, 2, 1, column, None, None], 6)
        with builder.construct(name):
            set_second(builder, box, [1, None, None, 1, 2, 1], 7)
        yield builder.module(
            [builder.load(address) for address in results], "a program with slices"
        )
