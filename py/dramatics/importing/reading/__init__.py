"""Finding labels and their ratings in a character sheet. Each game says what they mean."""
