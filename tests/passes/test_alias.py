"""The alias and mod-ref analysis. Every expected answer is also put to fir-opt 22."""

import random
import re
import subprocess
from pathlib import Path

import pytest

import acclab
from acclab.ir import Attribute, Symbols, print_ir
from acclab.llvm.flang import lower
from acclab.passes.analysis.alias import Aliases
from acclab.passes.analysis.writers import IndexedAliases
from tests.helpers import defining, function, ops

REF, ARRAY = "!fir.ref<f32>", "!fir.ref<!fir.array<8xf32>>"
POINTER, HEAP = "!fir.box<!fir.ptr<f32>>", "!fir.box<!fir.heap<f32>>"
RECORD = f"!fir.ref<!fir.type<t{{p:{POINTER}}}>>"


def declare(name, memory, words="", type=REF, scope="Ff"):
    attrs = f"fortran_attrs = #fir.var_attrs<{words}>, " * bool(words)
    return f'%{name} = fir.declare %{memory} {{{attrs}uniq_name = "_Q{scope}E{name}"}} : ({type}) -> {type}'


def program(extra=""):
    body = f"""
    %c1 = arith.constant 1 : index
    %m0 = fir.alloca f32
    %m1 = fir.alloca f32
    %m2 = fir.alloca f32
    %m3 = fir.alloca {HEAP}
    %g0 = fir.address_of(@_QMmEg) : {REF}
    %g1 = fir.address_of(@_QMmEg) : {REF}
    %g2 = fir.address_of(@_QMmEt) : {REF}
    %g3 = fir.address_of(@_QMmEu) : {REF}
    %g4 = fir.address_of(@_QFfEsaved) : {REF}
    {declare("local", "m0")}
    {declare("local_target", "m1", "target")}
    {declare("captured", "m2", "internal_assoc")}
    {declare("allocatable", "m3", "allocatable", f"!fir.ref<{HEAP}>")}
    {declare("g", "g0", scope="Mm")}
    {declare("saved", "g4")}
    {declare("x", "a0")}
    {declare("y", "a1")}
    {declare("target", "a2", "target")}
    {declare("host", "a3", "host_assoc")}
    {declare("other_host", "a4", "host_assoc")}
    {declare("p", "a5", "pointer", f"!fir.ref<{POINTER}>")}
    {declare("q", "a6", "pointer", f"!fir.ref<{POINTER}>")}
    {declare("array", "a7", type=ARRAY).replace("%a7", "%a7(%shape)").replace(f"({ARRAY})", f"({ARRAY}, !fir.shape<1>)")}
    {declare("record", "a8", type=RECORD)}
    %component = fir.coordinate_of %record, p : ({RECORD}) -> !fir.ref<{POINTER}>
    %cast = fir.convert %x : ({REF}) -> !fir.ref<i32>
    %box = fir.embox %x : ({REF}) -> !fir.box<f32>
    %unboxed = fir.box_addr %box : (!fir.box<f32>) -> {REF}
    %element = fir.coordinate_of %array, %c1 : ({ARRAY}, index) -> {REF}
    %p_box = fir.load %p : !fir.ref<{POINTER}>
    %pointee = fir.box_addr %p_box : ({POINTER}) -> !fir.ptr<f32>
    %heap_box = fir.load %allocatable : !fir.ref<{HEAP}>
    %allocated = fir.box_addr %heap_box : ({HEAP}) -> !fir.heap<f32>
    %loaded = fir.load %a9 : !fir.ref<!fir.ptr<f32>>
    %loaded_cast = fir.convert %loaded : (!fir.ptr<f32>) -> {REF}
    %device = acc.copyin varPtr(%x : {REF}) -> {REF}
    {extra}
    """
    shape = "%c8 = arith.constant 8 : index\n%shape = fir.shape %c8 : (index) -> !fir.shape<1>"
    types = [*[REF] * 5, *[f"!fir.ref<{POINTER}>"] * 2, ARRAY, RECORD, "!fir.ref<!fir.ptr<f32>>"]
    above = "\n".join(
        f"fir.global @{name} : f32"
        for name in ("_QMmEg", "_QFfEsaved", "_QMmEt target", "_QMmEu target")
    )
    return function(
        shape + body, ", ".join(f"%a{i}: {type}" for i, type in enumerate(types)), above
    )


PAIRS = [
    ("x", "y", "no"),
    ("x", "local", "no"),
    ("x", "g", "no"),
    ("x", "cast", "must"),
    ("x", "unboxed", "must"),
    ("m0", "local", "must"),
    ("g", "g1", "must"),
    ("array", "element", "may"),
    ("x", "element", "no"),
    ("x", "target", "no"),
    ("target", "g2", "may"),
    ("g2", "g3", "no"),
    ("pointee", "local_target", "may"),
    ("pointee", "local", "no"),
    ("pointee", "p", "no"),
    ("p", "q", "may"),
    ("p", "record", "may"),
    ("record", "component", "may"),
    ("allocated", "allocatable", "no"),
    ("allocated", "pointee", "no"),
    ("host", "other_host", "may"),
    ("host", "target", "may"),
    ("host", "x", "no"),
    ("loaded", "x", "may"),
    ("loaded", "loaded_cast", "must"),
    ("device", "y", "may"),
]

