"""What a notebook calls, and `acclab lab`."""
