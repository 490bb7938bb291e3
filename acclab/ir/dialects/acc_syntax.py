"""Custom directives: the parts of OpenACC's syntax that an assembly format cannot say.

Most clauses can be given for a device type, as `%n : i32 [#acc.device_type<nvidia>]`. Attributes
beside the operands keep those types, and `none` stands for all devices.
"""

from ..asm.formats import Directive, directive
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..attributes import Attribute, array
from ..core import Op
from ..verifier import paired

NONE = "#acc.device_type<none>"
ANY_DEVICE = f"[{NONE}]"


def _read_device(r: Reader) -> str:
    return r.enclosed("[]", r.attribute)[0] if r.sees(r"\[\s*#") else NONE


def _device(device: str) -> str:
    return "" if device == NONE else f" [{device}]"


def _entry_list(bare: str, entries: list[str]) -> str:
    """In front stand the devices for which the keyword has no operand, if there are any."""
    return f"({', '.join(entries if bare == '[]' else [bare, *entries])})"


@directive("var")
class VariableOperand(Directive):
    """`varPtr(%x : type)` for an address, `var(%x : type)` for a box; then `varType(type)` if needed."""

    def __init__(self, group: str) -> None:
        self.group, self.groups = group, {group: ""}
        self.attrs = ("varType",) if group == "var" else ()
        self.words = ("varPtr", "var") if group == "var" else ("accPtr", "accVar")

    def read(self, r: Reader) -> None:
        r.keyword(list(self.words), "keyword")
        r.expect("(")
        r.operand(self.group, typed=True)
        r.expect(")")
        if self.attrs:
            r.set("varType", r.types["var"][0].pointee)
            if r.take("varType"):
                r.expect("(")
                r.set("varType", r.type())
                r.expect(")")

    def write(self, op: Op, w: Writer) -> str:
        value = op.group(self.group)[0]
        pointer = value.type.is_address or value.type.kind in ("memref", "!llvm.ptr")
        text = f"{self.words[not pointer]}({w.typed([value])})"
        if self.attrs and (
            op.attrs["varType"].type != value.type.pointee or value.type.kind == "!llvm.ptr"
        ):
            text += f" varType({w.attribute(op.attrs['varType'])})"
        return text


@directive("clause")
class Clause(Directive):
    """What follows `async`, `wait`, `gang` and the like: nothing, or `([devices], entry, ...)`.

    `bare` is the attribute that lists the devices for which the keyword stands alone. An entry is
    one operand; or with `segments`, several in braces, which may be marked `devnum:` or `num=`.
    """

    def __init__(self, group: str, bare: str = "_", *style: str) -> None:
        self.group, self.groups, self.bare = group, {group: "*"}, bare
        self.devices, self.segments, self.kinds = (
            f"{group}DeviceType",
            f"{group}Segments",
            f"{group}ArgType",
        )
        self.braces = "segments" in style
        self.attrs = [bare, self.devices, self.segments, self.kinds]
        if bare == "waitOnly":
            self.attrs.append("hasWaitDevnum")

    def present(self, op: Op) -> bool:
        return bool(op.group(self.group)) or op.attrs.get(self.bare, "[]") != "[]"

    def read(self, r: Reader) -> None:
        if not r.sees(r"\(") and self.bare != "_":
            r.set(self.bare, ANY_DEVICE)
            return
        bare, devices, sizes, kinds = [Attribute("[]")], [], [], []
        devnums: list[bool] = []

        def operand() -> None:
            if kind := r.match(r"(?:num|dim|static)\b"):
                r.expect("=")
                kinds.append(f"#acc.gang_arg_type<{kind.title()}>")
            if r.match(r"devnum\s*:"):
                devnums[-1] = True
            r.operand(self.group, typed=True)

        def entry() -> None:
            if r.sees(r"\[") and self.bare != "_":
                bare.append(r.attribute())
                return
            devnums.append(False)
            if self.braces:
                sizes.append(len(r.enclosed("{}", operand)))
            else:
                operand()
            devices.append(_read_device(r))

        r.enclosed("()", entry)
        # In `async`, `worker` and `vector`, LLVM 22 reads the list of devices in front of operands
        # and then forgets it; so does acclab. A list alone, which LLVM prints but cannot read, stays.
        if self.bare != "_" and (self.braces or not devices):
            r.attrs[self.bare] = bare[-1]
        if devices or self.bare == "gang":
            r.attrs[self.devices] = array(devices)
            r.attrs |= {self.segments: array(sizes, "i32")} if self.braces else {}
            r.attrs |= {self.kinds: array(kinds)} if self.bare == "gang" else {}
            r.attrs |= {"hasWaitDevnum": array(devnums)} if "hasWaitDevnum" in self.attrs else {}

    def write(self, op: Op, w: Writer) -> str:
        def listed(name: str) -> list[Attribute]:
            return op.attrs[name].items if name in op.attrs else []

        values, bare = (
            [w.typed([value]) for value in op.group(self.group)],
            op.attrs.get(self.bare, "[]"),
        )
        if not values and bare == ANY_DEVICE:
            return ""
        for index, kind in enumerate(listed(self.kinds)):
            values[index] = f"{kind.words[-1].lower()}={values[index]}"
        entries = values
        if self.braces:
            entries, rest = [], iter(values)
            for index, size in enumerate(listed(self.segments)):
                devnums = listed("hasWaitDevnum") if "hasWaitDevnum" in self.attrs else []
                label = "devnum: " if devnums[index : index + 1] == ["true"] else ""
                segment = [next(rest) for _ in range(int(size))]
                entries.append("{" + label + ", ".join(segment) + "}")
        entries = [
            entry + _device(device)
            for entry, device in paired(
                entries, f"entries in {self.group}", listed(self.devices), f"in {self.devices}"
            )
        ]
        return _entry_list(bare, entries)


