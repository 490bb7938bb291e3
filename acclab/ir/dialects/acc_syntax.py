"""Custom directives: the parts of OpenACC's syntax that an assembly format cannot say.

Most clauses can be given for a device type, as `%n : i32 [#acc.device_type<nvidia>]`. Attributes
beside the operands keep those types, and `none` stands for all devices.
"""

from ..asm.formats import Directive, directive
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..attributes import Attribute, array
from ..core import Op
from ..text import Malformed
from ..verifier import paired
from .acc_attributes import has_wait_devnum

NONE = "#acc.device_type<none>"
ANY_DEVICE = f"[{NONE}]"
BARE_CLAUSES = {  # the attribute for the clause without a value, and the group for it with one
    "asyncOnly": "asyncOperands",
    "worker": "workerNumOperands",
    "vector": "vectorOperands",
}


class _ListBeforeOperands(Attribute):
    """The `[devices]` in the custom form of `async([devices], %queue)`, `worker` or `vector`."""


def forget_bare_clauses(module: Op) -> None:
    """Make a module that was just read what LLVM 22 would have read: its parser drops those lists."""
    for op in module.walk():
        for name in BARE_CLAUSES:
            if isinstance(op.attrs.get(name), _ListBeforeOperands):
                del op.attrs[name]


def llvm_22_would_misread(module: Op) -> bool:
    """Does the custom form have such a list? LLVM 22 drops it, or with no operands, refuses it."""
    for op in module.walk():
        for name, group in BARE_CLAUSES.items():
            if op.attrs.get(name, "[]") == "[]" or group not in op.definition.groups:
                continue
            if op.group(group) or op.attrs[name] != ANY_DEVICE:
                return True
    return False


def _read_device(r: Reader) -> str:
    if r.sees(r"\[\s*#"):
        return r.enclosed("[]", r.attribute)[0]
    return NONE


def _device(device: str) -> str:
    if device == NONE:
        return ""
    return f" [{device}]"


def _items(op: Op, name: str) -> list[Attribute]:
    if name not in op.attrs:
        return []
    return op.attrs[name].items


def _entry_list(bare: str, entries: list[str]) -> str:
    """In front stand the devices for which the keyword has no operand, if there are any."""
    if bare != "[]":
        entries = [bare, *entries]
    return f"({', '.join(entries)})"


@directive("var")
class VariableOperand(Directive):
    """`varPtr(%x : type)` for an address, `var(%x : type)` for a box; then `varType(type)` if needed."""

    def __init__(self, group: str) -> None:
        self.group = group
        self.groups = {group: ""}
        self.pointer_word = "accPtr"
        self.attrs = ()
        if group == "var":
            self.pointer_word = "varPtr"
            self.attrs = ("varType",)

    def read(self, r: Reader) -> None:
        r.keyword([self.pointer_word, self.group], "keyword")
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
        word = self.group
        if value.type.is_address or value.type.kind in ("memref", "!llvm.ptr"):
            word = self.pointer_word
        text = f"{word}({w.typed([value])})"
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
        self.group = group
        self.groups = {group: "*"}
        self.bare = bare
        self.devices = f"{group}DeviceType"
        self.segments = f"{group}Segments"
        self.kinds = f"{group}ArgType"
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
        bare = Attribute("[]")
        devices = []
        sizes = []
        kinds = []
        devnums: list[bool] = []

        def operand() -> None:
            if self.bare == "gang" and (kind := r.match(r"(?:num|dim|static)\b")):
                r.expect("=")
                kinds.append(f"#acc.gang_arg_type<{kind.title()}>")
            if "hasWaitDevnum" in self.attrs and r.match(r"devnum\s*:"):
                devnums[-1] = True
            r.operand(self.group, typed=True)

        def entry() -> None:
            nonlocal bare
            if r.sees(r"\[") and self.bare != "_" and bare == "[]":
                bare = r.attribute()
                return
            devnums.append(False)
            if self.braces:
                sizes.append(len(r.enclosed("{}", operand)))
            else:
                operand()
            devices.append(_read_device(r))

        r.enclosed("()", entry)
        if self.bare != "_" and (self.braces or not devices):
            r.attrs[self.bare] = bare
        elif bare != "[]":
            r.attrs[self.bare] = _ListBeforeOperands(bare)
        if devices or self.bare == "gang":
            r.attrs[self.devices] = array(devices)
            if self.braces:
                r.attrs[self.segments] = array(sizes, "i32")
            if self.bare == "gang":
                r.attrs[self.kinds] = array(kinds)
            if "hasWaitDevnum" in self.attrs:
                r.attrs["hasWaitDevnum"] = array(devnums)

    def write(self, op: Op, w: Writer) -> str:
        entries = [w.typed([value]) for value in op.group(self.group)]
        bare = op.attrs.get(self.bare, "[]")
        if not entries and bare == ANY_DEVICE:
            return ""
        for index, kind in enumerate(_items(op, self.kinds)):
            entries[index] = f"{kind.words[-1].lower()}={entries[index]}"
        if self.braces:
            entries = self.in_braces(op, entries)
        devices = _items(op, self.devices)
        pairs = paired(entries, f"entries in {self.group}", devices, f"in {self.devices}")
        return _entry_list(bare, [entry + _device(device) for entry, device in pairs])

    def in_braces(self, op: Op, operands: list[str]) -> list[str]:
        entries = []
        rest = iter(operands)
        for position, size in enumerate(_items(op, self.segments)):
            text = ", ".join([next(rest) for _ in range(int(size))])
            if "hasWaitDevnum" in self.attrs and has_wait_devnum(op, position):
                text = f"devnum: {text}"
            entries.append("{" + text + "}")
        return entries


