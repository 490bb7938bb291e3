"""The one list of the modules that give ops their meanings, define runtime calls, or add a check."""

from functools import cache
from importlib import import_module

MODULES = {
    "checks": "members nesting null_addresses races queues validity quirks privates",
    "ops": """atomics compute control data_clauses fir gangs gpu launches low_level numbers openmp
        parallel private_copies""",
    "runtime": """clocks_and_random derived fortran intrinsics io_statements openacc openacc_routines
        process""",
}


@cache
def load() -> None:
    """Each module enters its functions in the machine's tables as it is imported."""
    for package, names in MODULES.items():
        for name in names.split():
            import_module(f"{__package__}.{package}.{name}")
