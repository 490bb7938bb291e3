"""Which op has which interface, and which LLVM changes are in force.

`TABLE` is acclab's counterpart of Flang's RegisterOpenACCExtensions.cpp. A named rule is some of
its attachments, or a switch that a pass reads.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from . import interfaces as i
from .core import Op
from .definitions import OPS, OpDefinition
from .errors import Error, unknown_name
from .type_models import atomic_for_logical, atomic_for_number, fortran_category, pointee_category
from .types import Type
from .typos import refuse_typo


class Rule(NamedTuple):
    name: str
    pull_request: int | None  # None for a fix that upstream does not have
    summary: str
    default: bool = True
    in_llvm_22: bool = True


NAMED_RULES = {
    rule.name: rule
    for rule in (
        Rule("constant-remat", 174671, "constants are made again inside an offload region"),
        Rule(
            "shape-remat",
            174671,
            "shapes, field indices and bounds are made again inside an offload region",
        ),
        Rule(
            "global-remat",
            174671,
            "the address of a declared or constant global is taken on the device",
        ),
        Rule(
            "convert-remat",
            184218,
            "fir.convert is made again inside an offload region",
            in_llvm_22=False,
        ),
        Rule(
            "narrow-convert-remat",
            193301,
            "of the converts, only address to integer is made again",
            default=False,
        ),
        Rule(
            "wait-devnum",
            222604,
            "acc.wait passes its device number to the runtime",
            in_llvm_22=False,
        ),
        Rule("acc-loop-move", 175108, "nothing is hoisted out of acc.loop", in_llvm_22=False),
        Rule(
            "guard-division",
            188263,
            "a remainder, floor division or integer power that may divide by zero is not hoisted",
            in_llvm_22=False,
        ),
        Rule(
            "guard-optional",
            190079,
            "a recipe runs only if its variable, which may be an optional argument, is present",
            in_llvm_22=False,
        ),
        Rule(
            "private-per-thread",
            None,
            "the iterations of a seq loop share one private copy",
            in_llvm_22=False,
        ),
        Rule(
            "declare-used-only",
            None,
            "a module variable that a routine names but never uses is not declared on the device",
            in_llvm_22=False,
        ),
        Rule(
            "implied-gang",
            None,
            "a lone worker or vector loop is also shared among the gangs, if there are several",
            in_llvm_22=False,
        ),
        Rule(
            "exact-trip-count",
            None,
            "a lowered loop runs as often as the original, also if it counts down or is empty",
            in_llvm_22=False,
        ),
        Rule(
            "merge-device-clauses",
            None,
            "device_type(*) counts, and a device's own clause hides only the default of its name",
            in_llvm_22=False,
        ),
        Rule(
            "keep-bare-clauses",
            None,
            "async, worker or vector with no value is read, though another device has a value",
            in_llvm_22=False,
        ),
        Rule(
            "speculate-addresses",
            174013,
            "fir.box_addr, fir.convert and their kin may be hoisted",
            default=False,
        ),
    )
}


class Attachment(NamedTuple):
    interface: str
    subjects: str  # names of ops, or kinds of type
    model: Any = True
    rule: str = ""  # the named rule without which this attachment does not count


TABLE = [
    Attachment(i.OFFLOAD_REGION, "acc.parallel acc.kernels acc.serial gpu.launch cuf.kernel"),
    Attachment(i.OFFLOAD_REGION, "acc.compute_region"),
    Attachment(i.REMATERIALIZE, "fir.shape fir.shape_shift fir.shift fir.field_index acc.bounds",
               rule="shape-remat"),
    Attachment(i.REMATERIALIZE, "fir.convert", rule="convert-remat"),
    Attachment(i.REMATERIALIZE, "fir.convert", i.casts_address_to_integer, rule="narrow-convert-remat"),
    Attachment(i.VIEW_LIKE, "fir.convert llvm.getelementptr", i.first_operand),
    Attachment(i.VIEW_LIKE, "memref.cast memref.reinterpret_cast memref.memory_space_cast", i.first_operand),
    Attachment(i.VIEW_LIKE, "memref.subview memref.view", i.first_operand),
    Attachment(i.PARTIAL_ACCESS, "fir.array_coor fir.coordinate_of hlfir.designate", i.first_operand),
    Attachment(i.PARTIAL_ACCESS, "fir.declare hlfir.declare", i.storage_or_memref),
    Attachment(i.ADDRESS_OF_GLOBAL, "fir.address_of", i.symbol_in("symbol")),
    Attachment(i.ADDRESS_OF_GLOBAL, "memref.get_global", i.symbol_in("name")),
    Attachment(i.GLOBAL_VARIABLE, "fir.global", i.GlobalVariable(on_device=i.has_cuda_device_attribute)),
    Attachment(i.GLOBAL_VARIABLE, "memref.global", i.GlobalVariable()),
    Attachment(i.INDIRECT_GLOBAL, "fir.alloca fir.embox fir.rebox fir.type_desc", i.type_description),
    Attachment(i.MAPPABLE, "!fir.box !fir.class !fir.ref !fir.ptr !fir.heap", fortran_category),
    Attachment(i.POINTER_LIKE, "!fir.ref !fir.ptr !fir.heap !fir.llvm_ptr memref !llvm.ptr",
               pointee_category),
    Attachment(i.REDUCIBLE, "!fir.logical", atomic_for_logical),
    Attachment(i.REDUCIBLE, "i1 i8 i16 i32 i64 i128 index f16 bf16 f32 f64 f80 f128 complex",
               atomic_for_number),
    Attachment(i.OPERATION_MOVE, "acc.loop", i.NothingLeaves(), rule="acc-loop-move"),
    Attachment(i.OPERATION_MOVE, "omp.parallel omp.teams omp.task omp.target", i.NothingLeaves()),
    Attachment(i.OPERATION_MOVE, "omp.wsloop omp.simd omp.distribute omp.taskloop omp.loop", i.LoopWrapper()),
    Attachment(i.OPERATION_MOVE, "omp.workshare.loop_wrapper", i.LoopWrapper()),
    Attachment(i.FORTRAN_VIEW, "fir.convert fir.box_addr fir.declare hlfir.declare", i.FortranView()),
    Attachment(i.FORTRAN_VIEW, "acc.reduction_init", i.FortranView()),
    Attachment(i.FORTRAN_VIEW, "fir.embox fir.rebox", i.FortranView(same_start=i.is_unsliced)),
    Attachment(i.FORTRAN_VIEW, "fir.array_coor fir.coordinate_of hlfir.designate",
               i.FortranView(same_start=lambda op: False)),
    Attachment(i.SPECULATABLE, "fir.box_addr fir.convert fir.shape fir.shape_shift fir.shift fir.slice "
               "fir.embox fir.rebox fir.array_coor fir.coordinate_of fir.box_dims fir.field_index "
               "fir.address_of", rule="speculate-addresses"),
]  # fmt: skip
SUBJECTS = frozenset(subject for each in TABLE for subject in each.subjects.split())


@dataclass(frozen=True, repr=False)
class Rules:
    """An immutable value: each method that changes something returns new rules."""

    on: frozenset[str]
    changes: Mapping[tuple[str, str], Any] = field(
        default_factory=dict, hash=False
    )  # None detaches

    def __repr__(self) -> str:
        text = "RULES"
        for method, names in (("without", RULES.on - self.on), ("including", self.on - RULES.on)):
            text += f".{method}({', '.join(map(repr, sorted(names)))})" if names else ""
        for (subject, interface), model in self.changes.items():
            text += f".{'detach' if model is None else 'attach'}({subject!r}, {interface!r})"
        return text

    @cached_property
    def models(self) -> dict[tuple[str, str], Any]:
        """The model for each op name or kind of type, and interface."""
        active = (each for each in TABLE if not each.rule or each.rule in self.on)
        table = {
            (subject, each.interface): each.model
            for each in active
            for subject in each.subjects.split()
        }
        return {key: model for key, model in {**table, **self.changes}.items() if model is not None}

    def model(self, subject: Op | Type | None, interface: str) -> Any:
        """What answers for this op or type; None if it lacks the interface."""
        if subject is None:
            return None
        return self.models.get(
            (subject.name if isinstance(subject, Op) else subject.kind, interface)
        )

    def has(self, subject: Op | Type | None, interface: str) -> bool:
        return self.model(subject, _interface(interface)) is not None

    def enabled(self, name: str) -> bool:
        return _rule(name) in self.on

    def without(self, *names: str) -> Rules:
        return replace(self, on=self.on - set(map(_rule, names)))

    def including(self, *names: str) -> Rules:
        return replace(self, on=self.on | set(map(_rule, names)))

    def attach(self, subject: str, interface: str, model: Any = None) -> Rules:
        """Give an op or a type an interface. With no model, it gets the one that the table uses."""
        interface = _interface(interface)
        refuse_typo(subject, SUBJECTS)
        definition = OPS.get(subject)
        if (
            interface in (i.OPERATION_MOVE, i.OFFLOAD_REGION)
            and definition
            and not definition.region_count
        ):
            raise Error(f"{interface} is only for ops with a region, and {subject} has none")
        if isinstance(model, type):
            model = model()
        if interface == i.OPERATION_MOVE and not isinstance(model, i.OperationMove | None):
            raise Error(f"a model of {interface} must be of a subclass of acclab.OperationMove")
        if model is None:
            table = [each for each in TABLE if each.interface == interface]
            model = next(
                (each for each in table if subject in each.subjects.split()), table[0]
            ).model
            if definition and (lack := _lacks(definition, interface, table)):
                raise Error(f"the table's model of {interface} needs {lack}, which {subject} lacks")
        return replace(self, changes={**self.changes, (subject, interface): model})

    def detach(self, subject: str, interface: str) -> Rules:
        """Take an interface from an op or a type; from all that have it, if `subject` is "*"."""
        interface = _interface(interface)
        holders = [name for name, each in self.models if each == interface]
        if subject != "*":
            refuse_typo(subject, SUBJECTS)
            if subject not in {*holders, *OPS, *SUBJECTS}:
                raise unknown_name(f"holder of {interface}", subject, holders)
        subjects = holders if subject == "*" else [subject]
        return replace(
            self, changes={**self.changes, **{(name, interface): None for name in subjects}}
        )


def _lacks(definition: OpDefinition, interface: str, table: list[Attachment]) -> str | None:
    """What an op must have for another op's model to answer for it."""
    if any(definition.name in each.subjects.split() for each in table):
        return None
    if interface in (i.VIEW_LIKE, i.PARTIAL_ACCESS, i.FORTRAN_VIEW) and not definition.groups:
        return "an operand"
    if interface == i.INDIRECT_GLOBAL and definition.results != 1:
        return "a result"
    return (
        "a `symbol`"
        if interface == i.ADDRESS_OF_GLOBAL and "symbol" not in definition.inherent
        else None
    )


def _rule(name: str) -> str:
    if name not in NAMED_RULES:
        raise unknown_name("rule", name, NAMED_RULES)
    return name


def _interface(name: str) -> str:
    """An interface may be named without its `OpInterface` or `Type`, and with spaces."""
    stem = name.replace(" ", "")
    for full in (stem, f"{stem}OpInterface", f"{stem}Interface", f"{stem}Type"):
        if full in i.INTERFACES:
            return full
    raise unknown_name("interface", name, i.INTERFACES)


RULES = Rules(frozenset(name for name, rule in NAMED_RULES.items() if rule.default))
LLVM_22 = Rules(
    frozenset(name for name, rule in NAMED_RULES.items() if rule.default and rule.in_llvm_22)
)
