"""What one op's text says, gathered as the directives of its assembly format read it."""

from typing import NamedTuple

from ..attributes import Attribute
from ..locations import Location
from ..text import VALUE
from ..types import Type
from .lexer import OpText, RegionText
from .scanner import Scanner, SourceText


class Mention(NamedTuple):
    """The name of a value or a block, and where it stands."""

    name: str
    at: int


class Argument(NamedTuple):
    name: Mention
    type: Type
    loc: Location | None = None


class Reader(Scanner):
    def __init__(self, document: SourceText, text: OpText) -> None:
        super().__init__(document, text.start + len(text.name), text.end)
        self.region_texts = text.regions or {}
        self.operands: dict[str, list[Mention]] = {}  # by group
        self.types: dict[str, list[Type]] = {}  # those that the text states, by group or "result"
        self.all_types: list[Type] | None = None  # or those of all the operands at once
        self.attrs: dict[str, Attribute] = {}
        self.successors: list[Mention] = []
        self.regions: dict[int, tuple[RegionText, list[Argument]]] = {}
        self.arguments: list[Argument] = []  # named in the op's header, for its next region

    def set(self, name: str, text: object) -> None:
        self.attrs[name] = Attribute(text)

    def value(self) -> Mention:
        name = self.need(VALUE, "a value, such as %x")
        return Mention(name, self.at - len(name))

    def operand(self, group: str, typed: bool = False) -> None:
        """Read `%a`, or `%a : type`."""
        self.operands.setdefault(group, []).append(self.value())
        if typed:
            self.expect(":")
            self.types.setdefault(group, []).append(self.type())

    def operand_list(self, group: str, typed: bool = False) -> int:
        """Read `%a, %b`, or `%a, %b : type, type`, or nothing. Returns how many."""
        count = 0
        while self.match(r",(?=\s*%)") if count else self.sees("%"):
            self.operand(group)
            count += 1
        if typed and count:
            self.expect(":")
            self.type_list(group, count)
        return count

    def type_list(self, group: str, count: int) -> None:
        for index in range(count):
            if index:
                self.expect(",")
            self.types.setdefault(group, []).append(self.type())

    def argument(self) -> Argument:
        """Read `%a : type`, with its location if it has one."""
        name = self.value()
        self.expect(":")
        return Argument(name, self.type(), self.location())

    def bind(self, names: list[Mention], types: list[Type]) -> None:
        """Make these the next arguments of the op's next region."""
        if len(names) != len(types):
            self.fail(
                f"expected {len(names)} types, one for each argument, not {len(types)}", self.at - 1
            )
        self.arguments += map(Argument, names, types)

    def successor(self, group: str) -> int:
        """Read `^bb1`, or `^bb1(%a : type)`. Returns how many values it passes."""
        name = self.need(r"\^[\w$.-]+", "a block, such as ^bb1")
        self.successors.append(Mention(name, self.at - len(name)))
        if not self.take("("):
            return 0
        count = self.operand_list(group, typed=True)
        self.expect(")")
        return count

    def sees_dictionary(self) -> bool:
        start = self.at
        found = self.take("{") and self.at - 1 not in self.region_texts
        self.at = start
        return found

    def region(self, index: int) -> None:
        self.expect("{")
        text = self.region_texts.get(self.at - 1)
        if text is None:
            if not self.take("}"):
                self.expected("an op, such as `%x = arith.constant 1 : i32`")
            text = RegionText(self.at, self.at, [], self.at)
        self.at = text.end
        self.regions[index] = (text, self.arguments)
        self.arguments = []
