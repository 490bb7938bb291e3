"""Source locations, and the `#loc` aliases under which MLIR prints them."""

from __future__ import annotations

import re
from collections.abc import Callable
from weakref import WeakValueDictionary

from .errors import Place
from .text import STRING, quote, unquote


class Location:
    """What stands in `loc(...)`: pieces of text, with other locations between them."""

    _made: WeakValueDictionary[tuple[str | Location, ...], Location] = WeakValueDictionary()
    parts: tuple[str | Location, ...]
    depth: int

    def __new__(cls, *parts: str | Location) -> Location:
        if (location := cls._made.get(parts)) is None:
            location = cls._made[parts] = super().__new__(cls)
            location.parts = parts
            location.depth = 1 + max((inner.depth for inner in location.inner), default=0)
        return location

    @property
    def inner(self) -> list[Location]:
        return [part for part in self.parts if isinstance(part, Location)]

    def text(self, name: Callable[[Location], str]) -> str:
        return "".join(part if isinstance(part, str) else name(part) for part in self.parts)

    def __repr__(self) -> str:
        return self.text(repr)

    @property
    def position(self) -> tuple[str, int, int] | None:
        """The file, line and column of the first place that this location names."""
        location = self
        while location.inner:
            location = location.inner[0]
        match = re.match(rf"({STRING}):(\d+)(?::(\d+))?", repr(location))
        return match and (unquote(match[1]).decode(errors="replace"), int(match[2]), int(match[3] or 0))


def location_of(stated: Location | None, place: Place | None) -> Location:
    """As in MLIR, what has no `loc(...)` is located where its text was read."""
    if stated or not place:
        return stated or Location("unknown")
    return Location("{}:{}:{}".format(quote(place.source.name), *place.position))


class LocationAliases:
    """Names locations in MLIR's order. Those of block arguments are defined above the module."""

    def __init__(self, uses: list[tuple[Location, bool]]) -> None:
        self.above: dict[Location, bool] = {}
        for location, above in uses:
            self._visit(location, above)
        ordered = sorted(self.above, key=lambda location: location.depth)
        self.names = {location: f"#loc{index or ''}" for index, location in enumerate(ordered)}

    def _visit(self, location: Location, above: bool) -> None:
        if location not in self.above or above > self.above[location]:
            self.above[location] = above
            for inner in location.inner:
                self._visit(inner, above)

    def spelled_out(self, location: Location) -> str:
        return f"loc({location.text(self.names.__getitem__)})"

    def definitions(self, above: bool) -> list[str]:
        named = self.names.items()
        return [f"{name} = {self.spelled_out(loc)}" for loc, name in named if self.above[loc] == above]
