"""Writes a lesson about one run of some passes: a notebook, and a folder with its IR and exercises."""

import os
import re
import shutil
from collections.abc import Sequence
from json import dumps
from pathlib import Path

from nbformat import NotebookNode, v4, writes

from ..course import LESSONS
from ..driver.flags import COMPILED_PLUGIN, Pipeline
from ..driver.opt_main import require_success
from ..exercises import predict_edits
from ..exercises.lesson_files import EXERCISES_FILE
from ..ir import Error, Module, print_ir
from ..ir.locations import Location
from ..ir.text import quote
from ..llvm.opt_steps import step_of
from ..llvm.toolchain import chosen_tool
from ..passes import Pass, Run
from ..sim import CannotSimulate, compare
from .storing import store

RULE_METHODS = {"without": "without", "with": "including", "attach": "attach", "detach": "detach"}

EXERCISES = '''\
"""The program, the passes and the exercises of {name}.ipynb."""

import acclab
from acclab.exercises import LessonFiles, predict_edits

files = LessonFiles(__file__)
{plugins}program = files.load({file})
passes = [{passes}]
rules = {rules}

EXERCISES = {{
    "predict": predict_edits(program, passes, rules),
}}
'''


def write_lesson(
    notebook: Path,
    program: Module,
    pipeline: Pipeline,
    taught: Sequence[str],
    plugins: Sequence[Path],
) -> Path:
    """`taught` are the rules that the lesson switches off at its end. Returns the lesson's folder."""
    folder = folder_for(notebook)
    if not pipeline.passes:
        raise Error("a lesson needs a pass, such as --cse or --llvm-pass=canonicalize")
    pipeline = Pipeline(pipeline.passes, pipeline.rules.including(*taught))
    run = pipeline.apply(program)
    require_success(run)
    predict_edits(program, *pipeline)  # refuses passes that do nothing
    cells = opening_cells(folder.name, run)
    if taught:
        cells += cells_without(taught, run)
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    ir_file, files = program_files(program)
    python_plugins = [path for path in plugins if not COMPILED_PLUGIN.search(path.name)]
    exercises = exercises_text(folder, ir_file, pipeline, python_plugins)
    contents = [(name, text.encode()) for name, text in [*files, (EXERCISES_FILE, exercises)]]
    contents += [(path.name, path.read_bytes()) for path in python_plugins]
    if len(dict(contents)) < len(contents):
        raise Error(f"two of the lesson's files have one name: {[name for name, _ in contents]}")
    folder.mkdir(parents=True)
    try:
        for name, content in contents:
            (folder / name).write_bytes(content)
        draft = folder.with_name(f".{notebook.name}")
        draft.write_text(writes(v4.new_notebook(cells=cells)), encoding="utf-8")
        try:
            store(draft)
            with notebook.open("xb") as file:
                file.write(draft.read_bytes())
        finally:
            draft.unlink()
    except BaseException:  # half a lesson would be in the way of the next try
        shutil.rmtree(folder)
        raise
    return folder


def folder_for(notebook: Path) -> Path:
    if notebook.suffix != ".ipynb" or not re.fullmatch(r"\w[\w-]*", notebook.stem):
        raise Error(f"{notebook}: name the lesson NAME.ipynb, in letters, digits, '_' and '-'")
    if notebook.stem in LESSONS:
        raise Error(f"{notebook.stem} names a lesson of acclab's; give yours another name")
    folder = notebook.with_suffix("")
    for path in (notebook, folder):
        if os.path.lexists(path):
            raise Error(f"{path} exists, and is left as it is; give the lesson another name")
    return folder


# The lesson's folder


def program_files(program: Module) -> tuple[str, list[tuple[str, str]]]:
    """The name of the IR's file, and each file's name and text. Locations lose their folders."""
    is_fir = any(op.name.startswith(("fir.", "hlfir.")) for op in program.walk())
    ir_file = Path(program.title).stem + (".fir" if is_fir else ".mlir")
    located = program.copy()
    has_lines = False
    for op in located.walk():
        position = program.position(op)
        has_lines = has_lines or position is not None
        if op.loc is None and position:
            op.loc = Location(f"{quote(position[0])}:{position[1]}:1")
        elif op.loc is None:
            op.loc = Location("unknown")
    text = print_ir(located, locations=has_lines) + "\n"
    files = []
    for path, (shown, fortran) in program.sources.items():
        name = Path(shown).name
        text = text.replace(f"{quote(path)}:", f"{quote(name)}:")
        if (name, fortran) not in files:
            files.append((name, fortran))
    return ir_file, [(ir_file, text), *files]


