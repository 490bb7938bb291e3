"""Fortran's I/O statements, on the standard streams and on character variables.

Flang turns a statement into a call that begins it, one for each specifier and item, and one that ends it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NoReturn

from ...ir import Type, type_named
from ..data_layout import Box, fields_of, packed
from ..machine import Machine, runtime_function
from ..recorder import Unsupported
from .derived import refuse_defined
from .edit_descriptors import IoError
from .reading import END_OF_FILE, END_OF_LINE, FormattedInput, InputFile, ListInput
from .writing import FormattedOutput, ListOutput

IO = "_FortranAio"
STRING = type_named("!fir.char<1,?>")
LOGICAL = type_named("!fir.logical<1>")
STDERR = 0
STDIN = 5
STDOUT = 6
WIDTH = 79  # of a line of list-directed output
TOO_LONG = 1002
TOO_MANY_LINES = 1004


@dataclass
class Statement:
    unit: int | Box  # its number, or a character variable
    text: Any = None  # one of the four kinds of input and output; None for `flush`
    error: IoError | None = None
    count: int = 0  # of the characters that formatted input has read
    handlers: set[str] = field(default_factory=set)


@contextmanager
def going_on(m: Machine, cookie: int) -> Iterator[Statement]:
    """An error is kept to the statement's end, where the program may have asked to handle it."""
    statement = m.statements[cookie - 1]
    try:
        yield statement
    except IoError as error:
        statement.error = statement.error or error


# Beginning


def begin(m: Machine, unit: int | Box, format: str | None, is_input: bool) -> int:
    if isinstance(unit, Box):
        check_kind(unit)
    elif unit not in ((STDIN,) if is_input else (STDOUT, STDERR)):
        direction = "input from" if is_input else "output to"
        raise Unsupported(f"{direction} unit {unit}, since it has no files on disk")
    m.statements.append(Statement(unit))
    with going_on(m, len(m.statements)) as statement:
        statement.text = (reader if is_input else writer)(m, unit, format)
    return len(m.statements)


def reader(m: Machine, unit: int | Box, format: str | None) -> ListInput | FormattedInput:
    if isinstance(unit, Box):
        source = InputFile(iter([line.decode("latin-1") for line in strings(m, unit)]))
    else:
        source = m.memo.setdefault("stdin", InputFile(input_lines(m)))
    return ListInput(source) if format is None else FormattedInput(format, source)


def input_lines(m: Machine) -> Iterator[str]:
    while line := m.record.streams.stdin.readline():
        yield line.rstrip("\r\n").encode(errors="surrogateescape").decode("latin-1")


def writer(m: Machine, unit: int | Box, format: str | None) -> ListOutput | FormattedOutput:
    column = m.memo.get(("column", unit), 0)
    if format is not None:
        return FormattedOutput(format, column)
    return ListOutput(column, unit.size if isinstance(unit, Box) else WIDTH)


def strings(m: Machine, box: Box) -> list[bytes]:
    return [m.memory.read(address, box.size) for address in box.addresses()]


def format_text(m: Machine, address: int, length: int, box: Box | None) -> str:
    if not (box and box.address):
        box = Box(address, STRING, length)
    return b"".join(strings(m, box)).decode("latin-1")


def check_kind(box: Box) -> None:
    if box.type.kind == "!fir.char" and box.type.parameters[0] != "1":
        raise Unsupported(f"I/O of characters of kind {box.type.parameters[0]}")


def beginnings(direction: str) -> None:
    start = partial(begin, is_input=direction == "Input")
    forms: dict[str, Callable[..., int]] = {
        "ExternalList": lambda m, unit, *_: start(m, unit, None),
        "InternalArrayList": lambda m, box, *_: start(m, box, None),
        "InternalList": lambda m, at, size, *_: start(m, Box(at, STRING, size), None),
        "ExternalFormatted": lambda m, *rest: start(m, rest[3], format_text(m, *rest[:3])),
        "InternalArrayFormatted": lambda m, box, *rest: start(m, box, format_text(m, *rest[:3])),
        "InternalFormatted": lambda m, at, size, *rest: start(
            m, Box(at, STRING, size), format_text(m, *rest[:3])
        ),
    }
    for form, function in forms.items():
        runtime_function(f"Begin{form}{direction}", IO)(function)


