"""Lesson 1: live-in values."""
