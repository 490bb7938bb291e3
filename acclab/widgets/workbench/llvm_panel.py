"""The workbench's drawer for LLVM's own passes: which to add, and which build runs them."""

import shlex
from collections.abc import Callable, Sequence
from contextlib import suppress

import ipywidgets
import traitlets

from ...ir import Error
from ...llvm import opt_steps
from ...passes import Pass
from ..controls import bar, button


class LLVMPanel(ipywidgets.VBox):
    build = traitlets.Tuple(("", ""))  # the tool and the plugins, as typed

    def __init__(self, add: Callable[[], None]) -> None:
        options = {"style": {"description_width": "5em"}, "layout": {"width": "36em"}}
        self.name = ipywidgets.Combobox(
            description="pass", placeholder="canonicalize, or canonicalize{top-down=0}", **options
        )
        self.add = button("Add", "Put it at the end of the list of passes", add)
        self.tool = ipywidgets.Text(
            description="tool",
            placeholder="your own fir-opt or mlir-opt; else the installed one",
            continuous_update=False,
            **options,
        )
        self.plugins = ipywidgets.Text(
            description="plugins",
            placeholder="compiled plugins for it to load, as MyPass.so",
            continuous_update=False,
            **options,
        )
        super().__init__([bar([self.name, self.add]), self.tool, self.plugins])
        for field in (self.tool, self.plugins):
            field.observe(self.take_build, "value")

    def take_build(self, change: object = None) -> None:
        self.build = self.tool.value.strip(), self.plugins.value.strip()

    def show(self, build: tuple[str, str]) -> None:
        self.tool.value, self.plugins.value = build

    def suggest(self) -> None:
        """Offer the tool's passes. If there is no such tool, adding a pass will say so."""
        with suppress(Error):
            self.name.options = opt_steps.llvm_pass_names(self.build[0] or None)

    def chosen(self) -> str:
        """The pass that was typed, as a list of passes spells it."""
        return opt_steps.llvm_pass(
            self.name.value.strip().removeprefix(f"{opt_steps.PREFIX}:")
        ).text

    def passes(self, names: Sequence[str]) -> list[Pass]:
        tool, plugins = self.build
        try:
            paths = shlex.split(plugins)
        except ValueError:
            raise Error(f"a quote is never closed in: {plugins}") from None
        return opt_steps.with_build(names, tool or None, paths)


def build_of(passes: Sequence[Pass]) -> tuple[str, str]:
    """The tool and the plugins that these passes name, as they would be typed."""
    steps = filter(None, map(opt_steps.step_of, passes))
    plugins = dict.fromkeys(plugin for step in steps for plugin in step.plugins)
    return opt_steps.tool_of(passes) or "", shlex.join(plugins)
