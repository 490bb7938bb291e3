import pytest

import acclab
from acclab.ir import verify
from tests.helpers import function, ops

ARGUMENTS = "%c: i1, %n: index, %i: i32, %x: f32, %p: !fir.ref<i32>"

BROKEN = {
    "%a = arith.addi %b, %b : i32\n%b = arith.addi %i, %i : i32": "must dominate",
    "%a = arith.addi %a, %a : i32": "must dominate",
    "cf.cond_br %c, ^a, ^b\n^a:\n%v = fir.load %p : !fir.ref<i32>\ncf.br ^b\n^b:\nfir.store %v to %p : !fir.ref<i32>": "must dominate",
    "fir.store %v to %p : !fir.ref<i32>\nfir.if %c {\n%v = fir.load %p : !fir.ref<i32>\n}": "outside the fir.if",
    "omp.target {\nfir.store %i to %p : !fir.ref<i32>\nomp.terminator\n}": "isolated",
    "fir.store %x to %p : !fir.ref<i32>": "needs its value to be of type i32, but %x is f32",
    "%a = arith.addi %x, %x : f32": "an integer",
    "%a = fir.load %i : i32": "an address",
    "fir.if %i {\n}": "of type i1",
    "fir.do_loop %k = %i to %n step %n {\n}": "has the bounds",
    '%a = "arith.addi"(%i, %n) : (i32, index) -> i32': "of type i32",
    '%a = "arith.addi"(%i) : (i32) -> i32': "cannot take these 1 operands",
    '%a = "fir.address_of"() : () -> !fir.ref<i32>': "needs the attribute 'symbol'",
    "%s = fir.shape %n : (index) -> !fir.shape<2>": "!fir.shape<1>",
    "%s = fir.shape %n : (index) -> !fir.shape<1>\n%t = fir.convert %s : (!fir.shape<1>) -> i64": "cannot convert",
    "acc.serial {\n%a = fir.alloca i32\n}": "ends with a terminator",
    "acc.serial {\nacc.yield\nacc.yield\n}": "no op may follow",
    "acc.kernels {\nacc.yield\n}": "belongs in",
    "acc.parallel dataOperands(%p : !fir.ref<i32>) {\nacc.yield\n}": "result of a data clause",
    "%r = fir.if %c -> (i32) {\nfir.result %x : f32\n} else {\nfir.result %i : i32\n}": "gives (f32) where (i32)",
    "cf.br ^a(%x : f32)\n^a(%y: i32):": "passes (f32) where (i32)",
    "return %i : i32\n^a:": "returns (i32) where ()",
}


@pytest.mark.parametrize(("body", "complaint"), BROKEN.items())
def test_broken_ir_is_refused_at_its_place(body, complaint):
    with pytest.raises(acclab.Error) as caught:
        function(body, ARGUMENTS)
    assert complaint in caught.value.message
    assert caught.value.place


def test_a_symbol_is_defined_once():
    with pytest.raises(acclab.Error, match="@f a second time"):
        function("", above="func.func private @f()")


def test_a_definition_dominates_through_a_loop_of_blocks():
    body = """cf.br ^head
    ^head: %v = fir.load %p : !fir.ref<i32>
      cf.cond_br %c, ^body, ^end
    ^body: cf.cond_br %c, ^head, ^end
    ^end: fir.store %v to %p : !fir.ref<i32>"""
    assert len(ops(function(body, ARGUMENTS), "func.func")[0].regions[0].blocks) == 4


def test_a_use_of_an_erased_op_is_found():
    module = function(
        "%v = fir.load %p : !fir.ref<i32>\nfir.store %v to %p : !fir.ref<i32>", ARGUMENTS
    )
    ops(module, "fir.load")[0].erase()
    with pytest.raises(acclab.Error, match="has been erased"):
        verify(module)


@pytest.mark.parametrize("name", ["acc.serial", "acc.parallel", "acc.kernels", "omp.parallel"])
def test_a_construct_may_be_empty(name):
    assert f"{name} {{\n    }}" in str(function(f"{name} {{}}"))


@pytest.mark.parametrize("name", ["acc.loop", "omp.sections", "omp.wsloop", "scf.execute_region"])
def test_an_op_that_needs_a_body_may_not_be_empty(name):
    with pytest.raises(acclab.Error, match="needs at least one op in its region"):
        function(f"{name} {{}}")


def test_lists_of_different_lengths_are_named():
    with pytest.raises(
        acclab.Error, match="1 entries in numWorkers, but 0 in numWorkersDeviceType"
    ):
        function(
            '%n = arith.constant 1 : i32\n"acc.parallel"(%n) '
            "<{operandSegmentSizes = array<i32: 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0>}> ({}) : (i32) -> ()"
        )


@pytest.mark.parametrize(
    ("symbol", "use", "fits"),
    [
        ("", "call @g() : () -> ()", False),
        ("func.func private @g()", "call @g() : () -> ()", True),
        ("func.func private @g(f32)", "call @g(%n) : (i32) -> ()", False),
        ("func.func private @g() -> i32", "call @g() : () -> ()", False),
        ("llvm.func @g()", "call @g() : () -> ()", False),
        ("llvm.func @g(i32, ...)", "llvm.call @g(%n, %n) vararg(!llvm.func<void (i32, ...)>) : (i32, i32) -> ()", True),
        ("memref.global @g : memref<2xi32>", "%m = memref.get_global @g : memref<i32>", False),
        ("", "%a = llvm.mlir.addressof @g : !llvm.ptr", False),
        ("", "fir.call @g() : () -> ()", True),
    ],
)  # fmt: skip
def test_a_symbol_has_to_fit_its_use(symbol, use, fits):
    text = f"{symbol}\nfunc.func @f(%n: i32) {{\n{use}\nreturn\n}}"
    if fits:
        assert len(acclab.parse(text).functions()) == 1
        return
    with pytest.raises(acclab.Error) as raised:
        acclab.parse(text)
    assert raised.value.place.position[0] == 3
