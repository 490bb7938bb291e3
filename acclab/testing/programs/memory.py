"""Small programs in which something writes to memory between a store and a load.

Each stores to two variables, writes to them again in one of many ways, and returns what it then
loads. They are made from three tables: the kind of variable, a second name for it, and the writer.
"""

import re
from collections.abc import Iterator

from ...ir import Module
from .builder import PAIR, REF, Builder

ARRAY = f"!fir.ref<{PAIR}>"
POINTER = "!fir.ptr<i32>"
CONSTANTS = {
    "%c0": "0 : index",
    "%c1": "1 : index",
    "%old": "1 : i32",
    "%new": "2 : i32",
    "%no": "false",
}

# In these templates, `%x` is a variable's address, and `%x_again` a second name for it.
VARIABLES = {
    "local": '%x = fir.alloca i32 {bindc_name = "x"}',
    "global": f"%x = fir.address_of(@x) : {REF}",
    "element": f"""%x_array = fir.alloca !fir.array<2xi32> {{bindc_name = "x"}}
        %x = fir.coordinate_of %x_array, %c1 : ({ARRAY}, index) -> {REF}""",
    "allocated": f"""%x_heap = fir.allocmem i32
        %x = fir.convert %x_heap : (!fir.heap<i32>) -> {REF}""",
    "declared": f"""%x_memory = fir.alloca i32
        %x = fir.declare %x_memory {{uniq_name = "_QFEx"}} : ({REF}) -> {REF}""",
}
ALIASES = {
    "cast": f"""%x_bits = fir.convert %x : ({REF}) -> i64
        %x_again = fir.convert %x_bits : (i64) -> {REF}""",
    "select": f"%x_again = arith.select %no, %spare, %x : {REF}",
    "call": f"%x_again = fir.call @identity(%x) : ({REF}) -> {REF}",
    "descriptor": f"""%x_box = fir.embox %x : ({REF}) -> !fir.box<i32>
        %x_again = fir.box_addr %x_box : (!fir.box<i32>) -> {REF}""",
    "pointer": f"""%x_slot = fir.alloca {POINTER}
        %x_target = fir.convert %x : ({REF}) -> {POINTER}
        fir.store %x_target to %x_slot : !fir.ref<{POINTER}>
        %x_pointer = fir.load %x_slot : !fir.ref<{POINTER}>
        %x_again = fir.convert %x_pointer : ({POINTER}) -> {REF}""",
}
SAME_PLACE = {
    "global": f"%x_again = fir.address_of(@x) : {REF}",
    "element": f"%x_again = fir.coordinate_of %x_array, %c1 : ({ARRAY}, index) -> {REF}",
    "declared": f'%x_again = fir.declare %x_memory {{uniq_name = "_QFEx"}} : ({REF}) -> {REF}',
}


def both(template: str) -> str:
    """The template for the variable x, and again for y."""
    for_y = template
    for prefix in ("%", "@", '"', "_QFE"):
        for_y = for_y.replace(f"{prefix}x", f"{prefix}y")
    return f"{template}\n{for_y}"


STORE = both(f"fir.store %new to %x : {REF}")
ADD = both(f"""%x_was = fir.load %x : {REF}
    %x_sum = arith.addi %x_was, %new : i32
    fir.store %x_sum to %x : {REF}""")
ON_DEVICE = f"""%x_device = acc.copyin varPtr(%x : {REF}) -> {REF}
    acc.serial dataOperands(%x_device : {REF}) {{
    fir.store %new to %x_device : {REF}
    acc.yield }}"""
COPY_OUT = f"acc.copyout accPtr(%x_device : {REF}) to varPtr(%x : {REF})"

# Each writer is what comes before the first store, and what stands between it and the load.
CALLS_AND_REGIONS = {
    "call": ("", f"fir.call @set(%x, %y) : ({REF}, {REF}) -> ()"),
    "Fortran call": ("", f"fir.call @_QPset(%x, %y) : ({REF}, {REF}) -> ()"),
    "loop": ("", f"fir.do_loop %i = %c0 to %c1 step %c1 {{\n{ADD}\n}}"),
    "empty loop": ("", f"fir.do_loop %i = %c1 to %c0 step %c1 {{\n{STORE}\n}}"),
    "if": ("", f"fir.if %no {{\n{STORE}\n}}"),
    "else": ("", f"fir.if %no {{\n}} else {{\n{STORE}\n}}"),
    "nest": ("", f"scf.for %i = %c0 to %c1 step %c1 {{\nfir.if %no {{\n}} else {{\n{ADD}\n}}\n}}"),
    "call in a loop": (
        "",
        f"fir.do_loop %i = %c0 to %c1 step %c1 {{\nfir.call @set(%x, %y) : ({REF}, {REF}) -> ()\n}}",
    ),
    "branch": ("", f"cf.cond_br %no, ^then, ^end\n^then:\n{STORE}\ncf.br ^end\n^end:"),
    "branch back": (
        "",
        f"cf.br ^top\n^top:\n{ADD}\n%more = arith.cmpi eq, %x_was, %old : i32\n"
        "cf.cond_br %more, ^top, ^end\n^end:",
    ),
    # These two overwrite the host's store on purpose, so the simulator reports a stale value.
    "copyout": (both(ON_DEVICE), both(COPY_OUT)),
    "update": (both(ON_DEVICE), both(COPY_OUT.replace("copyout", "update_host"))),
    "atomic": ("", both(f"acc.atomic.write %x = %new : {REF}, i32")),
}
WRITERS = CALLS_AND_REGIONS | {
    "store": ("", STORE),
    "func.call": ("", f"func.call @set(%x, %y) : ({REF}, {REF}) -> ()"),
    "OpenMP atomic": ("", both(f"omp.atomic.write %x = %new : {REF}, i32")),
    "copy": ("", both(f"fir.copy %spare to %x : {REF}, {REF}")),
}
SETTER = f"(%x: {REF}, %y: {REF}) {{\n%new = arith.constant 2 : i32\n{STORE}\nreturn\n}}"
DEFINITIONS = {
    "@x": both("fir.global @x target : i32"),
    "@set": f"func.func @set{SETTER}",
    "@_QPset": f"func.func @_QPset{SETTER}",
    "@identity": f"func.func @identity(%x: {REF}) -> {REF} {{\nreturn %x : {REF}\n}}",
    "@_QPset_globals": f"""func.func @_QPset_globals() {{
        %new = arith.constant 2 : i32
        {both(VARIABLES["global"])}
        {STORE}
        return
    }}""",
}
SPARE = f"%spare = fir.alloca i32\nfir.store %new to %spare : {REF}"


