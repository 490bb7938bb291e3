"""An earlier home of `trial`, kept for the programs that import it from here."""

from ..testing.trial import trial

__all__ = ["trial"]
