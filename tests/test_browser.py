"""What acclab does only in a browser, as far as CPython can try it. tests/site has the real thing."""

import re
from base64 import b64decode

import pytest

import acclab
from acclab import browser
from acclab.cli import main
from acclab.course import cpp, mistakes
from acclab.jupyter.site_kernel import run_line
from acclab.sim.ops.gangs import length
from acclab.testing.user_command import UserCommand
from acclab.widgets.workbench.download import download_link


@pytest.mark.parametrize(
    "line",
    ["ls", "", "acclab lab", "acclab opt fill | head", "acclab opt fill >out", "acclab run 2>&1"],
)
def test_a_line_that_needs_a_shell_is_refused(line, capsys):
    assert run_line(line, main) == 1
    printed = capsys.readouterr()
    assert "a browser has no shell" in printed.err and not printed.out


def test_a_command_prints_as_at_a_shell_and_gives_its_status(capsys):
    assert main(["opt", "fill", "--cse"]) == 0
    expected = capsys.readouterr().out
    assert run_line("acclab opt 'fill' --cse", main) == 0
    assert capsys.readouterr().out == expected
    assert run_line("acclab opt --help", main) == 0
    assert "usage: acclab opt" in capsys.readouterr().out
    assert run_line("acclab opt 'fill", main) == 1
    assert run_line("acclab opt no_such_file", main) == 1


def test_a_link_holds_the_file_and_its_name_stays_text(tmp_path):
    (path := tmp_path / '"<b>.html').write_bytes(content := "<p>→</p>".encode())
    link = download_link(path)
    assert b64decode(re.search('base64,([^"]*)', link)[1]) == content
    assert 'download="&quot;&lt;b&gt;.html"' in link and "<b>" not in link


@pytest.mark.parametrize(
    "work",
    [
        lambda: acclab.load(acclab.examples()["fill"].with_suffix(".f90")),
        lambda: acclab.apply(acclab.load("fill"), "llvm:canonicalize"),
        lambda: acclab.ask_llvm(acclab.apply(acclab.load("fill"), "cse")),
        lambda: acclab.apply(acclab.load("fill"), cpp.stored(cpp.CONDITION).step),
        lambda: mistakes.edit("cooling"),
        lambda: UserCommand("true"),
    ],
)
def test_what_needs_a_program_names_the_browser_and_no_package(work, monkeypatch):
    monkeypatch.setattr(browser, "IN_BROWSER", True)
    with pytest.raises(acclab.Error, match="a browser") as caught:
        work()
    assert "apt-get" not in str(caught.value)


@pytest.mark.parametrize("counter", [range(0), range(5, 1), range(1, 11, 3), range(9, -2, -4)])
def test_a_loops_length_is_pythons(counter):
    assert length(counter) == len(counter)


def test_a_loop_may_be_longer_than_len_can_say():
    assert length(range(-(2**63), 2**63)) == 2**64


def test_running_out_of_memory_is_a_finding():
    def watch(_):
        raise MemoryError

    forever = acclab.parse("func.func @forever() {\n  cf.br ^again\n^again:\n  cf.br ^again\n}")
    fault = acclab.simulate(forever, watch=watch).fault
    assert (fault.kind, "more memory" in fault.message) == ("limit", True)


def test_writing_a_lesson_is_refused(capsys):
    assert run_line("acclab lesson store .", main) == 1
    assert "which a browser cannot" in capsys.readouterr().err
