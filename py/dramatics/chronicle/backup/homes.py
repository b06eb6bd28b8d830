"""Which chronicle on this device each one in an export goes into."""

from collections.abc import Sequence

from dramatics.chronicle.backup.changes import THINGS
from dramatics.chronicle.backup.export import Exported
from dramatics.chronicle.characters import CHARACTERS, is_extra
from dramatics.chronicle.journal.device import Device
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.settings import SETTINGS

NEW = ""  # the home of one that becomes a chronicle of its own
_SAMPLED = 200  # of a file's entries, to tell which chronicle it is a copy of


def is_empty(journal: Journal) -> bool:
    """Say whether nothing has been made, logged or ruled in it, and it is at no live table."""
    ruled = any(key.startswith("rule:") for key in journal.records(SETTINGS.name))
    made = any(map(journal.records, THINGS))
    return not (made or ruled or journal.seat or next(journal.newest('"what":'), None))


def _count_common_entries(journal: Journal, exported: Exported) -> int:
    """Count those that only a copy of the chronicle could have.

    Strangers can have the same roll, from a link, and the same setting from an old format.
    """
    common = 0
    for record in exported.entries[:_SAMPLED]:
        if isinstance(record, dict) and (entry := journal.find(str(record.get("id")))):
            shelves = {change.shelf for change in entry.changes}
            old_setting = entry.kind == "snapshot" and shelves == {SETTINGS.name}
            common += entry.author == record.get("author", "") and not old_setting
    return common


def _character_ids(exported: Exported) -> set[str]:
    lists = (record.get("changes") for record in exported.entries if isinstance(record, dict))
    return {
        str(change.get("id"))
        for changes in lists
        if isinstance(changes, list)
        for change in changes
        if isinstance(change, dict) and change.get("on") == CHARACTERS.name
    }


def _rank_likeness(device: Device, key: str, exported: Exported) -> tuple[int, ...] | None:
    """Rank a chronicle here as a home for this one: higher is likelier. None if it is another."""
    name, journal = device.names()[key], device.journal(key)
    namesake = name.casefold() == exported.name.casefold()
    entries = _count_common_entries(journal, exported)
    people = 0
    # One character's link may be opened in two chronicles, which their names then tell apart.
    if not entries and (namesake or not name or not exported.name):
        here = {key for key in journal.records(CHARACTERS.name) if not is_extra(key)}
        people = len(here & _character_ids(exported)) if here else 0
    if entries or people or (namesake and not exported.entries):
        return entries > 0, people > 0, namesake, entries, people
    return None


def find_homes(device: Device, current: str, chronicles: Sequence[Exported]) -> list[str]:
    """Give each one's home: its copy here, else the open chronicle if that is empty, else NEW."""
    names, homes = device.names(), [NEW] * len(chronicles)
    matches = []
    for number, exported in enumerate(chronicles):
        for key in names:
            likeness = _rank_likeness(device, key, exported)
            if likeness:
                matches.append(((likeness, key == current), number, key))
    for _, number, key in sorted(matches, key=lambda match: match[0], reverse=True):
        if homes[number] == NEW and key not in homes:
            homes[number] = key
    for number, exported in enumerate(chronicles):
        may_be_named_so = not names.get(current) or exported.name in ("", names[current])
        free = homes[number] == NEW and current not in homes
        if free and may_be_named_so and is_empty(device.journal(current)):
            homes[number] = current
    return homes
