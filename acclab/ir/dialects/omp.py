"""The `omp` dialect: OpenMP's constructs. acclab reads and prints them, and knows what may move."""

from ..define import dialect
from .fir import PRIVATE, REDUCTION
from .omp_syntax import Each, handle_name, loop_name

ATTRIBUTE_FORMATS = {
    "memory_order": "#omp<memoryorderkind *>",
    "proc_bind_kind": "#omp<procbindkind *>",
    "bind_kind": "#omp<bindkind *>",
    "cancel_directive": "#omp<cancellationconstructtype *>",
    "map_capture_type": "#omp<variable_capture_kind(*)>",
    "order": "#omp<orderkind *>",
    "order_mod": "#omp<order_mod *> of reproducible unconstrained",
    "reduction_mod": "#omp<reduction_modifier(*)>",
    "schedule_kind": "#omp<schedulekind *>",
    "schedule_mod": "#omp<sched_mod *> of monotonic nonmonotonic none",
    "grainsize_mod": "#omp<grainsizetype *> of strict",
    "num_tasks_mod": "#omp<numtaskstype *> of strict",
    "doacross_depend_type": "#omp<clause_depend(*)>",
    "tile_sizes": "array<i64: *>",
    **dict.fromkeys(("ordered", "safelen", "simdlen", "collapse_num_loops", "align"), "* : i64"),
}


def region(*stems: str) -> str:
    """The clauses whose operands become the region's arguments, and the region."""
    text = ""
    for index, stem in enumerate(stems):
        mapped = f"$mapped({' '.join([stem, *(f'{each}_vars' for each in stems[:index])])})"
        modifier = "{mod: #reduction_mod, }" if stem == "reduction" else ""
        barrier = "{ private_barrier#private_needs_barrier!}" if stem == "private" else ""
        text += f"{{ {'map_entries' if stem == 'map' else stem}({modifier}{mapped}){barrier}}}"
    return text + " $region(bound)$attrs"


def clauses(*names: str) -> str:
    return "".join(CLAUSES.get(name) or f"{{ {name}#{name}!}}" for name in names)


def stored(groups: str) -> str:
    return "allocate_vars allocator_vars " + groups


CLAUSES = {
    **{name: f"{{ {name}($each({name}))}}" for name in Each.SHAPES},
    **{
        name: f"{{ {name}(%{name}:)}}"
        for name in ("device", "num_threads", "priority", "thread_limit")
    },
    **{name: f"{{ {name}(#{name})}}" for name in ("memory_order", "ordered", "safelen", "simdlen")},
    "grainsize": r"{ grainsize({#grainsize_mod, }%grainsize\: $type(grainsize))}",
    "num_tasks": r"{ num_tasks({#num_tasks_mod, }%num_tasks\: $type(num_tasks))}",
    "if": "{ if(%if_expr)}",
    "final": "{ final(%final)}",
    "hint": "{ hint($bits(hint))}",
    "map": "{ map_entries(%map_vars*:)}",
    "order": "{ order({#order_mod:}#order)}",
    "schedule": "{ schedule(#schedule_kind{ = %schedule_chunk:}{, #schedule_mod}"
    "{, simd#schedule_simd!$modifier})}",
}
WRAPPER = "no-terminator single-block needs-body"
PLAIN = " $region$attrs"
SYNC = clauses("hint", "memory_order")
HINT = "hint?=0 : i64"

# fmt: off
op = dialect("omp", ATTRIBUTE_FORMATS)
op("parallel", clauses("allocate", "if", "num_threads") + "{ proc_bind(#proc_bind_kind)}"
   + region("private", "reduction"), "recursive", "a team of threads runs the region",
   operands=stored("if_expr num_threads private_vars reduction_vars"))
op("teams", clauses("allocate", "if") + "{ num_teams({%num_teams_lower:} to %num_teams_upper:)}"
   + clauses("thread_limit") + region("private", "reduction"), "recursive",
   operands=stored("if_expr num_teams_lower num_teams_upper private_vars reduction_vars thread_limit"))
op("task", clauses("allocate", "depend", "final", "if", "mergeable", "priority", "untied")
   + "{ detach(%event_handle:)}" + region("in_reduction", "private"),
   operands=stored("depend_vars final if_expr in_reduction_vars priority private_vars event_handle"))
# Flang maps a descriptor as an address, and yet gives the region the descriptor. The custom syntax
# has no place for that second type, so LLVM cannot read it back; acclab takes it from the first use.
op("target", clauses("allocate") + "{ ompx_bare#bare!}" + clauses("depend", "device", "if")
   + "{ is_device_ptr(%is_device_ptr_vars*:)}" + clauses("nowait", "thread_limit")
   + region("has_device_addr", "host_eval", "in_reduction", "map", "private"), "isolated presumed-types",
   "runs its region on a device",
   operands=stored("depend_vars device has_device_addr_vars host_eval_vars if_expr in_reduction_vars "
                   "is_device_ptr_vars map_vars private_vars thread_limit"))
op("target_data", clauses("device", "if", "map") + region("use_device_addr", "use_device_ptr"),
   "presumed-types")
op("target_enter_data target_exit_data target_update", clauses("depend", "device", "if", "map", "nowait")
   + "$attrs")
op("sections", clauses("allocate", "nowait") + region("private", "reduction"), "needs-body",
   operands=stored("private_vars reduction_vars"))
op("single", clauses("allocate", "copyprivate", "nowait") + region("private"),
   operands=stored("copyprivate_vars private_vars"))
