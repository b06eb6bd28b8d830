"""What restoring one chronicle would change, in words."""

from collections import Counter

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.calculator.making import making_of
from dramatics.chronicle.backup.changes import (
    THINGS,
    Changes,
    count_things,
    name_things,
    stands_alone,
    tell_unseated,
)
from dramatics.chronicle.backup.restore import Preview
from dramatics.chronicle.characters import AWAY, CHARACTERS, PARTY
from dramatics.chronicle.journal.sheet_changes import ready_made
from dramatics.chronicle.making import budget_fields
from dramatics.chronicle.settings import SETTINGS, rule_key
from dramatics.inputs.kinds import AnyInput
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count, listed
from dramatics.screens.sheets.differences import differences
from dramatics.screens.widgets.differences import Difference, in_words, listing
from dramatics.screens.widgets.html import Child, h

MOST_NAMED = 8


def _word_rule(rule: AnyInput, setting: Record) -> str:
    text = str(setting.get("value") or "")
    try:
        return in_words(rule, rule.read(text) if text else rule.default)
    except Refusal:
        return text


def compare_rules(changes: Changes) -> list[Difference]:
    """List the house rules that would change, also from their defaults."""
    altered = {key: settings for key, *settings in changes.altered_on(SETTINGS.name)}
    found = []
    for game in catalog.games():
        making = making_of(game.id)
        for rule in (*game.house_rules, *(budget_fields(making).values() if making else ())):
            before, after = altered.get(rule_key(game.id, rule.name), ({}, {}))
            was, now = _word_rule(rule, before), _word_rule(rule, after)
            if was != now:
                found.append(Difference(f"{game.title}: {rule.label}", was, now))
    return found


def _word_place(record: Record) -> str:
    if not record.get(PARTY):
        return "the Storyteller’s"
    return "away" if record.get(AWAY) else "in the party"


def _compare_sheets(changes: Changes) -> list[tuple[str, list[Difference]]]:
    sheets = []
    for _, before, after in changes.altered_on(CHARACTERS.name):
        found = differences(Character.read(before), Character.read(after))
        if _word_place(before) != _word_place(after):
            found.append(Difference("She is", _word_place(before), _word_place(after)))
        sheets.append((str(before["name"]), found))
    for (shelf, key), record in changes.added.items():
        extra = ready_made(key) if shelf == CHARACTERS.name else None
        if extra:
            sheets.append((extra.name, differences(extra, Character.read(record))))
    return sheets


def _tell_additions(preview: Preview) -> str:
    added = preview.changes.count_added() + Counter(roll=preview.rolls)
    people = [
        str(record["name"])
        for subject, record in preview.changes.added.items()
        if subject[0] == CHARACTERS.name and stands_alone(subject, record)
    ]
    who = f" New here: {listed(sorted(people))}." if 0 < len(people) <= MOST_NAMED else ""
    return f"It adds {count_things(added)}.{who}" if added else ""


def name_erased(preview: Preview) -> list[str]:
    erased = preview.erased.items()
    return name_things({s: record for s, record in erased if stands_alone(s, record)})


def tell_changes(preview: Preview) -> Child:
    changes = preview.changes
    others = THINGS.keys() - {CHARACTERS.name}
    updated = name_things({s: record for s, record in changes.altered.items() if s[0] in others})
    binned, erased = name_things(changes.binned), name_erased(preview)
    unseated = changes.find_unseated()
    sentences = [
        _tell_additions(preview),
        preview.mended and f"It mends {count(preview.mended, 'damaged item')}.",
        unseated and tell_unseated(unseated),
        updated and f"It brings {listed(updated)} up to date.",
        binned and f"It would put {listed(binned)} in the bin.",
        erased and f"It also has {listed(erased)}, which you deleted for good.",
    ]
    told = [h("p", sentence) for sentence in sentences if sentence] + [
        h("div", h("h3", heading), listing(found))
        for heading, found in (("House rules", compare_rules(changes)), *_compare_sheets(changes))
        if found
    ]
    return told or h("p", "No sheet or house rule changes.")
