"""Small programs in which something writes to memory between a store and a load.

Each stores to two variables, writes to them again in one of many ways, and returns what it then
loads. They are made from three tables: the kind of variable, a second name for it, and the writer.
"""

import random
import re
from collections.abc import Iterator

from ..ir import Module
from .generated import ARRAY, REF, read_generated

POINTER = "!fir.ptr<i32>"
CONSTANTS = """
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%old = arith.constant 1 : i32
%new = arith.constant 2 : i32
%no = arith.constant false
"""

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
    "@set(": f"func.func @set{SETTER}",
    "@_QPset(": f"func.func @_QPset{SETTER}",
    "@identity(": f"func.func @identity(%x: {REF}) -> {REF} {{\nreturn %x : {REF}\n}}",
    "@_QPset_globals(": f"""func.func @_QPset_globals() {{
        %new = arith.constant 2 : i32
        {both(VARIABLES["global"])}
        {STORE}
        return
    }}""",
    "(@x)": both("fir.global @x target : i32"),
}
SPARE = f"%spare = fir.alloca i32\nfir.store %new to %spare : {REF}"


def renamed(text: str) -> str:
    """The same ops on the variables' second names."""
    return re.sub(r"(%[xy])\b", r"\1_again", text)


def scenario(setup: str, writer: str, second_name: bool = False) -> str:
    """A function's body. With `second_name`, the first store and the load go through the alias."""
    store = both(f"fir.store %old to %x : {REF}")
    load = both(f"%x_got = fir.load %x : {REF}")
    if second_name:
        store, load = renamed(store), renamed(load)
    body = "\n".join([setup, store, writer, load, "return %x_got, %y_got : i32, i32"])
    body = f"{SPARE}\n{body}" if "%spare" in body else body
    used = [line for line in CONSTANTS.split("\n") if line and line.split()[0] in body]
    return "\n".join([*used, body])


def program(body: str, callee: str = "") -> Module:
    text = f"{callee}\nfunc.func @main() -> (i32, i32) {{\n{body}\n}}"
    needed = [definition for use, definition in DEFINITIONS.items() if use in text]
    return read_generated("\n".join([*needed, text]), "a generated program")


def without_aliases() -> Iterator[Module]:
    """Each variable has one name in its function, and a call, a region or a branch writes to it."""
    for kind in ("local", "declared"):
        for setup, writer in CALLS_AND_REGIONS.values():
            yield program(scenario(f"{both(VARIABLES[kind])}\n{setup}", writer))
    yield program(scenario(both(VARIABLES["global"]), "fir.call @_QPset_globals() : () -> ()"))


def with_aliases() -> Iterator[Module]:
    """Every kind of variable has every kind of alias, and every writer meets several kinds."""
    for kind, variable in VARIABLES.items():
        aliases = [*ALIASES.values(), *([SAME_PLACE[kind]] if kind in SAME_PLACE else [])]
        for alias in aliases:
            names = both(f"{variable}\n{alias}")
            yield program(scenario(names, renamed(STORE)))
            yield program(scenario(names, STORE, second_name=True))
    for setup, writer in WRITERS.values():
        for kind in ("local", "global"):
            yield program(scenario(f"{both(VARIABLES[kind])}\n{setup}", writer))
        names = both(f"{VARIABLES['element']}\n{SAME_PLACE['element']}")
        yield program(scenario(f"{names}\n{setup}", writer, second_name=True))
    yield from through_arguments()
    yield from other_stores()


def through_arguments() -> Iterator[Module]:
    """Fortran lets an argument that is a `target` be another such argument, or a global."""
    types = ", ".join([REF] * 4)
    parameters = ", ".join(
        f"%{name}: {REF} {{fir.target}}" for name in ("x", "y", "x_again", "y_again")
    )
    caller = f"""{both(VARIABLES["global"])}
        %got:2 = fir.call @callee(%x, %y, %x, %y) : ({types}) -> (i32, i32)
        return %got#0, %got#1 : i32, i32"""
    by_name = both(f"%x_global = fir.address_of(@x) : {REF}\nfir.store %new to %x_global : {REF}")
    for writer in (renamed(STORE), by_name):
        callee = f"func.func @callee({parameters}) -> (i32, i32) {{\n{scenario('', writer)}\n}}"
        yield program(caller, callee)


def other_stores() -> Iterator[Module]:
    """A store to another element, to one byte, and in another dialect."""
    neighbour = f"""%x_other = fir.coordinate_of %x_array, %c0 : ({ARRAY}, index) -> {REF}
        fir.store %new to %x_other : {REF}"""
    yield program(scenario(both(VARIABLES["element"]), both(neighbour)))
    byte = f"""%x_byte = fir.convert %x : ({REF}) -> !fir.ref<i8>
        %x_small = arith.constant 7 : i8
        fir.store %x_small to %x_byte : !fir.ref<i8>"""
    yield program(scenario(both(VARIABLES["local"]), both(byte)))
    in_llvm = f"""%x_other = fir.convert %x : ({REF}) -> !llvm.ptr
        llvm.store %new, %x_other : i32, !llvm.ptr"""
    yield program(scenario(both(VARIABLES["local"]), both(in_llvm)))


def plain_program(seed: int) -> Module:
    """Only stores, loads and sums on local variables, so that every load can be replaced."""
    choose = random.Random(seed).choice
    names = ["%x", "%y", "%z"][: 2 + seed % 2]
    lines = [f"%v0 = arith.constant {seed + 1} : i32"]
    lines += [f"{name} = fir.alloca i32\nfir.store %v0 to {name} : {REF}" for name in names]
    for step in range(1, 3 + seed):
        lines += [
            f"%got{step} = fir.load {choose(names)} : {REF}",
            f"%v{step} = arith.addi %got{step}, %v{step - 1} : i32",
            f"fir.store %v{step} to {choose(names)} : {REF}",
        ]
    body, last = "\n".join(lines), f"%v{2 + seed}"
    if seed % 3 == 2:  # the same, in a block that is not the function's own
        body = f"%sum = scf.execute_region -> i32 {{\n{body}\nscf.yield {last} : i32\n}}"
        last = "%sum"
    text = f"func.func @main() -> i32 {{\n{body}\nreturn {last} : i32\n}}"
    return read_generated(text, "a generated program")
