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
