"""The programs of `overwrites`, with a second name for each variable.

In the templates, `%x` is a variable's address, and `%x_again` a second name for it.
"""

import re
from collections.abc import Iterator

from ...ir import Module
from .overwrites import (
    CALLS_AND_REGIONS,
    DEFINITIONS,
    STORE,
    VARIABLES,
    both,
    program,
    scenario,
)
from .program_builder import PAIR, REF, ProgramBuilder

ARRAY = f"!fir.ref<{PAIR}>"
ALIASES = {
    "cast": """%x_bits = fir.convert %x : (!fir.ref<i32>) -> i64
        %x_again = fir.convert %x_bits : (i64) -> !fir.ref<i32>""",
    "select": "%x_again = arith.select %no, %spare, %x : !fir.ref<i32>",
    "call": "%x_again = fir.call @identity(%x) : (!fir.ref<i32>) -> !fir.ref<i32>",
    "descriptor": """%x_box = fir.embox %x : (!fir.ref<i32>) -> !fir.box<i32>
        %x_again = fir.box_addr %x_box : (!fir.box<i32>) -> !fir.ref<i32>""",
    "pointer": """%x_slot = fir.alloca !fir.ptr<i32>
        %x_target = fir.convert %x : (!fir.ref<i32>) -> !fir.ptr<i32>
        fir.store %x_target to %x_slot : !fir.ref<!fir.ptr<i32>>
        %x_pointer = fir.load %x_slot : !fir.ref<!fir.ptr<i32>>
        %x_again = fir.convert %x_pointer : (!fir.ptr<i32>) -> !fir.ref<i32>""",
}
SAME_PLACE = {
    "global": "%x_again = fir.address_of(@x) : !fir.ref<i32>",
    "element": f"%x_again = fir.coordinate_of %x_array, %c1 : ({ARRAY}, index) -> {REF}",
    "declared": f'%x_again = fir.declare %x_memory {{uniq_name = "_QFEx"}} : ({REF}) -> {REF}',
}
SINGLE = "!fir.ref<!fir.array<1xi32>>"  # fir.copy takes no scalar
COPY = f"""%x_from = fir.convert %spare : ({REF}) -> {SINGLE}
    %x_to = fir.convert %x : ({REF}) -> {SINGLE}
    fir.copy %x_from to %x_to : {SINGLE}, {SINGLE}"""
# A copy back over the host's own store is a hazard, and these programs have none.
HAZARDS = ("copyout", "update")
WRITERS = {name: writer for name, writer in CALLS_AND_REGIONS.items() if name not in HAZARDS} | {
    "store": ("", STORE),
    "func.call": ("", "func.call @set(%x, %y) : (!fir.ref<i32>, !fir.ref<i32>) -> ()"),
    "OpenMP atomic": ("", both("omp.atomic.write %x = %new : !fir.ref<i32>, i32")),
    "copy": ("", both(COPY)),
}


def renamed(text: str) -> str:
    """The same ops on the variables' second names."""
    return re.sub(r"(%[xy])\b", r"\1_again", text)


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
        callee = ProgramBuilder()
        for name in ("x", "y", "x_again", "y_again"):
            callee.arguments.append(f"%{name}: {REF} {{fir.target}}")
        caller = ProgramBuilder()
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
    byte = """%x_byte = fir.convert %x : (!fir.ref<i32>) -> !fir.ref<i8>
        %x_small = arith.constant 7 : i8
        fir.store %x_small to %x_byte : !fir.ref<i8>"""
    yield program(both(VARIABLES["local"]), both(byte))
    in_llvm = """%x_other = fir.convert %x : (!fir.ref<i32>) -> !llvm.ptr
        llvm.store %new, %x_other : i32, !llvm.ptr"""
    yield program(both(VARIABLES["local"]), both(in_llvm))
