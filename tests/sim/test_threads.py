"""Blocks and threads: kernels, compute regions, and what goes wrong in them."""

import pytest

import acclab
from acclab.cli import run as run_command

PROGRAM = """
func.func @main(%a: memref<?xi32>, %blocks: index, %threads: index) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c32 = arith.constant 32 : index
  %one = arith.constant 1 : i32
  %dev = acc.copyin varPtr(%a : memref<?xi32>) -> memref<?xi32> {{dataClause = #acc<data_clause acc_copy>, name = "a"}}
  acc.kernel_environment dataOperands(%dev : memref<?xi32>) {clauses} {{
    gpu.launch blocks(%b, %by, %bz) in (%gx = %blocks, %gy = %c1, %gz = %c1)
               threads(%t, %ty, %tz) in (%sx = %threads, %sy = %c1, %sz = %c1) {memory} {{
      %base = arith.muli %b, %sx : index
      %i = arith.addi %base, %t : index
      %last = arith.subi %sx, %c1 : index
      %mirror = arith.subi %last, %t : index
      %first = arith.cmpi eq, %t, %c0 : index
      {body}
      gpu.terminator
    }}
  }}
  acc.copyout accPtr(%dev : memref<?xi32>) to varPtr(%a : memref<?xi32>) {{dataClause = #acc<data_clause acc_copy>, name = "a"}}
  return
}}
func.func @sync() {{
  gpu.barrier
  return
}}
"""
TILE = "memref<64xi32, #gpu.address_space<workgroup>>"
REVERSE = f"""
%mine = memref.load %dev[%i] : memref<?xi32>
memref.store %mine, %tile[%t] : {TILE}
BETWEEN
%other = memref.load %tile[%mirror] : {TILE}
memref.store %other, %dev[%i] : memref<?xi32>
"""
COUNT = """
%counter = memref.reinterpret_cast %dev to offset: [0], sizes: [], strides: [] : memref<?xi32> to memref<i32>
acc.atomic.update %counter : memref<i32> {
^bb0(%old: i32):
  %new = arith.addi %old, %one : i32
  acc.yield %new : i32
}
"""


@pytest.fixture
def load(tmp_path):
    def load(text, suffix="mlir"):
        (path := tmp_path / f"p.{suffix}").write_text(text)
        return acclab.load(path)

    return load


@pytest.fixture
def launch(load):
    def launch(body, blocks=2, threads=4, clauses="", change=lambda text: text, passes=()):
        memory = f"workgroup(%tile : {TILE})" if "%tile" in body else ""
        program = load(change(PROGRAM.format(body=body, memory=memory, clauses=clauses)))
        program = acclab.apply(program, list(passes)).result
        return acclab.simulate(program, "main", [list(range(blocks * threads)), blocks, threads])

    return launch


def kinds(done):
    return [finding.kind for finding in done.findings]


@pytest.mark.parametrize("passes", [[], ["gpu-kernel-outlining"]])
@pytest.mark.parametrize(
    "between",
    [
        "gpu.barrier",
        "func.call @sync() : () -> ()",
        "scf.for %k = %c0 to %c2 step %c1 { gpu.barrier\n}",
        "scf.execute_region { cf.br ^next \n ^next: gpu.barrier \n scf.yield }",
        "gpu.barrier scope <subgroup>",
    ],
)
def test_a_barrier_orders_shared_memory(launch, between, passes):
    done = launch(REVERSE.replace("BETWEEN", between), passes=passes)
    assert (kinds(done), done.arguments[0]) == ([], [3, 2, 1, 0, 7, 6, 5, 4])


def test_without_it_threads_race_and_read_unset_memory(launch):
    assert sorted(kinds(launch(REVERSE.replace("BETWEEN", "")))) == ["race", "uninitialized"]


def test_a_subgroups_barrier_does_not_order_the_block(launch):
    done = launch(REVERSE.replace("BETWEEN", "gpu.barrier scope <subgroup>"), threads=64)
    assert "race" in kinds(done)
    assert not launch(REVERSE.replace("BETWEEN", "gpu.barrier"), threads=64).findings


def test_each_block_gets_new_shared_memory(launch):
    body = f"""
    %in_first = arith.cmpi eq, %b, %c0 : index
    scf.if %in_first {{ memref.store %one, %tile[%t] : {TILE} }}
    gpu.barrier
    %x = memref.load %tile[%t] : {TILE}"""
    assert kinds(launch(body, blocks=1)) == []
    assert kinds(launch(body, blocks=2)) == ["uninitialized"]


