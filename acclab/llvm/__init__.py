"""All that runs or reads the real compiler: flang, the opt tools, and their logs."""
