"""The op tables: each row reads and prints its op as LLVM 22 does, in custom and generic form."""

import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

from acclab import LLVM_22, apply, parse
from acclab.ir import OPS, Error, print_ir
from acclab.ir.dialects.acc_syntax import forget_bare_clauses
from acclab.llvm.flang import lower

pytestmark = pytest.mark.filterwarnings("error::acclab.ir.UnknownOpWarning")

HERE = Path(__file__).parents[1]
WRITTEN = sorted((HERE / "ir").glob("*.mlir"))
KNOWN_TO_LLVM_22 = [
    path for path in WRITTEN if path.stem not in ("after_llvm_22", "compute_regions")
]
PROGRAMS = sorted((HERE / "fortran").iterdir())
FORMS = ["fir", "hlfir"]
GENERIC = "--mlir-print-op-generic"
FLAGS = ["-funsigned", "-fopenmp-version=52"]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


@cache
def lowered(path, form):
    return lower(path, form, FLAGS)


def printed(module, generic=False):
    return print_ir(module, generic, renumber=True).strip()


def run(tool, text, *flags):
    return subprocess.check_output([tool, *flags], input=text, text=True).strip()


def assert_agrees(fir_opt, text):
    custom, generic = run(fir_opt, text), run(fir_opt, text, GENERIC)
    as_llvm_reads_it = parse(text)
    forget_bare_clauses(as_llvm_reads_it)
    for module in as_llvm_reads_it, parse(generic):
        assert printed(module).split("\n") == custom.split("\n")
        assert printed(module, generic=True).split("\n") == generic.split("\n")
    merged = apply(module, ["cse"], LLVM_22).result
    assert printed(merged).split("\n") == run(fir_opt, text, "--cse").split("\n")


@each(WRITTEN)
def test_written_ir_prints_back_unchanged_directly_and_by_way_of_the_generic_form(path):
    text = path.read_text().strip()
    module = parse(text)
    assert printed(module) == text
    assert printed(parse(printed(module, generic=True))) == text


@each(KNOWN_TO_LLVM_22)
def test_written_ir_agrees_with_fir_opt(fir_opt, path):
    assert_agrees(fir_opt, path.read_text())


@each(PROGRAMS)
@pytest.mark.parametrize("form", FORMS)
def test_flangs_output_agrees_with_fir_opt(flang, fir_opt, path, form):
    assert_agrees(fir_opt, lowered(path, form))


def test_every_row_occurs_in_some_input(flang):
    texts = [path.read_text() for path in WRITTEN]
    texts += [lowered(path, form) for path in PROGRAMS for form in FORMS]
    assert set(OPS) - {op.name for text in texts for op in parse(text).walk()} == set()


def test_a_descriptor_mapped_by_openmp_is_read_though_its_type_is_not_printed(
    flang, fir_opt, tmp_path
):
    path = tmp_path / "mapped.f90"
    path.write_text("""
        subroutine clear(a)
          real :: a(:)
          !$omp target data use_device_addr(a)
          !$omp target
          a(1) = 0
          !$omp end target
          !$omp end target data
        end""")
    generic = lower(path, "hlfir", [*FLAGS, "-mmlir", GENERIC])
    assert printed(parse(lowered(path, "hlfir")), generic=True) == run(fir_opt, generic, GENERIC)


def in_function(body):
    return parse(f"""
        func.func @f(%v: !fir.ref<f32>, %m: memref<4xf32>, %p: !llvm.ptr, %x: f32, %n: index, %q: i32) {{
          %d = acc.create varPtr(%v : !fir.ref<f32>) -> !fir.ref<f32>
          {body}
          return
        }}""")


VAR, DEVICE, TO = "varPtr(%v : !fir.ref<f32>)", "accPtr(%d : !fir.ref<f32>)", "-> !fir.ref<f32>"
DATA = "dataOperands(%d : !fir.ref<f32>)"
LOOP = (
    "acc.loop control(%i : index) = (%n : index) to (%n : index) step (%n : index) {\nacc.yield\n}"
)
ANY, HOST = "[#acc.device_type<none>]", "#acc.device_type<host>"
DECLARED = '{fortran_attrs = #fir.var_attrs<optional, target>, uniq_name = "v"}'

