"""A program's dealings with its process: the command's arguments, the environment, and stopping."""

from typing import Any

from ...ir import type_named
from ..data_layout import Box
from ..machine import Machine, runtime_function
from ..recorder import Halt

NAME = "a.out"  # argument 0
NO_SUCH_ARGUMENT, EMPTY, TOO_SHORT = 107, 108, -1  # as `status=` gives them
INTEGER = type_named("i32")

runtime_function("ProgramStart ProgramEndStatement")(lambda m, *_: None)
runtime_function("ArgumentCount")(lambda m: len(m.record.streams.argv))
runtime_function("iargc", "_QP")(lambda m: len(m.record.streams.argv))


def argument(m: Machine, number: int) -> str | None:
    return dict(enumerate([NAME, *m.record.streams.argv])).get(number)


def answer(
    m: Machine, text: str | None, value: Box | None, length: Box | None, message: Box | None
) -> int:
    """Fill the optional arguments that these procedures share, and return the status."""
    data = (text or "").encode(errors="surrogateescape")
    if value and value.address:
        fill(m, value.address, value.size, data)
    if length and length.address:
        m.memory.store(length.address, length.type, len(data))
    if text is None:
        status = NO_SUCH_ARGUMENT
        words = b"Invalid argument number"
    elif not text:
        status = EMPTY
        words = b"Missing argument"
    elif value and value.address and len(data) > value.size:
        status = TOO_SHORT
        words = b"Value too short"
    else:
        return 0
    if message and message.address:
        fill(m, message.address, message.size, words)
    return status


def fill(m: Machine, address: int, size: int, data: bytes) -> None:
    m.memory.write(address, data[:size].ljust(size))


@runtime_function("GetCommandArgument")
def get_argument(m: Machine, number: int, *rest: Any) -> int:
    return answer(m, argument(m, number), *rest[:3])


@runtime_function("GetCommand")
def get_command(m: Machine, *rest: Any) -> int:
    return answer(m, " ".join([NAME, *m.record.streams.argv]), *rest[:3])


@runtime_function("getarg", "_QP")
def getarg(m: Machine, number: int, value: tuple[int, int]) -> None:
    text = argument(m, m.memory.load(number, INTEGER)) or ""
    fill(m, *value, text.encode(errors="surrogateescape"))


@runtime_function("GetEnvVariable")
def get_variable(
    m: Machine,
    name: Box,
    value: Box | None,
    length: Box | None,
    trim: int,
    message: Box | None,
    *_: int,
) -> int:
    """The environment is empty, so that every run is the same."""
    wanted = m.memory.read(name.address, name.size).decode(errors="replace").strip()
    m.record.note(
        "no-environment",
        f"the simulator's environment is empty, so {wanted} is not set",
        context=wanted,
    )
    answer(m, "", value, length, None)
    if message and message.address:
        fill(m, message.address, message.size, b"Missing environment variable")
    return 1


@runtime_function("Exit")
def exit_program(m: Machine, status: int) -> None:
    raise Halt(status)


def statement(is_error: int) -> str:
    return "ERROR STOP" if is_error else "STOP"


@runtime_function("StopStatement")
def stop(m: Machine, code: int, is_error: int, quiet: int) -> None:
    if not quiet and (code or is_error):
        m.record.streams.stderr.write(f"Fortran {statement(is_error)}: code {code}\n")
    raise Halt(code)


@runtime_function("StopStatementText")
def stop_with_text(m: Machine, address: int, length: int, is_error: int, quiet: int) -> None:
    if not quiet:
        text = m.memory.read(address, length).decode(errors="replace")
        m.record.streams.stderr.write(f"Fortran {statement(is_error)}: {text}\n")
    raise Halt(is_error)


@runtime_function("ReportFatalUserError")
def fatal(m: Machine, address: int, *_: int) -> None:
    text = bytes(m.memory.find(address).data).partition(b"\0")[0].decode(errors="replace")
    m.record.stop("runtime", text)
