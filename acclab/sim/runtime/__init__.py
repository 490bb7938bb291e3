"""The libraries that compiled Fortran and OpenACC call."""
