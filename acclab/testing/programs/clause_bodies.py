"""Small programs with private and reduction clauses, on each construct and with unusual bodies.

Each has a variable of its own for every clause, and `@main` returns all that it computed.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product

from ...ir import Module
from .program_builder import PAIR, ProgramBuilder, WrittenClause
from .recipe_text import OPERATORS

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


def privates(recipes: dict[str, str], carrier: Carrier, branches: bool = False) -> Module:
    builder = ProgramBuilder()
    builder.definitions["@on_heap"] = HEAP_RECIPE
    arrays = {builder.variable(PAIR, name): recipe for name, recipe in recipes.items()}
    firsts = [builder.element(array, builder.index(0)) for array in arrays]
    for first in firsts:
        builder.store(builder.constant(1), first)

    def private(array: str) -> WrittenClause:
        return builder.copy_clause("private", array, recipe=arrays[array])

    with carrying(builder, carrier, private, list(arrays)) as copies:
        if branches:
            leave_early(builder, builder.constant(0, "i1"))
        for copy in copies:
            builder.store(builder.constant(2), builder.element(copy, builder.index(0)))
        if branches:
            leave_early(builder, builder.constant(1, "i1"))
    title = (
        "a program whose region has several blocks" if branches else "a program with private arrays"
    )
    return builder.module([builder.load(first) for first in firsts], title)


def leave_early(builder: ProgramBuilder, condition: str) -> None:
    """End the block with a branch, one side of which is a way out of the construct."""
    number = next(builder.names)
    builder.add(f"cf.cond_br {condition}, ^leave{number}, ^stay{number}")
    builder.add(f"^leave{number}:\nacc.yield\n^stay{number}:")


def with_privates() -> Iterator[Module]:
    """The body writes to its copies up to its last op, and the host then reads the originals."""
    # With no recipe named, the copy is on the stack.
    for recipes in ({"a": "@on_heap"}, {"a": ""}, {"a": "@on_heap", "b": "", "c": "@on_heap"}):
        for carrier in CARRIERS:
            yield privates(recipes, carrier)
    yield privates({"a": "@on_heap"}, CARRIERS[0], branches=True)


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
    return builder.module([builder.load(total) for total in totals], "a program with reductions")


def with_reductions() -> Iterator[Module]:
    """Each form of body with a sum, and the two commonest with a clause for each operator."""
    for form, carrier in product(BODIES, CARRIERS):
        yield reductions(["add"], form, carrier)
    for form, carrier in product(BODIES[:2], CARRIERS):
        yield reductions(list(TYPES), form, carrier)
