"""Custom directives: the parts of the `gpu` dialect's syntax that an assembly format cannot say."""

from ..asm.formats import Directive, Flag, directive
from ..asm.printer import Writer
from ..asm.reader import Mention, Reader
from ..attributes import array, dictionary
from ..core import Op, Value
from ..types import type_named
from .control import INDEX, assignments, read_assignments

TOKEN = type_named("!gpu.async.token")
SIZE_GROUPS = {
    word: [stem + axis for axis in "XYZ"]
    for word, stem in (
        ("clusters", "clusterSize"),
        ("blocks", "gridSize"),
        ("threads", "blockSize"),
    )
}
# Where the ids and the sizes of each level begin among the arguments of a gpu.launch.
FIRST_ARGUMENTS = {"blocks": (0, 6), "threads": (3, 9), "clusters": (12, 15)}


def launch_sizes(launch: Op, level: str) -> list[Value]:
    """How many "clusters", "blocks" or "threads" a gpu.launch or gpu.launch_func asks for."""
    return [size for group in SIZE_GROUPS[level] for size in launch.group(group)]


def attributions(op: Op) -> tuple[list[Value], list[Value]]:
    """The last arguments of a gpu.launch or gpu.func: each block's memory, and each thread's."""
    if op.name == "gpu.func":
        first = len(op.attrs["function_type"].type.signature[0])
    else:
        first = 18 if launch_sizes(op, "clusters") else 12
    stated = op.attrs.get("workgroup_attributions")
    shared = int(stated.number) if stated else 0
    return op.body.args[first : first + shared], op.body.args[first + shared :]


@directive("async")
class Async(Directive):
    """`async [%token, ...]`: the op gives a token, and waits for those listed. Each may be missing."""

    groups = {"asyncDependencies": "*"}
    first = r"async\b|\["

    def read(self, r: Reader) -> None:
        r.types["result"] = [TOKEN] if r.take("async") else []
        if r.sees(r"\["):
            r.operands["asyncDependencies"] = r.enclosed("[]", r.value)

    def write(self, op: Op, w: Writer) -> str:
        words = ["async"] if op.results else []
        if tokens := op.group("asyncDependencies"):
            words.append(f"[{w.values(tokens)}]")
        return " ".join(words)

    def present(self, op: Op) -> bool:
        return bool(op.results) or super().present(op)


class Grid(Directive):
    """The sizes of a launch. Only the clusters may be left out."""

    groups = {
        group: "?" if level == "clusters" else ""
        for level, groups in SIZE_GROUPS.items()
        for group in groups
    }

    def stated_levels(self, r: Reader) -> list[str]:
        return list(SIZE_GROUPS) if r.sees(r"clusters\b") else ["blocks", "threads"]

    def set_sizes(self, r: Reader, level: str, sizes: list[Mention]) -> None:
        if len(sizes) != 3:
            r.fail(f"{level} have three dimensions", r.at - 1)
        r.operands |= {group: [size] for group, size in zip(SIZE_GROUPS[level], sizes, strict=True)}


@directive("launch")
class NamedGrid(Grid):
    """`blocks(%x, %y, %z) in (%size = %n, ...) threads(...) in (...)`."""

    def read(self, r: Reader) -> None:
        names: dict[int, list[Mention]] = {}
        for level in self.stated_levels(r):
            first_id, first_size = FIRST_ARGUMENTS[level]
            r.expect(level)
            names[first_id] = r.enclosed("()", r.value)
            if len(names[first_id]) != 3:
                r.fail(f"{level} have three dimensions", r.at - 1)
            r.expect("in")
            names[first_size] = read_assignments(r, level)
            self.set_sizes(r, level, r.operands.pop(level, []))
        for first in sorted(names):
            r.bind(names[first], [INDEX] * 3)

    def write(self, op: Op, w: Writer) -> str:
        parts, args = [], op.body.args
        for level in SIZE_GROUPS:
            if sizes := launch_sizes(op, level):
                ids, names = (args[first : first + 3] for first in FIRST_ARGUMENTS[level])
                parts.append(f"{level}({w.values(ids)}) in {assignments(w, names, sizes)}")
        return " ".join(parts)


@directive("grid")
class PlainGrid(Grid):
    """`blocks in (%x, %y, %z) threads in (...)`, then ` : type` if the sizes are no indices."""

    def read(self, r: Reader) -> None:
        for level in self.stated_levels(r):
            r.expect(level, "in")
            self.set_sizes(r, level, r.enclosed("()", r.value))
        type = r.type() if r.take(":") else INDEX
        r.types |= {group: [type] for group in self.groups if group in r.operands}

    def write(self, op: Op, w: Writer) -> str:
        levels = {level: launch_sizes(op, level) for level in SIZE_GROUPS}
        text = "".join(
            f"{level} in ({w.values(sizes)}) " for level, sizes in levels.items() if sizes
        )
        type = levels["blocks"][0].type
        return text if type == INDEX else f"{text}: {w.type(type)}"


@directive("kernel_operands")
class KernelOperands(Directive):
    """`args(%a : type, %b : type)`, or nothing."""

    groups = {"kernelOperands": "*"}

    def read(self, r: Reader) -> None:
        if r.take("args"):
            r.enclosed("()", lambda: r.operand("kernelOperands", typed=True))

    def write(self, op: Op, w: Writer) -> str:
        entries = [w.typed([value]) for value in op.group("kernelOperands")]
        return f"args({', '.join(entries)})" if entries else ""


@directive("attributions")
class Attributions(Directive):
    """` workgroup(%a : type) private(%b : type)`: memory that each block, and each thread, gets."""

    attrs = ("workgroup_attributions", "workgroup_attrib_attrs", "private_attrib_attrs")

    def read(self, r: Reader) -> None:
        def entry() -> str:
            name = r.value()
            r.expect(":")
            r.bind([name], [r.type()])
            attrs = r.dictionary() if r.sees(r"\{") else {}
            r.location()
            return dictionary(attrs)

        for word in ("workgroup", "private"):
            entries = r.enclosed("()", entry) if r.take(word) else []
            if word == "workgroup":
                r.set("workgroup_attributions", f"{len(entries)} : i64")
            if any(attrs != "{}" for attrs in entries):
                r.attrs[f"{word}_attrib_attrs"] = array(entries)

    def write(self, op: Op, w: Writer) -> str:
        text = ""
        for word, args in zip(("workgroup", "private"), attributions(op), strict=True):
            entries = [w.typed([arg]) for arg in args]
            if stated := op.attrs.get(f"{word}_attrib_attrs"):
                for index, attrs in enumerate(stated.items):
                    entries[index] += w.dictionary(attrs.entries)
            text += f" {word}({', '.join(entries)})" if entries else ""
        return text


directive("kernel")(lambda: Flag("gpu.kernel", "unit"))
