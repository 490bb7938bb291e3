"""Reads a test's RUN lines into commands, and the conditions under which it is to be run.

The substitutions are `%s`, `%t` and `%%`. The only feature that a condition can name is the system,
such as `system-linux`. RUN lines that share temporary files count as one.
"""

import platform
import re
import shlex
from dataclasses import dataclass, field

from ...ir.errors import Error, UnknownName

KEYWORD = re.compile(r"\b(RUN|REQUIRES|UNSUPPORTED|XFAIL|DEFINE|REDEFINE):(.*)|\bEND\.\s*$")
TOKEN = re.compile(
    r"(?P<operator>2>&1|\d?>[>&]?|[|&<]+|;)"
    r"""|(?P<word>(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s|&<>;'"\\])+)"""
    r"|\S"
)
# Each script has an empty folder already, so it need not make one.
FRESH_FOLDER = re.compile(r"^rm -rf %t\s*&&\s*mkdir (?:-p )?%t\s*&&\s*cd %t\s*&&(?!.*%t)")
REDIRECTIONS = ("<", ">", ">>", "2>")
FEATURES = {"*", "true", f"system-{platform.system().lower()}"}


class UnsupportedTest(Exception):
    """The test needs something that is lacking. The text says what."""

    def __init__(self, reason: str, code: str = "run-line", error: Error | None = None) -> None:
        super().__init__(reason)
        self.code = code
        self.error = error  # what acclab said of flags that it could not read


def unsupported_flags(error: Error, prefix: str = "") -> UnsupportedTest:
    """A test from another LLVM has no use for a list of the names that acclab knows."""
    if isinstance(error, UnknownName):
        return UnsupportedTest(f"{prefix}unknown {error.what} '{error.name}'", error.code, error)
    return UnsupportedTest(prefix + error.message, "flags", error)


@dataclass
class RunCommand:
    words: list[str] = field(default_factory=list)
    redirections: dict[str, str] = field(default_factory=dict)  # a file for each operator
    joins_errors: bool = False  # `2>&1`
    errors_before_redirection: bool = False  # `2>&1 > FILE` leaves only errors in the pipe


ShellPipeline = list[RunCommand]


@dataclass
class Script:
    """One RUN line, or all those that share temporary files."""

    number: int  # of its first RUN line, counted from 1
    lines: list[str]

    @property
    def splits(self) -> bool:
        return any("-split-input-file" in line for line in self.lines)

    def pipelines(self, name: str) -> list[ShellPipeline]:
        return [pipeline for line in self.lines for pipeline in read_pipelines(line, name)]


def keywords(text: str) -> list[tuple[str, str]]:
    """Each `RUN:` and the like with its text. A line that ends in a backslash goes on in the next."""
    found: list[tuple[str, str]] = []
    for match in filter(None, map(KEYWORD.search, text.split("\n"))):
        if not match[1]:  # END.
            break
        rest = match[2].strip()
        if found and found[-1][0] == match[1] and found[-1][1].endswith("\\"):
            rest = f"{found.pop()[1][:-1]} {rest}"
        found.append((match[1], rest))
    return found


def read_scripts(text: str) -> list[Script]:
    scripts: list[Script] = []
    sharing = None
    written: list[str] = []
    lines = [rest for keyword, rest in keywords(text) if keyword == "RUN" and rest]
    for number, line in enumerate((FRESH_FOLDER.sub("", line) for line in lines), 1):
        written += re.findall(r"(?:>|\s-o[ =])\s*(?!/dev/null|-\s)([^\s&>]+)", line)
        uses_files = "%t" in line or any(name in line for name in written)
        if uses_files and sharing:
            sharing.lines.append(line)
            continue
        scripts.append(Script(number, [line]))
        if uses_files:
            sharing = scripts[-1]
    return scripts


def check_conditions(text: str) -> None:
    """Raise UnsupportedTest if the test is not to be run here. Only the system's name is a feature."""
    for keyword, rest in keywords(text):
        if keyword == "RUN":
            continue
        if keyword.endswith("DEFINE") or re.search(r"[!&|(]", rest):
            raise UnsupportedTest(f"acclab cannot work out `{keyword}: {rest}`", "condition")
        named = {feature.strip() for feature in rest.split(",")}
        if keyword == "REQUIRES" and named - FEATURES:
            raise UnsupportedTest(f"it requires {', '.join(sorted(named - FEATURES))}", "condition")
        if keyword != "REQUIRES" and named & FEATURES:
            raise UnsupportedTest(f"it is marked `{keyword}: {rest}`", "condition")


def read_pipelines(line: str, name: str) -> list[ShellPipeline]:
    """The pipelines between the `&&` of a line, with `name` in place of `%s`."""
    pipelines = [[RunCommand()]]
    tokens = TOKEN.finditer(line)
    for token in tokens:
        command = pipelines[-1][-1]
        if token["word"]:
            command.words.append(read_word(token["word"], name))
        elif token[0] == "|":
            pipelines[-1].append(RunCommand())
        elif token[0] == "&&":
            pipelines.append([RunCommand()])
        elif token[0] == "2>&1":
            command.joins_errors = True
            command.errors_before_redirection = not command.redirections.keys() & {">", ">>"}
        elif token[0] in REDIRECTIONS and (target := next(tokens, None)) and target["word"]:
            command.redirections[token[0]] = read_word(target["word"], name)
        else:
            raise UnsupportedTest(f"acclab runs no shell, and cannot read `{token[0]}` in `{line}`")
    if not all(command.words for pipeline in pipelines for command in pipeline):
        raise UnsupportedTest(f"a command is missing in `{line}`")
    return pipelines


def read_word(word: str, name: str) -> str:
    if re.search(r"`|\$[({A-Za-z]", re.sub(r"'[^']*'|\\.", "", word)):
        raise UnsupportedTest(f"acclab runs no shell, and so cannot expand {word}")
    if word in ("%bbc", "%flang_fc1"):  # tools, which commands.py knows by these names
        return word
    values = {"%s": name, "%t": f"{name}.tmp", "%%": "%"}

    def substitute(match: re.Match[str]) -> str:
        if match[0] not in values:
            raise UnsupportedTest(f"acclab lacks the substitution {match[0]}")
        return values[match[0]]

    return re.sub(r"%(?:[%st]|\{[^}]*\}|[SpT]\b|[a-z]+_\w+)", substitute, shlex.split(word)[0])
