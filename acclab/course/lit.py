"""An earlier home of `lit`, kept for the programs that import it from here."""

from ..testing.lit import lit

__all__ = ["lit"]
