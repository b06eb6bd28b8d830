"""What players get of an entry on the Storyteller's phone, at a table or in a recap."""

from collections.abc import Callable

from dramatics.chronicle import settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.entries import STORYTELLER, Entry, Subject
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table.fighting import showing
from dramatics.chronicle.live_table.shown import TELLERS, shown, storytellers_roll

IN_SECRET = "rolls in secret"  # a setting
TELLERS[FIGHTS.name] = showing.told


def _was_in_secret(journal: Journal, entry: Entry) -> bool:
    """By the switch as it was then, since an entry may be looked at again after a reload."""
    subject = settings.SETTINGS.name, IN_SECRET
    return bool((journal.as_of(subject, entry.clock) or {}).get("value"))


def for_players(
    journal: Journal,
    entry: Entry,
    *,
    author: str,
    since: Callable[[Subject], int],
    sent: Callable[[str], bool],
) -> Entry | None:
    """Give as much of it as they may see. `since` is the clock from which they had a record."""

    def had(subject: Subject) -> bool:
        return 0 < since(subject) <= entry.clock

    # What comes from a restore or a link was not rolled at this table.
    if entry.author != author or (entry.roll and _was_in_secret(journal, entry)):
        entry = entry._replace(audience=STORYTELLER)
    return shown(
        entry,
        author=author,
        sees=lambda change: 0 < since(change.subject) < entry.clock,
        knows=had,
        sent=sent,
        tell=lambda roll: storytellers_roll(entry, roll, lambda key: had((CHARACTERS.name, key))),
    )
