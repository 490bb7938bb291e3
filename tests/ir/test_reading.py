"""Files as people have them, and the messages for those that cannot be read."""

import io
import warnings

import pytest

import acclab
from acclab.driver import loading
from acclab.ir import UnknownOpWarning, print_ir
from acclab.ir.asm import progress_bar as progress
from tests.helpers import function, ops

CLEAN = """\
module {
  func.func @f(%x: !fir.ref<i32> {fir.bindc_name = "gr\\C3\\B6\\C3\\9Fe // %x"}) -> i32 {
    %one = arith.constant 1 : i32
    %old = fir.load %x : !fir.ref<i32>
    %new = arith.addi %old, %one : i32
    acc.serial {
      fir.store %new to %x : !fir.ref<i32>
      acc.yield
    }
    return %new : i32
  }
}"""

VARIANTS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": "\ufeff" + CLEAN,
    "no-break spaces": CLEAN.replace(" = ", "\xa0=\xa0"),
    "tabs": CLEAN.replace("  ", "\t"),
    "one line": CLEAN.replace("\n", " "),
    "a word to a line": CLEAN.replace(" : ", "\n:\n")
    .replace(" = a", "\n=\na")
    .replace(", ", ",\n"),
    "comments": "// RUN: x %s\n" + CLEAN.replace("\n", ' // CHECK: %[[A:.*]] = "{ \n'),
    "no module": "\n".join(CLEAN.split("\n")[1:-1]),
    "raw UTF-8": CLEAN.replace("\\C3\\B6\\C3\\9F", "öß"),
    "spaces in types": CLEAN.replace("<i32>", "< i32 >"),
    "aliases": "!int = i32\n!ref = !fir.ref<!int>\n" + CLEAN.replace("!fir.ref<i32>", "!ref"),
    "split marks": f"// -----\n{CLEAN}\n// -----\n",
}


def failure(text):
    with pytest.raises(acclab.Error) as caught:
        acclab.parse(text, "in.fir")
    return caught.value


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(variant, tmp_path):
    (path := tmp_path / "my file.fir").write_bytes(VARIANTS[variant].encode())
    assert repr(acclab.load(path)) == CLEAN


def test_sections_that_clash_become_modules_of_their_own():
    module = acclab.parse(
        f"{CLEAN}\n// -----\nfunc.func private @f()\n// -----\nfunc.func private @f()"
    )
    assert [op.name for op in module.children()] == ["builtin.module"] * 3
    assert len({op.id for op in module.walk()}) == len(module.walk())


def test_an_error_in_a_later_section_has_its_line_in_the_file():
    assert "in.fir:14:1:" in str(failure(f"{CLEAN}\n// -----\nfir.stor"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b" // nothing\n", "empty but for comments"),
        (b"ML\xefR\x0dMLIR22", "bytecode"),
        (b"BC\xc0\xde\x35", "LLVM IR"),
        (b"; ModuleID = 'a'\ndefine void @f() {\n  ret void\n}\n", "LLVM IR"),
        (b"define i32 @f(i32 %a) {\n  ret i32 %a\n}\n", "LLVM IR"),
        (b"+func.func @f() {\n+  return\n+}\n", "diff"),
        (
            b" func.func @f() {\n-  %a = fir.alloca i32\n+  %a = fir.alloca i64\n   return\n }\n",
            "diff",
        ),
        (
            b"%y = fir.load %x : !fir.ref<i32>\n",
            "%x is used but never defined; if this is a fragment",
        ),
        (b"subroutine s\nend subroutine\n", "Fortran"),
        (b"\x1b[32mmodule\x1b[0m {}\n", "colour codes"),
        (b"```mlir\nmodule {}\n```\n", "Markdown"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (CLEAN.encode("utf-16-le"), "not UTF-8"),
        (b"module {}\n// caf\xe9", "not UTF-8 text (see line 2)"),
        (CLEAN[:-30].encode(), "cut short"),
    ],
)
def test_what_is_not_ir_gets_its_cause(data, cause, tmp_path):
    (path := tmp_path / "in.fir").write_bytes(data)
    with pytest.raises(acclab.Error) as caught:
        acclab.load(path)
    assert cause in str(caught.value)


def test_an_error_shows_its_place_its_line_and_a_caret():
    error = failure(CLEAN.replace("fir.load", "fir.laod"))
    assert error._render_traceback_() == [
        "in.fir:4:12: error: unknown op 'fir.laod'; did you mean 'fir.load'?",
        "    %old = fir.laod %x : !fir.ref<i32>",
        "           ^",
    ]


