"""Custom directives: the parts of OpenMP's syntax that an assembly format cannot say."""

from ..asm.formats import Directive, directive
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..attributes import Attribute, array
from ..core import Op
from ..dominance import dominator_tree

ATTACH = "attach attach_always attach_none attach_auto ref_ptr ref_ptee ref_ptr_ptee is_device_ptr"
# The flags of a map, in the order of the attribute and in that of the custom syntax.
STORED = f"storage to from always del return_param priv literal implicit close present ompx_hold {ATTACH}"
WRITTEN = (
    "always implicit ompx_hold close present tofrom from to delete return_param storage "
    f"private literal {ATTACH}"
)


@directive("each")
class Each(Directive):
    """A list whose entries pair operands with operands or attributes, in one of the `SHAPES`."""

    SHAPES = {
        "allocate": ("%allocator_vars:", "->", "%allocate_vars:"),
        "linear": ("%linear_vars", "=", "%linear_step_vars", ":", "$linear_vars"),
        "aligned": ("%aligned_vars:", "->", "#alignments"),
        "depend": ("#depend_kinds", "->", "%depend_vars:"),
        "copyprivate": ("%copyprivate_vars", "->", "#copyprivate_syms", ":", "$copyprivate_vars"),
    }

    def __init__(self, clause: str) -> None:
        self.parts = [(part[0], part.strip("%#$:"), part) for part in self.SHAPES[clause]]
        self.groups = {name: "*" for sigil, name, _ in self.parts if sigil == "%"}
        self.attrs = [name for sigil, name, _ in self.parts if sigil == "#"]

    def read(self, r: Reader) -> None:
        items = []
        while not any(map(r.operands.get, self.groups)) or r.take(","):
            for sigil, name, part in self.parts:
                if sigil == "%":
                    r.operand(name, typed=part.endswith(":"))
                elif sigil == "$":
                    r.type_list(name, 1)
                elif name == "depend_kinds":
                    items.append(f"#omp<clause_task_depend({r.word()})>")
                elif sigil == "#":
                    items.append(r.attribute().removesuffix(" : i64"))
                else:
                    r.expect(part)
        r.attrs |= {name: array(items) for name in self.attrs}

    def write(self, op: Op, w: Writer) -> str:
        def text(index: int, sigil: str, name: str, part: str) -> str:
            if sigil in "%$":
                value = [op.group(name)[index]]
                if sigil == "$":
                    return w.types(value)
                return w.typed(value) if part.endswith(":") else w.values(value)
            if sigil != "#":
                return part
            item = op.attrs[name].items[index]
            if name == "depend_kinds":
                return item.words[-1]
            return f"{item} : i64" if item.isdigit() else item

        count = len(op.group(next(iter(self.groups))))
        return ", ".join(
            " ".join(text(index, *part) for part in self.parts) for index in range(count)
        )


@directive("bits")
class Bits(Directive):
    """A set of words, stored as a number (`hint`) or as an enum (`map_type`)."""

    HINTS = ("uncontended", "contended", "nonspeculative", "speculative")
    MEANS = {"tofrom": {"to", "from"}, "delete": {"del"}, "private": {"priv"}}

    def __init__(self, name: str) -> None:
        self.name, self.attrs = name, (name,)

    def read(self, r: Reader) -> None:
        flags = [*WRITTEN.split(), "exit_release_or_enter_alloc"]
        choices = [*(self.HINTS if self.name == "hint" else flags), "none"]
        words = {choices[index] for index in r.several(lambda: r.keyword(choices, self.name))}
        if self.name == "hint":
            r.set(
                "hint",
                f"{sum(1 << bit for bit, word in enumerate(self.HINTS) if word in words)} : i64",
            )
            return
        words = {each for word in words for each in self.MEANS.get(word, {word})}
        stored = "|".join(word for word in STORED.split() if word in words)
        r.set(self.name, f"#omp<clause_map_flags {stored or 'none'}>")

    def write(self, op: Op, w: Writer) -> str:
        if self.name == "hint":
            bits = int(op.attrs["hint"].number)
            return (
                ", ".join(word for bit, word in enumerate(self.HINTS) if bits >> bit & 1) or "none"
            )
        left, words = set(op.attrs[self.name].words), []
        for word in WRITTEN.split():
            if (meaning := self.MEANS.get(word, {word})) <= left:
                left -= meaning
                words.append(word)
        return ", ".join(words) or "none"


@directive("members_index")
class MembersIndex(Directive):
    """`[0, 1], [2]`: a list of lists, without the outer brackets."""

    attrs = ("members_index",)

    def read(self, r: Reader) -> None:
        r.attrs["members_index"] = array(r.several(r.attribute))

    def write(self, op: Op, w: Writer) -> str:
        return ", ".join(op.attrs["members_index"].items)


@directive("modifier")
class Modifier(Directive):
    """Writes nothing: a schedule with `simd` has another modifier too, be it `none`."""

    def read(self, r: Reader) -> None:
        r.attrs.setdefault("schedule_mod", Attribute("#omp<sched_mod none>"))

    def write(self, op: Op, w: Writer) -> str:
        return ""


@directive("trip_count")
class TripCount(Directive):
    """`%iv : i32 in range(%count)`."""

    groups = {"tripCount": ""}

    def read(self, r: Reader) -> None:
        r.arguments.append(r.argument())
        r.expect("in", "range", "(")
        r.operand("tripCount")
        r.expect(")")

    def write(self, op: Op, w: Writer) -> str:
        return f"{w.typed(op.body.args)} in range({w.name(op.operands[0])})"


def loop_name(stem: str, loop: Op) -> str:
    """A name that says where a loop is: in which region (r), which in a series (s), how deep (d)."""
    path = [loop]
    while (parent := path[-1].parent) and not parent.has("isolated"):
        path.append(parent)
    name, nest, depth = stem, "", 0
    for op in reversed(path):
        if (region := op.block.region) is None:
            continue
        placed = op is path[-1]
        if not placed and len(region.op.regions) > 1:
            placed = True
            name, nest, depth = f"{name}{nest}_r{region.op.regions.index(region)}", "", 0
        in_order = reversed(dominator_tree(region))  # its keys are the blocks in postorder
        series = [each for block in in_order for each in block if each.regions]
        if len(series) > 1 and op in series:
            placed = True
            name, nest, depth = f"{name}{nest}_s{series.index(op)}", "", 0
        if op.name == loop.name:
            outermost = "" if placed else "_s0"
            nest, depth = f"_d{depth}" if depth else outermost, depth + 1
        elif depth:
            nest = ""
    return name + nest


def handle_name(op: Op) -> str:
    """A loop's handle is named after the loop, or after the part that it has in a tiling."""
    for user in op.result.uses:
        if user.name == "omp.canonical_loop":
            return loop_name("canonloop", user)
        if op.result in (made := user.group("generatees")):
            inner, index = divmod(made.index(op.result), len(made) // 2 or 1)
            return f"{'intratile' if inner else 'grid'}{index + 1}"
    return "cli"
