"""An earlier home of `dialect`, kept for the programs that import it from here."""

from .define import dialect

__all__ = ["dialect"]
