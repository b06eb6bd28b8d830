"""A fight as HTML."""
