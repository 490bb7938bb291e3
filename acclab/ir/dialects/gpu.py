"""Kernels outside OpenACC: the `gpu` dialect, and `cuf` for CUDA Fortran."""

from ..asm.formats import Directive, directive, one_of
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..core import Op
from ..define import dialect
from ..types import type_named
from ..verifier import mismatch
from .builtin import YIELD, check_return
from .gpu_syntax import attributions, launch_sizes


@directive("sizes")
class Sizes(Directive):
    """A kernel's grid or block: `*`, `%n` or `(%x, %y)`."""

    def __init__(self, group: str) -> None:
        self.group, self.groups = group, {group: "*"}

    def read(self, r: Reader) -> None:
        if not r.take("*"):
            r.operands[self.group] = r.enclosed("()", r.value) if r.sees(r"\(") else [r.value()]

    def write(self, op: Op, w: Writer) -> str:
        values = op.group(self.group)
        return f"({w.values(values)})" if len(values) > 1 else w.values(values) or "*"


@directive("referent")
class Referent(Directive):
    """The type of the result, which is a `!fir.ref<f32>`, as `<f32>`."""

    def read(self, r: Reader) -> None:
        r.types["result"] = [type_named("!fir.ref" + r.bracketed()) if r.sees("<") else r.type()]

    def write(self, op: Op, w: Writer) -> str:
        return w.type(op.result.type.removeprefix("!fir.ref"))


def check_launch(op: Op) -> str | None:
    if len(launch_sizes(op, "clusters")) not in (0, 3):
        return "needs all three cluster sizes, or none"
    sizes = [
        size for level in ("clusters", "blocks", "threads") for size in launch_sizes(op, level)
    ]
    type = "index" if op.regions else sizes[0].type
    return mismatch("has the sizes", sizes, [type] * len(sizes)) or mismatch(
        "gives", op.results, ["!gpu.async.token"] * bool(op.results)
    )


def check_launch_body(op: Op) -> str | None:
    for block in op.regions[0].blocks:
        end = block.last
        if end and end.definition.known and not end.successors and end.name != "gpu.terminator":
            return f"must end with gpu.terminator, not {end.name}"
    return check_launch(op) or check_attributions(op)


def check_attributions(op: Op) -> str | None:
    shared, private = attributions(op)
    wrong = [arg for arg in shared + private if arg.type.kind != "memref"]
    return f"needs {wrong[0]} to be a memref" if wrong else None


def check_kernel_function(op: Op) -> str | None:
    inputs, outputs = op.attrs["function_type"].type.signature
    if outputs and "gpu.kernel" in op.attrs:
        return "is a kernel, so it cannot return a value"
    arguments = op.body.args[: len(inputs)]
    return mismatch("has the arguments", arguments, inputs) or check_attributions(op)


def check_all_reduce(op: Op) -> str | None:
    if ("op" in op.attrs) == bool(op.regions[0].blocks):
        return "needs either an operation, such as `add`, or a region that combines two values"
    type = op.operands[0].type
    if op.regions[0].blocks and (wrong := mismatch("has the arguments", op.body.args, [type] * 2)):
        return wrong
    return mismatch("gives", op.results, [type])


def dimension_name(op: Op) -> str:
    return f"{op.name.removeprefix('gpu.')}_{op.attrs['dimension'].words[-1]}"


REDUCTIONS = "add mul minui minsi minnumf maxui maxsi maxnumf and or xor minimumf maximumf"
REDUCTION = one_of("#gpu<all_reduce_op *>", REDUCTIONS.split())
BOUND = "{ upper_bound #upper_bound}$attrs"
GRID = ("asyncDependencies gridSizeX gridSizeY gridSizeZ blockSizeX blockSizeY blockSizeZ "
        "clusterSizeX clusterSizeY clusterSizeZ dynamicSharedMemorySize")  # fmt: skip
SHARED_SIZE = "{ dynamic_shared_memory_size %dynamicSharedMemorySize}"
LAUNCH_TYPES = "asyncDependencies=!gpu.async.token dynamicSharedMemorySize=i32"

# fmt: off
gpu = dialect("gpu", {"dimension": "#gpu<dim *>", "upper_bound": "* : index"})
gpu("launch", f"{{ $async}} $launch{SHARED_SIZE}{{ module(#module)}}{{ function(#function)}}$attributions"
    " $region(bound)$attrs", "recursive needs-body", "runs its region as a GPU kernel", operands=GRID,
    results=None, types=LAUNCH_TYPES, check=check_launch_body,
    properties="workgroup_attributions=0 : i64", discardable="workgroup_attributions")
gpu("launch_func", f" $async{{<%asyncObject:>}} #kernel $grid{SHARED_SIZE} $kernel_operands$attrs", "",
    "runs a gpu.func as a kernel", operands=f"{GRID} kernelOperands asyncObject", results=None,
    types=LAUNCH_TYPES, check=check_launch)
gpu("wait", " $async$attrs", "", "waits for the work behind some tokens", results=None,
    types="asyncDependencies=!gpu.async.token")
