"""Pieces of IR for the simulator's tests, and each kind of finding beside a correct twin."""

import acclab

REF, ARRAY = "!fir.ref<i32>", "!fir.ref<!fir.array<4xi32>>"
RECIPES = """
acc.private.recipe @private : !fir.ref<i32> init {
^bb0(%original: !fir.ref<i32>):
  %copy = fir.alloca i32
  acc.yield %copy : !fir.ref<i32>
}
func.func private @elsewhere()
"""
START = f"""
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%c3 = arith.constant 3 : index
%c4 = arith.constant 4 : index
%zero = arith.constant 0 : i32
%one = arith.constant 1 : i32
%two = arith.constant 2 : i32
%true = arith.constant true
%false = arith.constant false
%x = fir.alloca i32 {{bindc_name = "x", uniq_name = "_QFEx"}}
%a = fir.alloca !fir.array<4xi32> {{bindc_name = "a", uniq_name = "_QFEa"}}
fir.store %one to %x : {REF}
"""


def run(body, **options):
    """Run these ops, with `x` = 1 before them. The result is the host's `x` after them."""
    end = f"%result = fir.load %x : {REF}\nreturn %result : i32"
    program = acclab.parse(f"{RECIPES}\nfunc.func @f() -> i32 {{{START}{body}\n{end}\n}}")
    return acclab.simulate(program, **{"implicit": False} | options)


def clause(name, result="%d"):
    return f'{result} = acc.{name} varPtr(%x : {REF}) -> {REF} {{name = "x"}}\n'


def copied(body, queue=""):
    """`copy(x)` around the body, in which the device's `x` is `%d`."""
    return (
        f"{clause('copyin')}{body}\nacc.copyout accPtr(%d : {REF}) {queue} to varPtr(%x : {REF})\n"
    )


def kernel(body, clauses="", kind="serial"):
    return f"acc.{kind} dataOperands(%d : {REF}) {clauses} {{\n{body}\nacc.yield\n}}\n"


def store(address, value="%two"):
    return f"fir.store {value} to {address} : {REF}\n"


def private(inside, before=""):
    return f"""%p = acc.private varPtr(%x : {REF}) recipe(@private) -> {REF} {{name = "x"}}
    {before}
    acc.serial private(%p : {REF}) {{\n{inside}\nacc.yield\n}}"""


def element(index):
    return f"%e = fir.coordinate_of %a, {index} : ({ARRAY}, index) -> {REF}\n{store('%e')}"


def two_threads(comparison):
    """Those whose number compares so with 0 come to a barrier."""
    return f"""%c2 = arith.constant 2 : index
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
               threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1) {{
      %comes = arith.cmpi {comparison}, %tx, %c0 : index
      scf.if %comes {{ gpu.barrier }}
      gpu.terminator
    }}"""


def nested(outer, inner):
    control = "control(%{0} : i32) = (%one : i32) to (%two : i32) step (%one : i32)"
    end = "acc.yield\n} attributes {independent = [#acc.device_type<none>]}"
    loops = f"acc.loop {outer} {control.format('i')} {{\nacc.loop {inner} {control.format('j')} {{"
    return copied(kernel(f"{loops}\n{end}\n{end}", kind="parallel"))


def use_device(body):
    return copied(f"""acc.data dataOperands(%d : {REF}) {{
      {clause("use_device", "%u")}
      acc.host_data dataOperands(%u : {REF}) {{\n{body}\nacc.terminator\n}}
      acc.terminator
    }}""")


def loop(last):
    return f"%n = arith.constant {last} : index\nfir.do_loop %i = %c1 to %n step %c1 {{\n{store('%x')}}}"


