"""States in a player's own words, such as "Blinded". They change no roll."""

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character, Track
from dramatics.calculator.states import HAND, NIGHT, SCENE, SheetState
from dramatics.inputs.refusal import Refusal

LONGEST_STATE, MOST_STATES = 40, 20
ENDS = (HAND, SCENE, NIGHT)  # an effect's amount is a place in this, counted from 1
KEPT = "state:"  # before the words, on a sheet or in a fight's mark


def _names(character: Character) -> list[str]:
    return [name.removeprefix(KEPT) for name in character.lasting if name.startswith(KEPT)]


class OwnStates(Track):
    """An effect's type is the words. Its amount says what ends them, and 0 does so now."""

    name = "own_state"
    types = ()

    def takes(self, effect: Effect) -> bool:
        return 0 < len(effect.type) <= LONGEST_STATE and effect.amount <= len(ENDS)

    def after(self, character: Character, effect: Effect) -> Character:
        for words in _names(character):
            if words.casefold() == effect.type.casefold():
                character = character.under(KEPT + words, 0)
        return character.under(KEPT + effect.type, effect.amount)

    def said(self, effect: Effect) -> str:
        return f"is {'' if effect.amount else 'no longer '}“{effect.type}”"

    def states(self, character: Character) -> list[SheetState]:
        return [
            SheetState(
                words,
                ENDS[min(max(character.lasting[KEPT + words], 1), len(ENDS)) - 1],
                Effect(self.name, words, 0),
            )
            for words in _names(character)
        ]


def read_words(typed: str) -> str:
    words = " ".join(typed.split())
    if not words:
        raise Refusal("Say what state it is, such as “Blinded”.")
    if len(words) > LONGEST_STATE:
        raise Refusal(
            f"A state holds {LONGEST_STATE} characters, and this has {len(words)}. "
            "A note has room for more."
        )
    return words


def beginning(character: Character, typed: str, until: str) -> Effect:
    """Give the effect that puts a state on her, or refuse the words."""
    words = read_words(typed)
    if len(_names(character)) >= MOST_STATES:
        raise Refusal(f"{character.name} is in {MOST_STATES} such states. End one first.")
    return Effect(OwnStates.name, words, ENDS.index(until) + 1)
