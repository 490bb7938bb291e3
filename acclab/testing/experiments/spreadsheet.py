"""Rows as CSV, in which text stays text."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from numbers import Number

MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# What a spreadsheet would take for a formula, a number, a date or a truth value.
NOT_TEXT = re.compile(
    rf"[\s=+@'-].*|[$(.]?\d[\d\s.,:/%)e+-]*|{MONTH}[ -]?\d+|\d+[ -]?{MONTH}|true|false",
    re.IGNORECASE | re.DOTALL,
)


def as_csv(columns: Sequence[str], rows: Sequence[Mapping[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(as_field, columns))
    for row in rows:
        writer.writerow(as_field(row[column]) for column in columns)
    return text.getvalue()


def as_field(value: object) -> object:
    if value is None or isinstance(value, Number):
        return value
    if NOT_TEXT.fullmatch(str(value)):
        return f"'{value}"
    return str(value)
