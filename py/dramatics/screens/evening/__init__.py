"""The end of the evening."""
