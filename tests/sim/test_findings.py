"""Each kind of finding, beside a near twin that is correct; and the device model on written IR."""

import pytest

import acclab
from acclab.sim import FAULTS, HAZARDS
from tests.sim.snippets import (
    PRESENT,
    QUEUED,
    TWINS,
    copied,
    kernel,
    run,
    store,
    use_device,
)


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
