"""Plans: several steps in a row, with their odds, advice, and playing them."""