CALLS = [
    ("@_QPwork() : () -> ()", "x", None),
    ("@_QPwork() : () -> ()", "local", None),
    ("@_QPwork() : () -> ()", "saved", None),
    ("@_QPwork() : () -> ()", "g", "not local"),
    ("@_QPwork() : () -> ()", "m0", "no variable of the Fortran source"),
    ("@_QPwork() : () -> ()", "local_target", "through a pointer"),
    ("@_QPwork() : () -> ()", "captured", "contained procedure"),
    ("@_QPwork() : () -> ()", "host", "contained procedure"),
    (f"@_QPwork(%y) : ({REF}) -> ()", "x", None),
    ("@_QPwork(%box) : (!fir.box<f32>) -> ()", "x", "is handed %box"),
    ("@_FortranAStop() : () -> ()", "x", "may write anywhere"),
    ("@work() proc_attrs<bind_c> : () -> ()", "x", None),
]


def ask_llvm(fir_opt, module, first, second, test):
    first.attrs["test.ptr"], second.attrs["test.ptr"] = Attribute('"a"'), Attribute('"b"')
    command = [fir_opt, f"--pass-pipeline=builtin.module(func.func({test}))"]
    done = subprocess.run(command, input=print_ir(module), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


@pytest.mark.parametrize(("a", "b", "answer"), PAIRS)
def test_alias(a, b, answer):
    module, aliases = program(), Aliases(acclab.RULES, Symbols())
    a, b = (defining(module, f"%{name}").result for name in (a, b))
    assert aliases.alias(a, b) == aliases.alias(b, a) == answer


@pytest.mark.parametrize(("a", "b", "answer"), PAIRS)
def test_llvm_gives_the_same_answer(fir_opt, a, b, answer):
    module = program()
    a, b = (defining(module, f"%{name}") for name in (a, b))
    said = ask_llvm(fir_opt, module, a, b, "test-fir-alias-analysis")
    assert re.findall(r"(\w+)Alias", said) == [answer.title()]


@pytest.mark.parametrize(("call", "variable", "reason"), CALLS)
def test_what_a_call_may_modify(call, variable, reason):
    module = program(f"fir.call {call}")
    [call], address = ops(module, "fir.call"), defining(module, f"%{variable}").result
    why = Aliases(acclab.RULES, Symbols()).modifier(call, address)
    assert reason in why if reason else why is None


@pytest.mark.parametrize(("call", "variable", "reason"), CALLS)
def test_llvm_agrees_on_calls(fir_opt, call, variable, reason):
    module = program(f"fir.call {call}")
    [call], variable = ops(module, "fir.call"), defining(module, f"%{variable}")
    said = ask_llvm(fir_opt, module, call, variable, "test-fir-alias-analysis-modref")
    assert f"a -> b#0: {'ModRef' if reason else 'NoModRef'}" in said


def test_the_index_of_writers_changes_no_answer():
    names, plain = sorted({name for pair in PAIRS for name in pair[:2]}), program()
    types = {name: defining(plain, f"%{name}").result.type for name in names}
    writers = [f"fir.call {call}" for call, _, _ in CALLS]
    for name, type in types.items():
        writers.append(
            f"%{name}_new = fir.undefined {type.element}\nfir.store %{name}_new to %{name} : {type}"
        )
    choose, loop = random.Random(0).sample, "fir.do_loop %i = %c1 to %c1 step %c1"
    bodies = ("\n".join(choose(writers, 4)) for _ in range(60))
    module = program("\n".join(f"{loop} {{\n{body}\n}}" for body in bodies))
    addresses = [defining(module, f"%{name}").result for name in names]
    questions = [(loop, address) for loop in ops(module, "fir.do_loop") for address in addresses]
    aliases = Aliases(acclab.RULES, Symbols())
    answers = [aliases.modifier(*each) for each in questions]
    assert any(answers) and not all(answers)
    indexed = IndexedAliases(acclab.RULES, Symbols(), module)
    assert [indexed.modifier(*each) for each in questions] == answers


def test_a_view_is_followed_only_through_its_interface():
    module = program()
    x, unboxed = (defining(module, name).result for name in ("%x", "%unboxed"))
    rules = acclab.RULES.detach("fir.box_addr", "FortranObjectView")
    assert Aliases(rules, Symbols()).alias(x, unboxed) == "may"


def test_a_value_defined_by_itself_ends_the_walk():
    module = function(f"return\n^dead:\n%a = fir.convert %a : ({REF}) -> {REF}", f"%x: {REF}")
    a, x = defining(module, "%a").result, module.functions()[0].body.args[0]
    assert Aliases(acclab.RULES, Symbols()).alias(a, x) == "may"


@pytest.mark.slow
@pytest.mark.parametrize("form", ["fir", "hlfir"])
def test_llvm_agrees_on_each_pair_of_members(flang, fir_opt, form):
    program = acclab.parse(lower(Path(__file__).with_name("members.f90"), form))
    module = acclab.apply(program, "cse").result
    accesses = [*ops(module, "fir.load"), *ops(module, "fir.store")]
    makers = {str(op.id): op for access in accesses if (op := access.operands[-1].op)}
    for name, op in makers.items():
        op.attrs["test.ptr"] = Attribute(f'"{name}"')
    pipeline = "--pass-pipeline=builtin.module(func.func(test-fir-alias-analysis))"
    command = [fir_opt, "--mlir-disable-threading", pipeline]
    said = subprocess.run(command, input=print_ir(module), capture_output=True, text=True).stderr
    pairs = re.findall(r"(\d+)#(\d) <-> (\d+)#(\d): (\w+)Alias", said)
    assert len(pairs) > 1000
    aliases = Aliases(acclab.RULES, Symbols())
    for a, i, b, j, answer in pairs:
        x, y = makers[a].results[int(i)], makers[b].results[int(j)]
        assert aliases.alias(x, y) == answer.lower(), (makers[a].place, makers[b].place)
