from dataclasses import replace

import acclab
from acclab.course.buggy import compiler, read
from acclab.ir.interfaces import NothingLeaves
from tests.course.answers import answer_in, moved, right, unattempted, wrong

RULES = compiler.rules
CONSTRUCTS = ["acc.serial", "acc.parallel", "acc.kernels"]
REDUCE = "copy = reduce(Recipe(clause, clause.operands[0], rewriter), construct)"
MAKE_COPY = """from acclab.passes import start_of
        copy = Recipe(clause, clause.operands[0], rewriter).make_copy(start_of(construct.body))"""
LAST = "before(block.last)"
BLOCKS = "construct.regions[0].blocks"
DESTROY = 'recipe.inline("destroy"'
VALUES = "candidate.operands + candidate.results"


def changed(exercise, *changes):
    return answer_in(read(f"{exercise}.solution.py"), *changes)


def guarded(model, *names):
    rules = RULES
    for name in names:
        rules = rules.attach(name, "OperationMove", model)
    return compiler.with_rules(rules)


def inline_privates(rewriter):
    """Leaves the clause, which the simulator understands."""


def refusing(test):
    class Model(acclab.OperationMove):
        def can_move_out_of(self, op, candidate):
            return candidate is None or not test(candidate)

    return guarded(Model, *CONSTRUCTS)


def short_cut(condition):
    """The solution, but it skips the private copy under a condition."""
    return changed(
        "total",
        REDUCE,
        "from acclab.course.buggy import is_read\n"
        f"        if {condition}:\n"
        '            retire(rewriter, clause, construct, clause.operands[0], "no copy")\n'
        f"            continue\n        {REDUCE}",
    )


ADDRESSES_STAY = changed("address").rules.models["acc.serial", "OperationMoveOpInterface"]
ONLY_NUMBERS = refusing(lambda op: not all(v.type.is_trivial for v in op.operands + op.results))
THREE_FIXES = changed("freed").with_rules(
    ONLY_NUMBERS.rules.attach("fir.undefined", "OutlineRematerialization")
)

