"""Experiments: many programs, each under several variants of a pipeline."""
