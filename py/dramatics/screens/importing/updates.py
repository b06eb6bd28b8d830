"""A sheet that is imported again: whom it updates, and what that makes of her."""

from collections.abc import Mapping
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.merits import written_out
from dramatics.chronicle import characters
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.importing.corrections import finished
from dramatics.importing.reading.findings import UNNAMED
from dramatics.screens.sheets.differences import differences
from dramatics.screens.widgets.differences import Difference


def _still_herself(mine: Character, imported: Character) -> Character:
    """Keep what the sheet is silent on, and the Merits that her table made."""
    own = {key: merit.name for key in mine.merits if (merit := written_out(key))}
    for name in own.values():
        imported = imported.without_labelled(name)
    merits = {**imported.merits, **{key: mine.merits[key] for key in own}}
    merits = merits if imported.merits else dict(mine.merits)
    lost = mine.merits.keys() - merits.keys()
    about, labels = (
        {k: text for k, text in texts.items() if k not in lost}
        for texts in (mine.about, mine.labels)
    )
    return imported._replace(
        clan=imported.clan or mine.clan,
        about=about | dict(imported.about),
        labels=labels | dict(imported.labels),
        merits=merits,
    )


class Update(NamedTuple):
    mine: Character
    updated: Character
    differences: list[Difference]
    is_twin: bool  # nothing has even happened to her in play

    @classmethod
    def of(cls, mine: Character, imported: Character) -> "Update":
        """Take the sheet's ratings. What changes in play stays as it is, unless the sheet says."""
        game = mine.rules
        in_play = {name: n for name, n in mine.traits.items() if name not in game.sheet}
        weapons = imported.weapons or mine.weapons
        has_experience = imported.experience or imported.experience_spent
        updated = finished(
            _still_herself(mine, imported)._replace(
                id=mine.id,
                traits={**in_play, **imported.traits},
                wounds=imported.wounds if any(imported.wounds) else mine.wounds,
                willpower_spent=imported.willpower_spent or mine.willpower_spent,
                extra_boxes=imported.extra_boxes or mine.extra_boxes,
                lasting={**mine.lasting, **imported.lasting},
                weapons=weapons,
                experience=imported.experience if has_experience else mine.experience,
                experience_spent=imported.experience_spent or mine.experience_spent,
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
        (number, Update.of(mine, character))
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
