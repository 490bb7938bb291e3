"""A link that hands a saved file to the user of the browser site."""

from base64 import b64encode
from html import escape
from pathlib import Path


def download_link(path: Path) -> str:
    """The site's files are in the browser's storage, where no other program finds them."""
    name = escape(path.name)
    content = b64encode(path.read_bytes()).decode()
    address = f"data:application/octet-stream;base64,{content}"
    look = "color:var(--jp-content-link-color);text-decoration:underline"
    return f'<a download="{name}" href="{address}" style="{look}">Download {name}</a>'
