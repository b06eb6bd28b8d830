"""The roster, and a character's sheet."""
