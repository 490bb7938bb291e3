"""Lesson 2: the address that became an integer."""