@pytest.mark.parametrize(
    ("old", "new", "place", "message"),
    [
        (
            "%old, %one : i32",
            "%old, %one : i64",
            (5, 23),
            "%old has type i32, but is used here as i64",
        ),
        ("%old, %one", "%old %one", (5, 28), "expected ','"),
        ("%new = ", "%old = ", (5, 5), "%old is defined twice"),
        ("1 : i32", "1.5 : i32", (3, 27), "not a value of type i32"),
        ("1 : i32", "4294967296 : i32", (3, 27), "does not fit in i32"),
        ("1 : i32", "1 : int", (3, 31), "expected a type"),
        (
            "%x : !fir.ref<i32>\n    %new",
            "%x : !ref\n    %new",
            (4, 26),
            "alias !ref is not defined",
        ),
        ("%one = ", "%one, %two = ", (3, 18), "has 1 results, and 2 are named"),
        ("acc.yield", "cf.br ^nowhere", (8, 13), "no block ^nowhere"),
        ("arith.addi", "addi", (5, 12), "unknown op 'addi'"),
    ],
)
def test_mistakes_are_placed(old, new, place, message):
    error = failure(CLEAN.replace(old, new, 1))
    assert message in error.message
    assert error.place.position == place


def test_a_type_error_in_a_repeated_op_points_at_that_op():
    text = "%a = fir.alloca i32\n%b = fir.alloca i64\n%c = fir.load %a : !fir.ref<i32>\n%d = fir.load %b : !fir.ref<i32>"
    assert failure(text).place.position == (4, 15)


def test_a_percent_sign_in_a_string_is_not_a_value():
    module = function(
        '%a = fir.alloca i32 {bindc_name = "m%x"}\n%b = fir.alloca i32 {bindc_name = "m%y"}'
    )
    assert [op.attrs["bindc_name"].string for op in ops(module, "fir.alloca")] == ["m%x", "m%y"]


def test_names_get_suggestions():
    for mistake, wanted in [
        (lambda: acclab.load("saxpy_implict_data"), "saxpy_implicit_data"),
        (lambda: acclab.apply(function(""), "csee"), "cse"),
        (lambda: acclab.RULES.without("convert-remet"), "convert-remat"),
        (lambda: acclab.RULES.detach("fir.shap", "OutlineRematerialization"), "fir.shape"),
    ]:
        with pytest.raises(acclab.Error, match=f"did you mean '{wanted}'"):
            mistake()


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("3.14 : f32", "3.140000e+00 : f32"),
        ("3.14159265358979 : f32", "3.14159274 : f32"),
        ("1.0e-320 : f64", "9.999880e-321 : f64"),
        ("0.000123456789 : f64", "1.23456789E-4 : f64"),
        ("16777216.0 : f32", "0x4B800000 : f32"),
        ("0x7F800000 : f32", "0x7F800000 : f32"),
        ("255 : i8", "-1 : i8"),
        ("0x10 : index", "16 : index"),
        ("1 : i1", "true"),
        ("7", "7 : i64"),
    ],
)
def test_numbers_print_as_llvm_prints_them(typed, printed):
    assert f"arith.constant {printed}\n" in repr(function(f"%a = arith.constant {typed}"))


def test_a_value_may_be_used_above_its_definition_in_the_text():
    module = function("cf.br ^b\n^a:\n%y = arith.addi %x#1, %x#1 : index\ncf.br ^end\n^b:\n"
                      "%x:2 = fir.unboxchar %c : (!fir.boxchar<1>) -> (!fir.ref<i8>, index)\ncf.br ^a\n^end:",
                      "%c: !fir.boxchar<1>")  # fmt: skip
    assert ops(module, "arith.addi")[0].operands == [ops(module, "fir.unboxchar")[0].results[1]] * 2
    assert "%x:2 = fir.unboxchar" in repr(module.copy())


def test_locations_are_kept():
    text = """\
#loc1 = loc("a.f90":2:3)
func.func @f(%a: i32 loc("a.f90":2:3)) {
  return loc(fused[#loc1, callsite("g"(#loc9) at unknown)])
} loc(#loc9)
#loc9 = loc("a.f90":9:1)"""
    module = acclab.parse(text)
    assert ops(module, "func.func")[0].loc.position == ("a.f90", 9, 1)
    printed = print_ir(module, locations=True)
    assert print_ir(acclab.parse(printed), locations=True) == printed
    assert repr(ops(acclab.parse(printed), "func.return")[0].loc) == (
        'fused["a.f90":2:3, callsite("g"("a.f90":9:1) at unknown)]'
    )


