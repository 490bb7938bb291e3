"""What acclab adds to IPython: `%%mlir`, `%%fortran`, and programs that show as coloured IR."""

import shlex
from typing import Any

from IPython.core.magic import Magics, cell_magic, magics_class, no_var_expand

from ..driver import loading
from ..driver.documents import read_fortran
from ..driver.flags import FlagParser, chosen_flang, read_pass_flags
from ..ir import Error, Module
from ..widgets.highlight import abridged, coloured
from .notebook import ShownRun, apply


@magics_class
class CellMagics(Magics):
    @no_var_expand
    @cell_magic
    def mlir(self, line: str, cell: str) -> Module | ShownRun:
        """%%mlir [NAME] [--PASS ...]: read the cell as IR, keep it as NAME, and run passes on it.

        The flags for passes and rules are those of `acclab opt`.
        """
        return self.read(line, cell, is_fortran=False)

    @no_var_expand
    @cell_magic
    def fortran(self, line: str, cell: str) -> Module | ShownRun:
        """%%fortran [NAME] [--PASS ...]: as %%mlir, on the FIR that flang makes of the cell.

        The cell is preprocessed. `--flang PATH` names the compiler.
        """
        return self.read(line, cell, is_fortran=True)

    def read(self, line: str, cell: str, is_fortran: bool) -> Module | ShownRun:
        parser = FlagParser("%%mlir", add_help=False)
        parser.add_argument("name", nargs="?", default="-")
        if is_fortran:
            parser.add_argument("--flang")
        try:
            words = shlex.split(line)
        except ValueError:
            raise Error(f"a quote is never closed in: {line}") from None
        options = read_pass_flags(parser, words)
        name = options.name
        passes, rules = options.pipeline
        if name != "-" and not name.isidentifier():
            raise Error(f"'{name}' cannot name a variable; write, say, `%%mlir program --cse`")
        text = "\n" + cell  # the magic is the cell's first line
        if is_fortran:
            program = read_fortran(text, "<cell>", flang=chosen_flang(options), with_serial=True)
        else:
            program = loading.parse(text, "<cell>")
        if name != "-" and self.shell:
            program.title = name
            self.shell.user_ns[name] = program
        return apply(program, passes, rules) if passes else program


def register(shell: Any) -> None:
    shell.register_magics(CellMagics)
    formats = shell.display_formatter.formatters
    formats["text/plain"].for_type(Module, lambda program, out, _: out.text(abridged(program)))
    formats["text/html"].for_type(Module, lambda program: coloured(abridged(program)))
