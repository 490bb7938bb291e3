"""acclab's FileCheck: a table of verdicts, and random checks against LLVM's own."""

import random
import subprocess

import pytest

from acclab.llvm.toolchain import find_tool
from acclab.testing.filecheck import BadCheck, UnsupportedCheck, file_check
from acclab.testing.lit.checking import read_flags

TEXT = "func @f(%a) {\n  %1 = add %a, %a\n  %2 = mul  %1, 17\n\n  return %2\n}\nfunc @g() {\n}\n"
CASES = [
    ("CHECK: add\nCHECK-NEXT: mul %1\nCHECK-EMPTY:\nCHECK-NEXT: return", "", "passed"),
    ("CHECK: mul\nCHECK: add", "", "not-found"),
    ("CHECK: func\nCHECK-NEXT: mul", "", "wrong-line"),
    ("CHECK: add\nCHECK-SAME: %1", "", "wrong-line"),
    ("CHECK: add\nCHECK-NOT: mul\nCHECK: return", "", "excluded"),
    ("CHECK-DAG: mul\nCHECK-DAG: add\nCHECK-NOT: add\nCHECK: return", "", "passed"),
    ("CHECK-DAG: mul\nCHECK-DAG: mul", "", "not-found"),
    ("CHECK-COUNT-3: %a", "", "passed"),
    ("CHECK-COUNT-4: %a", "", "not-found"),
    ("CHECK-LABEL: @f\nCHECK: ()\nCHECK-LABEL: @g", "", "not-found"),
    ("CHECK: %[[X:.*]] = add\nCHECK: mul %[[X]]", "", "passed"),
    ("CHECK: add [[X:%.]], [[X]]", "", "passed"),
    ("CHECK: mul [[X:%.]], [[X]]", "", "not-found"),
    ("CHECK: add\nCHECK-NOT: [[X]]", "", "unset-variable"),
    ("CHECK: %[[#N:]] = add\nCHECK: %[[#N+1]] = mul %[[#N]], [[#N+16]]", "", "passed"),
    ("CHECK: %[[@LINE]] = add", "", "passed"),
    (r"CHECK: %{{\d+}} = add", "", "not-found"),
    ("CHECK: {{[[:digit:]]+}} = add", "", "passed"),
    ("CHECK: [[X:1|17]]{{$}}\nCHECK-NOT: [[X]]", "", "passed"),
    ("CHECK: , {{1|17}}\nCHECK-SAME: 7", "", "not-found"),  # POSIX takes the longest
    ("CHECK: {{.*?}}add", "", "bad-check"),
    ("CHECK-NEXT: func", "", "bad-check"),
    ("CHECK: func\nCHECK_NEXT: add", "", "bad-check"),
    ("CHECK: func\nCHECK-DAG-NOT: add", "", "bad-check"),
    ("CHECK-LABEL: @[[NAME:f]]", "", "bad-check"),
    ("CHECK: [[a.b:.*]]", "", "bad-check"),
    ("COM: CHECK: nothing\nMY-CHECK: nothing\nCHECK: add", "", "passed"),
    ("nothing", "", "no-checks"),
    ("A: add", "--check-prefixes=A,B", "no-checks"),
    ("A: add", "--check-prefixes=A,B --allow-unused-prefixes", "passed"),
    ("CHECK: add", "--implicit-check-not=mul", "excluded"),
    ("CHECK: %2 = mul", "--match-full-lines", "not-found"),
    ("CHECK: mul %1", "--strict-whitespace", "not-found"),
    ("CHECK: [[OP]] %[[#N]]", "-DOP=mul -D#N=1", "passed"),
    (
        "CHECK: [[X:func]]\nCHECK-LABEL: return\nCHECK: [[X]]",
        "--enable-var-scope",
        "unset-variable",
    ),
    ("CHECK{LITERAL}: {{add}}", "", "not-found"),
]


def verdict(test, text, flags):
    try:
        mismatch = file_check(test, text, read_flags(["test", *flags])[1])
    except UnsupportedCheck:
        return "unsupported"
    except BadCheck as error:
        return error.code
    return mismatch.code if mismatch else "passed"


@pytest.mark.parametrize(("test", "flags", "expected"), CASES)
def test_a_verdict(test, flags, expected):
    assert verdict(test, TEXT, flags.split()) == expected


@pytest.mark.parametrize("pattern", ["[[#mul(2,3)]]", "[[#%.8x,N:]]", r"{{(a)\1}}", "{{[[:<:]]a}}"])
def test_what_is_lacking_is_refused(pattern):
    assert verdict(f"CHECK: {pattern}", TEXT, []) == "unsupported"


WORDS = ["a", "b", "ab", "%1", "%12", "7", "[", "x.y", "A"]
PIECES = [
    *WORDS * 3,
    *["{{.*}}", "{{a|ab}}", "{{[0-9]+}}", "{{[^ ]*}}", "{{^}}", "{{$}}", "{{b?(ab)*}}", "{{ }}"],
    *["[[X:[a-z]+]]", "[[X]]", "[[Y:.*]]", "[[Y]]", "[[$Z:%[0-9]]]", "[[$Z]]", "[[X:a|ab]]"],
    *["[[#N:]]", "[[#N]]", "[[#N+5]]", "[[#]]", "[[#%x,H:]]", "[[#H-3]]", "[[@LINE+4]]"],
    *[r"{{\[}}", r"{{\d}}", "{{[[:space:]]+}}", "{{[]a-]}}", "{{a{1,2} }}"],
]
BROKEN = ["{{", "[[", "{{}}", "{{a|}}", "{{*}}", "{{(}}", "[[X Y]]", "{{[b-a]}}", "{{a+?}}", "]]"]
KINDS = ["", "", "", "-NEXT", "-SAME", "-NOT", "-NOT", "-DAG", "-DAG", "-DAG", "-LABEL", "-COUNT-2"]
FLAGS = ["--match-full-lines", "--strict-whitespace", "--ignore-case", "--enable-var-scope"]
FLAGS += ["--implicit-check-not=x.y", "-DX=b", "-D#N=7", "--allow-deprecated-dag-overlap"]


def random_case(rng):
    lines = [" ".join(rng.choices(WORDS, k=rng.randint(0, 4))) for _ in range(rng.randint(2, 9))]
    checks = []
    for _ in range(rng.randint(1, 4)):
        pieces = rng.choices(BROKEN if rng.random() < 0.02 else PIECES, k=rng.choice([1, 1, 2]))
        checks.append(f"// CHECK{rng.choice(KINDS)}: {rng.choice([' ', '']).join(pieces)}")
        if rng.random() < 0.05:
            checks.append("// CHECK-EMPTY:")
    flags = [flag for flag in FLAGS if rng.random() < 0.08]
    return "\n".join(checks) + "\n", "\n".join(lines) + "\n", flags


@pytest.mark.slow
def test_llvms_filecheck_gives_the_same_verdicts(tmp_path, cases=1500):
    tool = find_tool("FileCheck") or pytest.skip("needs LLVM's FileCheck on PATH")
    rng = random.Random(23)
    examples = [(test + "\n", TEXT, flags.split()) for test, flags, _ in CASES]
    passed = 0
    for test, text, flags in examples + [random_case(rng) for _ in range(cases)]:
        (tmp_path / "test").write_text(test)
        command = [tool, tmp_path / "test", "--dump-input=never", *flags]
        done = subprocess.run(command, input=text, text=True, capture_output=True)
        assert (verdict(test, text, flags) == "passed") == (done.returncode == 0), (
            test,
            text,
            flags,
        )
        passed += done.returncode == 0
    assert passed > cases / 10
