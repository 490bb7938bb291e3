"""The op of Toy.td, in acclab, and the rules that give it its interface."""

from acclab.ir import RULES, dialect

# Part: op
op = dialect("toy")
op(
    "shape",
    " %extents*$attrs : $sig",
    "pure",
    "the extents of an array",
    types="extents=index",
)
rules = RULES.attach(
    "toy.shape",
    "OutlineRematerializationOpInterface",
)
