"""Pass options: the parameters that a pass has after the rewriter, checked against their types.

    def unroll(rewriter: Rewriter, *, factor: int = 2, full_only: bool = False) -> None: ...

As in MLIR, text writes them `factor=4 full-only`: spaces between, and a dash for an underscore.
"""

import inspect
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

from ..ir import Error, unknown_name

PASS_NAME = re.compile(r"[A-Za-z][\w.-]*")
REQUIRED = inspect.Parameter.empty
TRUTHS = {"true": True, "1": True, "false": False, "0": False}
TYPE_NAMES = {bool: "true or false", int: "an integer", float: "a number", str: "a string"}


class Option(NamedTuple):
    name: str  # as Python writes it
    type: Any  # bool, int, float, str, a Literal, or a list of one of those
    default: Any  # REQUIRED if it has none

    @property
    def key(self) -> str:
        return self.name.replace("_", "-")

    def __str__(self) -> str:
        if self.default is REQUIRED:
            return f"{self.key}: {describe(self.type)}"
        return f"{self.key}: {describe(self.type)} (default {value_text(self.default)})"


def options_of(function: Callable[..., object]) -> dict[str, Option]:
    """A pass's options, by key. One with no annotation has the type of its default."""
    options = {}
    for parameter in list(inspect.signature(function).parameters.values())[1:]:
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            option = Option(parameter.name, _type_of(parameter, function), parameter.default)
            options[option.key] = option
    return options


def _type_of(parameter: inspect.Parameter, function: Callable[..., object]) -> Any:
    annotation = parameter.annotation
    if annotation is REQUIRED:
        if parameter.default in (REQUIRED, None):
            return str
        return type(parameter.default)
    if isinstance(annotation, str):  # the file has `from __future__ import annotations`
        try:
            annotation = eval(annotation, inspect.unwrap(function).__globals__)
        except NameError as error:
            raise Error(f"option '{parameter.name}' has the type {annotation}: {error}") from None
    if get_origin(annotation) in (Union, UnionType):
        others = [member for member in get_args(annotation) if member is not NoneType]
        if len(others) == 1:
            return others[0]
    return annotation


def checked(
    function: Callable[..., object], pass_name: str, given: Mapping[str, object], from_text: bool
) -> dict[str, object]:
    """The keyword arguments for a pass. Values that come from text are converted first."""
    options = options_of(function)
    arguments: dict[str, object] = {}
    for key, value in given.items():
        if not options:
            raise Error(f"{pass_name} takes no options, and was given '{key}'")
        option = options.get(key.replace("_", "-"))
        if option is None:
            raise unknown_name(f"option of {pass_name}", key, options)
        if value is None and option.default is None and not from_text:
            arguments[option.name] = None
            continue
        try:
            arguments[option.name] = _convert(value, option.type, from_text)
        except ValueError:
            wanted = f"option '{option.key}' of {pass_name} takes {describe(option.type)}"
            found = "and has no value" if value is None else f"not {value!r}"
            raise Error(f"{wanted}, {found}") from None
    return arguments


def require_all(
    function: Callable[..., object], pass_name: str, arguments: Mapping[str, object]
) -> None:
    for option in options_of(function).values():
        if option.default is REQUIRED and option.name not in arguments:
            raise Error(f"{pass_name} needs the option '{option.key}': {describe(option.type)}")


def _convert(value: Any, wanted: Any, from_text: bool) -> object:
    """Raises ValueError if the value is not of that type. In text, a bare key has the value None."""
    if from_text and value is None and wanted is bool:
        return True
    if value is None:
        raise ValueError
    if get_origin(wanted) is Literal:
        for choice in get_args(wanted):
            if value == (value_text(choice) if from_text else choice):
                return choice
        raise ValueError
    if element := _element_type(wanted):
        if from_text:
            value = value.split(",") if value else []
        if not isinstance(value, list | tuple):
            raise ValueError
        return tuple(_convert(item, element, from_text) for item in value)
    if wanted not in TYPE_NAMES:  # a type that only Python can give
        if from_text or (isinstance(wanted, type) and not isinstance(value, wanted)):
            raise ValueError
        return value
    if from_text:
        value = TRUTHS.get(value.lower()) if wanted is bool else wanted(value)
    if wanted is float and type(value) is int:
        return float(value)
    if not isinstance(value, wanted) or (wanted is int and isinstance(value, bool)):
        raise ValueError
    return value


def _element_type(wanted: Any) -> Any:
    if (get_origin(wanted) or wanted) not in (list, tuple, Sequence):
        return None
    return next(iter(get_args(wanted)), str)


def describe(wanted: Any) -> str:
    if get_origin(wanted) is Literal:
        return "one of " + ", ".join(map(value_text, get_args(wanted)))
    if element := _element_type(wanted):
        return f"a list with commas, each {describe(element)}"
    return TYPE_NAMES.get(wanted) or f"a Python {getattr(wanted, '__name__', wanted)}"


# Text


def split_name(text: str) -> tuple[str, str]:
    """The name and the options of `name`, `name{key=value}` or `--name='key=value'`."""
    text = text.strip().lstrip("-")
    name, brace, rest = text.partition("{")
    if brace and "=" not in name:
        if not rest.endswith("}"):
            raise Error(f"the options of {name} lack their closing '}}'")
        return name.strip(), rest[:-1]
    name, _, rest = text.partition("=")
    quote = rest[:1]
    if quote in ("'", '"') and rest.endswith(quote):
        rest = rest[1:-1]
    return name, rest


def read_options(text: str, pass_name: str) -> dict[str, str | None]:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise Error(f"cannot read the options of {pass_name}: {str(error).lower()}") from None
    options: dict[str, str | None] = {}
    for word in words:
        key, equals, value = word.partition("=")
        if key in options:
            raise Error(f"option '{key}' of {pass_name} is given twice")
        options[key] = value if equals else None
    return options


def options_text(arguments: Mapping[str, object]) -> str:
    """The text that `read_options` reads back. An option that is None is at its default."""
    return " ".join(
        f"{name.replace('_', '-')}={shlex.quote(value_text(value))}"
        for name, value in arguments.items()
        if value is not None
    )


def value_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return ",".join(map(value_text, value))
    return str(value)
