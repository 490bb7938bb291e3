"""Compares a Fortran program with its serial version, as NVIDIA's PCAST does, to catch Flang's faults.

A difference alone proves nothing, since directives mean something: gangs repeat code, private copies
hide writes, sums change their order. So a difference is tried again on Flang's IR with all that taken
out (`without_parallelism`). If it is still there, Flang changed the code.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from ..ir import Error, Module, Op, Value
from .checks import quirks
from .findings import Finding
from .judge import CLOCKS, Verdict, calls, judge, simulator_for
from .sequential import without_parallelism
from .simulation import Simulation

MOST_LINES = 100  # of each output in a report
CONDITIONAL = re.compile(r"(?im)^[ \t]*(?:#.*\b_OPENACC\b|[!c*]@acc\b)")
QUIET = {"stdout": None, "stderr": None, "on_finding": None, "implicit": False}


class SerialComparison(NamedTuple):
    """The verdict is "different" only if the compiler is to blame, and "unknown" if not compared."""

    verdict: Verdict
    serial_output: str = ""
    compiled_output: str = ""
    fault: Finding | None = None  # that stopped the compiled program

    def __repr__(self) -> str:
        if self.verdict.same:
            return "the same output as the serial program"
        if not self.verdict.different:
            return f"note: not compared with the serial program, since {self.verdict.message}"
        lines = [f"miscompiled: Flang changed what the program does: {self.verdict.message}"]
        lines += listed("With its directives off, it prints", self.serial_output)
        lines += listed("As compiled, it prints", self.compiled_output)
        if self.fault:
            lines.append(f"  Then it stops: {self.fault.message} (at {self.fault.place})")
        return "\n".join(lines)


def listed(title: str, output: str) -> list[str]:
    lines = output.splitlines()
    if not lines:
        return [f"  {title} nothing."]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = [f"... and {len(lines) - MOST_LINES:,} more lines"]
    return [f"  {title}:", *(f"    {line}" for line in lines)]


def simulate_and_compare(program: Module, **options: Any) -> Simulation:
    """Simulate the main program, and compare it with its serial version if it has one."""
    simulator = simulator_for(**options)
    return with_serial_verdict(program, simulator(program), simulator)


def with_serial_verdict(
    program: Module, done: Simulation, simulator: Callable[..., Simulation]
) -> Simulation:
    """The simulation with its `serial`, and without the findings that are Flang's doing."""
    if program.as_lowered is None or not any(op.name.startswith("acc.") for op in program.walk()):
        return done
    if not all(quirks.may_be_side_effect(finding, done) for finding in done.findings):
        return done
    found = compare_with_serial(program, done, simulator)
    if found.verdict.different:
        return replace(done, serial=found, findings=[], status=1)
    findings = [f for f in done.findings if not quirks.is_from_common_block(f, done)]
    if findings:
        return replace(done, findings=findings)
    return replace(done, serial=found, findings=[])


def compare_with_serial(
    program: Module, done: Simulation, simulator: Callable[..., Simulation]
) -> SerialComparison:
    assert program.as_lowered
    if reason := reason_to_leave_out(program):
        return not_compared(*reason)
    try:
        serial = simulator(program.as_lowered(serial=True), **QUIET)
    except Error:
        return not_compared("no-serial", "it does not compile with its directives off")
    if serial.findings:
        return not_compared("serial-finding", f"that has a {serial.findings[0].headline}")
    verdict = judge_output(serial, done)
    if not verdict.different:
        return SerialComparison(verdict, serial.output, done.output)
    if reason := reason_to_distrust(program):
        return not_compared(*reason)
    if not any(quirks.is_from_common_block(finding, done) for finding in done.findings):
        lowered = program.as_lowered(serial=False)
        lowered.sources = program.sources
        sequential = simulator(without_parallelism(lowered, done.quirks), on_host=True, **QUIET)
        again = judge_output(serial, sequential)
        if again.same:
            cause = "its output depends on gangs, their order, or the copies of its variables"
            return not_compared("parallel", cause)
        if not again.different:
            return SerialComparison(again)
    if verdict.finding:
        verdict = verdict._replace(message="it no longer runs to its end")
    return SerialComparison(verdict, serial.output, done.output, done.fault)


def judge_output(serial: Simulation, compiled: Simulation) -> Verdict:
    """Notes and hazards do not count here: only what the program does."""
    faults = [finding for finding in compiled.findings if finding.is_fault]
    return judge(serial, replace(compiled, notes=[], findings=faults), rounding=True)


def not_compared(code: str, reason: str) -> SerialComparison:
    return SerialComparison(Verdict("unknown", code, reason))


def reason_to_leave_out(program: Module) -> tuple[str, str] | None:
    """The code and the words for a program that can tell how it is run."""
    if calls(program, CLOCKS):
        return "clock", "it reads the clock"
    if calls(program, ("acc_", "_QPacc_", "_QMopenacc")):
        return "runtime", "it calls the OpenACC runtime"
    if any(CONDITIONAL.search(text) for _, text in program.sources.values()):
        return "conditional", "it tests for OpenACC"
    if any(name.startswith("omp.") for name in program.attrs):
        return "openmp", "it also uses OpenMP"
    return None


def reason_to_distrust(program: Module) -> tuple[str, str] | None:
    """As `reason_to_leave_out`, for what seldom shows in the output."""
    for op in program.walk():
        if is_address_as_number(op):
            return "address", "its output may depend on an address"
        if is_call_in_clause(op):
            return "call-in-clause", "a clause calls a function"
    return None


def is_address_as_number(op: Op) -> bool:
    """Flang also makes a number of an address to compare it with null."""
    if op.name != "fir.convert" or not op.operands[0].type.is_address:
        return False
    return op.result.type.is_integer and any(use.name != "arith.cmpi" for use in op.result.uses)


def is_call_in_clause(op: Op) -> bool:
    """The serial program does not evaluate clauses, so it lacks what such a function does."""
    if op.name not in ("fir.call", "fir.dispatch"):
        return False
    if "callee" in op.attrs and op.attrs["callee"].string.startswith("_Fortran"):
        return False
    values = list(op.results)
    seen: set[Op] = set()
    while values:
        value = values.pop()
        for user in value.uses.keys() - seen:
            if user.name.startswith("acc.") and not is_part_of_statement(value, user):
                return True
            seen.add(user)
            values += user.results
    return False


def is_part_of_statement(value: Value, user: Op) -> bool:
    if user.name == "acc.loop":
        return any(value in user.group(name) for name in ("lowerbound", "upperbound", "step"))
    return user.name.startswith(("acc.atomic.", "acc.yield"))
