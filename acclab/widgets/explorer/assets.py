"""The script and the styles that the live explorer and a saved page share."""

from pathlib import Path


def asset(name: str) -> str:
    return (Path(__file__).parents[1] / "static" / name).read_text(encoding="utf-8")


SCRIPT = "\n".join(map(asset, ("dom.js", "controls.js", "panels.js", "explorer.js")))
STYLE = asset("explorer.css")
