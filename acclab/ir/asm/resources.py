"""The `{-# ... #-}` section at the end of a file. It holds the data of each `dense_resource<name>`."""

import re

from ..text import STRING
from .scanner import Scanner

Resources = dict[tuple[str, str, str], str]  # by section, owner and key

SECTIONS = ("dialect_resources", "external_resources")
NAME = rf"[A-Za-z_][\w$.]*|{STRING}"
METADATA = re.compile(rf"{STRING}|(\{{-#)")


def metadata_start(text: str) -> int:
    """Where the section begins; the end of the text if it has none."""
    if "{-#" in text:
        for found in METADATA.finditer(text):
            if found[1]:
                return found.start()
    return len(text)


def read_resources(scanner: Scanner) -> Resources:
    resources: Resources = {}

    def entry(*path: str) -> None:
        name = scanner.need(NAME, "a name")
        if not path and name not in SECTIONS:
            scanner.fail(f"expected {' or '.join(SECTIONS)}, not {name}")
        scanner.expect(":")
        if len(path) < 2:
            scanner.enclosed("{}", lambda: entry(*path, name))
            return
        value = scanner.need(rf"{STRING}|true|false", "a string, true or false")
        if value.startswith('"0x'):
            value = '"0x' + value[3:].upper()
        resources[path[0], path[1], name] = value

    while scanner.take("{-#"):
        if not scanner.sees("#-"):
            scanner.several(entry)
        scanner.expect("#-}")
    scanner.finish()
    return resources


def resources_text(resources: Resources, program: str) -> str:
    """As in MLIR, a blob is printed only if the program uses it, in the order of first use."""
    used = re.findall(rf"dense_resource<({NAME})>", program)
    keys = [("dialect_resources", "builtin", name) for name in dict.fromkeys(used)]
    keys += [key for key in resources if key[:2] != ("dialect_resources", "builtin")]
    sections: dict[str, dict[str, list[str]]] = {}
    for section, owner, name in keys:
        if value := resources.get((section, owner, name)):
            entries = sections.setdefault(section, {}).setdefault(owner, [])
            entries.append(f"      {name}: {value}")
    if not sections:
        return ""
    parts = []
    for section, owners in sorted(sections.items()):
        groups = [braced(owner, entries, "    ") for owner, entries in owners.items()]
        parts.append(braced(section, groups, "  "))
    return "\n\n{-#\n" + ",\n".join(parts) + "\n#-}"


def braced(name: str, entries: list[str], indent: str) -> str:
    return f"{indent}{name}: {{\n" + ",\n".join(entries) + f"\n{indent}}}"
