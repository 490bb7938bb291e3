"""What the serial comparison adds to `acclab run` on Fortran, in CPU time with flang's included."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from acclab.driver.bundled import DATA

RUN = "from acclab.cli import main; main()"
NO_SERIAL = "from acclab.driver import loading; loading.may_have_openacc = lambda path: False; "
SWEEP = """integer :: step
real :: old(1000), new(1000)
old = [(mod(i, 7), i = 1, 1000)]
!$acc data copy(old) create(new)
do step = 1, 20
  !$acc parallel loop
  do i = 2, 999
    new(i) = (old(i - 1) + old(i) + old(i + 1)) / 3
  end do
  !$acc parallel loop
  do i = 2, 999
    old(i) = new(i)
  end do
end do
!$acc end data
print *, sum(old)
end
"""


def seconds(code: str, source: Path) -> float:
    before = os.times()
    command = [sys.executable, "-c", code, "run", str(source)]
    subprocess.run(command, check=True, capture_output=True)
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system


def ratio(sources: list[Path]) -> float:
    with_serial = 0.0
    without = 0.0
    for source in sources:
        with_serial += seconds(RUN, source)
        without += seconds(NO_SERIAL + RUN, source)
    return with_serial / without


if __name__ == "__main__":
    examples = sorted((DATA / "programs").glob("*.f90"))[::4]
    print(f"{len(examples)} example programs: {ratio(examples):.2f}x", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        sweep = Path(folder, "sweep.f90")
        sweep.write_text(SWEEP)
        print(f"a smoothing sweep: {ratio([sweep]):.2f}x")
