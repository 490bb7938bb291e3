"""Corrections to JupyterLite's built scripts, for what an extension cannot reach."""

import hashlib
import re
from pathlib import Path

from downloads import BuildError

# For the script that has each key: a pattern, and what takes its place. The drive and the reader of
# `?path=` take a path for an address, though none is encoded, and so break on a `%` or a `#` in it.
PATCHES = {
    "_getServerDirectory": [
        (r"\bdecodeURIComponent\(", "("),
        (r"URLExt\.join\((\w+,\w+\.name)\)", r"PathExt.join(\1)"),
    ],
    'getAll("path")': [
        (r"\.map\((\w+)=>decodeURIComponent\(\1\)\)", ""),
        # On a slow machine the last visit's tabs come back later, and would push the link's file out.
        (
            r"let (\w+)=\w+;(\w+)\.started\.then\((?=.*?\1\.forEach\(\w+=>(\w+)\.openOrReveal)",
            r"\g<0>()=>\2.restored.then(()=>\1.forEach(path=>\3.openOrReveal(path)))),\2.started.then(",
        ),
    ],
}


def patch_jupyterlite(site: Path) -> None:
    for key, changes in PATCHES.items():
        scripts = [path for path in site.glob("build/*.js") if key.encode() in path.read_bytes()]
        if len(scripts) != 1:
            raise BuildError(f"JupyterLite has changed: {len(scripts)} of its scripts have {key}")
        text = scripts[0].read_text("utf-8")
        for pattern, replacement in changes:
            text, count = re.subn(pattern, replacement, text)
            if not count:
                raise BuildError(f"JupyterLite has changed: {scripts[0].name} has no {pattern}")
        replace_script(scripts[0], text)


def replace_script(script: Path, text: str) -> None:
    """Its name has a hash, which has to change too, or a browser would go on with its cached copy."""
    number, old, _ = script.name.split(".")
    new = hashlib.sha256(text.encode()).hexdigest()[: len(old)]
    script.unlink()
    script.with_name(f"{number}.{new}.js").write_text(text, "utf-8")
    bundle = script.parent / "lab/bundle.js"
    bundle.write_bytes(bundle.read_bytes().replace(f'"{old}"'.encode(), f'"{new}"'.encode()))
