"""An earlier home of `Recipe`, kept for the programs that import it from here."""

from .openacc.recipe_inlining import Recipe

__all__ = ["Recipe"]
