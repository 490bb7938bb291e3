"""What passes ask about a program: aliases, origins of addresses, and speculation."""
