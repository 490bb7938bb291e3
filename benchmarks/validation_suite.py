"""Runs the Fortran programs of the OpenACC V&V suite, which check themselves by their exit status.

    python benchmarks/validation_suite.py OpenACCV-V/Tests

It names each program that fails or gets a finding, and then the totals by kind. The
suite's sizes are made smaller in a temporary copy. It needs flang.
"""

import argparse
import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import acclab
from acclab.ir import Error
from acclab.sim import CannotSimulate
from acclab.sim.serial import simulate_and_compare

HEADER = "acc_testsuite.Fh"
SIZES = {"LOOPCOUNT": 10, "ARRAYSIZE": 10, "SMALL_LOOPCOUNT": 5}
MAX_STEPS = 1_500_000


def with_small_sizes(header: str) -> str:
    for name, size in SIZES.items():
        header = re.sub(rf"\b{name} = \d+", f"{name} = {size}", header)
    return header


def run(source: Path) -> tuple[str, dict[str, str]]:
    """How the program ends, and the first finding or note of each kind."""
    try:
        done = simulate_and_compare(acclab.load(source), max_steps=MAX_STEPS)
    except CannotSimulate as refusal:
        return f"not run: {refusal.code}", {}
    except Error:
        return "not run: does not compile or load", {}
    found: dict[str, str] = {}
    for finding in (*done.findings, *done.notes):
        kind = f"{finding.severity}: {finding.code or finding.kind}"
        found.setdefault(kind, finding.headline.replace(f"{source.parent}/", ""))
    if done.miscompiled:
        found["miscompiled"] = str(done.serial).splitlines()[0]
        return "fails: miscompiled", found
    if done.fault:
        return f"fails: {done.fault.kind}", found
    if done.status:
        return "fails: its own check", found
    return "passes", found


def main() -> None:
    parser = argparse.ArgumentParser(description="Run the OpenACC V&V suite in the simulator.")
    parser.add_argument("path", type=Path, help="the suite's folder Tests")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth file")
    options = parser.parse_args()
    if not (options.path / HEADER).is_file():
        parser.error(f"{options.path} has no {HEADER}; give the suite's folder Tests")
    if options.every < 1:
        parser.error("--every must be 1 or more")

    endings: Counter[str] = Counter()
    findings: Counter[str] = Counter()
    findings_in_passes: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, HEADER).write_text(with_small_sizes((options.path / HEADER).read_text()))
        for source in sorted(options.path.glob("*.F90"))[:: options.every]:
            ending, found = run(Path(shutil.copy(source, folder)))
            endings[ending] += 1
            findings.update(found.keys())
            if ending == "passes":
                findings_in_passes.update(found.keys())
            if ending != "passes" or found:
                print(f"{source.name}: {ending}", *found.values(), sep="\n    ", flush=True)

    print(f"\nOf {endings.total()} files:")
    for ending, count in endings.most_common():
        print(f"{count:5} {ending}")
    print("Programs with a finding:")
    for kind, count in findings.most_common():
        print(f"{count:5} {kind} ({findings_in_passes[kind]} of them pass)")


if __name__ == "__main__":
    main()
