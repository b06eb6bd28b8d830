"""Nova, an Aberrant crossover. Its roll, its charts and its feats."""
