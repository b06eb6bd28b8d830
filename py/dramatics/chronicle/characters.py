"""The roster, tonight's party, and the ready-made extras."""

from collections.abc import Callable, Sequence
from itertools import islice

from dramatics.calculator.character import Character
from dramatics.calculator.game import GAMES, game_of
from dramatics.chronicle import settings
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import BINNED, Shelves, Stored
from dramatics.journal.store import Store

__all__ = ["Character"]  # the first release defined it here


def is_extra(character_id: str) -> bool:
    """An extra's sheet is stored only once something has happened to it."""
    return character_id.startswith("extra-")


def roster(stored: Stored, game_id: str | None = None) -> list[Character]:
    records = stored.records("characters")
    ids = [k for k, each in records.items() if game_id in (None, each.get("game"))]
    own = stored.read("characters", Character.read, [key for key in ids if not is_extra(key)])
    return sorted(own, key=lambda each: each.name.casefold())


def extras(stored: Stored, game_id: str) -> list[Character]:
    ready_made = game_of(game_id).extras
    return [stored.one("characters", Character.read, each.id) or each for each in ready_made]


def everyone(stored: Stored, game_id: str) -> list[Character]:
    """Whoever has a sheet that a result could go on: the roster, and then the extras."""
    return [*roster(stored, game_id), *extras(stored, game_id)]


def party_ids(stored: Stored, game_id: str) -> list[str]:
    """Who is at the table tonight: the roster, less those marked as away."""
    away = set(settings.listed(stored, "away"))
    here = (
        key
        for key, each in stored.everything("characters").items()
        if each.get("game") == game_id and not (key in away or BINNED in each or is_extra(key))
    )
    return list(islice(here, LARGEST_PARTY))


def party(stored: Stored, game_id: str) -> list[Character]:
    found = stored.read("characters", Character.read, party_ids(stored, game_id))
    return sorted(found, key=lambda each: each.name.casefold())


def in_play(stored: Stored, game_id: str) -> list[Character]:
    """The extras that something has happened to."""
    stored_ones = (
        (stored.one("characters", Character.read, e.id), e) for e in game_of(game_id).extras
    )
    return [now for now, fresh in stored_ones if now and now.gauges() != fresh.gauges()]


def gather(store: Store, game_id: str, present: Sequence[str]) -> None:
    """Make these tonight's party."""
    if len(present) > LARGEST_PARTY:
        raise Refusal(f"A party is at most {LARGEST_PARTY}.")

    def operation(shelves: Shelves) -> None:
        own = [each.id for each in roster(shelves, game_id)]
        others = [key for key in settings.listed(shelves, "away") if key not in own]
        away = [key for key in own if key not in present]
        settings.put(shelves, {"away": " ".join([*others, *away])})

    store.change(operation)


def find(stored: Stored, character_id: str) -> Character | None:
    if saved := stored.one("characters", Character.read, character_id):
        return saved
    games = (game for game in GAMES if character_id.startswith(f"extra-{game}-"))
    return next((e for game in games for e in game_of(game).extras if e.id == character_id), None)


def save(shelves: Shelves, character: Character) -> None:
    earlier = shelves.everything("characters").get(character.id, {})
    shelves.put("characters", earlier | character.record())


def edit(store: Store, character_id: str, change: Callable[[Character], Character]) -> None:
    """Change the sheet as it is stored now, whatever this tab last saw of it."""

    def operation(shelves: Shelves) -> None:
        if not (character := find(shelves, character_id)):
            raise Refusal("That character has been deleted.")
        save(shelves, change(character))

    store.change(operation)


def twin_of(stored: Stored, character: Character) -> Character | None:
    """Whoever in the roster is this very character, or was saved from it."""
    same = (each for each in roster(stored, character.game) if each[1:] == character[1:])
    return stored.one("characters", Character.read, character.id) or next(same, None)


def add(store: Store, new: Sequence[Character]) -> None:
    """Whoever is in the roster already stays as she is."""

    def operation(shelves: Shelves) -> None:
        here = shelves.records("characters")
        shelves.put("characters", *(each.record() for each in new if each.id not in here))

    store.change(operation)
