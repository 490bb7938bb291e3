import pytest

import acclab
from acclab import RULES
from tests.helpers import function, inside, ops

PASS = "acc-implicit-data"
GRID = "!fir.type<grid{size:i32,cells:!fir.array<4xf32>}>"
ENDS = {"acc.parallel": "acc.yield", "acc.serial": "acc.yield", "acc.kernels": "acc.terminator"}


def construct(values, types, name="acc.parallel", default=""):
    attrs = f" attributes {{defaultAttr = #acc<defaultvalue {default}>}}" if default else ""
    return f"{name} {{\nfir.call @use({values}) : ({types}) -> ()\n{ENDS[name]}\n}}{attrs}"


def clauses(program, rules=RULES):
    """Each op that the pass adds to the function for a clause, with the variable's name."""
    run = acclab.apply(program, PASS, rules)
    new = [op for op in ops(run.result, "func.func")[-1].walk() if op.id >= program.next_id]
    return [f"{op.name[4:]} {op.attrs['name'].string}".strip() for op in new if "name" in op.attrs]


@pytest.mark.parametrize(
    ("type", "name", "default", "expected"),
    [
        ("!fir.ref<f32>", "acc.parallel", "", ["firstprivate"]),
        ("!fir.ref<f32>", "acc.serial", "present", ["firstprivate"]),
        ("!fir.ref<f32>", "acc.kernels", "", ["copyin", "copyout"]),
        ("!fir.ref<f32>", "acc.parallel", "none", []),
        ("!fir.heap<i64>", "acc.parallel", "", ["firstprivate"]),
        ("memref<f32>", "acc.parallel", "", ["firstprivate"]),
        ("memref<3xf32>", "acc.serial", "", ["copyin", "copyout"]),
        ("!fir.ref<!fir.array<3xf32>>", "acc.parallel", "present", ["present", "delete"]),
        ("!fir.box<f32>", "acc.parallel", "", ["copyin", "copyout"]),
        ("!fir.ref<!fir.char<1,3>>", "acc.parallel", "", ["copyin", "copyout"]),
        (f"!fir.ref<{GRID}>", "acc.parallel", "", ["copyin", "copyout"]),
        ("i64", "acc.parallel", "", []),
        ("!llvm.ptr", "acc.parallel", "", []),
    ],
)
def test_the_clause_follows_from_type_construct_and_default(type, name, default, expected):
    assert clauses(function(construct("%x", type, name, default), f"%x: {type}")) == expected


def test_a_default_on_an_enclosing_data_construct_counts():
    body = f"acc.data {{ {construct('%x', 'memref<3xf32>')} acc.terminator }} attributes {{defaultAttr = #acc<defaultvalue present>}}"
    assert clauses(function(body, "%x: memref<3xf32>")) == ["present", "delete"]


def test_a_variable_is_known_by_its_types_interfaces():
    program = function(construct("%x", "!fir.ref<f32>"), "%x: !fir.ref<f32>")
    rules = RULES.detach("!fir.ref", "MappableType")
    assert clauses(program, rules) == ["firstprivate"]
    run = acclab.apply(program, PASS, rules.detach("!fir.ref", "PointerLikeType"))
    assert "neither MappableType nor PointerLikeType" in run.why("%x")


def test_one_recipe_serves_all_scalars_of_a_type_and_the_region_uses_the_clauses():
    types = "!fir.ref<f32>, !fir.ref<f32>"
    result = acclab.apply(
        function(construct("%x, %y", types), "%x: !fir.ref<f32>, %y: !fir.ref<f32>"), PASS
    ).result
    assert [op.symbol for op in ops(result, "acc.firstprivate.recipe")] == [
        "firstprivatization_ref_f32"
    ]
    assert inside(result, "acc.parallel") == ["fir.call @use(%firstprivate, %firstprivate_1)"]


@pytest.mark.parametrize(
    ("user", "expected"), [("private", []), ("reduction", ["copyin", "copyout"])]
)
def test_a_scalar_that_only_an_inner_clause_uses(user, expected):
    body = f"acc.parallel {{\n%p = acc.{user} varPtr(%x : !fir.ref<f32>) -> !fir.ref<f32>\nacc.yield\n}}"
    assert clauses(function(body, "%x: !fir.ref<f32>")) == expected


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("create", ["present", "delete"]),
        ("nocreate", ["nocreate", "delete"]),
        ("deviceptr", ["deviceptr"]),
    ],
)
def test_a_view_of_what_an_enclosing_clause_names_is_not_copied(entry, expected):
    body = f"""%x = fir.alloca i32
    %d = acc.{entry} varPtr(%x : !fir.ref<i32>) -> !fir.ref<i32>
    %view = fir.convert %x : (!fir.ref<i32>) -> !fir.ptr<i32>
    acc.data dataOperands(%d : !fir.ref<i32>) {{ {construct("%view", "!fir.ptr<i32>")} acc.terminator }}"""
    assert clauses(function(body)) == expected


