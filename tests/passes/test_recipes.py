import pytest

import acclab
from acclab import RULES
from tests.helpers import function, inside, ops

PASS, OPTIMIZE = "acc-recipe-materialization", "acc-optimize-firstprivate-map"
T = "!fir.ref<i32>"
SECOND = {"private": "", "firstprivate": "copy", "reduction": "combiner"}
ENDS = {
    "acc.parallel": "acc.yield",
    "acc.serial": "acc.yield",
    "acc.kernels": "acc.terminator",
    "acc.loop": "acc.yield",
}


def recipe(kind, name, bounds="", destroy=True):
    """A recipe whose regions each call a function named after themselves, with their arguments."""
    extra = "".join(f", %b{i}: {type}" for i, type in enumerate(bounds.split()))
    names, types = (
        "".join(f", %b{i}" for i in range(len(bounds.split()))),
        "".join(f", {t}" for t in bounds.split()),
    )
    text = f"acc.{kind}.recipe @{name} : {T} {'reduction_operator <add>' * (kind == 'reduction')} init {{\n"
    text += f"^bb0(%o: {T}{extra}): %p = fir.call @init_{name}(%o{names}) : ({T}{types}) -> {T} acc.yield %p : {T} }}"
    for region in filter(None, [SECOND[kind], "destroy" * destroy]):
        text += (
            f" {region} {{ ^bb0(%o: {T}, %p: {T}{extra}): fir.call @{region}_{name}(%o, %p{names})"
        )
        text += f" : ({T}, {T}{types}) -> () acc.terminator }}"
    return text + "\n"


def program(
    construct, clauses, body="fir.call @body() : () -> ()", setup="", bounds="", recipes=None
):
    """`clauses` maps each recipe's name to its kind."""
    text, listed = setup, ""
    for name, kind in clauses.items():
        text += f'\n%{name} = acc.{kind} varPtr(%x : {T}) {bounds} recipe(@{name}) -> {T} {{name = "{name}"}}'
    for kind in SECOND:
        if names := [name for name in clauses if clauses[name] == kind]:
            listed += (
                f" {kind}({', '.join('%' + n for n in names)} : {', '.join([T] * len(names))})"
            )
    above = (
        "".join(recipe(kind, name) for name, kind in clauses.items())
        if recipes is None
        else recipes
    )
    return function(
        f"{text}\n{construct}{listed} {{\n{body}\n{ENDS[construct]}\n}}",
        f"%x: {T}, %c: i1, %n: i32",
        above,
    )


def history(op):
    """The calls and the maps in program order, with braces around a construct's body."""
    if op.name in ("fir.call", "acc.firstprivate_map"):
        return (
            op.attrs["callee"].string if op.name == "fir.call" else f"map_{op.attrs['name'].string}"
        )
    inner = " ".join(filter(None, map(history, op.children())))
    return f"{{ {inner} }}" if op.name in ENDS else inner


SIX = {
    "f1": "firstprivate",
    "f2": "firstprivate",
    "p1": "private",
    "p2": "private",
    "r1": "reduction",
    "r2": "reduction",
}
SET_UP = "init_p2 init_p1 init_f2 copy_f2 init_f1 copy_f1 body destroy_f1 destroy_f2 destroy_p1 destroy_p2"


@pytest.mark.parametrize("construct", ["acc.parallel", "acc.serial", "acc.kernels"])
def test_the_order_on_a_compute_construct(construct):
    assert history(acclab.apply(program(construct, SIX), PASS).result) == (
        f"map_f1 map_f2 {{ init_r2 init_r1 {SET_UP} combiner_r1 destroy_r1 combiner_r2 destroy_r2 }}"
    )


def test_the_order_on_a_loop():
    assert history(acclab.apply(program("acc.loop", SIX), PASS).result) == (
        f"map_f1 map_f2 init_r1 init_r2 {{ {SET_UP} }} combiner_r2 destroy_r2 combiner_r1 destroy_r1"
    )


def test_every_exit_combines_and_destroys():
    body = "cf.cond_br %c, ^a, ^b\n^a: acc.yield\n^b: fir.call @body() : () -> ()"
    assert history(
        acclab.apply(program("acc.parallel", {"p": "private", "r": "reduction"}, body), PASS).result
    ) == ("{ init_r init_p destroy_p combiner_r destroy_r body destroy_p combiner_r destroy_r }")