UNKNOWN = """\
module {
  func.func @f(%n: index) {
    %a = my.make %n {k = 1} : index -> f32
    %b = my.make %n {k = 1} : index -> f32
    %c = "my.generic"(%a) <{p = 1 : i32}> {q} : (f32) -> f32
    %d = "my.generic"(%a) <{p = 1 : i32}> {q} : (f32) -> f32
    my.loop %i = 0 to %n {
      %e = arith.addi %i, %n : index
      my.use(%e, %b)
    } then nothing
    acc.serial {
      %s = arith.addf %a, %b : f32
      my.use(%s)
      acc.yield
    }
    return
  }
}"""


def test_unknown_ops_are_kept_with_one_warning_and_no_pass_touches_them():
    with pytest.warns(UnknownOpWarning) as caught:
        module = acclab.parse(UNKNOWN)
    assert len(caught) == 1
    assert all(
        name in str(caught[0].message) for name in ("my.make", "my.generic", "my.loop", "my.use")
    )
    run = acclab.apply(module, ["cse", "offload-livein-value-canonicalization"])
    assert repr(run.result) == UNKNOWN
    assert "my.loop %arg1 = 0 to %arg0 {" in print_ir(module, renumber=True)


@pytest.mark.parametrize("text", ["%a = my.op (1, my.other", "my.op [a) b", "my.op %unbound"])
def test_an_unknown_op_that_cannot_be_delimited_suggests_the_generic_form(text):
    assert "--mlir-print-op-generic" in failure(text).message


NESTS = {
    "regions": lambda n: "func.func @f(%c: i1) {" + "fir.if %c {\n" * n + "}" * n + " return }",
    "types": lambda n: "func.func private @f(" + "!fir.ref<" * n + "i32" + ">" * n + ")",
    "function types": lambda n: "func.func private @f(" + "(" * n + "i32" + ") -> ()" * n + ")",
    "arrays": lambda n: "module attributes {a.b = " + "[" * n + "]" * n + "} {}",
    "dictionaries": lambda n: "module attributes {a.b = " + "{a = " * n + "1" + "}" * n + "} {}",
    "locations": lambda n: "module {} loc(" + '"a"(' * n + "unknown" + ")" * n + ")",
}


@pytest.mark.parametrize("kind", NESTS)
def test_nesting_works_up_to_the_limit_and_is_refused_past_it(kind):
    result = acclab.apply(acclab.parse(NESTS[kind](198)), "cse").result
    assert print_ir(result, generic=True, renumber=True, locations=True)
    assert "200 levels" in failure(NESTS[kind](5000)).message


def test_aliases_that_never_end_are_refused():
    doubling = "".join(f"!a{i + 1} = tuple<!a{i}, !a{i}>\n" for i in range(60))
    assert (
        "128 MB"
        in failure(f"!a0 = !my.{'t' * 2**20}\n{doubling}func.func private @f(!a60)").message
    )
    assert "200 levels" in failure("!a = !a\nfunc.func private @f(!a)").message


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "big.fir").open("wb") as file:
        file.truncate(loading.MAX_BYTES + 1)
    with pytest.raises(acclab.Error, match="larger than 128 MB"):
        acclab.load(path)


def test_the_excerpt_of_a_huge_line_is_short():
    fields = ",".join(f"f{i}:i32" for i in range(20000))
    assert len(str(failure(f"%a = fir.alloca !fir.type<t{{{fields}}}> oops {'x' * 9999}"))) < 500


@pytest.mark.parametrize("terminal", [True, False])
def test_long_work_shows_a_bar_only_where_someone_watches(terminal, monkeypatch):
    stderr = io.StringIO()
    stderr.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", stderr)
    monkeypatch.setattr(progress, "DELAY", -1)
    with warnings.catch_warnings(action="ignore"):
        acclab.parse(CLEAN)
    assert ("reading" in stderr.getvalue()) == terminal


def test_fortran_is_lowered_by_flang(flang, tmp_path):
    (path := tmp_path / "s.f90").write_text(
        "subroutine s(x)\n!$acc serial\nx = 1\n!$acc end serial\nend\n"
    )
    module = acclab.load(path)
    assert len(ops(module, "acc.serial")) == 1
    assert module.fortran == path.read_text()


