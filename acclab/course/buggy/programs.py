"""Small programs for lesson 8: for each fault, others of the kind that its report shows.

Each has a variable of its own for every clause, and `@main` returns all that it computed.
"""

from collections.abc import Iterator
from itertools import product

from ...ir import Module
from ...testing.generated import ARRAY, REF, read_generated

CONSTRUCTS = {
    "acc.serial": "acc.yield",
    "acc.parallel": "acc.yield",
    "acc.kernels": "acc.terminator",
}
INDICES = "\n".join(f"%c{n} = arith.constant {n} : index" for n in range(4))
NAME = "a generated program"


def main(definitions: str, body: str, results: dict[str, str]) -> Module:
    """`results` gives the type at each address whose value is returned."""
    loads = "\n".join(f"{at}_got = fir.load {at} : !fir.ref<{t}>" for at, t in results.items())
    types, values = ", ".join(results.values()), ", ".join(f"{at}_got" for at in results)
    function = f"func.func @main() -> ({types}) {{\n{INDICES}\n{body}\n{loads}"
    return read_generated(f"{definitions}\n{function}\nreturn {values} : {types}\n}}", NAME)


def construct(name: str, body: str, clauses: str = "") -> str:
    return f"{name} {clauses} {{\n{body}\n{CONSTRUCTS[name]}\n}}"


def gang_loop(clauses: str, body: str, trips: int) -> str:
    control = f"control(%i : index) = (%c1 : index) to (%c{trips} : index) step (%c1 : index)"
    modes = "inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]"
    return f"acc.loop gang {clauses} {control} {{\n{body}\nacc.yield\n}} attributes {{{modes}}}"


def carriers(clause_ops: str, clauses: str, body: str) -> Iterator[str]:
    """The same clauses and body on each op that can carry them, and on a loop that never runs."""
    for name in ("acc.serial", "acc.parallel"):
        yield f"{clause_ops}\n{construct(name, body, clauses)}"
    for name, trips in (("acc.parallel", 3), ("acc.kernels", 1), ("acc.parallel", 0)):
        yield construct(name, f"{clause_ops}\n{gang_loop(clauses, body, trips)}")


def on_device(variables: dict[str, str], body: str) -> str:
    """A data region that copies variables, given with their types, in and out."""
    entries = [f"{v}_data = acc.copyin varPtr({v} : {t}) -> {t}" for v, t in variables.items()]
    exits = [
        f"acc.copyout accPtr({v}_data : {t}) to varPtr({v} : {t})" for v, t in variables.items()
    ]
    operands = f"{', '.join(f'{v}_data' for v in variables)} : {', '.join(variables.values())}"
    region = f"acc.data dataOperands({operands}) {{\n{body}\nacc.terminator\n}}"
    return "\n".join([*entries, region, *exits])


def element(name: str, array: str, index: str) -> str:
    return f"{name} = fir.coordinate_of {array}, {index} : ({ARRAY}, index) -> {REF}"


# Private clauses

HEAP = "!fir.heap<!fir.array<2xi32>>"
PRIVATE_RECIPES = f"""
acc.private.recipe @on_heap : {ARRAY} init {{
^bb0(%original: {ARRAY}):
  %memory = fir.allocmem !fir.array<2xi32>
  %copy = fir.convert %memory : ({HEAP}) -> {ARRAY}
  acc.yield %copy : {ARRAY}
}} destroy {{
^bb0(%original: {ARRAY}, %copy: {ARRAY}):
  %memory = fir.convert %copy : ({ARRAY}) -> {HEAP}
  fir.freemem %memory : {HEAP}
  acc.terminator
}}
acc.private.recipe @on_stack : {ARRAY} init {{
^bb0(%original: {ARRAY}):
  %copy = fir.alloca !fir.array<2xi32>
  acc.yield %copy : {ARRAY}
}}"""


