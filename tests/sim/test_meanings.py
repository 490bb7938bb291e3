"""Ops do what Flang's do, down to their attributes, or are refused by name."""

import math
from pathlib import Path

import pytest

import acclab

from .snippets import call

PROGRAMS = sorted((Path(__file__).parent / "meanings").glob("*.f90"))


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_a_program_prints_what_it_should(flang, path):
    """The outputs are native ones, but for OpenMP's, which follows from the specification."""
    done = acclab.simulate(acclab.load(path))
    assert (done.findings, done.output) == ([], path.with_suffix(".out").read_text())


@pytest.mark.parametrize(
    ("op", "operands", "expected"),
    [
        ("math.log1p", (-1.0,), -math.inf),
        ("math.atanh", (-1.0,), -math.inf),
        ("math.powf", (-0.0, -3.0), -math.inf),
        ("math.fma", (0.1, 10.0, -1.0), 2.0**-54),
        ("arith.maximumf", (-0.0, 0.0), 0.0),
        ("arith.minimumf", (0.0, -0.0), -0.0),
    ],
)
def test_the_edges_of_real_functions(op, operands, expected):
    names = ["%a", "%b", "%c"][: len(operands)]
    signature = f"({', '.join(f'{name}: f64' for name in names)}) -> f64"
    done = call(signature, f"%r = {op} {', '.join(names)} : f64\nreturn %r : f64", *operands)
    assert repr(done.result) == repr(expected)


@pytest.mark.parametrize(
    ("conversion", "sign"),
    [
        ("fir.convert %a : (i64) -> f32", 1),
        ("fir.convert %a : (i64) -> f32", -1),
        ("arith.sitofp %a : i64 to f32", -1),
        ("arith.uitofp %a : i64 to f32", 1),
    ],
)
def test_a_long_integer_is_rounded_once(conversion, sign):
    """Each number is next to the midpoint of two reals, and an f64 would put it on that point."""
    low, high = 2**60, 2**60 + 2**37
    cases = {low + 2**36 + 1: high, low + 2**36: low, high + 2**36 - 1: high}
    for number, expected in cases.items():
        done = call("(%a: i64) -> f32", f"%r = {conversion}\nreturn %r : f32", sign * number)
        assert done.result == sign * expected


@pytest.mark.parametrize(
    ("cast", "source", "target", "value", "expected"),
    [
        ("builtin.unrealized_conversion_cast %a : {} to {}", "i8", "ui8", -1, 255),
        ("builtin.unrealized_conversion_cast %a : {} to {}", "ui8", "i8", 255, -1),
        ("fir.convert %a : ({}) -> {}", "ui8", "i32", 200, 200),
        ("fir.convert %a : ({}) -> {}", "i8", "ui32", -1, 2**32 - 1),
        ("fir.convert %a : ({}) -> {}", "f64", "ui8", -5.0, 0),
        ("fir.convert %a : ({}) -> {}", "f64", "i32", 1e30, 2**31 - 1),
        ("arith.extui %a : {} to {}", "i8", "i32", -1, 255),
    ],
)
def test_casts(cast, source, target, value, expected):
    body = f"%r = {cast.format(source, target)}\nreturn %r : {target}"
    assert call(f"(%a: {source}) -> {target}", body, value).result == expected


def test_a_result_has_the_size_of_its_variable():
    program = acclab.parse("""
    func.func @last_is_set(%n: index) -> !fir.array<?xindex> {
      %r = fir.alloca !fir.array<?xindex>, %n
      %shape = fir.shape %n : (index) -> !fir.shape<1>
      %last = fir.array_coor %r(%shape) %n
        : (!fir.ref<!fir.array<?xindex>>, !fir.shape<1>, index) -> !fir.ref<index>
      fir.store %n to %last : !fir.ref<index>
      %all = fir.load %r : !fir.ref<!fir.array<?xindex>>
      return %all : !fir.array<?xindex>
    }
    func.func @f(%a: !fir.ref<!fir.array<?xindex>>, %n: index) {
      %shape = fir.shape %n : (index) -> !fir.shape<1>
      %r = fir.call @last_is_set(%n) : (index) -> !fir.array<?xindex>
      fir.save_result %r to %a(%shape)
        : !fir.array<?xindex>, !fir.ref<!fir.array<?xindex>>, !fir.shape<1>
      return
    }""")
    assert acclab.simulate(program, "f", [[9, 9, 9, 9], 3]).arguments[0][2:] == [3, 9]


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("%r = arith.extf %x : f64 to f128", "f128"),
        ("%r = arith.truncf %x downward : f64 to f32", "rounding mode"),
        ("%r = fir.load %a : !fir.ref<!fir.array<?xf64>>\nfir.store %r to %a : !fir.ref<!fir.array<?xf64>>", "whole"),
    ],
)  # fmt: skip
def test_what_is_not_modelled_is_refused_by_name(body, name):
    fault = call("(%x: f64, %a: !fir.ref<!fir.array<?xf64>>)", f"{body}\nreturn", 1.0, [1.0]).fault
    assert fault.kind == "unsupported"
    assert name in fault.message


def test_an_op_is_refused_only_when_it_is_reached():
    body = "fir.if %go {\n%r = arith.extf %x : f64 to f128\n}\nreturn"
    assert call("(%go: i1, %x: f64)", body, 0, 1.0).fault is None
    assert call("(%go: i1, %x: f64)", body, 1, 1.0).fault.op.name == "arith.extf"


def test_a_variable_of_a_missing_module_is_not_taken_for_zero():
    program = acclab.parse("""
    fir.global @_QMotherEcount : i32
    func.func @f() -> i32 {
      %address = fir.address_of(@_QMotherEcount) : !fir.ref<i32>
      %count = fir.load %address : !fir.ref<i32>
      return %count : i32
    }""")
    assert "`count`, whose module" in acclab.simulate(program).fault.message


def test_a_loops_locals_do_not_pile_up():
    program = acclab.parse("""
    func.func @f(%n: index) {
      %c1 = arith.constant 1 : index
      fir.do_loop %i = %c1 to %n step %c1 {
        %scratch = fir.alloca !fir.array<100xi8>
      }
      return
    }""")
    assert acclab.simulate(program, "f", [50], max_bytes=200).fault is None


def test_a_remainder_by_zero_stops_as_in_flangs_runtime():
    program = acclab.parse("""
    func.func private @_FortranAModReal8(f64, f64) -> f64
    func.func @f(%a: f64, %b: f64) -> f64 {
      %r = fir.call @_FortranAModReal8(%a, %b) : (f64, f64) -> f64
      return %r : f64
    }""")
    assert acclab.simulate(program, "f", [-7.5, 2.0]).result == -1.5
    assert acclab.simulate(program, "f", [1.0, 0.0]).fault.kind == "runtime"


def test_a_constant_cannot_be_written():
    program = acclab.parse("""
    fir.global @limit(3 : i32) constant : i32
    func.func @f(%new: i32) {
      %address = fir.address_of(@limit) : !fir.ref<i32>
      fir.store %new to %address : !fir.ref<i32>
      return
    }""")
    assert "constant" in acclab.simulate(program, "f", [4]).fault.message
