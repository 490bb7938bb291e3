"""Assembly formats: the little language that gives an op's custom syntax, to read it and to print it.

Text stands for itself. Spaces are printed as they are, and ignored when reading.

    %name  %name?  %name*   a group of one operand, at most one, or any number
    %name:                  the same, followed by ` : ` and their types
    #name                   an attribute, in the dialect's format for it
    #name!                  a flag: it prints nothing, and is set when its `{...}` is there
    @name                   a string attribute written as a symbol
    ^name                   a successor, and the group of operands passed to it
    {...}  {...|...}        optional, or one of two. Neighbours may be read in any order
    {~...}                  syntax from newer LLVM, always read, and printed only on request
    $name  $name(a b)       a directive defined below or in a dialect's file, with its arguments
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from ..attributes import Attribute
from ..core import Op
from ..text import WORD, Malformed, bare_or_quoted, quote
from ..types import result_list
from .printer import Writer
from .reader import Reader

# How an attribute is written in custom syntax: its stored text, with `*` for the part that is
# written. After ` of ` come the words that this part may be; a stored number counts among them.
AttributeFormat = str


def one_of(stored: str, words: Iterable[str]) -> AttributeFormat:
    return f"{stored} of {' '.join(words)}"


class Directive:
    """A stretch of an op's syntax."""

    groups: Mapping[str, str] = {}  # the operand groups that it holds, each with "", "?" or "*"
    attrs: Sequence[str] = ()  # the attributes that it shows, which `$attrs` then leaves out
    first = ""  # a pattern for how it begins, where an optional group depends on that

    def read(self, r: Reader) -> None:
        raise NotImplementedError

    def write(self, op: Op, w: Writer) -> str:
        raise NotImplementedError

    def present(self, op: Op) -> bool:
        for name in self.attrs:
            if name in op.attrs and op.attrs[name] != op.definition.defaults.get(name):
                return True
        positions = op.definition.groups
        for name in self.groups:  # noqa: SIM110 (a generator here slows all printing)
            if op.sizes[positions[name]]:
                return True
        return False

    def walk(self) -> Iterator[Directive]:
        yield self


DIRECTIVES: dict[str, Callable[..., Directive]] = {}
P = TypeVar("P", bound=Callable[..., Directive])


def directive(name: str) -> Callable[[P], P]:
    """Make a class available to assembly formats as `$name`."""

    def register(cls: P) -> P:
        DIRECTIVES[name] = cls
        return cls

    return register


class Text(Directive):
    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, re.findall(r"\w+|->|\S", text)

    def read(self, r: Reader) -> None:
        r.expect(*self.tokens)

    def write(self, op: Op, w: Writer) -> str:
        return self.text


class Operands(Directive):
    first = "%"

    def __init__(self, name: str, arity: str, typed: bool) -> None:
        self.name, self.groups, self.typed = name, {name: arity}, typed

    def read(self, r: Reader) -> None:
        if self.groups[self.name] == "*":
            r.operand_list(self.name, self.typed)
        elif self.groups[self.name] == "" or r.sees("%"):
            r.operand(self.name, self.typed)

    def write(self, op: Op, w: Writer) -> str:
        return (w.typed if self.typed else w.values)(op.group(self.name))


class Attr(Directive):
    def __init__(self, name: str, format: AttributeFormat) -> None:
        self.name, self.attrs, self.first = name, (name,), r"[^\s{:%)]"
        self.format, _, words = format.partition(" of ")
        self.left, _, self.right = self.format.partition("*")
        self.words, self.numeric = words.split(), self.right.startswith(" : ")
        if words:
            self.first = rf"(?:{'|'.join(map(re.escape, self.words))})(?![\w|])"
        elif format in ('"..."', "[...]"):  # written whole, and known by how it begins
            self.format, self.first = "*", re.escape(format[0])

    def read(self, r: Reader) -> None:
        if self.words:
            word = r.match(self.first)
            index = self.words.index(word) if word else r.keyword(self.words, self.name)
            short = str(index) if self.numeric else self.words[index]
        elif self.format == "*" or r.sees("#"):
            r.attrs[self.name] = r.attribute()
            return
        elif self.numeric:
            short = str(r.integer())
        elif self.left.startswith("array<"):
            short = ", ".join(map(str, r.enclosed("[]", r.integer)))
        else:
            short = re.sub(r"\s+", "", r.bracketed() or r.need(r"[\w.]+", "a keyword"))
            short = short if "fastmath" in self.left else short.replace(",", ", ")
        r.set(self.name, self.left + short + self.right)

    def write(self, op: Op, w: Writer) -> str:
        value = op.attrs[self.name]
        if self.words and self.numeric:
            if not 0 <= value.number < len(self.words):
                raise Malformed(f"{self.name} counts from 0 to {len(self.words) - 1}")
            return self.words[int(value.number)]
        if self.format == "*":
            return w.attribute(value)
        if not (value.startswith(self.left) and value.endswith(self.right)):
            raise Malformed(f"{self.name} should look like {self.format}")
        short = value[len(self.left) : len(value) - len(self.right)]
        return f"[{short}]" if self.left.startswith("array<") else short


