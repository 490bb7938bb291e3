"""Where gpu-kernel-outlining puts a kernel, what it names it, and what it puts beside it.

A gpu.module is compiled alone, so it needs its own copy of each function and global that the
kernel names, and of all that those name.
"""

import re
from collections.abc import Container, Iterator
from itertools import count

from ...ir import Attribute, Op, build
from ...ir.text import STRING, quote
from ..remarks import Reason
from ..rewriter import Point, Rewriter, end_of

NAME = rf"@(?:{STRING}|[\w$.]+)"
STRING_OR_REFERENCE = re.compile(rf"{STRING}|(?:{NAME}::)*({NAME})")


class KernelModules:
    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter
        self.host = rewriter.module
        self.suffixes = count()  # MLIR has one counter for all the clashes in a module

    def add(self, kernel: Op, launch: Op, following: Op | None) -> None:
        """Name the kernel, and put it in the module that the launch names, or in a new one.

        A new one stands after the launch's function and its earlier kernels, before `following`.
        """
        name = kernel_name(launch)
        module = self.module_for(launch, name, Point(self.host.body, following))
        name = free_name(name, self.rewriter.symbols.table(module), count())
        kernel.attrs["sym_name"] = Attribute(quote(name))
        why = Reason("kernel", "the body of a gpu.launch, with an argument for each live-in")
        self.rewriter.insert(kernel, end_of(module.body), why)
        if "gpu.container_module" not in self.host.attrs:
            why = Reason("container", "a module that launches kernels must say that it holds them")
            self.rewriter.update(self.host, why, attrs={"gpu.container_module": "unit"})

    def module_for(self, launch: Op, default_name: str, to: Point) -> Op:
        taken = self.rewriter.symbols.table(self.host)
        wanted = stated_name(launch, "module")
        if wanted and wanted in taken and taken[wanted].name == "gpu.module":
            return taken[wanted]
        name = free_name(wanted or default_name, taken, self.suffixes)
        module = build("gpu.module", attrs={"sym_name": quote(name)})
        module.place = launch.place
        module.loc = launch.loc
        module.regions[0].add_block()
        why = Reason("kernel-module", "code for the GPU is compiled apart from the host's")
        return self.rewriter.insert(module, to, why)

    def clone_symbols(self, kernel: Op) -> None:
        assert kernel.parent
        on_device = self.rewriter.symbols.table(kernel.parent)
        users = [kernel]
        while users:
            user = users.pop()
            for name in references(user):
                if name in on_device:
                    continue
                template = "@{user.symbol} names it, and a gpu.module cannot see the host's symbols"
                original = self.rewriter.symbols.table(self.host)[name]
                why = Reason("kernel-symbol", template, user=user)
                on_device[name] = self.rewriter.clone(original, end_of(kernel.parent.body), why)
                users.append(on_device[name])


def stated_name(launch: Op, attribute: str) -> str | None:
    """A launch may choose its kernel's names, with `module(@name)` and `function(@name)`."""
    if attribute not in launch.attrs:
        return None
    return launch.attrs[attribute].string


def kernel_name(launch: Op) -> str:
    function = next(op for op in launch.ancestors() if op.symbol)
    return stated_name(launch, "function") or f"{function.symbol}_kernel"


def free_name(wanted: str, taken: Container[str | None], suffixes: Iterator[int]) -> str:
    name = wanted
    while name in taken:
        name = f"{wanted}_{next(suffixes)}"
    return name


def references(root: Op) -> Iterator[str]:
    """Each `@name` in an op and in all that it holds. Of `@outer::@inner`, LLVM takes the inner."""
    for op in in_order_of_search(root):
        for _, text in sorted(op.attrs.items()):
            for name in STRING_OR_REFERENCE.findall(text):
                if name:  # a string matches too, so that an `@` in it is skipped
                    yield Attribute(name).string


def in_order_of_search(root: Op) -> Iterator[Op]:
    """MLIR looks for symbols in a whole region first, then in the regions inside, last to first."""
    yield root
    regions = list(root.regions)
    while regions:
        for block in regions.pop().blocks:
            for op in block:
                yield op
                regions += op.regions


def obstacle(launch: Op, rewriter: Rewriter) -> Reason | None:
    """Why this launch cannot be outlined."""
    *around, host = launch.ancestors()
    if any(op.name == "builtin.module" for op in around):
        return Reason("nested-module", "it is in a nested module, and kernels go in the outermost")
    if not around or not around[-1].symbol:
        return Reason("no-function", "it is in no function, after which its kernel could be named")
    symbols = rewriter.symbols.table(host)
    seen: set[str] = set()
    users = launch.children()
    while users:
        for name in references(users.pop()):
            if name in seen:
                continue
            seen.add(name)
            if name not in symbols:
                template = "it needs @{name}, which the outermost module does not define"
                return Reason("unknown-symbol", template, name=name)
            if symbols[name].encloses(launch):
                return Reason("recursive-launch", "it calls @{name}, which launches it", name=name)
            if name == kernel_name(launch) and symbols[name].name != "gpu.module":
                template = "it needs the host's @{name}, and its kernel would have that name too"
                return Reason("name-clash", template, name=name)
            users.append(symbols[name])
    return None
