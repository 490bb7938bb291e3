"""Lesson 4: recipes."""
