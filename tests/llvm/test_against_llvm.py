"""acclab beside the real fir-opt 22, on everything in data/."""

import subprocess

import pytest

import acclab
from acclab.ir import print_ir

STEPS = [
    ["cse"],
    ["flang-licm"],
    ["acc-implicit-declare"],
    ["offload-livein-value-canonicalization"],
    ["acc-initialize-fir-analyses", "acc-implicit-data"],
]
PIPELINES = [*STEPS, [name for step in STEPS for name in step]]


def real(fir_opt, text, *flags):
    return subprocess.run(
        [fir_opt, *flags], input=text, capture_output=True, text=True, check=True
    ).stdout.strip()


@pytest.mark.parametrize("path", acclab.examples().values(), ids=acclab.examples())
def test_an_example_prints_and_transforms_as_in_llvm(path, fir_opt):
    text = path.read_text()
    custom, generic = real(fir_opt, text), real(fir_opt, text, "--mlir-print-op-generic")
    for module in (acclab.parse(generic), acclab.parse(text, "<stdin>")):
        assert print_ir(module, renumber=True) == custom
        assert print_ir(module, generic=True, renumber=True) == generic
    assert print_ir(module, renumber=True, locations=True) == real(
        fir_opt, text, "--mlir-print-debuginfo"
    )
    # fir-opt 22 crashes when it has to map a bare argument, which only the written examples have.
    for passes in PIPELINES if path.suffix == ".fir" else STEPS[:-1]:
        ours = print_ir(acclab.apply(module, passes, acclab.LLVM_22).result, renumber=True)
        assert ours == real(fir_opt, text, *(f"--{name}" for name in passes))
