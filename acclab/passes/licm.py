"""An earlier home of three of LICM's checks, kept for the programs that import them from here."""

from .generic.licm import forbidden, is_safe, varies

__all__ = ["forbidden", "is_safe", "varies"]