beginnings("Input")
beginnings("Output")


@runtime_function("BeginFlush", IO)
def flush(m: Machine, unit: int, *_: int) -> int:
    """Nothing is buffered, so this statement does nothing."""
    cookie = begin(m, unit, None, is_input=unit == STDIN)
    m.statements[-1].text = None
    return cookie


runtime_function("Flush")(lambda m, unit: None)


def refuse(what: str, *_: Any) -> NoReturn:
    raise Unsupported(what)


for names, what in {
    "BeginOpenUnit BeginOpenNewUnit": "`open`, since it has no files on disk",
    "BeginClose": "`close`, since it has no files on disk",
    "BeginInquireUnit BeginInquireFile BeginInquireIoLength": "`inquire`",
    "BeginRewind BeginBackspace BeginEndfile": "`rewind`, `backspace` or `endfile`",
    "BeginUnformattedInput BeginUnformattedOutput": "unformatted I/O",
    "InputNamelist OutputNamelist": "a namelist",
    "SetDecimal": "the specifier `decimal=`",
    "SetDelim": "the specifier `delim=`",
    "SetRound": "the specifier `round=`",
    "SetSign": "the specifier `sign=`",
    "SetBlank": "the specifier `blank=`",
    "SetPad": "the specifier `pad=`",
}.items():
    runtime_function(names, IO)(partial(refuse, what))

# Specifiers


@runtime_function("EnableHandlers", IO)
def enable_handlers(m: Machine, cookie: int, *given: int) -> None:
    names = ("iostat", "err", "end", "eor")
    m.statements[cookie - 1].handlers = {
        name for name, has in zip(names, given, strict=False) if has
    }


@runtime_function("SetAdvance", IO)
def set_advance(m: Machine, cookie: int, address: int, length: int) -> int:
    if text := m.statements[cookie - 1].text:
        text.advances = m.memory.read(address, length).strip().lower() != b"no"
    return 1


@runtime_function("GetIoMsg", IO)
def get_message(m: Machine, cookie: int, address: int, length: int) -> None:
    if error := complete(m, cookie).error:
        m.memory.write(address, error.message.encode("latin-1")[:length].ljust(length))


runtime_function("GetSize", IO)(lambda m, cookie: m.statements[cookie - 1].count)

# Items


def put(m: Machine, cookie: int, value: Any, type: Type) -> int:
    with going_on(m, cookie) as statement:
        if not statement.error:
            statement.text.put(value, type)
    return int(not statement.error)


def get(m: Machine, cookie: int, address: int, type: Type, size: int = 0) -> int:
    with going_on(m, cookie) as statement:
        value = None if statement.error else statement.text.get(type, size)
        statement.count = getattr(statement.text, "count", 0)
        if isinstance(value, bytes):
            m.memory.write(address, value)
        elif value is not None:
            m.memory.store(address, type, value)
    return int(not statement.error)


def scalar_item(name: str, type: Type) -> None:
    def output(m: Machine, cookie: int, *parts: Any) -> int:
        return put(m, cookie, complex(*parts) if len(parts) == 2 else parts[0], type)

    runtime_function(f"Output{name}", IO)(output)
    runtime_function(f"Input{name}", IO)(lambda m, cookie, at: get(m, cookie, at, type))


for bits in (8, 16, 32, 64, 128):
    scalar_item(f"Integer{bits}", type_named(f"i{bits}"))
