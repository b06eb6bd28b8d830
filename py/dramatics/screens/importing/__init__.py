"""The page that imports a character sheet."""
