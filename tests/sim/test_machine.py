"""Numbers, the core dialects, and the ways in: `simulate`, `compare` and `acclab run`."""

import math

import numpy as np
import pytest

import acclab
from acclab.cli import main
from tests.sim.snippets import call


@pytest.mark.parametrize(
    ("op", "type", "operands", "expected"),
    [
        ("arith.addi", "i8", (127, 1), -128),
        ("arith.muli", "i32", (65536, 65537), 65536),
        ("arith.muli", "i64", (2**32 + 1, 2**31), -(2**63) + 2**31),
        ("arith.divsi", "i32", (-7, 2), -3),
        ("arith.remsi", "i32", (-7, 2), -1),
        ("arith.divui", "i8", (-2, 2), 127),
        ("arith.shrui", "i16", (-1, 12), 15),
        ("arith.shrsi", "i16", (-16, 2), -4),
        ("arith.addf", "f32", (2.0**24, 1.0), 2.0**24),
        ("arith.addf", "f64", (2.0**24, 1.0), 2.0**24 + 1),
        ("arith.divf", "f32", (1.0, 3.0), float(np.float32(1) / np.float32(3))),
        ("arith.mulf", "f32", (1e30, 1e30), math.inf),
        ("arith.divf", "f64", (-1.0, 0.0), -math.inf),
        ("arith.divf", "f64", (0.0, 0.0), math.nan),
        ("arith.remf", "f64", (0.0, 0.0), math.nan),
        ("math.sqrt", "f64", (-1.0,), math.nan),
        ("math.log", "f64", (0.0,), -math.inf),
        ("math.sinh", "f64", (-1e9,), -math.inf),
        ("math.floor", "f64", (math.inf,), math.inf),
        ("math.ceil", "f64", (-0.5,), -0.0),
        ("math.round", "f64", (0.49999999999999994,), 0.0),
    ],
)
def test_arithmetic_wraps_and_rounds_as_a_processor_does(op, type, operands, expected):
    names = ["%a", "%b"][: len(operands)]
    signature = f"({', '.join(f'{name}: {type}' for name in names)}) -> {type}"
    done = call(signature, f"%r = {op} {', '.join(names)} : {type}\nreturn %r : {type}", *operands)
    assert repr(done.result) == repr(expected)


def test_memref_and_scf():
    body = """
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %zero = arith.constant 0 : i32
    %n = memref.dim %m, %c1 : memref<2x?xi32>
    %sum = scf.for %j = %c0 to %n step %c1 iter_args(%s = %zero) -> (i32) {
      %v = memref.load %m[%row, %j] : memref<2x?xi32>
      memref.store %s, %m[%row, %j] : memref<2x?xi32>
      %t = arith.addi %s, %v : i32
      scf.yield %t : i32
    }
    return %sum : i32"""
    signature, rows = "(%m: memref<2x?xi32>, %row: index) -> i32", [[1, 2, 3], [4, 5, 6]]
    assert call(signature, body, rows, 1).result == 15
    assert rows == [[1, 2, 3], [0, 4, 9]]
    assert call(signature, body, rows, 2).fault.kind == "out-of-bounds"


def test_branches_pass_their_arguments():
    body = """
      %zero = arith.constant 0 : i32
      cf.br ^test(%a, %b : i32, i32)
    ^test(%x: i32, %y: i32):
      %done = arith.cmpi eq, %y, %zero : i32
      cf.cond_br %done, ^end, ^again
    ^again:
      %rest = arith.remsi %x, %y : i32
      cf.br ^test(%y, %rest : i32, i32)
    ^end:
      return %x : i32"""
    assert call("(%a: i32, %b: i32) -> i32", body, 84, 60).result == 12


SET_CORNER = (
    "(%a: !fir.box<!fir.array<?x?xf32>>, %x: !fir.ref<f32>)",
    """%c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %e = fir.array_coor %a %c1, %c3 : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
    %old = fir.load %e : !fir.ref<f32>
    %new = fir.load %x : !fir.ref<f32>
    fir.store %new to %e : !fir.ref<f32>
    fir.store %old to %x : !fir.ref<f32>
    return""",
)


