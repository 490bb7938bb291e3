"""Lesson 0: reading the IR."""
