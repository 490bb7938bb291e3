"""`acclab lesson`: write a lesson about some passes, or store the outputs of lessons."""

import gc
from collections.abc import Sequence
from pathlib import Path

from ..driver import loading
from ..driver.flags import FlagParser, plugin_paths, read_pass_flags
from ..ir import Error, unknown_name
from ..jupyter.new_lesson import write_lesson
from ..jupyter.storing import store
from .shared import add_compiler_flags, compiler_of

USAGE = """\
usage: acclab lesson new FOLDER/NAME.ipynb PROGRAM --PASS... [--without RULE]
       acclab lesson store PATH...

`acclab lesson new --help` and `acclab lesson store --help` tell more."""
NEW = """Write a lesson that runs: the program, a prediction, the graph, and with --without what
goes wrong without that rule. Its exercises and its IR go to FOLDER/NAME/. No file is replaced."""
STORE = "Run lessons, and store their outputs and the results of their LLVM steps."


def main(arguments: Sequence[str]) -> int:
    gc.enable()
    verbs = {"new": new, "store": store_all}
    if not arguments or arguments[0] in ("-h", "--help"):
        print(USAGE)
    elif arguments[0] in verbs:
        verbs[arguments[0]](arguments[1:])
    else:
        raise unknown_name("command", arguments[0], verbs)
    return 0


def new(arguments: Sequence[str]) -> None:
    parser = FlagParser("acclab lesson new", NEW)
    parser.add_argument("notebook", type=Path, help="the new notebook")
    parser.add_argument("program", help="IR, Fortran or an example's name")
    add_compiler_flags(parser)
    options = read_pass_flags(parser, arguments)
    program = loading.read_program([loading.find(options.program)], compiler_of(options))
    taught = []
    for flag, names in options.switches:
        if flag == "without":
            taught += names.split(",")
    plugins = [Path(path).expanduser() for path in plugin_paths(arguments)]
    folder = write_lesson(options.notebook, program, options.pipeline, taught, plugins)
    print(f"Wrote {options.notebook}, and its exercises and IR in {folder}.")
    print(f"Add your prose, then run: acclab lesson store {options.notebook}")


def store_all(arguments: Sequence[str]) -> None:
    parser = FlagParser("acclab lesson store", STORE)
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a notebook or a folder"
    )
    notebooks = []
    for path in parser.read(arguments).paths:
        if path.is_file():
            notebooks.append(path)
        elif found := sorted(path.glob("*.ipynb")):
            notebooks += found
        else:
            raise Error(f"{path} is neither a notebook nor a folder of notebooks")
    for path in notebooks:
        store(path)
        print(path, flush=True)