@directive("bare_or")
class BareOr(Directive):
    """After `async` or `wait` in a directive: `(%queue : i32)`, or nothing and a flag."""

    def __init__(self, flag: str, group: str) -> None:
        self.group, self.attrs = group, (flag,)
        self.groups = {group: "*" if group.endswith("s") else "?"}

    def read(self, r: Reader) -> None:
        if r.take("("):
            r.operand_list(self.group, typed=True)
            r.expect(")")
        else:
            r.set(self.attrs[0], "unit")

    def write(self, op: Op, w: Writer) -> str:
        return f"({w.typed(values)})" if (values := op.group(self.group)) else ""


@directive("devices")
class Devices(Directive):
    """After `seq` and its kin on a routine: nothing, or `([devices])`. `gang` may add `dim: 1`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.attrs = (name, "gangDim", "gangDimDeviceType") if name == "gang" else (name,)

    def read(self, r: Reader) -> None:
        dims, devices = [], []

        def entry() -> None:
            if r.match(r"dim\s*:"):
                dims.append(r.attribute().removesuffix(" : i64"))
                devices.append(_read_device(r))
            else:
                r.attrs[self.name] = r.attribute()

        r.set(self.name, "[]" if r.sees(r"\(") else ANY_DEVICE)
        if r.sees(r"\("):
            r.enclosed("()", entry)
            if self.name == "gang" and dims:
                r.attrs |= {"gangDim": array(dims), "gangDimDeviceType": array(devices)}

    def write(self, op: Op, w: Writer) -> str:
        bare, dims, devices = (
            op.attrs.get(name, Attribute("[]")) for name in (*self.attrs, "", "")[:3]
        )
        entries = [
            f"dim: {d} : i64{_device(t)}"
            for d, t in paired(
                dims.items, "entries in gangDim", devices.items, "in gangDimDeviceType"
            )
        ]
        if not entries and bare == ANY_DEVICE:
            return ""
        return _entry_list(bare, entries)


@directive("bind")
class Bind(Directive):
    """`(@symbol [device], "name")`: what a routine is called on the device."""

    attrs = ("bindIdName", "bindIdNameDeviceType", "bindStrName", "bindStrNameDeviceType")

    def read(self, r: Reader) -> None:
        entries = r.enclosed("()", lambda: (r.attribute(), _read_device(r)))
        for name, sigil in (("bindIdName", "@"), ("bindStrName", '"')):
            r.attrs[name] = array(text for text, _ in entries if text[0] == sigil)
            r.attrs[f"{name}DeviceType"] = array(
                device for text, device in entries if text[0] == sigil
            )

    def write(self, op: Op, w: Writer) -> str:
        lists = [op.attrs.get(name, Attribute("[]")).items for name in self.attrs]
        pairs = paired(
            lists[0] + lists[2], "names to bind", lists[1] + lists[3], "device types for them"
        )
        return f"({', '.join(text + _device(device) for text, device in pairs)})"


@directive("flags")
class FlagList(Directive):
    """`to, from`: the members of a set, kept as `#acc<name to,from>`."""

    def __init__(self, name: str, mnemonic: str) -> None:
        self.attrs, self.mnemonic = (name,), mnemonic

    def read(self, r: Reader) -> None:
        r.set(self.attrs[0], f"#acc<{self.mnemonic} {','.join(r.several(r.word))}>")

    def write(self, op: Op, w: Writer) -> str:
        return ", ".join(op.attrs[self.attrs[0]].words[1:])
