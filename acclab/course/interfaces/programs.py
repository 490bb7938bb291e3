"""Small functions whose offload region uses a product or a slice that the host made.

Names and numbers are drawn at random, so a model can tell nothing by them.
"""

from collections.abc import Iterator
from itertools import product

from ...ir import Module
from ...testing.programs.program_builder import CONSTRUCTS, ProgramBuilder

SOURCES = ("constant", "argument", "load", "sum", "convert")  # where an operand can come from
NAMES = "tile area rows columns slice first c1 c2 c4 c8 n m k x y z cst arg0 arg1 size"


def with_random_names(seed: int) -> ProgramBuilder:
    builder = ProgramBuilder(seed)
    names = [*NAMES.split(), *(f"v{number}" for number in range(40))]
    builder.names = iter(builder.random.sample(names, len(names)))
    return builder


def number(builder: ProgramBuilder, source: str, type: str) -> str:
    if source == "constant":
        return builder.constant_here(builder.random.choice((1, 2, 3, 8, 999)), type)
    if source == "argument":
        return builder.argument(type)
    if source == "load":
        return builder.load(builder.argument(f"!fir.ref<{type}>"))
    if source == "convert":
        return builder.convert(builder.argument("i16"), type)
    terms = [number(builder, term, type) for term in builder.random.choices(SOURCES[:2], k=2)]
    return builder.arith("addi", *terms)


def products() -> Iterator[Module]:
    """One product in each function: of each pair of sources and type, used by the host or not."""
    cases = product(SOURCES, SOURCES, ("i32", "i64", "index"), (False, True))
    for seed, (left, right, type, host_uses_it) in enumerate(cases):
        if left != right and host_uses_it != (seed // 2 % 2 == 0):  # one of the two is enough
            continue
        builder = with_random_names(seed)
        result = builder.arith("muli", number(builder, left, type), number(builder, right, type))
        address = builder.argument(f"!fir.ref<{type}>")
        with builder.construct(builder.random.choice(CONSTRUCTS)):
            builder.store(result, address)
        if host_uses_it:
            builder.store(result, address)
        yield builder.module(title="a generated function", symbol="@generated")


def nested_products() -> Iterator[Module]:
    """A product of two factors, of which the first is a product, and the second may be one."""
    leaves = SOURCES[:2]
    inner = list(product(leaves, repeat=2))
    for seed, factors in enumerate(product(inner, [*inner, *product(leaves)])):
        builder = with_random_names(seed)
        operands = []
        for sources in factors:
            numbers = [number(builder, source, "i32") for source in sources]
            operands.append(builder.arith("muli", *numbers) if len(numbers) == 2 else numbers[0])
        result = builder.arith("muli", *operands)
        with builder.construct(builder.random.choice(CONSTRUCTS)):
            builder.store(result, builder.argument("!fir.ref<i32>"))
        yield builder.module(title="a generated function", symbol="@generated")


def slices() -> Iterator[Module]:
    """One slice in each function: of each rank and source of its numbers, for one region or two."""
    for seed, (rank, source, regions) in enumerate(product((1, 2, 3), SOURCES, (1, 2))):
        builder = with_random_names(seed)
        section = builder.slice([number(builder, source, "index") for _ in range(3 * rank)])
        box = f"!fir.box<!fir.array<{'?x' * rank}f32>>"
        array = builder.argument(box)
        for _ in range(regions):
            with builder.construct(builder.random.choice(CONSTRUCTS)):
                builder.op("fir.rebox {} [{}]", [array, section], box)
        yield builder.module(title="a generated function", symbol="@generated")
