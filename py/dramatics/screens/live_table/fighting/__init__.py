"""A fight at a live table, on a player's phone and the Storyteller's."""
