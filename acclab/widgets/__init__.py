"""Pictures of a run. They read its stages and remarks, and hold no compiler logic.

comparison ─▶ listing, graph ─▶ picture ─▶ explorer
what changed  SVG for each side  plain data  controls, and explorer.js

All of them build on `view`, `controls`, `svg`, `markup` and `style`.
"""

from .device_number import DeviceNumber
from .explorer.explorer import Explorer
from .grid import InterfaceGrid
from .thread_map import ThreadMap
from .valid_copies import ValidCopies
from .wait_arguments import WaitArguments

__all__ = ["DeviceNumber", "Explorer", "InterfaceGrid", "ThreadMap", "ValidCopies", "WaitArguments"]
