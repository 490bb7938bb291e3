"""Lesson 11's pass in C++ and in Python, with its tests and what it gave in fir-opt."""
