"""An evening of play: which entries are its, and ending it."""

from collections.abc import Iterator, Mapping, Sequence

from dramatics.calculator.character import Character
from dramatics.calculator.states import WITH_THE_SCENE
from dramatics.calculator.tracks import Willpower
from dramatics.chronicle import experience, secrets, states
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import FIRST_CLOCK, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.log import HOUR
from dramatics.inputs.common import WILLPOWER_LEFT
from dramatics.inputs.refusal import Refusal

ENDING = "evening "  # starts the id of the entry that ends one
A_PAUSE = 6 * HOUR  # with nothing done, parts two evenings
LATEST_ENDING = 72 * HOUR  # after its last roll
NOT_A_PLAYERS = "At a live table, the Storyteller ends the evening."


def _is_an_ending(journal: Journal, entry: Entry) -> bool:
    return entry.id.startswith(ENDING) and not journal.undone(entry.id)


def just_ended(journal: Journal) -> Entry | None:
    """Find the entry that ended this evening, unless play has gone on since."""
    endings = (e for e in journal.newest(f'"id":"{ENDING}') if _is_an_ending(journal, e))
    ending, last_roll = next(endings, None), next(journal.newest('"roll":'), None)
    if not ending or journal.host.now() - ending.time > A_PAUSE:
        return None
    return None if last_roll and last_roll.clock > ending.clock else ending


def latest(journal: Journal) -> Iterator[Entry]:
    """Give the entries of the evening last played, the newest first.

    An evening may be ended a day or two after its last roll, so a pause before that does not count.
    """
    played = ended = False
    newest = later = 0
    for entry in journal.newest():
        if _is_an_ending(journal, entry):
            if played or ended:
                return
            ended, newest = True, entry.clock
        newest, later = newest or entry.clock, later or entry.clock
        if played and later - entry.clock > A_PAUSE:
            return
        if entry.clock < FIRST_CLOCK or (not played and newest - entry.clock > LATEST_ENDING):
            return
        played, later = played or bool(entry.roll), entry.clock
        yield entry


def _regaining(journal: Journal, character: Character, points: int) -> list[Entry]:
    if not (
        points := min(points, character.ratings()[Willpower.name] - character.left("Willpower"))
    ):
        return []
    change = CHARACTERS.change("move", character.id, {WILLPOWER_LEFT.name: points})
    return [journal.draft(change, what=f"{character.name} regains {points} Willpower.")]


def end(
    journal: Journal,
    game_id: str,
    party: Sequence[Character],
    *,
    points: Mapping[str, int],
    willpower: Mapping[str, int],
    reason: str = "",
) -> Entry:
    """Award experience and give Willpower back, each by id, and end the scene for everyone."""
    if not experience.may_award(journal):
        raise Refusal(NOT_A_PLAYERS)
    key, parts = ENDING + journal.host.new_id(), []
    for character in party:
        if points.get(character.id):
            why = reason or "for the evening"
            parts.append(experience.awarding(journal, character, points[character.id], why))
        parts += _regaining(journal, character, willpower.get(character.id, 0))
    over = states.ending(states.in_a_state(journal, game_id), WITH_THE_SCENE)
    over += secrets.ending(secrets.marked(journal, game_id), WITH_THE_SCENE)
    parts += [journal.draft(*over)] if over else []
    ending = journal.draft(what="The evening ends, and so does the scene.", kind="note", key=key)
    journal.write(*(part._replace(of=key) for part in parts), ending)
    return ending


def take_back(journal: Journal, ending: Entry) -> None:
    """Undo an ending, with all that it did."""
    parts = journal.newest(f'"of":"{ending.id}"')
    journal.undo(ending.id, *(part.id for part in parts))
