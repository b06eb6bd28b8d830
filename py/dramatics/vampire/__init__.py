"""Vampire: the Masquerade. Its roll, its charts and its feats."""
