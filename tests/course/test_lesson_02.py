"""What lesson 2 says in prose, and the inputs on which the versions of its fix differ."""

import re
import subprocess
from contextlib import suppress
from itertools import product

import nbformat
import pytest
from playwright.sync_api import expect

import acclab
from acclab.cli import main
from acclab.course.converts.exercises import read
from acclab.driver.bundled import DATA, NOTEBOOKS
from acclab.passes.openacc.constructs import clause_of

LIVE_IN = "offload-livein-value-canonicalization"
IMPLICIT_DATA = "acc-implicit-data"
VERSIONS = ["live-in-revision-1", "live-in-revision-2", "live-in-revision-3", LIVE_IN]
NARROW = acclab.RULES.including("narrow-convert-remat")
ALIKE = read("versions.mlir")
DIFFERENT = read("versions.solution.mlir")
CELLS = nbformat.read(NOTEBOOKS / "02_convert_rematerialization.ipynb", as_version=4).cells


def live_ins(module):
    [region] = [op for op in module.walk() if op.name == "acc.serial"]
    return region.live_ins()


def raw(module):
    return {value.name for value in live_ins(module) if not clause_of(value)}


def clauses(module):
    return {op.attrs["name"].string: op.name for op in map(clause_of, live_ins(module)) if op}


def run(passes, rules=acclab.RULES, name="pointer_cast"):
    return acclab.apply(acclab.load(name), passes, rules)


def test_implicit_data_goes_by_type():
    done = run(IMPLICIT_DATA, name="set_first")
    assert clauses(done.result) == {"a": "acc.copyin", "x": "acc.firstprivate"}
    assert [op.name for op in done.result.walk()].count("acc.copyout") == 1
    assert raw(done.result) == {"%c1", "%1"}
    assert "neither MappableType nor PointerLikeType" in done.why("%c1")


def test_without_cse_the_device_converts_the_address_of_its_copy():
    done = run(IMPLICIT_DATA)
    assert clauses(done.input) == {"gpu": "acc.create"}
    for module, source in ((done.input, "fir.declare"), (done.result, "acc.firstprivate")):
        converts = [op for op in module.functions()[0].walk() if op.name == "fir.convert"]
        assert [(op.result.name, op.result.type) for op in converts] == [
            ("%4", "i64"),
            ("%9", "i64"),
        ]
        assert [op.operands[0].op.name for op in converts] == ["fir.declare", source]
    assert raw(done.result) == set()


def test_cse_erases_only_the_inner_convert():
    done = run("cse")
    before, after = (
        {op.id: str(op) for op in m.functions()[0].walk()} for m in (done.input, done.result)
    )
    assert [before[id] for id in before.keys() - after.keys()] == ["%9 = fir.convert"]


@pytest.mark.parametrize(
    ("passes", "rules"),
    [
        (["cse", IMPLICIT_DATA], acclab.RULES),
        ([LIVE_IN, "cse", IMPLICIT_DATA], acclab.RULES),
        (["cse", IMPLICIT_DATA, LIVE_IN], acclab.RULES),
        (["cse", LIVE_IN, IMPLICIT_DATA], acclab.RULES.without("convert-remat")),
        (["cse", LIVE_IN, IMPLICIT_DATA], acclab.LLVM_22),
    ],
)
def test_a_host_address_reaches_the_device_and_nothing_complains(passes, rules):
    done = run(passes, rules)
    assert "x" not in clauses(done.result)
    assert raw(done.result) == ({"%3"} if passes[-1] == LIVE_IN else {"%4"})
    assert not [remark for remark in done.remarks if remark.kind == "Failure"]


@pytest.mark.parametrize(
    ("version", "rules"),
    [
        *((version, acclab.RULES) for version in VERSIONS),
        (LIVE_IN, NARROW),
        (LIVE_IN, NARROW.without("convert-remat")),
    ],
)
def test_every_version_fixes_the_program(version, rules):
    done = run(["cse", version, IMPLICIT_DATA], rules)
    assert [raw(stage.module) for stage in done.stages] == [{"%3"}, {"%4"}, {"%3"}, set()]
    assert "cloned into" in done.why("%4", function="_QMdemoPtwice")
    assert clauses(done.result)["x"] == "acc.firstprivate"


@pytest.mark.parametrize(
    ("passes", "rules"),
    [
        (["cse", IMPLICIT_DATA], acclab.RULES),
        (["cse", LIVE_IN, IMPLICIT_DATA], acclab.RULES.without("convert-remat")),
        ([LIVE_IN, "cse", IMPLICIT_DATA], acclab.RULES),
    ],
)
def test_the_device_reads_the_hosts_x(passes, rules):
    done = acclab.simulate(run(passes, rules).result)
    assert [(each.kind, each.variable) for each in done.findings] == [("host-address", "x")]
    assert (done.output, [event.kind for event in done.events]) == ("", ["kernel"])


def test_the_fixed_program_copies_x_and_prints_42_twice():
    done = acclab.simulate(run(["cse", LIVE_IN, IMPLICIT_DATA]).result)
    assert (done.output.split(), done.findings) == (["42", "42"], [])
    first = done.events[0]
    assert (first.kind, first.text, first.bytes) == ("to device", "x", 4)


def test_a_draft_can_be_named_but_is_not_offered(capsys):
    assert not main(["opt", "pointer_cast", "--cse", "--live-in-revision-3"])
    assert raw(acclab.parse(capsys.readouterr().out))
    with suppress(SystemExit):
        main(["opt", "--help"])
    assert main(["opt", "pointer_cast", "--live-in-revision-4"])
    with pytest.raises(acclab.Error) as unknown:
        run("live-in-revision-4")
    printed = capsys.readouterr()
    assert LIVE_IN in printed.out
    assert not re.search("revision-[123]", printed.out + printed.err + str(unknown.value))