@pytest.mark.parametrize("make", [list, np.array, np.asfortranarray])
def test_an_array_argument_changes_in_place(make):
    array = make([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    done = call(*SET_CORNER, array, np.float32(9))
    assert np.array_equal(array, [[1, 2, 9], [4, 5, 6]])
    assert done.arguments[1] == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([1.0], 1), "does not fit"),
        (([[1.0], [1.0, 2.0]], 1), "one length"),
        (([["a"]], 1), "no such value"),
        (([[1.0]],), "takes 2 arguments"),
    ],
)
def test_arguments_that_do_not_fit_are_refused(arguments, message):
    with pytest.raises(acclab.Error, match=message):
        call(*SET_CORNER, *arguments)


@pytest.mark.parametrize("options", [{"gang": 2}, {"gangs": 0}, {"function": "missing"}])
def test_bad_options_are_refused(options):
    with pytest.raises(acclab.Error, match=r"gang|missing"):
        acclab.simulate(acclab.load("two_devices"), **options)


def test_hlfir_gets_advice():
    body = """%d:2 = hlfir.declare %x {uniq_name = "x"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    return"""
    with pytest.raises(acclab.Error, match="-emit-fir"):
        call("(%x: !fir.ref<i32>)", body, 1)


def test_compare_names_the_pass_that_changed_the_output():
    program, passes = acclab.load("two_devices"), ["cse", "acc-to-llvm"]
    assert acclab.compare(acclab.apply(program, passes)).same
    run = acclab.apply(program, passes, acclab.RULES.without("wait-devnum"))
    found = acclab.compare(run)
    assert found.pass_name == "acc-to-llvm"
    assert found.difference == "line 1 of the output was '42', and is '0'"
    assert acclab.compare(program, run.result).difference == found.difference


def test_compare_gives_each_program_its_own_arguments():
    signature, body = SET_CORNER
    a, b = (
        acclab.parse(f"func.func @f{signature} {{\n{text}\n}}")
        for text in (body, body.replace("constant 3", "constant 2"))
    )
    arguments = [np.ones((1, 3)), 9]
    assert acclab.compare(a, a, function="f", arguments=arguments).same
    assert "arguments" in acclab.compare(a, b, function="f", arguments=arguments).difference
    assert arguments[0].tolist() == [[1, 1, 1]]


@pytest.mark.parametrize(
    ("flags", "status", "output", "error"),
    [
        ([], 0, " 42\n", ""),
        (["--acc-to-llvm", "--without", "wait-devnum"], 0, " 0\n", "hazard"),
        (["--devices", "1"], 1, "", "fault"),
        (["--max-steps", "3"], 1, "", "fault"),
    ],
)
def test_the_run_command(capfd, flags, status, output, error):
    assert main(["run", str(acclab.examples()["two_devices"]), *flags]) == status
    out, err = capfd.readouterr()
    assert (out, err.partition(":")[0]) == (output, error)


def test_openmp_has_one_thread():
    program = acclab.parse("""func.func private @omp_get_thread_num() -> i32
    func.func private @omp_get_num_threads() -> i32
    func.func @f() -> (i32, i32) {
      %me = fir.call @omp_get_thread_num() : () -> i32
      %all = fir.call @omp_get_num_threads() : () -> i32
      return %me, %all : i32, i32
    }""")
    assert acclab.simulate(program).result == (0, 1)


def test_compare_blames_no_pass_for_what_a_later_one_mends():
    program, passes = acclab.load("pointer_cast"), ["cse", "offload-livein-value-canonicalization"]
    assert acclab.compare(acclab.apply(program, passes)).same
    assert acclab.compare(acclab.apply(program, passes, acclab.LLVM_22)).pass_name == "cse"


def test_a_declared_scalar_is_the_devices_own():
    program = acclab.parse("""
    fir.global @k {acc.declare = #acc.declare<dataClause = acc_create>} : i32
    func.func @main() -> (i32, i32) {
      %k = fir.address_of(@k) : !fir.ref<i32>
      %seven = arith.constant 7 : i32
      acc.serial { fir.store %seven to %k : !fir.ref<i32> acc.yield }
      %before = fir.load %k : !fir.ref<i32>
      %d = acc.getdeviceptr varPtr(%k : !fir.ref<i32>) -> !fir.ref<i32>
      acc.update dataOperands(%d : !fir.ref<i32>)
      acc.update_host accPtr(%d : !fir.ref<i32>) to varPtr(%k : !fir.ref<i32>)
      %after = fir.load %k : !fir.ref<i32>
      return %before, %after : i32, i32
    }""")
    assert acclab.simulate(program).result == (0, 7)
