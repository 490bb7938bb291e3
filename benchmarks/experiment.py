"""An experiment on all examples with one rule, against its passes and simulations in a plain loop."""

import gc
import time
from collections.abc import Callable
from contextlib import suppress

import acclab
from acclab.sim import CannotSimulate, simulate

PASSES = ["cse", "offload-livein-value-canonicalization", "acc-implicit-data"]
RULES = ("convert-remat", "constant-remat")  # one changes few programs, the other most
ROUNDS = 2


def plain_loop(names: list[str], rule: str, simulates_input: bool) -> None:
    for name in names:
        program = acclab.load(name)
        if simulates_input:
            with suppress(CannotSimulate):
                simulate(program)
        for rules in (acclab.RULES, acclab.RULES.without(rule)):
            result = acclab.apply(program, PASSES, rules).result
            with suppress(CannotSimulate):
                simulate(result, rules=rules)


def experiment(names: list[str], rule: str) -> None:
    acclab.experiment(names, PASSES, vary=[rule]).still()


def seconds(work: Callable[[], None]) -> float:
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(names: list[str], rule: str) -> None:
    whole = results = ours = 0.0
    for _ in range(ROUNDS):
        whole += seconds(lambda: plain_loop(names, rule, simulates_input=True))
        results += seconds(lambda: plain_loop(names, rule, simulates_input=False))
        ours += seconds(lambda: experiment(names, rule))
    print(f"{rule} on {len(names)} examples, against a plain loop that simulates")
    print(f"  each input and both results: {ours / whole:.2f}x")
    print(f"  only the two results: {ours / results:.2f}x", flush=True)


if __name__ == "__main__":
    experiment(["pointer_cast"], RULES[0])  # so that no side pays for imports
    for rule in RULES:
        compare(list(acclab.examples()), rule)