def test_revision_3_is_the_odd_one_out():
    def left(text):
        return [raw(acclab.apply(acclab.parse(text), each).result) for each in VERSIONS]

    assert left(ALIKE) == [{"%bytes"}] * 4
    assert left(DIFFERENT) == [{"%third"}, {"%third"}, {"%bytes"}, {"%third"}]


@pytest.mark.parametrize(
    ("version", "type"), [(LIVE_IN, "!fir.ref<i32>"), (VERSIONS[2], "!fir.ref<!fir.array<32xi8>>")]
)
def test_the_version_decides_what_gets_the_clause(version, type):
    done = acclab.apply(acclab.parse(DIFFERENT), [version, IMPLICIT_DATA])
    assert [value.type for value in live_ins(done.result) if clause_of(value)] == [type]


REF = "!fir.ref<f64>"
ROOTS = {
    "argument": "",
    "local": "fir.alloca f64",
    "variable": f"fir.address_of(@variable) : {REF}",
    "constant": f"fir.address_of(@constant) : {REF}",
    "undefined": f"fir.undefined {REF}",
}
STEPS = {
    "convert": f"fir.convert FROM : ({REF}) -> {REF}",
    "declare": f'fir.declare FROM {{uniq_name = "v"}} : ({REF}) -> {REF}',
}
CHAINS = [chain for length in range(4) for chain in product(STEPS, repeat=length)]


def comes_in(root, chain, version, rules=acclab.RULES):
    """Does this version bring in a live-in that is made from `root` by the steps of `chain`?"""
    lines = [f"%s0 = {ROOTS[root]}"] if ROOTS[root] else []
    for index, step in enumerate(chain):
        lines.append(f"%s{index + 1} = {STEPS[step].replace('FROM', f'%s{index}')}")
    last = f"%s{len(chain)}"
    text = [
        "fir.global @variable : f64",
        "fir.global @constant constant : f64",
        f"func.func @chain({'' if ROOTS[root] else f'%s0: {REF}'}) {{",
        *lines,
        f"acc.serial {{\n%read = fir.load {last} : {REF}\nacc.yield\n}}\nreturn\n}}",
    ]
    return last not in raw(acclab.apply(acclab.parse("\n".join(text)), version, rules).result)


@pytest.mark.parametrize("root", ROOTS)
def test_only_revision_3_differs_and_only_on_a_mark_inside_the_walk(root):
    for chain in CHAINS:
        one, two, three, merged = (comes_in(root, chain, each) for each in VERSIONS)
        old = comes_in(root, chain, LIVE_IN, acclab.LLVM_22)
        assert old == (root == "constant"), chain
        assert one == two == merged == (old or chain[-1:] == ("convert",)), chain
        assert three == (old or "convert" in chain), chain


def test_revision_2_differs_once_a_walk_can_end_at_a_marked_op():
    rules = acclab.RULES.attach("fir.undefined", "OutlineRematerialization")
    for chain in CHAINS:
        found = [comes_in("undefined", chain, each, rules) for each in VERSIONS]
        assert found == [True, chain[-1:] != ("declare",), True, True], chain


def test_the_narrow_rule_moves_only_the_address_that_became_an_integer():
    assert raw(run(LIVE_IN, name="three_converts").result) == {"%x", "%n", "%y"}
    assert raw(run(LIVE_IN, NARROW, "three_converts").result) == {"%x", "%wide", "%byte"}
    assert raw(run([LIVE_IN, IMPLICIT_DATA], NARROW, "three_converts").result) == {"%wide"}


def test_the_real_command_shows_the_bug(fir_opt):
    flags = re.findall(r"--[\w-]+", re.search(r"```sh\n(.*?)```", CELLS[-1].source, re.DOTALL)[1])

    def output(flags):
        return subprocess.check_output([fir_opt, *flags, DATA / "pointer_cast.fir"], text=True)

    assert "acc.firstprivate" not in output(flags)
    flags.remove("--cse")
    assert clauses(acclab.parse(output(flags)))["x"] == "acc.firstprivate"


@pytest.mark.parametrize("name", ["pointer_cast", "three_converts"])
def test_llvm_accepts_the_examples(fir_opt, name):
    subprocess.run([fir_opt, acclab.examples()[name]], check=True, capture_output=True)


def test_the_program_prints_42_twice(flang, tmp_path):
    subprocess.run([flang, DATA / "pointer_cast.f90", "-o", "host"], cwd=tmp_path, check=True)
    assert subprocess.check_output([tmp_path / "host"], text=True).split() == ["42", "42"]


def test_a_learner_solves_the_exercise_and_switches_versions(jupyterlab):
    page = jupyterlab.page
    jupyterlab.open("02_convert_rematerialization.ipynb")
    index, cell = next(each for each in enumerate(CELLS) if ALIKE in each[1].source)
    notebook = "jupyterapp.shell.currentWidget.content"
    page.evaluate(
        f"([index, text]) => {notebook}.model.cells.get(index).sharedModel.setSource(text)",
        [index, cell.source.replace(ALIKE, DIFFERENT)],
    )
    jupyterlab.run_all()
    page.evaluate(f"index => {notebook}.scrollToItem(index, 'start')", index)
    output = page.locator(f'.jp-Cell[data-windowed-list-index="{index}"] .jp-OutputArea')
    after = output.locator(".acclab-pane").last
    raw = after.locator(".name")
    expect(raw).to_have_text(["%third"], timeout=120_000)
    expect(output).to_contain_text("✓ Right")
    output.get_by_role("button", name="revision 3").click()
    expect(raw).to_have_text(["%bytes"], timeout=120_000)
