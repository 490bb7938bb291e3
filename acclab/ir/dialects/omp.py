"""The `omp` dialect: OpenMP's constructs. acclab reads and prints them, and knows what may move."""

from collections.abc import Sequence

from ..attributes import array
from ..core import Op
from ..printer import Writer
from ..reader import Reader
from ..rows import dialect
from ..syntax import Piece, compile_template, piece
from .fir import PRIVATE, REDUCTION

SPELLINGS = {
    "memory_order": "#omp<memoryorderkind *>",
    "proc_bind_kind": "#omp<procbindkind *>",
    "bind_kind": "#omp<bindkind *>",
    "cancel_directive": "#omp<cancellationconstructtype *>",
    "map_capture_type": "#omp<variable_capture_kind(*)>",
    "order": "#omp<orderkind *>",
    "order_mod": "#omp<order_mod *>",
    "reduction_mod": "#omp<reduction_modifier(*)>",
    "schedule_kind": "#omp<schedulekind *>",
    "schedule_mod": "#omp<sched_mod *>",
    "grainsize_mod": "#omp<grainsizetype *>",
    "num_tasks_mod": "#omp<numtaskstype *>",
    "doacross_depend_type": "#omp<clause_depend(*)>",
    "tile_sizes": "array<i64: *>",
    **dict.fromkeys(("ordered", "safelen", "simdlen", "collapse_num_loops", "align"), "* : i64"),
}


@piece("each")
class Each(Piece):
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
                return (w.types if sigil == "$" else w.typed if part[-1] == ":" else w.values)(value)
            if sigil != "#":
                return part
            item = op.attrs[name].items[index]
            return item.words[-1] if name == "depend_kinds" else item + " : i64" * item.isdigit()

        count = len(op.group(next(iter(self.groups))))
        return ", ".join(" ".join(text(index, *part) for part in self.parts) for index in range(count))


@piece("modifier")
class Modifier(Piece):
    """A word in front of a clause's value, such as the `strict, ` of `grainsize(strict, %n: i32)`."""

    def __init__(self, name: str, *words: str) -> None:
        self.attrs, self.first = (name,), rf"(?:{'|'.join(words)})\b"
        self.word = compile_template(f"#{name}", SPELLINGS)

    def read(self, r: Reader) -> None:
        self.word.read(r)

    def write(self, op: Op, w: Writer) -> str:
        return self.word.write(op, w)


@piece("bits")
class Bits(Piece):
    """A set of words, stored as a number (`hint`) or as an enum (`map_type`)."""

    HINTS = ("uncontended", "contended", "nonspeculative", "speculative")
    STORED = ("storage to from always del return_param priv literal implicit close present ompx_hold attach "
              "attach_always attach_none attach_auto ref_ptr ref_ptee ref_ptr_ptee is_device_ptr").split()
    WRITTEN = ("always implicit ompx_hold close present tofrom from to delete return_param storage private literal "
               "attach attach_always attach_none attach_auto ref_ptr ref_ptee ref_ptr_ptee is_device_ptr").split()
    MEANS = {"tofrom": {"to", "from"}, "delete": {"del"}, "private": {"priv"}}

    def __init__(self, name: str) -> None:
        self.name, self.attrs = name, (name,)

    def read(self, r: Reader) -> None:
        choices = [*self.HINTS, "none"] if self.name == "hint" else [*self.WRITTEN, "none", "exit_release_or_enter_alloc"]
        words = {choices[index] for index in r.several(lambda: r.keyword(choices, self.name))}
        if self.name == "hint":
            r.set("hint", f"{sum(1 << bit for bit, word in enumerate(self.HINTS) if word in words)} : i64")
            return
        words = {each for word in words for each in self.MEANS.get(word, {word})}
        r.set(self.name, f"#omp<clause_map_flags {'|'.join(w for w in self.STORED if w in words) or 'none'}>")

    def write(self, op: Op, w: Writer) -> str:
        if self.name == "hint":
            bits = int(op.attrs["hint"].number)
            return ", ".join(word for bit, word in enumerate(self.HINTS) if bits >> bit & 1) or "none"
        left, words = set(op.attrs[self.name].words), []
        for word in self.WRITTEN:
            if (meaning := self.MEANS.get(word, {word})) <= left:
                left -= meaning
                words.append(word)
        return ", ".join(words) or "none"