def test_regions_get_the_mapped_original_and_the_copy_and_know_where_they_came_from():
    source = program(
        "acc.serial", {"g": "firstprivate"}, f"fir.call @body(%g, %x) : ({T}, {T}) -> ()"
    )
    result = acclab.apply(source, PASS).result
    assert inside(result, "acc.serial") == [
        "%p = fir.call @init_g(%firstprivate_map)",
        "fir.call @copy_g(%firstprivate_map, %p)",
        "fir.call @body(%p, %x)",
        "fir.call @destroy_g(%firstprivate_map, %p)",
    ]
    init = ops(result, "fir.call")[0]
    assert (init.origin, init.clause) == (
        ops(source, "fir.call")[0].id,
        ops(source, "acc.firstprivate")[0].id,
    )
    assert init.attrs["acc.var_name"] == '#acc.var_name<"g">'


def test_an_inner_clause_ends_up_on_the_outer_copy():
    inner = f"%i = acc.reduction varPtr(%r : {T}) recipe(@r) -> {T}\nacc.loop reduction(%i : {T}) {{ acc.yield }}"
    outer, nested = ops(
        acclab.apply(program("acc.parallel", {"r": "reduction"}, inner), PASS).result,
        "acc.reduction_init",
    )
    assert nested.operands == outer.results


BOUNDS = "%k = arith.constant 1 : i64\n%b = acc.bounds lowerbound(%n : i32) upperbound(%n : i32) stride(%k : i64)"


@pytest.mark.parametrize(
    ("types", "casts"),
    [
        ("index index index", ["arith.index_cast"] * 3),
        ("i64 i32 i32", ["arith.extsi", None, "arith.trunci"]),
        ("", []),
    ],
)
def test_bounds_arrive_as_triples_of_the_recipes_types(types, casts):
    source = program(
        "acc.serial",
        {"p": "private"},
        setup=BOUNDS,
        bounds="bounds(%b)",
        recipes=recipe("private", "p", types),
    )
    init, _, destroy = ops(acclab.apply(source, PASS).result, "fir.call")
    assert [value.op and value.op.name for value in init.operands[1:]] == casts
    assert destroy.operands[2:] == init.operands[1:]


def test_only_the_loops_of_a_reduction_are_marked_sequential():
    loop = "%k = arith.constant 1 : index fir.do_loop %j = %k to %k step %k {} %p = "
    recipes = (recipe("reduction", "r") + recipe("private", "p")).replace("%p = ", loop)
    result = acclab.apply(
        program("acc.serial", {"r": "reduction", "p": "private"}, recipes=recipes), PASS
    ).result
    assert [op.attrs.get("acc.par_dims") for op in ops(result, "fir.do_loop")] == [
        "#acc<par_dims[sequential]>",
        None,
    ]


def test_an_init_that_yields_an_argument_names_that_argument():
    recipes = f"acc.private.recipe @p : {T} init {{ ^bb0(%o: {T}): acc.yield %o : {T} }}"
    result = acclab.apply(program("acc.serial", {"p": "private"}, recipes=recipes), PASS).result
    assert f'%x: {T} {{acc.var_name = #acc.var_name<"p">}}' in repr(result)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"recipes": ""}, "names no acc.private.recipe"),
        ({"recipes": recipe("private", "p", "index index")}, "array section with extents"),
        ({"recipes": recipe("private", "p", "index index index")}, "do not match"),
        (
            {"recipes": recipe("private", "p").replace("%p = ", "cf.br ^b ^b: %p = ")},
            "several blocks",
        ),
        (
            {"recipes": recipe("private", "p").replace(f"acc.yield %p : {T}", "acc.yield")},
            "exactly one value",
        ),
        (
            {"setup": f"%lost = acc.private varPtr(%x : {T}) recipe(@p) -> {T}"},
            "belongs to no construct",
        ),
    ],
)
def test_what_is_unsupported_is_named_and_nothing_changes(change, why):
    run = acclab.apply(source := program("acc.serial", {"p": "private"}, **change), PASS)
    assert [remark.kind for remark in run.remarks] == ["Failure"]
    assert "not yet implemented" in run.remarks[0].message and why in run.remarks[0].message
    assert repr(run.result) == repr(source)