@pytest.mark.parametrize(
    ("branch", "expected"),
    [("cf.br ^end", "present"), ("cf.cond_br %c, ^end, ^out", "firstprivate")],
)
def test_a_declare_counts_only_if_it_spans_the_construct(branch, expected):
    body = f"""%x = fir.alloca i32
    %d = acc.create varPtr(%x : !fir.ref<i32>) -> !fir.ref<i32>
    %t = acc.declare_enter dataOperands(%d : !fir.ref<i32>)
    {construct("%x", "!fir.ref<i32>")}
    {branch}
    ^end: acc.declare_exit token(%t) dataOperands(%d : !fir.ref<i32>)
    cf.br ^out
    ^out:"""
    assert clauses(function(body, "%c: i1"))[0] == expected


def test_a_parent_is_mapped_before_its_member_and_unmapped_after():
    body = f"""%g = fir.alloca {GRID} {{bindc_name = "g"}}
    %size = fir.coordinate_of %g, size : (!fir.ref<{GRID}>) -> !fir.ref<i32>
    {construct("%size, %g", f"!fir.ref<i32>, !fir.ref<{GRID}>")}"""
    assert clauses(function(body)) == ["copyin g", "copyin g%size", "copyout g%size", "copyout g"]


def test_an_array_of_unknown_size_gets_bounds_from_its_shape():
    array = "!fir.ref<!fir.array<?x?xf32>>"
    body = f"""%s = fir.shape_shift %low, %n, %low, %m : (index, index, index, index) -> !fir.shapeshift<2>
    %a = fir.declare %x(%s) {{uniq_name = "_QFfEa"}} : ({array}, !fir.shapeshift<2>) -> {array}
    {construct("%a", array)}"""
    result = acclab.apply(
        function(body, f"%x: {array}, %low: index, %n: index, %m: index"), PASS
    ).result
    bounds = [value.op for value in ops(result, "acc.copyin")[0].group("bounds")]
    assert [(op.operand("extent").name, op.operand("startIdx").name) for op in bounds] == [
        ("%n", "%low"),
        ("%m", "%low"),
    ]
    assert ops(result, "acc.copyout")[0].group("bounds") == [op.result for op in bounds]


DECLARE = "acc-implicit-declare"
GLOBALS = """fir.global @plain : i32
fir.global @table constant : i32
fir.global @there {acc.declare = #acc.declare<dataClause = acc_create>} : i32"""
ADDRESSES = "\n".join(
    f"%{name} = fir.address_of(@{name}) : !fir.ref<i32>" for name in ("plain", "table", "there")
)


def declared(run):
    return {
        op.symbol for op in run.result.children() if "acc_copyin" in op.attrs.get("acc.declare", "")
    }


def test_a_variable_is_hoisted_and_a_constant_is_declared():
    program = function(f"acc.serial {{\n{ADDRESSES}\nacc.yield\n}}", above=GLOBALS)
    run = acclab.apply(program, DECLARE)
    assert [line.split()[0] for line in inside(run.result, "acc.serial")] == ["%table", "%there"]
    assert declared(run) == {"table"}
    assert not acclab.apply(
        program, DECLARE, RULES.detach("fir.address_of", "AddressOfGlobal")
    ).remarks
    assert not declared(
        acclab.apply(program, DECLARE, RULES.detach("fir.global", "GlobalVariable"))
    )


def test_what_a_routine_names_is_declared():
    text = f"{GLOBALS}\nfunc.func @r() ATTRS {{\n{ADDRESSES}\nreturn\n}}"
    routine = text.replace("ATTRS", "attributes {acc.routine_info = #acc.routine_info<[@info]>}")
    assert declared(acclab.apply(acclab.parse(routine), DECLARE)) == {"plain", "table"}
    assert not declared(acclab.apply(acclab.parse(text.replace("ATTRS", "")), DECLARE))


def test_a_derived_type_brings_its_description_and_what_that_names():
    above = """fir.global @_QMmE.n.cell constant : i8
    fir.global @_QMmE.dt.cell constant : !fir.ref<i8> {
      %name = fir.address_of(@_QMmE.n.cell) : !fir.ref<i8>
      fir.has_value %name : !fir.ref<i8>
    }"""
    program = function(
        "acc.serial {\n%c = fir.alloca !fir.type<_QMmTcell{v:f32}>\nacc.yield\n}", above=above
    )
    assert declared(acclab.apply(program, DECLARE)) == {"_QMmE.dt.cell", "_QMmE.n.cell"}
    assert not declared(
        acclab.apply(program, DECLARE, RULES.detach("fir.alloca", "IndirectGlobalAccess"))
    )


def test_a_remark_tells_an_element_from_its_array():
    body = f"""%g = fir.alloca {GRID}
    %size = fir.coordinate_of %g, size : (!fir.ref<{GRID}>) -> !fir.ref<i32>
    {construct("%size", "!fir.ref<i32>")}"""
    assert "%size is a part of a composite variable" in acclab.apply(function(body), PASS).why(
        "%size"
    )