def prefixed(prefix):
    return "\n".join(prefix.format(n) + line for n, line in enumerate(CLEAN.split("\n"), 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("$ fir-opt a.fir\n" + CLEAN, "prompt"),
        ("(env) me@box:~/work$ cat a.fir\n" + CLEAN, "prompt"),
        ("[me@box work]$ cat a.fir\n" + CLEAN, "prompt"),
        ("me@box work % cat a.fir\n" + CLEAN, "prompt"),
        (CLEAN + "\nme@box:~$ ", "prompt"),
        (CLEAN + "\n$", "prompt"),
        (">>> print(module)\n" + CLEAN, "prompt"),
        ("PS C:\\work> type a.fir\n" + CLEAN, "prompt"),
        (prefixed("{:6}\t"), "line number"),
        (prefixed("{:3} | "), "line number"),
        (prefixed("a.fir:{}:"), "line number"),
        (prefixed("{}\n"), "line number"),
        (prefixed("2025-03-01T10:00:{:02}.1234567Z "), "time stamp"),
        (prefixed("[10:00:{:02}] "), "time stamp"),
        (prefixed("> "), "quoted with '>'"),
        (CLEAN.replace('"gr', "\u201cgr").replace('%x"', "%x\u201d"), "smart quote"),
        (CLEAN.replace("->", "\u2192"), "arrow"),
        (CLEAN.replace("1 :", "\u22121 :"), "dash"),
        (CLEAN.replace("%old = ", "%old\u200b = "), "zero width space"),
        (CLEAN.replace("<", "&lt;").replace(">", "&gt;"), "HTML"),
    ],
    ids=range(20),
)
def test_a_bad_paste_gets_its_cause(text, cause):
    assert cause in failure(text).message


def test_a_smart_quote_in_a_comment_is_not_blamed():
    text = "// \u201cmine\u201d\n" + CLEAN.replace("%old, %one", "%old %one")
    assert "expected ','" in failure(text).message


@pytest.mark.parametrize(
    ("first", "step", "use"),
    [
        ("!a0 = i32", "!a{1} = tuple<!a{0}, !a{0}>", "func.func private @f(!a22)"),
        ("!a0 = i32", "!a{1} = (!a{0}) -> !a{0}", "func.func private @f(!fir.ref<!a22>)"),
        ("#a0 = 1", "#a{1} = [#a{0}, #a{0}]", "module attributes {a.b = #a22} {}"),
        ('#a0 = loc("a")', "#a{1} = loc(fused[#a{0}, #a{0}])", "module attributes {a.b = loc(#a22)} {}"),
    ],
)  # fmt: skip
def test_an_alias_is_measured_before_it_is_expanded(first, step, use):
    lines = [first, *(step.format(n, n + 1) for n in range(22)), use]
    error = failure("\n".join(lines))
    assert "a22 expands to" in error.message
    assert error.place.position[0] == len(lines)


def test_ops_that_differ_only_in_their_location_each_keep_their_own():
    text = """%a = fir.alloca i32 loc(#one)
%b = fir.alloca i32
%c = fir.alloca i32 loc(#two)
#one = loc("a.f90":1:1)
#two = loc("a.f90":2:1)"""
    found = [op.loc and op.loc.position[1] for op in acclab.parse(text).children()]
    assert found == [1, None, 2]


@pytest.mark.parametrize("name", ["cir.alloca", "air.load", "arc.yield", "math.tanhh"])
def test_an_op_of_another_dialect_is_no_typo(name):
    with pytest.warns(UnknownOpWarning, match=name):
        assert f"%a = {name} i32" in repr(function(f"%a = {name} i32"))


@pytest.mark.parametrize("name", ["fir.aloca", "fri.alloca", "arth.addi"])
def test_a_slip_in_a_known_name_is_a_typo(name):
    assert "did you mean" in failure(f"%a = {name} i32").message


def with_body(body):
    lines = "".join(f"    {line}\n" for line in body.split("\n"))
    head = "func.func @f(%x: !fir.ref<i32>, %n: i32)"
    return f"module {{\n  {head} {{\n{lines}    return\n  }}\n}}"