for bits in (32, 64):
    scalar_item(f"Real{bits}", type_named(f"f{bits}"))
    scalar_item(f"Complex{bits}", type_named(f"complex<f{bits}>"))
scalar_item("Logical", LOGICAL)
runtime_function("InputInteger", IO)(
    lambda m, cookie, at, kind: get(m, cookie, at, type_named(f"i{8 * kind}"))
)
runtime_function("InputAscii", IO)(lambda m, cookie, at, size: get(m, cookie, at, STRING, size))
runtime_function("OutputAscii", IO)(
    lambda m, cookie, at, size: put(m, cookie, m.memory.values(Box(at, STRING, size))[0], STRING)
)


def plain_parts(m: Machine, box: Box) -> Iterator[Box]:
    """A derived type is its components, in order."""
    if box.type.kind != "!fir.type":
        check_kind(box)
        yield box
        return
    refuse_defined(m, box.type, "I/O")
    for address in box.addresses():
        for offset, part in fields_of(box.type):
            shape = [extent or 0 for extent in part.shape]
            yield from plain_parts(m, packed(address + offset, part.scalar, shape))


def check_procedures(m: Machine, table: int) -> None:
    """The table starts with the number of defined I/O procedures that are in scope."""
    if table and any(m.memory.read(table, 8)):
        raise Unsupported("I/O of a derived type where there are defined I/O procedures")


@runtime_function("OutputDescriptor OutputDerivedType", IO)
def output_array(m: Machine, cookie: int, box: Box, table: int = 0) -> int:
    check_procedures(m, table)
    parts = plain_parts(m, box)
    return int(all(put(m, cookie, x, part.type) for part in parts for x in m.memory.values(part)))


@runtime_function("InputDescriptor InputDerivedType", IO)
def input_array(m: Machine, cookie: int, box: Box, table: int = 0) -> int:
    check_procedures(m, table)
    places = ((at, part.type, part.size) for part in plain_parts(m, box) for at in part.addresses())
    return int(all(get(m, cookie, *place) for place in places))


# Ending


def complete(m: Machine, cookie: int) -> Statement:
    with going_on(m, cookie) as statement:
        text = statement.text
        statement.text = None
        if text and not statement.error and (lines := text.end()):
            if isinstance(statement.unit, Box):
                fill(m, statement.unit, lines)
            else:
                send(m, statement.unit, lines, text.advances)
    return statement


def fill(m: Machine, variable: Box, lines: list[str]) -> None:
    for address, line in zip(variable.addresses(), lines, strict=False):
        m.memory.write(address, line.encode("latin-1")[: variable.size].ljust(variable.size))
        if len(line) > variable.size:
            raise IoError(TOO_LONG, "the output does not fit its character variable")
    if len(lines) > variable.length:
        raise IoError(TOO_MANY_LINES, "the output does not fit its character variable")


def send(m: Machine, unit: int, lines: list[str], advances: bool) -> None:
    """The first line starts with a blank for each character that is on that line already."""
    written = m.memo.get(("column", unit), 0)
    m.memo["column", unit] = 0 if advances else len(lines[-1])
    data = "\n".join(lines)[written:] + ("\n" if advances else "")
    if text := data.encode("latin-1").decode(errors="replace"):
        (m.record.streams.stderr.write if unit == STDERR else m.record.write)(text)


@runtime_function("EndIoStatement", IO)
def end(m: Machine, cookie: int) -> int:
    statement = complete(m, cookie)
    m.statements.pop()
    if not (error := statement.error):
        return 0
    label = {END_OF_FILE: "end", END_OF_LINE: "eor"}.get(error.status, "err")
    if not statement.handlers & {"iostat", label}:
        if statement.unit == STDIN and label == "end":
            advice = "Give the input to `acclab run` on its standard input, or to `simulate` as `stdin=`."
            m.record.stop("runtime", error.message, advice=advice, code="no-input")
        m.record.stop("runtime", error.message)
    return error.status
