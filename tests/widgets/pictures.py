"""Runs to explore, and ways to read the pictures that come of them."""

from xml.etree import ElementTree

import acclab

LIVE_IN = "offload-livein-value-canonicalization"
OUTLINE = "outline-offload-regions"
VIEWS = ["listing", "graph", "text"]
PASSES = ["cse", LIVE_IN, "flang-licm", "acc-implicit-data"]
LOG = """\
// -----// IR Dump Before CSE (cse) //----- //
module {
  func.func @f() -> i32 {
    %a = arith.constant 1 : i32
    %b = arith.constant 1 : i32
    %c = arith.addi %a, %b : i32
    return %c : i32
  }
}
// -----// IR Dump After CSE (cse) //----- //
module {
  func.func @f() -> i32 {
    %a = arith.constant 1 : i32
    %c = arith.addi %a, %a : i32
    return %c : i32
  }
}
"""


def explore(name="set_first", passes=LIVE_IN, **options):
    return acclab.explore(acclab.apply(acclab.load(name), passes), **options)


def marks(explorer):
    return {
        card["label"]: card["mark"] for card in explorer.picture["ops"].values() if card["mark"]
    }


def elements(pane):
    return list(ElementTree.fromstring(pane["svg"]).iter())


def words(pane):
    return [node.text or "" for node in elements(pane) if node.tag.endswith("}text")]


def places(pane):
    """Where each op's first text stands."""
    ops = [node for node in elements(pane) if "data-op" in node.attrib]
    return {
        op.get("data-op"): (text.get("x"), text.get("y"))
        for op in ops[::-1]
        for text in op.findall("{*}text")[:1]
    }


def long_function(constants, in_region):
    lines = [f"%c{i} = arith.constant {i} : i32" for i in range(constants)]
    calls = [f"fir.call @use(%c{i}) : (i32) -> ()" for i in range(in_region)]
    body = "\n".join([*lines, "acc.parallel {", *calls, "acc.yield", "}", "return"])
    return acclab.parse(f"func.func private @use(i32)\nfunc.func @long() {{\n{body}\n}}")
