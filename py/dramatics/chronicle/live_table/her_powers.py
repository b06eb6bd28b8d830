"""A power that a player makes or changes: she sends it, and the Storyteller's phone saves it.

Only that phone can tell whether its id is free, since the other phones lack her foes' powers.
"""

import re
from collections.abc import Container, Sequence

from dramatics.chronicle import own_systems
from dramatics.chronicle.journal.entries import Change, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table.messages import Message
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.inputs.codec import Id, decode
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.systems import OWNER, TITLE, System

MESSAGE = "powers"


def owners(journal: Journal, change: Change) -> list[str]:
    """Whose sheet it is on before the change, and after."""
    before = journal.records(SYSTEMS.name).get(change.id, {})
    return [str(each[OWNER.name]) for each in (before, change.data) if each.get(OWNER.name)]


def is_hers(change: Change, plays: Container[str]) -> bool:
    owner = change.data.get(OWNER.name)
    return change.shelf == SYSTEMS.name and change.do == "put" and owner in plays


def message_for(entry: Entry, plays: Container[str]) -> Record | None:
    powers = [each.data | {"id": each.id} for each in entry.changes if is_hers(each, plays)]
    # Saved under her entry's id, it takes that entry's place on her phone.
    key = entry.id if len(powers) == len(entry.changes) else ""
    return {"powers": powers, "entry": key} if powers else None


def saved(journal: Journal, message: Message) -> Sequence[Entry]:
    powers = [System.read(power) for power in decode(list[Record], message.data.get("powers"))]
    for power in powers:
        here = journal.records(SYSTEMS.name).get(power.id)
        if power.owner not in message.plays or (here and here.get(OWNER.name) not in message.plays):
            raise Refusal("That is not your character.")
    key = decode(Id, message.data.get("entry"))
    what = " ".join(f"The power “{each.texts[TITLE.name]}” is saved." for each in powers)
    changes = map(own_systems.putting, powers)
    # Any other id could be one that something else must count under.
    key = key if re.fullmatch("[0-9a-f]+", key) else ""
    return [journal.draft(*changes, what=what, kind="note", key=key)]
