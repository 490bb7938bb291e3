"""How fast the simulator is beside the same loops in plain Python, and how that grows.

    python benchmarks/simulator.py

Each figure is a ratio of CPU times from this one run, with every check on. It needs flang.
"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import acclab
from acclab.sim.entry import simulate  # one run, with no serial program beside it

SOURCE = """
program smooth
  real(8) :: old(0:{cells} + 1), new({cells})
  integer :: i, sweep
  old = 1
  !$acc data copy(old) create(new)
  do sweep = 1, {sweeps}
    !$acc parallel loop
    do i = 1, {cells}
      new(i) = (old(i - 1) + old(i) + old(i + 1)) / 3
    end do
    !$acc parallel loop
    do i = 1, {cells}
      old(i) = new(i)
    end do
  end do
  !$acc end data
end program
"""


def seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(3))


def plain(cells: int, sweeps: int) -> None:
    old, new = [1.0] * (cells + 2), [0.0] * (cells + 2)
    for _ in range(sweeps):
        for i in range(1, cells + 1):
            new[i] = (old[i - 1] + old[i] + old[i + 1]) / 3
        for i in range(1, cells + 1):
            old[i] = new[i]


def simulated(cells: int, sweeps: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "smooth.f90")
        path.write_text(SOURCE.format(cells=cells, sweeps=sweeps))
        program = acclab.load(path)

    def run() -> None:
        assert not simulate(program).findings

    return seconds(run)


if __name__ == "__main__":
    base = simulated(4000, 5)
    print(f"against plain Python: {base / seconds(lambda: plain(4000, 5)):.0f}x the time")
    print(f"four times the sweeps: {simulated(4000, 20) / base:.1f}x the time")
    print(f"four times the cells: {simulated(16000, 5) / base:.1f}x the time")
