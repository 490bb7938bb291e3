"""Tools for testing a pass: lit tests, generated programs, and the trial."""
