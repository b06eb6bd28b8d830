"""A fight, as players see it and act in it."""
