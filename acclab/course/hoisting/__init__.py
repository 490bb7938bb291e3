"""Lesson 3: moving code out of loops."""
