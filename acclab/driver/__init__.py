"""Where programs come from, and how a user's files are written."""
