"""The `acc` dialect: OpenACC's constructs, data clauses and recipes.

A data clause is two ops: an entry op before the construct, whose result is the device's address,
and an exit op after it. The `@runtime` effects keep passes from merging or dropping them.
"""

from typing import Any

from ..core import Op
from ..define import dialect
from ..verifier import ATTRIBUTE_CHECKS, mismatch
from .acc_syntax import ANY_DEVICE
from .acc_verifier import check_attributes
from .builtin import YIELD

ATTRIBUTE_FORMATS = {
    "reductionOperator": "#acc.reduction_operator*",
    "dataClause": "#acc<data_clause *>",
    "defaultAttr": "#acc<defaultvalue *>",
    "combined": "#acc.combined_constructs<*_loop>",
    "descKind": "#acc<desc_kind *>",
    "elementSize": "* : i64",
    **dict.fromkeys(("independent!", "seq!", "auto_!"), ANY_DEVICE),
}
IF = "{ if(%ifCond)}"
DATA = "{ dataOperands(%dataClauseOperands*:)}"
ASYNC = "{ async$clause(asyncOperands asyncOnly)}"
WAIT = "{ wait$clause(waitOperands waitOnly segments)}"
ONE_ASYNC = "{ async$bare_or(async asyncOperand)}"
DEVNUM = "{ wait_devnum(%waitDevnum:)}"
DEFAULT = "{~ defaultAttr(#defaultAttr)}"
BOUNDS = "{ bounds(%bounds*)}"
PRIVATE = "{ private(%privateOperands*:)}"
FIRSTPRIVATE = "{ firstprivate(%firstprivateOperands*:)}"
REDUCTION = "{ reduction(%reductionOperands*:)}"
INLINE = (
    "{~ dataClause(#dataClause)}{~ structured(#structured)}{~ implicit(#implicit)}{~ name(#name)}"
    "{~ modifiers($flags(modifiers data_clause_modifier))}"
)
CONSTRUCT = "write(@construct) read(@device)"
COUNTED = "read(@runtime) write(@runtime) read(@device)"

op = dialect("acc", ATTRIBUTE_FORMATS)
ATTRIBUTE_CHECKS.append(check_attributes)


def clause_op(name: str, clause: str, syntax: str, flags: str, summary: str, **rest: Any) -> None:
    defaults = (
        f"dataClause=#acc<data_clause acc_{clause}> modifiers=#acc<data_clause_modifier none>"
    )
    rest |= {"properties": f"{defaults} structured=true implicit=false name"}
    op(name, syntax, flags, summary, types="bounds=!acc.data_bounds_ty", **rest)


def entry(name: str, flags: str, summary: str = "", clause: str = "") -> None:
    clauses = f"{{ varPtrPtr(%varPtrPtr:)}}{BOUNDS}{ASYNC}{{ recipe(#recipe)}}{INLINE}"
    syntax = f" $var(var){clauses} -> $type(result)$attrs"
    clause_op(name, clause or name, syntax, flags, summary, check=check_entry)


def leave(name: str, flags: str, summary: str, to: bool = False) -> None:
    target = ""
    operands = "accVar bounds asyncOperands"
    if to:
        target = " to $var(var)"
        operands = "accVar var bounds asyncOperands"
    syntax = f" $var(accVar){BOUNDS}{ASYNC}{target}{INLINE}$attrs"
    clause_op(name, name, syntax, f"read(accVar) {flags} {COUNTED}", summary, operands=operands)


def check_clauses(op: Op) -> str | None:
    for name in ("private", "firstprivate", "reduction", "dataClause"):
        for value in op.group(f"{name}Operands"):
            clause = value.op
            if clause and not clause.definition.known:
                continue
            if name == "dataClause":
                if clause is None or "var" not in clause.definition.groups:
                    return f"needs {value} to be the result of a data clause's op"
            elif clause is None or clause.name != f"acc.{name}":
                return f"needs {value} to be the result of acc.{name}"
    return None


def check_wait(op: Op) -> str | None:
    if op.group("waitDevnum") and not op.group("waitOperands"):
        return "has a wait_devnum, so it needs queues"
    return None


def check_reduction_region(op: Op) -> str | None:
    """Control enters the region once, with no arguments, and its acc.yield gives the op's results."""
    blocks = op.regions[0].blocks
    if not blocks or blocks[0].args:
        return "needs a region with no arguments"
    for block in blocks:
        end = block.last
        if end is None or block.successors or not end.definition.known:
            continue
        if end.name != "acc.yield":
            return f"must end with acc.yield, not {end.name}"
        if complaint := mismatch("yields", end.operands, [result.type for result in op.results]):
            return complaint
    return None


def check_entry(op: Op) -> str | None:
    if "recipe" in op.attrs and op.group("bounds"):
        return None  # the private copy of a section has the section's type
    return mismatch("gives", op.results, [op.operands[0].type])


