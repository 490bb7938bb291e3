"""acc-to-llvm: from directives to calls of the runtime. It starts in `directives.py`."""
