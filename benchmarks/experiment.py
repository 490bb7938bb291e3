"""An experiment on all examples with one rule, against its passes and simulations in a plain loop."""

import gc
import time
from collections.abc import Callable
from contextlib import suppress

import acclab
from acclab.sim import CannotSimulate, simulate

PASSES = ["cse", "offload-livein-value-canonicalization", "acc-implicit-data"]
RULE = "convert-remat"
ROUNDS = 3


def plain_loop(names: list[str], simulates_input: bool) -> None:
    for name in names:
        program = acclab.load(name)
        if simulates_input:
            with suppress(CannotSimulate):
                simulate(program)
        for rules in (acclab.RULES, acclab.RULES.without(RULE)):
            result = acclab.apply(program, PASSES, rules).result
            with suppress(CannotSimulate):
                simulate(result, rules=rules)


def experiment(names: list[str]) -> None:
    acclab.experiment(names, PASSES, vary=[RULE]).still()


def seconds(work: Callable[[], None]) -> float:
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


if __name__ == "__main__":
    names = list(acclab.examples())
    experiment(["pointer_cast"])  # so that no side pays for imports
    whole = results = ours = 0.0
    for _ in range(ROUNDS):
        whole += seconds(lambda: plain_loop(names, simulates_input=True))
        results += seconds(lambda: plain_loop(names, simulates_input=False))
        ours += seconds(lambda: experiment(names))
    print(f"{len(names)} examples, against a plain loop that simulates")
    print(f"  each input and both results: {ours / whole:.2f}x")
    print(f"  only the two results: {ours / results:.2f}x")
