"""What the blocks and threads of a kernel share, and what to do about a race between them."""

from ...ir import Op
from ..memory import Allocation
from .races import Fork


class Blocks(Fork):
    def __init__(self, launch: Op) -> None:
        super().__init__(launch, "block", "the blocks of this launch do not wait for each other")

    def advice(self, allocation: Allocation, size: int) -> str:
        return (
            "No barrier reaches across blocks. Give each block its own elements, "
            "use an atomic, or split the kernel in two."
        )


class Threads(Fork):
    """Those of one block, between two barriers."""

    def __init__(self, launch: Op) -> None:
        super().__init__(launch, "thread", "the two are in one block, with no barrier between")

    def advice(self, allocation: Allocation, size: int) -> str:
        return (
            "If one thread needs what another wrote, put a `gpu.barrier` between the two.\n"
            "If all add to one element, use an atomic. If it should happen once, let one thread do it."
        )