op("taskgroup", clauses("allocate") + region("task_reduction"), operands=stored("task_reduction_vars"))
op("section master workdistribute", PLAIN)
op("masked", "{ filter(%filtered_thread_id:)}" + PLAIN)
op("critical", "{(#name)}" + PLAIN)
op("ordered.region", clauses("par_level_simd") + PLAIN)
op("workshare", clauses("nowait") + PLAIN, "recursive")

# A loop wrapper holds exactly one op: the next wrapper, or the omp.loop_nest.
op("wsloop", clauses("allocate", "linear", "nowait", "order", "ordered", "schedule")
   + region("private", "reduction"), f"recursive {WRAPPER}", "shares a loop's iterations among threads",
   properties="linear_var_types",
   operands=stored("linear_vars linear_step_vars private_vars reduction_vars schedule_chunk"))
op("simd", clauses("aligned", "if", "linear") + "{ nontemporal(%nontemporal_vars*:)}"
   + clauses("order", "safelen", "simdlen") + region("private", "reduction"), f"recursive {WRAPPER}",
   "runs a loop's iterations in vector lanes", properties="linear_var_types")
op("distribute", clauses("allocate", "dist_schedule_static")
   + "{ dist_schedule_chunk_size(%dist_schedule_chunk_size:)}" + clauses("order") + region("private"),
   f"recursive {WRAPPER}", "shares a loop's iterations among teams",
   operands=stored("dist_schedule_chunk_size private_vars"))
op("taskloop",
   clauses("allocate", "final", "grainsize", "if", "mergeable", "nogroup", "num_tasks", "priority", "untied")
   + region("in_reduction", "private", "reduction"), f"recursive {WRAPPER}",
   operands=stored("final grainsize if_expr in_reduction_vars num_tasks priority private_vars "
                   "reduction_vars"))
op("loop", "{ bind(#bind_kind)}" + clauses("order") + region("private", "reduction"), WRAPPER)
op("workshare.loop_wrapper", PLAIN, f"recursive {WRAPPER}")
op("loop_nest",
   " $nest(loop_lower_bounds loop_upper_bounds loop_steps loop_inclusive){ collapse(#collapse_num_loops)}"
   "{ tiles#tile_sizes} $region(bound)$attrs", "recursive equal-groups repeats",
   "the loop that its wrappers share out", properties="collapse_num_loops?=1 : i64")

# A loop that may be transformed has a handle, by which the transformations name it.
op("new_cli", "$attrs", types="result=!omp.cli", result_name=handle_name)
op("canonical_loop", "{(%cli)} $trip_count $region(bound)$attrs", operands="tripCount cli",
   argument_name=lambda op: loop_name("iv", op))
op("unroll_heuristic", "(%applyee)$attrs")
op("tile", " {(%generatees*) }<- (%applyees*){ sizes(%sizes*:)}$attrs")

op("yield", "{(%values*:)}$attrs", "pure terminator", "ends a region")
op("terminator", "$attrs", "pure terminator", "ends a region")
op("barrier taskyield", "$attrs")
op("taskwait", clauses("depend", "nowait") + "$attrs")
op("flush", "{(%varList*:)}$attrs")
op("cancel", " cancellation_construct_type(#cancel_directive)" + clauses("if") + "$attrs")
op("cancellation_point", " cancellation_construct_type(#cancel_directive)$attrs")
op("ordered", "{ depend_type(#doacross_depend_type)}{ depend_vec(%doacross_depend_vars*:)}$attrs",
   properties="doacross_num_loops")
op("scan", "{ inclusive(%inclusive_vars*:)}{ exclusive(%exclusive_vars*:)}$attrs", "write()")
op("threadprivate", " %sym_addr: -> $type(result)$attrs")
op("allocate_dir", "(%varList*:){ align(#align)}{ allocator(%allocator)}$attrs")

op("atomic.read", f" %v = %x{SYNC} : $type(v), $type(x), #element_type$attrs", operands="x v",
   properties=HINT)
op("atomic.write", f" %x = %expr{SYNC} : $type(x), $type(expr)$attrs", properties=HINT)
op("atomic.update", f"{SYNC} %x:{PLAIN}", "recursive read(x) write(x)", implicit="omp.yield",
   properties=f"{HINT} atomic_control")
op("atomic.capture", SYNC + PLAIN, "recursive", implicit="omp.terminator", properties=HINT)

op("map.bounds",
   "{ lower_bound(%lower_bound:)}{ upper_bound(%upper_bound:)}{ extent(%extent:)}{ stride(%stride:)}"
   "{ start_idx(%start_idx:)}$attrs", "effect-free", types="result=!omp.map_bounds_ty",
   properties="stride_in_bytes=false")
op("map.info", " var_ptr(%var_ptr:, #var_type) map_clauses($bits(map_type)) capture(#map_capture_type)"
   "{ var_ptr_ptr(%var_ptr_ptr:)}{ mapper(#mapper_id)}{ members(%members* : $members_index : $type(members))}"
   "{ bounds(%bounds*)} -> $type(result)$attrs", properties="name partial_map=false")
op("private", " $braced(data_sharing_type omp data_sharing_type)" + PRIVATE, "isolated stands-anywhere")
op("declare_reduction", REDUCTION, "isolated", properties="byref_element_type")
op("declare_mapper", " @sym_name : #type" + PLAIN, "isolated single-block")
op("declare_mapper.info", clauses("map") + "$attrs", "terminator")
op("critical.declare", " @sym_name" + clauses("hint") + "$attrs", properties=HINT)
