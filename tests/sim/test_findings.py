"""Each kind of finding, beside a near twin that is correct; and the device model on written IR."""

import pytest

import acclab
from acclab.sim import FAULTS, HAZARDS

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


@pytest.mark.parametrize("kind", FAULTS | HAZARDS)
def test_a_finding_and_its_twin(kind):
    variable, wrong, right = TWINS[kind]
    done = run(wrong, max_steps=500, implicit=kind == "lost-scalar")
    assert [(each.kind, each.variable) for each in done.findings] == [(kind, variable)]
    assert (done.status, done.result is None) == ((1, True) if kind in FAULTS else (0, False))
    twin = run(right, max_steps=500)
    assert (twin.findings, twin.status) == ([], 0)


def test_what_cannot_run_is_named():
    assert "@elsewhere" in run("fir.call @elsewhere() : () -> ()").fault.message
    with pytest.warns(match="unknown ops"):
        assert "toy.op" in run('"toy.op"() : () -> ()').fault.message


def test_the_memory_limit_counts_what_is_alive():
    make = "%h{0} = fir.allocmem !fir.array<600xi8>\n".format
    free = "fir.freemem %h1 : !fir.heap<!fir.array<600xi8>>\n"
    assert "max_bytes" in run(make(1) + make(2), max_bytes=1000).fault.message
    assert run(make(1) + free + make(2), max_bytes=1000).fault is None


def test_endless_recursion_meets_a_limit():
    assert run("%r = fir.call @f() : () -> i32").fault.kind == "limit"


def test_the_implicit_passes_map_a_variable_that_has_no_clause():
    bare = f"acc.kernels {{\n{store('%x')}acc.terminator\n}}"
    assert run(bare).fault.kind == "host-address"
    assert run(bare, implicit=True).result == 2


@pytest.mark.parametrize(("condition", "kernels"), [("%true", 1), ("%false", 0)])
def test_a_construct_whose_if_fails_runs_on_the_host(condition, kernels):
    done = run(copied(kernel(store("%d"), f"if({condition})")))
    assert done.result == 2
    assert [each.kind for each in done.events] == ["to device", "kernel", "to host"] * kernels


@pytest.mark.parametrize("passes", [[], ["acc-to-llvm"]])
@pytest.mark.parametrize(
    ("wait", "result"),
    [
        ("acc.wait(%one : i32)", 2),
        ("acc.wait(%two : i32)", 1),
        ("acc.wait(%one : i32) async(%two : i32)", 1),
        ("acc.wait(%one : i32) async(%two : i32)\nacc.wait(%two : i32)", 2),
        ("acc.set device_num(%one : i32)\nacc.wait(%one : i32) wait_devnum(%one : i32)", 1),
        ("acc.set device_num(%one : i32)\nacc.wait(%one : i32) wait_devnum(%zero : i32)", 2),
    ],
)
def test_only_a_wait_on_the_right_queue_delivers(wait, result, passes):
    done = acclab.simulate(acclab.apply(run(QUEUED + wait).module, passes).result)
    assert done.result == result
    assert [each.kind for each in done.findings] == ["stale"] * (result == 1)


def test_a_plain_wait_is_for_the_current_device():
    select = "acc.set device_num(%one : i32)\n"
    assert run(f"{select}{QUEUED}acc.wait").result == 2
    assert run(f"{QUEUED}{select}acc.wait").result == 1


def test_each_device_has_its_own_present_table():
    done = run(use_device(f"acc.set device_num(%one : i32)\n{PRESENT}"))
    assert done.fault.message == "`x` is not on device 1"
    assert "no device 2" in run("acc.set device_num(%two : i32)", devices=2).fault.message


# Data directives on an !llvm.ptr, which acc-to-llvm lowers. A program is a list of these steps.

PTR, VAR = "!llvm.ptr", "varPtr(%x : !llvm.ptr) varType(i32)"


def entry(op, kind, structured="false"):
    attributes = f"dataClause = #acc<data_clause acc_{kind}>, structured = {structured}"
    return f"%dN = acc.{op} {VAR} -> {PTR} {{{attributes}}}\n"


def leaving(directive, op, kind, attributes=""):
    target = f"to {VAR}" * (op != "delete")
    return f"""{entry("getdeviceptr", kind)}acc.{directive} dataOperands(%dN : {PTR}) {attributes}
    acc.{op} accPtr(%dN : {PTR}) {target} {{dataClause = #acc<data_clause acc_{kind}>, structured = false}}"""


def step(name):
    if name.isdigit():
        return f"%vN = llvm.mlir.constant({name} : i32) : i32\nllvm.store %vN, %x : i32, {PTR}"
    return {
        "copyin": f"{entry('copyin', 'copyin')}acc.enter_data dataOperands(%dN : {PTR})",
        "create": f"{entry('create', 'create')}acc.enter_data dataOperands(%dN : {PTR})",
        "copyout": leaving("exit_data", "copyout", "copyout"),
        "finalize": leaving("exit_data", "copyout", "copyout", "attributes {finalize}"),
        "delete": leaving("exit_data", "delete", "delete"),
        "self": leaving("update", "update_host", "update_self"),
        "self?": leaving("update", "update_host", "update_self", "attributes {ifPresent}"),
        "device": f"{entry('update_device', 'update_device')}acc.update dataOperands(%dN : {PTR})",
        "(": f"{entry('copyin', 'copy', 'true')}acc.data dataOperands(%dN : {PTR}) {{".replace(
            "%dN", "%s"
        ),
        ")": f"acc.terminator\n}}\nacc.copyout accPtr(%s : {PTR}) to {VAR} {{dataClause = #acc<data_clause acc_copy>}}",
    }[name]


@pytest.mark.parametrize("lowered", [False, True])
@pytest.mark.parametrize(
    ("steps", "result"),
    [
        ("1 copyin 2 copyout", 1),
        ("1 copyin 2 delete", 2),
        ("1 copyin 2 copyin 3 copyout", 3),
        ("1 copyin 2 copyin 3 copyout copyout", 1),
        ("1 copyin copyin 2 finalize", 1),
        ("1 copyout", 1),
        ("1 create 2 device 3 self", 2),
        ("1 self", "not-present"),
        ("1 copyin delete device", "not-present"),
        ("1 self?", 1),
        ("1 ( 2 )", 1),
        ("1 copyin ( 2 )", 2),
        ("1 ( copyin 2 ) 3 copyout", 1),
        ("1 ( 2 finalize 3 )", 1),
    ],
)
def test_reference_counts_as_ops_and_as_runtime_calls(steps, result, lowered):
    body = "\n".join(step(name).replace("N", str(i)) for i, name in enumerate(steps.split()))
    program = acclab.parse(f"""func.func @f() -> i32 {{
      %n = llvm.mlir.constant(1 : i64) : i64
      %x = llvm.alloca %n x i32 : (i64) -> {PTR}
      {body}
      %result = llvm.load %x : {PTR} -> i32
      return %result : i32
    }}""")
    if lowered:
        program = acclab.apply(program, "acc-to-llvm").result
        assert not [op for op in program.walk() if op.name.startswith("acc.")]
    done = acclab.simulate(program)
    assert (done.fault.kind if done.fault else done.result) == result
