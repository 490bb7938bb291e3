"""The workbench: any passes on the user's own IR, Fortran or log."""
