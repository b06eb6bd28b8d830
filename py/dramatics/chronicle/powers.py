"""The powers at a table: its game's, under its house rules, and its own."""

from dramatics.calculator.by_sheet import BySheet
from dramatics.calculator.character import Character
from dramatics.calculator.game import game_of
from dramatics.calculator.moves import Power
from dramatics.chronicle import characters, settings
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.own_systems import owned_by
from dramatics.inputs.places import MEMBERS, SELF


def built_in(journal: Journal, game_id: str) -> list[Power]:
    return list(game_of(game_id).powers(settings.house_rules(journal, game_id)))


def own_moves(journal: Journal, character: Character) -> list[Power]:
    """The table's systems that belong to her sheet."""
    return sorted((each.power() for each in owned_by(journal, character)), key=lambda p: p.title)


@BySheet
def _reached(character: Character, *house_rules: tuple[str, str]) -> list[Power]:
    powers = character.rules.powers(dict(house_rules))
    return [power for power in powers if power.reached_by(character)]


def powers_of(journal: Journal, character: Character) -> list[Power]:
    """Those that her dots reach, and then her own."""
    rules = settings.house_rules(journal, character.game)
    return [*_reached(character, *rules.items()), *own_moves(journal, character)]


def playing_alone(journal: Journal, game_id: str) -> Character | None:
    """Whom this device plays as, unless that is a party or nobody."""
    ids = settings.cast(journal, game_id)
    return None if MEMBERS[1] in ids else characters.find(journal, ids.get(SELF, ""))
