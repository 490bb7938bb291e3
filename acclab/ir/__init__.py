"""The IR: its data structures, its text, its verifier, and the rules that passes ask."""

from . import dialects
from .asm.parser import UnknownOpWarning, parse_source
from .asm.printer import header, print_ir, print_lines
from .attributes import Attribute
from .core import Block, Op, Region, Value
from .define import dialect
from .definitions import OPS, OpDefinition, build
from .errors import Error, Place, Source, unknown_name
from .module import Module, SourceLine, Symbols
from .rules import LLVM_22, NAMED_RULES, RULES, Rule, Rules
from .types import Type, type_named
from .verifier import verify

__all__ = [
    "LLVM_22",
    "NAMED_RULES",
    "OPS",
    "RULES",
    "Attribute",
    "Block",
    "Error",
    "Module",
    "Op",
    "OpDefinition",
    "Place",
    "Region",
    "Rule",
    "Rules",
    "Source",
    "SourceLine",
    "Symbols",
    "Type",
    "UnknownOpWarning",
    "Value",
    "build",
    "dialect",
    "dialects",
    "header",
    "parse_source",
    "print_ir",
    "print_lines",
    "type_named",
    "unknown_name",
    "verify",
]  # fmt: skip
