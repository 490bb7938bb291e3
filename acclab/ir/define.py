"""`dialect` adds op definitions, and refuses one with a mistake in it at once."""

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from .asm.formats import DIRECTIVES, AttributeFormat
from .constraints import TYPE_CONSTRAINTS
from .definitions import EFFECT, OPS, TRAITS, OpDefinition
from .errors import Error, unknown_name
from .types import type_named
from .typos import refuse_typo

EFFECT_KINDS = ("read", "write", "alloc", "free")
RESOURCES = ("@construct", "@debug", "@device", "@runtime", "@stack", "@volatile")
# Each keyword of a definition, with the type of its value.
KEYWORDS = {field.name: str(field.type) for field in fields(OpDefinition) if field.name != "name"}
BUILT_IN = f"{__package__}.dialects."


def dialect(
    prefix: str,
    attribute_formats: Mapping[str, AttributeFormat] | None = None,
) -> Callable[..., None]:
    """The function that defines a dialect's ops: `op(names, assembly_format, flags, summary)`.

    Several names in one call share the rest. The other fields of `OpDefinition` are its keywords.
    """
    shared_formats = dict(attribute_formats or {})

    def define(names: str, *arguments: Any, **keywords: Any) -> None:
        values = _field_values(f"{prefix}.{names}", arguments, keywords)
        values["attribute_formats"] = shared_formats | dict(values.get("attribute_formats", {}))
        values.setdefault("results", _count_results(values))
        site = _site(sys._getframe(1), define)
        for name in names.split():
            definition = OpDefinition(f"{prefix}.{name}", **values)
            _refuse_second(definition.name, site)
            if site.is_built_in:  # so that acclab starts fast; a test checks these in full
                _check_flags_and_types(definition)
            else:
                check_in_full(definition)
            OPS[definition.name] = definition
            _SITES[definition.name] = site

    return define