def exercises_text(folder: Path, file: str, pipeline: Pipeline, plugins: Sequence[Path]) -> str:
    rules = "acclab.RULES"
    for flag in pipeline.rule_flags():
        verb, _, value = flag.removeprefix("--").partition("=")
        rules += f".{RULE_METHODS[verb]}({', '.join(map(literal, value.rsplit(':', 1)))})"
    loads = (f"acclab.passes.load_plugin(files.folder / {literal(p.name)})\n" for p in plugins)
    return EXERCISES.format(
        name=folder.name,
        plugins="".join(loads),
        file=literal(file),
        passes=", ".join(pass_text(pass_, folder) for pass_ in pipeline.passes),
        rules=rules,
    )


def pass_text(pass_: Pass, folder: Path) -> str:
    step = step_of(pass_)
    if step is None:
        return literal(pass_.nested_text)
    tool = chosen_tool(step.tool)
    if shutil.which(Path(tool).name) == tool:
        tool = Path(tool).name
    arguments = [literal(step.text), f"tool={literal(seen_from(folder, tool))}"]
    if step.plugins:
        arguments.append(f"plugins={literal([seen_from(folder, path) for path in step.plugins])}")
    return f"files.llvm_pass({', '.join(arguments)})"


def seen_from(folder: Path, path: str) -> str:
    """A build in the working folder moves with the team's repository, so its path is relative."""
    if Path(path).is_relative_to(Path.cwd()):
        return os.path.relpath(path, folder)
    return path


def literal(value: str | list[str]) -> str:
    return dumps(value, ensure_ascii=False)


# The notebook


def prose(text: str) -> NotebookNode:
    return v4.new_markdown_cell(text)


def code(text: str, **metadata: object) -> NotebookNode:
    return v4.new_code_cell(text, metadata=metadata)


def answer(text: str) -> NotebookNode:
    """A cell whose output is folded until it is run, since it gives a prediction away."""
    return code(text, jupyter={"outputs_hidden": True})


def opening_cells(name: str, run: Run) -> list[NotebookNode]:
    passes = ", then ".join(f"`{pass_.nested_text}`" for pass_ in run.passes)
    title = re.sub(r"[_-]+", " ", name).strip()
    start = f"import acclab\n\nlesson = acclab.lesson({literal(name)})  # {name}/{EXERCISES_FILE}\n"
    start += "program = lesson.program\n"
    if run.input.fortran:
        start += "print(program.fortran)\n"
    cells = [
        prose(f"# {title[:1].upper()}{title[1:]}\n\nThis lesson runs {passes}.\n\n## The program"),
        code(f"{start}acclab.show(program)"),
    ]
    if any(map(step_of, run.passes)):
        cells += [
            prose(
                "A pass named `llvm:` is that of a real build. Where that build is missing, "
                "the lesson replays what it gave. This cell tells which holds here."
            ),
            code("lesson.files.status()", tags=["nbval-ignore-output"]),
        ]
    return [
        *cells,
        prose("## Predict"),
        code(f"acclab.exercise({literal(f'{name}.predict')})"),
        prose("## What the passes did\n\n**Click** a coloured op to read what happened to it."),
        answer(
            "run = acclab.apply(program, lesson.passes, lesson.rules)\n"
            "acclab.explore(run, examples=[])"
        ),
    ]


def cells_without(taught: Sequence[str], run: Run) -> list[NotebookNode]:
    """Shows what goes wrong in the way that fits: an error, the remarks, or the simulator."""
    names = " and ".join(taught)
    rules = f"lesson.rules.without({', '.join(map(literal, taught))})"
    call = f"acclab.apply(program, lesson.passes, {rules})"
    heading = prose(f"## Without {names}\n\n**Predict.** What changes when it is switched off?")
    try:
        other = Pipeline(run.passes, run.rules.without(*taught)).apply(run.input)
    except Error:
        return [
            heading,
            answer(f"try:\n    {call}\nexcept acclab.Error as error:\n    print(error)"),
        ]
    if str(other.result) == str(run.result):
        raise Error(
            f"these passes give the same IR with and without {names} on {run.input.title}; "
            "choose a program that it matters to"
        )
    titles = f'({literal(f"with {names}")}, "without")'
    cells = [
        heading,
        answer(f"without = {call}\nacclab.explore(run, against=without, titles={titles})"),
    ]
    if any(remark not in run.remarks for remark in other.remarks):
        remarks = "for remark in without.remarks:\n    if remark not in run.remarks:\n"
        cells += [prose("What the passes now say:"), answer(f"{remarks}        print(remark)")]
    try:
        found = compare(run.result, other.result)
    except CannotSimulate:
        return cells
    cells += [
        prose("Does the program still do the same? The simulator runs both results."),
        answer("acclab.compare(run.result, without.result)"),
    ]
    if found.different:
        cells.append(answer("acclab.simulate(without.result)"))
    return cells