class Flag(Directive):
    def __init__(self, name: str, value: str) -> None:
        self.attrs, self.value = (name,), value

    def read(self, r: Reader) -> None:
        r.set(self.attrs[0], self.value)

    def write(self, op: Op, w: Writer) -> str:
        return ""


class SymbolName(Directive):
    first = "@"

    def __init__(self, name: str) -> None:
        self.attrs = (name,)

    def read(self, r: Reader) -> None:
        r.set(self.attrs[0], quote(r.symbol()))

    def write(self, op: Op, w: Writer) -> str:
        return "@" + bare_or_quoted(op.attrs[self.attrs[0]].string)


class Successor(Directive):
    def __init__(self, name: str, index: int) -> None:
        self.name, self.index, self.groups = name, index, {name: "*"}

    def read(self, r: Reader) -> None:
        r.successor(self.name)

    def write(self, op: Op, w: Writer) -> str:
        return w.successor(op.successors[self.index], op.group(self.name))


class Series(Directive):
    def __init__(self, directives: list[Directive]) -> None:
        self.directives = directives
        self.deciding = [each for each in directives if not isinstance(each, Text)]
        self.groups = {name: arity for each in directives for name, arity in each.groups.items()}
        self.attrs = [name for each in directives for name in each.attrs]

    def read(self, r: Reader) -> None:
        for each in self.directives:
            each.read(r)

    def write(self, op: Op, w: Writer) -> str:
        return "".join([each.write(op, w) for each in self.directives])

    def present(self, op: Op) -> bool:
        for each in self.deciding:  # noqa: SIM110
            if each.present(op):
                return True
        return False

    def walk(self) -> Iterator[Directive]:
        for each in self.directives:
            yield from each.walk()


class OptionalGroup(Directive):
    def __init__(self, body: Series, otherwise: Series, newer: bool) -> None:
        self.body, self.otherwise, self.newer = body, otherwise, newer
        self.groups = {name: arity or "?" for name, arity in body.groups.items()}
        self.attrs = () if newer else body.attrs
        # It is there if its leading text is. Punctuation alone is no proof: the next directive is asked.
        lead = body.directives[0].tokens if isinstance(body.directives[0], Text) else []
        self.first = r"\s*".join(
            rf"{token}\b" if token[-1].isalnum() else re.escape(token) for token in lead
        )
        if not re.search(WORD, "".join(lead)):
            follower = next(each for each in body.directives if not isinstance(each, Text))
            self.first += r"\s*" + f"(?:{follower.first})"

    def is_inline(self, op: Op) -> bool:
        """Has newer syntax something to say here? A flag can say only its one value."""
        flags = [each for each in self.body.deciding if isinstance(each, Flag)]
        fits = all(op.attrs.get(flag.attrs[0]) == flag.value for flag in flags)
        return fits and self.body.present(op)

    def write(self, op: Op, w: Writer) -> str:
        if self.newer:
            return self.body.write(op, w) if w.newer and self.is_inline(op) else ""
        if self.body.present(op):
            return self.body.write(op, w)
        return self.otherwise.write(op, w) if self.otherwise.directives else ""


class OptionalGroups(Series):
    """Optional groups that stand next to each other."""

    def __init__(self, options: list[OptionalGroup]) -> None:
        super().__init__(list(options))
        self.options = options
        self.first = "|".join(option.first for option in options)

    def read(self, r: Reader) -> None:
        left = list(self.options)
        while left:
            if option := next((each for each in left if r.sees(each.first)), None):
                option.body.read(r)
            elif option := next((each for each in left if each.otherwise.directives), None):
                option.otherwise.read(r)
            else:
                break
            left.remove(option)

    def present(self, op: Op) -> bool:
        return any(option.body.present(op) for option in self.options if not option.newer)

    def walk(self) -> Iterator[Directive]:
        for option in self.options:
            if not option.newer:
                yield from option.body.walk()


@directive("attrs")
class Dictionary(Directive):
    """The attributes that nothing else shows, as ` {a = 1}`. `$attrs(all)` keeps the defaults."""

    keyword = ""

    def __init__(self, style: str = "") -> None:
        self.all = style == "all"
        self.brackets = style == "properties"  # newer syntax has the inherent ones in `<{...}>`

    def read(self, r: Reader) -> None:
        if r.match(r"<(?=\s*\{)"):
            r.attrs |= r.dictionary()
            r.expect(">")
        if r.take(self.keyword) if self.keyword else r.sees_dictionary():
            r.attrs |= r.dictionary()

    def write(self, op: Op, w: Writer) -> str:
        if not op.attrs:
            return ""
        shown, defaults = op.definition.shown, {} if self.all else op.definition.defaults
        rest = {k: v for k, v in op.attrs.items() if k not in shown and defaults.get(k) != v}
        if not w.newer:
            return w.dictionary(rest, self.keyword)
        for name in inline_attributes(op):
            rest.pop(name, None)
        inherent = op.definition.inherent if self.brackets else ()
        properties = w.dictionary({name: rest.pop(name) for name in list(rest) if name in inherent})
        return (properties and f" <{properties[1:]}>") + w.dictionary(rest, self.keyword)


