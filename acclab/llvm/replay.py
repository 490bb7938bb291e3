"""A step of LLVM's whose results are kept in a file, and replayed where its build is missing.

A result is found by the step and by a digest of its whole input, so it never answers for another
pass or another program. Results are written only while `acclab lesson` stores a lesson.
"""

import json
import os
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from ..ir import Error
from .opt_steps import LLVMStep

VERSION = 1
RECORDING = "ACCLAB_RECORD"  # the environment variable that `acclab lesson` sets

Results = dict[str, dict[str, list[str]]]  # by step, then by input: the IR and the messages

_renewed: set[tuple[Path, str]] = set()  # the steps that this process has recorded


@dataclass(frozen=True, kw_only=True)
class KeptStep(LLVMStep):
    file: Path
    key: str  # what the step's results are filed under
    name: str  # of its tool, the same on every machine
    missing: str = ""  # why the build cannot run here; empty if it can

    def tool_name(self) -> str:
        return self.name

    def run(self, text: str) -> tuple[str, str]:
        if not self.missing:
            output = super().run(text)
            if is_recording():
                self.record(text, output)
            return output
        if stored := self.results().get(digest(text)):
            return stored[0], stored[1]
        message = f"no result is stored for llvm:{self.text} on this program. {self.missing}"
        raise Error(message, code="not-stored")

    def results(self) -> dict[str, list[str]]:
        return read_results(self.file).get(self.key, {})

    def record(self, text: str, output: tuple[str, str]) -> None:
        results = read_results(self.file)
        if (self.file, self.key) not in _renewed:  # what an older build gave must not stay
            _renewed.add((self.file, self.key))
            results[self.key] = {}
        results[self.key][digest(text)] = list(output)
        stored = json.dumps({"version": VERSION, "results": results}, indent=1, sort_keys=True)
        self.file.write_text(f"{stored}\n", encoding="utf-8")

    def status(self) -> str:
        if self.missing:
            return f"`llvm:{self.text}` replays what {self.name} gave. {self.missing}"
        return f"`llvm:{self.text}` runs in the real {self.name}."


def is_recording() -> bool:
    return os.getenv(RECORDING) == "1"


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def read_results(file: Path) -> Results:
    try:
        stored = json.loads(file.read_bytes())
        if stored["version"] != VERSION:
            raise Error(f"{file} is from a newer acclab; upgrade to read it")
        return dict(stored["results"])
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, LookupError, TypeError):
        raise Error(f"{file} is damaged; delete it, and run `acclab lesson store`") from None
