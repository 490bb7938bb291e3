"""Tells a misspelt name of an op or a type from a name that acclab merely does not know."""

from collections.abc import Collection
from difflib import get_close_matches

from .definitions import OPS
from .errors import Error, unknown_name
from .types import ADDRESSES, BOXES, SHAPED, type_named

TYPE_KINDS = (*ADDRESSES, *BOXES, *SHAPED, "tuple", "none", "function")
# acclab has few ops of these dialects, and many of the others are one letter from one that it has.
PARTLY_KNOWN = ("llvm.", "gpu.", "memref.", "math.")

# Real dialects whose names are one letter from one that acclab has.
OTHER_DIALECTS = ("cir.",)


def refuse_typo(name: str, in_table: Collection[str]) -> None:
    """Raise, unless `name` is an op or a kind of type that acclab knows, or could be a new one."""
    if not isinstance(name, str):
        raise Error(f'give an op or a kind of type by its name, such as "fir.shape", not {name!r}')
    known = {*OPS, *TYPE_KINDS, *in_table}
    if name in known or type_named(name).width:
        return
    is_type = name.startswith("!")
    plain = name.partition("<")[0].strip()
    candidates = [
        each
        for each in known
        if (each.startswith("!") or not is_type)
        and (each in in_table or not name.startswith(PARTLY_KNOWN))
    ]
    meant = [each for each in candidates if one_slip(plain.lower(), each.lower())]
    if name.lstrip("!").startswith(OTHER_DIALECTS):
        meant = []
    if "." not in name:
        meant = meant or [each for each in known if each.endswith(f".{plain}")]
    if "." not in name or plain != name:
        meant = meant or get_close_matches(plain, known, 1)
        if not meant:
            raise Error(f"unknown op or type '{name}'; give a name such as fir.shape or !fir.ref")
    if meant:
        raise unknown_name("type" if is_type else "op", name, meant)


def one_slip(typed: str, real: str) -> bool:
    """At most one letter missing, added or changed, or two neighbours swapped."""
    pairs = enumerate(zip(typed, real, strict=False))
    same = next((index for index, (a, b) in pairs if a != b), min(len(typed), len(real)))
    a, b = typed[same:], real[same:]
    return a[1:] in (b, b[1:]) or a in (b[1:], b[1:2] + b[:1] + b[2:])