def test_no_barrier_orders_blocks(launch):
    body = """
    scf.if %first { memref.store %one, %dev[%b] : memref<?xi32> }
    gpu.barrier
    %x = memref.load %dev[%c0] : memref<?xi32>"""
    assert kinds(launch(body, blocks=1)) == []
    (race,) = launch(body).findings
    assert race.message.startswith("one block read `a` where another wrote it")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("scf.if %first { gpu.barrier\n}", "has already ended"),
        ("scf.if %first { gpu.barrier\n} else { gpu.barrier\n}", "waits here instead"),
        ("scf.for %k = %c0 to %t step %c1 { gpu.barrier\n}", "has already ended"),
        (
            "scf.for %k = %c0 to %sx step %c1 {\n %mine = arith.cmpi eq, %k, %t : index\n"
            "scf.if %mine { gpu.barrier\n} }",
            "another iteration",
        ),
    ],
)
def test_a_barrier_that_not_all_threads_reach(launch, body, cause):
    fault = launch(body).fault
    assert fault.kind == "barrier" and cause in fault.causes[0][1]


@pytest.mark.parametrize(
    ("how", "results"),
    [
        ("add %x uniform {}", (6, 22)),
        ("maxsi %x {}", (3, 7)),
        (
            "%x { ^bb0(%l: i32, %r: i32): %p = arith.muli %l, %r : i32 \n gpu.yield %p : i32 }",
            (0, 840),
        ),
    ],
)
def test_all_reduce_gives_each_thread_its_blocks_result(launch, how, results):
    done = launch(f"""
    %x = memref.load %dev[%i] : memref<?xi32>
    %all = gpu.all_reduce {how} : (i32) -> i32
    memref.store %all, %dev[%i] : memref<?xi32>""")
    assert (kinds(done), done.arguments[0]) == ([], [results[0]] * 4 + [results[1]] * 4)


RMW = "%was = memref.atomic_rmw addi %one, %dev[%c0] : (i32, memref<?xi32>) -> i32"
GENERIC_RMW = """
%was = memref.generic_atomic_rmw %dev[%c0] : memref<?xi32> {
^bb0(%old: i32):
  %new = arith.addi %old, %one : i32
  memref.atomic_yield %new : i32
}"""


@pytest.mark.parametrize("atomic", [COUNT, RMW, GENERIC_RMW])
def test_atomics_race_only_with_plain_accesses(launch, atomic):
    done = launch(atomic)
    assert (kinds(done), done.arguments[0][0]) == ([], 8)
    assert kinds(launch(atomic + "\n%x = memref.load %dev[%c0] : memref<?xi32>")) == ["race"]


def test_a_subgroup_is_32_threads_in_a_row(launch):
    body = """
    %count = gpu.subgroup_reduce add %one : (i32) -> i32
    memref.store %count, %dev[%i] : memref<?xi32>"""
    assert launch(body, blocks=1, threads=40).arguments[0] == [32] * 32 + [8] * 8


def test_dynamic_shared_memory_has_the_size_that_the_launch_asks_for(launch):
    space = "memref<?xi8, #gpu.address_space<workgroup>>"
    body = f"""
    %bytes = gpu.dynamic_shared_memory : {space}
    %byte = arith.constant 7 : i8
    memref.store %byte, %bytes[%t] : {space}"""

    def one_byte(text):
        return text.replace("%sz = %c1)", "%sz = %c1) dynamic_shared_memory_size %one")

    assert kinds(launch(body, threads=1, change=one_byte)) == []
    assert kinds(launch(body, threads=2, change=one_byte)) == ["out-of-bounds"]


def test_who_wrote_what_is_recorded(launch):
    done = launch("memref.store %one, %dev[%i] : memref<?xi32>", threads=2)
    work = [
        (each.variable, *each.index, each.block[0], each.thread[0]) for each in done.thread_work
    ]
    assert work == [("a", 0, 0, 0), ("a", 1, 0, 1), ("a", 2, 1, 0), ("a", 3, 1, 1)]


def test_a_kernel_goes_on_its_environments_queue(launch):
    body = "memref.store %one, %dev[%i] : memref<?xi32>"
    (hazard,) = launch(body, clauses="async(%one : i32)").findings
    assert "while queue 1 of device 0 still holds its new value" in hazard.message