# fmt: off
entry("copyin", f"read(var) write(result) {COUNTED}", "copies a variable to the device, unless it is there")
entry("create", f"write(result) {COUNTED}", "reserves room for a variable on the device")
entry("present", COUNTED, "finds a variable that is already on the device")
entry("nocreate", COUNTED, "finds a variable on the device, or else uses the host's", clause="no_create")
entry("attach", f"read(var) {COUNTED}", "makes the device's copy of a pointer point to device memory")
for name in ("deviceptr", "getdeviceptr", "use_device"):
    entry(name, "read(@runtime) read(@device)", "looks up a variable's address on the device")
for name in ("declare_device_resident", "declare_link"):
    entry(name, "read(var) write(@runtime) read(@device)")
entry("update_device", "read(var) write(result) read(@device)", "copies the host's value to the device")
entry("cache", "read(@device)", "asks to keep an array section in fast memory")
entry("private", "write(result) read(@device)", "each gang or iteration gets a copy of its own")
entry("firstprivate", "read(var) write(result) read(@device)",
      "a private copy that starts with the host's value")
entry("firstprivate_map", "read(var) write(result) read(@device)",
      "brings a firstprivate's first value to the device", clause="firstprivate")
entry("reduction", "read(var) write(result) read(@device)", "private copies that are combined at the end")
leave("copyout", "write(var)", "copies a variable back to the host, and lets it go", to=True)
leave("update_host", "write(var)", "copies the device's value to the host", to=True)
leave("delete", "", "lets a variable's device copy go")
leave("detach", "", "undoes an attach")

op("bounds",
   "{ lowerbound(%lowerbound:)}{ upperbound(%upperbound:)}{ extent(%extent:)}{ sourceExtent(%sourceExtent:)}"
   "{ stride(%stride:)}{ startIdx(%startIdx:)}{~ strideInBytes(#strideInBytes)}$attrs", "effect-free",
   "one dimension of an array section, counted from zero", types="result=!acc.data_bounds_ty",
   operands="lowerbound upperbound extent stride startIdx sourceExtent", newer="sourceExtent",
   properties="strideInBytes=false")
op("get_lowerbound get_upperbound get_extent get_stride", " %bounds$attrs : $sig", "effect-free")
op("map_info", " $var(var){ varPtrPtr(%varPtrPtr:)}{ desc(%desc:)}" + BOUNDS + "{ size(%size:)}"
   "{ elementSize(#elementSize)}{ name(#name)}{ exitLoc(#exitLoc)}{ descKind(#descKind)}"
   "{ mapFlags($flags(mapFlags map_flags))} -> $type(result)$attrs", COUNTED,
   "all that the runtime needs to map a variable")

# Constructs
COMBINED = "{ combined(loop)#combined!}"
LAUNCH = "{ num_gangs$clause(numGangs _ segments)}{ num_workers$clause(numWorkers)}"
TAIL = f"{WAIT}{{ self(%selfCond)}}{IF}{REDUCTION} $region{DEFAULT}$attributes"
CLAUSES = "ifCond selfCond reductionOperands privateOperands firstprivateOperands dataClauseOperands"
COMPUTE = {"properties": "selfAttr defaultAttr", "types": "ifCond=i1 selfCond=i1", "check": check_clauses}
DIRECTIVE = {"types": "ifCond=i1", "check": check_clauses}

for name, summary in (("parallel", "every gang runs the region"),
                      ("kernels", "the compiler finds the parallel loops")):
    op(name,
       f"{COMBINED}{DATA}{ASYNC}{FIRSTPRIVATE}{LAUNCH}{PRIVATE}{{ vector_length$clause(vectorLength)}}{TAIL}",
       f"recursive {CONSTRUCT}", f"runs on the device: {summary}",
       operands=f"asyncOperands waitOperands numGangs numWorkers vectorLength {CLAUSES}", **COMPUTE)
op("serial", f"{COMBINED}{DATA}{ASYNC}{FIRSTPRIVATE}{PRIVATE}{TAIL}", f"recursive {CONSTRUCT}",
   "runs on the device, on one thread", operands=f"asyncOperands waitOperands {CLAUSES}", **COMPUTE)
op("loop", "{ combined(#combined)}{ gang$clause(gangOperands gang segments)}"
   "{ worker$clause(workerNumOperands worker)}{ vector$clause(vectorOperands vector)}"
   f"{PRIVATE}{FIRSTPRIVATE}{{ tile$clause(tileOperands _ segments)}}{REDUCTION}"
   "{ cache(%cacheOperands*:)}{ control$typed_nest} $region(bound){($type(result))}"
   "{~ inclusiveUpperbound(#inclusiveUpperbound)}"
   "{~ collapse(#collapse)}{~ collapseDeviceType(#collapseDeviceType)}"
   "{~ seq#seq!}{~ independent#independent!}{~ auto_#auto_!}{~ unstructured#unstructured!}$attributes",
   "recursive write(@construct) loop needs-body", "a loop whose iterations may be shared out",
   results=None, check=check_clauses,
   operands="lowerbound upperbound step gangOperands workerNumOperands vectorOperands tileOperands "
   "cacheOperands privateOperands firstprivateOperands reductionOperands",
   properties="inclusiveUpperbound collapse collapseDeviceType seq independent auto_ unstructured")
