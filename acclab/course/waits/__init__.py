"""Lesson 5: the device number of a wait."""