HEAP = """%h = fir.allocmem i32 {bindc_name = "h", uniq_name = "_QFEh"}\n"""
FREE, USE = "fir.freemem %h : !fir.heap<i32>\n", "fir.store %one to %h : !fir.heap<i32>\n"
MAP_HEAP = """%m = acc.create varPtr(%h : !fir.heap<i32>) -> !fir.heap<i32> {structured = false}
acc.enter_data dataOperands(%m : !fir.heap<i32>)
"""
CAST = f"%q = fir.convert %p : ({REF}) -> {REF}\n"
READ = f"%v = fir.load %p : {REF}\n"
TWO_GANGS = "num_gangs({%two : i32})"
ASYNC = "async(%one : i32)"
QUEUED = copied(kernel(store("%d"), ASYNC), ASYNC)
PRESENT = f"{clause('present', '%p')}acc.data dataOperands(%p : {REF}) {{\nacc.terminator\n}}\n"


def rows(count):
    """`create` the first rows of a matrix that has two."""
    matrix = "!fir.ref<!fir.array<2x2xi32>>"
    return f"""
    %m = fir.alloca !fir.array<2x2xi32> {{bindc_name = "m", uniq_name = "_QFEm"}}
    %last = arith.constant {count - 1} : index
    %rows = acc.bounds lowerbound(%c0 : index) upperbound(%last : index)
    %columns = acc.bounds lowerbound(%c0 : index) upperbound(%c1 : index)
    %d = acc.create varPtr(%m : {matrix}) bounds(%rows, %columns) -> {matrix} {{name = "m"}}
    acc.data dataOperands(%d : {matrix}) {{
      acc.terminator
    }}
    acc.delete accPtr(%d : {matrix}) {{dataClause = #acc<data_clause acc_create>}}
    """


# For each kind: the variable that it names, a program that has it, and a twin that has not.
TWINS = {
    "host-address": ("x", copied(kernel(store("%x"))), copied(kernel(store("%d")))),
    "device-address": ("x", use_device(store("%u")), use_device(f"%v = fir.load %x : {REF}")),
    "not-present": ("x", PRESENT, use_device(PRESENT)),
    "out-of-bounds": ("a", element("%c4"), element("%c3")),
    "use-after-free": ("h", HEAP + FREE + USE, HEAP + USE + FREE),
    "escaped-private": ("x", private(store("%q"), CAST), private(CAST + store("%q"))),
    "arithmetic": (
        None,
        "%q = arith.divsi %one, %zero : i32",
        "%q = arith.divsi %zero, %one : i32",
    ),
    "runtime": (None, 'cf.assert %false, "no"', 'cf.assert %true, "no"'),
    "unsupported": (
        None,
        "fir.if %true {\nfir.call @elsewhere() : () -> ()\n}",
        "fir.if %false {\nfir.call @elsewhere() : () -> ()\n}",
    ),
    "limit": (None, loop(1000), loop(10)),
    "race": (
        "x",
        copied(kernel(store("%d"), TWO_GANGS, "parallel")),
        copied(kernel(f"acc.atomic.write %d = %two : {REF}, i32", TWO_GANGS, "parallel")),
    ),
    "uninitialized": ("x", private(READ + store("%p")), private(store("%p") + READ)),
    "lost-scalar": (
        "x",
        f"acc.serial {{\n{store('%x')}acc.yield\n}}",
        copied(kernel(store("%d"))),
    ),
    "level": (None, nested("vector", "worker"), nested("worker", "vector")),
    "barrier": (None, two_threads("eq"), two_threads("sge")),
    "stale": ("x", QUEUED, QUEUED + "acc.wait"),
    "queue-race": (
        "x",
        QUEUED + store("%x", "%zero") + "acc.wait",
        QUEUED + "acc.wait\n" + store("%x", "%zero"),
    ),
    "noncontiguous": ("m", rows(1), rows(2)),
    "lifetime": ("h", HEAP + MAP_HEAP + FREE, HEAP + MAP_HEAP),
}


def call(signature, body, *arguments):
    return acclab.simulate(acclab.parse(f"func.func @f{signature} {{\n{body}\n}}"), "f", arguments)
