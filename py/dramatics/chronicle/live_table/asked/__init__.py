"""Rolls that the Storyteller calls for, and her phone throws."""
