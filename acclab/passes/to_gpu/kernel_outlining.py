"""gpu-kernel-outlining: the body of each gpu.launch becomes a kernel, a function that a GPU runs.

The launch's live-ins become the kernel's arguments, and its ids and sizes become ops that ask the
GPU for them. The kernel goes in a gpu.module, which is compiled apart from the host's code, and a
gpu.launch_func takes the place of the launch.
"""

from ...ir import Op, Value, build
from ...ir.attributes import array
from ...ir.dialects.gpu_syntax import attributions, launch_sizes
from ...ir.matchers import constant
from ...ir.text import bare_or_quoted
from ...ir.types import function_type
from ..generic.arithmetic import signed
from ..pipeline import register
from ..remarks import Reason
from ..rewriter import Rewriter, before, end_of
from .kernel_modules import KernelModules, obstacle
from .regions import move_code

# What the arguments of a launch's body stand for, three at a time. Most have only the first four.
INDEX_OPS = ("block_id", "thread_id", "grid_dim", "block_dim", "cluster_id", "cluster_dim")
KNOWN_SIZES = {"blocks": "known_grid_size", "threads": "known_block_size"}


@register("gpu-kernel-outlining")
def gpu_kernel_outlining(rewriter: Rewriter) -> None:
    """Turn the body of each gpu.launch into a kernel, with its live-ins as arguments."""
    modules = KernelModules(rewriter)
    function = rewriter.module.body.first
    while function:
        following = function.next
        for op in function.walk(inner_first=True):
            if op.name == "gpu.launch":
                outline(op, modules, following, rewriter)
        function = function.next  # which may be a new module: a kernel can launch kernels too


def outline(launch: Op, modules: KernelModules, following: Op | None, rewriter: Rewriter) -> None:
    if why := obstacle(launch, rewriter):
        rewriter.fail(launch, "is not outlined", why)
        return
    live_ins = launch.live_ins()
    kernel = new_kernel(launch, live_ins)
    modules.add(kernel, launch, following)
    move_body(launch, kernel, live_ins, rewriter)
    modules.clone_symbols(kernel)
    replace_launch(launch, kernel, live_ins, rewriter)


def new_kernel(launch: Op, live_ins: list[Value]) -> Op:
    """A gpu.func with no name and no ops yet. Sizes that are constant are written on it."""
    shared, private = attributions(launch)
    attrs = {
        "function_type": function_type([value.type for value in live_ins], []),
        "gpu.kernel": "unit",
        "workgroup_attributions": f"{len(shared)} : i64",
    }
    for level, name in KNOWN_SIZES.items():
        if sizes := known_sizes(launch_sizes(launch, level)):
            attrs[name] = sizes
    kernel = build("gpu.func", attrs=attrs)
    kernel.place = launch.place
    kernel.loc = launch.loc
    entry = kernel.regions[0].add_block()
    for value in live_ins + shared + private:
        entry.add_arg(value.type, value.name)
    return kernel


def known_sizes(sizes: list[Value]) -> str | None:
    """The sizes as an attribute, if each is a constant that fits in 32 bits."""
    numbers = []
    for size in sizes:
        number = constant(size)
        if number is None or not 0 <= number < 2**32:
            return None
        numbers.append(signed(int(number), 32))
    return array(numbers, "i32")


def move_body(launch: Op, kernel: Op, live_ins: list[Value], rewriter: Rewriter) -> None:
    shared, private = attributions(launch)
    indices = [arg for arg in launch.body.args if arg not in shared + private]
    index_ops = {}
    for position, index in enumerate(indices):
        index_ops[index] = create_index_op(index, position, kernel, rewriter)

    why = Reason("kernel-body", "the body of the launch becomes @{kernel.symbol}", kernel=kernel)
    move_code(launch.regions[0], kernel.regions[0], why, rewriter)
    for op in kernel.children():
        if op.name == "gpu.terminator":
            why = Reason("terminator", "the kernel returns where the launch ended")
            rewriter.become(op, "gpu.return", why)

    for index, op in index_ops.items():
        why = Reason("kernel-index", "a kernel gets this number from {op.name}", op=op)
        rewriter.redirect(index, op.result, why)
    why = Reason("kernel-argument", "it is an argument of the kernel", kernel=kernel)
    for value, argument in zip(live_ins + shared + private, kernel.body.args, strict=True):
        rewriter.redirect(value, argument, why, inside=kernel)


def create_index_op(index: Value, position: int, kernel: Op, rewriter: Rewriter) -> Op:
    """Make the op that stands for one argument of the launch's body, whether it is used or not."""
    name = INDEX_OPS[position // 3]
    axis = "xyz"[position % 3]
    template = "the launch had this as {index}; a kernel asks the GPU"
    why = Reason("kernel-index", template, index=index)
    attrs = {"dimension": f"#gpu<dim {axis}>"}
    return rewriter.create(f"gpu.{name}", end_of(kernel.body), why, types=["index"], attrs=attrs)


def replace_launch(launch: Op, kernel: Op, live_ins: list[Value], rewriter: Rewriter) -> None:
    assert kernel.parent
    path = "::".join(f"@{bare_or_quoted(op.symbol or '')}" for op in (kernel.parent, kernel))
    for value in live_ins:
        why = Reason("live-in", "gpu.launch uses it, and does not define it")
        rewriter.note(value, f"is passed to {path}", why)
    operands = {group: launch.group(group) for group in launch.definition.groups}
    operands["kernelOperands"] = live_ins
    types = [token.type for token in launch.results]
    why = Reason("launch", "launches @{kernel.symbol}, with the same sizes", kernel=kernel)
    attrs = {"kernel": path}
    call = rewriter.create("gpu.launch_func", before(launch), why, operands, types, attrs)
    why = Reason("outlined", "its body is now @{kernel.symbol}", kernel=kernel)
    rewriter.replace_op(launch, call, why)
