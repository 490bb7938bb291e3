"""The one `affine` op that OpenACC's passes make, when they merge a nest into one loop."""

from ..asm.formats import directive
from ..core import Op
from ..define import dialect
from .memref import Mixed

directive("basis")(lambda: Mixed("dynamic_basis", "static_basis", brackets="()"))


def check_basis(op: Op) -> str | None:
    """The outermost size may be left out, since nothing is divided by it."""
    sizes = op.attrs["static_basis"].items
    if len(op.results) - len(sizes) not in (0, 1):
        return f"has {len(sizes)} sizes, so it needs as many results, or one more"
    if sum(int(size) <= 0 for size in sizes) != len(op.group("dynamic_basis")):
        return "needs sizes above zero"
    return None


# fmt: off
op = dialect("affine")
op("delinearize_index", " %linear_index into $basis$attrs : $type(result)", "pure",
   "splits one counter into those of a nest", results=None, check=check_basis,
   types="linear_index=index dynamic_basis=index result=index")
