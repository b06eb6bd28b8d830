"""A result as it is told: its dice, a chat message, and the answer that a link carries."""