@piece("members_index")
class MembersIndex(Piece):
    """`[0, 1], [2]`: a list of lists, without the outer brackets."""

    attrs = ("members_index",)

    def read(self, r: Reader) -> None:
        r.attrs["members_index"] = array(r.several(r.attribute))

    def write(self, op: Op, w: Writer) -> str:
        return ", ".join(op.attrs["members_index"].items)


def region(*stems: str) -> str:
    """The clauses whose operands become the region's arguments, and the region."""
    text = ""
    for index, stem in enumerate(stems):
        mapped = f"$mapped({' '.join([stem, *(f'{each}_vars' for each in stems[:index])])})"
        modifier = "{mod: #reduction_mod, }" * (stem == "reduction")
        barrier = "{ private_barrier#private_needs_barrier!}" * (stem == "private")
        text += f"{{ {'map_entries' if stem == 'map' else stem}({modifier}{mapped}){barrier}}}"
    return text + " $region(bound)$attrs"


def clauses(*names: str) -> str:
    return "".join(CLAUSES.get(name) or f"{{ {name}#{name}!}}" for name in names)


def stored(*groups: str | Sequence[str]) -> str:
    return "allocate_vars allocator_vars " + " ".join(map(str, groups))


CLAUSES = {
    **{name: f"{{ {name}($each({name}))}}" for name in Each.SHAPES},
    **{name: f"{{ {name}(%{name}:)}}" for name in ("device", "num_threads", "priority", "thread_limit")},
    **{name: f"{{ {name}(#{name})}}" for name in ("memory_order", "ordered", "safelen", "simdlen")},
    **{name: f"{{ {name}({{$modifier({name}_mod strict), }}%{name}?\\: $type({name}))}}" for name in ("grainsize", "num_tasks")},
    "if": "{ if(%if_expr)}",
    "final": "{ final(%final)}",
    "hint": "{ hint($bits(hint))}",
    "map": "{ map_entries(%map_vars*:)}",
    "order": "{ order({$modifier(order_mod reproducible unconstrained):}#order)}",
    "schedule": "{ schedule(#schedule_kind{ = %schedule_chunk:}{, $modifier(schedule_mod monotonic nonmonotonic none)}"
    "{, simd#schedule_simd!})}",
}
WRAPPER = "no-terminator single-block"
PLAIN = " $region$attrs"
SYNC = clauses("hint", "memory_order")
HINT = "hint?=0 : i64"

op = dialect("omp", SPELLINGS)
op("parallel", clauses("allocate", "if", "num_threads") + "{ proc_bind(#proc_bind_kind)}" + region("private", "reduction"),
   "recursive", "a team of threads runs the region", operands=stored("if_expr num_threads private_vars reduction_vars"))
op("teams", clauses("allocate", "if") + "{ num_teams({%num_teams_lower:} to %num_teams_upper:)}"
   + clauses("thread_limit") + region("private", "reduction"), "recursive",
   operands=stored("if_expr num_teams_lower num_teams_upper private_vars reduction_vars thread_limit"))
op("task", clauses("allocate", "depend", "final", "if", "mergeable", "priority", "untied") + "{ detach(%event_handle:)}"
   + region("in_reduction", "private"),
   operands=stored("depend_vars final if_expr in_reduction_vars priority private_vars event_handle"))
op("target", clauses("allocate") + "{ ompx_bare#bare!}" + clauses("depend", "device", "if")
   + "{ is_device_ptr(%is_device_ptr_vars*:)}" + clauses("nowait", "thread_limit")
   + region("has_device_addr", "host_eval", "in_reduction", "map", "private"), "isolated", "runs its region on a device",
   operands=stored("depend_vars device has_device_addr_vars host_eval_vars if_expr in_reduction_vars",
                   "is_device_ptr_vars map_vars private_vars thread_limit"))
