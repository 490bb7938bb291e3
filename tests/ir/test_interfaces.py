"""Each interface that Flang attaches for OpenACC is in the table, and some pass depends on it."""

import pytest

import acclab
from acclab import RULES
from acclab.ir import OPS
from tests.helpers import function, home, ops
from tests.ir.upstream import UPSTREAM

LIVE_IN = "offload-livein-value-canonicalization"
MATERIALIZE = "acc-recipe-materialization"


def with_and_without(program, passes, subject, interface):
    return [
        acclab.apply(program, passes, rules) for rules in (RULES, RULES.detach(subject, interface))
    ]


def homes(program, passes, subject, interface, value):
    runs = with_and_without(program, passes, subject, interface)
    return [home(run.result.functions()[0], value) for run in runs]


def serial(body):
    return f"acc.serial {{\n{body}\nacc.yield\n}}"


def reads_a_constant():
    return function(
        f"""%address = fir.address_of(@limit) : !fir.ref<i32>
        %limit = fir.declare %address {{uniq_name = "limit"}} : (!fir.ref<i32>) -> !fir.ref<i32>
        {serial("%value = fir.load %limit : !fir.ref<i32>")}""",
        above="fir.global @limit constant : i32",
    )


@pytest.mark.parametrize(
    ("subject", "interface"),
    [(subject, face) for face, subjects in UPSTREAM.items() for subject in subjects.split()],
)
def test_an_attachment_of_flang_is_a_row(subject, interface):
    assert subject in OPS or subject.startswith("!fir.")
    assert (subject, interface) in RULES.models
    assert (subject, interface) not in RULES.detach(subject, interface).models


def test_mappable_gives_a_descriptor_its_clause():
    box = "!fir.box<!fir.array<?xf32>>"
    body = serial(f"%data = fir.box_addr %a : ({box}) -> !fir.ref<!fir.array<?xf32>>")
    runs = with_and_without(
        function(body, f"%a: {box}"), "acc-implicit-data", "!fir.box", "Mappable"
    )
    assert [len(ops(run.result, "acc.copyin")) for run in runs] == [1, 0]


def test_pointer_like_gives_an_address_its_clause():
    pointer = "!fir.llvm_ptr<!fir.array<4xf32>>"
    program = function(serial(f"%all = fir.load %a : {pointer}"), f"%a: {pointer}")
    runs = with_and_without(program, "acc-implicit-data", "!fir.llvm_ptr", "PointerLike")
    assert [len(ops(run.result, "acc.copyin")) for run in runs] == [1, 0]


def test_reducible_names_the_atomic_operation():
    was, now = with_and_without(acclab.load("both_true"), MATERIALIZE, "!fir.logical", "Reducible")
    assert "the atomic operation andi" in was.why("acc.reduction_combine_region")
    assert "has no atomic operation" in now.why("acc.reduction_combine_region")


@pytest.mark.parametrize(
    ("subject", "interface"),
    [
        ("fir.declare", "PartialEntityAccess"),
        ("fir.address_of", "AddressOfGlobal"),
        ("fir.global", "GlobalVariable"),
    ],
)
def test_three_interfaces_lead_from_a_live_in_to_a_constant_global(subject, interface):
    found = homes(reads_a_constant(), LIVE_IN, subject, interface, "%limit")
    assert found == ["acc.serial", "func.func"]


def test_indirect_global_access_declares_the_description_of_a_type():
    program = function(
        serial("%p = fir.alloca !fir.type<_QMshapesTpoint{x:f32}>"),
        above="fir.global @_QMshapesE.dt.point constant : i8",
    )
    runs = with_and_without(program, "acc-implicit-declare", "fir.alloca", "IndirectGlobalAccess")
    assert ["acc.declare" in ops(run.result, "fir.global")[0].attrs for run in runs] == [
        True,
        False,
    ]


def test_outline_rematerialization_lets_a_region_with_a_shape_be_outlined():
    passes = [LIVE_IN, "outline-offload-regions"]
    runs = with_and_without(
        acclab.load("set_first"), passes, "fir.shape", "OutlineRematerialization"
    )
    assert [len(run.result.functions()) for run in runs] == [2, 1]


def test_offload_region_draws_a_constant_into_a_cuda_kernel():
    program = function(
        """%half = arith.constant 0.5 : f32
        cuf.kernel<<<*, *>>> (%i : index) = (%n : index) to (%n : index) step (%n : index) {
          fir.store %half to %out : !fir.ref<f32>
          "fir.end"() : () -> ()
        }""",
        "%n: index, %out: !fir.ref<f32>",
    )
    found = homes(program, LIVE_IN, "cuf.kernel", "OffloadRegion", "%half")
    assert found == ["cuf.kernel", "func.func"]


def test_operation_move_keeps_an_op_in_its_loop():
    found = homes(acclab.load("two_privates"), "flang-licm", "acc.loop", "OperationMove", "%square")
    assert found == ["acc.loop", "acc.parallel"]


def test_fortran_object_view_lets_a_load_of_a_reductions_copy_be_hoisted():
    program = function(
        """%sum = fir.alloca i32
        %mine = acc.reduction_init %sum <add> : !fir.ref<i32> {
          %copy = fir.alloca i32
          acc.yield %copy : !fir.ref<i32>
        }
        fir.do_loop %i = %n to %n step %n {
          %value = fir.load %mine : !fir.ref<i32>
        }""",
        "%n: index",
    )
    found = homes(program, "flang-licm", "acc.reduction_init", "FortranObjectView", "%value")
    assert found == ["func.func", "fir.do_loop"]