def test_unmapped_memory_is_a_fault_only_under_openacc(launch):
    body = "memref.store %one, %a[%i] : memref<?xi32>"
    assert kinds(launch(body)) == ["host-address"]

    def plain(text):
        lines = (line for line in text.splitlines() if "acc.copy" not in line)
        text = "\n".join(lines).replace("gpu.terminator\n    }", "gpu.terminator\n } scf.yield")
        return text.replace(
            "acc.kernel_environment dataOperands(%dev : memref<?xi32>)", "scf.execute_region"
        )

    done = launch(body, change=plain)
    assert (kinds(done), len(done.notes), done.arguments[0]) == ([], 1, [1] * 8)
    assert kinds(launch(body.replace("%i", "%t"), change=plain)) == ["race"]


@pytest.mark.parametrize(("blocks", "threads"), [(0, 4), (1, 1025)])
def test_a_launch_that_no_gpu_takes(launch, blocks, threads):
    assert "cannot launch" in launch("", blocks, threads).fault.message


@pytest.mark.parametrize("step", ["%t", "%down"])
@pytest.mark.parametrize(
    "loop",
    [
        "scf.for %k = %c2 to %c0 step STEP { }",
        "scf.for %k = %c2 to %c0 step STEP { gpu.barrier\n}",
        "scf.parallel (%k) = (%c2) to (%c0) step (STEP) { scf.reduce\n}",
    ],
)
def test_a_step_must_be_above_zero(launch, loop, step):
    done = launch("%down = arith.subi %t, %c1 : index\n" + loop.replace("STEP", step))
    assert done.fault.kind == "runtime" and "step" in done.fault.message


def test_the_command_says_what_a_function_returned(tmp_path, capsys):
    (path := tmp_path / "p.mlir").write_text(
        "func.func @f() -> i32 { %n = arith.constant 0 : i32 \n return %n : i32 }"
    )
    assert run_command.main([str(path), "--function", "f"]) == 0
    assert tuple(capsys.readouterr()) == ("", "returned 0\n")


LOWER = ["acc-implicit-data", "acc-recipe-materialization", "acc-compute-lowering"]
START = "integer :: i, j, s, t, a(8), b(8, 8)\nreal :: x\na = 1; b = 2; s = 0; t = 0; x = -9\n"


@pytest.mark.parametrize(
    ("text", "found", "notes"),
    [
        ("$parallel loop gang | do i = 8, 1, -2 | a(i) = i | end do", [], 0),
        ("$parallel loop collapse(2) | do i = 1, 8 | do j = 1, 8 | b(j, i) = b(j, i) + j | end do | end do", [], 0),
        ("$parallel loop gang vector | do i = 2, 8 | a(i) = a(i - 1) | end do", ["race"], 0),
        ("$serial loop | do i = 2, 8 | a(i) = a(i - 1) + 1 | end do", [], 0),
        ("$kernels loop independent | do i = 1, 8 | t = i | a(i) = t | end do", [], 0),
        ("$parallel num_gangs(2) | a(1) = a(1) + 1 | $end parallel", ["race"], 0),
        ("$parallel loop async(1) | do i = 1, 8 | a(i) = i | end do | $wait(1)", [], 0),
        ("$parallel loop reduction(+:s) | do i = 1, 8 | s = s + a(i) | end do", [], 1),
        ("$parallel reduction(+:s) | $loop gang | do i = 1, 8 | s = s + i | end do | $end parallel", [], 0),
        ("$parallel loop private(a(1:2)) | do i = 1, 8 | a(1) = i | end do", [], 1),
        ("$parallel copy(s) | t = 0 | $loop gang | do i = 1, 8 | t = t + i | end do | $atomic | s = s + t | $end parallel", [], 0),
        ("$serial copy(s) | do j = 1, 3 | s = s + j | end do | a(1) = s | $end serial", [], 0),
        ("$serial | $loop | do i = 1, 8, 2 | a(i) = i | end do | a(1) = i | $end serial", [], 1),
    ],
)  # fmt: skip
def test_a_compute_region_behaves_as_its_construct(flang, load, text, found, notes):
    source = (
        START + text.replace(" | ", "\n").replace("$", "!$acc ") + "\nprint *, s, a, sum(b)\nend\n"
    )
    run = acclab.apply(load(source, "f90"), LOWER)
    assert "acc.compute_region" in str(run.result)
    before, after = acclab.simulate(run.input), acclab.simulate(run.result)
    assert after.output == before.output
    assert (kinds(after), len(after.notes)) == (kinds(before), len(before.notes)) == (found, notes)
