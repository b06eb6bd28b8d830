"""The rolls that a character keeps by name, and the one that she made last."""

from collections.abc import Mapping

from dramatics.calculator.character import Character
from dramatics.calculator.stats import LONGEST_LABEL, LONGEST_SAVED_ROLL, MOST_SAVED_ROLLS
from dramatics.chronicle import settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.common import SPEND_WILLPOWER
from dramatics.inputs.kinds import Text
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal, quoted

ROLL_NAME = Text("roll_name", "Name", LONGEST_LABEL)
TRAITS = "traits"
# A roll without her dots, which come from her sheet each time: its traits, and what else was set.
Recipe = Mapping[str, str]


def packed(recipe: Recipe) -> str:
    """Write it as a query. Willpower is never spent by a single tap, so that is left out."""
    kept = {name: text for name, text in recipe.items() if name != SPEND_WILLPOWER.name}
    return str(Link.to("", kept)).removeprefix("?")


def unpacked(text: str) -> dict[str, str]:
    try:
        return dict(Link.read(f"?{text}").pairs)
    except Refusal:
        return {}


def traits_in(recipe: Recipe) -> list[str]:
    return list(filter(None, recipe.get(TRAITS, "").replace(",", " ").lower().split()))


def save(journal: Journal, character: Character, typed: str, recipe: Recipe) -> Entry:
    """Keep a roll on her sheet. It replaces one of the same name."""
    name, text = " ".join(ROLL_NAME.read(typed).split()), packed(recipe)
    if not name:
        raise Refusal("Give the roll a name.")
    name = next((old for old in character.saved_rolls if old.casefold() == name.casefold()), name)
    if len({*character.saved_rolls, name}) > MOST_SAVED_ROLLS:
        raise Refusal(f"A sheet has room for {MOST_SAVED_ROLLS} saved rolls. Remove one first.")
    if len(text) > LONGEST_SAVED_ROLL:
        raise Refusal("That roll has too much set in it to be saved.")
    change = CHARACTERS.set_in(character.id, "saved_rolls", name, text)
    return journal.change(change, what=f"{character.name} saves the roll {quoted(name)}.")


def remove(journal: Journal, character: Character, name: str) -> Entry:
    change = CHARACTERS.set_in(character.id, "saved_rolls", name, None)
    return journal.change(change, what=f"{character.name} drops the saved roll {quoted(name)}.")


def last(journal: Journal, character_id: str) -> str:
    """Give the last roll that was made from her sheet on this device, packed."""
    return settings.get(journal, f"again:{character_id}")


def keep_last(journal: Journal, character_id: str, recipe: Recipe) -> None:
    settings.choose(journal, {f"again:{character_id}": packed(recipe)})
