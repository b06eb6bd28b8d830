"""Notes on a character or on the chronicle."""
