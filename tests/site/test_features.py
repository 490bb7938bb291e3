"""What a learner does in the browser site, where Python has no threads and starts no program."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import acclab
from acclab.course import exercises

from ..browser.cells import IR, TIMEOUT, output, shows
from ..browser.editor import begin_text, retype, try_editing_keys
from .conftest import browse, serve

LOG = Path(__file__).parents[1] / "llvm/logs/two_passes.txt"
NO_FLANG = "reading Fortran needs flang, which cannot run in a browser"
FOREVER = "func.func @forever() {\n  cf.br ^again\n^again:\n  cf.br ^again\n}"
ONE_OF_EACH_KIND = {type(each): name for name, each in reversed(exercises().items())}


@pytest.fixture(scope="module")
def playground(chromium, site_folder):
    """One kernel for several tests, since each start of Python takes seconds."""
    with serve(site_folder) as host, browse(chromium, host) as site:
        site.open("playground.ipynb")
        yield site
    assert site.outside == []


def run(site, holding, edit=None):
    """Run the first code cell that holds this text, after `edit` has changed it. Returns its output."""
    index, source = next(
        (index, cell["source"])
        for index, cell in enumerate(site.cells())
        if cell["cell_type"] == "code" and holding in cell["source"]
    )
    write = "([n, text]) => jupyterapp.shell.currentWidget.model.cells.get(n).sharedModel.setSource(text)"
    site.page.evaluate(write, [index, edit(source) if edit else source])
    area = output(site, index)
    site.command("notebook:run-cell")
    return area


def solution(name):
    return acclab.exercise(name).exercise.solution()


def test_a_learner_edits_ir_writes_a_pass_and_tests_it(site):
    site.open("07_write_a_pass.ipynb")
    run(site, "import acclab")

    run(site, "07.by_hand")
    shows(run(site, "by_hand.check"), "Not attempted")
    edited = f'by_hand.check("""{solution("07.by_hand")}""")'
    shows(run(site, "by_hand.check", lambda _: edited), "✓ Right")

    run(site, "07.first")
    written = f"{solution('07.first')}\nfirst.check(my_first_attempt)"
    shows(run(site, "first.check", lambda _: written), "✓ Right")
    run(site, "found = trial")
    assert site.python("print(found.run is not None)").strip() == "True"  # a counterexample

    run(site, "def forward_stores", lambda _: solution("07.sound"))
    shows(run(site, "lit(test"), "PASS")
    run(site, "07.test")
    shows(run(site, "guard.check"), re.compile("Not yet|Not attempted"))
    tested = f'guard.check("""{solution("07.test")}""")'
    shows(run(site, "guard.check", lambda _: tested), "✓ Right")


def test_a_learner_ticks_and_reviews_with_a_reduced_counterexample(site):
    site.open("12_review_a_patch.ipynb")
    run(site, "import acclab")

    card = run(site, "12.constants", lambda _: 'acclab.exercise("12.guarded")')
    card.get_by_label("%sum =").check()
    card.get_by_role("button", name="Check").click()
    shows(card, "✗ Not yet")
    card.get_by_label("%quarter =").check()
    card.get_by_role("button", name="Check").click()
    shows(card, "✓ Right")

    def count_down(source):
        for name, number in (("first", 1), ("last", 4), ("step", -1)):
            source = re.sub(rf"(%{name} = arith.constant) \d", rf"\1 {number}", source)
        return source

    run(site, 'Patch("bounds")')
    run(site, "func.func @shift", count_down)
    run(site, "def reduced")
    review = 'small = reduced(program)\nthird.check(("miscompiles", small))'
    shows(run(site, "third.check", lambda _: review), "✓ Right")
    before, after = site.python("print(len(program.walk()), len(small.walk()))").split()
    assert int(after) < int(before)


# The playground comes last: its browser stays open until this file ends.


@pytest.fixture
def bench(playground):
    playground.python("from pathlib import Path; Path('acclab-workbench/setup.json').unlink(True)")
    bench = run(playground, "acclab.workbench()").locator(".acclab-workbench")
    shows(bench.locator(".acclab-pane").last, "twice")
    return bench


def paste(bench, text):
    editor = begin_text(bench)
    retype(editor, text)
    editor.press("Shift+Enter")


def test_a_rule_changes_the_graph_of_pasted_ir_and_the_page_downloads(playground, bench):
    after = bench.locator(".acclab-pane").last
    paste(bench, IR)
    shows(after, "@pasted")
    expect(after.locator("svg .live-in")).to_have_count(1)
    bench.get_by_text("Rules and interfaces").click()
    bench.get_by_label("constant-remat").uncheck()
    expect(after.locator("svg .live-in")).to_have_count(2, timeout=TIMEOUT)

    bench.get_by_role("button", name="Save page").click()
    with playground.page.expect_download() as download:
        bench.get_by_role("link", name="Download text.html").click()
    page = playground.page.context.new_page()
    page.set_content(download.value.path().read_text())
    shows(page.locator(".acclab-pane").last, "host values")
    page.close()


def test_the_editor_takes_its_keys_and_the_workbench_comes_back(playground, bench):
    editor = try_editing_keys(bench)
    text = retype(editor, IR)
    bench.get_by_title("Remove cse").click()
    shows(bench.locator(".acclab-pane").last, "@pasted")
    shows(bench, "in all")
    bench = run(playground, "acclab.workbench()").locator(".acclab-workbench")
    shows(bench, "as you left them")
    expect(bench.get_by_label("program text")).to_have_value(text)
    expect(bench.get_by_title(re.compile("^Remove"))).to_have_count(2)


def test_an_uploaded_log_is_read(playground, bench):
    with playground.page.expect_file_chooser() as chooser:
        bench.get_by_role("button", name="Upload").click()
    chooser.value.set_files(LOG)
    shows(bench, "A log brings its own passes")
    shows(bench.locator(".acclab-pane").first, "arith.muli")


def test_a_program_is_simulated_and_a_runaway_ends(playground, bench):
    bench.get_by_role("button", name="Simulate").click()
    shows(bench, acclab.simulate(acclab.load("pointer_cast")).output.split("\n")[0].strip())
    playground.python(
        "from acclab.widgets.workbench import simulator; simulator.BROWSER_SECONDS = 2"
    )
    paste(bench, FOREVER)
    shows(bench.locator(".acclab-pane").last, "@forever")
    bench.get_by_role("button", name="Simulate").click()
    shows(bench, "the program has not ended after 2 seconds")


def test_none_reaches_the_page_and_comes_back(playground, bench):
    op = bench.locator(".acclab-pane").first.locator("[data-op]", has_text="fir.convert").first
    op.click()
    shows(bench.locator(".acclab-card"), "fir.convert")
    op.click()
    expect(bench.locator(".acclab-card")).to_have_count(0, timeout=TIMEOUT)
    assert playground.python("print(bench.explorer.panes.selected)").strip() == "None"

    paste(bench, "func.func @twice(%n: i32) -> i32 {\n  return %m : i32\n}")
    shows(bench.locator(".acclab-gutter"), "× 2")
    paste(bench, "func.func @twice(%n: i32) -> i32 {\n  return %n : i32\n}")
    expect(bench.get_by_placeholder("numbers and lists")).to_be_visible(timeout=TIMEOUT)
    expect(bench.locator(".acclab-gutter")).not_to_contain_text("×")


def test_what_needs_llvm_says_so(playground, bench):
    problem = bench.locator(".acclab-problem")
    bench.get_by_role("button", name="Ask LLVM").click()
    shows(problem, "needs fir-opt or mlir-opt, which cannot run in a browser")
    paste(bench, "program hello\n  print *, 1\nend program\n")
    shows(problem, NO_FLANG)
    shows(run(playground, "%%mlir", lambda _: "%%fortran\nend"), NO_FLANG)
    built = playground.python("from acclab.course import cpp; print(cpp.build())")
    assert "replays what fir-opt 22 gave" in built and "cannot run in a browser" in built


@pytest.mark.parametrize("name", ONE_OF_EACH_KIND.values())
def test_an_exercise_of_each_kind_is_solved(playground, name):
    playground.python(f"import acclab; task = acclab.exercise({name!r}).exercise")
    assert playground.python("print(task.solution())") == f"{solution(name)}\n"
    assert playground.python("print(task.check())").startswith("○ Not attempted")
    assert playground.python("print(task.check(task.model_answer()))").startswith("✓ Right")


def test_the_command_runs_in_a_cell(playground):
    playground.python("import acclab")
    playground.python("!acclab write-test set_first --acc-implicit-data -o test.mlir")
    assert "1 passed, 0 failed" in playground.python("!acclab lit test.mlir")
    program = acclab.examples()["saxpy_implicit_data"]
    printed = playground.python("%%bash\nacclab run \\\n  saxpy_implicit_data")
    assert printed.split() == program.with_suffix(".out").read_text().split()
