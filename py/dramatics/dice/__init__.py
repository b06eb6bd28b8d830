"""Distributions, and the odds of extended, resisted and chase rolls. Knows no game."""
