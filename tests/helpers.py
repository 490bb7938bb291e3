"""Small things that several test files share."""

import acclab
from acclab.ir import header


def function(body, arguments="", above=""):
    """A module with one function, `@f`, around these ops."""
    return acclab.parse(f"{above}\nfunc.func @f({arguments}) {{\n{body}\nreturn\n}}")


def ops(root, name):
    return [op for op in root.walk() if op.name == name]


def inside(root, name):
    """The brief text of each op directly inside the first op of this name, but for its terminator."""
    return [header(op, brief=True) for op in ops(root, name)[0].body][:-1]


def defining(root, value):
    return next(op for op in root.walk() if any(result.name == value for result in op.results))


def home(root, value):
    """The name of the op around the definition of this value."""
    return defining(root, value).parent.name
