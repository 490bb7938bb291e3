"""Passes that know no dialect's ops, only their traits and interfaces."""
