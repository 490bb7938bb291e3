"""Lesson 6: interfaces."""
