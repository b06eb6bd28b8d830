"""A calculator's page as HTML."""
