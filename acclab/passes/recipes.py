"""An earlier home of `reduce`, kept for the programs that import it from here."""

from .openacc.recipes import reduce

__all__ = ["reduce"]
