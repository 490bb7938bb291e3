"""The base of all that a notebook shows. A view is text by its `repr`, and HTML by its `still`."""

from typing import Any

import ipywidgets

from .markup import escaped


class View:
    # A folded output shows the first line of its HTML, so that line is plain text.
    caption = ""

    def still(self) -> str:
        """The picture as HTML that needs no kernel and no script."""
        raise NotImplementedError

    def _repr_html_(self) -> str:
        if self.caption:
            return f"{escaped(self.caption)}\n{self.still()}"
        return self.still()


class LiveView(View, ipywidgets.VBox):
    """A view with controls. Its still picture shows wherever no kernel stands behind it."""

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        live = super()._repr_mimebundle_(**options)
        return {**live, "text/plain": repr(self), "text/html": self._repr_html_()}
