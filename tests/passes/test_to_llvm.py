"""acc-to-llvm: what each directive becomes, and what stays."""

import subprocess

import pytest

import acclab
from acclab.ir import print_ir
from acclab.passes.to_llvm.runtime_calls import RUNTIME
from tests.helpers import function, ops

BEFORE_FIX = acclab.RULES.without("wait-devnum")
POINTER = "%p: !llvm.ptr, %c: i1, %q: i32"


def lower(body, arguments="", above="", rules=acclab.RULES):
    return acclab.apply(function(body, arguments, above), "acc-to-llvm", rules)


def known(value):
    """A constant's number, a stack array's contents, a global's name; else the value's name."""
    op = value.op
    if op is None:
        return value.name
    if op.name == "llvm.alloca":
        slots = [user.result for user in value.uses if user.name == "llvm.getelementptr"]
        return [known(store.operands[0]) for slot in slots for store in slot.uses]
    if op.name == "llvm.mlir.addressof":
        return op.attrs["global_name"].string
    if op.name == "llvm.mlir.zero":
        return None
    return op.attrs["value"].number if "value" in op.attrs else op.name


def calls(run, *wanted):
    """Each call of the runtime: its name, and those of the wanted arguments that it has."""
    found = []
    for op in ops(run.result, "llvm.call"):
        name = op.attrs["callee"].string.removeprefix("__tgt_acc_")
        arguments = dict(zip(RUNTIME[name], op.operands, strict=True))
        found.append((name, *(known(arguments[each]) for each in wanted if each in arguments)))
    return found


def missed(run):
    return "\n".join(str(remark) for remark in run.remarks if remark.kind == "Missed")


