"""The controls that the live views share."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets

from .markup import text_tag

FIT_LABEL = {"description_width": "auto"}


def picker(name: str, options: Sequence[tuple[str, object]]) -> ipywidgets.Dropdown:
    layout = {"width": "auto", "max_width": "17em"}
    return ipywidgets.Dropdown(description=name, options=options, style=FIT_LABEL, layout=layout)


def text_field(name: str, text: str, width: str) -> ipywidgets.Text:
    return ipywidgets.Text(text, description=name, style=FIT_LABEL, layout={"width": width})


def checkbox(name: str, value: bool, tip: str) -> ipywidgets.Checkbox:
    """A checkbox shows its description as its tooltip, so the text brings a title of its own."""
    return ipywidgets.Checkbox(
        value,
        description=text_tag("span", name, title=tip),
        description_allow_html=True,
        tooltip=tip,
        indent=False,
        layout={"width": "auto"},
    )


def button(text: str, tip: str, action: Callable[[], object], **options: Any) -> ipywidgets.Button:
    layout = {"width": "auto", "flex": "none"}
    made = ipywidgets.Button(description=text, tooltip=tip, layout=layout, **options)
    made.on_click(lambda _: action())
    return made


def discard(widget: ipywidgets.Widget) -> None:
    """A widget lives on, in the kernel and in the page, until it is closed."""
    for child in getattr(widget, "children", ()):
        discard(child)
    widget.close()


def refill(box: ipywidgets.Box, children: Sequence[ipywidgets.Widget]) -> None:
    old = box.children
    box.children = children
    for child in old:
        discard(child)


def bar(controls: Sequence[ipywidgets.Widget]) -> ipywidgets.HBox:
    return ipywidgets.HBox(controls, layout={"flex_flow": "row wrap", "grid_gap": "0 10px"})


def set_visible(widget: ipywidgets.Widget, is_visible: bool) -> None:
    widget.layout.display = None if is_visible else "none"
