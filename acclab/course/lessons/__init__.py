"""The exercises, one file for each lesson."""