@pytest.mark.parametrize(
    "region", ["acc.yield", "acc.terminator", f"^bb0(%a: {T}): acc.yield %a : {T}"]
)
def test_a_reduction_init_must_yield_its_result(region):
    with pytest.raises(acclab.Error, match=r"acc.reduction_init"):
        function(f"%p = acc.reduction_init %x <add> : {T} {{ {region} }}", f"%x: {T}")


@pytest.mark.parametrize("name", acclab.examples())
def test_no_recipe_is_left_in_any_example(name):
    run = acclab.apply(acclab.load(name), ["acc-implicit-data", PASS, OPTIMIZE])
    assert not [remark for remark in run.remarks if remark.kind == "Failure"]
    assert not [
        op for op in run.result.walk() if op.name.endswith(".recipe") or "recipe" in op.attrs
    ]
    assert repr(acclab.parse(repr(run.result))) == repr(run.result)


def test_an_init_that_yields_an_address_for_a_box_is_boxed(flang, tmp_path):
    source = "subroutine s(h)\nreal h(0:2)\n!$acc parallel reduction(+:h)\nh(1) = 1\n!$acc end parallel\nend\n"
    (path := tmp_path / "s.f90").write_text(source)
    (init,) = ops(acclab.apply(acclab.load(path), PASS).result, "acc.reduction_init")
    assert init.body.last.previous.name == "fir.embox"


LOAD = f"%v = fir.load %m : {T}"
DECLARE = f'%v0 = fir.declare %x {{ATTRS uniq_name = "x"}} : ({T}) -> {T}'


def mapped(setup, use=LOAD, inner=False):
    map = f"%m = acc.firstprivate_map varPtr(%v0 : {T}) -> {T}"
    body = (
        f"acc.serial {{ {map}\n{use}\nacc.yield }}"
        if inner
        else f"{map}\nacc.serial {{\n{use}\nacc.yield }}"
    )
    return function(f"{setup}\n{body}", f"%x: {T}")


@pytest.mark.parametrize("inner", [False, True])
@pytest.mark.parametrize("setup", ["%v0 = fir.alloca i32", DECLARE.replace("ATTRS", "")])
def test_a_scalar_is_loaded_on_the_host(setup, inner):
    result = acclab.apply(mapped(setup, inner=inner), OPTIMIZE).result
    assert inside(result, "func.func")[1:] == ["%v = fir.load %v0", "acc.serial"]


@pytest.mark.parametrize(
    ("setup", "use", "why"),
    [
        (
            DECLARE.replace("ATTRS", "fortran_attrs = #fir.var_attrs<optional>,"),
            LOAD,
            "absent optional",
        ),
        (f"%v0 = fir.convert %x : ({T}) -> {T}", LOAD, "absent optional"),
        ("%v0 = fir.alloca i32", f"fir.call @g(%m) : ({T}) -> ()", "needs the address"),
    ],
)
def test_a_map_that_is_needed_stays(setup, use, why):
    run = acclab.apply(mapped(setup, use), OPTIMIZE)
    assert not run.stages[1].edits and why in run.why("%m")


def test_a_variable_on_the_device_needs_no_map():
    source = mapped(f"%v0 = acc.copyin varPtr(%x : {T}) -> {T}", inner=True)
    assert inside(acclab.apply(source, OPTIMIZE).result, "acc.serial") == ["%v = fir.load %v0"]


def test_the_atomic_operation_comes_from_the_type():
    source = acclab.load("flags_bitwise_logical_reduction")

    def notes(rules):
        return " ".join(
            r.message for r in acclab.apply(source, PASS, rules).remarks if r.kind == "Analysis"
        )

    assert "atomic operation andi, says ReducibleType for !fir.logical<4>" in notes(RULES)
    assert "!fir.logical lacks ReducibleType" in notes(RULES.detach("!fir.logical", "Reducible"))


def test_bounds_go_to_a_region_that_takes_them_even_if_init_does_not():
    text = recipe("private", "p").replace(f"%p: {T})", f"%p: {T}, %l: i32, %u: i32, %s: i64)")
    text = text.replace(f"@destroy_p(%o, %p) : ({T}, {T})", "@destroy_p(%l, %s) : (i32, i64)")
    source = program(
        "acc.serial", {"p": "private"}, setup=BOUNDS, bounds="bounds(%b)", recipes=text
    )
    assert (
        inside(acclab.apply(source, PASS).result, "acc.serial")[-1] == "fir.call @destroy_p(%n, %k)"
    )