def inline_attributes(op: Op) -> Iterator[str]:
    """The attributes that newer syntax takes out of the op's dictionary."""
    for each in op.definition.syntax.directives:
        if isinstance(each, OptionalGroups):
            for option in each.options:
                if option.newer and option.is_inline(op):
                    yield from option.body.attrs


@directive("attributes")
class KeywordDictionary(Dictionary):
    """The same, as ` attributes {a = 1}`."""

    keyword = "attributes"


@directive("sig")
class Signature(Directive):
    """The types of all operands and results, as `(a, b) -> c`."""

    def read(self, r: Reader) -> None:
        r.all_types, r.types["result"] = r.signature()

    def write(self, op: Op, w: Writer) -> str:
        inputs = ", ".join([value.type for value in op.operands])
        return w.type(f"({inputs}) -> {result_list([value.type for value in op.results])}")


@directive("type")
class Types(Directive):
    """The types of one group, of "operands" or of the "result"s, with commas between."""

    def __init__(self, name: str) -> None:
        self.name, self.first = name, r"[!(\w]"

    def read(self, r: Reader) -> None:
        if self.name == "operands":
            r.all_types = r.several(r.type)
        elif self.name == "result":
            r.types["result"] = r.several(r.type)
        else:
            r.type_list(self.name, len(r.operands.get(self.name, ())))

    def write(self, op: Op, w: Writer) -> str:
        return w.types(op.named(self.name))

    def present(self, op: Op) -> bool:
        return bool(op.named(self.name))


@directive("same")
class SameType(Directive):
    """One type, which all the named groups have."""

    def __init__(self, *names: str) -> None:
        self.names = names

    def read(self, r: Reader) -> None:
        type = r.type()
        for name in self.names:
            r.types[name] = [type] * (1 if name == "result" else len(r.operands.get(name, ())))

    def write(self, op: Op, w: Writer) -> str:
        return w.type(op.named(self.names[0])[0].type)


@directive("region")
class RegionDirective(Directive):
    """A region. With `$region(bound)`, the op's header has named the arguments of its first block."""

    first = r"\{"
    index = 0

    def __init__(self, mode: str = "") -> None:
        self.bound = mode == "bound"

    def read(self, r: Reader) -> None:
        r.region(self.index)

    def write(self, op: Op, w: Writer) -> str:
        return w.region(op.regions[self.index], label=not self.bound)

    def present(self, op: Op) -> bool:
        return bool(op.regions[self.index].blocks)


@directive("word")
class Word(Directive):
    """A string attribute written without its quotes, if it is one of `choices` (or there are none)."""

    def __init__(self, name: str, *choices: str) -> None:
        self.attrs, self.first = (name,), rf"(?:{'|'.join(choices)})\b" if choices else WORD

    def read(self, r: Reader) -> None:
        r.attrs[self.attrs[0]] = Attribute(quote(r.word()))

    def write(self, op: Op, w: Writer) -> str:
        return op.attrs[self.attrs[0]].string


_FORMAT_TOKEN = re.compile(
    r"([%#@^$])(\w+)(\([\w ]*\)|[?*!]?:?)"  # a directive: its sigil, its name, and what follows
    r"|(\{~?|[|}])"  # an optional group's punctuation
    r"|((?:\\.|[^%#@^${|}\\])+)"  # text
)


def compile_format(
    assembly_format: str, attribute_formats: Mapping[str, AttributeFormat]
) -> Series:
    stack: list[tuple[str, list[list[Directive]]]] = [("", [[]])]
    regions = successors = 0
    for sigil, name, suffix, brace, text in _FORMAT_TOKEN.findall(assembly_format):
        directives = stack[-1][1][-1]
        if text:
            directives.append(Text(re.sub(r"\\(.)", r"\1", text)))
        elif brace == "|":
            stack[-1][1].append([])
        elif brace == "}":
            opener, (body, *otherwise) = stack.pop()
            option = OptionalGroup(
                Series(body), Series(otherwise[0] if otherwise else []), opener == "{~"
            )
            directives = stack[-1][1][-1]
            last = directives[-1] if directives else None
            if isinstance(last, OptionalGroups):
                directives[-1] = OptionalGroups([*last.options, option])
            else:
                directives.append(OptionalGroups([option]))
        elif brace:
            stack.append((brace, [[]]))
        elif sigil == "%":
            directives.append(Operands(name, suffix.rstrip(":"), suffix.endswith(":")))
        elif sigil == "#" and suffix == "!":
            directives.append(Flag(name, attribute_formats.get(f"{name}!", "unit")))
        elif sigil == "#":
            directives.append(Attr(name, attribute_formats.get(name, "*")))
            directives += [Text(suffix)] if suffix else []
        elif sigil == "@":
            directives.append(SymbolName(name))
        elif sigil == "^":
            directives.append(Successor(name, successors))
            successors += 1
        else:
            directives.append(DIRECTIVES[name](*suffix[1:-1].split()))
            if isinstance(directives[-1], RegionDirective):
                directives[-1].index, regions = regions, regions + 1
    return Series(stack[0][1][0])
