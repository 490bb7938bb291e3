"""Clocks and random numbers. Both give the same values in every run."""

from typing import Any

from ...ir import Type
from ..data_layout import Box, fitter
from ..machine import Machine, runtime_function
from ..recorder import Unsupported

# A step takes a microsecond.

runtime_function("CpuTime")(lambda m: m.record.steps / 1e6)
runtime_function("SystemClockCount")(lambda m, kind: m.record.steps)
runtime_function("SystemClockCountRate")(lambda m, kind: 10**6)
runtime_function("SystemClockCountMax")(lambda m, kind: 2 ** (8 * min(kind, 8) - 1) - 1)

# Flang uses the "minimal standard" generator. With the `seed` setting at 0, these are its numbers.

MULTIPLIER = 48271
MODULUS = 2**31 - 1


def after(word: int) -> int:
    return (word % MODULUS or 1) * MULTIPLIER % MODULUS


def peek(m: Machine) -> int:
    return int(m.memo.get("random", after(m.settings.seed + 1)))


def draw(m: Machine) -> int:
    word = peek(m)
    m.memo["random"] = after(word)
    return word


def fraction(m: Machine, type: Type) -> float:
    """It has one bit more than its type holds, and is drawn again if it rounds to 1."""
    if type == "f32":
        value = (draw(m) >> 6) / 2**25
    else:
        value = ((draw(m) << 30 | (draw(m) - 1) % 2**30) >> 7) / 2**54
    value = fitter(type)(value)
    return value if value < 1 else fraction(m, type)


@runtime_function("RandomNumber")
def random_number(m: Machine, box: Box, *_: int) -> None:
    if box.type not in ("f32", "f64"):
        raise Unsupported(f"random numbers of type {box.type}")
    for address in box.addresses():
        m.memory.store(address, box.type, fraction(m, box.type))


@runtime_function("RandomSeedPut")
def put_seed(m: Machine, box: Box, *_: int) -> None:
    word = (m.memory.values(box)[0] + m.settings.seed * MULTIPLIER) % 2**64
    m.memo["random"] = word if word < 2**31 else after(word)


@runtime_function("RandomSeedGet")
def get_seed(m: Machine, box: Box, *_: int) -> None:
    seed = peek(m) - m.settings.seed * MULTIPLIER
    m.memory.store(box.address, box.type, fitter(box.type)(seed))


@runtime_function("RandomSeedDefaultPut RandomInit")
def start_again(m: Machine, *_: Any) -> None:
    m.memo.pop("random", None)


runtime_function("RandomSeedSize")(lambda m, box, *_: m.memory.store(box.address, box.type, 1))