ANSWERS = [
    unattempted("08.blame", ""),
    wrong("08.blame", "cse", "too-early"),
    wrong("08.blame", "acc-implicit-data", "too-late"),
    wrong("08.blame", "inline-private", "error"),

    unattempted("08.freed", compiler),
    right("08.freed", THREE_FIXES),
    wrong("08.freed", inline_privates, "wrong-type"),
    wrong("08.freed", compiler.with_pass(inline_privates), "clause-left", op="acc.private"),
    wrong("08.freed", changed("freed", DESTROY, '("destroy"'), "leaks"),
    wrong("08.freed", changed("freed", "construct, copy,", "construct, clause.operands[0],"), "other-program"),
    wrong("08.freed", changed("freed", f"{LAST}, copy", f"{LAST}, clause.operands[0]"), "differs"),
    wrong("08.freed", changed("freed", LAST, "before(block.last.previous or block.last)"), "other-program"),
    wrong("08.freed", changed("freed", LAST, "before(construct)"), "breaks"),
    wrong("08.freed", changed("freed", LAST, f'{LAST} if construct.name == "acc.serial" else point'), "other-program"),
    wrong("08.freed", changed("freed", DESTROY, f'construct.name != "acc.loop" and {DESTROY}'), "other-program", fault="leaks"),
    wrong("08.freed", changed("freed", DESTROY, f'for _ in "12": {DESTROY}'), "differs"),
    wrong("08.freed", changed("freed", BLOCKS, "[construct.body]", "not block.successors", "True"), "other-program", fault="differs"),
    wrong("08.freed", changed("freed", BLOCKS, f"{BLOCKS}[-1:]"), "other-program", fault="leaks"),
    wrong("08.freed", changed("freed", '"private"):', '"private")[:1]:'), "other-program"),

    right("08.total", short_cut("len(clause.result.uses) == 1")),
    wrong("08.total", changed("total", REDUCE, MAKE_COPY), "differs", verdict="output"),
    wrong("08.total", short_cut("is_read(clause.result)"), "other-program"),
    wrong("08.total", short_cut('construct.name == "acc.loop"'), "other-program"),
    wrong("08.total", short_cut('construct.name != "acc.serial" and not is_read(clause.result)'), "other-program"),
    wrong("08.total", short_cut('clause.result.type != "!fir.ref<i32>"'), "other-program"),
    wrong("08.total", short_cut('any(user.name == "fir.call" for user in clause.result.uses)'), "other-program"),
    wrong("08.total", changed("total", "construct, copy,", "construct, clause.operands[0],"), "differs"),
    wrong("08.total", changed("total", '"reduction"):', '"reduction")[:1]:'), "other-program"),

    wrong("08.hoist", moved(read("hoist.mlir"), "%a2 =", "fir.do_loop"), "other-places", line=7),
    wrong("08.hoist", moved(read("hoist.solution.mlir"), "%n =", "fir.do_loop"), "changed-sides", op="fir.load"),

    right("08.address", ONLY_NUMBERS),
    wrong("08.address", guarded(ADDRESSES_STAY, "acc.serial"), "other-program"),
    wrong("08.address", guarded(ADDRESSES_STAY, "acc.serial", "acc.parallel"), "other-program"),
    wrong("08.address", guarded(NothingLeaves, *CONSTRUCTS), "forbids-too-much", op="arith.muli"),
    wrong("08.address", guarded(ADDRESSES_STAY, "fir.do_loop"), "forbids-too-much"),
    wrong("08.address", compiler.with_rules(RULES.without("speculate-addresses")), "rule-off", rule="speculate-addresses"),
    wrong("08.address", compiler.with_rules(RULES.without("convert-remat")), "rule-off", rule="convert-remat"),
    wrong("08.address", compiler.with_rules(RULES.detach("fir.array_coor", "ConditionallySpeculatable")), "forbids-too-much"),
    wrong("08.address", compiler.with_rules(RULES.attach("fir.array_coor", "OutlineRematerialization")), "other-program"),
    wrong("08.address", changed("address", VALUES, "candidate.operands"), "other-program"),
    wrong("08.address", changed("address", VALUES, "candidate.results"), "other-program"),
    wrong("08.address", changed("address", "not any(", "not all("), "differs"),
    wrong("08.address", changed("address", "not any(", "any("), "differs"),
    wrong("08.address", changed("address", "return True", "return False"), "forbids-too-much"),
    wrong("08.address", changed("address", "can_move_out_of(self, op,", "can_move_from_descendant(self, op, inner,"), "differs"),
    wrong("08.address", refusing(lambda op: op.name == "fir.array_coor"), "other-program"),
    wrong("08.address", refusing(lambda op: op.name in ("fir.array_coor", "fir.coordinate_of", "fir.embox")), "other-program"),
    wrong("08.address", refusing(lambda op: op.name.startswith("fir.")), "forbids-too-much"),
    wrong("08.address", refusing(lambda op: op.name != "arith.muli"), "forbids-too-much"),
    wrong("08.address", changed("address", "is None:", "is None or candidate.parent is not op:"), "other-program", fault="differs"),
    wrong("08.address", refusing(lambda op: op.typo), "raised", exception="AttributeError"),

    wrong("08.rank", compiler.with_rules(RULES.attach("fir.slice", "OutlineRematerialization")), "breaks"),
    wrong("08.rank", compiler.with_rules(RULES.detach("acc.serial", "OffloadRegion")), "not-outlined"),
    wrong("08.rank", changed("rank", '"fir.undefined"', '"fir.rebox"'), "breaks"),
    wrong("08.rank", changed("rank", "with_rules(rules)", 'with_rules(rules.attach("fir.load", "OutlineRematerialization"))'), "other-program", cause="fir.load"),
    wrong("08.rank", changed("rank", "with_rules(rules)", 'with_rules(rules.attach("fir.call", "OutlineRematerialization"))'), "other-program", cause="fir.call"),
    wrong("08.rank", compiler.with_rules(RULES.attach("fir.undefined", "OutlineRematerialization")), "other-program", fault="pass-fails"),
    wrong("08.rank", replace(compiler, passes=compiler.passes[1:]), "other-passes"),
    wrong("08.rank", changed("rank", "rules = compiler.rules", "import acclab\nrules = acclab.RULES"), "rule-off", rule="speculate-addresses"),
    wrong("08.rank", changed("rank", "with_rules(rules)", 'with_rules(rules.detach("acc.kernels", "OffloadRegion"))'), "other-program"),
]  # fmt: skip
