"""Small programs in which something writes to memory between a store and a load.

Each stores to two variables, writes to them again in one of many ways, and returns what it then
loads. They are made from two tables: the kind of variable, and the writer.
"""

from collections.abc import Iterator

from ...ir import Module
from .program_builder import REF, ProgramBuilder

CONSTANTS = {
    "%c0": "0 : index",
    "%c1": "1 : index",
    "%old": "1 : i32",
    "%new": "2 : i32",
    "%no": "false",
}

# In these templates, `%x` is a variable's address.
VARIABLES = {
    "local": '%x = fir.alloca i32 {bindc_name = "x"}',
    "global": "%x = fir.address_of(@x) : !fir.ref<i32>",
    "element": """%x_array = fir.alloca !fir.array<2xi32> {bindc_name = "x"}
        %x = fir.coordinate_of %x_array, %c1 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>""",
    "allocated": """%x_heap = fir.allocmem i32
        %x = fir.convert %x_heap : (!fir.heap<i32>) -> !fir.ref<i32>""",
    "declared": """%x_memory = fir.alloca i32
        %x = fir.declare %x_memory {uniq_name = "_QFEx"} : (!fir.ref<i32>) -> !fir.ref<i32>""",
}


def both(template: str) -> str:
    """The template for the variable x, and again for y."""
    for_y = template
    for prefix in ("%", "@", '"', "_QFE"):
        for_y = for_y.replace(f"{prefix}x", f"{prefix}y")
    return f"{template}\n{for_y}"


STORE = both("fir.store %new to %x : !fir.ref<i32>")
ADD = both("""%x_was = fir.load %x : !fir.ref<i32>
    %x_sum = arith.addi %x_was, %new : i32
    fir.store %x_sum to %x : !fir.ref<i32>""")
ON_DEVICE = """%x_device = acc.copyin varPtr(%x : !fir.ref<i32>) -> !fir.ref<i32>
    acc.serial dataOperands(%x_device : !fir.ref<i32>) {
    fir.store %new to %x_device : !fir.ref<i32>
    acc.yield }"""
COPY_OUT = "acc.copyout accPtr(%x_device : !fir.ref<i32>) to varPtr(%x : !fir.ref<i32>)"

# Each writer is what comes before the first store, and what stands between it and the load.
CALLS_AND_REGIONS = {
    "call": ("", "fir.call @set(%x, %y) : (!fir.ref<i32>, !fir.ref<i32>) -> ()"),
    "Fortran call": ("", "fir.call @_QPset(%x, %y) : (!fir.ref<i32>, !fir.ref<i32>) -> ()"),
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
    "atomic": ("", both("acc.atomic.write %x = %new : !fir.ref<i32>, i32")),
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
SPARE = "%spare = fir.alloca i32\nfir.store %new to %spare : !fir.ref<i32>"


def scenario(builder: ProgramBuilder, setup: str, writer: str, suffix: str = "") -> list[str]:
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
    builder = ProgramBuilder()
    builder.definitions |= DEFINITIONS
    return builder.module(scenario(builder, setup, writer, suffix))


def without_aliases() -> Iterator[Module]:
    """Each variable has one name in its function, and a call, a region or a branch writes to it."""
    for kind in ("local", "declared"):
        for setup, writer in CALLS_AND_REGIONS.values():
            yield program(f"{both(VARIABLES[kind])}\n{setup}", writer)
    yield program(both(VARIABLES["global"]), "fir.call @_QPset_globals() : () -> ()")