op("data", f"{IF}{ASYNC}{DATA}{WAIT} $region{DEFAULT}$attributes", f"recursive {CONSTRUCT}",
   "keeps variables on the device while its region runs", properties="defaultAttr",
   operands="ifCond asyncOperands waitOperands dataClauseOperands", **DIRECTIVE)
op("host_data", f"{IF}{DATA} $region{{~ ifPresent#ifPresent!}}$attributes", CONSTRUCT,
   "lets host code see device addresses", properties="ifPresent", **DIRECTIVE)
op("yield", YIELD, "pure terminator", "ends a region",
   parents="acc.parallel acc.serial acc.loop acc.atomic.update "
   "acc.private.recipe acc.firstprivate.recipe acc.reduction.recipe acc.reduction_init "
   "acc.reduction_combine_region acc.compute_region")
op("terminator", "$attrs", "pure terminator", "ends a region")

# Directives
MOVE = f"{IF}{ONE_ASYNC}{DEVNUM}{{ wait$bare_or(wait waitOperands)}}{DATA}"
op("enter_data", MOVE + "$attributes", CONSTRUCT, "puts variables on the device until an exit_data",
   **DIRECTIVE)
op("exit_data", MOVE + "{~ finalize#finalize!}$attributes", CONSTRUCT, "takes variables off the device",
   properties="finalize", **DIRECTIVE)
op("update", f"{IF}{ASYNC}{WAIT}{DATA}{{~ ifPresent#ifPresent!}}$attributes", CONSTRUCT,
   "copies between host and device", properties="ifPresent", **DIRECTIVE)
op("wait", f"{{(%waitOperands*:)}}{ONE_ASYNC}{DEVNUM}{IF}$attributes", "",
   "waits for queued work on a device",
   types="ifCond=i1 waitDevnum=~integer waitOperands=~integer asyncOperand=~integer", check=check_wait)
op("init shutdown", f"{{ device_num(%deviceNum:)}}{IF}{{~ device_types(#device_types)}}$attributes", "",
   "starts or stops the runtime", types="ifCond=i1", properties="device_types")
op("set", f"{{ default_async(%defaultAsync:)}}{{ device_num(%deviceNum:)}}{IF}"
   f"{{~ device_type(#device_type)}}$attributes", "write(@device)", "picks the device or the default queue",
   types="ifCond=i1", properties="device_type")
op("declare_enter", DATA + "$attributes", CONSTRUCT, "begins the life of declared variables on the device",
   types="result=!acc.declare_token", check=check_clauses)
op("declare_exit", f"{{ token(%token)}}{DATA}$attributes", CONSTRUCT,
   "ends the life of declared variables on the device", check=check_clauses)
op("declare", f"{DATA} $region$attributes", "recursive write(@construct)", check=check_clauses)
op("global_ctor global_dtor", " @sym_name $region$attributes", "isolated")
op("routine", " @sym_name func(#func_name){ bind$bind}{ gang$devices(gang)}{ worker $devices(worker)}"
   "{ vector $devices(vector)}{ seq $devices(seq)}{ nohost#nohost!}{ implicit#implicit!}$attributes",
   "stands-anywhere", "says that a procedure may be called on the device")

# Atomics
op("atomic.read", IF + " %v = %x : $type(v), $type(x), #element_type$attrs", "",
   "reads a variable in one step", operands="x v ifCond")
op("atomic.write", IF + " %x = %expr : $type(x), $type(expr)$attrs", "", "writes a variable in one step",
   operands="x expr ifCond")
op("atomic.update", IF + " %x: $region$attrs", "recursive read(x) write(x)", "changes a variable in one step",
   operands="x ifCond", implicit="acc.yield")
op("atomic.capture", IF + " $region$attrs", "recursive", "reads and changes a variable in one step",
   implicit="acc.terminator")

# Recipes
op("reduction_init", f" %var{BOUNDS} #reductionOperator : $same(result var) $region$attrs",
   "recursive", "makes a reduction's private copy, and gives it the operator's identity",
   types="bounds=!acc.data_bounds_ty", check=check_reduction_region)
op("reduction_combine_region", " %srcVar into %destVar : $same(destVar srcVar) $region$attrs",
   "recursive", "combines a private copy into the reduction's variable",
   operands="destVar srcVar", implicit="acc.yield", check=check_reduction_region)
op("reduction_combine", " %src into %dest #reductionOperator : $same(dest src)$attrs",
   "read(src) read(dest) write(dest)", "combines a private copy into the reduction's variable")
RECIPE = " @sym_name : #type$attributes"
DESTROY = "{ destroy $region}"
op("private.recipe", f"{RECIPE} init $region{DESTROY}", "isolated", "how to make a private copy of one type")
op("firstprivate.recipe", f"{RECIPE} init $region copy $region{DESTROY}", "isolated",
   "how to make a private copy and give it its first value")
op("reduction.recipe",
   f"{RECIPE} reduction_operator #reductionOperator init $region combiner $region{DESTROY}", "isolated",
   "how to start a reduction's private copy, and how to combine it")
