"""Strings and brackets: the little that every other reader of IR text needs."""

import re
from functools import lru_cache

MAX_DEPTH = 200
MAX_BYTES = 128 * 2**20

STRING = r'"(?:[^"\\\n]++|\\.)*+"'
WORD = r"[A-Za-z_][\w$.]*+"
VALUE = r"%[\w$.-]++(?:#\d++)?"

_PLAIN = rf'[^"<>()\[\]{{}}-]++|{STRING}|->?'
_TO_BRACKET = re.compile(rf"(?:{_PLAIN}|>=(?=\s*\d))*+(.?)", re.S)
_TO_COMMA = re.compile(rf'(?:[^",<>()\[\]{{}}-]++|{STRING}|->?)*+')
_CLOSER = {"<": ">", "(": ")", "[": "]", "{": "}"}
_ESCAPES = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}


class Malformed(ValueError):
    """Text that cannot be read, and the offset at which that shows."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


def closing(text: str, start: int) -> int:
    """The offset just past the bracket that closes the one at `start`."""
    opened = []
    for match in _TO_BRACKET.finditer(text, start):
        bracket, offset = match[1], match.end() - 1
        if bracket in _CLOSER:
            opened.append(offset)
            if len(opened) > MAX_DEPTH:
                raise Malformed(f"more than {MAX_DEPTH} levels of nesting", offset)
        elif bracket == '"':
            raise Malformed("this string does not end on its line", offset)
        elif bracket != _CLOSER[text[opened[-1]]]:
            break
        elif opened.pop() == start:
            return match.end()
    raise Malformed(f"this '{text[opened[-1]]}' is never closed", opened[-1])


def split(text: str) -> list[str]:
    """The comma-separated parts of a text. Commas inside brackets or strings do not count."""
    parts, start, end = [], 0, 0
    while text:
        end = match_end(_TO_COMMA, text, end)
        if text[end : end + 1] in _CLOSER:
            end = closing(text, end)
            continue
        parts.append(text[start:end].strip())
        if end == len(text):
            break
        start = end = end + 1
    return parts


def match_end(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start


def quote(text: str | bytes) -> str:
    """A string literal as MLIR prints it: all but printable ASCII becomes hex bytes."""
    data = text if isinstance(text, bytes) else text.encode(errors="surrogateescape")
    escaped = re.sub(
        rb"[^ !#-\[\]-~]", lambda m: rb"\\" if m[0] == b"\\" else b"\\%02X" % ord(m[0]), data
    )
    return f'"{escaped.decode()}"'


def unquote(literal: str) -> bytes:
    def byte(match: re.Match[bytes]) -> bytes:
        if len(match[1]) == 1 and match[1] not in _ESCAPES:
            raise Malformed("unknown escape in a string; write a backslash as two")
        return _ESCAPES.get(match[1]) or bytes.fromhex(match[1].decode())

    return re.sub(rb"\\([0-9a-fA-F]{2}|.)", byte, literal[1:-1].encode(errors="surrogateescape"))


@lru_cache
def bare_or_quoted(name: str) -> str:
    return name if re.fullmatch(WORD, name, re.A) else quote(name)
