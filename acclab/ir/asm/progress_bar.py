"""A progress bar for long work, at a terminal or in a notebook."""

import sys
import time
from collections.abc import Callable
from typing import Any

DELAY = 1.5  # seconds of work before a bar appears


class Progress:
    def __init__(self, label: str, total: Callable[[], int]) -> None:
        self.label, self.total, self.start = label, total, time.monotonic()
        in_kernel = type(sys.stderr).__module__.startswith(("ipykernel", "pyodide_kernel"))
        self.watched = in_kernel or sys.stderr.isatty()
        self.bar: Any = None

    def __enter__(self) -> "Progress":
        return self

    def reach(self, done: int) -> None:
        if self.bar is None and self.watched and time.monotonic() - self.start > DELAY:
            from tqdm.auto import tqdm  # slow to import, and seldom needed

            shape = "{l_bar}{bar}| {remaining} left"
            self.bar = tqdm(
                desc=self.label, total=self.total(), initial=done, leave=False, bar_format=shape
            )
        if self.bar is not None:
            self.bar.update(min(done, self.bar.total) - self.bar.n)

    def __exit__(self, *_: object) -> None:
        if self.bar is not None:
            self.bar.close()
