"""The `acc` ops that stand between a compute construct and its kernel.

A construct becomes two ops: `acc.kernel_environment` keeps its data, async and wait clauses, and
the `acc.compute_region` inside it keeps its code. LLVM 22 has only the first, in an older form.
"""

import re

from ..asm.formats import Directive, directive
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..core import Op
from ..define import dialect
from ..definitions import OPS, OpDefinition
from ..verifier import mismatch
from .acc import ASYNC, ATTRIBUTE_FORMATS, CONSTRUCT, DATA, DEVNUM, WAIT
from .control import INDEX, assignments, read_assignments


@directive("region_inputs")
class RegionInputs(Directive):
    """` launch(%arg = %width) ins(%arg = %value) : (types)`: all that the region gets from outside."""

    groups = {"launchArgs": "*", "inputArgs": "*"}

    def read(self, r: Reader) -> None:
        if r.take("launch"):
            names = read_assignments(r, "launchArgs")
            r.bind(names, [INDEX] * len(names))
        if r.take("ins"):
            names = read_assignments(r, "inputArgs")
            r.expect(":")
            r.types["inputArgs"] = r.enclosed("()", r.type)
            r.bind(names, r.types["inputArgs"])

    def write(self, op: Op, w: Writer) -> str:
        widths = op.group("launchArgs")
        inputs = op.group("inputArgs")
        args = op.body.args
        text = ""
        if widths:
            text += f" launch{assignments(w, args[: len(widths)], widths)}"
        if inputs:
            text += f" ins{assignments(w, args[len(widths) :], inputs)} : ({w.types(inputs)})"
        return text


def check_compute_region(op: Op) -> str | None:
    widths = op.group("launchArgs")
    end = op.body.last
    for width in widths:
        if width.op is None or width.op.name != "acc.par_width":
            return f"needs {width} to be the result of acc.par_width"
    if "origin" not in op.attrs:
        return "needs the attribute 'origin'"
    if end is None or end.name != "acc.yield":
        return "must end with acc.yield"
    inputs = [value.type for value in widths + op.group("inputArgs")]
    if complaint := mismatch("has the arguments", op.body.args, inputs):
        return complaint
    return mismatch("yields", end.operands, [result.type for result in op.results])


def check_par_width(op: Op) -> str | None:
    if "par_dim" not in op.attrs:
        return "needs the attribute 'par_dim'"
    return None


ENVIRONMENT = (
    f"recursive no-terminator single-block {CONSTRUCT}",
    "holds a kernel's data, async and wait clauses",
)
ENVIRONMENT_IN_LLVM_22 = OpDefinition(
    "acc.kernel_environment", f"{DATA}{ASYNC}{WAIT} $region$attrs", *ENVIRONMENT, results=0
)


def environment_form(header: str, body: str) -> OpDefinition:
    """LLVM 22's form has three operand groups, and clauses for each device type. Today's has four.

    Where the text fits both it means the same in both. It is then taken for today's if it holds
    what acc-compute-lowering leaves there: a compute region, or nothing.
    """
    if sizes := re.search(r"operandSegmentSizes\s*=\s*array<([^>]*)>", header):
        is_newer = sizes[1].count(",") != 2
    elif re.search(r"#acc\.device_type|wait\s*\(\s*\{", header):
        is_newer = False
    elif re.search(r"wait_devnum|wait\s*\(", header):
        is_newer = True
    else:
        is_newer = "acc.compute_region" in body or not body.strip("{} \n")
    if is_newer:
        return OPS["acc.kernel_environment"]
    return ENVIRONMENT_IN_LLVM_22


# fmt: off
op = dialect("acc", ATTRIBUTE_FORMATS)
op("kernel_environment", f"{DATA}{{ async$bare_or(asyncOnly asyncOperand)}}{DEVNUM}"
   "{ wait$bare_or(waitOnly waitOperands)} $region$attrs", *ENVIRONMENT, form=environment_form)
op("par_width", "{ %launchArg}{~ par_dim(#par_dim)}$attrs", "pure",
   "how many blocks or threads to launch in one dimension",
   types="launchArg=index result=index", properties="par_dim", check=check_par_width)
op("compute_region", "{ stream(%stream:)}$region_inputs$arrow(bare) $region(bound)$attrs(properties)",
   "isolated recursive single-block needs-body",
   "runs on the device, and lists all that it takes from the host",
   operands="launchArgs inputArgs stream", results=None, implicit="acc.yield", shows_end=lambda index: True,
   properties="origin kernel_func_name kernel_module_name", check=check_compute_region)
op("predicate_region", " $region$attrs", "recursive no-terminator single-block",
   "runs on one thread of those that reach it")
op("privatize", "{(%dynamicSizes*)}{ [#par_dims]}$attrs : $sig", "alloc(result)",
   "names storage of which each block or thread has a copy", types="dynamicSizes=index")
op("private_local", " %privatized$attrs : $sig", "pure", "this block's or thread's copy of private storage")
op("unwrap_private", " %handle$attrs : $type(handle) to $type(result)", "pure",
   "all the copies of private storage, as one buffer")
op("gpu_shared_memory", "{(%dynamicSizes*)}$attrs : $sig", "", "memory that the threads of a block share",
   types="dynamicSizes=index", properties="num_copies static_upper_bound_bytes")
op("reduction_accumulate", " %value to %memref #reductionOperator : $type(value) -> $type(memref)$attrs",
   "read(memref) write(memref)", "combines the values of all threads in a private copy",
   properties="par_dims")