def renamed(text: str) -> str:
    """The same ops on the variables' second names."""
    return re.sub(r"(%[xy])\b", r"\1_again", text)


def scenario(builder: Builder, setup: str, writer: str, suffix: str = "") -> list[str]:
    """Store, write and load. With the suffix `_again`, the store and the load use the aliases."""
    if "%spare" in setup + writer:
        setup = f"{SPARE}\n{setup}"
    for name, value in CONSTANTS.items():
        if name == "%old" or name in setup + writer:
            builder.add(f"{name} = arith.constant {value}")
    builder.add(setup)
    addresses = [builder.value(REF, f"%{name}{suffix}") for name in "xy"]
    for address in addresses:
        builder.store("%old", address)
    builder.add(writer)
    return [builder.load(address) for address in addresses]


def program(setup: str, writer: str, suffix: str = "") -> Module:
    builder = Builder()
    builder.definitions |= DEFINITIONS
    return builder.module(scenario(builder, setup, writer, suffix))


def without_aliases() -> Iterator[Module]:
    """Each variable has one name in its function, and a call, a region or a branch writes to it."""
    for kind in ("local", "declared"):
        for setup, writer in CALLS_AND_REGIONS.values():
            yield program(f"{both(VARIABLES[kind])}\n{setup}", writer)
    yield program(both(VARIABLES["global"]), "fir.call @_QPset_globals() : () -> ()")


def with_aliases() -> Iterator[Module]:
    """Every kind of variable has every kind of alias, and every writer meets several kinds."""
    for kind, variable in VARIABLES.items():
        aliases = [*ALIASES.values(), *([SAME_PLACE[kind]] if kind in SAME_PLACE else [])]
        for alias in aliases:
            names = both(f"{variable}\n{alias}")
            yield program(names, renamed(STORE))
            yield program(names, STORE, "_again")
    for setup, writer in WRITERS.values():
        for kind in ("local", "global"):
            yield program(f"{both(VARIABLES[kind])}\n{setup}", writer)
        names = both(f"{VARIABLES['element']}\n{SAME_PLACE['element']}")
        yield program(f"{names}\n{setup}", writer, "_again")
    yield from through_arguments()
    yield from other_stores()


def through_arguments() -> Iterator[Module]:
    """Fortran lets an argument that is a `target` be another such argument, or a global."""
    by_name = both(f"%x_global = fir.address_of(@x) : {REF}\nfir.store %new to %x_global : {REF}")
    for writer in (renamed(STORE), by_name):
        callee = Builder()
        for name in ("x", "y", "x_again", "y_again"):
            callee.arguments.append(f"%{name}: {REF} {{fir.target}}")
        caller = Builder()
        caller.definitions |= DEFINITIONS
        caller.definitions["@callee"] = callee.function("@callee", scenario(callee, "", writer))
        caller.add(both(VARIABLES["global"]))
        types = ", ".join([REF] * 4)
        caller.add(f"%got:2 = fir.call @callee(%x, %y, %x, %y) : ({types}) -> (i32, i32)")
        yield caller.module([caller.value("i32", "%got#0"), caller.value("i32", "%got#1")])


def other_stores() -> Iterator[Module]:
    """A store to another element, to one byte, and in another dialect."""
    neighbour = f"""%x_other = fir.coordinate_of %x_array, %c0 : ({ARRAY}, index) -> {REF}
        fir.store %new to %x_other : {REF}"""
    yield program(both(VARIABLES["element"]), both(neighbour))
    byte = f"""%x_byte = fir.convert %x : ({REF}) -> !fir.ref<i8>
        %x_small = arith.constant 7 : i8
        fir.store %x_small to %x_byte : !fir.ref<i8>"""
    yield program(both(VARIABLES["local"]), both(byte))
    in_llvm = f"""%x_other = fir.convert %x : ({REF}) -> !llvm.ptr
        llvm.store %new, %x_other : i32, !llvm.ptr"""
    yield program(both(VARIABLES["local"]), both(in_llvm))


def plain_program(seed: int) -> Module:
    """Only stores, loads and sums on local variables, so that every load can be replaced."""
    builder = Builder(seed)
    value = builder.constant_here(seed + 1)
    variables = [builder.variable("i32") for _ in range(2 + seed % 2)]
    for variable in variables:
        builder.store(value, variable)
    for _ in range(2 + seed):
        value = builder.arith("addi", builder.load(builder.random.choice(variables)), value)
        builder.store(value, builder.random.choice(variables))
    if seed % 3 == 2:  # the same, in a block that is not the function's own
        builder.lines.insert(0, "%sum = scf.execute_region -> i32 {")
        builder.add(f"scf.yield {value} : i32 }}")
        value = builder.value("i32", "%sum")
    return builder.module([value])