@directive("bare_or")
class BareOr(Directive):
    """After `async` or `wait` in a directive: `(%queue : i32)`, or nothing and a flag."""

    def __init__(self, flag: str, group: str) -> None:
        self.group = group
        self.attrs = (flag,)
        self.groups = {group: "*" if group.endswith("s") else "?"}

    def read(self, r: Reader) -> None:
        if r.take("("):
            r.operand_list(self.group, typed=True)
            r.expect(")")
        else:
            r.set(self.attrs[0], "unit")

    def write(self, op: Op, w: Writer) -> str:
        if values := op.group(self.group):
            if self.attrs[0] in op.attrs:
                raise Malformed(f"it has both {self.attrs[0]} and {self.group}")
            return f"({w.typed(values)})"
        return ""


@directive("devices")
class Devices(Directive):
    """After `seq` and its kin on a routine: nothing, or `([devices])`. `gang` may add `dim: 1`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.attrs = [name]
        if name == "gang":
            self.attrs += ["gangDim", "gangDimDeviceType"]

    def read(self, r: Reader) -> None:
        dims = []
        devices = []

        def entry() -> None:
            if self.name == "gang" and r.match(r"dim\s*:"):
                dims.append(r.attribute().removesuffix(" : i64"))
                devices.append(_read_device(r))
            elif r.attrs[self.name] == "[]":
                r.attrs[self.name] = r.attribute()
            else:
                r.fail(f"{self.name} takes only one list of device types")

        if not r.sees(r"\("):
            r.set(self.name, ANY_DEVICE)
            return
        r.set(self.name, "[]")
        r.enclosed("()", entry)
        if self.name == "gang" and dims:
            r.attrs["gangDim"] = array(dims)
            r.attrs["gangDimDeviceType"] = array(devices)

    def write(self, op: Op, w: Writer) -> str:
        bare = op.attrs.get(self.name, "[]")
        entries = []
        if self.name == "gang":
            dims = _items(op, "gangDim")
            devices = _items(op, "gangDimDeviceType")
            for dim, device in paired(dims, "entries in gangDim", devices, "in gangDimDeviceType"):
                entries.append(f"dim: {dim} : i64{_device(device)}")
        if not entries and bare == ANY_DEVICE:
            return ""
        return _entry_list(bare, entries)


@directive("bind")
class Bind(Directive):
    """`(@symbol [device], "name")`: what a routine is called on the device."""

    attrs = ("bindIdName", "bindIdNameDeviceType", "bindStrName", "bindStrNameDeviceType")

    def read(self, r: Reader) -> None:
        def entry() -> tuple[str, str]:
            if not r.sees('[@"]'):
                r.expected("a symbol or a string")
            return r.attribute(), _read_device(r)

        entries = r.enclosed("()", entry)
        for name, sigil in (("bindIdName", "@"), ("bindStrName", '"')):
            r.attrs[name] = array(text for text, _ in entries if text[0] == sigil)
            r.attrs[f"{name}DeviceType"] = array(
                device for text, device in entries if text[0] == sigil
            )

    def write(self, op: Op, w: Writer) -> str:
        names = _items(op, "bindIdName") + _items(op, "bindStrName")
        devices = _items(op, "bindIdNameDeviceType") + _items(op, "bindStrNameDeviceType")
        pairs = paired(names, "names to bind", devices, "device types for them")
        return f"({', '.join(name + _device(device) for name, device in pairs)})"


@directive("flags")
class FlagList(Directive):
    """`to, from`: the members of a set, kept as `#acc<name to,from>`."""

    def __init__(self, name: str, mnemonic: str) -> None:
        self.attrs = (name,)
        self.mnemonic = mnemonic

    def read(self, r: Reader) -> None:
        r.set(self.attrs[0], f"#acc<{self.mnemonic} {','.join(r.several(r.word))}>")

    def write(self, op: Op, w: Writer) -> str:
        return ", ".join(op.attrs[self.attrs[0]].words[1:])
