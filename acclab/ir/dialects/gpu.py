"""Kernels outside OpenACC: the `gpu` dialect, and `cuf` for CUDA Fortran."""

from ..asm.formats import Directive, Flag, directive
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..core import Op
from ..define import dialect
from ..types import type_named
from .builtin import YIELD, check_return
from .control import INDEX, assignments, read_assignments


@directive("launch")
class Launch(Directive):
    """`blocks(%x, %y, %z) in (%size = %n, ...) threads(...) in (...)`."""

    groups = {stem + axis: "" for stem in ("gridSize", "blockSize") for axis in "XYZ"}

    def read(self, r: Reader) -> None:
        ids, sizes = [], []
        for word, stem in (("blocks", "gridSize"), ("threads", "blockSize")):
            r.expect(word)
            ids += r.enclosed("()", r.value)
            r.expect("in")
            sizes += read_assignments(r, stem)
            if len(ids) != len(sizes) or len(r.operands.get(stem, ())) != 3:
                r.fail(f"{word} have three dimensions", r.at - 1)
            r.operands |= {
                stem + axis: [size] for axis, size in zip("XYZ", r.operands.pop(stem), strict=True)
            }
        r.bind(ids + sizes, [INDEX] * 12)

    def write(self, op: Op, w: Writer) -> str:
        args, sizes = op.body.args, op.operands[op.sizes[0] :]
        return " ".join(
            f"{word}({w.values(args[at : at + 3])}) in "
            + assignments(w, args[at + 6 : at + 9], sizes[at : at + 3])
            for word, at in (("blocks", 0), ("threads", 3))
        )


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


directive("kernel")(lambda: Flag("gpu.kernel", "unit"))

# fmt: off
gpu = dialect("gpu", {"dimension": "#gpu<dim *>", "upper_bound": "* : index"})
gpu("launch", " $launch{ dynamic_shared_memory_size %dynamicSharedMemorySize} $region(bound)$attrs",
    "recursive", "runs its region as a GPU kernel",
    properties="module function workgroup_attributions=0 : i64", discardable="workgroup_attributions",
    operands="asyncDependencies* gridSizeX gridSizeY gridSizeZ blockSizeX blockSizeY blockSizeZ "
    "clusterSizeX? clusterSizeY? clusterSizeZ? dynamicSharedMemorySize")
gpu("terminator", "$attrs", "pure terminator", "ends a kernel's region", parents="gpu.launch")
gpu("module", " @sym_name{ #targets}$attributes $region", "isolated no-terminator single-block symbol-table",
    attribute_formats={"targets": "[...]"})
gpu("func", " @sym_name$function{ kernel$kernel}$attributes $region(bound)", "isolated",
    discardable="sym_name gpu.kernel workgroup_attributions",
    properties="known_block_size known_grid_size known_cluster_size workgroup_attributions=0 : i64")
gpu("return", YIELD, "pure terminator", parents="gpu.func", check=check_return)
gpu("barrier", "$attrs")
gpu("thread_id block_id block_dim grid_dim", "  #dimension{ upper_bound #upper_bound}$attrs", "pure",
    types="result=index", result_name=lambda op: f"{op.name[4:]}_{op.attrs['dimension'].words[-1]}")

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
