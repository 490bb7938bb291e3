"""A progress bar for long work, at a terminal or in a notebook."""

import sys
import time
from collections.abc import Callable
from typing import Any

DELAY = 1.5  # seconds of work before a bar appears
SHAPE = "{l_bar}{bar}| {remaining} left"
WIDGET = "application/vnd.jupyter.widget-view+json"


class Progress:
    def __init__(self, label: str, total: Callable[[], int]) -> None:
        self.label, self.total, self.start = label, total, time.monotonic()
        self.in_kernel = type(sys.stderr).__module__.startswith(("ipykernel", "pyodide_kernel"))
        self.watched = self.in_kernel or sys.stderr.isatty()
        self.bar: Any = None
        self.output: Any = None  # the notebook's, that holds the bar

    def __enter__(self) -> "Progress":
        return self

    def reach(self, done: int) -> None:
        if self.bar is None and self.watched and time.monotonic() - self.start > DELAY:
            self.appear(done)
        if self.bar is not None:
            self.bar.update(min(done, self.bar.total) - self.bar.n)

    def appear(self, done: int) -> None:
        """Whether a bar appears depends on the machine, so it has no text for nbval to compare."""
        look: dict[str, Any] = {"desc": self.label, "leave": False, "bar_format": SHAPE}
        if self.in_kernel:
            from IPython.display import display
            from tqdm import notebook

            self.bar = notebook.tqdm(total=self.total(), initial=done, display=False, **look)
            self.output = display(self.bar.container, display_id=True, include=[WIDGET])
        else:
            from tqdm import tqdm  # slow to import, and seldom needed

            self.bar = tqdm(total=self.total(), initial=done, **look)

    def __exit__(self, *_: object) -> None:
        if self.output is not None:
            self.output.update({}, raw=True)  # or a saved notebook would hold a dead widget
        if self.bar is not None:
            self.bar.close()
