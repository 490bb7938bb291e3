"""`acclab lab`: open the course in JupyterLab."""

import gc
from collections.abc import Sequence

from ..jupyter.lab import lab


def main(arguments: Sequence[str]) -> int:
    gc.enable()  # a server lives long
    return lab(list(arguments))