def accept(tool, module):
    done = subprocess.run(
        [tool], input=print_ir(module), capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 0, done.stderr
    assert print_ir(acclab.parse(print_ir(module))) == print_ir(module)


def copyin(rest="", type="f64", name="%a"):
    return f"{name} = acc.copyin varPtr(%p : !llvm.ptr) varType({type}) {rest} -> !llvm.ptr\n"


@pytest.mark.parametrize(
    ("directive", "expected"),
    [
        ("acc.wait", (0, 0, None, -1)),
        ("acc.wait async", (0, 0, None, -4)),
        ("acc.wait(%k, %q : i8, i64) async(%k : i8)", (0, 2, [-3, "%q"], -3)),
        ("acc.wait(%q : i64) wait_devnum(%k : i8)", (-3, 1, ["%q"], -1)),
        ("acc.wait(%q : i64) wait_devnum(%big : index)", (-2, 1, ["%q"], -1)),
        ("acc.wait(%u : ui8) wait_devnum(%u : ui8)", ("llvm.zext", 1, ["llvm.sext"], -1)),
    ],
)
def test_the_arguments_of_a_wait(directive, expected):
    constants = "%k = arith.constant -3 : i8\n%big = arith.constant 8589934590 : index\n"
    run = lower(constants + directive, "%q: i64, %u: ui8")
    wanted = ("device_num", "queue_count", "queue_list", "async_queue")
    assert calls(run, *wanted) == [("wait", *expected)]
    assert {op.name.partition(".")[0] for op in run.result.walk()[1:]} == {"llvm"}


def test_without_the_rule_the_device_is_0():
    run = lower("acc.wait(%q : i32) wait_devnum(%q : i32)", "%q: i32", rules=BEFORE_FIX)
    assert calls(run, "device_num") == [("wait", 0)]
    assert "wait-devnum is off" in run.why("acc.wait")


def test_init_shutdown_and_set():
    run = lower(
        """acc.init attributes {device_types = [#acc.device_type<radeon>, #acc.device_type<star>]}
        acc.shutdown device_num(%n : i64)
        acc.set default_async(%n : i64) attributes {device_type = #acc.device_type<multicore>}
        acc.set device_num(%n : i64)""",
        "%n: i64",
    )
    assert calls(run, "device_type", "device_num", "async_queue") == [
        ("init", 6, -1),
        ("init", 1, -1),
        ("shutdown", 0, "%n"),
        ("set_default_async", "%n"),
        ("set_device_type", 4),
        ("set_device_num", 0, "%n"),
    ]


def test_a_place_has_one_ident_and_a_function_one_declaration():
    run = lower('acc.wait loc("x.f90":3:9)\nacc.wait loc("x.f90":3:9)\nacc.wait loc("y.f90":3:9)')
    first, second, third = (ident for _, ident in calls(run, "ident"))
    assert first == second != third
    strings = {op.attrs["value"].string for op in run.result.children() if "value" in op.attrs}
    assert strings == {";x.f90;f;3;9;;\0", ";y.f90;f;3;9;;\0"}
    assert [op.symbol for op in ops(run.result, "llvm.func")] == ["f", "__tgt_acc_wait"]


def test_an_ident_does_not_take_a_name_that_is_in_use():
    run = lower("acc.wait loc(unknown)", above="func.func private @loc__()")
    assert calls(run, "ident") == [("wait", "ident_loc__0")]


def test_each_if_gets_blocks_of_its_own(mlir_opt):
    run = lower("acc.wait if(%c)\nacc.init if(%c)\ncf.br ^then\n^then:\nacc.shutdown", "%c: i1")
    blocks = run.result.functions()[0].regions[0].blocks
    called = [[op.attrs["callee"] for op in block if op.name == "llvm.call"] for block in blocks]
    assert called == [[], ["@__tgt_acc_wait"], [], ["@__tgt_acc_init"], [], ["@__tgt_acc_shutdown"]]
    accept(mlir_opt, run.result)


@pytest.mark.parametrize(
    "around",
    [
        "fir.do_loop %i = %n to %n step %n",
        "fir.if %c",
        "scf.if %c",
        "scf.for %i = %n to %n step %n",
    ],
)
def test_an_if_inside_a_single_block(around, fir_opt):
    run = lower(
        around + " {\nacc.wait(%n : index) wait_devnum(%u : ui8) if(%c)\n}",
        "%c: i1, %n: index, %u: ui8",
    )
    [call] = ops(run.result, "llvm.call")
    assert [op.name for op in call.ancestors()][:2] == ["scf.if", around.split()[0]]
    assert call.parent.operands[0].name == "%c"
    accept(fir_opt, run.result)


def test_a_data_region(mlir_opt):
    run = lower(
        copyin('dataClause(acc_copy) name("x")')
        + """%b = acc.create varPtr(%p : !llvm.ptr) varType(!llvm.array<5 x i16>) -> !llvm.ptr
        acc.data if(%c) async dataOperands(%a, %b : !llvm.ptr, !llvm.ptr) wait({%q : i32}) {
          llvm.store %q, %a : i32, !llvm.ptr
          acc.terminator
        }
        acc.copyout accPtr(%a : !llvm.ptr) to varPtr(%p : !llvm.ptr) varType(f64)
        acc.delete accPtr(%b : !llvm.ptr)""",
        POINTER,
    )
    mapped = (2, ["%p", "%p"], [8, 10], [3, 0], ["acc.var_name.x", None], None, -4)
    wanted = ("count", "pointers", "sizes", "map_flags", "names", "mappers", "async_queue")
    assert calls(run, *wanted) == [("wait", -4), ("data_begin", *mapped), ("data_end", *mapped)]
    [body] = [op for op in ops(run.result, "llvm.store") if op.operands[1].name == "%p"]
    blocks = [op.block.name for op in ops(run.result, "llvm.call")]
    assert (blocks, body.block.name) == (["", "^then", "^then_1"], "^continue")
    assert not [op for op in run.result.walk() if op.name.startswith("acc.")]
    accept(mlir_opt, run.result)


def test_a_data_region_that_branches(mlir_opt):
    body = "cf.cond_br %c, ^a, ^b\n^a:\nacc.wait if(%c)\nacc.terminator\n^b:\nacc.terminator"
    run = lower(copyin() + f"acc.data dataOperands(%a : !llvm.ptr) {{\n{body}\n}}", POINTER)
    assert calls(run) == [("data_begin",), ("wait",), ("data_end",)]
    accept(mlir_opt, run.result)


@pytest.mark.parametrize(
    ("clause", "directive", "flags"),
    [
        ("implicit(true)", "acc.enter_data {}", 1 | 1 << 9),
        ("dataClause(acc_copyout)", "acc.exit_data {} finalize", 2 | 1 << 3),
        ("dataClause(acc_update_device)", "acc.update {} ifPresent", 1 | 1 << 19),
        ("dataClause(acc_create) modifiers(zero)", "acc.enter_data {}", 1 << 17),
        ("dataClause(acc_present)", "acc.enter_data {}", 1 << 20),
        ("dataClause(acc_reduction)", "acc.enter_data {}", 3 | 1 << 22),
    ],
)
def test_map_flags(clause, directive, flags):
    run = lower(copyin(clause) + directive.format("dataOperands(%a : !llvm.ptr)"), POINTER)
    assert calls(run, "map_flags")[0][1] == [flags]


@pytest.mark.parametrize(
    ("type", "size"),
    [
        ("i1", 1),
        ("f80", 16),
        ("complex<f32>", 8),
        ("!llvm.struct<(i8, f64, i8)>", 24),
        ("!llvm.struct<packed (i8, ptr)>", 9),
    ],
)
def test_sizes(type, size):
    run = lower(copyin(type=type) + "acc.enter_data dataOperands(%a : !llvm.ptr)", POINTER)
    assert calls(run, "sizes") == [("data_enter", [size])]


def test_star_wins_over_none_and_other_device_types_are_ignored():
    star, nvidia = "[#acc.device_type<star>]", "[#acc.device_type<nvidia>]"
    clauses = f"async(%n : i64 {nvidia}) wait({{%m : i64}}, {{%n : i64}} {star})"
    run = lower(
        copyin() + f"acc.update {clauses} dataOperands(%a : !llvm.ptr)",
        "%p: !llvm.ptr, %m: i64, %n: i64",
    )
    assert calls(run, "queue_list", "async_queue") == [("wait", ["%n"], -1), ("data_update", -1)]


ENTER = "acc.enter_data dataOperands(%a : !llvm.ptr)\n"


@pytest.mark.parametrize(
    ("body", "above", "why"),
    [
        (copyin() + "acc.enter_data wait_devnum(%q : i32) wait(%q : i32) dataOperands(%a : !llvm.ptr)", "", "devnum modifier"),
        (copyin() + "acc.update wait({devnum: %q : i32, %q : i32}) dataOperands(%a : !llvm.ptr)", "", "devnum modifier"),
        ("%b = acc.bounds extent(%q : i32)\n" + copyin("bounds(%b)") + ENTER, "", "has bounds"),
        (copyin(type="memref<?xf32>") + ENTER, "", "size of %a"),
        (copyin("dataClause(acc_cache)") + ENTER, "", "mapped with cache"),
        (copyin() + ENTER + "acc.serial dataOperands(%a : !llvm.ptr) {\nacc.yield\n}", "", "shares the clause"),
        ("acc.init device_num(%p : !llvm.ptr)", "", "takes integers"),
        (copyin("modifiers(always)") + ENTER, "", "mapped with always"),
        ("acc.wait", "llvm.func @__tgt_acc_wait()", "another type"),
        ("", "acc.wait", "in no function"),
    ],
)  # fmt: skip
def test_what_cannot_be_lowered_stays(body, above, why):
    run = lower(body, POINTER, above)
    assert why in missed(run)
    assert calls(run) == []
    before, after = (
        [op.name for op in m.walk() if "acc." in op.name] for m in (run.input, run.result)
    )
    assert before == after


def test_functions_and_arithmetic_agree_with_mlir(mlir_opt):
    text = """
    func.func private @g(index, ui8) -> index
    func.func @f(%i: index, %u: ui8, %x: f32, %n: i32) -> index {
      %one = arith.constant 1 : index
      %sum = arith.addi %i, %one overflow<nsw, nuw> : index
      %less = arith.cmpi ult, %sum, %i : index
      %wide = arith.index_cast %n : i32 to index
      %same = arith.index_cast %wide : index to i64
      %narrow = arith.index_castui %sum : index to i16
      %most = arith.maxsi %same, %same : i64
      %pick = arith.select %less, %sum, %wide : index
      %square = arith.mulf %x, %x fastmath<contract> : f32
      %more = arith.cmpf ogt, %square, %x : f32
      %double = arith.extf %square : f32 to f64
      %r = func.call @g(%pick, %u) : (index, ui8) -> index
      return %r : index
    }"""

    def through(source, *flags):
        done = subprocess.run(
            [mlir_opt, *flags], input=source, capture_output=True, text=True, timeout=60
        )
        return done.stdout or pytest.fail(done.stderr)

    text = text.replace("%same, %same", "%same, %other").replace("%n: i32", "%n: i32, %other: i64")
    ours = print_ir(acclab.apply(acclab.parse(text), "acc-to-llvm").result)
    flags = ("--convert-arith-to-llvm", "--convert-func-to-llvm", "--reconcile-unrealized-casts")
    assert through(ours) == through(text, *flags)


def test_ops_of_other_dialects_keep_their_types(mlir_opt):
    run = lower(
        """%z = arith.constant 0 : index
        %v = memref.load %m[%z] : memref<4xi32>
        %w = arith.ceildivsi %v, %v : i32
        func.call @g(%z) : (index) -> ()
        acc.wait(%w : i32)""",
        "%m: memref<4xi32>",
        "func.func private @g(index)",
    )
    assert "does not lower the type memref<4xi32>" in missed(run)
    assert "%w = arith.ceildivsi stays" in missed(run)
    assert [op.attrs["callee"] for op in ops(run.result, "llvm.call")] == ["@g", "@__tgt_acc_wait"]
    accept(mlir_opt, run.result)


@pytest.mark.parametrize("name", acclab.examples())
def test_of_an_example_only_the_directives_go(name, fir_opt):
    run = acclab.apply(acclab.load(name), "acc-to-llvm")
    directives = ("acc.wait", "acc.init", "acc.shutdown", "acc.set")
    after = {op.id: op for op in run.result.walk()}
    flang = any(op.name.startswith("fir.") for op in run.input.walk())
    for op in run.input.walk():
        assert op.name not in directives or op.id not in after
        if flang and op.name not in directives:
            assert (after[op.id].name, after[op.id].attrs) == (op.name, op.attrs)
    if run.stages[1].edits:
        accept(fir_opt, run.result)


RUNTIME_THAT_REPORTS = """
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global internal constant @format("device %d, %d queue: %ld, async %ld, in %s\\0A\\00")
llvm.func @__tgt_acc_wait(%ident: !llvm.ptr, %flags: i64, %type: i64, %device: i32, %count: i32, %list: !llvm.ptr, %async: i64) -> i32 {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %queue = llvm.load %list : !llvm.ptr -> i64
  %record = llvm.load %ident : !llvm.ptr -> !llvm.struct<(i32, i32, i32, i32, ptr)>
  %place = llvm.extractvalue %record[4] : !llvm.struct<(i32, i32, i32, i32, ptr)>
  %n = llvm.call @printf(%format, %device, %count, %queue, %async, %place) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i64, i64, !llvm.ptr) -> i32
  llvm.return %n : i32
}
"""


@pytest.mark.parametrize(
    ("type", "value", "device"),
    [
        ("ui1", 1, 1), ("i1", 1, -1), ("si1", -1, -1), ("ui8", 200, 200), ("si8", -56, -56),
        ("i8", 3, 3), ("i8", -3, -3), ("ui16", 65535, 65535), ("si16", -2, -2), ("i16", -2, -2),
        ("ui32", 5, 5), ("si32", -5, -5), ("i32", 2, 2), ("ui64", 2**32 + 6, 6), ("si64", -7, -7),
        ("i64", 2**32 + 1, 1), ("i128", 2**100 + 9, 9), ("index", 2**33 + 4, 4),
    ],
)  # fmt: skip
def test_the_device_number_that_a_running_program_passes(
    type, value, device, mlir_opt, mlir_runner
):
    """The wait is called twice, and its `if` lets one call through."""
    plain = "i64" if type == "index" else type.lstrip("su")
    program = acclab.parse(f"""{RUNTIME_THAT_REPORTS}
    func.func @f(%device: {type}, %c: i1) {{
      %queue = arith.constant 7 : i32
      acc.wait(%queue : i32) wait_devnum(%device : {type}) if(%c) loc("w.f90":4:2)
      return
    }}
    func.func @main() {{
      %bits = arith.constant {value} : {plain}
      %device = builtin.unrealized_conversion_cast %bits : {plain} to {type}
      %yes = arith.constant true
      %no = arith.constant false
      func.call @f(%device, %no) : ({type}, i1) -> ()
      func.call @f(%device, %yes) : ({type}, i1) -> ()
      return
    }}""")
    for rules, expected in ((acclab.RULES, device), (BEFORE_FIX, 0)):
        text = print_ir(acclab.apply(program, "acc-to-llvm", rules).result)
        for command in (
            [mlir_opt, "--reconcile-unrealized-casts"],
            [mlir_runner, "--entry-point-result=void"],
        ):
            text = subprocess.check_output(command, input=text, text=True, timeout=60)
        assert text == f"device {expected}, 1 queue: 7, async -1, in ;w.f90;f;4;2;;\n"


def noted(run):
    return [remark.code for remark in run.remarks if remark.kind == "Analysis"]


@pytest.mark.parametrize(
    ("body", "codes"),
    [
        ("acc.wait(%q : i32)", ["device-zero"]),
        (copyin() + "acc.update wait dataOperands(%a : !llvm.ptr)", ["device-zero"]),
        ("acc.wait(%q : i32) wait_devnum(%q : i32)", []),
        ("acc.data {\nacc.terminator\n} defaultAttr(present)", ["default-clause"]),
        (
            copyin() + "acc.update async([#acc.device_type<host>]) dataOperands(%a : !llvm.ptr)",
            ["other-device"],
        ),
    ],
)
def test_a_remark_says_what_the_call_loses(body, codes):
    assert noted(lower(body, POINTER)) == codes


def test_every_wait_clause_counts():
    body = copyin() + "acc.update wait({%x : i64}, {%y : i64}) dataOperands(%a : !llvm.ptr)"
    run = lower(body, "%p: !llvm.ptr, %x: i64, %y: i64")
    assert calls(run, "queue_list")[0] == ("wait", ["%x", "%y"])