NEWER = {
    "operand": "acc.serial fresh(%n : i32) {\n  acc.yield\n}",
    "flag": "acc.parallel async fresh wait {\n  acc.yield\n}",
    "two": "acc.parallel fresh(1) async fresher<a, b> {\n  acc.yield\n}",
    "after the region": "acc.parallel {\n  acc.yield\n} fresh",
    "modifier": "acc.parallel wait({fresh: %n : i32}) {\n  acc.yield\n}",
    "loop": "acc.loop fresh(%n : i32) control(%i : i32) = (%n : i32) to (%n : i32)  step (%n : i32) {\n"
    "  fir.store %i to %x : !fir.ref<i32>\n  acc.yield\n} attributes {seq = [#acc.device_type<none>]}",
    "data": "%a = acc.copyin varPtr(%x : !fir.ref<i32>) fresh(true) -> !fir.ref<i32>\n"
    "acc.serial dataOperands(%a : !fir.ref<i32>) {\n  acc.yield\n}",
    "private": "%a = acc.private varPtr(%x : !fir.ref<i32>) fresh(true) -> !fir.ref<i32>\n"
    "acc.serial private(%a : !fir.ref<i32>) {\n  acc.yield\n}",
    "arith": "%a = arith.addi %n, %n fresh<x> : i32\n%b = arith.addi %n, %n fresh<x> : i32",
    "load": "%a = fir.load fresh %x : !fir.ref<i32>",
    "generic": '"acc.serial"(%n) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 1>}> ({\n'
    "  acc.yield\n}) : (i32) -> ()",
}


@pytest.mark.parametrize("kind", NEWER)
def test_an_op_with_an_unknown_clause_is_kept_as_it_was(kind):
    text = with_body(NEWER[kind])
    with pytest.warns(UnknownOpWarning, match="fresh|more groups"):
        module = acclab.parse(text)
    passes = ["cse", "flang-licm", "offload-livein-value-canonicalization", "acc-implicit-data"]
    assert repr(acclab.apply(module, passes).result) == text


@pytest.mark.filterwarnings("ignore::acclab.ir.UnknownOpWarning")
def test_passes_see_what_an_op_with_an_unknown_clause_uses():
    body = """%a = arith.constant 1 : i32
%b = arith.constant 1 : i32
%before = fir.load %x : !fir.ref<i32>
acc.serial fresh(%b : i32) {
  fir.store %before to %x : !fir.ref<i32>
  acc.yield
}
%after = fir.load %x : !fir.ref<i32>
fir.store %after to %x : !fir.ref<i32>
fir.store %a to %x : !fir.ref<i32>"""
    result = acclab.apply(acclab.parse(with_body(body)), "cse").result
    assert "acc.serial fresh(%a : i32) {" in repr(result)
    assert len(ops(result, "fir.load")) == 2


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("acc.serial asyn(%n : i32) {\nacc.yield\n}", "did you mean 'async'"),
        ("acc.serial async async {\nacc.yield\n}", "expected '{'"),
        ("acc.serial fresh(%gone : i32)", "expected '{'"),
        ("acc.wait fresh(%gone : i32)", "%gone is used but never defined"),
        ("fir.store %n into %x : !fir.ref<i32>", "expected 'to'"),
        ("%a = arith.addi %n, %n : i32 oops", "expected the end of the op"),
        ("acc.wait\nretrun", "expected the end of the op"),
    ],
)
def test_a_mistake_is_not_taken_for_an_unknown_clause(body, message):
    assert message in failure(with_body(body)).message


@pytest.mark.parametrize("inner", ["func.func private @g()", "fir.global @g : i32"])
def test_a_symbol_belongs_in_a_module(inner):
    assert "belongs in a module" in failure(with_body(inner)).message


def test_many_uses_of_a_large_alias_are_refused():
    aliases = "".join(f"#a{n + 1} = [#a{n}, #a{n}]\n" for n in range(10))
    uses = ", ".join(f"a.b{n} = #a10" for n in range(100))
    text = f'#a0 = "{"x" * 200}"\n{aliases}module attributes {{{uses}}} {{}}'
    assert "aliases expand to more than 4 MB" in failure(text).message


def test_an_attribute_that_is_set_to_a_value_defines_no_alias():
    text = """
    #variable = #llvm.di_local_variable<name = "x">
    llvm.func @f(%x: !llvm.ptr) {
      llvm.intr.dbg.declare #variable = %x : !llvm.ptr
      llvm.return
    }
    """
    with pytest.warns(UnknownOpWarning):
        program = acclab.parse(text)
    assert "llvm.intr.dbg.declare" in [op.name for op in program.walk()]
