"""Compiles a pass in C++ into a plugin for the installed fir-opt. It needs only LLVM's headers."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from ..ir import Error
from .toolchain import find_tool, run_tool, said

INSTALL = "apt-get install flang-22 libmlir-22-dev llvm-22-dev g++"
HEADERS = ("mlir/Tools/Plugins/PassPlugin.h", "llvm/ADT/SetVector.h")
FLAGS = ("-std=c++17", "-shared", "-fPIC", "-fmax-errors=1", "-Werror=return-type")
TIMEOUT = 300  # seconds


def headers() -> Path | None:
    """The include folder of the LLVM that fir-opt belongs to: a plugin fits no other."""
    if tool := find_tool("fir-opt"):
        folder = Path(tool).resolve().parents[1] / "include"
        if all((folder / header).is_file() for header in HEADERS):
            return folder
    return None


def lacking() -> str | None:
    """What keeps this machine from building a plugin, if anything."""
    if not find_tool("fir-opt"):
        return "fir-opt"
    if not headers():
        return "headers for MLIR and LLVM"
    if not find_tool("g++"):
        return "g++"
    return None


@cache
def build_folder() -> TemporaryDirectory[str]:
    """It goes when Python ends."""
    return TemporaryDirectory(prefix="acclab-plugins-")


@cache
def build_plugin(source: str, name: str = "Plugin.cpp") -> Path:
    """The compiled plugin. `name` is what the compiler's messages call the source."""
    if missing := lacking():
        raise Error(f"cannot compile C++: this machine has no {missing}; on Debian, `{INSTALL}`")
    folder = Path(mkdtemp(dir=build_folder().name))
    (folder / name).write_text(source, encoding="utf-8")
    flags = [*FLAGS, "-isystem", str(headers()), name, "-o", "plugin.so"]
    done = run_tool(str(find_tool("g++")), flags, timeout=TIMEOUT, folder=folder)
    if done.returncode:
        raise Error(f"the C++ does not compile{said(from_own_line(done.stderr))}")
    return folder / "plugin.so"


def from_own_line(stderr: str) -> str:
    """An error in a template starts deep in LLVM's headers. Lead with the line that led there."""
    own = re.search(r"(?m)^[^/\s][^:\n]*:\d+:\d+: +(?:(?:fatal )?error|required from)", stderr)
    return stderr[own.start() :] if own else stderr
