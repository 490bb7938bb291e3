"""The values that attributes stand for."""

import re
from typing import Any

from ..ir import Attribute, Type
from .data_layout import codec, fitter, static_size


def constant(attribute: Attribute, type: Type) -> Any:
    if type.kind == "complex":
        return complex(*(part.number for part in attribute.items))
    return fitter(type)(attribute.number) if type.width else constant_bytes(attribute)


def constant_bytes(attribute: Attribute) -> bytes:
    """A global's first value: a string, a number, or `dense<...>` with one element or all of them."""
    if attribute == "unit" or attribute.startswith('"'):
        return attribute.bytes
    type = attribute.type.element
    if not attribute.startswith("dense<"):
        return codec(attribute.type).encode(attribute.number)
    if attribute.startswith('dense<"0x'):
        data = bytes.fromhex(attribute.string[2:])
    else:
        literals = re.findall(r"[-+\w.]+", attribute.rpartition(" : ")[0].removeprefix("dense"))
        texts = (
            text if text in ("true", "false") else f"{text} : {type.element}" for text in literals
        )
        data = b"".join(codec(type.element).encode(Attribute(text).number) for text in texts)
    return data * (static_size(attribute.type) // len(data)) if data else data
