"""A game's fights: weapons, fighters, their odds and the rules at the table."""
