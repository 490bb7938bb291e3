"""Build lesson 11's plugin, and store what it gives for machines that cannot build it."""

import json
import sys

from acclab.course import cpp
from acclab.driver.saving import write_atomically
from acclab.llvm.plugin_build import lacking

if __name__ == "__main__":
    if lacking():
        sys.exit(cpp.cannot_compile())
    write_atomically(cpp.STORED, f"{json.dumps(cpp.fresh_results(), indent=1)}\n".encode())
