"""A calculator's page: its inputs, who is in it, and rolling it."""
