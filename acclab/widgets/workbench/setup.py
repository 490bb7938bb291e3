"""What a workbench is set to, and its form in the folder's `setup.json`."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ...ir import RULES, Error, Rules
from ...passes.pipeline import find_pass


class Setup(NamedTuple):
    program: str | Path  # an example's name, or a file
    passes: tuple[str, ...]
    rules: Rules = RULES
    build: tuple[str, str] = ("", "")  # LLVM's tool and plugins, as typed


def as_json(setup: Setup) -> str:
    """Only the rules that were switched are named, so the others follow acclab's defaults."""
    rules = setup.rules
    tool, plugins = setup.build
    stored = {
        "file" if isinstance(setup.program, Path) else "example": Path(setup.program).as_posix(),
        "passes": setup.passes,
        "rules": {name: name in rules.on for name in sorted(rules.on ^ RULES.on)},
        "interfaces": [[*key, model is not None] for key, model in rules.changes.items()],
        "tool": tool,
        "plugins": plugins,
    }
    return json.dumps(stored, indent=1) + "\n"


def from_json(text: str) -> tuple[Setup, list[Error]]:
    """The setup, and an error for each pass or rule that is left out as unknown."""
    errors: list[Error] = []
    try:
        stored = json.loads(text)
        program = Path(stored["file"]) if "file" in stored else str(stored["example"])
        passes = known_passes(stored["passes"], errors)
        build = str(stored["tool"]), str(stored["plugins"])
        return Setup(program, passes, known_rules(stored, errors), build), errors
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Error("its setup.json is damaged") from None


def known_passes(names: list[str], errors: list[Error]) -> tuple[str, ...]:
    """A plugin's pass is unknown until this kernel has loaded the plugin."""
    known = []
    for name in names:
        try:
            known.append(find_pass(name).text)
        except Error as error:
            errors.append(error)
    return tuple(known)


def known_rules(stored: dict[str, Any], errors: list[Error]) -> Rules:
    rules = RULES
    for name, is_on in stored["rules"].items():
        try:
            rules = rules.including(name) if is_on else rules.without(name)
        except Error as error:
            errors.append(error)
    for subject, interface, is_attached in stored["interfaces"]:
        change = rules.attach if is_attached else rules.detach
        try:
            rules = change(subject, interface)
        except Error as error:
            errors.append(error)
    return rules
