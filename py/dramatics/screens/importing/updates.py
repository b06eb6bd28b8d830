"""A sheet that is imported again: whom it updates, and what that makes of her."""

from collections.abc import Mapping
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.merits import written_out
from dramatics.chronicle import characters, experience
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.importing.corrections import finished
from dramatics.importing.reading.findings import UNNAMED
from dramatics.screens.sheets.differences import differences
from dramatics.screens.widgets.differences import Difference


def _still_herself(mine: Character, imported: Character) -> Character:
    """Keep what the sheet is silent on, and the Merits that her table made."""
    lists_merits = bool(imported.merits)
    kept = mine
    for key in mine.merits:
        if own := written_out(key):
            imported = imported.without_labelled(own.name)
        elif lists_merits:
            kept = kept.without_merit(key)
    labels = {name: label for name, label in kept.labels.items() if name not in imported.traits}
    return imported._replace(
        clan=imported.clan or mine.clan,
        about={**kept.about, **imported.about},
        labels={**labels, **imported.labels},
        merits={**imported.merits, **kept.merits},
        saved_rolls=mine.saved_rolls,
    )


def _with_experience(mine: Character, imported: Character) -> Character:
    """Give her with the sheet's experience, if it has any."""
    if imported.experience_spent:
        return mine._replace(
            experience=imported.experience, experience_spent=imported.experience_spent
        )
    return experience.with_unspent(mine, imported.experience) if imported.experience else mine


class Update(NamedTuple):
    mine: Character
    updated: Character
    differences: list[Difference]
    is_twin: bool  # nothing has even happened to her in play

    @classmethod
    def of(cls, journal: Journal, mine: Character, imported: Character) -> "Update":
        """Take the sheet's ratings. What changes in play stays as it is, unless the sheet says."""
        game = mine.rules
        in_play = {name: n for name, n in mine.traits.items() if name not in game.sheet}
        weapons = imported.weapons or mine.weapons
        earned = experience.as_allowed(journal, mine, _with_experience(mine, imported))
        updated = finished(
            _still_herself(mine, imported)._replace(
                id=mine.id,
                traits={**in_play, **imported.traits},
                wounds=imported.wounds if any(imported.wounds) else mine.wounds,
                willpower_spent=imported.willpower_spent or mine.willpower_spent,
                extra_boxes=imported.extra_boxes or mine.extra_boxes,
                lasting={**mine.lasting, **imported.lasting},
                weapons=weapons,
                experience=earned.experience,
                experience_spent=earned.experience_spent,
                in_hand=mine.in_hand if mine.in_hand in weapons else imported.in_hand,
            )
        )
        is_twin = mine == finished(imported)._replace(id=mine.id)
        return cls(mine, updated, differences(mine, updated), is_twin)

    def draft(self, journal: Journal) -> Entry:
        what = f"{self.mine.name} is updated from an imported sheet."
        return journal.draft(*changes_between(self.mine, self.updated), what=what)


def find_updates(journal: Journal, imported: Mapping[int, Character]) -> dict[int, Update]:
    """Pair each with a namesake in the roster, the most alike first, and nobody twice."""
    roster = characters.roster(journal)
    pairs = [
        (number, Update.of(journal, mine, character))
        for number, character in imported.items()
        for mine in roster
        if (mine.game, mine.name.casefold()) == (character.game, character.name.casefold())
        if character.name != UNNAMED
    ]
    updates: dict[int, Update] = {}
    for number, update in sorted(pairs, key=lambda pair: len(pair[1].differences)):
        if number not in updates and all(update.mine != other.mine for other in updates.values()):
            updates[number] = update
    return updates