op("target_data", clauses("device", "if", "map") + region("use_device_addr", "use_device_ptr"))
op("target_enter_data target_exit_data target_update", clauses("depend", "device", "if", "map", "nowait") + "$attrs")
op("sections", clauses("allocate", "nowait") + region("private", "reduction"), operands=stored("private_vars reduction_vars"))
op("single", clauses("allocate", "copyprivate", "nowait") + region("private"), operands=stored("copyprivate_vars private_vars"))
op("taskgroup", clauses("allocate") + region("task_reduction"), operands=stored("task_reduction_vars"))
op("section master workdistribute", PLAIN)
op("masked", "{ filter(%filtered_thread_id:)}" + PLAIN)
op("critical", "{(#name)}" + PLAIN)
op("ordered.region", clauses("par_level_simd") + PLAIN)
op("workshare", clauses("nowait") + PLAIN, "recursive")

# A loop wrapper holds exactly one op: the next wrapper, or the omp.loop_nest.
op("wsloop", clauses("allocate", "linear", "nowait", "order", "ordered", "schedule") + region("private", "reduction"),
   f"recursive {WRAPPER}", "shares a loop's iterations among threads", properties="linear_var_types",
   operands=stored("linear_vars linear_step_vars private_vars reduction_vars schedule_chunk"))
op("simd", clauses("aligned", "if", "linear") + "{ nontemporal(%nontemporal_vars*:)}"
   + clauses("order", "safelen", "simdlen") + region("private", "reduction"), f"recursive {WRAPPER}",
   "runs a loop's iterations in vector lanes", properties="linear_var_types")
op("distribute", clauses("allocate", "dist_schedule_static") + "{ dist_schedule_chunk_size(%dist_schedule_chunk_size:)}"
   + clauses("order") + region("private"), f"recursive {WRAPPER}", "shares a loop's iterations among teams",
   operands=stored("dist_schedule_chunk_size private_vars"))
op("taskloop", clauses("allocate", "final", "grainsize", "if", "mergeable", "nogroup", "num_tasks", "priority", "untied")
   + region("in_reduction", "private", "reduction"), f"recursive {WRAPPER}",
   operands=stored("final grainsize if_expr in_reduction_vars num_tasks priority private_vars reduction_vars"))
op("loop", "{ bind(#bind_kind)}" + clauses("order") + region("private", "reduction"), WRAPPER)
op("workshare.loop_wrapper", PLAIN, f"recursive {WRAPPER}")
op("loop_nest", " $nest(loop_lower_bounds loop_upper_bounds loop_steps loop_inclusive){ collapse(#collapse_num_loops)}"
   "{ tiles#tile_sizes} $region(bound)$attrs", "recursive equal-groups", "the loop that its wrappers share out",
   properties="collapse_num_loops?=1 : i64")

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

op("atomic.read", f" %v = %x{SYNC} : $type(v), $type(x), #element_type$attrs", operands="x v", properties=HINT)
op("atomic.write", f" %x = %expr{SYNC} : $type(x), $type(expr)$attrs", properties=HINT)
op("atomic.update", f"{SYNC} %x:{PLAIN}", "recursive read(x) write(x)", implicit="omp.yield",
   properties=f"{HINT} atomic_control")
op("atomic.capture", SYNC + PLAIN, "recursive", implicit="omp.terminator", properties=HINT)

op("map.bounds", "{ lower_bound(%lower_bound:)}{ upper_bound(%upper_bound:)}{ extent(%extent:)}{ stride(%stride:)}"
   "{ start_idx(%start_idx:)}$attrs", "effect-free", types="result=!omp.map_bounds_ty", properties="stride_in_bytes=false")
op("map.info", " var_ptr(%var_ptr:, #var_type) map_clauses($bits(map_type)) capture(#map_capture_type)"
   "{ var_ptr_ptr(%var_ptr_ptr:)}{ mapper(#mapper_id)}{ members(%members* : $members_index : $type(members))}"
   "{ bounds(%bounds*)} -> $type(result)$attrs", properties="name partial_map=false")
op("private", " $braced(data_sharing_type omp data_sharing_type)" + PRIVATE, "isolated")
op("declare_reduction", REDUCTION, "isolated", properties="byref_element_type")
op("declare_mapper", " @sym_name : #type" + PLAIN, "isolated single-block")
op("declare_mapper.info", clauses("map") + "$attrs", "terminator")
op("critical.declare", " @sym_name" + clauses("hint") + "$attrs", properties=HINT)