def with_privates() -> Iterator[Module]:
    """The body writes to its copies up to its last op, and the host then reads the originals."""
    for recipes in (["on_heap"], ["on_stack"], ["on_heap", "on_stack", "on_heap"]):
        setup = ["%old = arith.constant 1 : i32", "%new = arith.constant 2 : i32"]
        names, clause_ops, body = ["%a", "%b", "%c"][: len(recipes)], [], []
        for name, recipe in zip(names, recipes, strict=True):
            setup += [
                f'{name} = fir.alloca !fir.array<2xi32> {{bindc_name = "{name[1:]}"}}',
                element(f"{name}_first", name, "%c0"),
                f"fir.store %old to {name}_first : {REF}",
            ]
            clause_ops.append(
                f"{name}_own = acc.private varPtr({name} : {ARRAY}) recipe(@{recipe}) -> {ARRAY}"
            )
            body += [
                element(f"{name}_at", f"{name}_own", "%c0"),
                f"fir.store %new to {name}_at : {REF}",
            ]
        operands = f"{', '.join(f'{n}_own' for n in names)} : {', '.join([ARRAY] * len(names))}"
        for code in carriers("\n".join(clause_ops), f"private({operands})", "\n".join(body)):
            results = {f"{name}_first": "i32" for name in names}
            yield main(PRIVATE_RECIPES, "\n".join([*setup, code]), results)


# Reductions

# Each operator's type, the op that combines, and its identity.
OPERATORS = {
    "add": ("i32", "arith.addi", "0"),
    "mul": ("f32", "arith.mulf", "1.0"),
    "max": ("i64", "arith.maxsi", str(-(2**63))),
}
BODIES = {
    "update": "{name}_was = fir.load {name}_own : {ref}\n"
    "{name}_now = {combine} {name}_was, {name}_term : {type}\n"
    "fir.store {name}_now to {name}_own : {ref}",
    "assign": "fir.store {name}_term to {name}_own : {ref}",
    "assign, then read": "fir.store {name}_term to {name}_own : {ref}\n"
    "{name}_was = fir.load {name}_own : {ref}\n"
    "{name}_now = {combine} {name}_was, {name}_term : {type}\n"
    "fir.store {name}_now to {name}_own : {ref}",
    "assign through a view": "{name}_view = fir.convert {name}_own : ({ref}) -> !fir.ptr<{type}>\n"
    "fir.store {name}_term to {name}_view : !fir.ptr<{type}>",
    "assign in a call": "fir.call @set_{type}({name}_own, {name}_term) : ({ref}, {type}) -> ()",
    "leave alone": "",
}


def reduction_definitions(operator: str) -> str:
    type, combine, identity = OPERATORS[operator]
    ref = f"!fir.ref<{type}>"
    return f"""
    acc.reduction.recipe @{operator} : {ref} reduction_operator <{operator}> init {{
    ^bb0(%original: {ref}):
      %identity = arith.constant {identity} : {type}
      %copy = fir.alloca {type}
      fir.store %identity to %copy : {ref}
      acc.yield %copy : {ref}
    }} combiner {{
    ^bb0(%original: {ref}, %copy: {ref}):
      %old = fir.load %original : {ref}
      %part = fir.load %copy : {ref}
      %both = {combine} %old, %part : {type}
      fir.store %both to %original : {ref}
      acc.yield %original : {ref}
    }}
    func.func @set_{type}(%to: {ref}, %value: {type}) {{
      fir.store %value to %to : {ref}
      return
    }}"""


def reductions(operators: list[str], form: str) -> Iterator[Module]:
    types = {f"%{operator}": OPERATORS[operator][0] for operator in operators}
    refs = {name: f"!fir.ref<{type}>" for name, type in types.items()}
    setup, clause_ops, body = [], [], []
    for operator in operators:
        type, combine, _ = OPERATORS[operator]
        name, fraction = f"%{operator}", ".0" if type == "f32" else ""
        ref = refs[name]
        setup += [
            f"{name}_start = arith.constant 30{fraction} : {type}",
            f"{name}_term = arith.constant 12{fraction} : {type}",
            f'{name} = fir.alloca {type} {{bindc_name = "{operator}"}}',
            f"fir.store {name}_start to {name} : {ref}",
        ]
        clause_ops.append(
            f"{name}_own = acc.reduction varPtr({name} : {ref}) recipe(@{operator}) -> {ref}"
        )
        body.append(BODIES[form].format(name=name, type=type, ref=ref, combine=combine))
    operands = f"{', '.join(f'{name}_own' for name in refs)} : {', '.join(refs.values())}"
    definitions = "\n".join(map(reduction_definitions, operators))
    for code in carriers("\n".join(clause_ops), f"reduction({operands})", "\n".join(body)):
        yield main(definitions, "\n".join([*setup, on_device(refs, code)]), types)


