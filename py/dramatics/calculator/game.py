"""The games. The rest of the app knows one only as a `Game`."""

from dramatics.calculator.character import GAMES, Game, game_of

__all__ = ["CUSTOM", "GAMES", "Game", "game_of"]

CUSTOM = "custom"  # where a table's own systems live, beside a game's feats
