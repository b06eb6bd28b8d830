"""Answering a roll that the Storyteller calls for."""
