"""Translates the POSIX regular expressions of `{{...}}` into Python's.

They differ more than they seem to: `\\d` is the letter d, and there is no `.*?`.
"""

import re

CLASSES = {
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r" \t\n\r\f\v",
    "upper": "A-Z",
    "xdigit": "0-9A-Fa-f",
}
TOKEN = re.compile(
    r"(?P<repeat>[*+?]|\{\d+(?:,\d*)?\})"
    r"|\[(?P<negated>\^)?+(?P<members>\]?+(?:\[:.*?:\]|[^\]])*+)\]"
    r"|\\(?P<escaped>.)|(?P<unclosed>[\[\\]|\{\d)|.",
    re.DOTALL,
)
MEMBER = re.compile(r"\[:(?P<name>.*?):\]|(?P<low>.)-(?P<high>.)|.", re.DOTALL)
MOST_REPEATS = 255


def translate(posix: str) -> str:
    """Raises ValueError where LLVM would call it invalid, and NotImplementedError for a rarity."""
    parts = []
    last = "|"  # what came before: an atom, a repeat, or one of ( | ^
    depth = 0
    for token in TOKEN.finditer(posix):
        text = token[0]
        if token["unclosed"]:
            raise ValueError(f"`{text}` is never closed")
        if token["repeat"]:
            if last != "atom" or any(int(n) > MOST_REPEATS for n in re.findall(r"\d+", text)):
                raise ValueError(f"`{text}` has nothing that it can repeat")
            parts.append(text)
            last = "repeat"
            continue
        if (text == "|" and last in ("(", "|")) or (text == ")" and last == "|"):
            raise ValueError("an alternative is empty")
        depth += (text == "(") - (text == ")")
        if depth < 0:
            raise ValueError("a `)` closes nothing")
        parts.append(atom(token))
        last = text if text in ("(", "|", "^") else "atom"
    if depth:
        raise ValueError("a `(` is never closed")
    if last == "|":
        raise ValueError("it is empty, or ends in `|`")
    return "".join(parts)


def atom(token: re.Match[str]) -> str:
    text = token[0]
    if token["members"] is not None:
        return bracket(token["members"], bool(token["negated"]))
    if token["escaped"]:
        if token["escaped"] in "123456789":
            raise NotImplementedError(f"the back-reference {text}; capture a variable instead")
        return re.escape(token["escaped"])
    if text == "$":
        return "(?:$)"  # POSIX lets it be repeated
    if text in "()|^.":
        return text
    return re.escape(text)


def bracket(members: str, negated: bool) -> str:
    """A backslash in brackets is just that, and a negated list never matches a line's end."""
    if re.search(r"\[[.=]|\[:[<>]:\]", members):
        raise NotImplementedError(f"the bracket expression [{members}]")
    parts = [r"^\n"] if negated else []
    for member in MEMBER.finditer(members):
        if member["name"] is not None:
            if member["name"] not in CLASSES:
                raise ValueError(f"there is no class {member[0]}")
            parts.append(CLASSES[member["name"]])
        elif member["low"]:
            parts.append(f"{re.escape(member['low'])}-{re.escape(member['high'])}")
        elif member[0] == "-" and 0 < member.start() < len(members) - 1:
            raise ValueError(f"a `-` in [{members}] begins no range")
        else:
            parts.append(re.escape(member[0]))
    return f"[{''.join(parts)}]"
