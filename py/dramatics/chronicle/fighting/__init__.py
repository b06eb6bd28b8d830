"""A fight at the table: its moves, and how it stands after them."""
