"""A fight at the table: its moves, how it stands after them, and its screen."""
