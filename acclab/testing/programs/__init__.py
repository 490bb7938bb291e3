"""Generated programs to try a pass on: one builder, and a module for each family."""
