"""Fortran's output statements, and the ways to stop."""

from dataclasses import dataclass
from typing import Any

from ...ir import type_named
from ..layout import Box, fields_of, packed
from ..machine import Machine, runtime_function
from ..record import Halt, Unsupported
from .formats import FormattedOutput, ListOutput

IO = "_FortranAio"
STRING = type_named("!fir.char<1,?>")


@dataclass
class Statement:
    unit: int | tuple[int, int]  # its number, or the address and length of a character variable
    text: ListOutput | FormattedOutput
    ending: str = "\n"


def begin(m: Machine, unit: int | tuple[int, int], format: bytes | None = None) -> int:
    if isinstance(unit, int) and unit not in (0, 6):
        raise Unsupported(f"output to unit {unit}")
    text = FormattedOutput(format.decode("latin-1")) if format else ListOutput()
    m.statements.append(Statement(unit, text))
    return len(m.statements)


runtime_function("BeginExternalListOutput", IO)(lambda m, unit, *_: begin(m, unit))
runtime_function("BeginInternalListOutput", IO)(lambda m, at, size, *_: begin(m, (at, size)))
runtime_function("BeginExternalFormattedOutput", IO)(
    lambda m, format, length, box, unit, *_: begin(m, unit, m.memory.read(format, length))
)
runtime_function("BeginInternalFormattedOutput", IO)(
    lambda m, at, size, format, length, *_: begin(m, (at, size), m.memory.read(format, length))
)


@runtime_function("BeginFlush", IO)
def flush(m: Machine, unit: int, *_: int) -> int:
    """Nothing is buffered, so this is a statement that writes nothing."""
    cookie = begin(m, unit)
    m.statements[-1].ending = ""
    return cookie


@runtime_function("SetAdvance", IO)
def set_advance(m: Machine, cookie: int, address: int, length: int) -> int:
    if m.memory.read(address, length).strip().lower() == b"no":
        m.statements[cookie - 1].ending = ""
    return 1


def scalar_output(name: str, type: str) -> None:
    def output(m: Machine, cookie: int, *parts: Any) -> int:
        value = complex(*parts) if len(parts) == 2 else parts[0]
        m.statements[cookie - 1].text.put(value, type_named(type))
        return 1

    runtime_function(f"Output{name}", IO)(output)


for bits in (8, 16, 32, 64, 128):
    scalar_output(f"Integer{bits}", f"i{bits}")
for bits in (32, 64):
    scalar_output(f"Real{bits}", f"f{bits}")
    scalar_output(f"Complex{bits}", f"complex<f{bits}>")
scalar_output("Logical", "!fir.logical<4>")


@runtime_function("OutputAscii", IO)
def output_string(m: Machine, cookie: int, address: int, length: int) -> int:
    m.statements[cookie - 1].text.put(m.memory.read(address, length), STRING)
    return 1


@runtime_function("OutputDescriptor OutputDerivedType", IO)
def output_array(m: Machine, cookie: int, box: Box, *_: Any) -> int:
    if box.type.kind != "!fir.type":
        for value in m.memory.values(box):
            m.statements[cookie - 1].text.put(value, box.type)
        return 1
    for address in box.addresses():
        for offset, field in fields_of(box.type):
            output_array(
                m, cookie, packed(address + offset, field.scalar, [n or 0 for n in field.shape])
            )
    return 1


@runtime_function("EndIoStatement", IO)
def end(m: Machine, cookie: int) -> int:
    statement = m.statements.pop()
    data = "\n".join(statement.text.end()).encode("latin-1")
    text = data.decode(errors="replace") + statement.ending
    if isinstance(statement.unit, tuple):
        address, size = statement.unit
        if len(data) > size or b"\n" in data:
            m.record.stop("runtime", "the output does not fit its character variable")
        m.memory.write(address, data.ljust(size))
    elif statement.unit == 0:
        m.record.write_error(text)
    elif text:
        m.record.write(text)
    return 0


runtime_function("EnableHandlers", IO)(lambda m, *_: None)
runtime_function("ProgramStart ProgramEndStatement")(lambda m, *_: None)


@runtime_function("Exit")
def exit_program(m: Machine, status: int) -> None:
    raise Halt(status)


def statement(is_error: int) -> str:
    return "ERROR STOP" if is_error else "STOP"


@runtime_function("StopStatement")
def stop(m: Machine, code: int, is_error: int, quiet: int) -> None:
    if not quiet and (code or is_error):
        m.record.write_error(f"Fortran {statement(is_error)}: code {code}\n")
    raise Halt(code)


@runtime_function("StopStatementText")
def stop_with_text(m: Machine, address: int, length: int, is_error: int, quiet: int) -> None:
    if not quiet:
        text = m.memory.read(address, length).decode(errors="replace")
        m.record.write_error(f"Fortran {statement(is_error)}: {text}\n")
    raise Halt(is_error)


@runtime_function("ReportFatalUserError")
def fatal(m: Machine, address: int, *_: int) -> None:
    text = bytes(m.memory.find(address).data).partition(b"\0")[0].decode(errors="replace")
    m.record.stop("runtime", text)
