"""The Storyteller's screen for a fight."""
