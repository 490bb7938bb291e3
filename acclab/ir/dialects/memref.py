"""The `memref` dialect: the memory of programs that do not come from Fortran."""

from ..asm.formats import Directive, directive, one_of
from ..asm.printer import Writer
from ..asm.reader import Reader
from ..attributes import UNIT, array
from ..core import Op
from ..define import dialect
from ..types import type_named
from ..verifier import mismatch


@directive("mixed")
class Mixed(Directive):
    """`[0, %n]`: constants and operands in one list. An attribute marks the operands' places."""

    def __init__(
        self, group: str, attr: str = "", dense: str = "i64", brackets: str = "[]"
    ) -> None:
        self.brackets = brackets
        self.group, self.groups, self.attrs = group, {group: "*"}, (attr or f"static_{group}",)
        self.dense, self.mark = dense, -(2 ** (int(dense[1:]) - 1))

    def read(self, r: Reader) -> None:
        def one() -> int:
            if not r.sees("%"):
                return r.integer()
            r.operand(self.group)
            return self.mark

        r.attrs[self.attrs[0]] = array(r.enclosed(self.brackets, one), self.dense)

    def write(self, op: Op, w: Writer) -> str:
        values = iter(op.group(self.group))
        entries = [
            w.name(next(values)) if int(n) == self.mark else n
            for n in op.attrs[self.attrs[0]].items
        ]
        return self.brackets[0] + ", ".join(entries) + self.brackets[1]


@directive("initial_value")
class InitialValue(Directive):
    """`dense<0.0>`, whose type follows from the global's, or `uninitialized`."""

    attrs = ("initial_value",)

    def read(self, r: Reader) -> None:
        tensor = "tensor<" + "".join(r.attrs["type"].type.parameters[:1]) + ">"
        r.attrs["initial_value"] = UNIT if r.take("uninitialized") else r.dense(type_named(tensor))

    def write(self, op: Op, w: Writer) -> str:
        value = op.attrs["initial_value"]
        return "uninitialized" if value == "unit" else value.rpartition(" : ")[0]


def check_atomic_region(op: Op) -> str | None:
    """The region gets the element's old value, and yields its new one."""
    types, yielded = [op.result.type], op.body.last.operands if op.body.last else []
    return mismatch("has the arguments", op.body.args, types) or mismatch("yields", yielded, types)


def own_name(op: Op) -> str:
    return op.name.partition(".")[2]


ATOMIC_KINDS = (
    "addf addi andi assign maximumf maxnumf maxs maxu minimumf minnumf mins minu mulf muli ori xori"
)
ALIGNMENT = "{~ alignment = #alignment}"
HINTS = "{~ nontemporal(#nontemporal)}{~ alignment(#alignment)}$attrs"
ACCESS = "nontemporal?=false alignment"
ALLOCATE = f"(%dynamicSizes*){{[%symbolOperands*]}}{ALIGNMENT}$attrs : $type(result)"
VIEW = "$attrs : $type(source) to $type(result)"

# fmt: off
op = dialect("memref", {"alignment": "* : i64", "sym_visibility": '"..."'})
op("alloc", ALLOCATE, "alloc(result)", "reserves memory on the heap", properties="alignment",
   result_name=own_name)
op("alloca", ALLOCATE, "alloc(result@stack)", "reserves memory on the stack", properties="alignment",
   result_name=own_name)
op("dealloc", " %memref$attrs : $type(memref)", "free(memref)")
op("load", f" %memref[%indices*]{HINTS} : $type(memref)", "read(memref)", "reads memory",
   types="memref=~memref result=*memref indices=index", properties=ACCESS)
op("store", f" %value, %memref[%indices*]{HINTS} : $type(memref)", "write(memref)", "writes memory",
   types="memref=~memref value=*memref indices=index", properties=ACCESS)
op("atomic_rmw", " #kind %value, %memref[%indices*]$attrs : ($type(value), $type(memref)) -> $type(result)",
   "read(memref) write(memref)", "changes an element in one step, and gives its old value",
   types="memref=~memref value=*memref result=*memref indices=index",
   attribute_formats={"kind": one_of("* : i64", ATOMIC_KINDS.split())})
op("generic_atomic_rmw", " %memref[%indices*] : $type(memref) $region$attrs",
   "read(memref) write(memref) single-block needs-body", "changes an element in one step, as its region says",
   types="memref=~memref result=*memref indices=index", check=check_atomic_region)
op("atomic_yield", " %value$attrs : $type(value)", "pure terminator", parents="memref.generic_atomic_rmw")
op("copy", " %source, %target$attrs : $type(source) to $type(target)", "read(source) write(target)")
op("dim", "$attrs %source, %index : $type(source)", "effect-free", types="result=index", result_name=own_name)
op("cast", f" %source{VIEW}", "pure", result_name=own_name)
op("memory_space_cast", f" %source{VIEW}", "pure", result_name=lambda op: "memspacecast")
op("view", f" %source[%byte_shift][%sizes*]{VIEW}", "pure", result_name=own_name)
op("subview", f" %source$mixed(offsets) $mixed(sizes) $mixed(strides){VIEW}", "pure", result_name=own_name)
op("reinterpret_cast",
   f" %source to offset: $mixed(offsets), sizes: $mixed(sizes), strides: $mixed(strides){VIEW}", "pure",
   result_name=own_name)
op("get_global", " #name : $type(result)$attrs", "pure", "the address of a global")
op("global", "{ #sym_visibility}{ constant#constant!} @sym_name : #type{ = $initial_value}$attrs", "",
   "defines a global", properties="alignment")
