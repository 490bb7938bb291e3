"""A link that hands a saved file to the user of the browser site."""

from base64 import b64encode
from pathlib import Path

from ..markup import text_tag


def download_link(path: Path) -> str:
    """The site's files are in the browser's storage, where no other program finds them."""
    content = b64encode(path.read_bytes()).decode()
    address = f"data:application/octet-stream;base64,{content}"
    style = "color:var(--jp-content-link-color);text-decoration:underline"
    return text_tag("a", f"Download {path.name}", download=path.name, href=address, style=style)