gpu("terminator", "$attrs", "pure terminator", "ends a kernel's region", parents="gpu.launch")
gpu("module", " @sym_name{ <#offloadingHandler>}{ #targets}$attributes $region",
    "isolated no-terminator single-block symbol-table", "holds code that is compiled for the GPU",
    attribute_formats={"targets": "[...]"})
gpu("func", " @sym_name$function$attributions{ kernel$kernel}$attributes $region(bound)",
    "isolated needs-body", "a function that runs on the GPU",
    discardable="sym_name gpu.kernel workgroup_attributions",
    properties="known_block_size known_grid_size known_cluster_size workgroup_attributions=0 : i64",
    check=check_kernel_function)
gpu("return", YIELD, "pure terminator", "leaves the function", parents="gpu.func", check=check_return)
gpu("barrier", "{ memfence #address_spaces}{ scope #scope}$attrs", "",
    "waits until all threads of the block are here", attribute_formats={"scope": "#gpu.barrier_scope*"})
gpu("all_reduce", " { #op} %value{ uniform#uniform!} $region$attrs : $sig", "isolated",
    "combines one value from each thread of the block, and gives all the result", check=check_all_reduce,
    attribute_formats={"op": REDUCTION})
gpu("yield", YIELD, "pure terminator", "ends a region, and gives its results")
gpu("dynamic_shared_memory", "$attrs : $type(result)", "pure", "the shared bytes that the launch asked for")
gpu("printf", " #format$attrs{, %args*:}", "write()", "prints from the GPU")
gpu("subgroup_reduce", "  #op %value{ uniform#uniform!}"
    "{ cluster(size = #cluster_size{, stride = #cluster_stride})}$attrs : $sig", "",
    "combines one value from each thread of the subgroup", properties="cluster_stride=1 : i32",
    attribute_formats={"op": REDUCTION, "cluster_size": "* : i32", "cluster_stride": "* : i32"})
gpu("lane_id", BOUND, "pure", "which thread of its subgroup this is", types="result=index")
gpu("subgroup_id subgroup_size num_subgroups", BOUND + " : $type(result)", "pure", types="result=index")
for names, summary in (("thread_id", "which thread of its block this is"),
                       ("block_id", "which block this is"),
                       ("block_dim", "how many threads a block has"),
                       ("grid_dim", "how many blocks there are"),
                       ("global_id", "which thread of the whole grid this is"),
                       ("cluster_id cluster_dim cluster_block_id cluster_dim_blocks", "")):
    gpu(names, f"  #dimension{BOUND}", "pure", summary, types="result=index",
        result_name=dimension_name)

cuf = dialect("cuf", {"alignment": "* : i64"})
ALLOCATE = " #in_type{(%typeparams*:)}{, %shape*:}"
NAMED = "uniq_name bindc_name"
STATUS = "data_attr hasStat hasDoubleDescriptor pointer"
cuf("kernel",
    "<<<$sizes(grid), $sizes(block){, stream = %stream:}>>>{ reduce(%reduceOperands*: : #reduceAttrs)}"
    " $typed_nest $region(bound)$attrs", "loop", "runs a loop nest as a CUDA kernel", properties="n",
    operands="grid block stream lowerbound upperbound step reduceOperands")
cuf("kernel_launch",
    " #callee<<<%grid_x, %grid_y, %grid_z, %block_x, %block_y, %block_z{, %bytes{, %stream:}}>>>"
    "(%args*){ : ($type(args))}$attrs", properties="arg_attrs res_attrs")
cuf("alloc", ALLOCATE + "$attrs -> $type(result)", "alloc(result)", "reserves memory on the GPU",
    properties=f"{NAMED} data_attr")
cuf("free", " %devptr:$attrs", "free() free(devptr)", properties="data_attr")
cuf("allocate", " %box:{ source(%source:)}{ errmsg(%errmsg:)}{ stream(%stream:)}{ pinned(%pinned:)}$attrs"
    " -> $type(result)", "alloc() read(box) write(box) write(errmsg) write(pinned) read(source)",
    operands="box errmsg stream pinned source", properties=f"{STATUS} device_source")
cuf("deallocate", " %box:{ errmsg(%errmsg:)}$attrs -> $type(result)",
    "free() read(box) write(box) write(errmsg)", properties=STATUS)
cuf("data_transfer", " %src to %dst{, %shape:}$attrs : $type(src), $type(dst)", "read(src) write(dst)",
    properties="transfer_kind")
cuf("shared_memory", "{[%offset:]}" + ALLOCATE + "{ align #alignment}$attrs -> $type(result)", "pure",
    operands="typeparams shape offset", properties=f"{NAMED} isStatic")
cuf("device_address", " #hostSymbol$attrs -> $referent", results=1)
cuf("sync_descriptor", " #globalName$attrs")
cuf("stream_cast", " %stream$attrs : $type(stream)", "effect-free", types="result=!gpu.async.token")
cuf("register_module", " #name$attrs -> $type(result)")
cuf("register_kernel", " #name(%modulePtr:)$attrs")
