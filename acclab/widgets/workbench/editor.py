"""The text area and the Upload button. Both send in pieces: Jupyter hangs up on a message of 10 MB."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from ...ir.text import MAX_BYTES
from ..explorer.assets import asset

EDITOR_SCRIPTS = ("pieces.js", "editor_text.js", "editor_keys.js", "editor_drafts.js", "editor.js")


class Receiver(anywidget.AnyWidget):
    """Joins what pieces.js sends, and hands it to `deliver` with the header that it was sent under."""

    def __init__(self, deliver: Callable[[dict[str, Any], bytes], None]) -> None:
        super().__init__()
        self.deliver = deliver
        self.received = bytearray()
        self.on_msg(self.take_piece)

    def take_piece(self, _: object, header: dict[str, Any], buffers: list[memoryview]) -> None:
        if "offset" not in header:
            return
        if header["offset"] == 0:
            self.received.clear()
        self.received += b"".join(buffers)
        if header["last"] and len(self.received) == header["size"]:
            content = bytes(self.received)
            self.received = bytearray()
            self.deliver(header, content)


class Editor(Receiver):
    _esm = "".join(map(asset, EDITOR_SCRIPTS))
    _css = asset("editor.css")
    text = traitlets.Unicode().tag(sync=True)
    serial = traitlets.Int().tag(sync=True)  # goes up with each document shown
    author = traitlets.Unicode().tag(sync=True)  # the view in which `text` was typed
    placeholder = traitlets.Unicode().tag(sync=True)
    error_line = traitlets.Int(None, allow_none=True).tag(sync=True)


class Uploader(Receiver):
    _esm = asset("pieces.js") + asset("upload.js")
    most_bytes = traitlets.Int(MAX_BYTES).tag(sync=True)
