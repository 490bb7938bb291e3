import random
import shutil
import subprocess

import pytest

import acclab
from acclab.ir import print_ir
from acclab.passes import apply_patterns_greedily
from tests.helpers import function

INTEGER = """addi subi muli divsi divui ceildivsi ceildivui floordivsi remsi remui andi ori xori shli
shrsi shrui maxsi maxui minsi minui""".split()  # noqa: SIM905
FLOAT = ["addf", "subf", "mulf", "divf", "maximumf", "minimumf", "maxnumf", "minnumf"]
CONSTANTS = {
    "i1": ["0", "1"],
    "i8": ["0", "1", "-1", "2", "7", "-7", "127", "-128"],
    "i32": ["0", "1", "-1", "3", "-300", "2147483647"],
    "index": ["0", "1", "-1", "5", "4294967297"],
    "f32": ["0.0", "-0.0", "1.0", "0.1", "-2.5", "300.0"],
    "f64": ["0.0", "1.0", "0.1", "-0.5"],
}
CASTS = [
    ("extsi extui", "i1", "i8"),
    ("extsi extui", "i8", "i32"),
    ("trunci", "i32", "i8"),
    ("trunci", "i8", "i1"),
    ("index_cast index_castui", "i32", "index"),
    ("index_cast index_castui", "index", "i8"),
    ("sitofp uitofp", "i32", "f32"),
    ("fptosi fptoui", "f32", "i8"),
    ("extf", "f32", "f64"),
    ("truncf", "f64", "f32"),
    ("bitcast", "f32", "i32"),
]


def folded(module, **options):
    return acclab.apply(module, lambda rewriter: apply_patterns_greedily(rewriter, **options))


def random_function(seed):
    """A few ops on arguments, constants and each other. Each result is used."""
    pick, lines = random.Random(seed), []
    values = {type: [f"%{type}"] for type in CONSTANTS}

    def emit(text, type):
        lines.append(f"%v{len(lines)} = arith.{text}")
        values[type].append(f"%v{len(lines) - 1}")
        return values[type][-1]

    def value(type):
        if pick.random() < 0.4:
            return emit(f"constant {pick.choice(CONSTANTS[type])} : {type}", type)
        return pick.choice(values[type][-4:])

    results, type = [], pick.choice(list(CONSTANTS))
    for _ in range(6):
        kind, gives = pick.random(), type
        if kind < 0.2:
            names, source, gives = pick.choice([each for each in CASTS if type in each])
            text = f"{pick.choice(names.split())} {value(source)} : {source} to {gives}"
        elif kind < 0.3:
            text = f"select {value('i1')}, {value(type)}, {value(type)} : {type}"
        elif kind < 0.45:
            tests = "cmpf oeq|cmpf ult" if type[0] == "f" else "cmpi eq|cmpi ne|cmpi slt|cmpi uge"
            gives = "i1"
            text = f"{pick.choice(tests.split('|'))}, {value(type)}, {value(type)} : {type}"
        else:
            name = pick.choice(FLOAT if type[0] == "f" else INTEGER + ["addi", "subi", "xori"] * 3)
            flag = " overflow<nsw>" if name == "muli" else ""
            # 0.0 / 0.0 is a NaN, which acclab does not fold.
            lhs = emit(f"constant 1.5 : {type}", type) if name == "divf" else value(type)
            text = f"{name} {lhs}, {value(type)}{flag} : {type}"
        results.append((emit(text, gives), gives))
    names, types = (", ".join(column) for column in zip(*results, strict=True))
    arguments = ", ".join(f"%{type}: {type}" for type in CONSTANTS)
    body = "\n".join(lines)
    return (
        f"func.func @f{seed}({arguments}) -> ({types}) {{\n{body}\nreturn {names} : {types}\n}}\n"
    )


def disagreements(seeds):
    text = "".join(map(random_function, seeds))
    # On `arith` alone, this pass does nothing but run the greedy driver.
    command = ["mlir-opt-22", "--fold-memref-alias-ops"]
    real = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    ours = print_ir(folded(acclab.parse(text)).result, renumber=True)
    pairs = zip(ours.strip().split("func.func"), real.strip().split("func.func"), strict=True)
    return [(ours, real) for ours, real in pairs if ours != real]


@pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt-22")
def test_random_functions_fold_to_the_text_that_mlir_prints():
    assert disagreements(range(200)) == []


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("addi %x, %zero", "%x"),
        ("addi %zero, %x", "%x"),
        ("muli %one, %x", "%x"),
        ("divsi %x, %one", "%x"),
        ("subi %x, %x", "%zero"),
        ("muli %x, %zero", "%zero"),
        ("subi %one, %one", "%zero"),
        ("divsi %one, %zero", "%r"),
        ("subi %zero, %x", "%r"),
    ],
)
def test_index_arithmetic(expression, result):
    body = f"""%zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %r = arith.{expression} : index
    func.call @use(%r, %zero) : (index, index) -> ()"""
    text = f"func.func private @use(index, index)\nfunc.func @f(%x: index) {{\n{body}\nreturn }}"
    assert f"@use({result}, %zero)" in repr(folded(acclab.parse(text)).result)


def test_constants_are_merged_at_the_top_of_the_function():
    body = """fir.if %c {
      %a = arith.constant 200 : i32
      %b = arith.trunci %a : i32 to i8
      fir.store %b to %p : !fir.ref<i8>
    }
    %d = arith.constant -56 : i8
    fir.store %d to %p : !fir.ref<i8>"""
    run = folded(function(body, "%c: i1, %p: !fir.ref<i8>"))
    [constant] = [op for op in run.result.walk() if op.has("constant")]
    assert constant is run.result.functions()[0].body.first
    assert constant.attrs["value"] == "-56 : i8" and len(constant.result.uses) == 2
    assert {"folded", "constant-merged", "unused"} <= {remark.code for remark in run.remarks}
