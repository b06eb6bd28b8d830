"""The changes that only a character's sheet can take. This is part of the stored format."""

from collections import Counter
from collections.abc import Container
from typing import Annotated, Any, NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character, Persona, Track
from dramatics.calculator.game import GAMES, game_of
from dramatics.calculator.stats import MOST_EXPERIENCE, other_trait
from dramatics.chronicle.journal.entries import Change
from dramatics.inputs.codec import between, decode, limit, stored
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import AnyInput, Count
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

EXPERIENCE = "experience"
KINDS = ("effects", "mark", "edit", "move", EXPERIENCE)
LARGEST_AMOUNT = 10_000
_DAMAGED = "One of its amounts is damaged."
_Amounts = dict[str, Annotated[int, between(-LARGEST_AMOUNT, LARGEST_AMOUNT, _DAMAGED)]]
# On a sheet from format 1 or 2: how each change that is already in its numbers moved them.
HELD = "held"
# On such a snapshot: its list of changes was full, so it may hold older ones that it does not name.
TRIMMED = "trimmed"


def ready_made(character_id: str) -> Character | None:
    games = (game for game in GAMES if character_id.startswith(f"extra-{game}-"))
    return next((e for game in games for e in game_of(game).extras if e.id == character_id), None)


def controls(character: Character) -> dict[str, tuple[AnyInput, Any]]:
    """All that can be set by hand, by name: its input, and its value now."""
    game, ratings = character.rules, character.ratings()
    found = [(NAME, character.name)] + [
        (character.called(field), ratings[field.name])
        for field in (*game.sheet.values(), *game.details)
    ]
    found += [(other_trait(label), dots) for label, dots in character.labelled().items()]
    found += game.persona.controls(character)
    of_tracks = [control for track in game.tracks for control in track.controls(character)]
    return {field.name: (field, value) for field, value in (*found, *of_tracks)}


def pools(character: Character) -> list[str]:
    """Name the controls of the points that she spends and regains."""
    return [
        field.name
        for track in character.rules.tracks
        if any(gauge.share for gauge in track.gauges(character))
        for field, _ in track.controls(character)
    ]


def edited(character: Character, name: str, value: Any) -> Character:
    if name == NAME.name:
        return character._replace(name=value)
    keepers: list[Track | Persona] = [*character.rules.tracks, character.rules.persona]
    for keeper in keepers:
        if any(field.name == name for field, _ in keeper.controls(character)):
            return keeper.edited(character, name, value)
    for label in character.labelled():
        if other_trait(label).name == name:
            return character.with_labelled(label, value)
    return character.rated(name, int(value))


def _within_limits(character: Character) -> Character:
    for track in character.rules.tracks:
        character = track.within_limits(character)
    return character


@stored
class _Taken(NamedTuple):
    track: str
    type: str
    amount: Annotated[int, between(0, LARGEST_AMOUNT, _DAMAGED)]


_Takings = Annotated[list[_Taken], limit(100)]


def _effects(data: Record) -> list[Effect]:
    return [Effect(*taken) for taken in decode(_Takings, data.get("effects"))]


def check(change: Change) -> None:
    """Refuse a change that is damaged, whatever sheet it meets."""
    data = change.data
    if change.do == "put":
        Character.read(data | {"id": change.id})
        decode(dict[str, _Amounts], data.get(HELD, {}))
    elif change.do == "effects":
        _effects(data)
    elif change.do in ("mark", "move", EXPERIENCE):
        decode(_Amounts, data)
    elif change.do == "edit":
        decode(dict[str, str], data)


def _with_experience(character: Character, earned: int, spent: int) -> Character:
    totals = character.experience + earned - spent, character.experience_spent + spent
    if max(map(abs, totals)) > MOST_EXPERIENCE:
        raise Refusal(f"A sheet holds at most {MOST_EXPERIENCE:,} experience.")
    return character._replace(experience=totals[0], experience_spent=totals[1])


def made(character: Character, change: Change) -> Character:
    if change.do == EXPERIENCE:
        data = change.data
        return _with_experience(character, data.get("earned", 0), data.get("spent", 0))
    if change.do == "effects":
        game = character.rules
        return character.after(filter(game.knows, _effects(change.data)))
    if change.do == "mark":
        return _within_limits(character._replace(wounds=character.wounds.plus(**change.data)))
    for name, given in change.data.items():
        field, now = controls(character).get(name, (None, None))
        if change.do == "edit" and field:
            value = field.read(given)
        elif isinstance(field, Count) and isinstance(now, int):
            value = min(max(now + given, field.limits[0]), field.limits[1])
        else:
            raise Refusal(f"{character.name}’s sheet has no place for that.")
        character = _within_limits(edited(character, name, value))
    return character


def snapshot(record: Record, earlier: Record, undone: Container[str]) -> Record:
    """An old change is undone on the snapshot that holds it, so whatever came later folds again."""
    record, before = dict(record), earlier.get(HELD, {})
    held: dict[str, dict[str, int]]
    if HELD not in record:  # what was done before this stays done, and can no longer be taken off
        held = {key: {} for key in before}
    else:
        held = (before if record.pop(TRIMMED, False) else {}) | record[HELD]
    back = Counter[str]()
    for key, moved in held.items():
        back.subtract(moved if key in undone else {})
    character = Character.read(record)
    record = (character.moved(back) if back else character).written_on(record)
    return record | {HELD: held} if held else record