def _field_values(op: str, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> dict[str, Any]:
    if len(arguments) > 3:
        raise Error(f"{op}: after the assembly format, flags and summary, use keywords")
    values = dict(zip(KEYWORDS, arguments, strict=False))
    for keyword, value in keywords.items():
        _expect(keyword, KEYWORDS, f"keyword for {op}")
        values[keyword] = value
    for keyword, value in values.items():
        wanted = KEYWORDS[keyword]
        if value is None and wanted.endswith("| None"):
            continue
        if wanted.startswith("str") and not isinstance(value, str):
            raise Error(f"{op}: {keyword} must be a string, not {value!r}")
        if wanted.startswith("int") and not isinstance(value, int):
            raise Error(f"{op}: {keyword} must be a number, not {value!r}")
        if wanted.startswith("Callable") and not callable(value):
            raise Error(f"{op}: {keyword} must be a function, not {value!r}")
    return values


def _count_results(values: dict[str, Any]) -> int:
    """An op has one result if its format or its types speak of one."""
    text = f"{values.get('assembly_format')} {values.get('types')}"
    return 1 if "result" in text or "$sig" in text else 0


# Defined twice, or only run again?


class _Site(NamedTuple):
    """The call that defined an op."""

    frame: FrameType
    line: int
    file: str | None  # None in a notebook's cell
    is_built_in: bool
    define: object  # what `dialect` returned


def _site(frame: FrameType, define: object) -> _Site:
    file = frame.f_globals.get("__file__")
    built_in = str(frame.f_globals.get("__name__")).startswith(BUILT_IN)
    return _Site(frame, frame.f_lineno, file, built_in, define)


_SITES: dict[str, _Site] = {}


def _refuse_second(name: str, site: _Site) -> None:
    first = _SITES.get(name)
    if name not in OPS or first is None or _is_rerun(first, site):
        return
    where = f"line {first.line} of {first.file or 'this cell'}"
    raise Error(f"{name} is defined twice; the first definition is at {where}")


def _is_rerun(first: _Site, second: _Site) -> bool:
    if first.frame is second.frame or first.is_built_in:
        return False
    if first.file:  # a file that runs again calls `dialect` again
        same_file = Path(first.file).resolve() == Path(second.file or "").resolve()
        return same_file and first.define is not second.define
    # A cell may get `define` from another cell. Once edited, it has a new name.
    same_cell = first.frame.f_code.co_filename == second.frame.f_code.co_filename
    return not (same_cell and first.define is second.define and first.line != second.line)


# Mistakes in one definition


def _check_flags_and_types(definition: OpDefinition) -> None:
    """This seldom needs to compile the assembly format."""
    op = definition.name
    for word in definition.flags.split():
        if effect := EFFECT.fullmatch(word):
            _check_effect(definition, *effect.groups())
        elif "(" in word or ")" in word or word in EFFECT_KINDS:
            raise Error(
                f"{op}: write the effect '{word}' like read(memref), write() or alloc(result)"
            )
        else:
            _expect(word, TRAITS, f"trait of {op}")
    if definition.effects and (claims := definition.traits & {"pure", "effect-free"}):
        raise Error(f"{op} has effects, so it cannot be {min(claims)}")
    for word in definition.types.split():
        name, _, rule = word.partition("=")
        if not rule:
            raise Error(f"{op}: write the type '{word}' like lhs=i32 or result=~integer")
        _check_values(definition, name)
        if rule[0] == "*":
            _check_values(definition, rule[1:])
        elif rule[0] == "~":
            _expect(rule[1:], TYPE_CONSTRAINTS, f"type constraint of {op}")
        elif rule[0] == "#":
            _expect(rule[1:], definition.shown | definition.inherent, f"attribute of {op}")


def _check_effect(definition: OpDefinition, kind: str, on: str, resource: str | None) -> None:
    _expect(kind, EFFECT_KINDS, f"effect of {definition.name}")
    if on not in ("", "*"):
        _check_values(definition, on)
    if resource:
        _expect(resource, RESOURCES, f"resource of {definition.name}")


def _check_values(definition: OpDefinition, name: str) -> None:
    """`name` must stand for some of the op's values."""
    if name == "result":
        if definition.results == 0:
            raise Error(f"{definition.name} has no result; give it one with results=1")
    elif name != "operands" and not definition.has_group(name):
        known = [*definition.groups, "operands", "result"]
        raise unknown_name(f"operand group of {definition.name}", name, known)


def check_in_full(definition: OpDefinition) -> None:
    """Compile the assembly format, and check the rest of the definition against it."""
    op = definition.name
    _check_format(definition)
    if definition.operands:
        _check_stored_order(definition)
    _check_flags_and_types(definition)
    for name, arguments in _directives(definition):
        for group in arguments.split() if name in ("type", "same") else ():
            _check_values(definition, group)
    for name in (*definition.newer.split(), *definition.successor_operands.split()):
        _check_values(definition, name)
    for name in definition.discardable.split():
        _expect(name, {*definition.shown, *definition.defaults}, f"attribute of {op}")
    for _, rule in definition.constraints:
        if rule[0] not in "*~#!" and "<" not in rule and not type_named(rule).width:
            _expect(rule, ("none", "index", "i1", "i32", "i64", "f32", "f64"), f"type of {op}")
    for other in (*definition.parents.split(), *definition.implicit.split()):
        if other.partition(".")[0] != op.partition(".")[0]:  # its own dialect's may come later
            refuse_typo(other, ())


def _unescaped_format(definition: OpDefinition) -> str:
    return re.sub(r"\\.", "", definition.assembly_format or "")


def _directives(definition: OpDefinition) -> list[tuple[str, str]]:
    """Each `$name(arguments)` of the format."""
    return re.findall(r"\$(\w+)(?:\(([\w ]*)\))?", _unescaped_format(definition))


def _check_format(definition: OpDefinition) -> None:
    op = definition.name
    for name, _ in _directives(definition):
        _expect(name, DIRECTIVES, f"directive in the format of {op}")
    braces = re.sub(r"[^{}]", "", _unescaped_format(definition))
    while "{}" in braces:
        braces = braces.replace("{}", "")
    if braces:
        raise Error(f"the braces in the format of {op} do not match")
    try:
        definition.syntax  # noqa: B018  (compiles it)
    except (TypeError, ValueError, IndexError, StopIteration):
        raise Error(
            f"the format of {op} has an empty optional group, or a directive with wrong arguments"
        ) from None


def _check_stored_order(definition: OpDefinition) -> None:
    """`operands` lists each group of the format. One that only it has shows its size, as `rest*`."""
    written = definition.syntax.groups
    if definition.assembly_format is None:
        return
    left_out = [name for name in written if name not in definition.groups]
    extra = [
        name for name in definition.operands.split() if name.isidentifier() and name not in written
    ]
    if extra:
        raise unknown_name(f"operand group of {definition.name}", extra[0], left_out or written)
    if left_out:
        raise Error(f"the operands of {definition.name} leave out the group '{left_out[0]}'")


def _expect(name: str, known: Iterable[str], what: str) -> None:
    if name not in known:
        raise unknown_name(what, name, known)