# What is the same in both spellings, with `...` for what differs; then the newer, then LLVM 22's.
# fmt: off
NEWER = [
    (f"%0 = acc.copyin {VAR} ...", f'dataClause(acc_copy) name("v") {TO}',
     f'{TO} {{dataClause = #acc<data_clause acc_copy>, name = "v"}}'),
    (f"%0 = acc.copyin {VAR} ...", f'name("v")\n  implicit(true)\n  structured(false)\n  {TO}',
     f'{TO} {{implicit = true, name = "v", structured = false}}'),
    (f"%0 = acc.private {VAR} recipe(@r) ...", f'name("v") {TO}', f'{TO} {{name = "v"}}'),
    (f"acc.copyout {DEVICE} to {VAR} ...", 'dataClause(acc_copy) name("v")',
     '{dataClause = #acc<data_clause acc_copy>, name = "v"}'),
    (f"acc.delete {DEVICE} ...", "structured(false) implicit(true)", "{implicit = true, structured = false}"),
    ("%0 = acc.bounds extent(%n : index) ...", "strideInBytes(true)", "{strideInBytes = true}"),
    *[(f"{LOOP} ...", mode, f"attributes {{{mode} = {ANY}}}") for mode in ("independent", "seq", "auto_")],
    (f"{LOOP} ...", "inclusiveUpperbound(array<i1: true>) independent",
     f"attributes {{inclusiveUpperbound = array<i1: true>, independent = {ANY}}}"),
    (f"{LOOP} ...", f"collapse([2]) collapseDeviceType({ANY})",
     f"attributes {{collapse = [2], collapseDeviceType = {ANY}}}"),
    (f"{LOOP} ...", "unstructured", "attributes {unstructured}"),
    *[(f"acc.{name} {{\nacc.{end}\n}} ...", "defaultAttr(none)", "attributes {defaultAttr = #acc<defaultvalue none>}")
      for name, end in (("parallel", "yield"), ("serial", "yield"), ("kernels", "terminator"), ("data", "terminator"))],
    (f"acc.exit_data {DATA} ...", "finalize", "attributes {finalize}"),
    (f"acc.update {DATA} ...", "ifPresent", "attributes {ifPresent}"),
    (f"acc.host_data {DATA} {{\nacc.terminator\n}} ...", "ifPresent", "attributes {ifPresent}"),
    ("acc.update ...", f"{DATA} wait({{devnum: %q : i32, %q : i32}}) async", f"async wait({{devnum: %q : i32, %q : i32}}) {DATA}"),
    ("acc.init ...", f"device_types([{HOST}])", f"attributes {{device_types = [{HOST}]}}"),
    ("acc.shutdown ...", f"device_types([{HOST}])", f"attributes {{device_types = [{HOST}]}}"),
    ("acc.set ...", f"device_type({HOST})", f"attributes {{device_type = {HOST}}}"),
    (f"%0 = fir.declare %v ... : (!fir.ref<f32>) {TO}", 'uniq_name("v") fortran_attrs<optional, target>', DECLARED),
    ("%0:2 = hlfir.declare %v ... : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)",
     'uniq_name("v") fortran_attrs<optional, target>', DECLARED),
    ("%0 = fir.alloca i32 ...", '<{bindc_name = "v"}>', '{bindc_name = "v"}'),
    ("%0 = memref.alloc() ... : memref<f32>", "alignment = 16", "{alignment = 16 : i64}"),
    ("%0 = memref.alloca() ... : memref<f32>", "alignment = 16", "{alignment = 16 : i64}"),
    ("%0 = memref.load %m[%n] ... : memref<4xf32>", "nontemporal(true)", "{nontemporal = true}"),
    ("memref.store %x, %m[%n] ... : memref<4xf32>", "nontemporal(true)", "{nontemporal = true}"),
    ("%0 = llvm.load %p ... : !llvm.ptr -> f32", "<alignment = 8>", "{alignment = 8 : i64}"),
    ("llvm.store %x, %p ... : f32, !llvm.ptr", "<alignment = 8>", "{alignment = 8 : i64}"),
]
# fmt: on


@pytest.mark.parametrize(("frame", "newer", "llvm_22"), NEWER, ids=[row[1] for row in NEWER])
def test_a_newer_spelling_gives_the_same_ir(frame, newer, llvm_22):
    new, old = (in_function(frame.replace("...", spelling)) for spelling in (newer, llvm_22))
    assert printed(new, generic=True) == printed(old, generic=True)
    assert llvm_22.split()[-1] in printed(new)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("%0 = arith.cmpi slte, %n, %n : index", "did you mean 'slt"),
        ("%0 = arith.select %q, %x, %x : f32", "has the condition (i32) where (i1) is needed"),
        (
            '%0 = "arith.cmpi"(%q, %q) <{predicate = 0}> : (i32, i32) -> i32',
            "gives (i32) where (i1)",
        ),
        ('%0 = "arith.cmpi"(%q, %q) <{predicate = 10}> : (i32, i32) -> i1', "do not fit together"),
        ('%0 = "arith.cmpi"(%q, %q) <{predicate = -1}> : (i32, i32) -> i1', "do not fit together"),
        ("scf.index_switch %n case 1 {\nscf.yield\n}", "expected 'default'"),
        (
            f"acc.parallel {DATA.replace('%d', '%v')} {{\nacc.yield\n}}",
            "result of a data clause's op",
        ),
    ],
)
def test_an_op_that_breaks_its_row_is_refused(body, message):
    with pytest.raises(Error, match=re.escape(message)):
        in_function(body)
