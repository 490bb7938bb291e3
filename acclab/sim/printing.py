"""Fortran's list-directed output, spaced as Flang's runtime spaces it, and the ways to stop."""

import math
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ..ir import Type, type_named
from .layout import Box, fields_of, fitter, packed
from .machine import Machine, provides
from .record import Event, Halt, Unsupported

IO = "_FortranAio"
WIDTH = 80


@dataclass
class Statement:
    unit: int
    text: str = ""
    after_string: bool = False

    def add(self, item: str, is_string: bool = False) -> None:
        """Items are set apart by a space, except two strings. A line that is full is ended."""
        column = len(self.text) - self.text.rfind("\n") - 1
        if column and column + 1 + len(item) > WIDTH - 1 and not is_string:
            self.text += "\n"
        self.text += item if is_string and self.after_string else f" {item}"
        self.after_string = is_string


def real_text(value: float, type: Type) -> str:
    """The fewest digits that give the number back."""
    if not math.isfinite(value):
        return "NaN" if value != value else "+Inf" if value > 0 else "-Inf"
    texts = (f"{value:.{digits}e}" for digits in range(17))
    shortest = Decimal(
        next(text for text in texts if fitter(type)(float(text)) == value)
    ).normalize()
    if value and not -1 <= shortest.adjusted() < (6 if type == "f32" else 15):
        digits, _, exponent = f"{shortest:E}".partition("E")
        return f"{digits}{'.' * ('.' not in digits)}E{int(exponent):+03}"
    text = f"{shortest:f}"
    return (
        text.replace("0.", ".", 1) if abs(value) < 1 and value else text + "." * ("." not in text)
    )


def put(m: Machine, statement: Statement, value: Any, type: Type) -> None:
    if type.kind == "!fir.char":
        statement.add(value.decode(errors="replace"), is_string=True)
    elif type.kind == "complex":
        statement.add(
            f"({real_text(value.real, type.element)},{real_text(value.imag, type.element)})"
        )
    elif type.kind == "!fir.logical":
        statement.add("T" if value else "F")
    else:
        statement.add(real_text(value, type) if type.is_float else str(value))


@provides("BeginExternalListOutput", IO)
def begin(m: Machine, unit: int, *_: int) -> int:
    if unit not in (0, 6):
        raise Unsupported(f"output to unit {unit}")
    m.statements.append(Statement(unit))
    return len(m.statements)


def scalar_output(name: str, type: str) -> None:
    def output(m: Machine, cookie: int, *parts: Any) -> int:
        put(
            m,
            m.statements[cookie - 1],
            complex(*parts) if len(parts) == 2 else parts[0],
            type_named(type),
        )
        return 1

    provides(f"Output{name}", IO)(output)


for bits in (8, 16, 32, 64, 128):
    scalar_output(f"Integer{bits}", f"i{bits}")
for bits in (32, 64):
    scalar_output(f"Real{bits}", f"f{bits}")
    scalar_output(f"Complex{bits}", f"complex<f{bits}>")
scalar_output("Logical", "!fir.logical<4>")


@provides("OutputAscii", IO)
def output_string(m: Machine, cookie: int, address: int, length: int) -> int:
    m.statements[cookie - 1].add(
        m.memory.read(address, length).decode(errors="replace"), is_string=True
    )
    return 1


@provides("OutputDescriptor OutputDerivedType", IO)
def output_array(m: Machine, cookie: int, box: Box, *_: Any) -> int:
    if box.type.kind != "!fir.type":
        for value in m.memory.values(box):
            put(m, m.statements[cookie - 1], value, box.type)
        return 1
    for address in box.addresses():
        for offset, field in fields_of(box.type):
            output_array(
                m, cookie, packed(address + offset, field.scalar, [n or 0 for n in field.shape])
            )
    return 1


@provides("EndIoStatement", IO)
def end(m: Machine, cookie: int) -> int:
    statement = m.statements.pop()
    if statement.unit == 0:
        m.record.error_output += statement.text + "\n"
    else:
        m.record.output += statement.text + "\n"
        m.record.events.append(Event("print", m.record.op, statement.text.strip()))
    return 0


provides("EnableHandlers", IO)(lambda m, *_: None)
provides("ProgramStart ProgramEndStatement")(lambda m, *_: None)


@provides("Exit")
def exit_program(m: Machine, status: int) -> None:
    raise Halt(status)


@provides("StopStatement")
def stop(m: Machine, code: int, is_error: int, quiet: int) -> None:
    if not quiet and (code or is_error):
        m.record.error_output += f"Fortran {'ERROR ' * is_error}STOP: code {code}\n"
    raise Halt(code)


@provides("StopStatementText")
def stop_with_text(m: Machine, address: int, length: int, is_error: int, quiet: int) -> None:
    if not quiet:
        text = m.memory.read(address, length).decode(errors="replace")
        m.record.error_output += f"Fortran {'ERROR ' * is_error}STOP: {text}\n"
    raise Halt(is_error)


@provides("ReportFatalUserError")
def fatal(m: Machine, address: int, *_: int) -> None:
    text = bytes(m.memory.find(address).data).partition(b"\0")[0].decode(errors="replace")
    m.record.stop("runtime", text)
