"""The markup of a fight's odds."""
