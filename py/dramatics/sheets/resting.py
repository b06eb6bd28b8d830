"""What is done between rolls, such as ending the scene or sleeping."""

from collections.abc import Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle import characters
from dramatics.inputs.words import listed
from dramatics.page.app import App


def rest(
    app: App, sleepers: Sequence[Character], rest_id: str, away: Sequence[Character] = ()
) -> None:
    taken = [(each, r) for each in sleepers for r in each.rules.rests(each) if r.id == rest_id]
    if not taken:
        return
    changes = [characters.effects_on(each.id, offered.effects) for each, offered in taken]
    first = taken[0][1]
    what = f"{first.label}: {listed([each.name for each, _ in taken])}."
    told = list(dict.fromkeys(offered.told for _, offered in taken))
    if away:
        told.append(f"Left out, being away: {listed([each.name for each in away])}.")
    app.tell_of(" ".join(told), app.journal.change(*changes, what=what).id)
