"""The page of a whole fight's odds: setting up its two sides, and what would help."""
