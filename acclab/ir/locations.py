"""Source locations, and the `#loc` aliases under which MLIR prints them."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property
from typing import ClassVar
from weakref import WeakValueDictionary

from .errors import Place
from .text import STRING, quote, unquote


class Location:
    """What stands in `loc(...)`: pieces of text, with other locations between them."""

    _made: ClassVar[WeakValueDictionary[object, Location]] = WeakValueDictionary()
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

    @cached_property
    def position(self) -> tuple[str, int, int] | None:
        """The file, line and column of the first place that this location names."""
        location = self
        while location.inner:
            location = location.inner[0]
        match = re.match(rf"({STRING}):(\d+)(?::(\d+))?", repr(location))
        return match and (
            unquote(match[1]).decode(errors="replace"),
            int(match[2]),
            int(match[3] or 0),
        )


def location_of(stated: Location | None, place: Place | None) -> Location:
    """As in MLIR, what has no `loc(...)` is located where its text was read."""
    if stated or not place:
        return stated or Location("unknown")
    return Location("{}:{}:{}".format(quote(place.source.name), *place.position))


class LocationAliases:
    """Names locations in MLIR's order. The printer runs twice: to note their uses, then to print."""

    def __init__(self) -> None:
        # Is it defined above the module, as an argument's is?
        self.above: dict[Location, bool] = {}
        self.names: dict[Location, str] = {}

    def note(self, location: Location, above: bool) -> None:
        if location not in self.above or (above and not self.above[location]):
            self.above[location] = above
            for inner in location.inner:
                self.note(inner, above)

    def assign_names(self) -> None:
        ordered = sorted(self.above, key=lambda location: location.depth)
        self.names = {location: f"#loc{index or ''}" for index, location in enumerate(ordered)}

    def of_op(self, location: Location) -> str:
        self.note(location, above=False)
        return f" loc({self.names.get(location)})"

    def of_argument(self, location: Location) -> str:
        self.note(location, above=True)
        return f" {self._spelled_out(location)}"

    def _spelled_out(self, location: Location) -> str:
        return f"loc({location.text(lambda inner: self.names.get(inner, ''))})"

    def definitions(self, above: bool) -> dict[str, str]:
        named = self.names.items()
        return {name: self._spelled_out(loc) for loc, name in named if self.above[loc] == above}
