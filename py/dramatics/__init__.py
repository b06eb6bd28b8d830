"""Exact odds and dice for the dramatic systems of Vampire and Nova."""