def with_reductions() -> Iterator[Module]:
    """Each form of body with a sum, and the two commonest with a clause for each operator."""
    for form in BODIES:
        yield from reductions(["add"], form)
    for form in ("update", "assign"):
        yield from reductions(list(OPERATORS), form)


# Regions in loops

WHOLE, OPEN = "!fir.ref<!fir.array<3xi32>>", "!fir.ref<!fir.array<?xi32>>"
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
RESULTS = {"%first": "i32", "%last": "i32"}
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


def in_a_loop(body: str, trips: int = 2) -> Module:
    loop = f"fir.do_loop %step = %c1 to %c{trips} step %c1 {{\n{body}\n}}"
    return main(ADD_TO_NEXT, f"{ARRAYS}\n{loop}", RESULTS)


def with_addresses() -> Iterator[Module]:
    """As in report 3, with each construct and each way to compute the address."""
    for name, address in product(CONSTRUCTS, ADDRESSES):
        yield in_a_loop(construct(name, f"{address}\n{CALL}"))
    for name in CONSTRUCTS:
        nested = f"fir.do_loop %inner = %c1 to %c2 step %c1 {{\n{ADDRESSES[0]}\n{CALL}\n}}"
        yield in_a_loop(construct(name, nested))
    # These are about what must stay in any loop: a load, and a division that never runs.
    count = f"%old = fir.load %last : {REF}\n%sum = arith.addi %old, %n : i32"
    yield in_a_loop(f"{count}\nfir.store %sum to %last : {REF}")
    divide = "%zero = arith.subi %n, %n : i32\n%ratio = arith.divsi %n, %zero : i32"
    yield in_a_loop(f"{divide}\nfir.store %ratio to %last : {REF}", trips=0)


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
        yield in_a_loop(construct(name, numbers))
    for address in ADDRESSES:
        yield in_a_loop(f"{address}\n{CALL}".replace("%at", "%invariant_address"))


def with_loaded_values() -> Iterator[Module]:
    """The region uses a value that the host loaded from a variable, and has overwritten since."""
    host = f"""%old = fir.load %last : {REF}
    %twice = arith.addi %old, %old : i32
    fir.store %twice to %last : {REF}"""
    for name in CONSTRUCTS:
        body = f"{ADDRESSES[1]}\n{CALL.replace('%n)', '%old)')}"
        yield main(ADD_TO_NEXT, f"{ARRAYS}\n{host}\n{construct(name, body)}", RESULTS)


# Slices

TABLE, COLUMN = "!fir.box<!fir.array<2x2xi32>>", "!fir.box<!fir.array<?xi32>>"


def with_slices() -> Iterator[Module]:
    """As in report 4, with a row or a column, on the host and then in two constructs."""

    def set_second(tag: str, triples: str, value: int) -> str:
        indices = triples.replace("_", f"%none{tag}")
        return f"""%none{tag} = fir.undefined index
        %slice{tag} = fir.slice {indices} : ({", ".join(["index"] * 6)}) -> !fir.slice<2>
        %part{tag} = fir.rebox %box [%slice{tag}] : ({TABLE}, !fir.slice<2>) -> {COLUMN}
        %at{tag} = fir.array_coor %part{tag} %c2 : ({COLUMN}, index) -> {REF}
        %value{tag} = arith.constant {value} : i32
        fir.store %value{tag} to %at{tag} : {REF}"""

    table = "!fir.ref<!fir.array<2x2xi32>>"
    setup = f"""%table = fir.alloca !fir.array<2x2xi32> {{bindc_name = "table"}}
    %shape = fir.shape %c2, %c2 : (index, index) -> !fir.shape<2>
    %box = fir.embox %table(%shape) : ({table}, !fir.shape<2>) -> {TABLE}
    %corner = fir.coordinate_of %table, %c1, %c1 : ({table}, index, index) -> {REF}
    %side = fir.coordinate_of %table, %c0, %c1 : ({table}, index, index) -> {REF}"""
    for name in CONSTRUCTS:
        body = [
            setup,
            set_second("0", "%c1, %c2, %c1, %c1, _, _", 5),
            construct(name, set_second("1", "%c1, %c2, %c1, %c2, _, _", 6)),
            construct(name, set_second("2", "%c1, _, _, %c1, %c2, %c1", 7)),
        ]
        yield main("", "\n".join(body), {"%corner": "i32", "%side": "i32"})
